"""The lines that end `run --defect`: whether each defect still fails or is fixed, and what to do then."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ur_conformance.reports.commands import command, commands, own_root, quoted
from ur_conformance.reports.defects import Occurrence
from ur_conformance.reports.summary import wrapped
from ur_conformance.results.records import FAILURES, Result, Results, Run
from ur_conformance.text import counted, one_line


def defect_verdicts(
    results: Results, ids: Sequence[str], listed: Mapping[str, Mapping[str, str]], program: str
) -> Iterator[str]:
    """`listed` has, for each target, the id of the defect that each of its tests shows."""
    for id in dict.fromkeys(ids):
        tests = [test for test in results.tests if listed.get(test.target, {}).get(test.id) == id]
        expected = {test for each in listed.values() for test, defect in each.items() if defect == id}
        yield ""
        yield from _verdict(id, results.run, tests, len(expected - {test.id for test in tests}), program)


def _verdict(id: str, run: Run, tests: list[Result], left_out: int, program: str) -> Iterator[str]:
    by_state: dict[str, list[Result]] = defaultdict(list)
    for test in tests:
        failure = "still failing" if test.known else "failing in another way"
        state = failure if test.outcome in FAILURES else "passing" if test.outcome == "pass" else "not judged"
        by_state[state].append(test)
    failing, changed, passing, unjudged = (
        by_state.get(state, [])
        for state in ("still failing", "failing in another way", "passing", "not judged")
    )
    # A flaky entry allows its tests to pass.
    fixed = [test for test in passing if not test.known]
    if failing:
        word = "PARTLY FIXED" if fixed else "STILL FAILS"
    elif changed:
        word = "FAILS IN ANOTHER WAY"
    elif fixed:
        word = "FIXED" if len(fixed) == len(tests) and not left_out else "FIXED WHERE IT WAS JUDGED"
    else:
        word = "NOT JUDGED"
    yield f"{word}: {id}"
    for state, alike in by_state.items():
        places = ", ".join(dict.fromkeys(test.owner for test in alike))
        yield from wrapped(f"{counted(len(alike), 'test')} {state}, on {places}", "  ")
    if left_out:
        yield f"  {counted(left_out, 'listed test')} did not run. If they are your own, name their folder."
    if any(test.outcome == "not-run" and test.known for test in unjudged):
        yield "  Its manifest says not to run some of its tests. --show-known runs them."
    elif unjudged:
        yield from wrapped(unjudged[0].message, "  not judged: ")
    if len(fixed) < len(passing):
        yield "  Its manifest says that it is flaky, so a pass does not show that it is fixed."
    if example := next(iter(failing or changed), None):
        if record := Occurrence(example.owner, run, example).record:
            yield from wrapped(record.reason, "  cause: ")
            yield from [f"  source: {one_line(record.source)}"] * bool(record.source)
        yield from wrapped(example.gist, "  seen:  ")
        yield from (
            f"  {label}: {text}" for label, text in commands(run, example, program).by_label().items()
        )
    elif fixed:
        yield "  Run all the tests, since others may have avoided the defect, and then update the manifests:"
        yield from (f"    {line}" for line in _recording(run, fixed, program))


def _recording(run: Run, tests: list[Result], program: str) -> Iterator[str]:
    targets = [quoted(f"--target={name}") for name in dict.fromkeys(test.target for test in tests)]
    yield " ".join(
        [command(run, "run", program), *targets, "--results=fixed.json", *map(quoted, own_root(run))]
    )
    folders = [quoted(each) for each in run.options if each.startswith(("--xfails=", "--extra-xfails="))]
    if not folders and not Path("xfails").is_dir():
        folders = ["--extra-xfails=ur-xfails"]
    yield " ".join([program, "xfail update fixed.json", *folders])
