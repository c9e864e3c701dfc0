"""Recorded launches: their ranges and arguments, which must not follow the kernel's later use."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suites.command_buffer.launches import RecordingMirror
from suites.command_buffer.recorder import APPEND_AND_SUBMIT, Recorder, trial_of
from ur_bindings import Local
from ur_conformance.kernels import RECORD
from ur_conformance.testing import Basis, Rule, release_lacks, requires, shared_by
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.mirror import WORK_ITEM_BYTES
from ur_conformance.testing.needs import images
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import described, shapes

AS_RECORDED = Rule(
    "command-buffer.launch.as-recorded",
    "A recorded launch runs over the range and with the arguments that it was recorded with.",
    Basis.GUIDE,
    judges=APPEND_AND_SUBMIT,
)
WITH_ARGUMENTS = "urCommandBufferAppendKernelLaunchWithArgsExp"


@shared_by(2)
@given(shape=st.integers(1, 3).flatmap(shapes))
def test_work_items(session, shape):
    mirror = RecordingMirror(session)
    records = mirror.array(shape.items * WORK_ITEM_BYTES)
    mirror.record(mirror.kernel("work_items"), shape.size, [records], shape.group, shape.offset)

    mirror.submit()

    mirror.check(AS_RECORDED)


@pytest.mark.parametrize("offset", [None, [0, 0, 0]], ids=["no-offset", "zero-offset"])
def test_second_launch_of_a_kernel(mirror, offset):
    kernel = mirror.kernel("work_items")
    mirror.record(kernel, [2, 4, 2], [mirror.array(16 * WORK_ITEM_BYTES)], [1, 2, 2], [5, 6, 7])
    mirror.record(kernel, [4, 2, 2], [mirror.array(16 * WORK_ITEM_BYTES)], [2, 1, 2], offset)

    mirror.submit()

    mirror.check(AS_RECORDED)


def test_values(mirror):
    kernel = mirror.kernel("values")
    for make in noise, bytes:
        mirror.record(
            kernel, [1], [mirror.array(72), *map(make, (1, 8, 2)), word(1), make(RECORD.size), make(4)]
        )

    mirror.submit()

    mirror.check(AS_RECORDED)


def test_local_arguments(mirror):
    kernel = mirror.kernel("local_arguments")
    for group in 2, 32, 5:
        arguments = [mirror.array(8 * group), Local(4 * group), word(3), Local(4 * group)]
        mirror.record(kernel, [2 * group], arguments, [group])

    mirror.submit()

    mirror.check(AS_RECORDED)


@pytest.mark.parametrize("kind", ["BUFFER", "DEVICE"])
def test_kernel_is_launched_on_a_queue_meanwhile(mirror, kind):
    kernel = mirror.kernel("affine")
    mirror.record(kernel, [8], [mirror.array(64, kind), word(3), word(1)])
    mirror.launch(kernel, [16], [mirror.array(64, kind), word(5), word(7)])

    mirror.submit()

    mirror.check(AS_RECORDED)


def test_arguments_given_with_the_launch(mirror, ur):
    """Where a release can also set them one by one, no other test takes this way."""
    requires(WITH_ARGUMENTS in ur.spec.functions, release_lacks(WITH_ARGUMENTS))
    kernel, arguments = mirror.kernel("affine"), [mirror.array(32), word(3), word(1)]

    mirror.recorder.commands.append("KernelLaunchWithArgs", kernel, 1, None, [8], pArgs=described(arguments))
    mirror.submit()

    mirror.model(kernel, [8], arguments)
    mirror.check(AS_RECORDED)


def test_launch_without_arguments_keeps_its_place(rig, queue, build):
    """The newest release cannot give this function's kernel any argument, so only its order can show."""
    trial, recorder = trial_of(rig, "KernelLaunch"), Recorder(rig)
    writes = trial.prepare_by_kernel(recorder)

    empty = recorder.commands.append("KernelLaunch", build("empty"), 1, [0], [1], after=writes)
    appended = rig.session.last_call
    recorder.record(trial, after=[empty])
    recorder.submit(queue).wait()

    AS_RECORDED.expect(trial.result(), equals=trial.expected, judges=appended)


@images
def test_image_and_sampler(rig, queue):
    recorder, out, image = Recorder(rig), rig.context.buffer(16), rig.context.image((1, 1), "UNSIGNED_INT32")
    coordinates, pixel = rig.host(struct.pack("2f", 0.5, 0.5)), noise(16)
    rig.launch_on(recorder, "sample_image", 1, [out, image, rig.context.sampler(), coordinates])
    queue.enqueue("MemImageWrite", image, True, (0, 0, 0), (1, 1, 1), 0, 0, pixel)

    recorder.submit(queue)

    AS_RECORDED.expect(queue.read(out, 16), equals=pixel)
