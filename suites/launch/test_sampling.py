"""Images and samplers as kernel arguments."""

import struct
from itertools import product

import pytest

from suites.features import images
from suites.launch.mirror import Mirror, Twin
from ur_bindings import HostMemory
from ur_conformance.kernels import ImageArgument, SamplerArgument
from ur_conformance.testing import Basis, Rule

SAMPLES = Rule(
    "launch.argument.sampler", "A kernel reads an image as the sampler that it is given says.", Basis.HEADER
)

WIDTH, HEIGHT, PIXEL_BYTES = 4, 2, 16
# The centre of each pixel, of the image and of a frame round it.
CENTRES = [(x + 0.5, y + 0.5) for x, y in product(range(-3, WIDTH + 3), range(-3, HEIGHT + 3))]


def image_argument(session, pixels: HostMemory) -> Twin:
    image = session.runtime.call(
        "urMemImageCreate",
        session.context,
        ["READ_ONLY", "ALLOC_COPY_HOST_POINTER"],
        {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT32"},
        {"type": "IMAGE2D", "width": WIDTH, "height": HEIGHT, "depth": 1},
        pixels,
    )
    return Twin(image, ImageArgument(pixels.address, WIDTH, HEIGHT, WIDTH * PIXEL_BYTES))


def sampler_argument(session, normalized: bool, addressing: str) -> Twin:
    description = {"normalizedCoords": normalized, "addressingMode": addressing, "filterMode": "NEAREST"}
    sampler = session.runtime.call("urSamplerCreate", session.context, description)
    return Twin(sampler, SamplerArgument(normalized, addressing.lower()))


@images
@pytest.mark.parametrize(
    ("coordinates", "addressing"),
    [
        *product(["pixels", "normalized"], ["CLAMP_TO_EDGE", "CLAMP"]),
        *product(["normalized"], ["REPEAT", "MIRRORED_REPEAT"]),
    ],
)
def test_sampled_pixels(session, coordinates, addressing):
    mirror = Mirror(session)
    kernel = mirror.kernel("sample_image")
    pixels = HostMemory(bytes(range(1, 1 + WIDTH * HEIGHT * PIXEL_BYTES)))
    normalized = coordinates == "normalized"
    points = [(x / WIDTH, y / HEIGHT) if normalized else (x, y) for x, y in CENTRES]
    arguments = [
        mirror.array(len(points) * PIXEL_BYTES),
        image_argument(session, pixels),
        sampler_argument(session, normalized, addressing),
        mirror.array(b"".join(struct.pack("<2f", *point) for point in points)),
    ]

    mirror.launch(kernel, [len(points)], arguments)

    mirror.check(SAMPLES)
