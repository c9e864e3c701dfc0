"""A device that denies images may refuse to make them. What it does make must be right, as anywhere else."""

import pytest

from suites.memory.image_model import MOVES_THE_REGION, create_picture, flatten, read, write
from ur_conformance.testing.needs import made_though_denied

each_type = pytest.mark.parametrize("type", ["IMAGE1D", "IMAGE2D", "IMAGE3D"])
SIZE, ORIGIN, REGION = (7, 6, 5), (1, 2, 1), (4, 3, 2)


def picture_of(rig, type):
    with made_though_denied(rig.device, "IMAGE_SUPPORT"):
        return create_picture(rig, type, flatten(type, SIZE, 1), "UNSIGNED_INT16")


@each_type
@pytest.mark.parametrize("transfer", [read, write])
def test_a_region(rig, type, transfer):
    picture = picture_of(rig, type)

    host = transfer(rig, picture, flatten(type, ORIGIN, 0), flatten(type, REGION, 1))

    rig.expect(MOVES_THE_REGION, host)
    picture.expect(MOVES_THE_REGION, rig)


@each_type
def test_copy(rig, type):
    source, destination = picture_of(rig, type), picture_of(rig, type)
    to, region = flatten(type, ORIGIN, 0), flatten(type, REGION, 1)

    rig.run("MemImageCopy", source.handle, destination.handle, (0, 0, 0), to, region)

    destination.box(to, region).copy(destination, source.box((0, 0, 0), region), source)
    destination.expect(MOVES_THE_REGION, rig)
