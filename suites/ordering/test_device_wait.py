"""urDeviceWaitExp, which waits for all the work of a device."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.needs import require_yes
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
def _device_waits(device):
    require_yes(device, "DEVICE_WAIT_SUPPORT_EXP")


def check_waits(rule, rig, gate, queues, *, flushed=True):
    """Checks that the wait covers a kernel, a copy and a fill on each queue. Each may use its own engine."""
    names = ("KernelLaunch", "USMMemcpy", "MemBufferFill")
    trials = [(queue, BY_NAME[name].on(rig).prepare_now()) for queue in queues for name in names]
    gate.hold(queues[0], phEvent=None)
    for queue, trial in trials:
        trial.enqueue(queue, phEvent=None)
    for queue in queues if flushed else ():
        queue.flush()

    rig.runtime.call("urDeviceWaitExp", rig.device)

    gate.check(rule, "urDeviceWaitExp returned")
    for _, trial in trials:
        rule.expect(trial.result(), equals=trial.expected, detail=trial.command.name)


@pytest.mark.parametrize("kind", QUEUES)
def test_waits_for_every_queue(rig, gate, kind):
    check_waits(DEVICE_WAIT_WAITS, rig, gate, [rig.new_queue(kind), rig.new_queue()])


@pytest.mark.parametrize("kind", ["in-order", "batched"])
def test_waits_for_an_unflushed_queue(rig, gate, kind):
    check_waits(DEVICE_WAIT_FLUSHES, rig, gate, [rig.new_queue(kind)], flushed=False)


def test_waits_for_another_context(session, new_gate):
    rig = Rig.in_another_context(session)

    check_waits(DEVICE_WAIT_WAITS, rig, new_gate(rig), [rig.new_queue()])


def test_waits_for_the_device_that_is_named(session, new_gate):
    """The thread last used a different device, which the adapter must not wait for instead."""
    rig, other = Rig.on_two_devices(session)
    gate, queue = new_gate(other), other.new_queue()
    gate.hold(queue)
    queue.flush()
    BY_NAME["USMFill"].on(rig).enqueue(rig.new_queue()).wait()

    rig.runtime.call("urDeviceWaitExp", other.device)

    gate.check(DEVICE_WAIT_WAITS, "urDeviceWaitExp returned")
