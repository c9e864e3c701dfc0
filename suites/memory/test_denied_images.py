"""A device that reports no image support may refuse to create an image. If it creates one, that must work."""

import pytest

from suites.memory.image_model import MOVES_THE_REGION, copy, create_image, each_direction, transfer
from ur_conformance.testing.needs import made_though_denied
from ur_conformance.testing.pixels import CHANNEL_TYPES, ORIGIN, ImageShape

each_type = pytest.mark.parametrize("type", ["IMAGE1D", "IMAGE2D", "IMAGE3D"])


def image_of(rig, type="IMAGE2D", channel="UNSIGNED_INT16"):
    with made_though_denied(rig.device, "IMAGE_SUPPORT"):
        return create_image(rig, ImageShape.of(type, (7, 6, 5), channel=channel))


@each_type
@each_direction
def test_a_region(rig, type, direction):
    image = image_of(rig, type)

    host = transfer(rig, direction, image, (1, 2, 1), (4, 3, 2))

    rig.expect(MOVES_THE_REGION, host, image)


@each_type
def test_copy(rig, type):
    source, destination = image_of(rig, type), image_of(rig, type)

    copy(rig, source, ORIGIN, destination, (1, 2, 1), (4, 3, 2))

    rig.expect(MOVES_THE_REGION, destination)


@pytest.mark.parametrize("channel", CHANNEL_TYPES)
def test_each_required_format(rig, channel):
    rig.expect(MOVES_THE_REGION, image_of(rig, channel=channel))
