"""Reports speak of defects: grouped, worst first, each with its commands."""

import shlex

import pytest

from ur_conformance.reports.commands import commands
from ur_conformance.reports.kernel_queries import kernel_findings
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.page import page
from ur_conformance.reports.report import Report
from ur_conformance.reports.summary import summary

OUTPUTS = {"terminal": lambda report: "\n".join(report.terminal()), "markdown": markdown}
each_output = pytest.mark.parametrize("render", OUTPUTS.values(), ids=OUTPUTS)


@each_output
@pytest.mark.parametrize("baseline", [False, True])
def test_a_crash_comes_before_many_cases_of_one_cause_and_no_cause_is_cut(build, render, baseline):
    alike = [
        build.result(f"a{n}", "fail", ("opencl", "cuda")[n % 2], observed="INVALID_VALUE") for n in range(65)
    ]
    others = [build.result(f"b{n}", "fail", rule=f"r.number{n}x") for n in range(70)]
    tonight = build.results(*alike, *others, build.crash("z", "urQueueFinish"), options=[])
    before = [build.results(build.result(), build.result(target="cuda"), filtered=True)] if baseline else None

    text = render(Report([tonight], before))

    assert text.index("SIGSEGV in urQueueFinish") < text.index("r.one is broken (observed INVALID_VALUE)")
    assert "65 cases" in text
    assert "test_k[opencl-a2]" not in text
    assert [n for n in range(70) if f"r.number{n}x is broken" not in text] == []
    assert "ur-conformance repro --run 'suites/kernel/test_k.py::test_k[opencl-z]'" in text


@each_output
def test_known_defects_are_by_severity(build, render):
    ratings = {"a": {"severity": "minor"}, "b": {}, "c": {"severity": "crash"}, "d": {"severity": "leak"}}
    build.manifest("".join(build.entry(f"defect-{case}", case, **more) for case, more in ratings.items()))

    text = render(Report([build.results(*(build.result(case, "fail") for case in ratings))]))

    assert sorted(ratings, key=lambda case: text.index(f"defect-{case}")) == ["c", "d", "b", "a"]


@pytest.mark.parametrize("render", [*OUTPUTS.values(), page], ids=[*OUTPUTS, "page"])
def test_a_flaky_entry_that_passed_is_not_counted(build, render):
    build.manifest(build.entry("seen", "a") + build.entry("a-race", "b", kind="flaky"))

    text = render(Report([build.results(build.result("a", "fail"), build.result("b"))]))

    assert "Known defects (1)" in text


def test_many_known_defects_are_counted_unless_they_are_asked_for(build, command):
    build.manifest("".join(build.entry(f"defect-{n}", str(n), severity="leak") for n in range(30)))
    path = build.file(*(build.result(str(n), "fail") for n in range(30)))

    brief, whole = command("report", path)[1], command("report", path, "--defects")[1]

    assert ["opencl", "0", "0", "30", "0", "0", "0"] in [line.split() for line in brief.splitlines()]
    assert (brief.count("defect-"), whole.count("defect-")) == (0, 30)


def test_what_an_interrupted_run_left_is_neither_failed_nor_vanished(build):
    tonight = build.results(build.result(), build.result("F", "fail"), complete=False)
    tonight.tests += [build.result(case, "not-run") for case in "BCD"]

    report = Report([tonight], [build.results(*(build.result(case) for case in "ABCDF"))])

    assert summary(tonight)[-1] == "INCOMPLETE: 1 unexpected result, 2 tests in 0.0 s; 3 did not run"
    assert summary(tonight)[3].split()[-2:] == ["1", "3"]
    assert (report.regressions, len(report.unexpected), report.exit_status) == (1, 1, 1)


@pytest.mark.parametrize(
    ("run", "start"),
    [
        ({"options": []}, "ur-conformance run '"),
        ({"options": ["--device=My GPU"]}, "ur-conformance run '--device=My GPU' '"),
        ({"options": [], "environment": {"UR_A": "x; y", "$(no)": "1"}}, "UR_A='x; y' ur-conformance run '"),
    ],
)
def test_a_command_repeats_what_the_run_was_given(build, hostile, run, start):
    results = build.results(build.result(f"it's {hostile}", "fail"), **run)

    again = commands(results.run, results.tests[0]).by_label()["again"]

    assert again.startswith(start)
    assert again.isprintable()
    assert shlex.split(again)[-1].startswith("suites/kernel/test_k.py::test_k[opencl-it's </script>")


def test_a_command_for_a_nightly_prefix_works_on_another_machine(build):
    results = build.results(build.result("A", "fail"), options=["--prefix=/runner/2026.2.1"])
    results.run.install.prefix = "/runner/2026.2.1"

    assert commands(results.run, results.tests[0]).repro.endswith(
        '--run --prefix "$(ur-conformance nightly install --release 2026.2.1)"'
    )


VALUE = "suites/kernel/test_registers.py::test_count_is_the_drivers[light]"
REFUSAL = "suites/kernel/test_support.py::test_support_is_as_claimed[value-NUM_REGS]"
OTHER = "suites/kernel/test_registers.py::test_driver_error_surfaces"


@pytest.mark.parametrize(
    ("answered", "tests", "words"),
    [
        (True, {VALUE: None}, "answers rightly"),
        (True, {VALUE: "kernel.regs.matches-driver"}, "answers wrongly (1 defect)"),
        (True, {VALUE: None, OTHER: "kernel.regs.driver-error"}, "answers wrongly at times (1 defect)"),
        (True, {REFUSAL: None}, "answers, unchecked"),
        # The kernel could not be built, which is no fault of the query.
        (True, {VALUE: "call.valid-succeeds"}, "answers, unchecked"),
        (False, {REFUSAL: None}, "declines properly"),
        (False, {REFUSAL: "kernel.support.refuses"}, "declines wrongly (1 defect)"),
        (False, {}, "declines, unchecked"),
        (None, {}, "not tested"),
    ],
)
def test_what_an_adapter_makes_of_a_kernel_query(build, answered, tests, words):
    results = [
        build.result(outcome="fail" if rule else "pass", id=id, rule=rule) for id, rule in tests.items()
    ]

    asked = {} if answered is None else {"KERNEL_INFO_NUM_REGS": answered}

    findings = kernel_findings(results, asked, build.results().run)

    assert {name: str(each) for name, each in findings.items()} == {
        "NUM_REGS": words,
        "SPILL_MEM_SIZE": "not tested",
    }


@pytest.mark.parametrize(("severity", "words"), [("minor", "answers rightly"), ("leak", "wrongly at times")])
def test_a_minor_defect_makes_no_answer_wrong(build, severity, words):
    expect = {"outcome": "fail", "rule": "kernel.regs.driver-error"}
    build.manifest(build.entry("hides-errors", severity=severity, expect=expect, tests=[OTHER]))
    results = build.results(build.result(id=VALUE), build.result(id=OTHER, **expect))

    findings = kernel_findings(results.tests, {"KERNEL_INFO_NUM_REGS": True}, results.run)

    assert words in findings["NUM_REGS"].words
