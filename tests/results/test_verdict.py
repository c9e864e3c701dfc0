import shutil

import pytest
from msgspec.structs import replace

from ur_conformance.base import shipped
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.verdict import Judge, exit_status
from ur_conformance.results.records import DeviceRecord

ENTRY = """
- id: wrong
  reason: It is wrong.
  expect: {outcome: fail, rule: r.one, observed: 7}
  tests:
    - TEST[A]
"""


def judge_of(build, **fields):
    run = build.results(build.result(), **fields).run
    return Judge(load_manifests(build.xfails, adapters=["opencl"]), run.install, run.targets)


@pytest.mark.parametrize(
    ("kind", "fields", "known", "problem"),
    [
        ("ordinary", {"outcome": "fail", "observed": "7"}, "wrong", None),
        ("ordinary", {"outcome": "fail", "observed": "8"}, None, "changed"),
        ("ordinary", {"outcome": "fail", "observed": "7", "rule": "r.two"}, None, "changed"),
        ("ordinary", {"outcome": "crash", "observed": "7", "rule": "r.one"}, None, "changed"),
        ("ordinary", {"outcome": "error", "observed": "7", "rule": "r.one"}, None, "an error in the suite"),
        ("ordinary", {"outcome": "fail", "observed": "7", "flaky": True}, None, "flaky"),
        ("ordinary", {"outcome": "pass"}, None, "passes"),
        ("ordinary", {"outcome": "skip"}, None, "skipped"),
        ("ordinary", {"outcome": "not-run"}, None, "selected, but not run"),
        ("ordinary", {"outcome": "fail", "observed": "7", "case": "B"}, None, "a failure that no manifest"),
        ("ordinary", {"outcome": "fail", "observed": "7", "per_install": True}, None, "a failure that no"),
        ("ordinary", {"outcome": "pass", "case": "B", "flaky": True}, None, "flaky"),
        ("ordinary", {"outcome": "pass", "case": "B", "advisory": True}, None, None),
        ("flaky", {"outcome": "fail", "observed": "7", "flaky": True}, "wrong", None),
        ("ordinary", {"outcome": "skip", "cause": "target"}, None, None),
        ("flaky", {"outcome": "pass"}, "wrong", None),
        ("flaky", {"outcome": "crash"}, None, "changed"),
        ("do-not-run", {"outcome": "not-run"}, "wrong", None),
    ],
)
def test_only_the_listed_failure_is_excused(build, kind, fields, known, problem):
    build.manifest(f"{ENTRY}  kind: {kind}\n")

    results = build.results(build.result(**fields))

    assert results.tests[0].known == known
    assert results.tests[0].problem.startswith(problem) if problem else results.tests[0].problem is None
    assert exit_status(results) == bool(problem)


def test_an_item_has_its_own_signature_and_condition(build):
    build.manifest(
        ENTRY + "    - {test: TEST, cases: [no, 010], expect: {outcome: crash}, when: {runtime: <2026}}"
    )
    crashes = build.result("no", "crash"), build.result("010", "crash")

    assert [test.known for test in build.results(*crashes, release="2025.3.3").tests] == ["wrong", "wrong"]
    assert [test.known for test in build.results(*crashes).tests] == [None, None]


def test_the_loader_has_its_own_manifest(build):
    build.manifest(ENTRY, "loader.yaml")

    results = build.results(build.result(outcome="fail", observed="7", per_install=True))

    assert results.tests[0].known == "wrong"
    assert list(results.run.defects) == ["loader"]


def test_an_entry_is_stale_only_where_it_applies(build):
    build.manifest(ENTRY + "  when: {runtime: '>=2026'}")

    [message] = judge_of(build).stale({"opencl": set()}, set())
    assert "opencl.yaml:1: the entry 'wrong' is stale" in message
    assert judge_of(build).stale({"opencl": {build.result().id}}, set()) == []
    assert judge_of(build, release="2025.3.3").stale({"opencl": set()}, set()) == []


