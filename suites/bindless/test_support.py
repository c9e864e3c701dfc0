"""The queries that say which images a device can allocate, and make handles of."""

import pytest

from suites.bindless.image_rig import SUPPORT_QUERIES
from suites.bindless.shapes import LINEAR_TYPES, TYPES, Shape
from ur_conformance.testing import Rule, installed_spec, machine_lacks, requires
from ur_conformance.testing.answers import ask

YES_WORKS = Rule(
    "bindless.support.yes-works",
    "What a support query confirms can be made.",
    judges="urBindlessImagesGetImage*SupportExp",
)
AGREES = Rule(
    "bindless.support.agrees-with-device",
    "A support query confirms a small image of each type that the device has, and none beyond its limits.",
    judges="urBindlessImagesGetImage*SupportExp",
)

pytestmark = pytest.mark.spoils_process

SAMPLER = {"normalizedCoords": True, "addressingMode": "CLAMP_TO_EDGE", "filterMode": "NEAREST"}
LIMITS = {
    "IMAGE2D_MAX_WIDTH": ("IMAGE2D", 0),
    "IMAGE2D_MAX_HEIGHT": ("IMAGE2D", 1),
    "IMAGE3D_MAX_WIDTH": ("IMAGE3D", 0),
    "IMAGE3D_MAX_HEIGHT": ("IMAGE3D", 1),
    "IMAGE3D_MAX_DEPTH": ("IMAGE3D", 2),
    "IMAGE_MAX_ARRAY_SIZE": ("IMAGE2D_ARRAY", 2),
}
SHAPES = {
    **{type: Shape.of(type) for type in TYPES},
    "mipmap": Shape.of("IMAGE2D", levels=2),
    "many-layers": Shape.of("IMAGE2D_ARRAY", (1, 1, 4096)),
}


def make_what_is_confirmed(rig, shape):
    with YES_WORKS.answering():
        if rig.confirms("memory", shape):
            image = rig.attempt_allocation(shape).value
            for what, sampler in (("unsampled", None), ("sampled", SAMPLER)):
                if rig.confirms(what, shape):
                    rig.attempt_handle(image, shape, sampler=sampler).check()
    # A query that denied everything would have nothing to make.
    AGREES.expect(rig.confirms("memory", Shape.of("IMAGE2D")), equals=True, detail="a small 2D image")


@pytest.mark.parametrize("name", SHAPES)
def test_a_confirmed_shape(rig, name):
    rig.require("BINDLESS_IMAGES_SUPPORT_EXP")

    make_what_is_confirmed(rig, SHAPES[name])


@pytest.mark.parametrize("order", installed_spec().enums["ur_image_channel_order_t"])
def test_a_confirmed_format(rig, order):
    rig.require_images()

    for channel in ("UNSIGNED_INT8", "UNORM_INT16", "FLOAT"):
        make_what_is_confirmed(rig, Shape.of("IMAGE2D", (4, 4, 1), order, channel))


@pytest.mark.parametrize("type", LINEAR_TYPES)
@pytest.mark.parametrize(
    ("what", "sampler"), [("unsampled", None), ("sampled", SAMPLER)], ids=["unsampled", "sampled"]
)
def test_a_confirmed_handle_of_usm(rig, type, what, sampler):
    rig.require_images(type, "DEVICE")
    memory = rig.pitched(Shape.of(type))

    with YES_WORKS.answering():
        if rig.confirms(what, memory.shape, "USM_POINTER", memory.description):
            rig.handle(memory, sampler)


@pytest.mark.parametrize("type", TYPES)
def test_a_small_image_is_confirmed(rig, type):
    rig.require_images(type)

    for what in SUPPORT_QUERIES:
        AGREES.expect(rig.confirms(what, Shape.of(type)), equals=True, detail=what)


@pytest.mark.parametrize("limit", LIMITS)
def test_only_what_is_within_a_limit_is_confirmed(rig, limit):
    type, axis = LIMITS[limit]
    rig.require_images(type)
    most = ask(rig.device, limit)
    requires(most, machine_lacks(f"a device that states its {limit}"))
    shapes = (
        Shape.of(type, [count if each == axis else 1 for each in range(3)]) for count in (most, most + 1)
    )

    answers = [[rig.confirms(what, shape) for what in SUPPORT_QUERIES] for shape in shapes]

    AGREES.expect(
        answers,
        equals=[[True] * 3, [False] * 3],
        judges=[f"urBindlessImagesGetImage{word}SupportExp" for word in SUPPORT_QUERIES.values()],
    )
