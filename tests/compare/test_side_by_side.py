"""Which call of a finding's test is set side by side, and how its lines are paired."""

from types import SimpleNamespace

import pytest

from ur_conformance.compare.differences import Difference, Kind
from ur_conformance.compare.divergence import Divergence
from ur_conformance.compare.findings import Group
from ur_conformance.compare.side_by_side import SideBySide, paired
from ur_conformance.results.records import LinePair, Result
from ur_conformance.targets.trace import Step


def worker(*calls):
    """Its test calls urCopy once for each of these driver calls."""
    lines = (
        line for call in calls for line in (("start", "urCopy"), ("driver", call), ("result", "SUCCESS"))
    )
    steps = [Step(kind, "urCopy", text) for kind, text in lines]
    return SimpleNamespace(run=lambda *_: ([], steps))


def group(divergence=None, seconds=0.1):
    old = Result(
        id="test",
        target="t",
        outcome="fail",
        rule="r",
        message="",
        known=None,
        call="urCopy",
        duration=seconds,
    )
    return Group([Difference(Kind.BETTER, "title", old, old.but(outcome="pass", call=None))], divergence)


@pytest.mark.parametrize(
    ("on_head", "row"),
    [("copy(0)", LinePair("  copy(2)", "  copy(0)")), ("copy(2)", LinePair("  copy(3)", "  copy(3)"))],
)
def test_it_is_the_first_call_that_differs_or_else_the_last_that_was_judged(on_head, row):
    both = SideBySide(worker("copy(1)", "copy(2)", "copy(3)"), worker("copy(1)", on_head, "copy(3)"))

    assert both.calls_of(group()) == [LinePair("urCopy", "urCopy"), row, LinePair(*["  returns SUCCESS"] * 2)]


def test_a_slow_test_is_not_run_again():
    divergence = Divergence("urCopy", "does not return", ["  urCopy", "-   returns SUCCESS"])

    rows = SideBySide(None, None).calls_of(group(divergence, seconds=30))

    assert rows == [LinePair("urCopy", "urCopy"), LinePair("  returns SUCCESS", "")]


def test_calls_of_one_function_share_a_row():
    rows = paired(["wait(1)", "copy(8)"], ["copy(4)", "flush()"])

    assert rows == [LinePair("wait(1)", ""), LinePair("copy(8)", "copy(4)"), LinePair("", "flush()")]


def test_a_long_call_is_cut_around_its_first_difference():
    base = ["urCopy", *(f"step{number}(a)" for number in range(1000))]

    rows = paired(base, [line.replace("step500(a)", "step500(b)") for line in base])

    assert [rows[at].head for at in (0, 1, 21, -1)] == ["urCopy", "...", "step500(b)", "..."]
    assert len(rows) == 82
