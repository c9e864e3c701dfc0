"""Command queues and their fences."""

from dataclasses import dataclass
from typing import Annotated

from ur_conformance.sim.level_zero.api import Object, synchronize, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu, QueueGroup
from ur_conformance.sim.level_zero.lists import CommandList, QueueDescription, queue_group, stream_for
from ur_conformance.sim.level_zero.streams import Signal, Stream
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import U32, U64, HandlePointer, Pointer
from ur_conformance.sim.simulator import export

_SIGNALED = 1


@dataclass(eq=False)
class Queue(Object):
    device: Gpu
    group: QueueGroup
    stream: Stream


@dataclass(eq=False)
class Fence(Signal):
    queue: Queue


@export
def zeCommandQueueCreate(
    context: Context, device: Gpu, description: QueueDescription, queue: HandlePointer
) -> None:
    ze.note(device=device.name, group=description.ordinal)
    queue[0] = Queue(
        device, queue_group(description.ordinal, description.index), stream_for(description)
    ).handle


@export
def zeCommandQueueDestroy(queue: Queue) -> None:
    queue.destroy()


@export
def zeCommandQueueExecuteCommandLists(
    queue: Queue, count: U32, handles: HandlePointer, fence: Fence | None
) -> None:
    """One submission finishes before the next starts."""
    if fence and fence.queue is not queue:
        raise Misuse("the fence belongs to another queue", "ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT")
    for commands in CommandList.find_all(handles, count):
        if commands.group.flags != queue.group.flags:
            raise Misuse(
                "the list is for another kind of engine", "ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE"
            )
        commands.execute_on(queue.stream)
    end = queue.stream.barrier()
    if fence:
        fence.set_by(end)
    queue.stream.return_to_caller()


@export
def zeCommandQueueSynchronize(queue: Queue, timeout: U64) -> None:
    synchronize(queue.stream.end(), timeout)


@export
def zeDeviceSynchronize(device: Gpu) -> None:
    owners: list[Queue | CommandList] = [*Queue.all(), *CommandList.all()]
    ends = [
        owner.stream.end()
        for owner in owners
        if owner.stream and not owner.stream.recording and device in (owner.device, owner.device.root)
    ]
    ze.scheduler.wait(ze.scheduler.join("the device's work", ends))


@export
def zeFenceCreate(
    queue: Queue, description: Annotated[Pointer, "ze_fence_desc_t *"], fence: HandlePointer
) -> None:
    created = Fence(queue)
    if not description.flags & _SIGNALED:
        created.reset()
    fence[0] = created.handle


def _garble_fence(queue: int, description: Pointer, fence: Pointer) -> None:
    """Write a bad handle on failure. Otherwise an adapter that ignores the error might read a null one."""
    fence[0] = 0xA5A5A5A5


ze.garbage_writers["zeFenceCreate"] = _garble_fence


@export
def zeFenceDestroy(fence: Fence) -> None:
    fence.destroy()


@export
def zeFenceReset(fence: Fence) -> None:
    fence.reset()


@export
def zeFenceHostSynchronize(fence: Fence, timeout: U64) -> None:
    synchronize(fence.point, timeout)


@export
def zeFenceQueryStatus(fence: Fence) -> None:
    synchronize(fence.point, 0)
