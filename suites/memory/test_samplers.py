"""Samplers, tested through a kernel that samples an image."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.memory.image_model import create_image
from ur_bindings import HostMemory
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.needs import images
from ur_conformance.testing.pixels import ADDRESSING, ImageShape

SAMPLES = Rule(
    "memory.sampler.addressing",
    "A kernel gets the pixel that the sampler's coordinates and addressing mode select.",
    judges="urSamplerCreate urKernelSetArgSampler urEnqueueKernelLaunch*",
)

pytestmark = images.mark

indices = st.integers(-12, 12)
# Repeating is defined for normalised coordinates only.
CASES = [(mode, "normalised") for mode in ("NONE", *ADDRESSING)]
CASES += [(mode, "pixels") for mode in ("NONE", "CLAMP_TO_EDGE", "CLAMP")]


@pytest.mark.parametrize(("mode", "units"), CASES)
@shared_by(8)
@given(
    size=st.tuples(st.integers(1, 6), st.integers(1, 6)),
    points=st.lists(st.tuples(indices, indices), min_size=1),
)
@example(size=(4, 3), points=[(1, 2), (-2, 1), (5, 0), (3, 4), (9, -5)])
def test_nearest_pixel(rig, build, mode, units, size, points):
    if mode == "NONE":
        points = [(x % size[0], y % size[1]) for x, y in points]
    image = create_image(rig, ImageShape.of("IMAGE2D", (*size, 1), channel="UNSIGNED_INT32"))
    centres = HostMemory(image.centres(points, units == "normalised"))
    coordinates = rig.context.buffer(centres.size, ["READ_WRITE", "ALLOC_COPY_HOST_POINTER"], centres)
    out = rig.buffer(image.shape.pixel_size * len(points))
    arguments = [out.handle, image.handle, rig.context.sampler(units == "normalised", mode), coordinates]

    rig.queue.launch(build("sample_image"), [len(points)], arguments).wait()

    out.model[:] = image.samples(points, "CLAMP" if mode == "NONE" else mode)
    rig.expect(SAMPLES, out)
