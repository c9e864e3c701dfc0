"""Which functions and queries a test has used, and whether a check judged the effect of each function."""

import mmap
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import count

from msgspec import Struct

from ur_bindings import SUCCESS, Call, Spec
from ur_conformance.results.records import Result, Shown
from ur_conformance.testing import Rule
from ur_conformance.testing.judged import Judges, resolve

# What a test may show of a call that succeeds, the best first.
_VERDICTS = (Shown.JUDGED, Shown.ADVISORY, Shown.CODE_ONLY, Shown.UNCHECKED)
_UNDECLARED = "an undeclared code"


class Used(Struct, omit_defaults=True):
    """The functions that a test called, and whether each query that it asked was answered."""

    functions: list[str] = []
    queries: dict[str, bool] = {}


class CallCoverage:
    """An observer of the runtime and of the rules.

    It keeps a byte for each function and fact, and two for each query, in memory that a test's forks share.
    """

    def __init__(self, spec: Spec, layers: Callable[[], Sequence[str]]) -> None:
        self._names, self._query_ids = list(spec.functions), list(spec.queries)
        self._columns = {name: column for column, name in enumerate(self._names)}
        self._codes = spec.enums["ur_result_t"].keys()
        self._facts = [*map(str, Shown), *self._codes, _UNDECLARED]
        self._rows = {fact: row * len(self._names) for row, fact in enumerate(self._facts)}
        self._unchecked = self._rows[Shown.UNCHECKED]
        self._marks = mmap.mmap(-1, len(self._facts) * len(self._names))
        self._queries = dict(zip(spec.queries_by_function, count(0, 2)))
        self._asked = mmap.mmap(-1, 2 * len(self._queries))
        self._layers = layers
        # What earlier tests of this process have reported, for the target and for the loader.
        self._reported: dict[bool, set[object]] = defaultdict(set)

    def after(self, call: Call) -> None:
        ok = call.result == SUCCESS
        row = self._unchecked if ok else self._rows[self._refusal(str(call.result))]
        self._marks[row + self._columns[call.function]] = 1
        if (query := self._queries.get((call.function, call.arguments.get("propName", "")))) is not None:
            self._asked[query + ok] = 1

    def checked(self, rule: Rule, observed: object, judges: Judges) -> None:
        parts = _parts(observed)
        is_effect = not parts or not all(isinstance(part, str) and part in self._codes for part in parts)
        fact = Shown.CODE_ONLY if not is_effect else Shown.ADVISORY if rule.advisory else Shown.JUDGED
        for call in resolve(judges):
            # A plain name stands for a call that a forked process or the set-up made.
            function = call.partition("(")[0] if isinstance(call, str) else call.function if call.ok else ""
            column = self._columns.get(function)
            if column is not None and self._marks[self._unchecked + column]:
                self._marks[self._rows[fact] + column] = 1

    def end_test(self, result: Result) -> Used:
        """Set `result.first_shown`, and return what the test used. Both omit what earlier tests reported."""
        has_verdict, reported = result.outcome in ("pass", "fail"), self._reported[result.per_install]
        used, succeeded = Used(), set()
        for index in _take(self._marks):
            row, column = divmod(index, len(self._names))
            function, fact = self._names[column], self._facts[row]
            if fact in _VERDICTS:
                if function in succeeded:
                    continue
                succeeded.add(function)
                fact = fact if has_verdict else str(Shown.NO_VERDICT)
            if (function, fact) not in reported:
                reported.add((function, fact))
                result.first_shown.setdefault(function, []).append(fact)
            if has_verdict and function not in reported:
                reported.add(function)
                used.functions.append(function)
        for index in _take(self._asked):
            if has_verdict and index not in reported:
                reported.add(index)
                used.queries[self._query_ids[index // 2]] = bool(index % 2)
        return used

    def _refusal(self, code: str) -> str:
        if code == "UNINITIALIZED":
            return Shown.NO_ENTRY
        if any("VALIDATION" in layer for layer in self._layers()):
            return Shown.VALIDATED
        return code if code in self._codes else _UNDECLARED


def _take(marks: mmap.mmap) -> list[int]:
    """Return the indices of the bytes that are set, and clear them."""
    found, index = [], -1
    while (index := marks.find(b"\1", index + 1)) >= 0:
        marks[index] = 0
        found.append(index)
    return found


def _parts(observed: object) -> Collection[object]:
    if isinstance(observed, dict):
        return observed.values()
    return observed if isinstance(observed, (list, tuple, set, frozenset)) else [observed]
