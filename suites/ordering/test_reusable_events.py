"""Events that the caller creates, and that barriers signal again and again."""

import pytest

from suites.ordering import times
from suites.ordering.times import SLACK, START_AND_END, check_ascending, check_not_zero, end_of
from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.kinds import references_gained
from ur_conformance.testing.rig import QUEUES

BARRIER = "urEnqueueEventsWaitWithBarrierExt"

FOLLOWS_ITS_BARRIER = Rule(
    "ordering.reusable.follows",
    "A reusable event completes with the last barrier that was told to signal it.",
    judges=BARRIER,
)
IS_AN_EVENT = Rule(
    "ordering.reusable.is-an-event",
    "A reusable event reports its context, and counts only the references that its caller holds.",
    judges="urEventCreateExp urEventRetain urEventRelease",
)
IS_TIMED = Rule(
    "ordering.reusable.timed",
    "A reusable event has the times of its last signal if it or that queue has profiling, or else none.",
    judges="urEventGetProfilingInfo",
)


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes("REUSABLE_EVENTS_SUPPORT_EXP")


def new_event(rig, *flags):
    if flags:
        rig.require_yes("PER_EVENT_PROFILING_SUPPORT_EXP")
    return rig.runtime.call("urEventCreateExp", rig.context, rig.device, {"flags": flags})


def signal(queue, event, **named):
    """Enqueues a barrier that signals the reusable event, and returns that event."""
    queue.enqueue("EventsWaitWithBarrierExt", {"flags": 0}, phEvent=[event], **named)
    return event


@pytest.mark.parametrize("kind", QUEUES)
def test_host_waits_each_time(rig, new_gate, kind):
    queue, event = rig.new_queue(kind), new_event(rig)

    for _ in range(2):
        gate = new_gate(rig)
        gate.hold(queue)
        signal(queue, event).wait()

        gate.check(FOLLOWS_ITS_BARRIER, "the event completed")


@pytest.mark.parametrize("second", ["in-order", "batched", "out-of-order"])
@pytest.mark.parametrize("first", ["in-order", "batched", "out-of-order"])
def test_command_waits_for_the_second_queue_to_signal(rig, gate, first, second):
    prepared, event, queue = BY_NAME["USMMemcpy"].on(rig), new_event(rig), rig.new_queue(second)
    signal(rig.new_queue(first), event).wait()
    signal(queue, event, after=prepared.prepare(queue, after=[gate.hold(queue)]))
    queue.flush()

    prepared.enqueue(rig.new_queue(), after=[event]).wait()

    gate.check(FOLLOWS_ITS_BARRIER, "the command finished")
    prepared.check(FOLLOWS_ITS_BARRIER)


def test_status_starts_anew(rig, queue, gate):
    signal(queue, event := new_event(rig)).wait()
    gate.hold(queue)

    signal(queue, event)

    if event.info("COMMAND_EXECUTION_STATUS") == "COMPLETE":
        gate.check(FOLLOWS_ITS_BARRIER, "the event was COMPLETE")


def test_context_and_references(rig, queue):
    event = new_event(rig)

    def use():
        signal(queue, event)
        queue.finish()

    counts = [event.info("REFERENCE_COUNT"), *references_gained(event, event.retain, use, event.release)]

    IS_AN_EVENT.expect([event.info("CONTEXT") == rig.context, counts], equals=[True, [1, 1, 1, 0]])


@pytest.mark.parametrize("profiled", ["event", "queue", "both"])
@pytest.mark.parametrize("kind", ["in-order", "batched", "out-of-order"])
def test_times_are_of_the_last_signal(rig, kind, profiled):
    event = new_event(rig, *["ENABLE_PROFILING"] * (profiled != "queue"))
    queue = rig.new_queue(kind, *["PROFILING_ENABLE"] * (profiled != "event"))
    launch, timed_queue = BY_NAME["KernelLaunch"].on(rig), rig.new_queue("in-order", "PROFILING_ENABLE")
    signal(queue, event).wait()
    times.let_time_pass(rig.device)
    launched = launch.enqueue(timed_queue)

    signal(queue, event, after=[launched])

    with IS_TIMED.answering():
        seen = times.of(event, START_AND_END)
    check_not_zero(IS_TIMED, seen, [BARRIER])
    in_order = {"the end of its dependency": end_of(launched), "COMMAND_END": seen["COMMAND_END"]}
    check_ascending(IS_TIMED, in_order, SLACK, [BARRIER])


def test_no_times_without_profiling(rig, queue):
    signal(queue, event := new_event(rig)).wait()

    IS_TIMED.expect(event.question("COMMAND_END").ask(8).result, equals="PROFILING_INFO_NOT_AVAILABLE")
