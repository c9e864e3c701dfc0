"""Command queues and their fences."""

from ur_conformance.sim.exports import U64, Out, Pointer, export
from ur_conformance.sim.level_zero.api import Description, Object, synchronize, ze
from ur_conformance.sim.level_zero.devices import Gpu, QueueGroup
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.lists import CommandList, QueueDescription, queue_group, stream_of
from ur_conformance.sim.level_zero.streams import Signal, Stream
from ur_conformance.sim.outcomes import Misuse

_SIGNALED = 1


class Queue(Object):
    device: Gpu
    group: QueueGroup
    stream: Stream


class Fence(Signal):
    queue: Queue


@export
def zeCommandQueueCreate(
    context: Context, device: Gpu, description: QueueDescription, queue: Out[Queue]
) -> None:
    ze.note(device=device.name, group=description.ordinal)
    group = queue_group(description.ordinal, description.index)
    queue[0] = Queue(device, group, stream_of(description)).handle


@export
def zeCommandQueueExecuteCommandLists(queue: Queue, lists: list[CommandList], fence: Fence | None) -> None:
    """Submit command lists. Each submission to a queue finishes before the next one starts."""
    if fence and fence.queue is not queue:
        raise Misuse("the fence belongs to another queue", "ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT")
    for commands in lists:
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
def zeFenceCreate(queue: Queue, description: Description, fence: Out[Fence]) -> None:
    created = Fence(queue)
    if not description.flags & _SIGNALED:
        created.reset()
    fence[0] = created.handle


def _garble_fence(queue: int, description: Pointer, fence: Pointer) -> None:
    """Write a bad handle when an error is injected, so that an adapter which ignores the error is caught."""
    fence[0] = 0xA5A5A5A5


ze.garbage_writers["zeFenceCreate"] = _garble_fence


@export
def zeFenceReset(fence: Fence) -> None:
    fence.reset()


@export
def zeFenceHostSynchronize(fence: Fence, timeout: U64) -> None:
    synchronize(fence.point, timeout)


@export
def zeFenceQueryStatus(fence: Fence) -> None:
    synchronize(fence.point, 0)
