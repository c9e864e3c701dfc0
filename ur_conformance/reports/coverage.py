"""Which of the header's queries a set of results has asked, and how well it has tested each function."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from ur_conformance.results.records import LOADER, Result, Results, Shown
from ur_conformance.text import aligned, one_line

JUDGED = "effect judged"
SUCCEEDED = "succeeded unjudged"
DIED = "crashed or hung"
REFUSED = "only seen refusing"
UNREACHED = "never reached an adapter"
STATES = (JUDGED, SUCCEEDED, DIED, REFUSED, UNREACHED)

_SUCCESSES = {
    Shown.CODE_ONLY: "only result codes were checked",
    Shown.UNCHECKED: "no check judged it",
    Shown.NO_VERDICT: "in a test that neither passed nor failed",
    Shown.PROBE: "as a probe",
    Shown.SET_UP: "in set-up",
    Shown.CLEAN_UP: "in clean-up",
}
_STOPS = {
    Shown.NO_ENTRY: "the loader gave UNINITIALIZED, as it does for a function that an adapter lacks",
    Shown.VALIDATED: "refused under the validation layer",
}
_ONLY_LOADER = "only tests of the loader and its validation layer call it"
_FUNCTION = re.compile(r"\bur[A-Z]\w+")


@dataclass
class _Use:
    """What the tests showed of one function on one target. `facts` holds `Shown` values and error codes."""

    facts: set[str] = field(default_factory=set)
    deaths: set[str] = field(default_factory=set)
    # Why the tests that have the function's name in their id did not run.
    skips: set[str] = field(default_factory=set)

    def state(self) -> tuple[str, list[str]]:
        """How well the function was tested, as one of STATES, with the reasons for that."""
        if Shown.JUDGED in self.facts:
            return JUDGED, []
        if Shown.ADVISORY in self.facts:
            return JUDGED, ["by advisory rules only"]
        refusals = sorted(self.facts - set(Shown))
        successes = [text for fact, text in _SUCCESSES.items() if fact in self.facts]
        deaths = sorted(self.deaths)
        if successes or deaths:
            also = [f"also gave {code}" for code in refusals]
            return SUCCEEDED if successes else DIED, successes + deaths + also
        if refusals:
            return REFUSED, refusals
        return UNREACHED, [text for fact, text in _STOPS.items() if fact in self.facts] or sorted(self.skips)


class FunctionCoverage:
    """For each function and target: whether tests judged its effect, saw it refuse, or never reached it."""

    def __init__(self, runs: Collection[Results]) -> None:
        # By function, then by each target whose header declares it. urLoader functions belong to the loader.
        self._uses: dict[str, dict[str, _Use]] = defaultdict(dict)
        self._in_loader_tests: set[str] = set()
        self._has_older_files = not all(results.run.records_effects for results in runs)
        for results in (each for each in runs if each.run.records_effects):
            targets = dict.fromkeys(result.target for result in results.tests)
            for name in results.run.functions:
                for target in [LOADER] if name.startswith("urLoader") else targets:
                    self._uses[name].setdefault(target, _Use())
            for result in results.tests:
                self._add(result)

    def _add(self, result: Result) -> None:
        named = _FUNCTION.findall(result.id)
        if result.per_install and result.outcome in ("pass", "fail"):
            self._in_loader_tests.update(named, result.first_shown)
        for name, facts in result.first_shown.items():
            self._use(name, result).facts.update(facts)
        if result.died_in:
            self._use(result.died_in, result).deaths.add(one_line(result.observed or result.outcome))
        for name in named if result.outcome not in ("pass", "fail") else ():
            self._use(name, result).skips.add(_why_untested(result))

    def _use(self, name: str, result: Result) -> _Use:
        """The coverage record of a function on the result's target. Tests of the loader get a dummy."""
        by_target = self._uses.get(name, {})
        return by_target.get(LOADER) or by_target.get(result.owner) or _Use()

    def judged(self, *, experimental: bool) -> int:
        return list(self._best_states(experimental).values()).count(JUDGED)

    def states(self, target: str) -> dict[str, str]:
        """How well each function was tested on one target, as one of STATES, by the function's name."""
        return {name: uses[target].state()[0] for name, uses in self._uses.items() if target in uses}

    def _best_states(self, experimental: bool) -> dict[str, str]:
        return {
            name: min((use.state()[0] for use in uses.values()), key=STATES.index)
            for name, uses in self._uses.items()
            if name.endswith("Exp") == experimental
        }

    def _described(self, name: str) -> str:
        """One function's state on each target, in words. Targets that are alike are named together."""
        groups: dict[tuple[int, str], list[str]] = defaultdict(list)
        for target, use in self._uses[name].items():
            state, reasons = use.state()
            if state == UNREACHED and not reasons:
                reasons = [_ONLY_LOADER if name in self._in_loader_tests else "no test called it"]
            groups[STATES.index(state), f" ({'; '.join(reasons)})" if reasons else ""].append(target)
        return "; ".join(f"{STATES[at]} on {_listed(groups[at, why])}{why}" for at, why in sorted(groups))

    def lines(self) -> list[str]:
        width = max(map(len, self._uses), default=0)
        lines = [f"{name:{width}}  {self._described(name)}" for name in self._uses]
        if lines:
            lines = ["", *lines, *self._summary(experimental=False), *self._summary(experimental=True), ""]
        if self._has_older_files:
            lines.append("Some of these files are too old to say which functions had their effect judged.")
        return lines

    def _summary(self, *, experimental: bool) -> list[str]:
        best = self._best_states(experimental)
        targets = sorted({target for name in best for target in self._uses[name]})
        counts = {t: Counter(state for f, state in self.states(t).items() if f in best) for t in targets}
        counts["anywhere"] = Counter(best.values())
        rows = ([label, *(str(own[state]) for state in STATES)] for label, own in counts.items())
        kind = "Experimental" if experimental else "Core"
        return [
            "",
            f"{kind} functions: the effect of {counts['anywhere'][JUDGED]} of {len(best)} is judged.",
            *(f"  {line}" for line in aligned([["", *STATES], *rows], has_notes=False)),
            *(f"  not judged: {name}: {self._described(name)}" for name in best if best[name] != JUDGED),
        ]


