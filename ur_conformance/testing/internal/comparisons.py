"""Decides which result codes, outputs and memory a reproducer must compare to show a failed check.

If the observed value is the code or the answer of a call that the check judged, only that is compared.
Otherwise everything that the test saw is. The test's last step must then have been a read: if not, the check
used something that the history does not hold, and the reproducer cannot check the defect.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ur_bindings import OUT, Call, Chained, Handle, Out, Pointer, Query, Question, Runtime, UrError
from ur_conformance.results.steps import AS_GOOD_AS_ZERO
from ur_conformance.testing.judged import resolve
from ur_conformance.testing.rules import Violation, as_text

_TELL_TIME = ("urEventGetProfilingInfo", "urDeviceGetGlobalTimestamps")
_HOLD_NO_POINTER = {type(None), int, str, bool, bytes, Out, type(OUT), *Handle.__subclasses__()}
# Outputs that are numbers but identify an object, so that they differ between runs.
_OPAQUE = re.compile("Native|SyncPoint|^ph")
# These values are so common that finding one in an answer does not show that the check used that answer.
_COMMON = ("True", "False", "0", "1", "None", "''", "[]", "{}")


class NonUrStep(NamedTuple):
    """A step of a test that is not a UR call. `step_records` shows which facts each kind has."""

    kind: str
    facts: tuple[Any, ...]


Event = Call | NonUrStep


class MemoryRead(NamedTuple):
    """The test's read of memory that was passed to, or came from, a UR call."""

    pointer: Pointer
    data: bytes
    # The latest call that was given the memory, or gave it, and the query that it answered there.
    call: Call
    query: Query | None

    @property
    def holds(self) -> Literal["data", "addresses", "times"]:
        if self.query and self.call.function in _TELL_TIME:
            return "times"
        return "addresses" if self.query and self.query.type.endswith(("*", "_handle_t")) else "data"


@dataclass(frozen=True)
class Symptom:
    """What a failed check observed and expected, and the calls that it judged."""

    observed: str
    expected: str = ""
    judged: Sequence[Call | str] = ()
    compared: tuple[bytes, bytes] | None = None
    # The rule is known to have judged nothing that is not on the history.
    is_whole: bool = False

    @classmethod
    def of(cls, error: BaseException) -> "Symptom | None":
        if isinstance(cause := error.__cause__ or error, UrError):
            return cls(cause.result, judged=resolve(cause.label))
        if isinstance(error, Violation):
            return cls(error.observed, error.expected, error.judged, error.compared)
        return None


