"""Commands that order others, move memory or record time."""

import struct
from functools import partial
from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.clock import CLOCK
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.events import BARE_SIGNAL, timestamps
from ur_conformance.sim.level_zero.lists import CommandList, Sync, Waits
from ur_conformance.sim.level_zero.streams import Event, Operation
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.parameters import U32, Address, HandlePointer, Pointer, Size, SizePointer
from ur_conformance.sim.simulator import export

Region = Annotated[Pointer, "ze_copy_region_t *"]


def _store(address: int, *values: int) -> None:
    ze.memory.fill(address, struct.pack(f"<{len(values)}Q", *values), 8 * len(values))


@export
def zeCommandListAppendBarrier(commands: CommandList, sync: Sync) -> None:
    commands.add(Operation("a barrier", None, *sync, "barrier"))


@export
def zeCommandListAppendWaitOnEvents(commands: CommandList, waits: Waits) -> None:
    commands.add(Operation("a wait", waits=waits))


@export
def zeCommandListAppendSignalEvent(commands: CommandList, event: Event) -> None:
    commands.add(Operation(BARE_SIGNAL, signal=event))


@export
def zeCommandListAppendEventReset(commands: CommandList, event: Event) -> None:
    commands.add(Operation("a reset", signal=event, kind="reset"))


@export
def zeCommandListAppendMemoryCopy(
    commands: CommandList, destination: Address, source: Address, size: Size, sync: Sync
) -> None:
    ze.note(size=size)
    if not (destination and source):
        raise error("INVALID_NULL_POINTER")
    commands.append("a copy", partial(ze.memory.copy, destination, source, size), sync)


def _pitched(address: int, region: Pointer, row_pitch: int, slice_pitch: int) -> tuple[Rows, Extent]:
    """A depth of zero makes a region two-dimensional, and its slice pitch is then ignored."""
    rows = Rows(address, row_pitch, slice_pitch if region.depth else 0)
    extent = region.width, region.height, region.depth or 1
    return rows.at(region.originX, region.originY, region.originZ), extent


@export
def zeCommandListAppendMemoryCopyRegion(
    commands: CommandList,
    destination: Address,
    destination_region: Region,
    destination_pitch: U32,
    destination_slice_pitch: U32,
    source: Address,
    source_region: Region,
    source_pitch: U32,
    source_slice_pitch: U32,
    sync: Sync,
) -> None:
    to = _pitched(destination, destination_region, destination_pitch, destination_slice_pitch)
    ze.note(extent=to[1])
    commands.copy(
        "a copy of a region", to, _pitched(source, source_region, source_pitch, source_slice_pitch), sync
    )


@export
def zeCommandListAppendMemoryFill(
    commands: CommandList, address: Address, pattern: Address, pattern_size: Size, size: Size, sync: Sync
) -> None:
    ze.note(size=size, pattern_size=pattern_size)
    if pattern_size.bit_count() != 1 or pattern_size > commands.group.max_pattern_size:
        raise error("INVALID_SIZE")
    action = partial(ze.memory.fill, address, libc.read(pattern, pattern_size), size)
    commands.append("a fill", action, sync)


@export
def zeCommandListAppendMemoryPrefetch(commands: CommandList, address: Address, size: Size) -> None:
    ze.note(size=size)
    commands.add(Operation("a prefetch"))


@export
def zeCommandListAppendMemAdvise(
    commands: CommandList, device: Gpu, address: Address, size: Size, advice: U32
) -> None:
    ze.note(size=size, advice=advice)
    commands.add(Operation("advice"))


@export
def zeCommandListAppendWriteGlobalTimestamp(commands: CommandList, address: Address, sync: Sync) -> None:
    def write() -> None:
        _store(address, CLOCK.now())

    commands.append("a timestamp", write, sync)


@export
def zeCommandListAppendQueryKernelTimestamps(
    commands: CommandList,
    event_count: U32,
    handles: HandlePointer,
    address: Address,
    offsets: SizePointer,
    sync: Sync,
) -> None:
    events = Event.find_all(handles, event_count)
    places = [address + (offsets[index] if offsets else 32 * index) for index in range(event_count)]

    def write() -> None:
        for event, place in zip(events, places, strict=True):
            _store(place, *timestamps(event))

    commands.append("a query of timestamps", write, sync)
