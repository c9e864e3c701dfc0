"""Reserved addresses, physical memory, and mappings between them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.byte_model import Tracked
from ur_conformance.testing.needs import virtual_memory

SHOWS_PHYSICAL = Rule(
    "memory.virtual.shows-physical",
    "A mapped range holds the bytes of the physical memory behind it, from the offset given.",
    judges="urPhysicalMemCreate urVirtualMemMap urVirtualMemUnmap",
)
TAKES_AN_OFFSET = Rule(
    "memory.virtual.takes-an-offset",
    "A mapping may start at an offset in its physical memory. The CUDA and HIP drivers cannot do that.",
    advisory=True,
    judges="urVirtualMemMap",
)
RESERVES = Rule(
    "memory.virtual.reserves",
    "Reserved ranges are aligned to the granularity, and disjoint.",
    judges="urVirtualMemReserve",
)
SETS_ACCESS = Rule(
    "memory.virtual.access",
    "A range has the access that was last set for it, and keeps its bytes.",
    judges="urVirtualMemSetAccess urVirtualMemGetInfo",
)
FREES = Rule(
    "memory.virtual.frees",
    "A range that is freed goes back to the driver.",
    Basis.DRIVER,
    judges="urVirtualMemFree",
)

pytestmark = virtual_memory.mark

# A page may be megabytes, so the tests compare only this many bytes of one.
WINDOW = 128


def reserve(rig, pages=1):
    return rig.context.reserve(pages * rig.page_size)


def new_physical(rig, pages=1):
    return rig.context.physical_memory(rig.device, pages * rig.page_size)


def map_pages(rig, start, physical, pages=1, **named):
    return rig.context.map(start, pages * rig.page_size, physical, **named)


def access_of(rig, start):
    return rig.context.info("VIRTUAL_MEM_INFO_ACCESS_MODE", start, rig.page_size)


def test_reservations(rig):
    with reserve(rig, 3) as first, reserve(rig, 3) as second:
        addresses = first.address, second.address

    RESERVES.expect([address % rig.page_size for address in addresses], equals=[0, 0])
    distance = max(addresses) - min(addresses)
    RESERVES.require(distance >= 3 * rig.page_size, expected="separate ranges", observed="overlapping")


@shared_by(3)
@given(count=st.integers(1, 3), before=st.integers(0, 2), place=st.floats(0, 1))
def test_physical_memory_keeps_its_bytes_when_mapped_elsewhere(rig, count, before, place):
    physical, offset = new_physical(rig, count), int(place * (count * rig.page_size - WINDOW))
    with reserve(rig, count) as first, reserve(rig, before + count) as second:
        mapping = map_pages(rig, first, physical, count)
        window = rig.randomized(first + offset, WINDOW)

        mapping.release()

        moved = second + before * rig.page_size
        with map_pages(rig, moved, physical, count):
            rig.expect(SHOWS_PHYSICAL, Tracked(moved + offset, window.model))


def test_a_range_is_mapped_again_to_other_memory(rig):
    with reserve(rig) as start:
        windows = {}
        for physical in new_physical(rig), new_physical(rig):
            with map_pages(rig, start, physical):
                windows[physical] = rig.randomized(start, WINDOW)

        for physical, window in windows.items():
            with map_pages(rig, start, physical):
                rig.expect(SHOWS_PHYSICAL, window)


def test_a_kernel_runs_across_two_mappings(rig):
    with (
        reserve(rig, 2) as start,
        map_pages(rig, start, new_physical(rig)),
        map_pages(rig, start + rig.page_size, new_physical(rig)),
    ):
        window = rig.randomized(start + (rig.page_size - WINDOW // 2), WINDOW)

        rig.run_kernel(window, 0, WINDOW)

        rig.expect(SHOWS_PHYSICAL, window)


def test_a_mapping_from_an_offset(rig):
    physical = new_physical(rig, 2)
    with reserve(rig, 2) as start:
        with map_pages(rig, start, physical, 2):
            window = rig.randomized(start + rig.page_size, WINDOW)

        with TAKES_AN_OFFSET.answering(), map_pages(rig, start, physical, offset=rig.page_size):
            rig.expect(SHOWS_PHYSICAL, Tracked(start, window.model))


@pytest.mark.parametrize("access", ["READ_ONLY", "READ_WRITE"])
def test_access_given_with_the_mapping(rig, access):
    with reserve(rig) as start, map_pages(rig, start, new_physical(rig), access=access):
        seen = access_of(rig, start)
        SETS_ACCESS.expect(seen, equals={access}, judges="urVirtualMemMap urVirtualMemGetInfo")


@pytest.mark.parametrize("access", ["READ_ONLY", "NONE"])
def test_access_is_taken_away_and_given_back(rig, access):
    with reserve(rig) as start, map_pages(rig, start, new_physical(rig)):
        window = rig.randomized(start, WINDOW)

        rig.runtime.call("urVirtualMemSetAccess", rig.context, start, rig.page_size, access)
        # An adapter may report a range without access as NONE, or with no flag set.
        SETS_ACCESS.expect(access_of(rig, start) - {"NONE"}, equals={access} - {"NONE"})
        rig.runtime.call("urVirtualMemSetAccess", rig.context, start, rig.page_size, "READ_WRITE")

        rig.write(window, 0, WINDOW // 2)
        rig.expect(SETS_ACCESS, window)


def test_a_freed_range_goes_back_to_the_driver(rig, machine):
    reserved = reserve(rig, 2)
    machine.log.clear()

    reserved.release()

    freed = [call.result for call in machine.log if call.function.endswith(("VirtualMemFree", "AddressFree"))]
    FREES.expect(["SUCCESS" in result.upper() for result in freed], equals=[True])
