import resource
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from ur_conformance.base import shipped
from ur_conformance.reports.report import Report
from ur_conformance.reports.summary import summary
from ur_conformance.results import file as results_file
from ur_conformance.results.merge import join_shards
from ur_conformance.results.records import DeviceRecord, TargetRecord
from ur_conformance.text import printable


def test_shards_merge_into_the_plain_run(build):
    tests = [build.result(case) for case in "ABCD"]
    shards = [build.results(test, shard=(index, 4)) for index, test in enumerate(tests, 1)]

    assert join_shards(shards) == [build.results(*tests)]


@pytest.mark.parametrize(
    ("shards", "problem"),
    [
        ({"A": 1, "B": 3}, "shard 2/3 is missing"),
        ({"A": 1, "B": 2, "C": 2, "D": 3}, "shard 2/3 is repeated"),
    ],
)
def test_a_missing_or_repeated_shard_is_red(build, command, shards, problem):
    files = [build.file(build.result(case), shard=(index, 3)) for case, index in shards.items()]

    status, output = command("report", *files)

    assert status == 1
    assert problem in output


def test_columns_are_targets_by_release_and_a_repeat_stays_apart(build):
    loader = {"case": "L", "per_install": True}
    report = Report(
        [
            build.results(build.result(), build.result(**loader)),
            build.results(
                build.result(target="cuda-sim"), build.result(outcome="fail", target="cuda-sim", **loader)
            ),
            build.results(build.result(), release="2025.3.3"),
            build.results(build.result()),
        ]
    )

    assert [column.label for column in report.columns] == [
        "opencl 2025.3.3",
        "opencl 2026.2.1",
        "opencl 2026.2.1 (run 2)",
        "cuda-sim 2026.2.1",
        "loader 2026.2.1",
    ]
    assert [test.outcome for test in report.columns[-1].tests] == ["fail"]


@pytest.mark.parametrize(
    ("before", "after", "title", "status"),
    [
        ("pass", "fail", "New failures (1)", 1),
        ("fail", "crash", "New failures (1)", 1),
        (None, "fail", "New failures (1)", 1),
        ("pass", None, "Tests that vanished (1)", 1),
        ("pass", "skip", "Tests that vanished (1)", 1),
        ("fail", "pass", "Fixes (1)", 0),
        ("fail", "fail", "NO REGRESSION: 1 unexpected result", 0),
        (None, "pass", "NO REGRESSION", 0),
    ],
)
def test_changes_since_a_baseline(build, command, before, after, title, status):
    old, new = (
        build.file(build.result("steady"), *([build.result("A", outcome)] if outcome else []))
        for outcome in (before, after)
    )

    answer = command("report", new, "--baseline", old)

    assert answer[0] == status
    assert title in answer[1]


def test_a_query_that_lost_support_since_another_release_is_a_regression(build, command):
    old = build.file(build.result(), asked={"opencl": {"NUM_REGS": True}}, release="2026.1.2")
    new = build.file(build.result(), asked={"opencl": {"NUM_REGS": False}})

    status, output = command("report", new, "--baseline", old)

    assert status == 1
    assert "opencl 2026.2.1: NUM_REGS (was answered in 2026.1.2, and is now refused)" in output


def test_a_target_vanishes_unless_the_run_was_filtered(build):
    old = build.results(build.result(), build.result(target="cuda"))

    assert [c.where for c in Report([build.results(build.result())], [old]).changes["vanished"]] == [
        "cuda 2026.2.1"
    ]
    assert Report([build.results(build.result(), filtered=True)], [old]).exit_status == 0


def test_the_summary_tells_everything_within_its_width(build):
    entry = "- {{id: a-long-defect-{0}, reason: R., expect: {{outcome: crash}}, tests: ['TEST[{0}]']}}\n"
    build.manifest("".join(map(entry.format, range(40))), "level_zero_v2.yaml")
    results = build.results(
        *(build.result(case, "crash", "level_zero_v2-sim") for case in range(47)),
        build.result(advisory=True, rule="r.advice"),
        device="A device with a very long name " * 5,
        problems=["an entry is stale"],
        complete=False,
    )
    results.run.targets.append(
        TargetRecord(name="hip", adapter="hip", simulated=False, state="absent", reason="no file")
    )

    lines = summary(results)

    assert max(len(line) for line in lines if "ur-conformance" not in line) <= 100
    assert lines[3].split()[:2] + lines[3].split()[-5:] == [
        "level_zero_v2-sim",
        "simulated",
        "0",
        "0",
        "40",
        "0",
        "7",
    ]
    for told in ("unrated", "r.advice: opencl", "hip: no file", "7 cases on", "is stale", "INCOMPLETE"):
        assert told in "\n".join(lines)


def test_no_report_cuts_an_observed_value(build, command, tmp_path):
    observed = " ".join(f"value{number}" for number in range(400))
    results = build.file(build.result("A", "fail", expected="nothing", observed=observed))

    _, output = command("report", results, "--markdown", tmp_path / "out.md")

    assert observed in " ".join(output.split())
    assert observed in (tmp_path / "out.md").read_text()


