"""`ur-conformance coverage`."""

import pytest

from ur_conformance.results.file import write_results

HEADER = {"queries": ["Q_NAME", "Q_FAN", "Q_SIZE", "Q_NEW"], "functions": ["urA", "urB", "urCExp"]}


@pytest.fixture
def night(build):
    results = build.results(
        build.result("Q_NAME"),
        build.result("Q_NAME", "skip", "cuda-sim", message="no answer to judge"),
        build.result("Q_SIZE", "skip", message="no queue on the device"),
        build.result("Q_SIZE", "crash", "cuda-sim", message="SIGSEGV"),
        asked={"opencl": {"Q_NAME": True, "Q_FAN": False}, "cuda-sim": {"Q_NAME": False}},
        **HEADER,
    )
    results.functions_called = {"opencl": ["urA"], "cuda-sim": ["urA", "urCExp"]}
    write_results(build.folder / "night.json", results)
    return build.folder / "night.json"


def test_each_query_is_listed_as_tested_or_with_its_reason(command, night):
    status, output = command("coverage", night)

    assert status == 0
    assert output.splitlines() == [
        "Q_NAME  answered on opencl; refused on cuda-sim",
        "Q_FAN   refused on opencl",
        "Q_SIZE  NOT TESTED: no queue on the device (opencl); crash: SIGSEGV (cuda-sim)",
        "Q_NEW   NOT TESTED: no test in these results asked it",
        "",
        "Queries: 2 of 4 tested, 1 answered somewhere.",
        "Core functions: 1 of 2 called.",
        "  not called: urB",
    ]


def test_files_add_up_and_a_partial_one_is_noted(build, command, night):
    asked = {"opencl": {"Q_FAN": True, "Q_OLD": True}}
    older = build.file(build.result(), asked=asked, queries=["Q_FAN", "Q_OLD"], filtered=True)

    _, output = command("coverage", night, older)

    assert "Q_FAN   answered on opencl\n" in output
    assert "Queries: 3 of 5 tested, 3 answered" in output
    assert "filtered or stopped early" in output


@pytest.mark.parametrize(
    ("gate", "least", "status"),
    [("queries", 2, 0), ("queries", 3, 1), ("functions", 1, 0), ("functions", 2, 1)],
)
def test_gates(command, night, gate, least, status):
    ended, output = command("coverage", night, f"--min-{gate}", least)

    assert (ended, "FAILED" in output) == (status, bool(status))


def test_a_reason_from_a_driver_stays_text(build, command, hostile):
    path = build.file(build.result("Q_SIZE", "skip", message=f"a\n{hostile}"), **HEADER)

    _, output = command("coverage", path)

    assert all(line.isprintable() for line in output.split("\n"))
    assert "NOT TESTED: a </script>" in output


def test_results_without_the_headers_queries_are_refused(build, command):
    path = build.file(build.result())

    assert command("coverage", path) == (
        2,
        f"ur-conformance: {path}: the results do not list the header's queries\n",
    )
