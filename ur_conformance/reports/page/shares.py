"""The page's coverage view: which share of its header's functions and queries each target's tests reached."""

from collections import defaultdict

from ur_conformance.reports.columns import Column
from ur_conformance.reports.coverage import DIED, JUDGED, FunctionCoverage
from ur_conformance.reports.report import Report

_RETURNED = "answered or refused"


class Share:
    """How many of the names in `states` have the state `goal`."""

    def __init__(self, goal: str, states: dict[str, str]) -> None:
        # The other names, by their state.
        self.missing: dict[str, list[str]] = defaultdict(list)
        for name, state in sorted(states.items()):
            self.missing[state].append(name)
        self.goal, self.reached, self.total = goal, len(self.missing.pop(goal, [])), len(states)


# By the label of a column, and then by what is counted.
Shares = dict[str, dict[str, Share]]


def shares(report: Report) -> Shares:
    functions = {id(results): FunctionCoverage([results]) for results in report.runs if results.run.functions}
    covered = (column for column in report.columns if column.target and id(column.results) in functions)
    return {column.label: _shares_of(column, functions[id(column.results)]) for column in covered}


def _shares_of(column: Column, functions: FunctionCoverage) -> dict[str, Share]:
    run, called = column.results.run, column.results.functions_called.get(column.name, [])
    goal, states = JUDGED, functions.states(column.name)
    if not states:
        goal, states = "called", dict.fromkeys(run.functions, "not called") | dict.fromkeys(called, "called")
    experimental = {name: state for name, state in states.items() if name.endswith("Exp")}
    asked = dict.fromkeys(column.fatal_queries, DIED) | dict.fromkeys(column.queries, _RETURNED)
    return {
        "core functions": Share(goal, {name: states[name] for name in states.keys() - experimental.keys()}),
        "experimental functions": Share(goal, experimental),
        "queries": Share(_RETURNED, {name: asked.get(name, "not asked") for name in run.queries}),
    }
