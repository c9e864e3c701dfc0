"""What a test shows of each function that it calls: that a check judged its effect, or else why none did."""

import mmap
from collections.abc import Callable, Collection, Sequence

from ur_bindings import Call, Spec
from ur_conformance.results.records import Shown
from ur_conformance.testing import Rule
from ur_conformance.testing.judged import Judges, resolve

# What a success may come to, the best first.
_VERDICTS = (Shown.JUDGED, Shown.ADVISORY, Shown.CODE_ONLY, Shown.UNCHECKED)
_UNDECLARED = "an undeclared code"


class Effects:
    """An observer of the runtime and of the rules. The processes that a test forks share its marks."""

    def __init__(self, spec: Spec, layers: Callable[[], Sequence[str]]) -> None:
        self._names = list(spec.functions)
        self._columns = {name: column for column, name in enumerate(self._names)}
        self._codes = spec.enums["ur_result_t"].keys()
        self._facts: list[str] = [*Shown, *self._codes, _UNDECLARED]
        self._rows = {fact: row * len(self._names) for row, fact in enumerate(self._facts)}
        self._marks = mmap.mmap(-1, len(self._facts) * len(self._names))
        self._layers = layers

    def before(self, call: Call) -> None:
        pass

    def after(self, call: Call) -> None:
        fact = Shown.UNCHECKED if call.ok else self._refusal(str(call.result))
        self._marks[self._rows[fact] + self._columns[call.function]] = 1

    def checked(self, rule: Rule, observed: object, judges: Judges) -> None:
        parts = _parts(observed)
        is_effect = not parts or not all(isinstance(part, str) and part in self._codes for part in parts)
        fact = Shown.CODE_ONLY if not is_effect else Shown.ADVISORY if rule.advisory else Shown.JUDGED
        for call in resolve(judges):
            # A plain name stands for a call that a forked process or the set-up made.
            function = call.partition("(")[0] if isinstance(call, str) else call.function if call.ok else ""
            column = self._columns.get(function)
            if column is not None and self._marks[self._rows[Shown.UNCHECKED] + column]:
                self._marks[self._rows[fact] + column] = 1

    def take(self, *, has_verdict: bool) -> list[tuple[str, str]]:
        """Each function with what the test showed of it: a `Shown` for its successes, and each refusal."""
        successes: dict[str, str] = {}
        refusals, index = [], -1
        while (index := self._marks.find(b"\1", index + 1)) >= 0:
            self._marks[index] = 0
            row, column = divmod(index, len(self._names))
            name, fact = self._names[column], str(self._facts[row])
            if fact in _VERDICTS:
                successes.setdefault(name, fact if has_verdict else str(Shown.NO_VERDICT))
            else:
                refusals.append((name, fact))
        return [*successes.items(), *refusals]

    def _refusal(self, code: str) -> str:
        if code == "UNINITIALIZED":
            return Shown.NO_ENTRY
        if any("VALIDATION" in layer for layer in self._layers()):
            return Shown.VALIDATED
        return code if code in self._codes else _UNDECLARED


def _parts(observed: object) -> Collection[object]:
    if isinstance(observed, dict):
        return observed.values()
    return observed if isinstance(observed, list | tuple | set | frozenset) else [observed]
