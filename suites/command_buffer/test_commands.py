"""A command that is recorded in a command buffer has the same effect as it has on a queue."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suites.command_buffer.needs import require_recordable
from suites.command_buffer.recorder import APPEND_AND_SUBMIT, ORDERS, Recorder, each_recordable, prepare
from ur_bindings import HostMemory
from ur_conformance.testing import Basis, Rule, ranges, rectangles, shared_by, strategies
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.commands import BY_NAME, PATTERN, SIZE
from ur_conformance.testing.parallel import on_a_new_thread
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.strategies import Box, margins, pointer_kinds, short_spans, spans, storages

RECORDS = Rule(
    "command-buffer.command.recorded",
    "A device that has command buffers can record every such command, and runs none while recording.",
    judges="urCommandBufferAppend*",
)
SAME_EFFECT = Rule(
    "command-buffer.command.same-effect",
    "In each run of its buffer, a command has the same effect as on a queue, and uses the current data.",
    Basis.GUIDE,
    judges=APPEND_AND_SUBMIT,
)


@each_recordable()
def test_recording_runs_nothing(rig, name):
    prepared = BY_NAME[name].on(rig).prepare_now()
    before = prepared.result()

    with RECORDS.answering():
        Recorder.of(prepared)

    RECORDS.expect(prepared.result(), equals=before)


@each_recordable()
def test_runs_on_each_queue_with_new_data(rig, prepared):
    recorder = Recorder.of(prepared)

    for queue in rig.new_queue(), rig.new_queue():
        prepared.prepare_now()
        recorder.submit(queue).wait()

        prepared.check(SAME_EFFECT)


@pytest.mark.parametrize("name", ["KernelLaunch-buffers", "MemBufferCopy", "USMFill"])
def test_runs_on_the_second_device_of_a_context(session, name):
    _, rig = Rig.on_two_devices(session)
    prepared = prepare(rig, name).prepare_now()

    Recorder.of(prepared).submit(rig.new_queue()).wait()

    prepared.check(SAME_EFFECT)


def test_is_recorded_and_run_on_another_thread(rig, queue):
    prepared = prepare(rig, "KernelLaunch-buffers").prepare_now()

    on_a_new_thread(lambda: Recorder.of(prepared).submit(queue).wait())

    prepared.check(SAME_EFFECT)


@pytest.mark.parametrize(("function", "kind"), [("MemBufferFill", "BUFFER"), ("USMFill", "DEVICE")])
def test_a_pattern_is_copied_when_it_is_recorded(rig, queue, function, kind):
    require_recordable(rig.session, function)
    recorder, memory, pattern = Recorder(rig), rig.allocate(kind, SIZE), HostMemory(PATTERN)
    recorder.enqueue(function, memory, *((pattern, 4, 0) if kind == "BUFFER" else (4, pattern)), SIZE)

    pattern.write(bytes(4))
    recorder.submit(queue).wait()

    SAME_EFFECT.expect(queue.read(memory, SIZE), equals=PATTERN * (SIZE // 4))


class ThroughCommandBuffer:
    """Replaces a rig's queue. Each command of one function is recorded in a new buffer and run from there."""

    def __init__(self, rig, function, order):
        self._rig, self._queue, self._function, self._order = rig, rig.queue, function, order

    def enqueue(self, command, *arguments, after):
        if command != self._function:
            return self._queue.enqueue(command, *arguments)
        recorder = Recorder(self._rig, self._order)
        recorder.enqueue(command, *arguments)
        return recorder.submit(self._queue)


# For each command: a function that runs it and returns the memory to check, and that function's arguments.
TRANSFERS = {
    "MemBufferWrite": (ranges.write, st.tuples(spans, storages)),
    "MemBufferRead": (ranges.read, st.tuples(spans, storages, margins)),
    "MemBufferCopy": (ranges.copy, st.tuples(spans, storages, storages, margins)),
    "USMMemcpy": (ranges.copy, st.tuples(spans, pointer_kinds, pointer_kinds, margins)),
    "MemBufferFill": (ranges.fill, st.tuples(short_spans, storages, strategies.pattern_sizes)),
    "USMFill": (ranges.fill, st.tuples(short_spans, strategies.usm_kinds, strategies.pattern_sizes)),
    "MemBufferWriteRect": (rectangles.write, strategies.boxes),
    "MemBufferReadRect": (rectangles.read, strategies.boxes),
    "MemBufferCopyRect": (rectangles.copy, strategies.boxes),
}


@pytest.mark.parametrize("function", TRANSFERS)
@shared_by(3)
@given(order=st.sampled_from(ORDERS), data=st.data())
def test_transfer_keeps_the_model(session, function, order, data):
    require_recordable(session, function)
    rig, (transfer, arguments) = TrackingRig(session), TRANSFERS[function]
    rig.queue = ThroughCommandBuffer(rig, function, order)

    rig.expect(SAME_EFFECT, *transfer(rig, *data.draw(arguments)))


@pytest.mark.parametrize("function", [name for name in TRANSFERS if name.endswith("Rect")])
@pytest.mark.parametrize("side", ["source", "destination"])
def test_pitches_of_zero_follow_the_region(session, function, side):
    require_recordable(session, function)
    rig, packed, padded = TrackingRig(session), Box((5, 3, 2), (0, 0, 1)), Box((5, 3, 2), (2, 0, 1), 9, 36)
    rig.queue = ThroughCommandBuffer(rig, function, "in-order")
    boxes = (packed, padded) if side == "destination" else (padded, packed)

    rig.expect(SAME_EFFECT, *TRANSFERS[function][0](rig, *boxes))


@pytest.mark.own_process
def test_after_timestamps(rig):
    """A command buffer must still work if the adapter recycles released timestamp events inside it."""
    rig.require_yes("TIMESTAMP_RECORDING_SUPPORT_EXP")
    prepared, queue = prepare(rig, "USMFill").prepare_now(), rig.new_queue()
    events = [queue.enqueue("TimestampRecordingExp", True) for _ in range(4)]
    queue.finish()
    for event in events:
        event.release()

    recorder = Recorder.of(prepared)
    recorder.submit(queue).wait()
    recorder.commands.release()

    prepared.check(SAME_EFFECT)
