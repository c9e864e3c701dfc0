"""The entry points for events and their pools. `streams` has the Event class."""

from dataclasses import field
from typing import Annotated

from ur_conformance.sim.exports import U64, Out, Pointer, export
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.level_zero.api import Object, error, extension, synchronize, ze
from ur_conformance.sim.level_zero.devices import CLOCK, Gpu
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.streams import Event, lists_of
from ur_conformance.sim.outcomes import Misuse

BARE_SIGNAL = "a signal"
_TIMESTAMPS = 1 << 2 | 1 << 3


class EventPool(Object):
    count: int
    counter_based: bool
    timed: bool
    lists: int
    events: dict[int, Event] = field(default_factory=dict)
    """The last event that was created at each index."""


def timestamps(event: Event) -> list[int]:
    """Return an event's ze_kernel_timestamp_result_t: start and end, globally and in the context.

    As in Intel's driver, the times are zero after a signal by the host, or after a signal command alone on
    an event that is not counter-based. An event that was created without timestamps has none.
    """
    command = event.before_reset if event.point and event.point.held else event.point
    is_timed = event.timed and command and (command.name != BARE_SIGNAL or event.counter_based)
    return (CLOCK.span(command.started, command.ended) if command and is_timed else [0, 0]) * 2


@export
def zeEventPoolCreate(
    context: Context,
    description: Annotated[Pointer, "ze_event_pool_desc_t *"],
    devices: list[Gpu],
    pool: Out[EventPool],
) -> None:
    if description.count == 0:
        raise error("INVALID_SIZE")
    counter = extension(description, "counter_based_pool_t")
    lists = lists_of(counter.flags) if counter else Event.lists
    pool[0] = EventPool(description.count, bool(counter), bool(description.flags & _TIMESTAMPS), lists).handle


@export
def zeEventCreate(
    pool: EventPool, description: Annotated[Pointer, "ze_event_desc_t *"], event: Out[Event]
) -> None:
    if description.index >= pool.count:
        raise Misuse(f"index {description.index} is outside a pool of {pool.count} events")
    if (earlier := pool.events.get(description.index)) and earlier.alive:
        raise Misuse(f"index {description.index} of the pool belongs to another event")
    created = pool.events[description.index] = Event(pool.counter_based, pool.lists, timed=pool.timed)
    if not pool.counter_based:
        created.reset()
    event[0] = created.handle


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
def zeEventQueryKernelTimestamp(event: Event, result: Out[U64]) -> None:
    synchronize(event.point, 0)
    result[0:4] = timestamps(event)
