"""Times from events and from the device's clock. Only their order is judged, never a duration."""

import time

import pytest

from suites.ordering import times
from suites.ordering.times import SLACK, START_AND_END, check_ascending, check_not_zero, end_of, now
from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.needs import global_timestamps
from ur_conformance.testing.rig import QUEUES, Rig
from ur_conformance.testing.target import overwrite_freed_memory

TIMES_ASCEND = Rule(
    "ordering.profiling.ascend",
    "A command is queued, submitted, started, ended and completed, in that order.",
)
TIMES_FOLLOW_ORDER = Rule(
    "ordering.profiling.follow-order", "A command starts no earlier than one that it waits for ends."
)
TIMES_ON_DEVICE_CLOCK = Rule(
    "ordering.profiling.device-clock",
    "A command's times lie between the device's global timestamps from before and after it.",
)
NEEDS_PROFILING_QUEUE = Rule(
    "ordering.profiling.needs-flag",
    "An event of a queue without profiling gives PROFILING_INFO_NOT_AVAILABLE.",
    judges="urEventGetProfilingInfo(COMMAND_END)",
)
CLOCKS_COUNT_NANOSECONDS = Rule(
    "ordering.timestamps.nanoseconds",
    "The device's and the host's global timestamps count nanoseconds.",
    judges="urDeviceGetGlobalTimestamps",
)
EACH_CLOCK_ALONE = Rule(
    "ordering.timestamps.one-clock",
    "A global timestamp that is asked for alone is on the same clock as when both are asked for.",
    judges="urDeviceGetGlobalTimestamps",
)

# A driver may run these on the host and write no times. Only in a new process has no event stale times.
ON_THE_HOST = [
    "MemBufferRead",
    "MemBufferWrite",
    "DeviceGlobalVariableRead",
    "DeviceGlobalVariableWrite",
    "HostTaskExp",
]


@each_command(own_process=ON_THE_HOST)
def test_every_command_is_timed(rig, command):
    queue = rig.new_queue("in-order", "PROFILING_ENABLE")
    prepared = command.on(rig)
    event = prepared.enqueue(queue)

    with TIMES_ASCEND.answering():
        seen = times.of(event, START_AND_END)
        later = end_of(BY_NAME["KernelLaunch"].on(rig).enqueue(queue))

    check_not_zero(TIMES_ASCEND, seen, [prepared.call])
    check_ascending(TIMES_ASCEND, seen, commands=[prepared.call])
    # A time that was never written may also be all ones.
    check_ascending(TIMES_ASCEND, seen | {"the end of a later launch": later}, SLACK, [prepared.call])


@pytest.mark.parametrize("kind", ["in-order", "out-of-order"])
def test_command_is_timed_after_others_that_were_not(session, kind):
    """In a new context, the only events that the adapter has to reuse were made without timestamps."""
    rig = Rig.in_new_context(session)
    prepared = BY_NAME["USMFill"].on(rig)
    with session.cleanup.scope():
        prepared.enqueue(queue := rig.new_queue(kind))
        queue.finish()

    event = prepared.enqueue(rig.new_queue(kind, "PROFILING_ENABLE"))

    with TIMES_ASCEND.answering():
        check_not_zero(TIMES_ASCEND, times.of(event, START_AND_END), [prepared.call])


@pytest.mark.parametrize("kind", QUEUES)
def test_stages_ascend(rig, kind):
    event = BY_NAME["KernelLaunch"].on(rig).enqueue(rig.new_queue(kind, "PROFILING_ENABLE"))

    with TIMES_ASCEND.answering():
        seen = times.of(event)

    check_ascending(TIMES_ASCEND, seen, SLACK)
    check_not_zero(TIMES_ASCEND, times.of(event, START_AND_END))


@pytest.mark.parametrize("name", ["KernelLaunch", "USMMemcpy"])
@pytest.mark.parametrize("kind", ["in-order", "out-of-order"])
def test_start_follows_the_end_of_a_dependency(rig, gate, kind, name):
    prepared, queue = BY_NAME[name].on(rig), rig.new_queue(kind, "PROFILING_ENABLE")
    first = gate.hold(queue)

    second = prepared.enqueue(queue, after=[first])

    start = times.of(second, ["COMMAND_START"])
    seen = times.of(first, ["COMMAND_END"]) | start
    check_ascending(TIMES_FOLLOW_ORDER, seen, SLACK, [prepared.call])
    check_not_zero(TIMES_FOLLOW_ORDER, seen)


@pytest.mark.own_process
def test_timestamp_after_one_whose_queue_is_gone(rig):
    rig.require_yes("TIMESTAMP_RECORDING_SUPPORT_EXP")
    overwrite_freed_memory()
    recorded = {}

    for index, queue in enumerate([rig.new_queue("batched") for _ in range(12)]):
        with queue, queue.enqueue("TimestampRecordingExp", True) as event:
            recorded[f"timestamp {index}"] = end_of(event)

    commands = ["urEnqueueTimestampRecordingExp"]
    check_ascending(TIMES_FOLLOW_ORDER, recorded, commands=commands)
    check_not_zero(TIMES_FOLLOW_ORDER, recorded, commands)


@global_timestamps
@pytest.mark.parametrize("name", times.QUERIES)
def test_times_are_on_the_device_clock(rig, name):
    prepared, queue = BY_NAME["KernelLaunch"].on(rig), rig.new_queue("in-order", "PROFILING_ENABLE")
    before = now(rig.device)

    seen = times.of(prepared.enqueue(queue), [name])

    after = now(rig.device)
    check_ascending(TIMES_ON_DEVICE_CLOCK, {"before": before, **seen, "after": after}, SLACK)
    times.check_clock_runs(TIMES_ON_DEVICE_CLOCK, rig.device)


def test_no_times_without_profiling(rig, queue):
    event = BY_NAME["KernelLaunch"].on(rig).enqueue(queue)
    event.wait()

    result = event.question("COMMAND_END").ask(8).result

    NEEDS_PROFILING_QUEUE.expect_one_of(result, {"PROFILING_INFO_NOT_AVAILABLE", "UNSUPPORTED_ENUMERATION"})
    if not rig.session.has_defect("an answer to PROFILING_INFO_COMMAND_END"):
        # With profiling enabled the same query must be answered, or the error above proves nothing.
        timed = BY_NAME["KernelLaunch"].on(rig).enqueue(rig.new_queue("in-order", "PROFILING_ENABLE"))
        end_of(timed)


@global_timestamps
@pytest.mark.parametrize("clock", ["device", "host"])
def test_global_timestamps_count_nanoseconds(device, clock):
    """Compares two timestamps with Python's clock, which is read around each so that delays do no harm."""

    def reading():
        return time.monotonic_ns(), now(device, clock), time.monotonic_ns()

    first = reading()
    time.sleep(0.02)
    second = reading()

    least, counted, most = second[0] - first[2], second[1] - first[1], second[2] - first[0]
    CLOCKS_COUNT_NANOSECONDS.require(
        0.9 * least - SLACK <= counted <= 1.1 * most + SLACK,
        expected="the time that passed",
        observed="less" if counted < least else "more",
        detail=f"{counted} in {least} to {most} ns",
    )


@global_timestamps
@pytest.mark.parametrize("clock", ["device", "host"])
def test_one_global_timestamp_alone(device, clock):
    readings = {
        "before": now(device, clock),
        "alone": times.now_alone(device, clock),
        "after": now(device, clock),
    }

    check_ascending(EACH_CLOCK_ALONE, readings, SLACK)
