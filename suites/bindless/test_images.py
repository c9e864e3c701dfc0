"""Allocating images, asking about them, and freeing them."""

import pytest

from suites.bindless.image_rig import COPY, GET_INFO, ImageRig
from suites.bindless.shapes import CHANNEL_TYPES, CLEAR_TYPES, ORDERS, TYPES, Shape
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.driver_objects import live_objects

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
    "Freeing an image or a mipmap destroys all that the driver made for it.",
    judges="urBindlessImages*FreeExp",
)

# The header does not say whether an X is a channel that takes room.
CLEAR_ORDERS, PADDED_ORDERS = ["A", "RA", "RGB", "BGRA", "ARGB", "ABGR"], ["RX", "RGX", "RGBX"]


def images_on_offer(rig, order):
    """Of an order that a device need not have."""
    rig.require_images()
    shapes = [Shape.of("IMAGE2D", (5, 3, 1), order, f"UNSIGNED_INT{bits}") for bits in (8, 16, 32)]
    calls = {shape: rig.attempt_allocation(shape) for shape in shapes}
    requires(any(call.ok for call in calls.values()), machine_lacks(f"bindless images of the order {order}"))
    return [rig.image_at(call.value, shape) for shape, call in calls.items() if call.ok]


@pytest.mark.parametrize("type", CLEAR_TYPES)
def test_each_type(rig, type):
    rig.require_images(type)

    # The header asks for no levels, and SYCL gives one.
    images = [rig.pixels("IMAGE", Shape.of(type, levels=levels)) for levels in (0, 1)]

    rig.expect(HOLDS_ITS_PIXELS, *images)


@pytest.mark.parametrize("order", ORDERS)
def test_each_format(rig, order):
    rig.require_images()

    images = [
        rig.pixels("IMAGE", Shape.of("IMAGE2D", (5, 3, 1), order, channel)) for channel in CHANNEL_TYPES
    ]

    rig.expect(HOLDS_ITS_PIXELS, *images)


@pytest.mark.parametrize("order", CLEAR_ORDERS)
def test_each_optional_order(rig, order):
    images = images_on_offer(rig, order)

    with HOLDS_ITS_PIXELS.answering():
        rig.expect(HOLDS_ITS_PIXELS, *map(rig.filled, images))


@pytest.mark.spoils_process
def test_on_each_device_of_a_context(rig):
    rig.require_images()

    for each in reversed(ImageRig.on_two_devices(rig.session)):
        image = each.pixels("IMAGE", Shape.of("IMAGE2D"))
        each.handle(image)

        each.expect(HOLDS_ITS_PIXELS, image)


@pytest.mark.parametrize("type", TYPES)
def test_size(rig, type):
    rig.require_images(type)
    shape = Shape.of(type)
    sizes = {field: count for field, count in shape.sizes.items() if field != "arraySize"}

    image = rig.attempt_allocation(shape).value

    IS_AS_ALLOCATED.expect({field: rig.image_info(image, field.upper()) for field in sizes}, equals=sizes)


@pytest.mark.parametrize("kind", ["INT", "NORM", "FLOAT"])
def test_format(rig, kind):
    rig.require_images()
    channels = [name for name in CHANNEL_TYPES if kind in name and (kind == "NORM") == ("NORM" in name)]

    for shape in (Shape.of("IMAGE2D", (5, 3, 1), order, channel) for order in ORDERS for channel in channels):
        image = rig.attempt_allocation(shape).value

        IS_AS_ALLOCATED.expect(rig.image_info(image, "FORMAT"), equals=shape.format)


@pytest.mark.parametrize("order", CLEAR_ORDERS + PADDED_ORDERS)
def test_format_of_an_optional_order(rig, order):
    for image in images_on_offer(rig, order):
        with IS_AS_ALLOCATED.answering():
            format = rig.image_info(image.handle, "FORMAT")

        IS_AS_ALLOCATED.expect(format, equals=image.shape.format)


@pytest.mark.simulated
@pytest.mark.parametrize(
    ("free", "parameter", "levels"),
    [
        pytest.param("ImageFree", "hImageMem", 0, id="image"),
        pytest.param("MipmapFree", "hMem", 3, id="mipmap"),
    ],
)
def test_free(rig, free, parameter, levels):
    rig.require_images()
    rig.require(levels and "MIPMAP_SUPPORT_EXP")
    before = live_objects()
    image = rig.attempt_allocation(Shape.of("IMAGE2D", levels=levels)).value

    rig.call(free, **{parameter: image})

    IS_GIVEN_BACK.expect(dict(live_objects() - before), equals={})
