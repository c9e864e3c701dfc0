"""Handles as a kernel meets them, which needs no control of the driver."""

import struct

import pytest

from suites.bindless.image_rig import CREATE_HANDLE
from suites.bindless.shapes import Shape
from ur_bindings import Chained
from ur_conformance.testing import Rule, installed_spec
from ur_conformance.testing.byte_model import track

READS_THROUGH_A_HANDLE = Rule(
    "bindless.handle.in-a-kernel",
    "A kernel gets, through a handle, the pixel that the coordinates and the addressing mode select.",
    judges=CREATE_HANDLE,
)

pytestmark = pytest.mark.spoils_process

SHAPE = Shape.of("IMAGE2D", (5, 3, 1), "RGBA", "UNSIGNED_INT32")
INSIDE = [(0, 0), (4, 0), (1, 2), (3, 1)]
OUTSIDE = [(-2, 1), (6, 0), (3, 4), (8, -2)]
# The pixel that each mode takes for an index along an axis of `size` pixels. None is the border.
ADDRESSING = {
    "CLAMP_TO_EDGE": lambda index, size: min(max(index, 0), size - 1),
    "CLAMP": lambda index, size: index if 0 <= index < size else None,
    "REPEAT": lambda index, size: index % size,
    "MIRRORED_REPEAT": lambda index, size: min(index % (2 * size), (-1 - index) % (2 * size)),
}


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_images()
    rig.program("bindless")


def pixel(memory, mode, point):
    x, y = map(ADDRESSING[mode], point, SHAPE.size)
    return bytes(16) if x is None or y is None else memory.model[memory.rows((x, y, 0), (1, 1, 1))[0]]


def expect_pixels(rig, kernel, memory, handle, coordinates, mode, points):
    out = track(rig.host(bytes(16 * len(points))), b"".join(pixel(memory, mode, point) for point in points))
    arguments = [out.handle, handle.to_bytes(8, "little"), rig.host(coordinates)]
    rig.launch_on(rig.queue, kernel, len(points), arguments).wait()
    rig.expect(READS_THROUGH_A_HANDLE, out)


def expect_samples(rig, memory, mode, points, **sampler):
    """The centre of a pixel is the same pixel however the device rounds."""
    sampler = {"normalizedCoords": True, "addressingMode": mode, "filterMode": "NEAREST"} | sampler
    width, height, _ = SHAPE.size if sampler["normalizedCoords"] else (1, 1, 1)
    centres = b"".join(struct.pack("2f", (x + 0.5) / width, (y + 0.5) / height) for x, y in points)
    expect_pixels(rig, "sample_handle", memory, rig.handle(memory, sampler), centres, mode, points)


def test_unsampled(rig):
    image, coordinates = rig.pixels("IMAGE", SHAPE), b"".join(struct.pack("2I", *point) for point in INSIDE)

    expect_pixels(rig, "fetch_handle", image, rig.handle(image), coordinates, "CLAMP", INSIDE)


@pytest.mark.parametrize("normalized", [False, True], ids=["pixels", "normalised"])
def test_sampled(rig, normalized):
    expect_samples(rig, rig.pixels("IMAGE", SHAPE), "CLAMP_TO_EDGE", INSIDE, normalizedCoords=normalized)


def test_sampled_usm(rig):
    rig.require("BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP")

    expect_samples(rig, rig.pitched(SHAPE), "CLAMP_TO_EDGE", INSIDE)


@pytest.mark.parametrize("mode", ADDRESSING)
def test_addressing(rig, mode):
    expect_samples(rig, rig.pixels("IMAGE", SHAPE), mode, OUTSIDE)


@pytest.mark.parametrize("mode", ADDRESSING)
def test_addressing_given_for_each_axis(rig, mode):
    number = installed_spec().enums["ur_sampler_addressing_mode_t"][mode].value
    chained = Chained("ur_exp_sampler_addr_modes_t", addrModes=[number] * 3)

    expect_samples(rig, rig.pixels("IMAGE", SHAPE), mode, OUTSIDE, pNext=chained)
