"""KFD's events, with which ROCr's threads sleep until an interrupt. The caller must hold the lock."""

import errno
import threading
from dataclasses import dataclass, field
from typing import Any

from ur_conformance.virtual.imports import Refusal, found

_SIGNAL, _MEMORY_FAULT = 0, 8
_MAX_EVENTS = 4096
_COMPLETE, _TIMED_OUT = 0, 1
_REPEAT_SECONDS = 0.01


@dataclass(eq=False)
class Event:
    type: int
    resets: bool
    is_set: bool = False
    # How often it has been set, counting from 1.
    age: int = 1
    waiters: list[threading.Condition] = field(default_factory=list)


class Events:
    def __init__(self, lock: threading.Lock) -> None:
        self._lock = lock
        self._events: dict[int, Event] = {}
        self._unused = list(range(_MAX_EVENTS - 1, 0, -1))
        # The card and the address of the first page fault.
        self._fault: tuple[int, int] | None = None
        self._thread = threading.local()

    def create(self, call: Any) -> None:
        if not self._unused:
            raise Refusal(errno.ENOSPC)
        call.id = call.slot = call.trigger = self._unused.pop()
        call.page = call.type == _SIGNAL
        self._events[call.id] = Event(call.type, bool(call.resets))

    def destroy(self, call: Any) -> None:
        found(self._events, call.id, errno.EINVAL)
        del self._events[call.id]
        self._unused.append(call.id)

    def reset(self, call: Any) -> None:
        found(self._events, call.id, errno.EINVAL).is_set = False

    def set(self, number: int) -> None:
        if event := self._events.get(number):
            event.is_set = not (event.resets and event.waiters)
            event.age += 1
            for waiter in event.waiters:
                waiter.notify()

    def report_fault(self, gpu_id: int, address: int) -> None:
        """Tell ROCr of a page fault, as Linux does. ROCr then prints it and aborts."""
        self._fault = self._fault or (gpu_id, address)
        for number, event in self._events.items():
            if event.type == _MEMORY_FAULT:
                self.set(number)

    def wait(self, call: Any) -> None:
        awaited = [call.events[index] for index in range(call.count)]
        events = [found(self._events, each.id, errno.EINVAL) for each in awaited]
        # A signal's waiter says which age it has seen. Any other waits for a change from now on.
        seen = [
            0 if event.is_set else (event.type == _SIGNAL and each.age) or event.age
            for each, event in zip(awaited, events, strict=True)
        ]

        def is_complete() -> bool:
            changes = (event.age != age for event, age in zip(events, seen, strict=True))
            return all(changes) if call.for_all else any(changes)

        waiter, seconds = threading.Condition(self._lock), call.milliseconds / 1000
        for event in events:
            event.is_set &= not event.resets
            event.waiters.append(waiter)
        # If two of its handlers watch one signal, ROCr's event loop forgets the ages that it was told, and
        # repeats a wait that ends at once. Such a loop would starve Python, so a repeated answer comes late.
        if is_complete() and _ages(events) == getattr(self._thread, "answer", None):
            waiter.wait(min(seconds, _REPEAT_SECONDS))
        call.result = _COMPLETE if waiter.wait_for(is_complete, seconds) else _TIMED_OUT
        self._thread.answer = _ages(events)
        for each, event in zip(awaited, events, strict=True):
            event.waiters.remove(waiter)
            if event.type == _SIGNAL and each.age:
                each.age = event.age
            elif event.type == _MEMORY_FAULT and self._fault:
                each.not_present, (each.gpu, each.address) = True, self._fault


def _ages(events: list[Event]) -> list[tuple[Event, int]]:
    return [(event, event.age) for event in events]
