"""Rectangular transfers of buffers, and 2D transfers of USM."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ur_conformance.testing import Rule, rectangles, shared_by
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.strategies import Box, boxes, pattern_sizes, pointer_kinds, usm_kinds

MOVES_THE_REGION = Rule(
    "memory.rect.moves-the-region",
    "A rectangular transfer moves the bytes that its origins, region and pitches name, and no others.",
    judges="urEnqueueMemBuffer*Rect",
)
WORKS_OR_DECLINES = Rule(
    "memory.usm.2d",
    "A 2D command changes exactly its rows. Unless the context reports support for it, it may instead "
    "return UNSUPPORTED_FEATURE and change nothing.",
    judges="urEnqueueUSM*2D",
)

each_transfer = pytest.mark.parametrize("transfer", [rectangles.read, rectangles.write, rectangles.copy])


@each_transfer
@given(pair=boxes)
def test_a_region_within_its_pitches(rig, transfer, pair):
    rig.expect(MOVES_THE_REGION, *transfer(rig, *pair))


@each_transfer
def test_pitches_of_zero_follow_the_region(rig, transfer):
    rig.expect(MOVES_THE_REGION, *transfer(rig, Box((5, 3, 2), (0, 0, 1)), Box((5, 3, 2), (2, 0, 1), 9)))


@each_transfer
def test_an_origin_beyond_the_pitches(rig, transfer):
    """The header only requires a pitch to cover the region, so the origin may be larger than the pitch."""
    start = Box((8, 2, 2), (20, 3, 0), row_pitch=10, slice_pitch=20)
    rig.expect(MOVES_THE_REGION, *transfer(rig, Box((8, 2, 2), (3, 1, 0)), start))


@pytest.mark.own_process
def test_one_slice_far_into_host_memory(rig):
    rig.expect(MOVES_THE_REGION, *rectangles.read(rig, Box((8, 2, 1), (0, 0, 2), 8, 1 << 20), Box((8, 2, 1))))


def ran_2d(rig, query, command, *arguments):
    """Runs a 2D command. Returns False if the adapter refused it and the context reports no support."""
    call = rig.runtime.attempt(command, rig.queue, *arguments)
    if call.result == "UNSUPPORTED_FEATURE" and not rig.context.info(query):
        return False
    with WORKS_OR_DECLINES.answering():
        call.value.wait()
    return True


paddings = st.integers(0, 20)
heights = st.integers(1, 6)


@given(
    width=st.integers(1, 70),
    height=heights,
    paddings=st.tuples(paddings, paddings),
    kinds=st.tuples(pointer_kinds, pointer_kinds),
    blocking=st.booleans(),
)
def test_usm_copy_2d(rig, width, height, paddings, kinds, blocking):
    to, start = (Box((width, height, 1), row_pitch=width + padding) for padding in paddings)
    destination = rig.usm(kinds[0], to.row_pitch * height)
    source = rig.usm(kinds[1], start.row_pitch * height)
    sides = destination.handle, to.row_pitch, source.handle, start.row_pitch

    if ran_2d(rig, "USM_MEMCPY2D_SUPPORT", "urEnqueueUSMMemcpy2D", blocking, *sides, width, height):
        to.copy(destination, start, source)

    rig.expect(WORKS_OR_DECLINES, destination, source)


@shared_by(4)
@given(
    pattern_size=pattern_sizes, repeats=st.integers(1, 9), height=heights, padding=paddings, kind=usm_kinds
)
def test_usm_fill_2d(rig, pattern_size, repeats, height, padding, kind):
    pattern, width = noise(pattern_size), pattern_size * repeats
    pitch = width + padding
    memory = rig.usm(kind, pitch * height)
    arguments = memory.handle, pitch, pattern_size, pattern, width, height

    if ran_2d(rig, "USM_FILL2D_SUPPORT", "urEnqueueUSMFill2D", *arguments):
        for row in Box((width, height, 1), row_pitch=pitch).rows:
            memory.model[row] = pattern * repeats

    rig.expect(WORKS_OR_DECLINES, memory)
