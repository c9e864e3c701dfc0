"""A recorded launch keeps its range and arguments, however the kernel is used afterwards."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suites.command_buffer.launches import Launches
from suites.command_buffer.recorder import APPEND_AND_SUBMIT, Recorder, prepare
from ur_bindings import Local
from ur_conformance.kernels import RECORD
from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.mirror import WORK_ITEM_BYTES, Mirror
from ur_conformance.testing.needs import images, require_functions
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import described, shapes

AS_RECORDED = Rule(
    "command-buffer.launch.as-recorded",
    "A recorded launch runs over the range and with the arguments that it was recorded with.",
    Basis.GUIDE,
    judges=APPEND_AND_SUBMIT,
)


@shared_by(2)
@given(shape=st.integers(1, 3).flatmap(shapes))
def test_work_items(session, shape):
    launches = Launches(mirror := Mirror(session))
    records = mirror.array(shape.items * WORK_ITEM_BYTES)
    launches.record("work_items", shape.size, [records], shape.group, shape.offset)

    launches.run_and_check(AS_RECORDED)


@pytest.mark.parametrize("offset", [None, [0, 0, 0]], ids=["no-offset", "zero-offset"])
def test_second_launch_of_a_kernel(mirror, launches, offset):
    kernel = mirror.kernel("work_items")
    launches.record(kernel, [2, 4, 2], [mirror.array(16 * WORK_ITEM_BYTES)], [1, 2, 2], [5, 6, 7])
    launches.record(kernel, [4, 2, 2], [mirror.array(16 * WORK_ITEM_BYTES)], [2, 1, 2], offset)

    launches.run_and_check(AS_RECORDED)


def test_values(mirror, launches):
    kernel = mirror.kernel("values")
    for make in noise, bytes:
        values = [*map(make, (1, 8, 2)), word(1), make(RECORD.size), make(4)]
        launches.record(kernel, [1], [mirror.array(72), *values])

    launches.run_and_check(AS_RECORDED)


def test_local_arguments(mirror, launches):
    kernel = mirror.kernel("local_arguments")
    for group in 2, 32, 5:
        arguments = [mirror.array(8 * group), Local(4 * group), word(3), Local(4 * group)]
        launches.record(kernel, [2 * group], arguments, [group])

    launches.run_and_check(AS_RECORDED)


@pytest.mark.parametrize("kind", ["BUFFER", "DEVICE"])
def test_kernel_is_launched_on_a_queue_meanwhile(mirror, launches, kind):
    kernel = mirror.kernel("affine")
    launches.record(kernel, [8], [mirror.array(64, kind), word(3), word(1)])
    mirror.launch(kernel, [16], [mirror.array(64, kind), word(5), word(7)])

    launches.run_and_check(AS_RECORDED)


def test_arguments_given_with_the_launch(mirror, launches):
    """Records a launch together with its arguments. Other tests use urKernelSetArg* if the release has it."""
    require_functions("urCommandBufferAppendKernelLaunchWithArgsExp")
    kernel, arguments = mirror.kernel("affine"), [mirror.array(32), word(3), word(1)]
    commands = launches.recorder.commands

    commands.append("KernelLaunchWithArgs", kernel, 1, None, [8], pArgs=described(arguments))
    mirror.model(kernel, [8], arguments)

    launches.run_and_check(AS_RECORDED)


def test_launch_without_arguments_keeps_its_place(rig, queue, build):
    """A launch of a kernel with no arguments must keep the order of the commands before and after it."""
    prepared, recorder = prepare(rig), Recorder(rig)
    writes = prepared.prepare_by_kernel(recorder)

    empty = recorder.commands.append("KernelLaunch", build("empty"), 1, [0], [1], after=writes)
    appended = rig.session.last_call
    recorder.record(prepared, after=[empty])
    recorder.submit(queue).wait()

    prepared.check(AS_RECORDED, judges=appended)


@images
def test_image_and_sampler(rig, queue):
    recorder, out, image = Recorder(rig), rig.context.buffer(16), rig.context.image((1, 1), "UNSIGNED_INT32")
    coordinates, pixel = rig.host(struct.pack("2f", 0.5, 0.5)), noise(16)
    rig.launch_on(recorder, "sample_image", 1, [out, image, rig.context.sampler(), coordinates])
    queue.enqueue("MemImageWrite", image, True, (0, 0, 0), (1, 1, 1), 0, 0, pixel)

    recorder.submit(queue)

    AS_RECORDED.expect(queue.read(out, 16), equals=pixel)
