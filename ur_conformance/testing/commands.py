"""Every command that a queue takes, set up so that its data shows when it ran."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pytest

from ur_bindings import Pointer, Queue
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.operands import (
    ORIGIN,
    Buffer,
    DeviceUsm,
    Global,
    HostUsm,
    Image,
    Operand,
    SharedUsm,
)
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.rules import Rule

EVENT_IS_GIVEN = Rule("ordering.event.given", "A command that is asked for an event gives one.")

# The wide pattern is more than drivers fill with, so adapters make several commands of it.
SIZE, WIDE = 16, 256
PATTERN = b"\x11\x22\x33\x44"
_LONG = PATTERN * (WIDE // 4)
_ROWS, _PITCHES = (8, 2, 1), (8, 16, 8, 16)
_PIXELS = (SIZE // 4, 1, 1)
# The lowest flag, which the releases name differently.
_TO_DEVICE = 1
# Where a command's type is not spelt as its function is.
_TYPES = {"NativeCommandExp": "ENQUEUE_NATIVE_EXP", "GraphExp": "ENQUEUE_GRAPH_EXP"}


class Trial:
    """One command with memory of its own. Run after `prepare` and before `result`, it gives `expected`.

    `prepare` puts the data in the source and something else in the destination. So the result is wrong if the
    command overtakes either write, or if `result` overtakes the command.
    """

    def __init__(self, rig: Rig, command: "Command") -> None:
        self.rig, self.command, size = rig, command, command.size
        if command.needs:
            require_yes(getattr(rig, command.needs[0]), command.needs[1])
        self.expected = PATTERN * (size // 4)
        self._data = rig.host(self.expected + b"\xee" * size + bytes(2 * size))
        self._other, self._zeros, self._result = (self._data + n * size for n in (1, 2, 3))
        self.source: Any = command.source(rig, size) if command.source else None
        self.destination: Any = command.destination(rig, size) if command.destination else self.source
        self._writes: dict[Any, Pointer] = {self.destination: self._other, self.source: self._data}
        self._writes.pop(None, None)
        # An allocation may hold the data of an earlier test, and is often made on its first use.
        self._idle = rig.once("idle queue", rig.new_queue)
        for operand in self._writes:
            operand.write(self._idle, self._zeros, phEvent=None)
        self._idle.finish()

    def prepare(self, queue: Queue, **named: Any) -> list[Any]:
        return [operand.write(queue, data, **named) for operand, data in self._writes.items()]

    def prepare_by_kernel(self, queue: Queue, **named: Any) -> list[Any]:
        """For buffers and USM. Every command buffer takes a launch, and not every one a write."""
        return [self._copy(queue, operand.it, data, **named) for operand, data in self._writes.items()]

    def read_by_kernel(self, queue: Queue, **named: Any) -> Pointer:
        """Gives the host memory that will hold the result once the kernel has run."""
        self._copy(queue, self._result, self.destination.it, **named)
        return self._result

    def _copy(self, queue: Queue, *ends: Any, **named: Any) -> Any:
        return self.rig.launch_on(queue, "copy", self.command.size // 4, ends, **named)

    def prepare_now(self) -> "Trial":
        self.prepare(self._idle, phEvent=None)
        self._idle.finish()
        return self

    def enqueue(self, queue: Queue, *, blocking: bool = False, **named: Any) -> Any:
        event = self._enqueue(queue, blocking, **named)
        # For the checks that judge this command. A native command's function makes later calls of its own.
        calls = reversed(self.rig.session.history.calls)
        self.call = next(call for call in calls if call.function.startswith("urEnqueue"))
        if "phEvent" not in named:
            EVENT_IS_GIVEN.require(event, expected="an event", observed="none", judges=self.call)
        return event

    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        source = self.source and self.source.it
        arguments = self.command.arguments(source, self.destination.it, blocking)
        return queue.enqueue(self.command.function, *arguments, **named)

    def result(self, queue: Queue | None = None, **named: Any) -> bytes:
        """By default it is read on a queue that has no order with the test's."""
        self.destination.read(queue or self._idle, self._result, phEvent=None, **named)
        return self._result.read(self.command.size)