def test_a_hostile_device_name_stays_text(build, command, hostile, tmp_path):
    results = build.file(build.result(hostile, "fail", message=hostile), device=hostile, problems=[hostile])

    _, output = command("report", results, "--markdown", tmp_path / "out.md")

    assert all(line.isprintable() for line in output.split("\n"))
    blocks = MarkdownIt().enable("table").parse((tmp_path / "out.md").read_text())
    inline = [child for block in blocks for child in block.children or ()]
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}
    assert sum(printable(hostile) in child.content for child in inline) == 3
    assert printable(hostile).endswith(r"\x1b[31m\x00\u202e\xff")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:-40], "truncated"),
        (lambda content: b"", "empty"),
        (lambda content: b'{"format": 3, "runs": []}', "format 3 is newer than format 2"),
        (lambda content: content.replace(b'"pass"', b'"fine"'), "$.tests[0].outcome"),
        (lambda content: b'{"run":' + b"[" * 100_000, "nested too deeply"),
        (lambda content: content.replace(b"Xeon", b"\xff"), "not JSON"),
        (lambda content: content + b" " * (1 << 20), "larger than the limit"),
    ],
)
def test_a_bad_results_file_is_refused(build, command, monkeypatch, spoil, message):
    monkeypatch.setattr(results_file, "MAX_RESULTS_MIB", 1)
    path = build.file(build.result())
    path.write_bytes(spoil(path.read_bytes()))

    status, output = command("report", path)

    assert status == 2
    assert f"{path}: " in output
    assert message in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_results_saved_again_on_windows(build, encoding):
    path = build.file(build.result())
    path.write_text(path.read_text(), encoding)

    assert results_file.read_results(path) == build.results(build.result())


def test_a_report_never_overwrites_its_input(build, command):
    path = build.file(build.result())

    assert command("report", path, "--html", path)[0] == 2
    assert results_file.read_results(path).tests


@pytest.mark.parametrize(
    ("shards", "problem"),
    [
        ([("A", "pass", False), ("B", "pass", True)], "not from one run"),
        ([("A", "pass", True), ("BCD", "pass", True)], "not from one run"),
        ([("A", "skip", True), ("B", "skip", True)], "every selected test was skipped"),
        ([("A", "skip", False), ("B", "skip", False)], "the target opencl ran no test"),
    ],
)
def test_shards_that_name_no_selection_are_judged_as_a_whole(build, command, shards, problem):
    files = [
        build.file(*(build.result(case, outcome) for case in cases), shard=(index, 2), filtered=filtered)
        for index, (cases, outcome, filtered) in enumerate(shards, 1)
    ]

    status, output = command("report", *files)

    assert (status, problem in output) == (1, True)


@pytest.mark.parametrize("gone", [("A", "pass", "cuda"), ("B", "pass", "opencl")])
def test_a_filtered_file_hides_nothing_of_other_targets(build, command, gone):
    old = build.file(build.result(), build.result(*gone), build.result(target="hip"))
    new = build.file(build.result()), build.file(build.result(target="hip"), filtered=True)

    status, output = command("report", *new, "--baseline", old)

    assert (status, "Tests that vanished (1)" in output) == (1, True)


def test_a_filter_does_not_explain_a_target_that_cannot_run(build):
    old = build.results(build.result(), build.result(target="hip"))
    new = build.results(build.result(), filtered=True)
    new.run.targets.append(
        TargetRecord(name="hip", adapter="hip", simulated=False, state="absent", reason="no file")
    )

    assert [change.where for change in Report([new], [old]).changes["vanished"]] == ["hip 2026.2.1"]


@pytest.mark.parametrize(
    ("other", "label"),
    [
        (DeviceRecord("Xeon", "7.1", "cpu", "PoCL"), "opencl on PoCL 2026.2.1"),
        (DeviceRecord("Arc", "1.0", "gpu", "Intel"), "opencl 2026.2.1 (Arc)"),
    ],
)
def test_platforms_and_devices_of_one_target_stay_apart(build, command, other, label):
    intel = build.file(build.result(), device=DeviceRecord("Xeon", "1.0", "cpu", "Intel"))
    failing = build.file(build.result("A", "fail"), device=other)

    assert command("report", intel, failing, "--baseline", failing, "--baseline", intel)[0] == 0
    status, output = command("report", intel, "--baseline", failing, "--baseline", intel)
    assert (status, f"{label}: every test" in output, "Fixes" in output) == (1, True, False)


def test_a_small_file_is_read_in_little_memory(build):
    done = subprocess.run(
        [sys.executable, "-m", "ur_conformance", "report", build.file(build.result())],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (500 * 10**6,) * 2),
        cwd=shipped.ROOT,
        capture_output=True,
    )

    assert (done.returncode, done.stderr) == (0, b"")
