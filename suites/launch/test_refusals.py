"""Launches whose work-groups cannot run. SYCL's runtime checks a group only once UR has refused it."""

from math import isqrt

import pytest

from suites.launch.test_ranges import without_groups
from ur_conformance.testing import Rule
from ur_conformance.testing.mirror import LAUNCH, WORK_ITEM_BYTES, for_runtime
from ur_conformance.testing.rig import word

IS_REFUSED = Rule(
    "launch.refusal.bad-group",
    "A launch whose group the device or the kernel does not allow is refused for its size.",
    judges=LAUNCH,
)
LEAVES_NOTHING = Rule(
    "launch.refusal.leaves-nothing",
    "A refused launch does not run, and its queue and kernel go on working.",
    judges=LAUNCH,
)
UNEVEN_GROUP = Rule(
    "launch.refusal.uneven-group",
    "A group that does not divide the range is refused, or exactly the work-items of the range run.",
    judges=LAUNCH,
)

REFUSALS = ["INVALID_WORK_GROUP_SIZE", "INVALID_WORK_ITEM_SIZE"]
# Each gives a group that is too large, from the device's limits for each dimension and in all.
TOO_LARGE = {
    "too-wide": lambda each, total: [each[0] + 1],
    "too-deep": lambda each, total: [1, 1, each[2] + 1],
    "too-many-items": lambda each, total: [isqrt(total) + 1] * 2,
}


def expect_refusal(mirror, kernel, size, arguments, group):
    call = mirror.queue.attempt_launch(kernel, size, for_runtime(arguments), group=group)

    IS_REFUSED.expect_one_of(call.result, REFUSALS)


@pytest.mark.parametrize("case", TOO_LARGE)
def test_group_above_the_devices_limits(mirror, device, case):
    group = TOO_LARGE[case](device.info("MAX_WORK_ITEM_SIZES"), device.info("MAX_WORK_GROUP_SIZE"))
    kernel = mirror.kernel("light")
    arguments = [mirror.array(bytes([1] * 16)), word(4)]

    expect_refusal(mirror, kernel, group, arguments, group)

    with mirror.checking(LEAVES_NOTHING):
        mirror.launch(kernel, [4], arguments)


def test_buffer_of_a_refused_launch_is_forgotten(mirror, device):
    kernel, group = mirror.kernel("affine"), [device.info("MAX_WORK_ITEM_SIZES")[0] + 1]
    buffer, usm = (mirror.array(16, kind) for kind in ("BUFFER", "DEVICE"))
    expect_refusal(mirror, kernel, group, [buffer, word(1), word(0)], group)

    with mirror.checking(LEAVES_NOTHING):
        mirror.launch(kernel, [4], [usm, word(3), word(1)])


@pytest.mark.parametrize("group", [(2, 2, 1), (4, 1, 1), (4, 2, 2)], ids=["x", "y", "z"])
def test_group_that_is_not_the_required_one(mirror, group):
    kernel, out = mirror.kernel("required_size"), mirror.array(12)

    expect_refusal(mirror, kernel, [4, 2, 2], [out], group)

    mirror.check(LEAVES_NOTHING)


@pytest.mark.parametrize(
    ("size", "group"), [([6], [4]), ([1, 3], [1, 2]), ([1, 1, 3], [1, 1, 2])], ids=["x", "y", "z"]
)
def test_group_that_does_not_divide_the_range(mirror, size, group):
    records = mirror.array(8 * WORK_ITEM_BYTES)
    kernel = mirror.kernel("work_items")

    call = mirror.queue.attempt_launch(kernel, size, [records.memory], group=group)

    UNEVEN_GROUP.expect_one_of(call.result, ["SUCCESS", *REFUSALS])
    if call.ok:
        mirror.model(kernel, size, [records])
    UNEVEN_GROUP.expect(without_groups(mirror.observed()), equals=without_groups(mirror.expected()))
