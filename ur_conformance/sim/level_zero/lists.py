"""Regular and immediate command lists."""

from collections.abc import Callable
from dataclasses import field
from functools import partial
from typing import Annotated, Any

from ur_conformance.sim.exports import U8, U64, Out, Pointer, export
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.level_zero.api import Object, error, extension, synchronize, ze
from ur_conformance.sim.level_zero.devices import QUEUE_GROUPS, Gpu, QueueGroup
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.streams import (
    ON_IMMEDIATE_LISTS,
    ON_REGULAR_LISTS,
    Event,
    Operation,
    Stream,
)
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Misuse

_QUEUE_IN_ORDER, _LIST_IN_ORDER, _SYNCHRONOUS = 2, 8, 1
_PRIORITIES = {1: "low", 2: "high"}

QueueDescription = Annotated[Pointer, "ze_command_queue_desc_t *"]
# The last parameters of most commands: the event to signal, and the events to wait for.
Sync = Annotated[
    tuple[Event | None, list[Event]],
    "uintptr_t, uint32_t, uintptr_t *",
    lambda signal, count, waits: (Event.find(signal) if signal else None, Event.find_all(count, waits)),
]


class CommandList(Object):
    device: Gpu
    group: QueueGroup
    in_order: bool
    stream: Stream | None = None
    """Only an immediate list has a stream."""
    operations: list[Operation] = field(default_factory=list)
    closed: bool = False
    mutations: list[Any] | None = None
    """A mutable list has a `launches.Mutation` for each command id. Other lists have None."""

    def append(self, name: str, action: Callable[[], object] | None, sync: Sync) -> None:
        kind, (signal, _) = ON_IMMEDIATE_LISTS if self.stream else ON_REGULAR_LISTS, sync
        if signal and signal.counter_based and not (self.in_order and signal.lists & kind):
            raise error("INVALID_ARGUMENT")
        self.add(Operation(name, action, *sync))

    def copy(self, name: str, to: tuple[Rows, Extent], start: tuple[Rows, Extent], sync: Sync) -> None:
        if to[1] != start[1]:
            raise Misuse(f"the regions differ in size: {to[1]} and {start[1]}")
        self.append(name, lambda: ze.memory.copy_region(to[0], *start), sync)

    def add(self, operation: Operation) -> None:
        ze.note(device=self.device.name, waits=len(operation.waits))
        LIVE_OBJECTS.reuse(self.handle)
        if operation.signal and operation.kind != "reset":
            LIVE_OBJECTS.reuse(operation.signal.handle)
        if self.stream:
            self.stream.submit(operation, in_order=self.in_order)
            self.stream.return_to_caller()
        elif self.closed:
            raise Misuse("the command list is closed")
        else:
            operation.require_uncaptured_waits()
            self.operations.append(operation)
            if operation.signal and operation.signal.counter_based:
                operation.signal.await_submission()

    def execute_on(self, stream: Stream) -> None:
        if not self.closed:
            raise Misuse("the command list is not a closed, regular one")
        for operation in self.operations:
            action = operation.action and partial(self._run_if_kept, self.operations, operation.action)
            stream.submit(operation._replace(action=action), in_order=self.in_order)

    def _run_if_kept(self, operations: list[Operation], action: Callable[[], object]) -> None:
        """Run a command. It is misuse if the list was destroyed or reset, since a device reads the list."""
        if not self.alive or operations is not self.operations:
            raise Misuse("the command's list was destroyed or reset before the command had run")
        action()

    def immediate_stream(self) -> Stream:
        if self.stream is None:
            raise Misuse("the command list is not an immediate one")
        return self.stream


def stream_of(description: Pointer) -> Stream:
    """Return a new stream for a queue or an immediate list."""
    priority = _PRIORITIES.get(description.priority, "")
    return Stream(synchronous=description.mode == _SYNCHRONOUS, priority=priority)


def queue_group(ordinal: int, index: int = 0) -> QueueGroup:
    if ordinal >= len(QUEUE_GROUPS) or index >= QUEUE_GROUPS[ordinal].queues:
        raise error("INVALID_ARGUMENT")
    return QUEUE_GROUPS[ordinal]


@export
def zeCommandListCreate(
    context: Context,
    device: Gpu,
    description: Annotated[Pointer, "ze_command_list_desc_t *"],
    commands: Out[CommandList],
) -> None:
    in_order = bool(description.flags & _LIST_IN_ORDER)
    ze.note(device=device.name, group=description.commandQueueGroupOrdinal, in_order=in_order)
    created = CommandList(device, queue_group(description.commandQueueGroupOrdinal), in_order)
    if extension(description, "mutable_list_t"):
        created.mutations = []
    commands[0] = created.handle


@export
def zeCommandListCreateImmediate(
    context: Context, device: Gpu, description: QueueDescription, commands: Out[CommandList]
) -> None:
    in_order = bool(description.flags & _QUEUE_IN_ORDER)
    ze.note(device=device.name, group=description.ordinal, in_order=in_order)
    group = queue_group(description.ordinal, description.index)
    commands[0] = CommandList(device, group, in_order, stream_of(description)).handle


@export
def zeCommandListClose(commands: CommandList) -> None:
    commands.closed = commands.stream is None


@export
def zeCommandListReset(commands: CommandList) -> None:
    commands.operations, commands.closed = [], False
    commands.mutations = None if commands.mutations is None else []


@export
def zeCommandListIsImmediate(commands: CommandList, answer: Out[U8]) -> None:
    answer[0] = commands.stream is not None


@export
def zeCommandListHostSynchronize(commands: CommandList, timeout: U64) -> None:
    synchronize(commands.immediate_stream().end(), timeout)


@export
def zeCommandListImmediateAppendCommandListsExp(
    commands: CommandList, appended: list[CommandList], sync: Sync
) -> None:
    stream, (signal, waits) = commands.immediate_stream(), sync
    commands.add(Operation("the start of appended lists", waits=waits))
    for regular in appended:
        regular.execute_on(stream)
    commands.add(Operation("the end of appended lists", signal=signal, kind="barrier"))
