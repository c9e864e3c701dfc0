"""The order that Level Zero promises between the commands of a queue or an immediate list, and no more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ur_conformance.sim.level_zero.api import FOREVER, synchronize, ze
from ur_conformance.sim.level_zero.events import Event
from ur_conformance.sim.scheduler import Command


@dataclass(frozen=True)
class Operation:
    """An appended command. A regular list submits it anew each time it is executed."""

    name: str
    action: Callable[[], object] | None = None
    signal: Event | None = None
    waits: Sequence[Event] = ()
    kind: Literal["work", "barrier", "reset"] = "work"


class Stream:
    """Commands start in order, so each inherits the waits before it. They finish in any order."""

    def __init__(self, *, synchronous: bool) -> None:
        self._synchronous = synchronous
        self._start: Command | None = None
        self._running: list[Command] = []

    def submit(self, operation: Operation, *, in_order: bool) -> None:
        if in_order or (operation.kind == "barrier" and not operation.waits):
            self.barrier()
        if operation.waits:
            self._start = ze.scheduler.join(
                operation.name, [self._start, *(event.point for event in operation.waits)]
            )
        command = ze.scheduler.submit(operation.name, operation.action, [self._start])
        self._running.append(command)
        if operation.signal and operation.kind == "reset":
            operation.signal.reset()
        elif operation.signal:
            operation.signal.set_by(command)

    def barrier(self) -> Command | None:
        """Hold later commands back until all earlier ones have finished, which is the point returned."""
        self._start, self._running = self.end(), []
        return self._start

    def end(self) -> Command | None:
        if len(self._running) > 1:
            self._running = [ze.scheduler.join("the commands submitted so far", self._running)]
        return self._running[0] if self._running else self._start

    def return_to_caller(self) -> None:
        if self._synchronous:
            synchronize(self.end(), FOREVER)