def test_only_a_do_not_run_entry_holds_a_test_back(build):
    build.manifest(ENTRY + "- {id: hangs, kind: do-not-run, reason: It hangs., tests: ['TEST[B]']}")
    judge = judge_of(build)

    assert judge.do_not_run(build.result("B").id, "opencl", False).id == "hangs"
    assert judge.do_not_run(build.result("A").id, "opencl", False) is None


def test_two_entries_may_list_one_test_only_in_different_situations(build):
    build.manifest(ENTRY + ENTRY.replace("id: wrong", "id: old\n  when: {runtime: <2026}"))

    judge_of(build)
    with pytest.raises(InputError, match=r"opencl.yaml:7: 'old' and 'wrong' \(.*:1\) both list"):
        judge_of(build, release="2025.3.3")


def test_a_later_folder_replaces_and_withdraws_entries(build, tmp_path):
    build.manifest(ENTRY + ENTRY.replace("wrong", "other"))
    build.manifest(
        ENTRY.replace("It is", "Still") + "- {id: other, reason: Fixed., tests: []}", folder=tmp_path / "mine"
    )
    build.manifest("# Nothing yet.\n", "cuda.yaml", tmp_path / "mine")

    manifests = load_manifests(build.xfails, tmp_path / "mine", adapters=["opencl", "cuda"])

    assert [(entry.id, entry.reason) for entry in manifests.of("opencl")] == [("wrong", "Still wrong.")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("opencl.yaml", ENTRY.replace("reason", "reasn"), ":2: unknown key 'reasn'; did you mean 'reason'"),
        ("opencl.yaml", ENTRY.replace("It is", "TODO"), ":2: the reason of 'wrong' is still to be filled in"),
        ("opencl.yaml", ENTRY.replace("[A]", "*"), "has a wildcard"),
        (
            "opencl.yaml",
            ENTRY.replace("outcome: fail", "outcome: error"),
            ":3: outcome: unknown value 'error'",
        ),
        ("opencl.yaml", ENTRY.replace("rule: r.one, ", ""), ":3: expect: the outcome 'fail' needs"),
        ("opencl.yaml", ENTRY.replace("  expect", "  # expect"), "has no 'expect'"),
        ("opencl.yaml", ENTRY + ENTRY, ":7: the id 'wrong' is already used at"),
        ("opencl.yaml", "format: 2\nentries: []", "format 2 is newer"),
        ("open_cl.yaml", ENTRY, "did you mean 'opencl.yaml'"),
    ],
    ids=range(9),
)
def test_a_bad_manifest_is_refused(build, name, text, message):
    build.manifest(text, name)

    with pytest.raises(InputError, match=message):
        load_manifests(build.xfails, adapters=["opencl"])


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="absent: cannot read the folder"):
        load_manifests(tmp_path / "absent", adapters=[])


def test_an_incomplete_or_empty_run_is_never_green(build):
    assert exit_status(build.results(build.result(), complete=False)) == 2
    assert exit_status(build.results()) == 2
    assert exit_status(build.results(build.result(), problems=["stale"])) == 1


@pytest.mark.parametrize(
    ("adapter", "test", "fields"),
    [
        (
            "opencl",
            "info/test_buffers.py::test_every_way_of_asking_agrees[DEVICE_INFO_PARTITION_TYPE]",
            {"outcome": "fail", "rule": "info.calls.agree", "observed": "larger buffer: another code"},
        ),
        (
            "level_zero_v2",
            "ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands"
            "[out-of-order-EventsWait]",
            {},
        ),
    ],
)
def test_a_shipped_entry_accepts_what_undefined_behaviour_can_do(build, adapter, test, fields):
    shutil.copy(shipped.ROOT / f"xfails/{adapter}.yaml", build.xfails)
    result = replace(build.result(target=adapter, **fields), id=f"suites/{test}")

    [judged] = build.results(result, device=DeviceRecord("Xeon", "2026.22.1", "cpu")).tests

    assert judged.known
    assert judged.problem is None
