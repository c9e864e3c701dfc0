"""urDeviceWaitExp, which waits for all the work of a device."""

import pytest

from suites.ordering.test_host_waits import check_waits_for_all
from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.rig import QUEUES, Rig

DEVICE_WAIT_WAITS = Rule(
    "ordering.device.wait",
    "urDeviceWaitExp returns when the commands of all the device's queues have finished.",
    judges="urDeviceWaitExp",
)
DEVICE_WAIT_FLUSHES = Rule(
    "ordering.device.wait-unflushed",
    "urDeviceWaitExp also waits for commands that were not flushed. The header does not say.",
    advisory=True,
    judges="urDeviceWaitExp",
)


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes("DEVICE_WAIT_SUPPORT_EXP")


@pytest.mark.parametrize("kind", QUEUES)
def test_waits_for_every_queue(rig, gate, kind):
    check_waits_for_all(DEVICE_WAIT_WAITS, gate, [rig.new_queue(kind), rig.new_queue()], rig.device)


@pytest.mark.parametrize("kind", ["in-order", "batched"])
def test_waits_for_an_unflushed_queue(rig, gate, kind):
    check_waits_for_all(DEVICE_WAIT_FLUSHES, gate, [rig.new_queue(kind)], rig.device, flushed=False)


def test_waits_for_another_context(session, new_gate):
    rig = Rig.in_another_context(session)

    check_waits_for_all(DEVICE_WAIT_WAITS, new_gate(rig), [rig.new_queue()], rig.device)


def test_waits_for_the_device_that_is_named(session, new_gate):
    """urDeviceWaitExp must wait for the device that it is given, not the one that the thread last used."""
    rig, other = Rig.on_two_devices(session)
    gate = new_gate(other)
    gate.hold_on_new_queue("in-order")
    BY_NAME["USMFill"].on(rig).enqueue(rig.new_queue()).wait()

    rig.runtime.call("urDeviceWaitExp", other.device)

    gate.check(DEVICE_WAIT_WAITS, "urDeviceWaitExp returned")
