"""Updates of a recorded launch's kernel, arguments and range."""

import struct

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.command_buffer.launches import RecordingMirror, require_updates
from ur_bindings import Local, Mem, Pointer
from ur_conformance.kernels import RECORD
from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.mirror import WORK_ITEM_BYTES, Array
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import Shape, shapes

TAKES_EFFECT = Rule(
    "command-buffer.update.takes-effect",
    "Later runs have what an update changes, and keep all else.",
    judges="urCommandBufferUpdateKernelLaunchExp",
)
IS_ITS_OWN = Rule(
    "command-buffer.update.own-command",
    "An update concerns one command: it neither changes nor takes from other launches of the kernel.",
    judges="urCommandBufferUpdateKernelLaunchExp",
)
SPARES_EARLIER_RUNS = Rule(
    "command-buffer.update.earlier-runs",
    "An update does not reach a run that was submitted before it.",
    Basis.GUIDE,
    judges="urCommandBufferUpdateKernelLaunchExp",
)


def affine(mirror, kind="DEVICE", kernel=None, **named):
    arguments = [mirror.array(128, kind), word(3), word(1)]
    return mirror.record(kernel or mirror.kernel("affine"), [8], arguments, **named)


def copy(mirror, kind):
    return mirror.record(mirror.kernel("copy"), [8], [mirror.array(32, kind), mirror.array(32, kind)])


def values(mirror):
    arguments = [mirror.array(72), *map(noise, (1, 8, 2)), word(1), noise(RECORD.size), noise(4)]
    return mirror.record(mirror.kernel("values"), [1], arguments)


def local(mirror):
    return mirror.record(
        mirror.kernel("local_arguments"), [32], [mirror.array(128), Local(16), word(3), Local(16)], [4]
    )


def work_items(mirror):
    return mirror.record(
        mirror.kernel("work_items"), [4, 2], [mirror.array(48 * WORK_ITEM_BYTES)], [2, 1], [3, 5]
    )


# Each gives a launch, and its new arguments.
ARGUMENTS = {
    "value": lambda m: (affine(m), {2: word(9)}),
    "values": lambda m: (values(m), {5: noise(RECORD.size), 1: noise(1), 2: noise(8), 3: noise(2)}),
    "eight-zero-bytes": lambda m: (values(m), {2: bytes(8)}),
    "pointer": lambda m: (affine(m), {0: m.array(64, "DEVICE") + 12}),
    "pointers": lambda m: (copy(m, "DEVICE"), {0: m.array(32, "SHARED"), 1: m.array(32, "HOST")}),
    "buffer": lambda m: (affine(m, "BUFFER"), {0: m.array(32)}),
    "buffers": lambda m: (copy(m, "BUFFER"), {0: m.array(32), 1: m.array(32)}),
    "pointer-and-value": lambda m: (affine(m), {0: m.array(32, "DEVICE"), 1: word(5)}),
}
RANGES = {
    "group": (work_items, {"group": [1, 2]}),
    "size-and-group": (work_items, {"size": [6, 4], "group": [3, 2]}),
    "size": (affine, {"size": [24]}),
    "size-that-the-old-group-does-not-divide": (lambda m: affine(m, group=[4]), {"size": [7]}),
    "more-dimensions": (work_items, {"size": [4, 2, 6], "group": [2, 1, 3], "offset": [1, 2, 3]}),
    "fewer-dimensions": (work_items, {"size": [12], "group": [3], "offset": [1]}),
}


def check_update(mirror, launch, change):
    mirror.submit().wait()
    with mirror.checking(TAKES_EFFECT):
        mirror.update({launch: change})
        mirror.submit()


def test_offset(mirror):
    """The simplest update. Where a manifest lists it, the others are skipped."""
    require_updates(mirror.device, "GLOBAL_WORK_OFFSET")
    mirror.description["isUpdatable"] = True

    check_update(mirror, work_items(mirror), {"offset": [7, 0]})


@pytest.mark.parametrize("case", ARGUMENTS)
def test_arguments(mirror, case):
    mirror.updatable("arguments")
    launch, arguments = ARGUMENTS[case](mirror)

    check_update(mirror, launch, {"arguments": arguments})


