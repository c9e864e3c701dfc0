"""The running test's calls and other steps, from which a failure's record and its reproducer are made."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ur_bindings import Call, HostMemory, Runtime
from ur_conformance.results import records
from ur_conformance.results.steps import MAX_DATA_BYTES, Start
from ur_conformance.testing.internal.call_records import CallRecorder, addresses_in
from ur_conformance.testing.internal.comparisons import Comparisons, Event, NonUrStep, Symptom, pointers_in
from ur_conformance.testing.internal.step_records import StepRecorder
from ur_conformance.testing.judged import RecentCalls

MAX_CALLS = 400
# These functions change an object that another call made, so a reproducer that uses it needs them too.
_PREPARES = ("urLoaderConfigEnableLayer", "urProgramBuild", "urProgramCompile", "urProgramSet", "urEnqueue")
_THREADS = NonUrStep("beyond", ("the test uses several threads, and the program only one",))
_TOO_LONG = NonUrStep("beyond", (f"the test makes more than the {MAX_CALLS} calls that are kept",))


class History:
    """Records a test's UR calls for its report, and keeps alive the host memory that they still use."""

    def __init__(self) -> None:
        self.runtime: Runtime | None = None
        self.calls: list[Call] = []
        # If set, it is given the records before and after each call, so that they survive a crash.
        self.save_calls: Callable[[list[records.Call]], None] | None = None
        # What the process started with, and the environment that each call met which reads it.
        self.start: Callable[[], Start] = lambda: Start({}, [])
        self.environments: dict[Call, dict[str, str]] = {}
        # Calls that made what tests share: the device, the context, built programs.
        self._shared: list[Call] = []
        self._current = self.calls
        # All that has happened in this test, in order.
        self._events: list[Event] = []
        self._first_contents: dict[HostMemory, bytes] = {}
        self._thread = threading.get_ident()
        RecentCalls.own, RecentCalls.shared = self.calls, self._shared

    def before(self, call: Call) -> None:
        self._note_thread()
        self._current.append(call)
        self._events.append(call)
        for pointer in pointers_in(call.arguments.values()):
            base = pointer.base
            if (
                isinstance(base, HostMemory)
                and base.size <= MAX_DATA_BYTES
                and base not in self._first_contents
            ):
                self._first_contents[base] = base.peek()
        if self.save_calls:
            self.save_calls(self.records())

    def after(self, call: Call) -> None:
        if self.save_calls:
            self.save_calls(self.records())

    def note(self, kind: str, *facts: Any) -> None:
        """Record a step that is not a UR call, such as a write to memory. `step_records` has the kinds."""
        if self._current is self.calls or kind != "read":
            self._note_thread()
            self._events.append(NonUrStep(kind, facts))

    def _note_thread(self) -> None:
        if threading.get_ident() != self._thread:
            self._events.append(_THREADS)

    def forget_from(self, first_call: int) -> None:
        """Drop the call with this index, and all that came after it."""
        if not first_call:
            self._events.clear()
            self._first_contents.clear()
        elif first_call < len(self.calls):
            del self._events[self._events.index(self.calls[first_call]) :]
        del self.calls[first_call:]

    @contextmanager
    def kept(self) -> Iterator[None]:
        """The calls in this block make objects that tests share, so they outlast the test."""
        previous, self._current = self._current, self._shared
        try:
            yield
        finally:
            self._current = previous

    def records(self, symptom: Symptom | None = None) -> list[records.Call]:
        """Return the test's latest calls, with the earlier calls that made the shared objects that they use.

        With a symptom, the records also mark the results and the memory that the failed check judged.
        """
        if self.runtime is None:
            return []
        own = self.calls[-MAX_CALLS:]
        if self._shared and not self._shared[-1].ok and self._current is self._shared:
            own = self._shared[-1:]
        events = self._events[:]
        shared = self._depended_on(own)
        wanted, in_test = {*own, *shared}, {event for event in events if isinstance(event, Call)}
        events = [
            *(call for call in (*shared, *own) if call not in in_test),
            *(event for event in events if not isinstance(event, Call) or event in wanted),
        ]
        events += [_TOO_LONG] * (len(self.calls) > MAX_CALLS)
        comparisons = Comparisons(self.runtime, events, own)
        if symptom:
            comparisons.decide(symptom)
        recorder = StepRecorder(CallRecorder(self.runtime, self._first_contents), comparisons)
        return recorder.records(events, self.start(), self.environments)

    def _depended_on(self, own: list[Call]) -> list[Call]:
        needed = {address for call in own for address in addresses_in(call.arguments)}
        earlier = []
        for call in reversed(self._shared):
            prepares = call.function.startswith(_PREPARES) and not needed.isdisjoint(_subject(call))
            made = not needed.isdisjoint(addresses_in(call.outputs))
            if call.ok and (made or prepares or call.function == "urLoaderInit"):
                earlier.append(call)
                needed.update(addresses_in(call.arguments))
        return earlier[::-1]


def _subject(call: Call) -> Iterator[int]:
    """The addresses of the objects that a call works on, apart from the context that everything shares."""
    return addresses_in({name: value for name, value in call.arguments.items() if name != "hContext"})
