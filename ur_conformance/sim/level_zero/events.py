"""The entry points for events and their pools. `streams` has the Event class."""

from dataclasses import dataclass
from typing import Annotated

from ur_conformance.native.level_zero.api import Stype, chain
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.level_zero.api import Object, error, synchronize, ze
from ur_conformance.sim.level_zero.clock import CLOCK
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.streams import Event
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import U32, U64, HandlePointer, Pointer, U64Pointer
from ur_conformance.sim.simulator import export

BARE_SIGNAL = "a signal"


@dataclass(eq=False)
class EventPool(Object):
    count: int
    counter_based: bool


def timestamps(event: Event) -> list[int]:
    """A ze_kernel_timestamp_result_t: start and end, globally and in the context.

    As in Intel's driver, the host's signal records none, and a list's only on a counter-based event.
    """
    command = event.before_reset if event.point and event.point.held else event.point
    is_timed = command and (command.name != BARE_SIGNAL or event.counter_based)
    return (CLOCK.span(command.started, command.ended) if command and is_timed else [0, 0]) * 2


@export
def zeEventPoolCreate(
    context: Context,
    description: Annotated[Pointer, "ze_event_pool_desc_t *"],
    count: U32,
    devices: HandlePointer,
    pool: HandlePointer,
) -> None:
    Gpu.find_all(devices, count)
    if description.count == 0:
        raise error("INVALID_SIZE")
    counter_based = any(link.stype == Stype.COUNTER_BASED_EVENT_POOL_EXP_DESC for link in chain(description))
    pool[0] = EventPool(description.count, counter_based).handle


@export
def zeEventPoolDestroy(pool: EventPool) -> None:
    pool.destroy()


@export
def zeEventCreate(
    pool: EventPool, description: Annotated[Pointer, "ze_event_desc_t *"], event: HandlePointer
) -> None:
    if description.index >= pool.count:
        raise Misuse(f"index {description.index} is outside a pool of {pool.count} events")
    created = Event(pool.counter_based)
    if not pool.counter_based:
        created.reset()
    event[0] = created.handle


@export
def zeEventDestroy(event: Event) -> None:
    event.destroy()


@export
def zeEventHostSignal(event: Event) -> None:
    if event.counter_based:
        raise Misuse("the host cannot signal a counter-based event", ze.results.unsupported)
    event.set_by(None)


@export
def zeEventHostReset(event: Event) -> None:
    LIVE_OBJECTS.reuse(event.handle)
    event.reset()


@export
def zeEventHostSynchronize(event: Event, timeout: U64) -> None:
    if event.recording:
        raise error("GRAPH_CAPTURE_UNSUPPORTED")
    synchronize(event.point, timeout)


@export
def zeEventQueryStatus(event: Event) -> None:
    synchronize(event.point, 0)


@export
def zeEventQueryKernelTimestamp(event: Event, result: U64Pointer) -> None:
    synchronize(event.point, 0)
    result[0:4] = timestamps(event)
