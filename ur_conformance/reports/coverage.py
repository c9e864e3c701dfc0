"""Which of the header's queries and functions a set of results has tested."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ur_conformance.reports.function_coverage import FunctionCoverage
from ur_conformance.results.records import Result, Results
from ur_conformance.text import one_line

_NO_TEST = "no test in these results asked it"


@dataclass
class QueryCoverage:
    """A query is tested where a passing or failing test asked it, whether or not it was answered."""

    answered: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    # Why its own tests did not ask it, and on which targets.
    reasons: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    @property
    def tested(self) -> bool:
        return bool(self.answered or self.refused)

    def __str__(self) -> str:
        if not self.tested:
            reasons = [f"{reason} ({_listed(targets)})" for reason, targets in self.reasons.items()]
            return f"NOT TESTED: {'; '.join(reasons) or _NO_TEST}"
        parts = {"answered": self.answered, "refused": self.refused - self.answered}
        return "; ".join(f"{verb} on {_listed(targets)}" for verb, targets in parts.items() if targets)


class Coverage:
    """With results of several releases, it covers whatever any of their headers declares."""

    def __init__(self, runs: Iterable[Results]) -> None:
        self.queries: dict[str, QueryCoverage] = {}
        self.functions = FunctionCoverage()
        self._core: set[str] = set()
        self._called: set[str] = set()
        self._is_partial = False
        for results in runs:
            self._add(results)

    def _add(self, results: Results) -> None:
        run = results.run
        self.functions.add(results)
        self._is_partial |= run.filtered or not run.complete
        self._core.update(name for name in run.functions if not name.endswith("Exp"))
        self._called.update(*results.functions_called.values())
        for name in run.queries:
            self.queries.setdefault(name, QueryCoverage())
        for target, asked in results.queries_asked.items():
            for name in asked.keys() & self.queries.keys():
                query = self.queries[name]
                (query.answered if asked[name] else query.refused).add(target)
        for result in results.tests:
            # The generated tests have the query's id as their case.
            name = result.id.partition("[")[2].removesuffix("]")
            if name in self.queries and result.outcome != "pass":
                self.queries[name].reasons[_reason(result)].add(result.target)

    @property
    def tested_queries(self) -> int:
        return sum(query.tested for query in self.queries.values())

    @property
    def called_functions(self) -> int:
        return len(self._core & self._called)

    def lines(self) -> list[str]:
        width = max(map(len, self.queries), default=0)
        answered = sum(bool(query.answered) for query in self.queries.values())
        lines = [f"{name:{width}}  {query}" for name, query in self.queries.items()]
        lines += [
            "",
            f"Queries: {self.tested_queries} of {len(self.queries)} tested, {answered} answered somewhere.",
            f"Core functions: {self.called_functions} of {len(self._core)} called.",
            *(f"  not called: {name}" for name in sorted(self._core - self._called)),
            *self.functions.lines(),
        ]
        if self._is_partial:
            lines.append("Some of these runs were filtered or stopped early: a whole run may cover more.")
        return lines


def _reason(result: Result) -> str:
    if result.outcome == "fail":
        return one_line(f"failed first: {result.observed}", 120)
    prefix = "" if result.outcome == "skip" else f"{result.outcome}: "
    return one_line(prefix + result.message, 120)


def _listed(targets: Iterable[str]) -> str:
    return ", ".join(sorted(targets))
