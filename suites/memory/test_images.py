"""Creating images, and transfers of their pixels."""

from operator import add

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.memory.image_model import MOVES_THE_REGION, copy, create_image, each_direction, transfer
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.needs import images
from ur_conformance.testing.pixels import CHANNEL_TYPES, ImageShape

HOLDS_ITS_PIXELS = Rule(
    "memory.image.holds-its-pixels",
    "An image of any required format, with any flags, holds the pixels that it was given.",
    judges="urMemImageCreate urEnqueueMemImageWrite",
)
HONOURS_PITCHES = Rule(
    "memory.image.host-pitches",
    "In host memory, rows and slices are as far apart as their pitches say.",
    judges="urEnqueueMemImage*",
)

pytestmark = images.mark

# IMAGE1D_ARRAY is left out: the header does not say which coordinate is its layer, and adapters differ.
each_type = pytest.mark.parametrize("type", ["IMAGE1D", "IMAGE2D", "IMAGE3D", "IMAGE2D_ARRAY"])
regions = st.tuples(st.integers(1, 9), st.integers(1, 4), st.integers(1, 3))
origins = st.tuples(*[st.integers(0, 3)] * 3)
channels = st.sampled_from(["UNSIGNED_INT8", "UNSIGNED_INT16", "UNSIGNED_INT32"])


def image_around(rig, type, channel, origin, region):
    """Creates an image that contains the region, with one more pixel after it in each dimension."""
    size = [end + 1 for end in map(add, origin, region)]
    return create_image(rig, ImageShape.of(type, size, channel=channel))


def check_new_image(rule, rig, shape, judges="", **named):
    with rule.answering():
        image = create_image(rig, shape, **named)

    rig.expect(rule, image, judges=judges)


@pytest.mark.parametrize("channel", CHANNEL_TYPES)
def test_each_required_format(rig, channel):
    check_new_image(HOLDS_ITS_PIXELS, rig, ImageShape.of(channel=channel))


@pytest.mark.parametrize(
    "flags",
    ["READ_WRITE", "READ_ONLY", "WRITE_ONLY", "READ_WRITE+USE_HOST_POINTER", "READ_WRITE+ALLOC_HOST_POINTER"],
)
def test_each_flag(rig, flags):
    check_new_image(HOLDS_ITS_PIXELS, rig, ImageShape.of(), flags=flags.split("+"))


@each_type
@each_direction
@shared_by(4)
@given(channel=channels, origin=origins, region=regions)
@example(channel="UNSIGNED_INT16", origin=(1, 2, 3), region=(4, 3, 2))
def test_a_region(rig, type, direction, channel, origin, region):
    image = image_around(rig, type, channel, origin, region)

    host = transfer(rig, direction, image, origin, region)

    rig.expect(MOVES_THE_REGION, host, image)


@each_type
@shared_by(4)
@given(channel=channels, to=origins, start=origins, region=regions)
@example(channel="UNSIGNED_INT16", to=(1, 0, 1), start=(3, 2, 2), region=(4, 3, 2))
def test_copy(rig, type, channel, to, start, region):
    source, destination = (image_around(rig, type, channel, origin, region) for origin in (start, to))

    copy(rig, source, start, destination, to, region)

    rig.expect(MOVES_THE_REGION, destination, source)


# Row and slice pitches for 4 x 3 x 2 pixels of four bytes.
each_pitch = pytest.mark.parametrize(
    ("type", "pitches"),
    [("IMAGE3D", (16, 48)), ("IMAGE2D", (24, 0)), ("IMAGE3D", (16, 80))],
    ids=["tight", "padded-rows", "padded-slices"],
)


@each_pitch
@each_direction
def test_pitches_of_a_transfer(rig, type, pitches, direction):
    image = image_around(rig, type, "UNSIGNED_INT8", (1, 1, 1), (4, 3, 2))

    with HONOURS_PITCHES.answering():
        host = transfer(rig, direction, image, (1, 1, 1), (4, 3, 2), *pitches)

    rig.expect(HONOURS_PITCHES, host, image)


@each_pitch
def test_pitches_at_creation(rig, type, pitches):
    check_new_image(HONOURS_PITCHES, rig, ImageShape.of(type, (4, 3, 2)), "urMemImageCreate", pitches=pitches)


@pytest.mark.parametrize("type", ["IMAGE1D", "IMAGE2D", "IMAGE3D"])
def test_another_device_reads_the_initial_pixels(session, type):
    first, second = TrackingRig.on_two_devices(session)

    image = create_image(first, ImageShape.of(type))

    second.expect(HOLDS_ITS_PIXELS, image, judges="urMemImageCreate")
