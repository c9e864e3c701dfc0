"""Recognises the results which show that a claim of support, in adapters.yaml or by a device, is wrong."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ur_conformance.base import shipped
from ur_conformance.manifests.stopped import NOW_DECLINED
from ur_conformance.reports.commands import PROGRAM, command, quoted
from ur_conformance.results.records import Result, Results, Run

_DECLINED = "UNSUPPORTED_ENUMERATION"
# For each rule that checks a claim, what it observes if the query or feature is offered, and if it is not.
_CLAIM_RULES = {
    "info.optional.as-claimed": ("SUCCESS", _DECLINED),
    "kernel.support.answers": ("SUCCESS", _DECLINED),
    "kernel.support.refuses": ("SUCCESS", _DECLINED),
    "claims.feature": ("present", "absent"),
}
_PROMISE_RULE = "extensions.yes.not-declined"
_RESULTS = "ur-claims.json"


class Support(NamedTuple):
    """A query or feature that an adapter now offers, or now declines, against what adapters.yaml claims."""

    # The id of a query, or the name of a feature.
    name: str
    is_query: bool
    is_offered: bool


def support_change(result: Result, run: Run) -> Support | None:
    """The change that a result shows, if it failed only because a claim is out of date."""
    words: Sequence[str] = _CLAIM_RULES.get(result.rule or "", ())
    if result.outcome != "fail" or result.known or result.flaky or result.observed not in words:
        return None
    name = result.id.partition("[")[2].removesuffix("]")
    if str(result.rule).startswith("kernel."):
        name = f"KERNEL_INFO_{name.rpartition('-')[2]}"
    is_query = result.rule != "claims.feature"
    if is_query and name not in run.queries:
        return None
    return Support(name, is_query, result.observed == words[0])


def broken_promises(result: Result) -> list[str]:
    """The support queries that answered yes for a function which then declined. The message names them."""
    names = re.findall(r"\b[A-Z][A-Z0-9_]+", result.message) if result.rule == _PROMISE_RULE else []
    return [f"DEVICE_INFO_{name}" for name in names if "SUPPORT" in name.split("_")]


def support_changes(tests: Sequence[Result], run: Run) -> dict[Support, list[Result]]:
    """Each change, with the results that show it, and the others of tests that need what is declined."""
    changes: dict[Support, list[Result]] = {}
    for test in tests:
        if test.rule in _CLAIM_RULES and (change := support_change(test, run)):
            changes.setdefault(change, []).append(test)
        elif test.cause == "claim" and test.message.startswith(NOW_DECLINED) and test.about:
            changes.setdefault(Support(test.about[0], is_query=True, is_offered=False), []).append(test)
    for change, results in changes.items():
        targets = {result.target for result in results}
        results += [test for test in tests if test.target in targets and _needs(test, change)]
    return changes


def _needs(test: Result, change: Support) -> bool:
    if change.is_offered or change.name not in test.about or test.rule in _CLAIM_RULES:
        return False
    return test.advisory or not change.is_query


def support_line(change: Support, run: Run, targets: Iterable[str], program: str = PROGRAM) -> str:
    """One line that says what has changed on these targets, and ends with the command that records it."""
    targets = list(dict.fromkeys(targets))
    name = re.sub(r"^(KERNEL|DEVICE)_INFO_", "", change.name)
    verb = "declined" if not change.is_offered else "answered" if change.is_query else "offered"
    listed = "does not list" if change.is_offered else "lists"
    return (
        f"{', '.join(targets)}: {name} is now {verb}, but adapters.yaml {listed} it. "
        f"If that is intended, run: {_command(run, targets, program)}"
    )


def support_lines(results: Results, program: str = PROGRAM) -> tuple[list[str], set[int]]:
    """The line of each change in a run, and the `id` of each result that those lines explain."""
    changes = support_changes(results.tests, results.run)
    lines = [
        support_line(change, results.run, (test.target for test in tests), program)
        for change, tests in changes.items()
    ]
    return lines, {id(test) for tests in changes.values() for test in tests}


def _command(run: Run, targets: list[str], program: str) -> str:
    """The command runs the targets again, since this run may be filtered, or may not have been saved."""
    again = [*(f"--target={name}" for name in targets), f"--results={_RESULTS}"]
    files = [each for each in run.options if each.startswith("--adapters=")][-1:]
    folders = [each for each in run.options if each.startswith(("--xfails=", "--extra-xfails="))]
    if folders or Path.cwd() != shipped.ROOT:
        files, folders = files or ["--adapters=ur-adapters.yaml"], folders or ["--extra-xfails=ur-xfails"]
    first = " ".join([command(run, "run", program), *map(quoted, again)])
    return f"{first}; {program} xfail update {' '.join(map(quoted, [_RESULTS, *files, *folders]))}"
