"""Samplers, as a kernel meets them."""

import struct

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.memory.image_model import create_picture
from ur_bindings import HostMemory
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.needs import images

SAMPLES = Rule(
    "memory.sampler.addressing",
    "A kernel gets the pixel that the sampler's coordinates and addressing mode select.",
    judges="urSamplerCreate urKernelSetArgSampler urEnqueueKernelLaunch*",
)

pytestmark = images.mark

PIXEL_SIZE = 16
# The pixel that each mode takes for an index along an axis of `size` pixels. None is the border.
ADDRESSING = {
    "NONE": lambda index, size: index,
    "CLAMP_TO_EDGE": lambda index, size: min(max(index, 0), size - 1),
    "CLAMP": lambda index, size: index if 0 <= index < size else None,
    "REPEAT": lambda index, size: index % size,
    "MIRRORED_REPEAT": lambda index, size: min(index % (2 * size), (-1 - index) % (2 * size)),
}
indices = st.integers(-12, 12)


def pixel(picture, mode, point):
    x, y = map(ADDRESSING[mode], point, picture.size)
    if x is None or y is None:
        return bytes(PIXEL_SIZE)
    return picture.model[picture.box((x, y, 0), (1, 1, 1)).rows[0]]


@pytest.mark.parametrize(
    ("mode", "units"),
    # Repeating is defined for normalised coordinates only.
    [(mode, "normalised") for mode in ADDRESSING]
    + [(mode, "pixels") for mode in ADDRESSING if "REPEAT" not in mode],
)
@shared_by(8)
@given(
    size=st.tuples(st.integers(1, 6), st.integers(1, 6)),
    points=st.lists(st.tuples(indices, indices), min_size=1),
)
@example(size=(4, 3), points=[(1, 2), (-2, 1), (5, 0), (3, 4), (9, -5)])
def test_nearest_pixel(rig, build, mode, units, size, points):
    if mode == "NONE":
        points = [(x % size[0], y % size[1]) for x, y in points]
    # The centre of a pixel is the same pixel however the device rounds.
    width, height = size if units == "normalised" else (1, 1)
    centres = b"".join(struct.pack("2f", (x + 0.5) / width, (y + 0.5) / height) for x, y in points)
    coordinates = rig.context.buffer(
        len(centres), ["READ_WRITE", "ALLOC_COPY_HOST_POINTER"], HostMemory(centres)
    )
    picture = create_picture(rig, "IMAGE2D", (*size, 1), "UNSIGNED_INT32")
    out = rig.buffer(PIXEL_SIZE * len(points))
    sampler = rig.context.sampler(units == "normalised", mode)

    rig.queue.launch(
        build("sample_image"), [len(points)], [out.handle, picture.handle, sampler, coordinates]
    ).wait()

    out.model[:] = b"".join(pixel(picture, mode, point) for point in points)
    rig.expect(SAMPLES, out)
