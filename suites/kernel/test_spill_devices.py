"""SPILL_MEM_SIZE of a kernel on several devices: how many values there are, and which."""

import os

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.kernel import builders
from suites.kernel.builders import root_devices, with_different_spills
from suites.kernel.figures import SPILL, SPILL_MATCHES_DRIVER, expect_driver_error, spill_rule
from ur_bindings import Context
from ur_conformance.testing import Basis, Rule, machine_lacks, requires, shared_by
from ur_conformance.testing.needs import sub_devices
from ur_conformance.testing.target import SELECTOR

ERROR_SURFACES = Rule(
    "kernel.spill.driver-error",
    "If the driver cannot give a figure, SPILL_MEM_SIZE gives an error.",
    Basis.DRIVER,
)
ARRAY_FITS_ITS_BUFFER = spill_rule(
    "kernel.spill.short-buffer",
    "A buffer with room for only some of the devices gets INVALID_SIZE, and is left alone.",
)

pytestmark = pytest.mark.drivers("level_zero")

WAYS = {way.__name__: way for way in builders.WAYS}
# In these cases the context has every device of the machine, and the kernel has only some.
FOR_A_SUBSET = {
    "built_for_subset": builders.built_for_each,
    "linked_for_subset": builders.compiled_one_by_one,
    "from_binaries_for_subset": builders.from_binaries,
}


def picks(count):
    """A strategy for the indices of some of `count` devices, in any order."""
    return st.lists(st.integers(0, count - 1), min_size=1, unique=True)


def expect_each_figure(kernel, spills):
    """Checks that the kernel reports each device's spill. test_spill_order.py checks their order."""
    with SPILL_MATCHES_DRIVER.answering():
        reported = kernel.info(SPILL)
    SPILL_MATCHES_DRIVER.expect(sorted(reported), equals=sorted(spills.values()))


@pytest.mark.parametrize("name", WAYS | FOR_A_SUBSET)
@shared_by(3)
@given(chosen=picks(4))
@example(chosen=[1, 3])
def test_one_value_per_device(session, name, chosen):
    roots = root_devices(session)
    devices = list(dict.fromkeys(roots[index % len(roots)] for index in chosen))
    way, context_devices = (WAYS[name], devices) if name in WAYS else (FOR_A_SUBSET[name], roots)

    expect_each_figure(*with_different_spills(session, way, devices, context_devices=context_devices))


@pytest.mark.own_process
@pytest.mark.parametrize("way", builders.WAYS)
def test_one_value_per_sub_device(session, way):
    # Tiles are sub-devices only under COMPOSITE. That renumbers devices, so not if the user has chosen one.
    if session.target.device == 0 and not os.environ.keys() & {"ZE_AFFINITY_MASK", SELECTOR}:
        os.environ.setdefault("ZE_FLAT_DEVICE_HIERARCHY", "COMPOSITE")

    expect_each_figure(*with_different_spills(session, way, sub_devices(session)))


@pytest.mark.simulated
@pytest.mark.own_process
@shared_by(3)
@given(shape=st.lists(st.sampled_from([0, 2, 4]), min_size=1, max_size=8), data=st.data())
def test_on_any_machine(session, shape, data):
    chosen = data.draw(picks(len(shape)))

    def ask():
        devices = [session.devices[index] for index in chosen]
        expect_each_figure(*with_different_spills(session, builders.built_in_context, devices))

    session.in_new_process(ask, sub_devices=shape)


@pytest.mark.parametrize("size", [4, 12, 15])
def test_buffer_for_only_some_devices(build, devices, size):
    requires(size < 4 * len(devices), machine_lacks(f"{size // 4 + 1} root devices"))

    answer = build("heavy", devices).question(SPILL).ask(size, fill=0xEE)

    ARRAY_FITS_ITS_BUFFER.expect(
        (answer.result, answer.data, answer.guards_intact), equals=("INVALID_SIZE", b"\xee" * size, True)
    )


@pytest.mark.parametrize("answered", [0, 2], ids=["every-device", "later-devices"])
def test_driver_error_surfaces(session, machine, devices, answered):
    context = Context.create(devices)
    program = session.create_program("pressure", context, devices).build(context)

    expect_driver_error(ERROR_SURFACES, session, program, SPILL, "zeKernelGetProperties", answered)
