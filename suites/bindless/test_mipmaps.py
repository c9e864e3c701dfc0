"""Mipmaps and their levels."""

import pytest

from suites.bindless import images
from suites.bindless.images import CREATE_SAMPLED
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.driver_objects import view_behind
from ur_conformance.testing.pixels import ImageShape

HAS_LEVELS = Rule(
    "bindless.mipmap.levels",
    "Each level of a mipmap is an image of its own, half the size of the one before.",
    judges="urBindlessImagesMipmapGetLevelExp",
)

LEVELS = 4
each_type = pytest.mark.parametrize("type", ["IMAGE1D", "IMAGE2D", "IMAGE3D"])


def make_mipmap(rig, type):
    """Allocates a mipmap, and returns it and its levels. In the last level, only the width is more than 1."""
    images.require_type(rig, type, "MIPMAP_SUPPORT_EXP", "MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP")
    shape = ImageShape.of(type, (21, 6, 4), levels=LEVELS)
    if type.endswith("ARRAY"):
        is_confirmed = images.confirms(rig, "memory", shape)
        requires(is_confirmed, machine_lacks("a device that confirms mipmaps of arrays"))
    mipmap = images.allocate(rig, shape)
    return mipmap, [mipmap.level(index) for index in range(LEVELS)]


@each_type
def test_sizes(rig, type):
    mipmap, levels = make_mipmap(rig, type)

    for image in (mipmap, *levels):
        image.expect_size(HAS_LEVELS)


@each_type
def test_pixels(rig, type):
    _, levels = make_mipmap(rig, type)

    rig.expect(HAS_LEVELS, *(level.randomize() for level in levels))


@pytest.mark.simulated
@pytest.mark.spoils_process
def test_a_sampled_handle_has_every_level(rig):
    mipmap, levels = make_mipmap(rig, "IMAGE2D")
    pixels = [level.randomize().packed() for level in levels]

    view = view_behind(mipmap.new_handle({"normalizedCoords": True}))

    seen = [view.read(index) for index in range(len(view.levels))] if view else []
    HAS_LEVELS.expect(seen, equals=pixels, judges=CREATE_SAMPLED)


def test_layers_are_not_halved(rig):
    _, levels = make_mipmap(rig, "IMAGE2D_ARRAY")

    with HAS_LEVELS.answering():
        rig.expect(HAS_LEVELS, *(level.randomize() for level in levels))
