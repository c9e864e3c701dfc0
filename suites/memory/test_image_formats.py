"""Images of the formats that the header does not require. A device may refuse each."""

import pytest

from suites.memory.image_model import PIXEL_SIZES, Picture
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import plain
from ur_conformance.testing.needs import images

WORKS_IF_ACCEPTED = Rule(
    "memory.image.optional-format",
    "An image of an optional format is refused as unsupported, or has that format and holds its pixels.",
    judges="urMemImageCreate urEnqueueMemImageWrite",
)

pytestmark = images.mark

SIZE = (5, 3, 1)
# OpenCL calls an order and a type that do not go together an invalid descriptor.
REFUSALS = {"UNSUPPORTED_IMAGE_FORMAT", "INVALID_IMAGE_FORMAT_DESCRIPTOR", "UNSUPPORTED_FEATURE"}
CHANNELS = {"A": 1, "R": 1, "INTENSITY": 1, "LUMINANCE": 1, "RG": 2, "RA": 2, "RGB": 3}
CHANNELS |= dict.fromkeys(["BGRA", "ARGB", "ABGR", "SRGBA"], 4)
# The header does not say whether an X is a channel that takes room.
PADDED_ORDERS = ["RX", "RGX", "RGBX"]
# These hold a whole pixel in so many bytes.
PACKED = {"UNORM_SHORT_565": 2, "UNORM_SHORT_555": 2, "INT_101010": 4}


def accepted(rig, order):
    """An image of each type of channel that the device has for this order."""
    made, shape = {}, {"type": "IMAGE2D", "width": SIZE[0], "height": SIZE[1], "depth": 1}
    packed = PACKED if order in ("RGB", "RGBX") else ()
    for channel in ("UNORM_INT8", "SIGNED_INT16", "FLOAT", *packed):
        format = {"channelOrder": order, "channelType": channel}
        call = rig.runtime.attempt("urMemImageCreate", rig.context, "READ_WRITE", format, shape, None)
        if call.result not in REFUSALS:
            with WORKS_IF_ACCEPTED.answering():
                made[channel] = call.value
    requires(made, machine_lacks(f"images of the order {order}"))
    return made


@pytest.mark.parametrize("order", CHANNELS)
def test_pixels(rig, order):
    for channel, image in accepted(rig, order).items():
        pixel_size = PACKED.get(channel) or PIXEL_SIZES[channel] // 4 * CHANNELS[order]
        host = plain(SIZE[0] * SIZE[1] * pixel_size, own_pages=True)

        with WORKS_IF_ACCEPTED.answering():
            rig.run("MemImageWrite", image, True, (0, 0, 0), SIZE, 0, 0, host.handle)

        Picture(image, host.model, size=SIZE, pixel_size=pixel_size).expect(WORKS_IF_ACCEPTED, rig)


@pytest.mark.parametrize("order", [*CHANNELS, *PADDED_ORDERS])
def test_format(rig, order):
    for channel, image in accepted(rig, order).items():
        format = ask(image, "IMAGE_INFO_FORMAT")

        WORKS_IF_ACCEPTED.expect(
            format, equals={"channelOrder": order, "channelType": channel}, judges="urMemImageGetInfo"
        )
