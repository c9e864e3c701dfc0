"""Regular and immediate command lists."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from ur_conformance.native.level_zero.api import chain
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.level_zero.api import Object, error, synchronize, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import QUEUE_GROUPS, Gpu, QueueGroup
from ur_conformance.sim.level_zero.kernels import Mutation
from ur_conformance.sim.level_zero.streams import Event, Operation, Stream
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import U32, U64, HandlePointer, Pointer, U8Pointer
from ur_conformance.sim.simulator import export

_QUEUE_IN_ORDER, _LIST_IN_ORDER, _SYNCHRONOUS = 2, 8, 1
_MUTABLE_LIST_DESC = 0x20016

QueueDescription = Annotated[Pointer, "ze_command_queue_desc_t *"]
Waits = Annotated[list[Event], "uint32_t, uintptr_t *", lambda count, waits: Event.find_all(waits, count)]
# How most commands end: the event to signal, and those to wait for.
Sync = Annotated[
    tuple[Event | None, list[Event]],
    "uintptr_t, uint32_t, uintptr_t *",
    lambda signal, count, waits: (Event.find(signal) if signal else None, Event.find_all(waits, count)),
]


@dataclass(eq=False)
class CommandList(Object):
    device: Gpu
    group: QueueGroup
    in_order: bool
    stream: Stream | None = None
    """Only an immediate list has a stream."""
    operations: list[Operation] = field(default_factory=list)
    closed: bool = False
    mutations: list[Mutation] | None = None
    """In a mutable list, there is an item for each command id. In other lists it is None."""

    def append(self, name: str, action: Callable[[], object] | None, sync: Sync) -> None:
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
            stream.submit(replace(operation, action=action), in_order=self.in_order)

    def _run_if_kept(self, operations: list[Operation], action: Callable[[], object]) -> None:
        """The device reads the commands from the list's own memory as it runs them."""
        if not self.alive or operations is not self.operations:
            raise Misuse("its command list was destroyed or reset before it had run")
        action()

    def immediate_stream(self) -> Stream:
        if self.stream is None:
            raise Misuse("the command list is not an immediate one")
        return self.stream


def queue_group(ordinal: int, index: int = 0) -> QueueGroup:
    if ordinal >= len(QUEUE_GROUPS) or index >= QUEUE_GROUPS[ordinal].queues:
        raise error("INVALID_ARGUMENT")
    return QUEUE_GROUPS[ordinal]


def stream_for(description: Pointer) -> Stream:
    return Stream(synchronous=description.mode == _SYNCHRONOUS)


@export
def zeCommandListCreate(
    context: Context,
    device: Gpu,
    description: Annotated[Pointer, "ze_command_list_desc_t *"],
    commands: HandlePointer,
) -> None:
    in_order = bool(description.flags & _LIST_IN_ORDER)
    ze.note(device=device.name, group=description.commandQueueGroupOrdinal, in_order=in_order)
    created = CommandList(device, queue_group(description.commandQueueGroupOrdinal), in_order)
    if any(link.stype == _MUTABLE_LIST_DESC for link in chain(description)):
        created.mutations = []
    commands[0] = created.handle


@export
def zeCommandListCreateImmediate(
    context: Context, device: Gpu, description: QueueDescription, commands: HandlePointer
) -> None:
    in_order = bool(description.flags & _QUEUE_IN_ORDER)
    ze.note(device=device.name, group=description.ordinal, in_order=in_order)
    group = queue_group(description.ordinal, description.index)
    commands[0] = CommandList(device, group, in_order, stream_for(description)).handle


@export
def zeCommandListDestroy(commands: CommandList) -> None:
    commands.destroy()


@export
def zeCommandListClose(commands: CommandList) -> None:
    commands.closed = commands.stream is None


@export
def zeCommandListReset(commands: CommandList) -> None:
    commands.operations, commands.closed = [], False
    commands.mutations = None if commands.mutations is None else []


@export
def zeCommandListIsImmediate(commands: CommandList, answer: U8Pointer) -> None:
    answer[0] = commands.stream is not None


@export
def zeCommandListHostSynchronize(commands: CommandList, timeout: U64) -> None:
    synchronize(commands.immediate_stream().end(), timeout)


@export
def zeCommandListImmediateAppendCommandListsExp(
    commands: CommandList, list_count: U32, handles: HandlePointer, sync: Sync
) -> None:
    stream, appended = commands.immediate_stream(), CommandList.find_all(handles, list_count)
    signal, waits = sync
    commands.add(Operation("the start of appended lists", waits=waits))
    for regular in appended:
        regular.execute_on(stream)
    commands.add(Operation("the end of appended lists", signal=signal, kind="barrier"))
