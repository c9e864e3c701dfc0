"""For each function and target: whether tests judged its effect, saw it refuse, or never reached it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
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
class Evidence:
    """Of one function on one target."""

    facts: set[str] = field(default_factory=set)
    deaths: set[str] = field(default_factory=set)
    # Why the tests that name it did not run.
    skips: set[str] = field(default_factory=set)

    def verdict(self) -> tuple[str, list[str]]:
        """One of STATES, and its reasons."""
        if Shown.JUDGED in self.facts:
            return JUDGED, []
        if Shown.ADVISORY in self.facts:
            return JUDGED, ["by advisory rules only"]
        refusals = sorted(self.facts - set(Shown))
        successes = [text for fact, text in _SUCCESSES.items() if fact in self.facts]
        deaths = sorted(self.deaths)
        if successes:
            return SUCCEEDED, successes + deaths + [f"also gave {code}" for code in refusals]
        if deaths:
            return DIED, deaths + [f"also gave {code}" for code in refusals]
        if refusals:
            return REFUSED, refusals
        return UNREACHED, [text for fact, text in _STOPS.items() if fact in self.facts] or sorted(self.skips)


class FunctionCoverage:
    def __init__(self) -> None:
        # By function, then by each target whose header declares it. The loader answers for its own functions.
        self._evidence: dict[str, dict[str, Evidence]] = defaultdict(dict)
        self._in_loader_tests: set[str] = set()
        self._has_older_files = False

    def add(self, results: Results) -> None:
        if not results.run.records_effects:
            self._has_older_files = True
            return
        targets = dict.fromkeys(result.target for result in results.tests)
        for name in results.run.functions:
            for target in [LOADER] if name.startswith("urLoader") else targets:
                self._evidence[name].setdefault(target, Evidence())
        for result in results.tests:
            self._add_result(result)

    def _add_result(self, result: Result) -> None:
        named = _FUNCTION.findall(result.id)
        if result.per_install and result.outcome in ("pass", "fail"):
            self._in_loader_tests.update(named, result.first_shown)
        for name, facts in result.first_shown.items():
            self._of(name, result).facts.update(facts)
        if result.died_in:
            self._of(result.died_in, result).deaths.add(one_line(result.observed or result.outcome, 120))
        if result.outcome not in ("pass", "fail"):
            prefix = "" if result.outcome == "skip" else f"{result.outcome}: "
            for name in named:
                self._of(name, result).skips.add(one_line(prefix + result.message, 160))

    def _of(self, name: str, result: Result) -> Evidence:
        """A test of the loader may have a mock or the end stop beneath it, so it counts for no adapter."""
        by_target = self._evidence.get(name, {})
        return by_target.get(LOADER) or by_target.get(result.owner) or Evidence()

    def judged(self, *, experimental: bool) -> int:
        return sum(self._best(name) == JUDGED for name in self._names(experimental))

    def states(self, target: str) -> dict[str, str]:
        """One of STATES for each function that the target answers for."""
        return {name: by[target].verdict()[0] for name, by in self._evidence.items() if target in by}

    def _names(self, experimental: bool) -> list[str]:
        return [name for name in self._evidence if name.endswith("Exp") == experimental]

    def _best(self, name: str) -> str:
        states = (evidence.verdict()[0] for evidence in self._evidence[name].values())
        return min(states, key=STATES.index, default=UNREACHED)

    def _described(self, name: str) -> str:
        """The targets that share a state and its reasons are named together."""
        groups: dict[tuple[int, str], list[str]] = defaultdict(list)
        for target, evidence in self._evidence[name].items():
            state, reasons = evidence.verdict()
            if state == UNREACHED and not reasons:
                only_loader = name in self._in_loader_tests
                reasons = [_ONLY_LOADER if only_loader else "no test called it"]
            groups[STATES.index(state), f" ({'; '.join(reasons)})" if reasons else ""].append(target)
        return "; ".join(
            f"{STATES[state]} on {', '.join(sorted(targets))}{reasons}"
            for (state, reasons), targets in sorted(groups.items())
        )

    def lines(self) -> list[str]:
        width = max(map(len, self._evidence), default=0)
        lines = [f"{name:{width}}  {self._described(name)}" for name in self._evidence]
        if lines:
            lines = ["", *lines, *self._summary(experimental=False), *self._summary(experimental=True), ""]
        if self._has_older_files:
            lines.append("Some of these files do not record effects: they count no function as judged.")
        return lines

    def _summary(self, *, experimental: bool) -> list[str]:
        names = self._names(experimental)
        states: dict[str, list[str]] = defaultdict(list)
        for name in names:
            for target, evidence in self._evidence[name].items():
                states[target].append(evidence.verdict()[0])
        rows = [_row(target, states[target]) for target in sorted(states)]
        rows.append(_row("anywhere", map(self._best, names)))
        kind, judged = "Experimental" if experimental else "Core", self.judged(experimental=experimental)
        return [
            "",
            f"{kind} functions: the effect of {judged} of {len(names)} is judged.",
            *(f"  {line}" for line in aligned([["", *STATES, ""], *rows])),
            *(
                f"  not judged: {name}: {self._described(name)}"
                for name in names
                if self._best(name) != JUDGED
            ),
        ]


def _row(label: str, states: Iterable[str]) -> list[str]:
    counts = Counter(states)
    return [label, *(str(counts[state]) for state in STATES), ""]