class Comparisons:
    """What to compare, once `decide` has run. A non-UR step is identified by its index in `events`."""

    def __init__(self, runtime: Runtime, events: Sequence[Event], own: Sequence[Call]) -> None:
        self._runtime, self._events, self._calls = runtime, events, own
        self._last_call = max((i for i, event in enumerate(events) if isinstance(event, Call)), default=0)
        self.reads = dict(self._reads())
        # What was judged: the calls whose codes count, the calls whose outputs count, and other steps.
        self.codes: set[Call] = set()
        self.outputs: set[Call] = set()
        self.judged: set[int] = set()
        # What a judged read should have held, and the kinds of driver object that were left.
        self.right: dict[int, bytes] = {}
        self.kinds: list[str] = []
        # The calls that the check judged.
        self.at_fault: list[Call] = []
        # Why a reproducer cannot check the defect, if it cannot.
        self.gap: str | None = None

    def decide(self, symptom: Symptom) -> None:
        words = set(re.findall(r"\w+", symptom.observed))
        refused = [call for call in self._calls if call.result and not call.ok]
        self.at_fault = [call for call in symptom.judged if isinstance(call, Call)]
        if named := [call for call in self.at_fault if call.result == symptom.observed and not call.ok]:
            self.codes = {named[-1]}
        # Where calls went past the history, a value that is on it may be so by chance.
        elif self._steps_of("past") or not (
            self._by_simulator(symptom) or self._by_bytes(symptom) or self._by_value(symptom)
        ):
            self.codes = {*refused, *(self._calls[-1:] if "SUCCESS" in words else ())}
            self.outputs = {call for call in self._calls if call.ok and call.function not in _TELL_TIME}
            self.judged = {*self.reads, *self._steps_of("overrun"), *self._judged_driver_calls(words)}
            self.gap = None if symptom.is_whole else self._gap(words)
        self._add_premises(symptom)

    def _judged_driver_calls(self, words: set[str]) -> set[int]:
        """The test's direct driver calls, unless the observed value consists of the adapter's answers."""
        answers = {as_text(value) for _, _, value in self._answers()} - set(_COMMON)
        return set() if words and words <= answers else set(self._steps_of("native"))

    def _add_premises(self, symptom: Symptom) -> None:
        """Also compare the answers that the test relied on: a support query, or the expected value."""
        for call, read, value in self._answers():
            parts = value if isinstance(value, tuple) else (value,)
            is_expected = symptom.expected not in _COMMON and symptom.expected in map(as_text, parts)
            if is_expected or (value in (True, 1) and "SUPPORT" in str(call).upper()):
                self.outputs |= {call} if read is None else set()
                self.judged |= set() if read is None else {read}

    def _by_simulator(self, symptom: Symptom) -> bool:
        """Handle a test that ended by asking the simulator for live objects or misuse. False for others."""
        countings, text = self._steps_of("census"), symptom.observed.replace("_", " ")
        kinds = {kind for (counts,) in countings.values() for kind in counts}
        named = sorted(kind for kind in kinds if re.search(rf"\b{kind}\b", text))
        asked = max(self._steps_of("live", "census", "misused"), default=0)
        later = [event for event in self._events[asked:] if isinstance(event, Call)]
        # A test that has named what is left may still tidy up.
        if not all(named and re.search("Release|Free|Finish", call.function) for call in later):
            return False
        self.kinds, self.judged = named, set(countings if named else self._steps_of("live", "misused"))
        return bool(self.judged)

    def _by_bytes(self, symptom: Symptom) -> bool:
        """Handle a check of bytes that came from the test's latest reads. False for other checks."""
        if symptom.compared is None:
            return False
        wrong, right = symptom.compared
        found = {}
        for index, seen in reversed(self.reads.items()):
            if seen.data and wrong.endswith(seen.data):
                wrong = wrong[: -len(seen.data)]
                found[index] = right[len(wrong) : len(wrong) + len(seen.data)]
        if not wrong:
            self.right = {index: data for index, data in found.items() if data != self.reads[index].data}
            self.judged = set(found)
        return not wrong

    def _by_value(self, symptom: Symptom) -> bool:
        """Handle a check whose observed value is the output of a call that it judged. False for others."""
        same = [
            (call, read)
            for call, read, value in self._answers()
            if call in self.at_fault and as_text(value) == symptom.observed
        ]
        if not same:
            return False
        call, read = same[-1]
        self.judged, self.outputs = (set(), {call}) if read is None else ({read}, set())
        query = None if read is None else self.reads[read].query
        # A wrong constant may be another one each time, if it is left over from an earlier use.
        right = query and self._runtime.spec.enums.get(query.type, {}).get(symptom.expected)
        if read is not None and right:
            self.right[read] = right.value.to_bytes(len(self.reads[read].data), "little")
        return True

    def _answers(self) -> Iterator[tuple[Call, int | None, object]]:
        reads = {seen.call: (index, seen.query) for index, seen in self.reads.items() if seen.query}
        for call in self._calls:
            if not call.ok or call.function in _TELL_TIME:
                continue
            if call in reads:
                index, query = reads[call]
                yield call, index, Question(self._runtime, query).decode(self.reads[index].data)
            elif plain_outputs(call):
                yield call, None, call.value

    def _gap(self, words: set[str]) -> str | None:
        for (reason,) in self._steps_of("past", "beyond").values():
            return str(reason)
        times = [int.from_bytes(seen.data, "little") for seen in self.reads.values() if seen.holds == "times"]
        is_timed = any(call.function in _TELL_TIME and call.ok for call in self._calls)
        if is_timed and all(time > AS_GOOD_AS_ZERO for time in times):
            return "the rule compares times, which differ in every run"
        told = [call for call in self._calls[-1:] if call.result in words or plain_outputs(call)]
        told += [call for call in self._calls[-1:] if call.function in words and not call.ok]
        if told or max(self.judged, default=0) > self._last_call:
            return None
        return "the rule judged something other than results and memory"

    def _steps_of(self, *kinds: str) -> dict[int, tuple[Any, ...]]:
        return {
            index: event.facts
            for index, event in enumerate(self._events)
            if isinstance(event, NonUrStep) and event.kind in kinds
        }

    def _reads(self) -> Iterator[tuple[int, MemoryRead]]:
        queries = self._runtime.spec.queries_by_function
        latest: dict[Pointer, Call] = {}
        for index, event in enumerate(self._events):
            if isinstance(event, Call):
                latest |= {pointer.base: event for pointer in pointers_in([event.arguments, event.outputs])}
            elif event.kind == "read" and (call := latest.get(event.facts[0].base)):
                pointer, data = event.facts
                query = queries.get((call.function, call.arguments.get("propName", "")))
                is_answer = pointer in (call.arguments.get("pPropValue"), call.arguments.get("pValue"))
                yield index, MemoryRead(pointer, data, call, query if is_answer else None)


def pointers_in(values: Iterable[Any]) -> list[Pointer]:
    """Find the pointers among arguments or outputs, also inside their structs and arrays."""
    found = []
    for value in values:
        if type(value) in _HOLD_NO_POINTER:
            continue
        if isinstance(value, Pointer):
            found.append(value)
        elif isinstance(value, (list, tuple)):
            found += pointers_in(value)
        elif isinstance(value, (dict, Chained)):
            found += pointers_in((value if isinstance(value, dict) else value.fields).values())
    return found


def plain_outputs(call: Call) -> dict[str, list[int] | str]:
    """The outputs that can be compared between runs: plain values and null pointers."""
    found: dict[str, list[int] | str] = {}
    for name, value in call.outputs.items():
        values = value if isinstance(value, list) else [value]
        if not call.ok or call.arguments[name] is None or (_OPAQUE.search(name) and value):
            continue
        if isinstance(value, str) and name == "ppMessage":
            found[name] = value
        elif all(item is None or isinstance(item, int) for item in values):
            found[name] = [int(item or 0) for item in values]
    return found
