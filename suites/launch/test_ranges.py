"""Ranges of one to three dimensions, with their groups and offsets."""

import struct
from math import prod

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ur_conformance.kernels import HEAVY_VALUES, KERNELS, WORK_ITEM_FIELDS
from ur_conformance.testing import Rule
from ur_conformance.testing.mirror import LAUNCH, MARGIN, WORK_ITEM_BYTES, Mirror
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import shapes

WORK_ITEMS = Rule(
    "launch.range.work-items",
    "Each work-item of a range runs, with the ids, sizes and offset that the launch gave.",
    judges=LAUNCH,
)
CHOSEN_GROUP = Rule(
    "launch.range.chosen-group",
    "With no group size given, exactly the work-items of the range run, whatever its size.",
    judges=LAUNCH,
)
SHAPE_IS_NOT_KEPT = Rule(
    "launch.range.not-kept",
    "A launch does not inherit the size, group or offset of the kernel's previous launch.",
    judges=LAUNCH,
)
REQUIRED_GROUP = Rule(
    "launch.range.required-group", "A kernel that requires a group size runs in groups of it.", judges=LAUNCH
)
LARGEST_GROUP = Rule(
    "launch.range.largest-group",
    "A kernel runs in groups as large as its WORK_GROUP_SIZE.",
    judges=f"{LAUNCH} urKernelGetGroupInfo(WORK_GROUP_SIZE)",
)
WIDE_OFFSET = Rule(
    "launch.range.wide-offset",
    "An offset that needs more than 32 bits is kept whole, or refused.",
    judges=LAUNCH,
)


@pytest.mark.parametrize("dimensions", [1, 2, 3], ids="{}D".format)
@given(data=st.data())
def test_work_items(session, dimensions, data):
    shape = data.draw(shapes(dimensions))
    mirror = Mirror(session)
    records = mirror.array(shape.items * WORK_ITEM_BYTES)

    mirror.launch(mirror.kernel("work_items"), shape.size, [records], group=shape.group, offset=shape.offset)

    mirror.check(WORK_ITEMS)


def without_groups(data: bytes) -> bytes:
    """Returns the output of the kernel `work_items`, without the fields that depend on the group size."""
    kept = [WORK_ITEM_FIELDS.index(name) for name in ("global_id", "global_size", "offset")]
    records = struct.iter_unpack("12s" * len(WORK_ITEM_FIELDS), data[:-MARGIN])
    return b"".join(record[index] for record in records for index in kept) + data[-MARGIN:]


@given(size=st.lists(st.integers(1, 11), min_size=1, max_size=3), offset=st.integers(0, 1000))
@example(size=[1031], offset=0)
@example(size=[1, 1, 130], offset=1)
def test_chosen_group(session, size, offset):
    mirror = Mirror(session)
    records = mirror.array(prod(size) * WORK_ITEM_BYTES)

    with CHOSEN_GROUP.answering():
        mirror.launch(mirror.kernel("work_items"), size, [records], offset=[offset] * len(size))

    CHOSEN_GROUP.expect(without_groups(mirror.observed()), equals=without_groups(mirror.expected()))


def test_offset_above_32_bits(mirror):
    """A global offset of 2**32 must not be truncated. If it were, the kernel would change the array."""
    array = mirror.array(struct.pack("<4f", 1, 2, 3, 4))

    mirror.queue.attempt_launch(mirror.kernel("light"), [4], [array.memory, word(4)], offset=[2**32])

    mirror.check(WIDE_OFFSET)
    # The control: with a small offset, the same launch is neither refused nor dropped.
    with mirror.checking(WORK_ITEMS):
        mirror.launch(mirror.kernel("light"), [3], [array, word(4)], offset=[1])


@pytest.mark.parametrize(
    ("size", "shape"),
    [
        pytest.param([4, 2, 2], {"group": [2, 1, 2]}, id="no-offset"),
        pytest.param([4, 2, 2], {"group": [2, 1, 2], "offset": [0, 0, 0]}, id="zero-offset"),
        pytest.param([16], {"group": [8], "offset": [3]}, id="fewer-dimensions"),
    ],
)
def test_second_launch(mirror, size, shape):
    kernel = mirror.kernel("work_items")
    first, second = (mirror.array(16 * WORK_ITEM_BYTES) for _ in range(2))
    mirror.launch(kernel, [2, 4, 2], [first], group=[1, 2, 2], offset=[5, 6, 7])

    mirror.launch(kernel, size, [second], **shape)

    mirror.check(SHAPE_IS_NOT_KEPT)


@pytest.mark.parametrize(
    "group", [KERNELS["required_size"].required_group_size, None], ids=["given", "chosen"]
)
def test_required_group(mirror, group):
    kernel, out = mirror.kernel("required_size"), mirror.array(12)

    with mirror.checking(REQUIRED_GROUP):
        mirror.launch(kernel, [16, 4, 1], [out], group=group)


@pytest.mark.parametrize(
    ("name", "words_an_item", "values"),
    [("affine", 1, [word(3), word(1)]), ("heavy", HEAVY_VALUES, [word(HEAVY_VALUES)])],
    ids=["affine", "heavy"],
)
def test_largest_group(mirror, device, name, words_an_item, values):
    kernel = mirror.kernel(name)
    largest = min(kernel.info("WORK_GROUP_SIZE", device), device.info("MAX_WORK_ITEM_SIZES")[0])
    # The values are small floats, since a device may change the bits of a NaN that it moves.
    array = mirror.array(struct.pack("<251f", *range(251)) * (largest * words_an_item // 251 + 1))

    with mirror.checking(LARGEST_GROUP):
        mirror.launch(kernel, [largest], [array, *values], group=[largest])
