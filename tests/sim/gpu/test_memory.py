"""The results expected of CUDA are those of driver 580 on a Hopper GPU."""

import struct
from ctypes import addressof, byref, c_uint64, create_string_buffer, string_at

import pytest

HOST, DEVICE = 1, 2
RANGE_START, RANGE_SIZE = 11, 12
UINT8, READ_WRITE = 1, 3
PAGE = 2 << 20
ON_DEVICE_0 = struct.pack("2i", 1, 0)


def test_free_memory_follows_allocations_on_that_device(gpu):
    before = gpu.get("free_memory", 0)
    address = gpu.get("allocate", PAGE)
    assert gpu.get("free_memory", 0) == before - PAGE

    gpu.ok("free", address)
    gpu.ok("free", gpu.get("allocate", 1))
    assert gpu.get("free_memory", 0) == before
    assert gpu.call("allocate", byref(c_uint64()), before + 1) == "OUT_OF_MEMORY"


def test_an_inner_pointer_knows_its_allocation(gpu):
    address = gpu.get("allocate", 1000)

    assert gpu.get("PointerGetAttribute", RANGE_START, address + 999) == address
    assert gpu.get("PointerGetAttribute", RANGE_SIZE, address + 999) == 1000
    assert gpu.call("PointerGetAttribute", byref(c_uint64()), RANGE_SIZE, address + 1000) == "INVALID_VALUE"


def test_a_copy_or_fill_may_not_leave_its_allocation(gpu):
    address = gpu.get("allocate", 8)

    assert gpu.call("to_device", address, bytes(9), 9, 0) == "INVALID_VALUE"
    assert gpu.call("MemsetD32Async", address, 0, 3, 0) == "INVALID_VALUE"


def test_a_pageable_source_can_be_reused_at_once(gpu):
    source, address, stream = create_string_buffer(b"old"), gpu.holding(b"..."), gpu.stream()

    gpu.ok("to_device", address, source, 3, stream)
    source.value = b"new"

    assert string_at(address, 3) == b"..."
    gpu.ok("StreamSynchronize", stream)
    assert string_at(address, 3) == b"old"


def test_a_copy_to_the_host_blocks_unless_its_memory_is_registered(gpu):
    pageable, registered, address = create_string_buffer(3), create_string_buffer(3), gpu.holding(b"abc")
    gpu.ok("register", registered, 3, 0)

    gpu.ok("to_host", pageable, address, 3, gpu.stream())
    gpu.ok("to_host", registered, address, 3, gpu.stream())

    assert (pageable.raw, registered.raw) == (b"abc", bytes(3))
    gpu.ok("unregister", registered)
    assert registered.raw == b"abc"
    assert gpu.call("unregister", registered) == "HOST_MEMORY_NOT_REGISTERED"


def test_cuda_registers_a_range_only_once(cuda):
    host = create_string_buffer(32)
    cuda.ok("register", host, 16, 0)

    assert cuda.call("register", addressof(host) + 15, 8, 0) == "HOST_MEMORY_ALREADY_REGISTERED"
    assert cuda.call("register", addressof(host) + 16, 8, 0) == "SUCCESS"


def test_cuda_takes_hints_for_managed_memory_only(cuda):
    device, managed = cuda.get("allocate", 8), cuda.get("allocate_managed", 8, 1)

    results = [
        cuda.call("MemPrefetchAsync_v2", address, size, 1, 0, 0)
        for address, size in [(managed, 8), (managed, 0), (device, 8)]
    ]

    assert results == ["SUCCESS", "INVALID_VALUE", "INVALID_VALUE"]


def side_3d(gpu, kind, address, origin=(0, 0, 0), pitch=0, height=0):
    reserved = gpu.pick((0,), ())
    fields = (*origin, 0, kind, address, address, address, *reserved, pitch, height)
    return struct.pack(f"{len(fields)}Q", *fields)


def test_a_region_goes_through_an_array(gpu):
    array, kind = gpu.get("array", struct.pack("3Q3I4x", 4, 3, 2, UINT8, 1, 0)), gpu.pick(3, 10)
    source, host = gpu.holding(bytes(range(24))), create_string_buffer(4)
    inward = side_3d(gpu, DEVICE, source) + side_3d(gpu, kind, array) + struct.pack("3Q", 4, 3, 2)
    outward = side_3d(gpu, kind, array, (1, 1, 1)) + side_3d(gpu, HOST, addressof(host))

    gpu.ok("copy_3d", inward, 0)
    gpu.ok("copy_3d", outward + struct.pack("3Q", 2, 2, 1), 0)

    assert list(host.raw) == [17, 18, 21, 22]
    assert gpu.call("copy_3d", outward + struct.pack("3Q", 1, 1, 2), 0) == "INVALID_VALUE"


@pytest.mark.parametrize(("pitch", "x", "result"), [(4, 2, "SUCCESS"), (1, 0, "INVALID_VALUE")])
def test_a_2d_copy_needs_a_pitch_that_holds_its_rows(gpu, pitch, x, result):
    source, host = gpu.holding(b"abcdefgh"), create_string_buffer(4)
    copy = struct.pack("16Q", x, 0, DEVICE, 0, source, 0, pitch, 0, 0, HOST, addressof(host), 0, 0, 2, 2, 2)

    assert gpu.call("copy_2d", copy, 0) == result
    assert host.raw == (b"cdgh" if result == "SUCCESS" else bytes(4))


def test_two_mappings_share_physical_memory_once_access_is_set(gpu):
    start = gpu.get("MemAddressReserve", 2 * PAGE, 0, 0, 0)
    physical = gpu.get("MemCreate", PAGE, struct.pack("2i", 1, 0) + ON_DEVICE_0 + bytes(16), 0)
    for address in (start, start + PAGE):
        gpu.ok("MemMap", address, PAGE, 0, physical, 0)
    assert gpu.call("MemsetD8Async", start, 7, 1, 0) == "INVALID_VALUE"

    gpu.ok("MemSetAccess", start, 2 * PAGE, ON_DEVICE_0 + struct.pack("i", READ_WRITE), 1)
    gpu.ok("MemsetD8Async", start, 7, 1, 0)
    gpu.ok("StreamSynchronize", 0)

    assert string_at(start + PAGE, 1) == b"\7"
    assert [gpu.get("MemGetAccess", struct.pack("2i", 1, device), start) for device in (0, 1)] == [3, 0]
    assert gpu.call("MemAddressFree", start, 2 * PAGE) == "INVALID_VALUE"
    gpu.ok("MemUnmap", start, 2 * PAGE)
    gpu.ok("MemRelease", physical)
    gpu.ok("MemAddressFree", start, 2 * PAGE)


@pytest.mark.parametrize(("step", "offset"), [("free", 8), ("unregister", 0)])
def test_what_hip_tolerates_is_still_misuse(hip, step, offset):
    hip.ok(step, hip.get("allocate", 64) + offset)

    assert hip.machine.misuse.pop().startswith(hip.symbol(step))
