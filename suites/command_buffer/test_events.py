"""Events of single commands, which tie a buffer to what runs outside it, and their updates."""

import pytest

from suites.command_buffer.launches import require_updates
from suites.command_buffer.recorder import ORDERS, Recorder, can_be_recorded, trial_of
from ur_bindings import OUT
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.commands import each_command
from ur_conformance.testing.needs import require_yes

WAITS = Rule(
    "command-buffer.event.waits",
    "A recorded command waits for the events that it was last given.",
    Basis.GUIDE,
    judges="urCommandBufferAppend* urCommandBufferUpdateWaitEventsExp",
)
SIGNALS = Rule(
    "command-buffer.event.signals",
    "A recorded command's event completes with that command, in the run that was last submitted.",
    Basis.GUIDE,
    judges="urCommandBufferAppend* urCommandBufferUpdateSignalEventExp",
)

each_updated = pytest.mark.parametrize(
    "name", ["KernelLaunch", "USMMemcpy", "MemBufferFill-wide", "USMPrefetch"]
)


@pytest.fixture(autouse=True)
def _has_events(device):
    require_yes(device, "COMMAND_BUFFER_SUPPORT_EXP")
    require_yes(device, "COMMAND_BUFFER_EVENT_SUPPORT_EXP")


def pending_writes(rig, gate, trial):
    """Two events, of which the last stands for the command's data."""
    earlier = rig.new_queue()
    first = earlier.enqueue("EventsWait")
    gate.hold(earlier)
    last = trial.prepare(earlier)[-1]
    earlier.flush()
    return [first, last]


@each_command(can_be_recorded)
def test_waits_for_events(rig, queue, gate, command):
    trial, recorder = trial_of(rig, command.name), Recorder(rig)
    recorder.record(trial, phEventWaitList=pending_writes(rig, gate, trial))

    recorder.submit(queue).wait()

    gate.check(WAITS, "the buffer finished")
    WAITS.expect(trial.result(), equals=trial.expected)


@each_command(can_be_recorded)
def test_signals_its_event(rig, queue, gate, command):
    trial, recorder = trial_of(rig, command.name), Recorder(rig)
    _, event = recorder.record(trial, phEvent=OUT)
    recorder.finalize().submit(queue, after=pending_writes(rig, gate, trial))

    result = trial.result(rig.new_queue(), after=[event])

    gate.check(SIGNALS, "the event completed")
    SIGNALS.expect(result, equals=trial.expected)


@pytest.mark.parametrize("order", ORDERS)
def test_one_buffer_waits_for_a_command_of_another(rig, new_gate, order):
    """The tie lasts, so the second round needs no update."""
    trial, first, second = trial_of(rig, "KernelLaunch"), *(Recorder(rig, **ORDERS[order]) for _ in range(2))
    _, event = first.record(trial, phEvent=OUT)
    second.record(trial_of(rig, "USMFill"), phEventWaitList=[event])

    for gate in new_gate(rig), new_gate(rig):
        first.finalize().submit(rig.new_queue(), after=pending_writes(rig, gate, trial))
        second.submit(rig.new_queue()).wait()

        gate.check(SIGNALS, "the second buffer finished")


@each_updated
def test_update_of_the_wait_list(rig, queue, gate, ur, name):
    require_updates(rig.device, "EVENTS")
    trial, recorder = trial_of(rig, name), Recorder(rig, isUpdatable=True)
    old = [queue.enqueue("EventsWait") for _ in range(2)]
    _, command = recorder.record(trial, phEventWaitList=old, phCommand=OUT)
    recorder.submit(queue).wait()

    ur.call("urCommandBufferUpdateWaitEventsExp", command, phEventWaitList=pending_writes(rig, gate, trial))
    recorder.submit(queue).wait()

    gate.check(WAITS, "the buffer finished")
    WAITS.expect(trial.result(), equals=trial.expected)


@each_updated
def test_update_of_the_event(rig, queue, gate, ur, name):
    require_updates(rig.device, "EVENTS")
    trial, recorder = trial_of(rig, name), Recorder(rig, isUpdatable=True)
    *_, command = recorder.record(trial, phEvent=OUT, phCommand=OUT)
    recorder.submit(queue).wait()

    event = ur.call("urCommandBufferUpdateSignalEventExp", command)
    recorder.submit(queue, after=pending_writes(rig, gate, trial))
    event.wait()

    gate.check(SIGNALS, "the event completed")
    SIGNALS.expect(trial.result(), equals=trial.expected)
