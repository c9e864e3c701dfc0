"""Events, and the ordering of commands. Commands are ordered only as far as Level Zero promises."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ur_conformance.native.level_zero.api import FOREVER
from ur_conformance.sim.level_zero.api import Object, error, synchronize, ze
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.scheduler import Command


class Signal(Object):
    """The base class of events and fences. `point` is the command that signals the event or fence."""

    point: Command | None = field(default=None, init=False)

    def set_by(self, command: Command | None) -> None:
        if self.point and self.point.held:
            ze.scheduler.open(self.point, [command])
        self.point = command

    def reset(self) -> None:
        if not (self.point and self.point.held):
            self.point = ze.scheduler.gate(
                f"an unsignalled {type(self).__name__} that nothing submitted signals"
            )


# The flags of a counter-based event, or of its pool.
ON_IMMEDIATE_LISTS, ON_REGULAR_LISTS = 1, 2


def lists_of(flags: int) -> int:
    return flags & (ON_IMMEDIATE_LISTS | ON_REGULAR_LISTS) or ON_IMMEDIATE_LISTS


class Event(Signal):
    counter_based: bool
    """A counter-based event starts signalled, follows the last command to signal it, and is never reset."""
    lists: int = ON_IMMEDIATE_LISTS | ON_REGULAR_LISTS
    """The kinds of command list that may signal the event, if it is counter-based."""
    timed: bool = True
    """Whether the event was created with timestamps. It stays so, whatever an adapter reuses it for."""
    recording: "Recording | None" = field(default=None, init=False)
    """The graph capture in progress, if one of its commands signals this event."""
    before_reset: Command | None = field(default=None, init=False)
    """The `point` before the last reset. A query of timestamps submitted before the reset still needs it."""

    def reset(self) -> None:
        if self.counter_based:
            raise Misuse("a counter-based event cannot be reset", ze.results.unsupported)
        if not (self.point and self.point.held):
            self.before_reset = self.point
        super().reset()

    def await_submission(self) -> None:
        """Make a counter-based event unsignalled until the regular list that signals it is executed."""
        super().reset()


def internal_event(point: Command | None = None) -> Event:
    """Return a counter-based event for the driver's own use, which the adapter never sees."""
    event = Event(counter_based=True).internal()
    event.point = point
    return event


class Operation(NamedTuple):
    """A command as it was appended to a list. A regular list submits it anew each time it is executed."""

    name: str
    action: Callable[[], object] | None = None
    signal: Event | None = None
    waits: Sequence[Event] = ()
    kind: Literal["work", "barrier", "reset"] = "work"

    def require_uncaptured_waits(self) -> None:
        """Raise an error if this command waits for an event that is being captured into a graph."""
        if any(event.recording for event in self.waits):
            raise error("INVALID_COMMAND_LIST_TYPE")


@dataclass(eq=False)
class Recording:
    """The commands captured into a graph, each with its stream and whether its list is in-order."""

    nodes: "list[tuple[Stream, Operation, bool]]" = field(default_factory=list)
    streams: "list[Stream]" = field(default_factory=list)
    """The streams that are being captured: the one that began the capture, then those that joined it."""

    def begin(self, stream: "Stream") -> None:
        stream.recording = self
        self.streams.append(stream)

    def add(self, stream: "Stream", operation: Operation, in_order: bool) -> None:
        if any(event.recording not in (self, None) for event in operation.waits):
            raise error("GRAPH_CAPTURE_MERGE_ATTEMPT")
        self.nodes.append((stream, operation, in_order))
        if operation.signal:
            operation.signal.recording = self

    def end(self) -> None:
        for stream in self.streams:
            stream.recording = None
        self.streams = []
        for _, operation, _ in self.nodes:
            if operation.signal and operation.signal.recording is self:
                operation.signal.recording = None


class Stream:
    """The commands of a queue or an immediate list. They start in order, but may finish in any order."""

    def __init__(self, *, synchronous: bool, after: Command | None = None, priority: str = "") -> None:
        self.synchronous, self.priority = synchronous, priority
        self.recording: Recording | None = None
        self._start = after
        self._running: list[Command] = []

    def submit(self, operation: Operation, *, in_order: bool) -> None:
        if self.synchronous:
            operation.require_uncaptured_waits()
        for event in operation.waits:
            if event.recording and not self.recording:
                event.recording.begin(self)
        if self.recording:
            self.recording.add(self, operation, in_order)
            return
        if self.priority and operation.action:
            ze.note(runs_at=self.priority)
        if in_order or (operation.kind == "barrier" and not operation.waits):
            self.barrier()
        if operation.waits:
            self._start = ze.scheduler.join(
                operation.name, [self._start, *(event.point for event in operation.waits)]
            )
        command = ze.scheduler.submit(operation.name, operation.action, [self._start])
        # An adapter may wait only for events, and never for the stream, so drop the finished commands here.
        while self._running and self._running[0].done:
            del self._running[0]
        self._running.append(command)
        if operation.signal and operation.kind == "reset":
            operation.signal.reset()
        elif operation.signal:
            operation.signal.set_by(command)

    def barrier(self) -> Command | None:
        """Make later commands wait for all earlier ones, and return the command that they wait for."""
        self._start, self._running = self.end(), []
        return self._start

    def wait_for(self, command: Command) -> None:
        """Hold this stream's later commands back until the given command has finished."""
        self._start = ze.scheduler.join("the commands of another stream", [self._start, command])

    def end(self) -> Command | None:
        """Return a command that finishes when all the commands submitted so far have finished."""
        if self.recording:
            raise error("GRAPH_CAPTURE_UNSUPPORTED")
        if len(self._running) > 1:
            self._running = [ze.scheduler.join("the commands submitted so far", self._running)]
        return self._running[0] if self._running else self._start

    def return_to_caller(self) -> None:
        """Wait for the submitted commands if the stream is synchronous. Call this after each submission."""
        if self.synchronous:
            synchronize(self.end(), FOREVER)
