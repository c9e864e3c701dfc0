"""Buffers, images, USM and virtual memory report what they were created with."""

from itertools import pairwise
from math import prod

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.meaning.common import AS_CREATED, LATEST_QUERY
from ur_bindings import HostMemory
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import USM_KINDS, images, virtual_memory

SIZE_IS_ACTUAL = Rule(
    "meaning.created.size",
    "The size of memory is what was asked for, or is rounded up as an allocator might do.",
    judges=LATEST_QUERY,
)

KIB, MIB = 1 << 10, 1 << 20
# No two extents or element sizes are the same, so that a mix-up shows.
IMAGES = {
    "IMAGE1D": ({"channelOrder": "RGBA", "channelType": "FLOAT"}, 16, (24,)),
    "IMAGE2D": ({"channelOrder": "RGBA", "channelType": "UNSIGNED_INT8"}, 4, (20, 7)),
    "IMAGE3D": ({"channelOrder": "RGBA", "channelType": "SIGNED_INT16"}, 8, (12, 5, 3)),
}
EXTENTS = ["WIDTH", "HEIGHT", "DEPTH"]


def expect_size(observed, asked, rounding, wrong=None):
    """Checks that a reported size is at least `asked`, and at most twice that plus `rounding`."""
    SIZE_IS_ACTUAL.require(
        asked <= observed <= 2 * asked + rounding,
        expected="the size asked for, or a little more",
        observed=wrong or ("less" if observed < asked else "far more"),
        detail=f"{observed} for {asked}",
    )


@shared_by(5)
@given(size=st.integers(1, MIB))
@example(size=1000)
def test_buffer_size(context, size):
    expect_size(ask(context.buffer(size), "SIZE"), size, rounding=64 * KIB)


@shared_by(5)
@given(origin=st.integers(0, 15).map(lambda n: n * 64 * KIB), size=st.integers(1, 64 * KIB))
@example(origin=64 * KIB, size=1000)
def test_sub_buffer_size(context, origin, size):
    part = context.buffer(MIB).sub_buffer(origin, size)

    expect_size(ask(part, "SIZE"), size, rounding=4 * KIB)


@images
@pytest.mark.parametrize("query", ["FORMAT", "ELEMENT_SIZE", *EXTENTS, "NUM_MIP_LEVELS", "NUM_SAMPLES"])
def test_image(context, query):
    for type, (format, element_size, extents) in IMAGES.items():
        given = {"FORMAT": format, "ELEMENT_SIZE": element_size, "NUM_MIP_LEVELS": 0, "NUM_SAMPLES": 0}
        given |= zip(EXTENTS, extents, strict=False)
        image = context.image(extents, format["channelType"])

        if query in given:
            AS_CREATED.expect(ask(image, query), equals=given[query], detail=type)


@images
@pytest.mark.parametrize(("query", "dimensions"), [("ROW_PITCH", 1), ("SLICE_PITCH", 2), ("SIZE", 3)])
def test_image_size(context, query, dimensions):
    """An image's size and pitches fit its extents. Two images are tried, since one could match by luck."""
    format, element_size, small = IMAGES["IMAGE3D"]

    for extents in (small, (128, 128, 40)):
        image = context.image(extents, format["channelType"])

        size, least = ask(image, query), element_size * prod(extents[:dimensions])

        expect_size(size, least, rounding=2 * MIB, wrong="a size that does not fit the image")


@pytest.mark.parametrize("kind", USM_KINDS)
@pytest.mark.parametrize("offset", [0, 999], ids=["start", "inside"])
def test_usm_type(rig, context, kind, offset):
    pointer = rig.allocate(kind, 1000)

    AS_CREATED.expect(ask(context, "USM_ALLOC_INFO_TYPE", pointer + offset), equals=kind)


def test_plain_host_memory_is_not_usm(rig, context):
    rig.require_usm("DEVICE")

    AS_CREATED.expect(ask(context, "USM_ALLOC_INFO_TYPE", HostMemory(64)), equals="UNKNOWN")


def neighbours(rig, kind, size):
    """Returns eight allocations. The first alone could hide an adapter that reports its pool's block."""
    return [rig.allocate(kind, size) for _ in range(8)]


@pytest.mark.parametrize("kind", USM_KINDS)
@pytest.mark.parametrize("size", [1000, 5 * MIB], ids=["small", "large"])
def test_usm_base(rig, context, kind, size):
    for pointer in neighbours(rig, kind, size):
        for offset in (0, size - 1):
            base = ask(context, "USM_ALLOC_INFO_BASE_PTR", pointer + offset)

            wrong, detail = "another pointer" if base else "null", f"{base} for {pointer} + {offset}"
            AS_CREATED.require(
                base == pointer, expected="the allocation's start", observed=wrong, detail=detail
            )


@pytest.mark.parametrize("kind", USM_KINDS)
@pytest.mark.parametrize("size", [1000, 5 * MIB], ids=["small", "large"])
def test_usm_size(rig, context, kind, size):
    pointers = sorted(neighbours(rig, kind, size), key=lambda pointer: pointer.address)

    for pointer, following in pairwise(pointers):
        reported = ask(context, "USM_ALLOC_INFO_SIZE", pointer)

        SIZE_IS_ACTUAL.require(
            reported <= following.address - pointer.address,
            expected="a size that ends before the next allocation",
            observed="a size that reaches into it",
            detail=f"{reported} for {size}",
        )
        expect_size(reported, size, rounding=2 * MIB)


@virtual_memory
def test_physical_size(context, device):
    for size in (pages * context.page_size(device) for pages in (1, 3)):
        expect_size(ask(context.physical_memory(device, size), "SIZE"), size, rounding=2 * MIB)


@virtual_memory
def test_physical_properties(context, device):
    properties = ask(context.physical_memory(device, context.page_size(device), {"flags": 0}), "PROPERTIES")

    AS_CREATED.expect(properties, equals={"stype": "PHYSICAL_MEM_PROPERTIES", "pNext": None, "flags": set()})


@virtual_memory
@pytest.mark.parametrize("access", ["READ_WRITE", "READ_ONLY"])
@pytest.mark.parametrize("how", ["mapped", "changed"])
def test_virtual_access_mode(ur, context, device, how, access):
    other = "READ_ONLY" if access == "READ_WRITE" else "READ_WRITE"
    size = context.page_size(device)
    start, memory = context.reserve(size), context.physical_memory(device, size)

    with context.map(start, size, memory, access=access if how == "mapped" else other):
        if how == "changed":
            ur.call("urVirtualMemSetAccess", context, start, size, access)

        judges = ["urVirtualMemGetInfo", "urVirtualMemMap" if how == "mapped" else "urVirtualMemSetAccess"]
        AS_CREATED.expect(ask(context, "ACCESS_MODE", start, size), equals={access}, judges=judges)
