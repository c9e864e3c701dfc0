"""The order of the values of SPILL_MEM_SIZE."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.kernel import builders
from suites.kernel.builders import SPILL
from suites.kernel.heap import scatter_free_blocks
from suites.kernel.unlike_devices import each_as_the_odd_one, root_devices
from ur_conformance.testing import Rule, shared_by

IN_DISCOVERY_ORDER = Rule(
    "kernel.spill.device-order",
    "The values are in the order in which urDeviceGet lists the devices.",
    judges="urKernelGetInfo(SPILL_MEM_SIZE)",
)
IN_PROGRAM_ORDER = Rule(
    "kernel.spill.program-order",
    "The values line up with PROGRAM_INFO_DEVICES of the kernel's program.",
    judges="urKernelGetInfo(SPILL_MEM_SIZE)",
)

pytestmark = pytest.mark.drivers("level_zero")

ARRANGEMENTS_TRIED = 60
SIMULATED_DEVICES = 8


def with_scattered_handles(session, body):
    """Runs `body` in a process whose device handles do not lie in ascending order of address.

    An adapter that sorts by address is right by luck whenever they do.
    """

    def attempt(seed):
        _ = session.runtime
        scatter_free_blocks(seed)
        addresses = [device.address for device in root_devices(session)]
        return (body(),) if addresses != sorted(addresses) else None

    shape = [0] * SIMULATED_DEVICES if session.target.simulated else None
    for seed in range(ARRANGEMENTS_TRIED):
        if outcome := session.in_new_process(lambda seed=seed: attempt(seed), sub_devices=shape):
            return outcome[0]
    raise RuntimeError("the device handles could not be scattered")


def without_addresses(reported, spills):
    """The values, or words for them where their order may depend on where the device handles lie."""
    if sorted(reported) != sorted(spills.values()):
        return sorted(reported)
    # Equal values fit several orders.
    if len(set(reported)) == len(reported):
        if reported == list(spills.values()):
            return reported
        if reported == [spills[device] for device in sorted(spills, key=lambda device: device.address)]:
            return "the right values, in the order of the device handles' addresses"
    return "the right values, in another order"


def expect_discovery_order(session, way, listed):
    for kernel, spills in each_as_the_odd_one(session, way, listed):
        in_order = [spills[device] for device in session.devices if device in spills]
        reported = kernel.info(SPILL)
        IN_DISCOVERY_ORDER.require(
            reported == in_order,
            expected=in_order,
            observed=without_addresses(reported, spills),
            detail=str(reported),
        )


def arranged(session, order):
    roots = root_devices(session)
    return [roots[index] for index in order if index < len(roots)]


@pytest.mark.own_process
@pytest.mark.parametrize("context_order", ["same", "reversed"])
def test_values_are_in_discovery_order(session, context_order):
    def check():
        listed = session.devices if context_order == "same" else session.devices[::-1]
        expect_discovery_order(session, builders.built_one_by_one, listed)

    with_scattered_handles(session, check)


@given(order=st.permutations(range(4)))
@example(order=[3, 2, 1, 0])
def test_values_of_binaries_are_in_discovery_order(session, order):
    expect_discovery_order(session, builders.from_binaries, arranged(session, order))


@pytest.mark.parametrize(
    "way",
    [
        builders.built_in_context,
        builders.built_one_by_one,
        builders.compiled_and_linked,
        builders.compiled_one_by_one,
        builders.from_binaries,
    ],
)
@shared_by(3)
@given(order=st.permutations(range(4)))
def test_values_line_up_with_the_programs_devices(session, way, order):
    for kernel, spills in each_as_the_odd_one(session, way, arranged(session, order)):
        listed = kernel.info("PROGRAM").info("DEVICES")
        IN_PROGRAM_ORDER.expect(kernel.info(SPILL), equals=[spills[device] for device in listed])
