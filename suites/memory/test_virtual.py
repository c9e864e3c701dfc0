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


class Pages:
    """Calls the virtual memory functions with sizes that are counted in pages of the smallest granularity."""

    def __init__(self, context, device):
        self._context, self._device = context, device
        self.size = context.page_size(device)

    def physical(self, count=1):
        return self._context.physical_memory(self._device, count * self.size)

    def reserved(self, count=1):
        return self._context.reserve(count * self.size)

    def mapped(self, start, physical, count=1, first=0, access="READ_WRITE"):
        return self._context.map(start, count * self.size, physical, first * self.size, access)

    def access(self, start):
        return self._context.info("VIRTUAL_MEM_INFO_ACCESS_MODE", start, self.size)


@pytest.fixture
def pages(context, device):
    return Pages(context, device)


def test_reservations(pages):
    with pages.reserved(3) as first, pages.reserved(3) as second:
        addresses = first.address, second.address

    RESERVES.expect([address % pages.size for address in addresses], equals=[0, 0])
    distance = max(addresses) - min(addresses)
    RESERVES.require(distance >= 3 * pages.size, expected="separate ranges", observed="overlapping")


@shared_by(3)
@given(count=st.integers(1, 3), before=st.integers(0, 2), place=st.floats(0, 1))
def test_physical_memory_keeps_its_bytes_when_mapped_elsewhere(rig, pages, count, before, place):
    physical, offset = pages.physical(count), int(place * (count * pages.size - WINDOW))
    with pages.reserved(count) as first, pages.reserved(before + count) as second:
        mapping = pages.mapped(first, physical, count)
        window = rig.randomized(first + offset, WINDOW)

        mapping.release()

        moved = second + before * pages.size
        with pages.mapped(moved, physical, count):
            rig.expect(SHOWS_PHYSICAL, Tracked(moved + offset, window.model))


def test_a_range_is_mapped_again_to_other_memory(rig, pages):
    with pages.reserved() as start:
        windows = {}
        for physical in pages.physical(), pages.physical():
            with pages.mapped(start, physical):
                windows[physical] = rig.randomized(start, WINDOW)

        for physical, window in windows.items():
            with pages.mapped(start, physical):
                rig.expect(SHOWS_PHYSICAL, window)


def test_a_kernel_runs_across_two_mappings(rig, pages):
    with (
        pages.reserved(2) as start,
        pages.mapped(start, pages.physical()),
        pages.mapped(start + pages.size, pages.physical()),
    ):
        window = rig.randomized(start + (pages.size - WINDOW // 2), WINDOW)

        rig.run_kernel(window, 0, WINDOW)

        rig.expect(SHOWS_PHYSICAL, window)


def test_a_mapping_from_an_offset(rig, pages):
    physical = pages.physical(2)
    with pages.reserved(2) as start:
        with pages.mapped(start, physical, 2):
            window = rig.randomized(start + pages.size, WINDOW)

        with TAKES_AN_OFFSET.answering(), pages.mapped(start, physical, first=1):
            rig.expect(SHOWS_PHYSICAL, Tracked(start, window.model))


@pytest.mark.parametrize("access", ["READ_ONLY", "READ_WRITE"])
def test_access_given_with_the_mapping(pages, access):
    with pages.reserved() as start, pages.mapped(start, pages.physical(), access=access):
        SETS_ACCESS.expect(pages.access(start), equals={access}, judges="urVirtualMemMap urVirtualMemGetInfo")


@pytest.mark.parametrize("access", ["READ_ONLY", "NONE"])
def test_access_is_taken_away_and_given_back(rig, pages, access):
    with pages.reserved() as start, pages.mapped(start, pages.physical()):
        window = rig.randomized(start, WINDOW)

        rig.runtime.call("urVirtualMemSetAccess", rig.context, start, pages.size, access)
        # An adapter may report a range without access as NONE, or with no flag set.
        SETS_ACCESS.expect(pages.access(start) - {"NONE"}, equals={access} - {"NONE"})
        rig.runtime.call("urVirtualMemSetAccess", rig.context, start, pages.size, "READ_WRITE")

        rig.write(window, 0, WINDOW // 2)
        rig.expect(SETS_ACCESS, window)


def test_a_freed_range_goes_back_to_the_driver(pages, machine):
    reserved = pages.reserved(2)
    machine.log.clear()

    reserved.release()

    freed = [call.result for call in machine.log if call.function.endswith(("VirtualMemFree", "AddressFree"))]
    FREES.expect(["SUCCESS" in result.upper() for result in freed], equals=[True])
