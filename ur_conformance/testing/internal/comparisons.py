"""Decides which result codes, outputs and memory a reproducer must compare to show a failed check.

If the observed value is a call's code, an answer or bytes, and the expected value can be said in C, only
those two are compared. Otherwise everything that the test saw is, since the same observations break the rule
again. The test's last step must then have been a read: if not, the check used something that the history does
not hold, and the reproducer cannot check the defect.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal, NamedTuple

from ur_bindings import OUT, Call, Chained, Handle, Out, Pointer, Query, Question, Runtime, UrError
from ur_conformance.results.steps import AS_GOOD_AS_ZERO
from ur_conformance.testing.internal.right_answers import COMMON, Answer, right_answers
from ur_conformance.testing.judged import resolve
from ur_conformance.testing.rules import Violation, as_text

_TELL_TIME = ("urEventGetProfilingInfo", "urDeviceGetGlobalTimestamps")
_DISCOVERY = ("urAdapterGet", "urPlatformGet", "urDeviceGet")
_IMAGE_FORMAT = "urDeviceGetInfo(IL_VERSION)"
_LARGEST_ALLOCATION = "urDeviceGetInfo(MAX_MEM_ALLOC_SIZE)"
_GARBAGE_BYTE = 0xA5
_HOLD_NO_POINTER = {type(None), int, str, bool, bytes, Out, type(OUT), *Handle.__subclasses__()}
# Outputs that are numbers but identify an object, so that they differ between runs.
_OPAQUE = re.compile("Native|SyncPoint|^ph")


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
        self.on_threads = dict(self._calls_on_threads())
        # What was judged: the calls whose codes count, the calls whose outputs count, and other steps.
        self.codes: set[Call] = set()
        self.outputs: set[Call] = set()
        self.judged: set[int] = set()
        # What a judged read should have held, as bytes or as answers, and the kinds of driver object left.
        self.right: dict[int, bytes] = {}
        self.allowed: dict[int, list[list[Any]]] = {}
        self.kinds: list[str] = []
        # The calls that the check judged.
        self.at_fault: list[Call] = []
        # Why a reproducer cannot check the defect, if it cannot.
        self.gap: str | None = None

    def decide(self, symptom: Symptom) -> None:
        words = set(re.findall(r"\w+", symptom.observed))
        self.at_fault = [call for call in symptom.judged if isinstance(call, Call)]
        handlers = self._by_code, self._by_simulator, self._by_bytes, self._by_value, self._by_limit
        # Where calls went past the history, what is on it may be so by chance, or for want of those calls.
        if past := [reason for (reason,) in self._steps_of("past").values()]:
            self.gap = past[0]
        elif not any(handle(symptom) for handle in handlers):
            refused = [call for call in self._calls if call.result and not call.ok]
            self.codes = {*refused, *(self._calls[-1:] if "SUCCESS" in words else ())}
            self.outputs = {call for call in self._calls if call.ok and self._is_observation(call)}
            self.judged = {
                *self._telling_reads(),
                *self._steps_of("overrun"),
                *self._judged_driver_calls(words),
            }
            self.gap = None if symptom.is_whole else self._gap(symptom, words)
        self._add_premises()

    def _is_observation(self, call: Call) -> bool:
        """Whether a rule may have used the call's outputs. Times differ, and the rest only start a test."""
        is_start = call.function in _DISCOVERY or call.label == _IMAGE_FORMAT
        return call.function not in _TELL_TIME and (call in self.at_fault or not is_start)

    def _telling_reads(self) -> Iterator[int]:
        """The test's reads, without those that say nothing more, such as the size of a plain number."""
        asked = {seen.call.label for seen in self.reads.values() if seen.query and seen.call.ok}
        queries, suspects = self._runtime.spec.queries_by_function, {call.label for call in self.at_fault}
        for index, seen in self.reads.items():
            call = seen.call
            query = queries.get((call.function, call.arguments.get("propName", "")))
            if query and not call.ok:
                is_telling = any(byte != _GARBAGE_BYTE for byte in seen.data)
            elif query and not self._is_observation(call):
                is_telling = seen.holds == "times" and call in self.at_fault
            elif query and not seen.query and call.label in asked and call not in self.at_fault:
                is_telling = query.array and call.label in suspects
            else:
                is_telling = True
            if is_telling:
                yield index

    def _judged_driver_calls(self, words: set[str]) -> set[int]:
        """The test's direct driver calls, unless the observed value consists of the adapter's answers."""
        answers = {as_text(value) for _, _, value in self._answers()} - set(COMMON)
        return set() if words and words <= answers else set(self._steps_of("native"))

    def _add_premises(self) -> None:
        """Also compare the support queries that the test relied on, each once."""
        offered: dict[object, tuple[Call, int | None]] = {}
        for call, read, value in self._answers():
            if value in (True, 1) and "SUPPORT" in call.label.upper():
                handles = (each for each in call.arguments.values() if isinstance(each, Handle))
                offered.setdefault((call.label, *handles), (call, read))
        for call, read in offered.values():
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
        if self.judged:
            self.gap = next((why for (why,) in self._steps_of("beyond").values() if "loop" in why), None)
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
            self.judged = set(self.right)
        return not wrong

    def _by_code(self, symptom: Symptom) -> bool:
        """Handle a check whose observed value is the result of a call that it judged. False for others."""
        # Many calls succeed, so a success counts only if it was the last thing that happened.
        named = [call for call in self.at_fault if call.result == symptom.observed]
        self.codes = {*[call for call in named if not call.ok or call in self._calls[-1:]][-1:]}
        return bool(self.codes)

    def _by_limit(self, symptom: Symptom) -> bool:
        """Handle an allocation that succeeded though it is above the device's limit. False for others."""
        for call, read, limit in self._answers():
            if call.label == _LARGEST_ALLOCATION and isinstance(limit, int) and read is not None:
                granted = [
                    each for each in self.at_fault if each.ok and each.arguments.get("size", 0) > limit
                ]
                if granted and all(each.ok for each in self._calls):
                    self.codes, self.judged = set(granted), {read}
        return bool(self.codes)

    def _by_value(self, symptom: Symptom) -> bool:
        """Handle a check of a query's answer, or of a list of such, against values that C can name."""
        answers = [
            # A test may judge the call that sets a value, and end with the query that gets it.
            Answer(
                read, query, self.reads[read].pointer, value, call in self.at_fault or read > self._last_call
            )
            for call, read, value in self._answers()
            if read is not None and (query := self.reads[read].query) and self._is_observation(call)
        ]
        is_arranged = any("figures" in request for (request,) in self._steps_of("arrange").values())
        spec = self._runtime.spec
        self.allowed = right_answers(
            spec, answers, symptom.expected, symptom.observed, is_arranged=is_arranged
        )
        self.judged = set(self.allowed)
        return bool(self.allowed)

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

    def _gap(self, symptom: Symptom, words: set[str]) -> str | None:
        # The steps of a thread that makes UR calls are repeated. Those of a thread that only watches are not.
        for (reason,) in self._steps_of("beyond").values():
            if "threads" not in reason or not self.on_threads or any(self.on_threads.values()):
                return str(reason)
        times = [int.from_bytes(seen.data, "little") for seen in self.reads.values() if seen.holds == "times"]
        is_timed = any(call.function in _TELL_TIME and call.ok for call in self._calls)
        if is_timed and all(time > AS_GOOD_AS_ZERO for time in times):
            return "the rule compares times, which differ in every run"
        told = [call for call in self._calls[-1:] if call.result in words or plain_outputs(call)]
        told += [call for call in self._calls[-1:] if call.function in words and not call.ok]
        if told or max([*self.judged, *self.reads], default=0) > self._last_call:
            return None
        if "address" in symptom.expected:
            return "the rule is about where an address lies, which differs in every run"
        return f"the test took {symptom.observed[:60]} from the driver or the process, not from a UR call"

    def _calls_on_threads(self) -> Iterator[tuple[Call, bool]]:
        """Yield each call that was made on another thread, and whether threads may have run side by side."""
        marks = {index + 1 for index, (reason,) in self._steps_of("beyond").items() if "threads" in reason}
        calls = [
            (index in marks, event) for index, event in enumerate(self._events) if isinstance(event, Call)
        ]
        overlap = any(call.result is None for _, call in calls[:-1])
        for is_marked, group in groupby(calls, key=lambda pair: pair[0]) if marks else ():
            run = [call for _, call in group] if is_marked else []
            # The history does not tell threads apart, but all do the same work. A query takes two calls.
            repeats = max(Counter(call.label for call in run).values(), default=0)
            yield from ((call, overlap or repeats > 2) for call in run)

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
