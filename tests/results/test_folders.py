"""Folders of manifests: what common.yaml adds to an entry, and names that must exist."""

from difflib import get_close_matches

import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.config.conditions import Situation, When
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import KnownDefects, load_manifests
from ur_conformance.manifests.verdict import Judge
from ur_conformance.reports.defects import place_of

HERE = Situation("2026.2.1", "Xeon", "1.0", simulated=False)


def test_a_defect_is_described_once_for_all_its_adapters(build):
    build.manifest("defects: {shared: {severity: leak, reason: Once.}}", "common.yaml")
    build.manifest(build.entry("shared", "A", reason=""))
    build.manifest(build.entry("shared", "A", severity="crash", reason=""), "cuda.yaml")

    manifests = load_manifests(build.xfails, adapters=["opencl", "cuda"])

    described = [
        (entry.severity, entry.reason) for name in ("opencl", "cuda") for entry in manifests.of(name)
    ]
    assert described == [("leak", "Once."), ("crash", "Once.")]


@pytest.mark.parametrize(
    ("when", "broken"), [({}, {"case A": "a", "case B": "a", "it": "a", "B": "a"}), ({"device": "Arc"}, {})]
)
def test_something_is_broken_while_its_defect_or_test_is_listed(build, when, broken):
    build.manifest("breaks: {'case {case}': [TEST], it: [a], B: ['TEST[B]'], C: ['TEST[C]']}", "common.yaml")
    build.manifest(build.entry("a", "A", "B", when=when))

    assert KnownDefects.of(load_manifests(build.xfails, adapters=None), "opencl", HERE).broken == broken


def test_a_defect_breaks_something_though_a_later_folder_lists_its_test_too(build):
    build.manifest("breaks: {it: [a]}", "common.yaml")
    build.manifest(build.entry("a", "A"))
    mine = build.manifest(build.entry("b", "A"), folder=build.folder / "mine").parent

    known = KnownDefects.of(load_manifests(build.xfails, mine, adapters=None), "opencl", HERE)

    assert (known.broken, list(known.entries)) == ({"it": "a"}, ["a", "b"])


def test_an_item_may_be_of_another_kind_than_its_entry(build):
    build.manifest(build.entry("a", tests=["TEST[A]", {"test": "TEST[B]", "kind": "do-not-run"}]))

    results = build.results(build.result("A", "not-run"), build.result("B", "not-run"))

    assert [test.known for test in results.tests] == [None, "a"]


@pytest.mark.parametrize(("driver", "holds"), [("1.15.39122", True), ("1.15.39400+2", False), ("new", False)])
def test_a_condition_on_the_drivers_version(driver, holds):
    assert When(driver_version="<1.15.39400").holds(Situation(None, "", driver, False)) == holds


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"when": {"variant": "bacthed"}}, ":1: there is no variant 'bacthed'; did you mean 'batched'"),
        ({"tests": [{"test": "TEST", "when": {"unless": [{"variant": "bacthed"}]}}]}, "no variant 'bacthed'"),
        ({"id": "wrnog", "tests": []}, ":1: 'wrnog' .* withdraws nothing.*did you mean 'wrong'"),
        ({"when": {"driver_version": "new"}}, "driver_version 'new' is not a version specifier"),
        ({"reason": ""}, "the reason of 'mine' is still to be filled in"),
        ({"expect": {"outcome": "crash", "observed": "SIGSEGV", "varies": "Why."}}, "cannot be compared"),
    ],
)
def test_a_mistaken_name_is_refused(build, fields, said):
    build.manifest(build.entry("wrong", "A"))
    mine = build.manifest(build.entry(fields.pop("id", "mine"), "B", **fields), folder=build.folder / "mine")

    with pytest.raises(InputError, match=said):
        load_manifests(build.xfails, mine.parent, adapters=["opencl"], variants=["batched"])


def test_a_rule_must_exist_even_where_its_entry_does_not_apply(build):
    build.manifest(build.entry("a", "A", when={"device": "Arc"}))
    run = build.results(build.result()).run
    judge = Judge(load_manifests(build.xfails, adapters=None), run.install, run.targets)

    [message] = judge.unknown_rules(["r.once"])

    assert message.endswith("opencl.yaml:1: there is no rule 'r.one'; did you mean 'r.once'?")
    assert judge.unknown_rules(["r.one"]) == []


@pytest.fixture(scope="module")
def ours():
    config = load_config(shipped.ADAPTERS)
    return load_manifests(shipped.XFAILS, adapters=config.adapters, variants=config.variants)


def test_each_shipped_entry_has_a_severity_and_a_line_at_a_commit(ours):
    entries = [entry for adapter in ours.written for entry in ours.of(adapter)]

    assert entries
    assert [entry.id for entry in entries if not (entry.severity and place_of(entry.source))] == []


def test_no_shipped_entry_claims_where_it_was_seen_or_repeats_a_description(ours):
    entries = [entry for own in ours.written.values() for entry in own.values()]
    reasons = [(entry.id, entry.reason) for entry in entries if entry.reason]

    assert [entry.id for entry in entries if entry.seen] == []
    assert len(reasons) == len(set(reasons))


def test_the_common_file_has_no_misspelt_defect(ours):
    # A name that is like no listed one belongs to a defect that has been fixed, and does no harm.
    listed = {id for _, id in ours.places}
    unlisted = {name for name in (*ours.descriptions, *ours.broken_by) if "::" not in name} - listed

    assert [name for name in unlisted if get_close_matches(name, listed, cutoff=0.95)] == []


def test_nearly_all_recorded_failures_pin_their_call_and_value(ours):
    snapshots = (each for name in ours.written for each in ours.observed(name)[0].snapshots.values())
    failures = [result for snapshot in snapshots for result in snapshot.results.values() if result.defect]

    exact = [failure for failure in failures if failure.call and failure.observed is not None]
    assert len(exact) >= 0.95 * len(failures) > 0
