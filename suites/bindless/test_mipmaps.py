"""Mipmaps and their levels."""

import pytest

from suites.bindless.image_rig import CREATE_SAMPLED
from suites.bindless.shapes import Shape
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.driver_objects import view_behind

HAS_LEVELS = Rule(
    "bindless.mipmap.levels",
    "Each level of a mipmap is an image of its own, half the size of the one before.",
    judges="urBindlessImagesMipmapGetLevelExp",
)

LEVELS = 4
each_type = pytest.mark.parametrize("type", ["IMAGE1D", "IMAGE2D", "IMAGE3D"])


def make_mipmap(rig, type):
    """Its handle, its shape and its levels. The last has reached one pixel in all but the first dimension."""
    rig.require_images(type)
    rig.require("MIPMAP_SUPPORT_EXP", "MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP")
    shape = Shape.of(type, (21, 6, 4), levels=LEVELS)
    if type.endswith("ARRAY"):
        requires(rig.confirms("memory", shape), machine_lacks("a device that confirms mipmaps of arrays"))
    mipmap = rig.attempt_allocation(shape).value
    handles = [rig.call("MipmapGetLevel", hImageMem=mipmap, mipmapLevel=index) for index in range(LEVELS)]
    return mipmap, shape, [rig.image_at(handle, shape.level(index)) for index, handle in enumerate(handles)]


@each_type
def test_sizes(rig, type):
    mipmap, shape, levels = make_mipmap(rig, type)

    for image, sizes in [(mipmap, shape.sizes), *((level.handle, level.shape.sizes) for level in levels)]:
        HAS_LEVELS.expect({field: rig.image_info(image, field.upper()) for field in sizes}, equals=sizes)


@each_type
def test_pixels(rig, type):
    _, _, levels = make_mipmap(rig, type)

    for level in levels:
        rig.filled(level)

    rig.expect(HAS_LEVELS, *levels)


@pytest.mark.simulated
@pytest.mark.spoils_process
def test_a_sampled_handle_has_every_level(rig):
    mipmap, shape, levels = make_mipmap(rig, "IMAGE2D")
    pixels = [rig.filled(level).packed for level in levels]

    view = view_behind(rig.attempt_handle(mipmap, shape, sampler={"normalizedCoords": True}).value)

    HAS_LEVELS.expect(
        [view.read(index) for index in range(len(view.levels))] if view else [],
        equals=pixels,
        judges=CREATE_SAMPLED,
    )


def test_layers_are_not_halved(rig):
    _, _, levels = make_mipmap(rig, "IMAGE2D_ARRAY")

    with HAS_LEVELS.answering():
        rig.expect(HAS_LEVELS, *map(rig.filled, levels))
