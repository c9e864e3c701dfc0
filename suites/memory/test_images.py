"""Creating images, and transfers of their pixels."""

from operator import add

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.memory.image_model import (
    DIMENSIONS,
    MOVES_THE_REGION,
    PIXEL_SIZES,
    create_picture,
    flatten,
    read,
    write,
)
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.needs import images

HOLDS_ITS_PIXELS = Rule(
    "memory.image.holds-its-pixels",
    "An image of any required format, with any flags, holds the pixels that it was given.",
    judges="urMemImageCreate urEnqueueMemImageWrite",
)
HONOURS_PITCHES = Rule(
    "memory.image.host-pitches",
    "Rows and slices lie in host memory as far apart as their pitches say.",
    judges="urEnqueueMemImage*",
)

pytestmark = images.mark

each_type = pytest.mark.parametrize("type", DIMENSIONS)
regions = st.tuples(st.integers(1, 9), st.integers(1, 4), st.integers(1, 3))
origins = st.tuples(*[st.integers(0, 3)] * 3)
channels = st.sampled_from(["UNSIGNED_INT8", "UNSIGNED_INT16", "UNSIGNED_INT32"])


def picture_round(rig, type, channel, origin, region):
    """One that has the region, and a pixel more beyond it."""
    size = flatten(type, [end + 1 for end in map(add, origin, region)], 1)
    return create_picture(rig, type, size, channel)


each_direction = pytest.mark.parametrize("transfer", [read, write])


@pytest.mark.parametrize("channel", PIXEL_SIZES)
def test_each_required_format(rig, channel):
    with HOLDS_ITS_PIXELS.answering():
        picture = create_picture(rig, "IMAGE2D", (5, 3, 1), channel)

    picture.expect(HOLDS_ITS_PIXELS, rig)


@pytest.mark.parametrize(
    "flags",
    ["READ_WRITE", "READ_ONLY", "WRITE_ONLY", "READ_WRITE+USE_HOST_POINTER", "READ_WRITE+ALLOC_HOST_POINTER"],
)
def test_each_flag(rig, flags):
    with HOLDS_ITS_PIXELS.answering():
        picture = create_picture(rig, "IMAGE2D", (5, 3, 1), flags=flags.split("+"))

    picture.expect(HOLDS_ITS_PIXELS, rig)


@each_type
@each_direction
@shared_by(4)
@given(channel=channels, origin=origins, region=regions)
@example(channel="UNSIGNED_INT16", origin=(1, 2, 3), region=(4, 3, 2))
def test_a_region(rig, type, transfer, channel, origin, region):
    origin, region = flatten(type, origin, 0), flatten(type, region, 1)
    picture = picture_round(rig, type, channel, origin, region)

    host = transfer(rig, picture, origin, region)

    rig.expect(MOVES_THE_REGION, host)
    picture.expect(MOVES_THE_REGION, rig)


@each_type
@shared_by(4)
@given(channel=channels, to=origins, start=origins, region=regions)
@example(channel="UNSIGNED_INT16", to=(1, 0, 1), start=(3, 2, 2), region=(4, 3, 2))
def test_copy(rig, type, channel, to, start, region):
    to, start, region = flatten(type, to, 0), flatten(type, start, 0), flatten(type, region, 1)
    source, destination = (picture_round(rig, type, channel, origin, region) for origin in (start, to))

    rig.run("MemImageCopy", source.handle, destination.handle, start, to, region)

    destination.box(to, region).copy(destination, source.box(start, region), source)
    destination.expect(MOVES_THE_REGION, rig, judges="urEnqueueMemImageCopy")
    source.expect(MOVES_THE_REGION, rig, judges="urEnqueueMemImageCopy")


# For 4 x 3 x 2 pixels of four bytes.
each_pitch = pytest.mark.parametrize(
    ("type", "pitches"),
    [
        pytest.param("IMAGE3D", (16, 48), id="tight"),
        pytest.param("IMAGE2D", (24, 0), id="padded-rows"),
        pytest.param("IMAGE3D", (16, 80), id="padded-slices"),
    ],
)


@each_pitch
@each_direction
def test_pitches_of_a_transfer(rig, type, pitches, transfer):
    origin, region = flatten(type, (1, 1, 1), 0), flatten(type, (4, 3, 2), 1)
    picture = picture_round(rig, type, "UNSIGNED_INT8", origin, region)

    with HONOURS_PITCHES.answering():
        host = transfer(rig, picture, origin, region, *pitches)

    rig.expect(HONOURS_PITCHES, host)
    picture.expect(HONOURS_PITCHES, rig)


@each_pitch
def test_pitches_at_creation(rig, type, pitches):
    with HONOURS_PITCHES.answering():
        picture = create_picture(
            rig, type, flatten(type, (4, 3, 2), 1), row_pitch=pitches[0], slice_pitch=pitches[1]
        )

    picture.expect(HONOURS_PITCHES, rig, judges="urMemImageCreate")
