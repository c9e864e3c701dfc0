"""SPILL_MEM_SIZE gives one value for each device, and these tests check the order of those values."""

import ctypes
import random
from functools import partial

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.kernel import builders
from suites.kernel.builders import kernels_that_tell_devices_apart, root_devices
from suites.kernel.figures import SPILL, spill_rule
from ur_conformance.testing import shared_by

IN_DEVICE_ORDER = spill_rule(
    "kernel.spill.device-order", "The values are in the order in which urDeviceGet lists the devices."
)
IN_PROGRAM_ORDER = spill_rule(
    "kernel.spill.program-order", "The values line up with PROGRAM_INFO_DEVICES of the kernel's program."
)

pytestmark = pytest.mark.drivers("level_zero")

TRIES = 60
SIMULATED_DEVICES = 8


def scatter_free_blocks(seed):
    """Fragments the C heap, so that later allocations do not get ascending addresses."""
    libc = ctypes.CDLL(None)
    libc.malloc.restype, libc.free.argtypes = ctypes.c_void_p, [ctypes.c_void_p]
    # A real driver's start-up uses up smaller blocks. Beyond 128 KiB, malloc would use mmap.
    sizes = [size for size in (*range(512, 8192, 128), *range(8192, 120_000, 2048)) for _ in range(8)]
    random.Random(seed).shuffle(sizes)
    # The second block of each pair stays allocated, so that the free blocks cannot merge.
    for block in [(libc.malloc(size), libc.malloc(size))[0] for size in sizes]:
        libc.free(block)


def without_addresses(reported, spills):
    """Returns the reported spills as a failure should show them, in a form that is the same on every run."""
    if sorted(reported) != sorted(spills.values()):
        return sorted(reported)
    # If two values are equal, their order cannot be told.
    if len(set(reported)) == len(reported):
        if reported == list(spills.values()):
            return reported
        if reported == [spills[device] for device in sorted(spills, key=lambda device: device.address)]:
            return "the right values, in the order of the device handles' addresses"
    return "the right values, in another order"


def expect_discovery_order(session, way, listed):
    for kernel, spills in kernels_that_tell_devices_apart(session, way, listed):
        in_order = [spills[device] for device in session.devices if device in spills]
        reported = kernel.info(SPILL)
        shown = without_addresses(reported, spills)
        IN_DEVICE_ORDER.require(reported == in_order, expected=in_order, observed=shown, detail=str(reported))


def arranged(session, order):
    """Returns the root devices with these indices, leaving out any that the machine lacks."""
    roots = root_devices(session)
    return [roots[index] for index in order if index < len(roots)]


@pytest.mark.own_process
@pytest.mark.parametrize("context_order", ["same", "reversed"])
def test_values_are_in_discovery_order(session, context_order):
    """The spills are in urDeviceGet's order, even when the device handles' addresses are in another."""

    def check(seed):
        _ = session.runtime
        scatter_free_blocks(seed)
        devices = root_devices(session)
        if is_scattered := devices != sorted(devices, key=lambda device: device.address):
            listed = devices if context_order == "same" else devices[::-1]
            if len(listed) > 2 and listed == sorted(devices, key=lambda device: device.address):
                # AddressSanitizer's heap counts down, and the caller's order must differ from the heap's.
                listed = listed[1:] + listed[:1]
            expect_discovery_order(session, builders.built_one_by_one, listed)
        return is_scattered

    # With ascending addresses, an adapter that sorts by address would pass by luck, so try a new process.
    shape = [0] * SIMULATED_DEVICES if session.target.simulated else None
    if not any(session.in_new_process(partial(check, seed), sub_devices=shape) for seed in range(TRIES)):
        raise RuntimeError(f"the device handles had ascending addresses in all {TRIES} processes")


@given(order=st.permutations(range(4)))
@example(order=[3, 2, 1, 0])
def test_values_of_binaries_are_in_discovery_order(session, order):
    expect_discovery_order(session, builders.from_binaries, arranged(session, order))


@pytest.mark.parametrize("way", [way for way in builders.WAYS if way is not builders.built_for_each])
@shared_by(3)
@given(order=st.permutations(range(4)))
def test_values_line_up_with_the_programs_devices(session, way, order):
    for kernel, spills in kernels_that_tell_devices_apart(session, way, arranged(session, order)):
        listed = kernel.info("PROGRAM").info("DEVICES")
        IN_PROGRAM_ORDER.expect(kernel.info(SPILL), equals=[spills[device] for device in listed])
