"""Updates of a recorded launch's kernel, arguments and range."""

import struct

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.command_buffer.launches import Launches
from suites.command_buffer.needs import require_updates
from suites.command_buffer.recorder import ORDERS
from ur_bindings import Local, Mem, Pointer
from ur_conformance.kernels import RECORD
from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.mirror import WORK_ITEM_BYTES, Array, Mirror
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import Shape, shapes

TAKES_EFFECT = Rule(
    "command-buffer.update.takes-effect",
    "After an update, a launch runs with the new values, and keeps everything that was not updated.",
    judges="urCommandBufferUpdateKernelLaunchExp",
)
IS_ITS_OWN = Rule(
    "command-buffer.update.own-command",
    "An update affects one command: other launches of the same kernel neither change it nor are changed.",
    judges="urCommandBufferUpdateKernelLaunchExp",
)
SPARES_EARLIER_RUNS = Rule(
    "command-buffer.update.earlier-runs",
    "An update does not affect a run that was submitted before it.",
    Basis.GUIDE,
    judges="urCommandBufferUpdateKernelLaunchExp",
)


def affine(launches, kind="DEVICE", kernel="affine", **named):
    return launches.record(kernel, [8], [launches.array(128, kind), word(3), word(1)], **named)


def copy(launches, kind):
    return launches.record("copy", [8], [launches.array(32, kind), launches.array(32, kind)])


def values(launches):
    arguments = [launches.array(72), *map(noise, (1, 8, 2)), word(1), noise(RECORD.size), noise(4)]
    return launches.record("values", [1], arguments)


def work_items(launches):
    return launches.record("work_items", [4, 2], [launches.array(48 * WORK_ITEM_BYTES)], [2, 1], [3, 5])


# Each records a launch, and returns it with the new arguments for its update.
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
NEW_RANGE = {"size": [6], "group": [2], "offset": [1]}
RANGES = {
    "group": (work_items, {"group": [1, 2]}),
    "size-and-group": (work_items, {"size": [6, 4], "group": [3, 2]}),
    "size": (affine, {"size": [24]}),
    "size-that-the-old-group-does-not-divide": (lambda m: affine(m, group=[4]), {"size": [7]}),
    "more-dimensions": (work_items, {"size": [4, 2, 6], "group": [2, 1, 3], "offset": [1, 2, 3]}),
    "fewer-dimensions": (work_items, {"size": [12], "group": [3], "offset": [1]}),
}


def check_update(launches, launch, change):
    """Runs the buffer, updates the launch, runs the buffer again, and checks the result of both runs."""
    launches.submit().wait()
    with launches.mirror.checking(TAKES_EFFECT):
        launches.update({launch: change})
        launches.submit()


def test_offset(launches):
    """The simplest update. If it fails as a known defect, the other tests of updates are skipped."""
    require_updates(launches.mirror, "GLOBAL_WORK_OFFSET")
    launches.description["isUpdatable"] = True

    check_update(launches, work_items(launches), {"offset": [7, 0]})


@pytest.mark.parametrize("case", ARGUMENTS)
def test_arguments(launches, case):
    launches.allow_updates("arguments")
    launch, arguments = ARGUMENTS[case](launches)

    check_update(launches, launch, {"arguments": arguments})


@pytest.mark.parametrize("kind", ["BUFFER", "DEVICE"])
def test_null_in_place_of_memory(launches, kind):
    """An update may set a memory argument to null. With a count of zero, the kernel does not use it."""
    launches.allow_updates("arguments")
    launch = launches.record("light", [4], [launches.array(struct.pack("<4f", 1, 2, 3, 4), kind), word(4)])
    null = Mem(launches.mirror.runtime, "ur_mem_handle_t", 0) if kind == "BUFFER" else None

    check_update(launches, launch, {"arguments": {0: Array(null, Pointer(0)), 1: word(0)}})


def test_local_arguments(launches):
    launches.allow_updates("arguments", "group")
    arguments = [launches.array(128), Local(16), word(3), Local(16)]
    launch = launches.record("local_arguments", [32], arguments, [4])

    check_update(launches, launch, {"arguments": {1: Local(64), 3: Local(64)}, "group": [16]})


@pytest.mark.parametrize("case", RANGES)
def test_range(launches, case):
    record, change = RANGES[case]
    launches.allow_updates(*change)

    check_update(launches, record(launches), change)


@shared_by(3)
@given(changes=st.lists(shapes(2), min_size=1, max_size=3), order=st.sampled_from(ORDERS))
@example(changes=[Shape((6, 2), (3, 1), (1, 2)), Shape((2, 2), (1, 2), None)], order="sync-points")
def test_updates_add_up_before_the_first_run(session, changes, order):
    launches = Launches(Mirror(session))
    launches.allow_updates("size", "group", "offset", order=order)
    records = launches.array(max(shape.items for shape in changes) * WORK_ITEM_BYTES)
    launch = launches.record("work_items", [1, 1], [records], [1, 1], [0, 0])

    for shape in changes:
        launches.update({launch: {field: value for field, value in vars(shape).items() if value}})
    launches.run_and_check(TAKES_EFFECT)


@pytest.mark.parametrize("shape", [NEW_RANGE, {}], ids=["new-range", "same-range"])
def test_kernel(launches, shape):
    launches.allow_updates("kernel", "arguments", *shape)
    other = launches.mirror.kernel("copy")
    launch = affine(launches, group=[4], offset=[2], alternatives=[other])
    arguments = {index: launches.array(64, "DEVICE") for index in range(2)}

    check_update(launches, launch, {"kernel": other, "arguments": arguments, **shape})


def test_kernel_and_back(launches):
    launches.allow_updates("kernel", "arguments", "size", "group", "offset")
    other, shape = launches.mirror.kernel("copy"), {"size": [8], "group": [4], "offset": [0]}
    launch = affine(launches, alternatives=[other])
    first, array = launch.kernel, launches.array(32, "DEVICE")
    arguments = {0: array, 1: launches.array(32, "DEVICE")}
    launches.update({launch: {"kernel": other, "arguments": arguments, **shape}})

    arguments = {0: array, 1: word(5), 2: word(7)}
    check_update(launches, launch, {"kernel": first, "arguments": arguments, **shape})


def two_launches_of_a_kernel(launches):
    launches.allow_updates("arguments", "size")
    first = affine(launches)
    return first, affine(launches, kernel=first.kernel)


@pytest.mark.parametrize("which", [0, 1], ids=["first", "last"])
def test_one_of_two_launches(launches, which):
    both = two_launches_of_a_kernel(launches)

    launches.update({both[which]: {"arguments": {1: word(5)}}})
    launches.run_and_check(IS_ITS_OWN)


def test_two_launches_in_one_call(launches):
    def change(number):
        arguments = {0: launches.array(128, "DEVICE"), 1: word(number), 2: word(number + 1)}
        return {"arguments": arguments, "size": [number], "group": [1]}

    first, second = two_launches_of_a_kernel(launches)

    launches.update({first: change(5), second: change(11)})
    launches.run_and_check(IS_ITS_OWN)


def test_while_a_run_is_pending(launches, gate):
    launches.allow_updates("arguments")
    launch = affine(launches)
    launches.recorder.finalize()
    launches.submit(after=[gate.hold(launches.mirror.queue)], phEvent=None)

    launches.update({launch: {"arguments": {2: word(9)}}})
    launches.run_and_check(SPARES_EARLIER_RUNS)
