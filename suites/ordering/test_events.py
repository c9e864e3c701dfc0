"""What an event says about its command: the type, and the status."""

import time

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME, takes_wait_list
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.rig import QUEUES, batched

STATUS_QUERY = "urEventGetInfo(COMMAND_EXECUTION_STATUS)"

TYPE_NAMES_COMMAND = Rule("ordering.event.type", "An event has the type of its command.")
EVENT_COVERS_COMMAND = Rule(
    "ordering.event.covers-command", "When an event is complete, all of its command has been done."
)
STATUS_NOT_EARLY = Rule(
    "ordering.status.not-early",
    "An event is not COMPLETE while one that it waits for is pending.",
    judges=STATUS_QUERY,
)
STATUS_COMPLETES = Rule(
    "ordering.status.completes", "The event of a command that has finished is COMPLETE.", judges=STATUS_QUERY
)


def status(event):
    return event.info("COMMAND_EXECUTION_STATUS")


@each_command()
def test_type(rig, queue, command):
    prepared = command.on(rig)
    if command.function == "TimestampRecordingExp":
        # An adapter may leave a recycled event's type as it was. This copy makes that old type predictable.
        with BY_NAME["USMMemcpy"].on(rig).enqueue(queue):
            queue.finish()

    event = prepared.enqueue(queue)

    judges = [prepared.call, "urEventGetInfo(COMMAND_TYPE)"]
    TYPE_NAMES_COMMAND.expect(event.info("COMMAND_TYPE"), equals=command.type, judges=judges)


@each_command(lambda command: command.destination or command.function.startswith("Mem"))
def test_event_covers_the_whole_command(rig, gate, command):
    prepared, queue = command.on(rig).prepare_now(), rig.new_queue("out-of-order")

    prepared.enqueue(queue, after=[gate.hold(queue)]).wait()

    prepared.check(EVENT_COVERS_COMMAND)


@each_command(takes_wait_list)
def test_status_while_pending(rig, gate, command):
    prepared, queue = command.on(rig), rig.new_queue("out-of-order")
    event = prepared.enqueue(queue, after=[gate.hold(queue)])

    seen = status(event)

    allowed = {"QUEUED", "SUBMITTED", "RUNNING", *(["COMPLETE"] if gate.passed else [])}
    STATUS_NOT_EARLY.expect_one_of(seen, allowed, judges=[prepared.call, STATUS_QUERY])


@pytest.mark.parametrize("kind", QUEUES)
@pytest.mark.parametrize("wait", ["urEventWait", "urQueueFinish"])
def test_status_after_a_wait(rig, gate, wait, kind):
    queue = rig.new_queue(kind)
    events = [BY_NAME[name].on(rig).enqueue(queue) for name in ("KernelLaunch", "USMFill", "EventsWait")]

    rig.runtime.call(wait, **({"hQueue": queue} if wait == "urQueueFinish" else {"phEventWaitList": events}))

    STATUS_COMPLETES.expect(list(map(status, events)), equals=["COMPLETE"] * 3, judges=[STATUS_QUERY, wait])
    check_not_always_complete(gate)


def check_becomes_complete(gate, event):
    """Polls the event's status, sleeping for up to two seconds in all, and checks that it is COMPLETE."""
    for nap in range(64):
        if status(event) == "COMPLETE":
            break
        time.sleep(nap / 1000)
    STATUS_COMPLETES.expect(status(event), equals="COMPLETE")
    check_not_always_complete(gate)


def test_status_after_a_blocking_command(rig, gate, queue):
    check_becomes_complete(gate, BY_NAME["MemBufferRead"].on(rig).enqueue(queue, blocking=True))


@pytest.mark.parametrize("kind", ["batched", "out-of-order"])
def test_polling_sees_the_end(rig, gate, kind):
    queue = rig.new_queue(kind)
    event = BY_NAME["KernelLaunch"].on(rig).enqueue(queue)

    queue.flush()

    check_becomes_complete(gate, event)


def check_not_always_complete(gate):
    """Checks that a pending event is not COMPLETE, to catch an adapter that gives every event that status."""
    if status(gate.hold(gate.rig.new_queue())) == "COMPLETE":
        observed = "COMPLETE before its command ran"
        STATUS_NOT_EARLY.require(gate.passed, expected="a pending status", observed=observed)


@pytest.mark.simulated
@pytest.mark.parametrize("kind", ["in-order", "out-of-order", batched("out-of-order-batched")])
def test_status_while_the_queue_fills_up(rig, gate, kind):
    """An adapter reclaims the events of a busy queue from time to time, and must leave the pending ones."""
    prepared, queue = BY_NAME["USMFill"].on(rig), rig.new_queue(kind)
    held = gate.hold_on_new_queue("in-order")

    *_, earlier = [prepared.enqueue(queue) for _ in range(6)]
    events = [prepared.enqueue(queue, after=[held]) for _ in range(6)]
    earlier.wait()
    events += [prepared.enqueue(queue, after=[held]) for _ in range(6)]

    if "COMPLETE" in map(status, events[:2]):
        gate.check(STATUS_NOT_EARLY, "the event completed")
    queue.finish()
    STATUS_COMPLETES.expect({*map(status, events)}, equals={"COMPLETE"})