class Coverage:
    """What `coverage` prints. It counts the queries and functions that any of the runs' headers declares."""

    def __init__(self, runs: Collection[Results]) -> None:
        self.functions = FunctionCoverage(runs)
        self._is_partial = any(each.run.filtered or not each.run.complete for each in runs)
        self._core = {name for each in runs for name in each.run.functions if not name.endswith("Exp")}
        self.called = self._core & {name for r in runs for own in r.functions_called.values() for name in own}
        # For each query, the targets on which a test asked it, and whether each of them ever answered.
        self._asked: dict[str, dict[str, bool]] = {name: {} for each in runs for name in each.run.queries}
        # For each query, why its own tests did not ask it, and on which targets.
        self._reasons: dict[str, dict[str, set[str]]] = {name: defaultdict(set) for name in self._asked}
        for results in runs:
            for target, queries in results.queries_asked.items():
                for name in queries.keys() & self._asked.keys():
                    self._asked[name][target] = queries[name] or self._asked[name].get(target, False)
            for result in results.tests:
                # The generated tests have the query's id as their case.
                name = result.id.partition("[")[2].removesuffix("]")
                if name in self._asked and result.outcome != "pass":
                    self._reasons[name][_why_untested(result)].add(result.target)
        self.tested_queries = sum(map(bool, self._asked.values()))

    def _described(self, query: str) -> str:
        if not (asked := self._asked[query]):
            reasons = [f"{reason} ({_listed(targets)})" for reason, targets in self._reasons[query].items()]
            return f"NOT TESTED: {'; '.join(reasons) or 'no test in these results asked it'}"
        parts = {"answered": [t for t in asked if asked[t]], "refused": [t for t in asked if not asked[t]]}
        return "; ".join(f"{verb} on {_listed(targets)}" for verb, targets in parts.items() if targets)

    def lines(self) -> list[str]:
        width = max(map(len, self._asked), default=0)
        answered = sum(any(asked.values()) for asked in self._asked.values())
        lines = [
            *(f"{query:{width}}  {self._described(query)}" for query in self._asked),
            "",
            f"Queries: {self.tested_queries} of {len(self._asked)} tested, {answered} answered somewhere.",
            f"Core functions: {len(self.called)} of {len(self._core)} called.",
            *(f"  not called: {name}" for name in sorted(self._core - self.called)),
            *self.functions.lines(),
        ]
        if self._is_partial:
            lines.append("Some of these runs were filtered or stopped early: a whole run may cover more.")
        return lines


def _why_untested(result: Result) -> str:
    if result.outcome == "fail":
        return one_line(f"the test failed before it asked: {result.observed}")
    prefix = "" if result.outcome == "skip" else f"{result.outcome}: "
    return one_line(prefix + result.message, 160)


def _listed(targets: Iterable[str]) -> str:
    return ", ".join(sorted(targets))
