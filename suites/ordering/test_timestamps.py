"""The times of urEnqueueTimestampRecordingExp. Other files test its order, as they do for every command."""

import pytest

from suites.ordering import times
from suites.ordering.times import SLACK, START_AND_END, check_ascending, check_not_zero, end_of, now
from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.needs import global_timestamps
from ur_conformance.testing.rig import QUEUES

STAMP_IS_OF_THE_RUN = Rule(
    "ordering.timestamp.of-the-run",
    "On any queue, a timestamp's start and end are the device's time when it ran.",
)
STAMP_IS_OF_THE_CALL = Rule(
    "ordering.timestamp.of-the-call",
    "A timestamp's queued and submit times are the device's time when it was enqueued.",
)

STAMP = BY_NAME["TimestampRecordingExp"]

# Otherwise the known defect `recycled-event-is-still-a-timestamp` would make a later test fail.
pytestmark = pytest.mark.spoils_process


@global_timestamps
@pytest.mark.parametrize("kind", QUEUES)
def test_time_of_the_run(rig, gate, kind):
    prepared, held = STAMP.on(rig), gate.hold(rig.new_queue("immediate", "PROFILING_ENABLE"))

    event = prepared.enqueue(rig.new_queue(kind), after=[held])

    times.let_time_pass(rig.device)
    with STAMP_IS_OF_THE_RUN.answering():
        seen = times.of(event, START_AND_END)
    in_order = {"the end of its dependency": end_of(held), **seen, "now": now(rig.device)}
    check_ascending(STAMP_IS_OF_THE_RUN, in_order, SLACK, [prepared.call])
    check_not_zero(STAMP_IS_OF_THE_RUN, seen, [prepared.call])


@global_timestamps
def test_time_of_the_call(rig, gate):
    prepared, queue = STAMP.on(rig), rig.new_queue()
    gate.hold(queue)
    before = now(rig.device)

    event = prepared.enqueue(queue)

    after = times.let_time_pass(rig.device)
    with STAMP_IS_OF_THE_CALL.answering():
        seen = times.of(event, ["COMMAND_QUEUED", "COMMAND_SUBMIT"])
    in_order = {"before the call": before, **seen, "after the call": after}
    check_ascending(STAMP_IS_OF_THE_CALL, in_order, SLACK, [prepared.call])
    times.check_clock_runs(STAMP_IS_OF_THE_CALL, rig.device)
