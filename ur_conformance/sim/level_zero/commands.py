"""Appends barriers, event commands, copies, fills, timestamps and host functions to a command list."""

import struct
from functools import partial
from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, HostFunction, In, Pointer, Size, export
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.devices import CLOCK, Gpu
from ur_conformance.sim.level_zero.events import BARE_SIGNAL, timestamps
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.level_zero.streams import Event, Operation
from ur_conformance.sim.memory import Extent, Rows

Region = Annotated[Pointer, "ze_copy_region_t *"]


def _store(address: int, *values: int) -> None:
    ze.memory.fill(address, struct.pack(f"<{len(values)}Q", *values), 8 * len(values))


@export
def zeCommandListAppendBarrier(commands: CommandList, sync: Sync) -> None:
    commands.add(Operation("a barrier", None, *sync, "barrier"))


@export
def zeCommandListAppendWaitOnEvents(commands: CommandList, waits: list[Event]) -> None:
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
    """Return the address, pitches and extent of a copy's source or destination. A depth of 0 means 2D."""
    rows = Rows(address, row_pitch, slice_pitch if region.depth else 0)
    extent = region.width, region.height, region.depth or 1
    return rows.at(region.originX, region.originY, region.originZ), extent


_Side = Annotated[tuple[Rows, Extent], "uintptr_t, ze_copy_region_t *, uint32_t, uint32_t", _pitched]


@export
def zeCommandListAppendMemoryCopyRegion(
    commands: CommandList, destination: _Side, source: _Side, sync: Sync
) -> None:
    ze.note(extent=destination[1])
    commands.copy("a copy of a region", destination, source, sync)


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
    commands.append("a timestamp", lambda: _store(address, CLOCK.now()), sync)


@export
def zeCommandListAppendQueryKernelTimestamps(
    commands: CommandList, events: list[Event], address: Address, offsets: In[Size], sync: Sync
) -> None:
    places = [address + (offsets[index] if offsets else 32 * index) for index in range(len(events))]

    def write() -> None:
        for event, place in zip(events, places, strict=True):
            _store(place, *timestamps(event))

    commands.append("a query of timestamps", write, sync)


@export
def zeCommandListAppendHostFunction(
    commands: CommandList, function: HostFunction, data: Address, extensions: Address, sync: Sync
) -> None:
    """Append a call of a host function. As in Intel's driver, the extension structs are ignored."""
    if not function:
        raise error("INVALID_NULL_POINTER")
    commands.append("a host function", lambda: function(data), sync)
