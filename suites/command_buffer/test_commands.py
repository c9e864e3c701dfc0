"""A recorded command does what it does on a queue: the table of commands, and the byte model's transfers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suites.command_buffer.recorder import (
    APPEND_AND_SUBMIT,
    ORDERS,
    Recorder,
    ReplayingRig,
    can_be_recorded,
    recording_of,
    require_recordable,
    trial_of,
)
from ur_bindings import HostMemory
from ur_conformance.testing import Basis, Rule, rectangles, shared_by, strategies
from ur_conformance.testing.byte_model import plain
from ur_conformance.testing.commands import PATTERN, SIZE, each_command
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.parallel import on_a_new_thread
from ur_conformance.testing.rig import Rig

RECORDS = Rule(
    "command-buffer.command.recorded",
    "A device that has command buffers records each of their commands, and runs none while recording.",
    judges="urCommandBufferAppend*",
)
SAME_EFFECT = Rule(
    "command-buffer.command.same-effect",
    "Each time that its buffer runs, a command does what it does on a queue, with the data of that time.",
    Basis.GUIDE,
    judges=APPEND_AND_SUBMIT,
)


@each_command(can_be_recorded)
def test_recording_runs_nothing(rig, command):
    trial = command.on(rig).prepare_now()
    before = trial.result()

    with RECORDS.answering():
        recording_of(trial)

    RECORDS.expect(trial.result(), equals=before)


@each_command(can_be_recorded)
def test_runs_on_each_queue_with_new_data(rig, command):
    trial = trial_of(rig, command.name)
    recorder = recording_of(trial)

    for queue in rig.new_queue(), rig.new_queue():
        trial.prepare_now()
        recorder.submit(queue).wait()

        SAME_EFFECT.expect(trial.result(), equals=trial.expected)


@pytest.mark.parametrize("name", ["KernelLaunch-buffers", "MemBufferCopy", "USMFill"])
def test_runs_on_the_second_device_of_a_context(session, name):
    _, rig = Rig.on_two_devices(session)
    trial = trial_of(rig, name).prepare_now()

    recording_of(trial).submit(rig.new_queue()).wait()

    SAME_EFFECT.expect(trial.result(), equals=trial.expected)


def test_is_recorded_and_run_on_another_thread(rig, queue):
    trial = trial_of(rig, "KernelLaunch-buffers").prepare_now()

    on_a_new_thread(lambda: recording_of(trial).submit(queue).wait())

    SAME_EFFECT.expect(trial.result(), equals=trial.expected)


@pytest.mark.parametrize(("function", "kind"), [("MemBufferFill", "BUFFER"), ("USMFill", "DEVICE")])
def test_a_pattern_is_copied_when_it_is_recorded(session, rig, queue, function, kind):
    require_recordable(session, function)
    recorder, memory, pattern = Recorder(rig), rig.allocate(kind, SIZE), HostMemory(PATTERN)
    recorder.enqueue(function, memory, *((pattern, 4, 0) if kind == "BUFFER" else (4, pattern)), SIZE)

    pattern.write(bytes(4))
    recorder.submit(queue).wait()

    SAME_EFFECT.expect(queue.read(memory, SIZE), equals=PATTERN * (SIZE // 4))


def buffer(rig, draw, size):
    return rig.buffer(size, draw(strategies.storages))


def usm(rig, draw, size):
    return rig.usm(draw(strategies.usm_kinds), size)


def pointer(rig, draw, size):
    return rig.usm(draw(strategies.pointer_kinds), size)


def write(rig, draw):
    span = draw(strategies.spans)
    memory = buffer(rig, draw, span.total)
    rig.write(memory, span.start, span.size)
    return [memory]


def read(rig, draw):
    span, skew = draw(strategies.spans), draw(strategies.margins)
    memory, host = buffer(rig, draw, span.total), plain(skew + span.size)
    rig.read_into(memory, span.start, host, skew)
    return host, memory


def copy_between(make):
    def copy(rig, draw):
        span, start = draw(strategies.spans), draw(strategies.margins)
        source, destination = make(rig, draw, start + span.size), make(rig, draw, span.total)
        rig.copy(source, start, destination, span.start, span.size)
        return destination, source

    return copy


def fill_of(make):
    def fill(rig, draw):
        pattern_size = draw(strategies.pattern_sizes)
        span = draw(strategies.short_spans).times(pattern_size)
        memory = make(rig, draw, span.total)
        rig.fill(memory, span.start, span.size, pattern_size)
        return [memory]

    return fill


def region_of(transfer):
    def move(rig, draw):
        region = draw(strategies.regions)
        return transfer(rig, *(strategies.box_in(region, draw(strategies.surroundings)) for _ in range(2)))

    return move


# Each draws one command of its function, and gives the memory to compare with its model.
TRANSFERS = {
    "MemBufferWrite": write,
    "MemBufferRead": read,
    "MemBufferCopy": copy_between(buffer),
    "USMMemcpy": copy_between(pointer),
    "MemBufferFill": fill_of(buffer),
    "USMFill": fill_of(usm),
    "MemBufferWriteRect": region_of(rectangles.write),
    "MemBufferReadRect": region_of(rectangles.read),
    "MemBufferCopyRect": region_of(rectangles.copy),
}


@pytest.mark.parametrize("function", TRANSFERS)
@shared_by(3)
@given(order=st.sampled_from(list(ORDERS)), data=st.data())
def test_transfer_keeps_the_model(session, function, order, data):
    require_recordable(session, function)
    rig = ReplayingRig(session, function, ORDERS[order])

    memories = TRANSFERS[function](rig, data.draw)

    rig.expect(SAME_EFFECT, *memories)


@pytest.mark.own_process
def test_after_timestamps(rig):
    """An adapter may recycle the events of timestamps as the buffer's own."""
    require_yes(rig.device, "TIMESTAMP_RECORDING_SUPPORT_EXP")
    trial, queue = trial_of(rig, "USMFill").prepare_now(), rig.new_queue()
    events = [queue.enqueue("TimestampRecordingExp", True) for _ in range(4)]
    queue.finish()
    for event in events:
        event.release()

    recorder = recording_of(trial)
    recorder.submit(queue).wait()
    recorder.commands.release()

    SAME_EFFECT.expect(trial.result(), equals=trial.expected)
