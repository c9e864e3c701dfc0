"""Where two traces part, which differences are one finding, and what the variants' `affects` name."""

import pytest

from ur_conformance.base import shipped
from ur_conformance.compare.differences import Difference, Kind
from ur_conformance.compare.divergence import Divergence, first_divergence
from ur_conformance.compare.findings import Group, findings_of
from ur_conformance.config.adapters import load_config
from ur_conformance.results.records import Result
from ur_conformance.targets.trace import Step

RECORDED_FILL = "urCommandBufferAppendUSMFillExp"


def trace(*driver_calls, result="SUCCESS", before="SUCCESS time=1"):
    steps = [("start", "urTime", "urTime"), ("result", "urTime", before), ("start", "urCopy", "urCopy")]
    steps += [("driver", "urCopy", text) for text in driver_calls]
    return [Step(*step) for step in steps + [("result", "urCopy", result)] * bool(result)]


@pytest.mark.parametrize(
    ("head", "deed"),
    [
        (trace("copy(8)"), "no longer calls wait"),
        (trace("flush()", "wait(1)", "copy(8)"), "now calls flush"),
        (trace("wait(1)", "copy(4)"), "calls copy differently"),
        (trace("copy(8)", "wait(1)"), "calls wait differently"),
        (trace("wait(1)", "copy(8)", result="INVALID_SIZE"), "returns INVALID_SIZE in place of SUCCESS"),
        (trace("wait(1)", "copy(8)", result="SUCCESS phEvent=null"), "gives another phEvent"),
        (trace("wait(1)", result=None), "does not return"),
    ],
)
def test_what_head_did_differently(head, deed):
    assert first_divergence([trace("wait(1)", "copy(8)")], [head])[:2] == ("urCopy", deed)


def test_a_step_that_varies_on_one_build_is_passed_over():
    base = [trace("copy(8)", before=f"SUCCESS time={time}") for time in (1, 2)]

    assert first_divergence(base, [trace("copy(4)", before="SUCCESS time=3")]).function == "urCopy"
    assert first_divergence(base, [trace("copy(8)", before="SUCCESS time=3")]) is None


def test_a_difference_in_start_up_counts_only_where_start_up_is_judged():
    def started(*driver_calls):
        steps = [
            ("start", "urAdapterGet"),
            *(("driver", text) for text in driver_calls),
            ("result", "SUCCESS"),
        ]
        return [Step(kind, "urAdapterGet", text) for kind, text in steps]

    base = started() + trace("wait(Event #1)", "copy(8)")
    head = started("create()") + trace("wait(Event #2)", "copy(4)")

    assert first_divergence([base], [head])[:2] == ("urCopy", "calls copy differently")
    assert first_divergence([base], [head], ["urAdapterGet"])[:2] == ("urAdapterGet", "now calls create")


def group(title, call=None, function=None, deed="", called=()):
    result = Result(id=title, target="t", outcome="fail", rule="r", message="", known=None, call=call)
    divergence = function and Divergence(function, deed, [])
    return Group([Difference(Kind.WORSE, title, None, result)], divergence, frozenset(called))


def test_groups_with_one_cause_are_merged_and_others_are_not():
    groups = [
        group("names both", "urEnqueueUSMFill, urQueueFlush"),
        group("fill", "urEventWait", "urEnqueueUSMFill", "no longer calls wait"),
        group("copy", "urEventWait", "urEnqueueUSMMemcpy", "no longer calls wait"),
        group("recorded", None, RECORDED_FILL, "calls addNode differently"),
        group("flush", None, "urQueueFlush", "does not return"),
        group("unrelated", "urMemRetain", called=["urMemRetain"]),
        group("has used the fill", "urQueueFinish", called=["urEnqueueUSMFill", "urQueueFinish"]),
    ]

    assert [(each.title, len(each.groups)) for each in findings_of(groups)] == [
        (f"urEnqueueUSMFill no longer calls wait (also in urEnqueueUSMMemcpy, {RECORDED_FILL})", 5),
        ("unrelated", 1),
        ("urQueueFlush does not return", 1),
    ]


def test_each_place_that_a_variant_affects_exists():
    places = {
        place for variant in load_config(shipped.ADAPTERS).variants.values() for place in variant.affects
    }

    assert [place for place in places if not list(shipped.SUITES.glob(place.partition("::")[0] + "*"))] == []
