"""Kernels that read images through handles. These tests need no simulated driver."""

import struct

import pytest

from suites.bindless import images
from suites.bindless.images import CREATE_HANDLE, random_image
from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import track
from ur_conformance.testing.pixels import ADDRESSING, ImageShape

READS_THROUGH_A_HANDLE = Rule(
    "bindless.handle.in-a-kernel",
    "A kernel gets, through a handle, the pixel that the coordinates and the addressing mode select.",
    judges=CREATE_HANDLE,
)

pytestmark = pytest.mark.spoils_process

SHAPE = ImageShape.of("IMAGE2D", (5, 3, 1), "RGBA", "UNSIGNED_INT32")
INSIDE = [(0, 0), (4, 0), (1, 2), (3, 1)]
OUTSIDE = [(-2, 1), (6, 0), (3, 4), (8, -2)]


@pytest.fixture(autouse=True)
def _supported(rig):
    images.require_type(rig)
    rig.program("bindless")


def expect_pixels(rig, kernel, handle, coordinates, pixels):
    """Runs a kernel that reads through the handle at each coordinate, and checks the pixels that it got."""
    out = track(rig.host(bytes(len(pixels))), pixels)
    arguments = [out.handle, handle.to_bytes(8, "little"), rig.host(coordinates)]
    rig.launch_on(rig.queue, kernel, len(pixels) // SHAPE.pixel_size, arguments).wait()
    rig.expect(READS_THROUGH_A_HANDLE, out)


def expect_samples(rig, image, mode, points, **sampler):
    """Checks the pixels that a kernel samples at the points, through a handle with this addressing mode."""
    sampler = {"normalizedCoords": True, "addressingMode": mode, "filterMode": "NEAREST"} | sampler
    centres = image.centres(points, sampler["normalizedCoords"])
    expect_pixels(rig, "sample_handle", image.new_handle(sampler), centres, image.samples(points, mode))


def test_unsampled(rig):
    image, coordinates = random_image(rig, SHAPE), b"".join(struct.pack("2I", *point) for point in INSIDE)

    expect_pixels(rig, "fetch_handle", image.new_handle(), coordinates, image.samples(INSIDE, "CLAMP"))


@pytest.mark.parametrize("normalized", [False, True], ids=["pixels", "normalised"])
def test_sampled(rig, normalized):
    expect_samples(rig, random_image(rig, SHAPE), "CLAMP_TO_EDGE", INSIDE, normalizedCoords=normalized)


def test_sampled_usm(rig):
    images.require(rig, "BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP")

    expect_samples(rig, images.pitched(rig, SHAPE), "CLAMP_TO_EDGE", INSIDE)


@pytest.mark.parametrize("mode", ADDRESSING)
def test_addressing(rig, mode):
    expect_samples(rig, random_image(rig, SHAPE), mode, OUTSIDE)


@pytest.mark.parametrize("mode", ADDRESSING)
def test_addressing_given_for_each_axis(rig, mode):
    expect_samples(rig, random_image(rig, SHAPE), mode, OUTSIDE, pNext=images.addressing_by_axis([mode] * 3))