class Launch(Trial):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        arguments = [self.destination.it, self.source.it]
        return self.rig.launch_on(queue, "copy", SIZE // 4, arguments, **named)


class Map(Trial):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        outputs = queue.enqueue("MemBufferMap", self.source.it, blocking, "READ", 0, SIZE, **named)
        event, self._mapped = (None, outputs) if "phEvent" in named else outputs
        return event

    def result(self, queue: Queue | None = None, **named: Any) -> bytes:
        if queue:
            # To wait in this queue's order, read the buffer, which a mapping for reading allows.
            super().result(queue, **named)
        data: bytes = self._mapped.read(SIZE)
        self._idle.enqueue("MemUnmap", self.source.it, self._mapped).wait()
        return data


class Unmap(Trial):
    """Nothing may write a mapped buffer, so here only the gate shows an early start."""

    def __init__(self, rig: Rig, command: "Command") -> None:
        super().__init__(rig, command)
        self._writes = {}
        _, self._mapped = self._idle.enqueue("MemBufferMap", self.source.it, True, "WRITE", 0, SIZE)
        self._mapped.write(self.expected)

    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        return queue.enqueue("MemUnmap", self.source.it, self._mapped, **named)


class Timestamp(Trial):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        if self.rig.session.has_defect("releasing the queue of a timestamp"):
            # It would strike in any later test.
            with self.rig.session.cleanup.kept():
                queue.retain()
        return super()._enqueue(queue, blocking, **named)


@dataclass(frozen=True)
class Command:
    """`name` is the function's, less `urEnqueue`, then a variant. With no destination it moves nothing."""

    name: str
    source: type[Operand] | None
    destination: type[Operand] | None
    # Of the source, the destination and whether to block: the arguments between the queue and the wait list.
    arguments: Callable[[Any, Any, bool], tuple[Any, ...]] = lambda s, d, b: ()
    blocks: bool = False
    size: int = SIZE
    needs: tuple[str, str] | None = None
    trial: type[Trial] = Trial

    @property
    def function(self) -> str:
        return self.name.partition("-")[0]

    @property
    def type(self) -> str:
        """Its `ur_command_t`."""
        words = re.findall(r"USM|2D|[A-Z][a-z]+", self.function.removesuffix("Ext"))
        return _TYPES.get(self.function, "_".join(words).upper())

    def on(self, rig: Rig) -> Trial:
        return self.trial(rig, self)


_transfer = partial(Command, blocks=True)
COMMANDS = [
    Command("KernelLaunch", DeviceUsm, DeviceUsm, trial=Launch),
    Command("KernelLaunch-buffers", Buffer, Buffer, trial=Launch),
    Command("EventsWait", DeviceUsm, None),
    Command("EventsWaitWithBarrier", DeviceUsm, None),
    Command("EventsWaitWithBarrierExt", DeviceUsm, None, lambda s, d, b: ({"flags": 0},)),
    _transfer("MemBufferRead", Buffer, HostUsm, lambda s, d, b: (s, b, 0, SIZE, d)),
    _transfer("MemBufferWrite", HostUsm, Buffer, lambda s, d, b: (d, b, 0, SIZE, s)),
    _transfer(
        "MemBufferReadRect", Buffer, HostUsm, lambda s, d, b: (s, b, ORIGIN, ORIGIN, _ROWS, *_PITCHES, d)
    ),
    _transfer(
        "MemBufferWriteRect", HostUsm, Buffer, lambda s, d, b: (d, b, ORIGIN, ORIGIN, _ROWS, *_PITCHES, s)
    ),
    Command("MemBufferCopy", Buffer, Buffer, lambda s, d, b: (s, d, 0, 0, SIZE)),
    Command("MemBufferCopyRect", Buffer, Buffer, lambda s, d, b: (s, d, ORIGIN, ORIGIN, _ROWS, *_PITCHES)),
    Command("MemBufferFill", None, Buffer, lambda s, d, b: (d, PATTERN, 4, 0, SIZE)),
    Command("MemBufferFill-wide", None, Buffer, lambda s, d, b: (d, _LONG, WIDE, 0, 2 * WIDE), size=2 * WIDE),
    _transfer("MemImageRead", Image, HostUsm, lambda s, d, b: (s, b, ORIGIN, _PIXELS, 0, 0, d)),
    _transfer("MemImageWrite", HostUsm, Image, lambda s, d, b: (d, b, ORIGIN, _PIXELS, 0, 0, s)),
    Command("MemImageCopy", Image, Image, lambda s, d, b: (s, d, ORIGIN, ORIGIN, _PIXELS)),
    Command("MemBufferMap", Buffer, None, blocks=True, trial=Map),
    Command("MemUnmap", Buffer, None, trial=Unmap),
    Command("USMFill", None, DeviceUsm, lambda s, d, b: (d, 4, PATTERN, SIZE)),
    Command("USMFill-wide", None, DeviceUsm, lambda s, d, b: (d, WIDE, _LONG, 2 * WIDE), size=2 * WIDE),
    _transfer("USMMemcpy", DeviceUsm, DeviceUsm, lambda s, d, b: (b, d, s, SIZE)),
    Command("USMPrefetch", SharedUsm, None, lambda s, d, b: (s, SIZE, _TO_DEVICE)),
    Command("USMAdvise", SharedUsm, None, lambda s, d, b: (s, SIZE, "DEFAULT")),
    Command(
        "USMFill2D",
        None,
        DeviceUsm,
        lambda s, d, b: (d, 8, 4, PATTERN, 8, 2),
        needs=("context", "USM_FILL2D_SUPPORT"),
    ),
    _transfer(
        "USMMemcpy2D",
        DeviceUsm,
        DeviceUsm,
        lambda s, d, b: (b, d, 8, s, 8, 8, 2),
        needs=("context", "USM_MEMCPY2D_SUPPORT"),
    ),
    _transfer("DeviceGlobalVariableWrite", HostUsm, Global, lambda s, d, b: (d, Global.name, b, SIZE, 0, s)),
    _transfer("DeviceGlobalVariableRead", Global, HostUsm, lambda s, d, b: (s, Global.name, b, SIZE, 0, d)),
    _transfer(
        "TimestampRecordingExp",
        DeviceUsm,
        None,
        lambda s, d, b: (b,),
        needs=("device", "TIMESTAMP_RECORDING_SUPPORT_EXP"),
        trial=Timestamp,
    ),
]
BY_NAME = {command.name: command for command in COMMANDS}


def each_command(
    where: Callable[[Command], object] = lambda command: True,
    *,
    among: Sequence[Command] = COMMANDS,
    own_process: Collection[str] = (),
) -> pytest.MarkDecorator:
    """The commands named in `own_process` get that mark."""

    def marks(row: Command) -> list[pytest.MarkDecorator]:
        if row.name in own_process:
            return [pytest.mark.own_process]
        # Otherwise `recycled-event-is-still-a-timestamp` would strike in a later test.
        return [pytest.mark.spoils_process] if row.function == "TimestampRecordingExp" else []

    cases = [pytest.param(row, id=row.name, marks=marks(row)) for row in filter(where, among)]
    return pytest.mark.parametrize("command", cases)


def takes_wait_list(command: Command) -> bool:
    return command.function != "USMAdvise"


def without_event(command: Command) -> dict[str, None]:
    """The arguments that ask for no event. A timestamp has no other output, so it must have one."""
    return {} if command.function == "TimestampRecordingExp" else {"phEvent": None}
