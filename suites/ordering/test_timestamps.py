"""Timestamps that are enqueued. Their order among other commands is tested with every command's."""

import pytest

from suites.ordering.times import (
    SLACK,
    check_ascending,
    check_clock_runs,
    check_not_zero,
    clocks,
    let_time_pass,
    times,
)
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

# Otherwise `recycled-event-is-still-a-timestamp` would strike in a later test.
pytestmark = pytest.mark.spoils_process


@global_timestamps
@pytest.mark.parametrize("kind", QUEUES)
def test_time_of_the_run(rig, gate, kind):
    trial, held = STAMP.on(rig), gate.hold(rig.new_queue("immediate", "PROFILING_ENABLE"))

    event = trial.enqueue(rig.new_queue(kind), after=[held])

    let_time_pass(rig.device)
    with STAMP_IS_OF_THE_RUN.answering():
        seen = times(event, ["COMMAND_START", "COMMAND_END"])
    earlier = {"the end of its dependency": times(held, ["COMMAND_END"])["COMMAND_END"]}
    check_ascending(
        STAMP_IS_OF_THE_RUN, earlier | seen | {"now": clocks(rig.device)["device"]}, SLACK, [trial.call]
    )
    check_not_zero(STAMP_IS_OF_THE_RUN, seen, [trial.call])


@global_timestamps
def test_time_of_the_call(rig, gate):
    trial, queue = STAMP.on(rig), rig.new_queue()
    gate.hold(queue)
    before = clocks(rig.device)["device"]

    event = trial.enqueue(queue)

    after = let_time_pass(rig.device)
    with STAMP_IS_OF_THE_CALL.answering():
        seen = times(event, ["COMMAND_QUEUED", "COMMAND_SUBMIT"])
    check_ascending(
        STAMP_IS_OF_THE_CALL,
        {"before the call": before, **seen, "after the call": after},
        SLACK,
        [trial.call],
    )
    check_clock_runs(STAMP_IS_OF_THE_CALL, rig.device)
