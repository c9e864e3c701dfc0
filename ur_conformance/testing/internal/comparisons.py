"""What a reproducer must compare: the result codes, outputs and memory behind a failed check.

Where the observed value is the code or the answer of a call that the check judged, only that counts.
Otherwise all that the test saw does, and the last thing that it did must have been to read something: else
the check rests on something that is not on the history.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ur_bindings import Call, Chained, Pointer, Query, Question, Runtime, UrError
from ur_conformance.results.steps import AS_GOOD_AS_ZERO
from ur_conformance.testing.judged import resolve
from ur_conformance.testing.rules import Violation, as_text

_TELL_TIME = ("urEventGetProfilingInfo", "urDeviceGetGlobalTimestamps")
_CONTAINERS = (dict, list, tuple, Chained)
# Outputs that are numbers, and yet only name something.
_OPAQUE = re.compile("Native|SyncPoint|^ph")
# So many answers have these values that one which does says nothing of where a check got it.
_COMMON = ("True", "False", "0", "1", "None", "''", "[]", "{}")


class NonUrStep(NamedTuple):
    """Something other than a runtime call. `step_records` has the facts of each kind."""

    kind: str
    facts: tuple[Any, ...]


Event = Call | NonUrStep


class Seen(NamedTuple):
    """A read of memory that the runtime has had."""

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
    """Happenings go by their index among the events."""

    def __init__(self, runtime: Runtime, events: Sequence[Event], own: Sequence[Call]) -> None:
        self._runtime, self._events, self._calls = runtime, events, own
        self._last_call = max((i for i, event in enumerate(events) if isinstance(event, Call)), default=0)
        self.reads = dict(self._reads())
        # What was judged: the result codes of these calls, the outputs of those, and these happenings.
        self.codes: set[Call] = set()
        self.outputs: set[Call] = set()
        self.judged: set[int] = set()
        # What a judged read should have held, and the kinds of driver object that were left.
        self.right: dict[int, bytes] = {}
        self.kinds: list[str] = []
        # The calls that the check judged.
        self.at_fault: list[Call] = []
        # Why they are not all that was judged.
        self.gap: str | None = None

    def decide(self, symptom: Symptom) -> None:
        words = set(re.findall(r"\w+", symptom.observed))
        refused = [call for call in self._calls if call.result and not call.ok]
        self.at_fault = [call for call in symptom.judged if isinstance(call, Call)]
        if named := [call for call in self.at_fault if call.result == symptom.observed and not call.ok]:
            self.codes = {named[-1]}
        # Where calls went past the history, a value that is on it may be so by chance.
        elif self._steps_of("past") or not (
            self._by_question(symptom) or self._by_bytes(symptom) or self._by_value(symptom)
        ):
            self.codes = {*refused, *(self._calls[-1:] if "SUCCESS" in words else ())}
            self.outputs = {call for call in self._calls if call.ok and call.function not in _TELL_TIME}
            self.judged = {*self.reads, *self._steps_of("overrun"), *self._judged_driver_calls(words)}
            self.gap = None if symptom.is_whole else self._gap(words)
        self._add_premises(symptom)

    def _judged_driver_calls(self, words: set[str]) -> set[int]:
        """If the observed value is made of the adapter's answers, the driver was only a witness."""
        answers = {as_text(value) for _, _, value in self._answers()} - set(_COMMON)
        return set() if words and words <= answers else set(self._steps_of("native"))

    def _add_premises(self, symptom: Symptom) -> None:
        """What the test held the adapter to: its own yes to a feature, or an earlier answer of its own."""
        for call, read, value in self._answers():
            parts = value if isinstance(value, tuple) else (value,)
            is_expected = symptom.expected not in _COMMON and symptom.expected in map(as_text, parts)
            if is_expected or (value in (True, 1) and "SUPPORT" in str(call).upper()):
                self.outputs |= {call} if read is None else set()
                self.judged |= set() if read is None else {read}

    def _by_question(self, symptom: Symptom) -> bool:
        """The simulated driver was asked last, and about what the rule names."""
        censuses, text = self._steps_of("census"), symptom.observed.replace("_", " ")
        kinds = {kind for (counts,) in censuses.values() for kind in counts}
        named = sorted(kind for kind in kinds if re.search(rf"\b{kind}\b", text))
        asked = max(self._steps_of("live", "census", "misused"), default=0)
        later = [event for event in self._events[asked:] if isinstance(event, Call)]
        # A test that has named what is left may still tidy up.
        if not all(named and re.search("Release|Free|Finish", call.function) for call in later):
            return False
        self.kinds, self.judged = named, set(censuses if named else self._steps_of("live", "misused"))
        return bool(self.judged)

    def _by_bytes(self, symptom: Symptom) -> bool:
        """The wrong bytes are those of the latest reads, one after the other."""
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
        """The observed value is what a judged call answered or gave."""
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
            return "the rule compares times, which never repeat"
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

    def _reads(self) -> Iterator[tuple[int, Seen]]:
        queries = {(query.function, query.name): query for query in self._runtime.spec.queries.values()}
        latest: dict[Pointer, Call] = {}
        for index, event in enumerate(self._events):
            if isinstance(event, Call):
                latest |= {pointer.base: event for pointer in pointers_in([event.arguments, event.outputs])}
            elif event.kind == "read" and (call := latest.get(event.facts[0].base)):
                pointer, data = event.facts
                query = queries.get((call.function, call.arguments.get("propName", "")))
                is_answer = pointer in (call.arguments.get("pPropValue"), call.arguments.get("pValue"))
                yield index, Seen(pointer, data, call, query if is_answer else None)


def pointers_in(values: Mapping[str, Any] | Sequence[Any]) -> Iterator[Pointer]:
    for value in values.values() if isinstance(values, Mapping) else values:
        if isinstance(value, Pointer):
            yield value
        elif isinstance(value, _CONTAINERS):
            yield from pointers_in(value.fields if isinstance(value, Chained) else value)


def plain_outputs(call: Call) -> dict[str, list[int] | str]:
    """Those that are no addresses, and those that are null."""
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