@pytest.mark.parametrize("kind", ["BUFFER", "DEVICE"])
def test_null_in_place_of_memory(mirror, kind):
    """With a count of zero, `light` uses no memory."""
    mirror.updatable("arguments")
    launch = mirror.record(
        mirror.kernel("light"), [4], [mirror.array(struct.pack("<4f", 1, 2, 3, 4), kind), word(4)]
    )
    null = Mem(mirror.runtime, "ur_mem_handle_t", 0) if kind == "BUFFER" else None

    check_update(mirror, launch, {"arguments": {0: Array(null, Pointer(0)), 1: word(0)}})


def test_local_arguments(mirror):
    mirror.updatable("arguments", "group")

    check_update(mirror, local(mirror), {"arguments": {1: Local(64), 3: Local(64)}, "group": [16]})


@pytest.mark.parametrize("case", RANGES)
def test_range(mirror, case):
    record, change = RANGES[case]
    mirror.updatable(*change)

    check_update(mirror, record(mirror), change)


@shared_by(3)
@given(changes=st.lists(shapes(2), min_size=1, max_size=3), in_order=st.booleans())
@example(changes=[Shape((6, 2), (3, 1), (1, 2)), Shape((2, 2), (1, 2), None)], in_order=False)
def test_updates_add_up_before_the_first_run(session, changes, in_order):
    mirror = RecordingMirror(session)
    mirror.updatable("size", "group", "offset", isInOrder=in_order)
    records = mirror.array(max(shape.items for shape in changes) * WORK_ITEM_BYTES)
    launch = mirror.record(mirror.kernel("work_items"), [1, 1], [records], [1, 1], [0, 0])

    for shape in changes:
        mirror.update({launch: {field: value for field, value in vars(shape).items() if value}})
    mirror.submit()

    mirror.check(TAKES_EFFECT)


@pytest.mark.parametrize(
    "shape", [{"size": [6], "group": [2], "offset": [1]}, {}], ids=["new-range", "same-range"]
)
def test_kernel(mirror, shape):
    mirror.updatable("kernel", "arguments", *shape)
    other = mirror.kernel("copy")
    launch = affine(mirror, group=[4], offset=[2], alternatives=[other])
    arguments = {index: mirror.array(64, "DEVICE") for index in range(2)}

    check_update(mirror, launch, {"kernel": other, "arguments": arguments, **shape})


def test_kernel_and_back(mirror):
    mirror.updatable("kernel", "arguments", "size", "group", "offset")
    other, shape = mirror.kernel("copy"), {"size": [8], "group": [4], "offset": [0]}
    launch = affine(mirror, alternatives=[other])
    first, array = launch.kernel, mirror.array(32, "DEVICE")
    mirror.update(
        {launch: {"kernel": other, "arguments": {0: array, 1: mirror.array(32, "DEVICE")}, **shape}}
    )

    check_update(mirror, launch, {"kernel": first, "arguments": {0: array, 1: word(5), 2: word(7)}, **shape})


def two_launches_of_a_kernel(mirror):
    mirror.updatable("arguments", "size")
    first = affine(mirror)
    return first, affine(mirror, kernel=first.kernel)


@pytest.mark.parametrize("which", [0, 1], ids=["first", "last"])
def test_one_of_two_launches(mirror, which):
    launches = two_launches_of_a_kernel(mirror)

    mirror.update({launches[which]: {"arguments": {1: word(5)}}})
    mirror.submit()

    mirror.check(IS_ITS_OWN)


def test_two_launches_in_one_call(mirror):
    def change(number):
        arguments = {0: mirror.array(128, "DEVICE"), 1: word(number), 2: word(number + 1)}
        return {"arguments": arguments, "size": [number], "group": [1]}

    first, second = two_launches_of_a_kernel(mirror)

    mirror.update({first: change(5), second: change(11)})
    mirror.submit()

    mirror.check(IS_ITS_OWN)


def test_while_a_run_is_pending(mirror, gate):
    mirror.updatable("arguments")
    launch = affine(mirror)
    mirror.recorder.finalize()
    mirror.submit(after=[gate.hold(mirror.queue)], phEvent=None)

    mirror.update({launch: {"arguments": {2: word(9)}}})
    mirror.submit()

    mirror.check(SPARES_EARLIER_RUNS)
