"""Allocating, querying and freeing bindless images."""

import pytest

from suites.bindless import images
from suites.bindless.images import COPY, COPY_TYPES, GET_INFO, ORDERS, random_image
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.driver_objects import live_objects
from ur_conformance.testing.pixels import CHANNEL_TYPES, PADDED_ORDERS, TYPES, ImageShape

HOLDS_ITS_PIXELS = Rule(
    "bindless.image.holds-its-pixels",
    "An image of each type and format holds the pixels that it was given.",
    judges=f"urBindlessImagesImageAllocateExp {COPY}",
)
IS_AS_ALLOCATED = Rule(
    "bindless.image.info",
    "An image's size and format are reported as those that it was allocated with.",
    judges=GET_INFO,
)
IS_GIVEN_BACK = Rule(
    "bindless.image.freed",
    "Freeing an image or a mipmap destroys every object that the driver created for it.",
    judges="urBindlessImages*FreeExp",
)

OPTIONAL_ORDERS = ["A", "RA", "RGB", "BGRA", "ARGB", "ABGR"]


def accepted_images(rig, order):
    """Tries an optional channel order with three channel types, and returns the images that were created."""
    images.require_type(rig)
    shapes = [ImageShape.of(order=order, channel=f"UNSIGNED_INT{bits}") for bits in (8, 16, 32)]
    calls = {shape: images.attempt_allocation(rig, shape) for shape in shapes}
    requires(
        any(call.ok for call in calls.values()),
        machine_lacks(f"bindless images with the channel order {order}"),
    )
    return [images.existing(rig, call.value, shape) for shape, call in calls.items() if call.ok]


@pytest.mark.parametrize("type", COPY_TYPES)
def test_each_type(rig, type):
    # For an image that is not a mipmap, the header asks for 0 levels, but SYCL passes 1.
    made = [random_image(rig, ImageShape.of(type, levels=levels)) for levels in (0, 1)]

    rig.expect(HOLDS_ITS_PIXELS, *made)


@pytest.mark.parametrize("order", ORDERS)
def test_each_format(rig, order):
    made = [random_image(rig, ImageShape.of(order=order, channel=channel)) for channel in CHANNEL_TYPES]

    rig.expect(HOLDS_ITS_PIXELS, *made)


@pytest.mark.parametrize("order", OPTIONAL_ORDERS)
def test_each_optional_order(rig, order):
    made = accepted_images(rig, order)

    with HOLDS_ITS_PIXELS.answering():
        rig.expect(HOLDS_ITS_PIXELS, *(image.randomize() for image in made))


@pytest.mark.spoils_process
def test_on_each_device_of_a_context(rig):
    images.require_type(rig)

    for each in reversed(TrackingRig.on_two_devices(rig.session)):
        image = random_image(each, ImageShape.of())
        image.new_handle()

        each.expect(HOLDS_ITS_PIXELS, image)


@pytest.mark.parametrize("type", TYPES)
def test_size(rig, type):
    images.allocate(rig, ImageShape.of(type)).expect_size(IS_AS_ALLOCATED)


@pytest.mark.parametrize("kind", ["INT", "NORM", "FLOAT"])
def test_format(rig, kind):
    channels = [name for name in CHANNEL_TYPES if kind in name and (kind == "NORM") == ("NORM" in name)]

    for shape in (ImageShape.of(order=order, channel=channel) for order in ORDERS for channel in channels):
        IS_AS_ALLOCATED.expect(images.allocate(rig, shape).info("FORMAT"), equals=shape.format)


@pytest.mark.parametrize("order", OPTIONAL_ORDERS + PADDED_ORDERS)
def test_format_of_an_optional_order(rig, order):
    for image in accepted_images(rig, order):
        with IS_AS_ALLOCATED.answering():
            IS_AS_ALLOCATED.expect(image.info("FORMAT"), equals=image.shape.format)


@pytest.mark.simulated
@pytest.mark.parametrize("levels", [0, 3], ids=["image", "mipmap"])
def test_free(rig, levels):
    images.require_type(rig, "IMAGE2D", levels and "MIPMAP_SUPPORT_EXP")
    before = live_objects()
    image = images.allocate(rig, ImageShape.of(levels=levels))

    if levels:
        images.call(rig, "MipmapFree", hMem=image.handle)
    else:
        images.call(rig, "ImageFree", hImageMem=image.handle)

    IS_GIVEN_BACK.expect(dict(live_objects() - before), equals={})
