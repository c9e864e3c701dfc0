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
        "Some of these files are too old to say which functions had their effect judged.",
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


FUNCTIONS = ["urLoaderInit", "urA", "urB", "urCExp", "urDExp", "urEExp", "urFExp"]


@pytest.fixture
def effects(build):
    return build.file(
        build.result("1", first_shown={"urA": ["set-up"], "urB": ["clean-up", "INVALID_SIZE"]}),
        build.result("2", first_shown={"urA": ["judged"], "urCExp": ["UNSUPPORTED_FEATURE"]}),
        build.result("1", target="cuda-sim", first_shown={"urCExp": ["advisory"], "urA": ["no-entry"]}),
        build.result("urDExp", "skip", message="no handle to give it"),
        build.result("3", "crash", "cuda-sim", call="urDExp", observed="SIGABRT"),
        build.result("4", "crash", call="no one call", observed="SIGSEGV"),
        build.result("urEExp", per_install=True, first_shown={"urLoaderInit": ["judged"], "urB": ["judged"]}),
        queries=["Q_NAME"],
        functions=FUNCTIONS,
        records_effects=True,
    )


def test_each_function_has_a_state_and_a_reason_on_each_target(command, effects):
    _, output = command("coverage", effects)

    never, in_loader = (
        "never reached an adapter on",
        "only tests of the loader and its validation layer call it",
    )
    assert dict(line.split(maxsplit=1) for line in output.splitlines() if line.startswith("ur")) == {
        "urLoaderInit": "effect judged on loader",
        "urA": f"effect judged on opencl; {never} cuda-sim"
        " (the loader gave UNINITIALIZED, as it does for a function that an adapter lacks)",
        "urB": f"succeeded unjudged on opencl (in clean-up; also gave INVALID_SIZE);"
        f" {never} cuda-sim ({in_loader})",
        "urCExp": "effect judged on cuda-sim (by advisory rules only);"
        " only seen refusing on opencl (UNSUPPORTED_FEATURE)",
        "urDExp": f"crashed or hung on cuda-sim (SIGABRT); {never} opencl (no handle to give it)",
        "urEExp": f"{never} cuda-sim, opencl ({in_loader})",
        "urFExp": f"{never} cuda-sim, opencl (no test called it)",
    }


def test_functions_are_counted_by_target_and_those_not_judged_are_listed(command, effects):
    _, output = command("coverage", effects)

    heading, _, *rest = output[output.index("Experimental functions") :].strip().splitlines()
    assert heading == "Experimental functions: the effect of 1 of 4 is judged."
    assert [" ".join(line.split()) for line in rest[:3]] == [
        "cuda-sim 1 0 1 0 2",
        "opencl 0 0 0 1 3",
        "anywhere 1 0 1 0 2",
    ]
    assert [line.split(": ")[1] for line in rest[3:]] == ["urDExp", "urEExp", "urFExp"]


@pytest.mark.parametrize(
    ("gate", "least", "status"),
    [("judged", 2, 0), ("judged", 3, 1), ("judged-exp", 1, 0), ("judged-exp", 2, 1)],
)
def test_gates_on_effects(command, effects, gate, least, status):
    assert command("coverage", effects, f"--min-{gate}", least)[0] == status


def test_an_older_file_meets_no_gate_on_effects(command, night):
    assert command("coverage", night, "--min-judged", 1)[0] == 1
