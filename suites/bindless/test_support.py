"""The queries that say which images a device can allocate, and for which it can create handles."""

import pytest

from suites.bindless import images
from suites.bindless.images import LINEAR_TYPES, SUPPORT_QUERIES, confirms
from ur_conformance.testing import Rule, installed_spec, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.pixels import TYPES, ImageShape

YES_WORKS = Rule(
    "bindless.support.yes-works",
    "An image or a handle can be created if its support query answers yes.",
    judges="urBindlessImagesGetImage*SupportExp",
)
AGREES = Rule(
    "bindless.support.agrees-with-device",
    "Support queries answer yes for a small image of each supported type, and no beyond the size limits.",
    judges="urBindlessImagesGetImage*SupportExp",
)

pytestmark = pytest.mark.spoils_process

GATHER = "IMAGE_GATHER_EXP"
SAMPLER = {"normalizedCoords": True, "addressingMode": "CLAMP_TO_EDGE", "filterMode": "NEAREST"}
SAMPLERS = {"unsampled": None, "sampled": SAMPLER}
# Each device query for a largest size, with the type of image and the axis that it limits.
LIMITS = {
    "IMAGE2D_MAX_WIDTH": ("IMAGE2D", 0),
    "IMAGE2D_MAX_HEIGHT": ("IMAGE2D", 1),
    "IMAGE3D_MAX_WIDTH": ("IMAGE3D", 0),
    "IMAGE3D_MAX_HEIGHT": ("IMAGE3D", 1),
    "IMAGE3D_MAX_DEPTH": ("IMAGE3D", 2),
    "IMAGE_MAX_ARRAY_SIZE": ("IMAGE2D_ARRAY", 2),
}
SHAPES = {
    **{type: ImageShape.of(type) for type in TYPES},
    "mipmap": ImageShape.of(levels=2),
    "1D-mipmap": ImageShape.of("IMAGE1D", levels=2),
    "3D-mipmap": ImageShape.of("IMAGE3D", levels=2),
    "many-layers": ImageShape.of("IMAGE2D_ARRAY", (1, 1, 4096)),
}


def make_what_is_confirmed(rig, shape):
    """Checks that the image and each kind of handle can be created, where its support query answers yes."""
    images.require_type(rig)
    with YES_WORKS.answering():
        if confirms(rig, "memory", shape):
            image = images.existing(rig, images.attempt_allocation(rig, shape).value, shape)
            for what, sampler in SAMPLERS.items():
                if confirms(rig, what, shape):
                    image.new_handle(sampler)
    # Without this check, a query that always answers no would pass.
    AGREES.expect(confirms(rig, "memory", ImageShape.of()), equals=True, detail="a small 2D image")


@pytest.mark.parametrize("name", SHAPES)
def test_a_confirmed_shape(rig, name):
    make_what_is_confirmed(rig, SHAPES[name])


@pytest.mark.parametrize("order", installed_spec().enums["ur_image_channel_order_t"])
def test_a_confirmed_format(rig, order):
    for channel in ("UNSIGNED_INT8", "UNORM_INT16", "FLOAT"):
        make_what_is_confirmed(rig, ImageShape.of("IMAGE2D", (4, 4, 1), order, channel))


@pytest.mark.parametrize("type", LINEAR_TYPES)
@pytest.mark.parametrize("what", SAMPLERS)
def test_a_confirmed_handle_of_usm(rig, type, what):
    images.require_type(rig, type, LINEAR_TYPES[type])
    memory = images.pitched(rig, ImageShape.of(type))

    with YES_WORKS.answering():
        if confirms(rig, what, memory.shape, "USM_POINTER", memory.description):
            memory.new_handle(SAMPLERS[what])


@pytest.mark.parametrize("type", TYPES)
def test_a_small_image_is_confirmed(rig, type):
    images.require_type(rig, type)

    for what in SUPPORT_QUERIES:
        AGREES.expect(confirms(rig, what, ImageShape.of(type)), equals=True, detail=what)


@pytest.mark.parametrize("limit", LIMITS)
def test_only_what_is_within_a_limit_is_confirmed(rig, limit):
    type, axis = LIMITS[limit]
    images.require_type(rig, type)
    most = ask(rig.device, limit)
    requires(most, machine_lacks(f"a device that states its {limit}"))
    sizes = ([count if each == axis else 1 for each in range(3)] for count in (most, most + 1))

    answers = [[confirms(rig, what, ImageShape.of(type, size)) for what in SUPPORT_QUERIES] for size in sizes]

    judges = [f"urBindlessImagesGetImage{word}SupportExp" for word in SUPPORT_QUERIES.values()]
    AGREES.expect(answers, equals=[[True] * 3, [False] * 3], judges=judges)


@pytest.mark.parametrize("levels", [0, 2], ids=["plain", "mipmap"])
@pytest.mark.parametrize("type", [*TYPES, GATHER])
def test_a_vast_image_is_not_confirmed(rig, type, levels):
    """No query states some of these limits, but no device has a thousand million pixels along one side."""
    images.require_type(rig)
    shape = ImageShape.of("IMAGE2D" if type == GATHER else type, (8, 8, 2), levels=levels)
    small = shape.description | {"type": type}

    confirmed = [
        field for field in shape.sizes if confirms(rig, "memory", shape, description=small | {field: 1 << 30})
    ]

    AGREES.expect(confirmed, equals=[])


def test_an_image_for_gathering(rig):
    images.require_type(rig, "IMAGE2D", "BINDLESS_IMAGES_GATHER_SUPPORT_EXP")
    shape = ImageShape.of()
    description = shape.description | {"type": GATHER}

    AGREES.expect(confirms(rig, "memory", shape, description=description), equals=True)
    with YES_WORKS.answering():
        images.call(rig, "ImageAllocate", pImageFormat=shape.format, pImageDesc=description)
