"""Every urEnqueue* command in the table of calls, with data that shows whether it ran in the right order."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any

import pytest

from ur_bindings import Pointer, Queue
from ur_conformance.testing.current import installed_spec
from ur_conformance.testing.judged import Judges
from ur_conformance.testing.recipes import USUAL
from ur_conformance.testing.recipes.enqueue import PATTERN, ROWS, SIZE
from ur_conformance.testing.recipes.row import Recipe
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.rules import Rule
from ur_conformance.testing.session import Session

EVENT_IS_GIVEN = Rule("ordering.event.given", "A command returns an event if phEvent is not null.")

# The command types that cannot be derived from the function's name.
_TYPES = {"NativeCommandExp": "ENQUEUE_NATIVE_EXP", "GraphExp": "ENQUEUE_GRAPH_EXP"}


class PreparedCommand:
    """One command with its own source and destination. Call `prepare`, `enqueue` and `result` in that order.

    `prepare` writes the data to the source and other bytes to the destination. So `result` differs from
    `expected` if the command overtakes either write, or if the read of the result overtakes the command.
    """

    def __init__(self, rig: Rig, command: "Command") -> None:
        self.rig, self.command, size = rig, command, command.size
        command.row.require(rig)
        self.expected = PATTERN * (size // 4)
        self._data = rig.host(self.expected + b"\xee" * size + bytes(2 * size))
        self._other, self._zeros, self._result = (self._data + n * size for n in (1, 2, 3))
        self.source: Any = command.source(rig, size) if command.source else None
        self.destination: Any = command.destination(rig, size) if command.destination else self.source
        self._writes: dict[Any, Pointer] = {self.destination: self._other, self.source: self._data}
        self._writes.pop(None, None)
        # Clear the memory: it may hold an earlier test's data, and adapters often allocate it on first use.
        self._idle = rig.once("idle queue", rig.new_queue)
        for operand in self._writes:
            operand.write(self._idle, self._zeros, phEvent=None)
        self._idle.finish()

    def prepare(self, queue: Queue, **named: Any) -> list[Any]:
        return [operand.write(queue, data, **named) for operand, data in self._writes.items()]

    def prepare_by_kernel(self, queue: Queue, **named: Any) -> list[Any]:
        """Write the command's input data with kernels, since some command buffers cannot record a write."""
        return [self._copy(queue, operand.it, data, **named) for operand, data in self._writes.items()]

    def read_by_kernel(self, queue: Queue, **named: Any) -> Pointer:
        """Enqueue a kernel that copies the result to host memory, and return that memory."""
        self._copy(queue, self._result, self.destination.it, **named)
        return self._result

    def _copy(self, queue: Queue, *ends: Any, **named: Any) -> Any:
        return self.rig.launch_on(queue, "copy", self.command.size // 4, ends, **named)

    def prepare_now(self) -> "PreparedCommand":
        self.prepare(self._idle, phEvent=None)
        self._idle.finish()
        return self

    def enqueue(self, queue: Queue, *, blocking: bool = False, **named: Any) -> Any:
        event = self._enqueue(queue, blocking, **named)
        # Keep the call for checks to judge. A native command's callback may have made calls after it.
        calls = reversed(self.rig.session.history.calls)
        self.call = next(call for call in calls if call.function.startswith("urEnqueue"))
        if "phEvent" not in named:
            EVENT_IS_GIVEN.require(event, expected="an event", observed="none", judges=self.call)
        return event

    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        """Call the urEnqueue* function, with arguments that are chosen by the names of its parameters."""
        source, destination = self.source and self.source.it, self.destination.it
        # A command that has a pDst reads from its other memory argument. The rest write to theirs.
        memory = source if "pDst" in self.command.parameters else destination
        values = {
            **USUAL,
            **dict.fromkeys(("pSrc", "hBufferSrc", "hImageSrc"), source),
            **dict.fromkeys(("pDst", "hBufferDst", "hImageDst"), destination),
            **dict.fromkeys(("pMem", "hBuffer", "hImage", "hProgram"), memory),
            "size": SIZE,
            **self.command.row.arguments,
        }
        given = [blocking if n.startswith("blocking") else values[n] for n in self.command.parameters]
        return queue.enqueue(self.command.function, *given, **named)

    def result(self, queue: Queue | None = None, **named: Any) -> bytes:
        """Read back the command's destination, by default on a queue that does not wait for the test's."""
        self.destination.read(queue or self._idle, self._result, phEvent=None, **named)
        return self._result.read(self.command.size)

    def check(self, rule: Rule, judges: Judges = "") -> None:
        """Check that the command has moved its data. Unless others are named, its own call is judged."""
        __tracebackhide__ = True
        rule.expect(self.result(), equals=self.expected, judges=judges or rule.judges or self.call)


class Launch(PreparedCommand):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        return self._copy(queue, self.destination.it, self.source.it, **named)


class Map(PreparedCommand):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        outputs = super()._enqueue(queue, blocking, **named)
        event, self._mapped = (None, outputs) if "phEvent" in named else outputs
        return event

    def result(self, queue: Queue | None = None, **named: Any) -> bytes:
        if queue:
            # A blocking read waits for the queue's earlier commands. A buffer mapped for reading allows it.
            super().result(queue, **named)
        data: bytes = self._mapped.read(SIZE)
        self._idle.enqueue("MemUnmap", self.source.it, self._mapped).wait()
        return data


class Unmap(PreparedCommand):
    """urEnqueueMemUnmap. A mapped buffer cannot be written, so only a gate shows that it ran too early."""

    def __init__(self, rig: Rig, command: "Command") -> None:
        super().__init__(rig, command)
        self._writes = {}
        _, self._mapped = self._idle.enqueue("MemBufferMap", self.source.it, True, "WRITE", 0, SIZE)
        self._mapped.write(self.expected)

    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        return queue.enqueue("MemUnmap", self.source.it, self._mapped, **named)


class Timestamp(PreparedCommand):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        if self.rig.session.has_defect("releasing the queue of a timestamp"):
            # Releasing the queue could break any later test, so the process keeps a reference.
            with self.rig.session.cleanup.kept():
                queue.retain()
        return super()._enqueue(queue, blocking, **named)


class Command:
    """One urEnqueue* function to test. `function` is like `USMFill`, and `name` is like `USMFill-wide`."""

    def __init__(self, function: str, label: str, row: Recipe, prepared: type[PreparedCommand]) -> None:
        self.function, self.name = function, f"{function}-{label}" if label else function
        self.row, self._prepared = row, prepared
        self.source, self.destination = row.moves or (None, None)
        self.size: int = row.arguments.get("size", SIZE)

    @property
    def entry_point(self) -> str:
        """The full name of the function. The launch function differs between releases."""
        if self.function == "KernelLaunch" and "urKernelSetArgValue" not in installed_spec().functions:
            return "urEnqueueKernelLaunchWithArgsExp"
        return f"urEnqueue{self.function}"

    @cached_property
    def parameters(self) -> list[str]:
        """The names of the parameters between the queue and the wait list."""
        function = installed_spec().functions.get(self.entry_point)
        names = [parameter.name for parameter in function.parameters[1:]] if function else []
        return list(takewhile(lambda name: "Event" not in name, names))

    @property
    def blocks(self) -> bool:
        """Whether the function can be asked to block until the command has run."""
        return any(name.startswith("blocking") for name in self.parameters)

    @property
    def type(self) -> str:
        """The `ur_command_t` that the command's event must report."""
        words = re.findall(r"USM|2D|[A-Z][a-z]+", self.function.removesuffix("Ext"))
        return _TYPES.get(self.function, "_".join(words).upper())

    def require_releasable_queue(self, session: Session) -> None:
        """Skip the test if a known defect makes it unsafe to release a queue that has run this command."""
        if self.function == "TimestampRecordingExp":
            session.require_working("releasing the queue of a timestamp")

    def on(self, rig: Rig) -> PreparedCommand:
        """Return the command with its memory allocated on the device, or skip if it cannot run there."""
        return self._prepared(rig, self)


def commands_in(rows: Mapping[str, Recipe], **classes: type[PreparedCommand]) -> list[Command]:
    """Return a `Command` for each function and each other way to call it. `classes` holds special cases."""
    commands = []
    for name, row in rows.items():
        function = name.removeprefix("urEnqueue")
        for label, variant in {"": row, **row.variants}.items():
            commands.append(Command(function, label, variant, classes.get(function, PreparedCommand)))
    return commands


COMMANDS = commands_in(
    ROWS, KernelLaunch=Launch, MemBufferMap=Map, MemUnmap=Unmap, TimestampRecordingExp=Timestamp
)
BY_NAME = {command.name: command for command in COMMANDS}


def each_command(
    where: Callable[[Command], object] = lambda command: True,
    *,
    among: Sequence[Command] = COMMANDS,
    own_process: Collection[str] = (),
) -> pytest.MarkDecorator:
    """Run a test for each queue command that `where` accepts. Those in `own_process` get a new process."""

    def marks(row: Command) -> list[pytest.MarkDecorator]:
        if row.name in own_process:
            return [pytest.mark.own_process]
        # Without this mark, the defect `recycled-event-is-still-a-timestamp` would break a later test.
        return [pytest.mark.spoils_process] if row.function == "TimestampRecordingExp" else []

    cases = [pytest.param(row, id=row.name, marks=marks(row)) for row in filter(where, among)]
    return pytest.mark.parametrize("command", cases)


def takes_wait_list(command: Command) -> bool:
    return command.function != "USMAdvise"


def without_event(command: Command) -> dict[str, None]:
    """Return the arguments that make a command return no event. A timestamp command must return one."""
    return {} if command.function == "TimestampRecordingExp" else {"phEvent": None}
