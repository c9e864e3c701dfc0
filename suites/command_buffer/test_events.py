"""Events that a recorded command waits for or signals, and updates of those events."""

import pytest

from suites.command_buffer.needs import require_updates
from suites.command_buffer.recorder import Recorder, each_order, each_recordable, prepare
from ur_bindings import OUT
from ur_conformance.testing import Basis, Rule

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


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes("COMMAND_BUFFER_SUPPORT_EXP")
    rig.require_yes("COMMAND_BUFFER_EVENT_SUPPORT_EXP")


def pending_writes(rig, gate, prepared):
    """Enqueues the writes of the command's data behind a gate. Returns a wait list for them."""
    earlier = rig.new_queue()
    first = earlier.enqueue("EventsWait")
    gate.hold(earlier)
    last = prepared.prepare(earlier)[-1]
    earlier.flush()
    return [first, last]


@each_recordable()
def test_waits_for_events(rig, queue, gate, prepared):
    recorder = Recorder(rig)
    recorder.record(prepared, phEventWaitList=pending_writes(rig, gate, prepared))

    recorder.submit(queue).wait()

    gate.check(WAITS, "the buffer finished")
    prepared.check(WAITS)


@each_recordable()
def test_signals_its_event(rig, queue, gate, prepared):
    recorder = Recorder(rig)
    _, event = recorder.record(prepared, phEvent=OUT)
    recorder.finalize().submit(queue, after=pending_writes(rig, gate, prepared))

    result = prepared.result(rig.new_queue(), after=[event])

    gate.check(SIGNALS, "the event completed")
    SIGNALS.expect(result, equals=prepared.expected)


@each_order
def test_one_buffer_waits_for_a_command_of_another(rig, new_gate, order):
    """In each run, a command must wait for the event of a command in another command buffer."""
    prepared, first, second = prepare(rig), *(Recorder(rig, order) for _ in range(2))
    _, event = first.record(prepared, phEvent=OUT)
    second.record(prepare(rig, "USMFill"), phEventWaitList=[event])

    for gate in new_gate(rig), new_gate(rig):
        first.finalize().submit(rig.new_queue(), after=pending_writes(rig, gate, prepared))
        second.submit(rig.new_queue()).wait()

        gate.check(SIGNALS, "the second buffer finished")


@each_recordable()
def test_update_of_the_wait_list(rig, queue, gate, ur, name):
    require_updates(rig, "EVENTS")
    prepared, recorder = prepare(rig, name), Recorder(rig, isUpdatable=True)
    old = [queue.enqueue("EventsWait") for _ in range(2)]
    _, command = recorder.record(prepared, phEventWaitList=old, phCommand=OUT)
    recorder.submit(queue).wait()

    new = pending_writes(rig, gate, prepared)
    ur.call("urCommandBufferUpdateWaitEventsExp", command, phEventWaitList=new)
    recorder.submit(queue).wait()

    gate.check(WAITS, "the buffer finished")
    prepared.check(WAITS)


@each_recordable()
def test_update_of_the_event(rig, queue, gate, ur, name):
    require_updates(rig, "EVENTS")
    prepared, recorder = prepare(rig, name), Recorder(rig, isUpdatable=True)
    *_, command = recorder.record(prepared, phEvent=OUT, phCommand=OUT)
    recorder.submit(queue).wait()

    event = ur.call("urCommandBufferUpdateSignalEventExp", command)
    recorder.submit(queue, after=pending_writes(rig, gate, prepared))
    event.wait()

    gate.check(SIGNALS, "the event completed")
    prepared.check(SIGNALS)
