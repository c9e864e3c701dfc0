"""Image formats that the header does not require. A device may refuse any of them."""

import pytest

from suites.memory.image_model import Image
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import plain
from ur_conformance.testing.needs import images
from ur_conformance.testing.pixels import ORIGIN, PACKED_TYPES, PADDED_ORDERS, ImageShape

WORKS_IF_ACCEPTED = Rule(
    "memory.image.optional-format",
    "An image of an optional format is refused as unsupported, or has that format and holds its pixels.",
    judges="urMemImageCreate urEnqueueMemImageWrite",
)

pytestmark = images.mark

# OpenCL reports an order and a channel type that do not go together as an invalid descriptor.
REFUSALS = {"UNSUPPORTED_IMAGE_FORMAT", "INVALID_IMAGE_FORMAT_DESCRIPTOR", "UNSUPPORTED_FEATURE"}
ORDERS = ["A", "R", "INTENSITY", "LUMINANCE", "RG", "RA", "RGB", "BGRA", "ARGB", "ABGR", "SRGBA"]


def accepted(rig, order):
    """Tries several channel types with this order, and returns the shape and handle of each image created."""
    made, packed = [], PACKED_TYPES if order in ("RGB", "RGBX") else ()
    for channel in ("UNORM_INT8", "SIGNED_INT16", "FLOAT", *packed):
        shape = ImageShape.of(order=order, channel=channel)
        fields = shape.description | {"depth": 1}
        call = rig.runtime.attempt("urMemImageCreate", rig.context, "READ_WRITE", shape.format, fields, None)
        if call.result not in REFUSALS:
            with WORKS_IF_ACCEPTED.answering():
                made.append((shape, call.value))
    requires(made, machine_lacks(f"images with the channel order {order}"))
    return made


@pytest.mark.parametrize("order", ORDERS)
def test_pixels(rig, order):
    for shape, image in accepted(rig, order):
        host = plain(shape.packed_size, own_pages=True)

        with WORKS_IF_ACCEPTED.answering():
            rig.run("MemImageWrite", image, True, ORIGIN, shape.size, 0, 0, host.handle)

        rig.expect(WORKS_IF_ACCEPTED, Image(image, host.model, shape=shape))


@pytest.mark.parametrize("order", ORDERS + PADDED_ORDERS)
def test_format(rig, order):
    for shape, image in accepted(rig, order):
        format = ask(image, "IMAGE_INFO_FORMAT")

        WORKS_IF_ACCEPTED.expect(format, equals=shape.format, judges="urMemImageGetInfo")
