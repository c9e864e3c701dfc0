"""Sampled and unsampled handles. A simulated driver shows what a kernel would find behind one."""

from dataclasses import replace

import pytest

from suites.bindless.image_rig import CREATE_HANDLE, CREATE_SAMPLED, ImageRig
from suites.bindless.shapes import CHANNEL_TYPES, CLEAR_TYPES, LINEAR_TYPES, ORDERS, Shape
from ur_bindings import Chained
from ur_conformance.testing import Rule, installed_spec
from ur_conformance.testing.answers import ask
from ur_conformance.testing.driver_objects import view_behind

SHOWS_ITS_IMAGE = Rule(
    "bindless.handle.shows-its-image",
    "A handle stands for the pixels of its memory, in the format given.",
    judges=CREATE_HANDLE,
)
SAMPLES_AS_ASKED = Rule(
    "bindless.handle.sampler",
    "A sampled handle has the coordinates, filters and addressing of its sampler.",
    judges=CREATE_SAMPLED,
)
HAS_ITS_OWN_LIFE = Rule(
    "bindless.handle.destroyed",
    "Destroying a handle ends that handle, and leaves its image and the others.",
    judges="urBindlessImages*ImageHandleDestroyExp",
)

pytestmark = pytest.mark.spoils_process

SAMPLER = {"normalizedCoords": True, "addressingMode": "REPEAT", "filterMode": "NEAREST"}
MODES = ["CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT"]
each_kind = pytest.mark.parametrize("sampler", [None, SAMPLER], ids=["unsampled", "sampled"])


def behind(handle):
    view = view_behind(handle)
    SHOWS_ITS_IMAGE.require(view, expected="a handle of the driver's", observed="another number")
    return view


def sampling_of(rig, shape, **sampler):
    image = rig.attempt_allocation(shape).value
    return behind(rig.attempt_handle(image, shape, sampler=SAMPLER | sampler).value).sampling


@pytest.mark.simulated
@each_kind
@pytest.mark.parametrize("type", CLEAR_TYPES)
def test_pixels_of_an_image(rig, type, sampler):
    rig.require_images(type)
    image = rig.image_at(rig.attempt_allocation(Shape.of(type)).value, Shape.of(type))

    handle = rig.handle(image, sampler)

    pixels = rig.filled(image).packed
    SHOWS_ITS_IMAGE.expect(behind(handle).read(), equals=pixels)


@pytest.mark.simulated
@pytest.mark.parametrize("type", LINEAR_TYPES)
def test_pixels_of_usm(rig, type):
    rig.require_images(type, "DEVICE")
    memory = rig.pitched(Shape.of(type, (21, 3, 1)))

    handle = rig.handle(memory, SAMPLER)

    SHOWS_ITS_IMAGE.expect(behind(handle).read(), equals=memory.packed)


@pytest.mark.simulated
@pytest.mark.parametrize("order", ORDERS)
def test_format_of_a_sampled_handle(rig, order):
    rig.require_images()

    for shape in (Shape.of("IMAGE2D", (5, 3, 1), order, channel) for channel in CHANNEL_TYPES):
        handle = rig.attempt_handle(rig.attempt_allocation(shape).value, shape, sampler=SAMPLER).value

        SHOWS_ITS_IMAGE.expect(behind(handle).channels, equals=shape.channels)


@pytest.mark.simulated
@pytest.mark.parametrize("normalized", [False, True], ids=["pixels", "normalised"])
@pytest.mark.parametrize("filter", ["NEAREST", "LINEAR"])
def test_coordinates_and_filter(rig, normalized, filter):
    rig.require_images()
    shape = Shape.of("IMAGE2D", channel="FLOAT")

    sampling = sampling_of(rig, shape, normalizedCoords=normalized, filterMode=filter, addressingMode="CLAMP")

    SAMPLES_AS_ASKED.expect((sampling.normalized, sampling.linear), equals=(normalized, filter == "LINEAR"))


@pytest.mark.simulated
@pytest.mark.parametrize("mode", MODES)
def test_addressing(rig, mode):
    rig.require_images()

    sampling = sampling_of(rig, Shape.of("IMAGE3D"), addressingMode=mode)

    SAMPLES_AS_ASKED.expect(sampling.addressing, equals=(mode.lower(),) * 3)


@pytest.mark.simulated
def test_addressing_of_each_axis(rig):
    rig.require_images()
    rig.require("BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP")
    numbers = installed_spec().enums["ur_sampler_addressing_mode_t"]

    for modes in ((MODES * 2)[first : first + 3] for first in range(len(MODES))):
        chained = Chained("ur_exp_sampler_addr_modes_t", addrModes=[numbers[mode].value for mode in modes])

        sampling = sampling_of(rig, Shape.of("IMAGE3D"), pNext=chained)

        SAMPLES_AS_ASKED.expect(sampling.addressing, equals=tuple(map(str.lower, modes)))


@pytest.mark.simulated
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("filter", ["NEAREST", "LINEAR"])
def test_a_sampler_with_every_extension(rig, mode, filter):
    """SYCL chains all three to every sampler, whatever the device offers."""
    rig.require_images()
    number = installed_spec().enums["ur_sampler_addressing_mode_t"][mode].value
    edges = Chained("ur_exp_sampler_cubemap_properties_t", cubemapFilterMode="DISJOINTED")
    axes = Chained("ur_exp_sampler_addr_modes_t", addrModes=[number] * 3, pNext=edges)
    levels = Chained("ur_exp_sampler_mip_properties_t", mipFilterMode=filter, pNext=axes)

    shape = Shape.of("IMAGE3D", channel="FLOAT")
    sampling = sampling_of(rig, shape, addressingMode=mode, filterMode=filter, pNext=levels)

    asked = (mode.lower(),) * 3, filter == "LINEAR"
    SAMPLES_AS_ASKED.expect((sampling.addressing, sampling.linear), equals=asked)


@pytest.mark.simulated
@pytest.mark.parametrize("mode", ["DISJOINTED", "SEAMLESS"])
def test_edges_of_a_cubemap(rig, mode):
    rig.require_images("IMAGE_CUBEMAP_EXP")
    rig.require("CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP")
    chained = Chained("ur_exp_sampler_cubemap_properties_t", cubemapFilterMode=mode)

    sampling = sampling_of(rig, Shape.of("IMAGE_CUBEMAP_EXP"), pNext=chained)

    SAMPLES_AS_ASKED.expect(sampling.seamless, equals=mode == "SEAMLESS")


@pytest.mark.simulated
def test_sampling_between_levels(rig):
    rig.require_images()
    rig.require("MIPMAP_SUPPORT_EXP", "MIPMAP_ANISOTROPY_SUPPORT_EXP")
    limits = {"minMipmapLevelClamp": 1.0, "maxMipmapLevelClamp": 2.5, "maxAnisotropy": 4.0}
    chained = Chained("ur_exp_sampler_mip_properties_t", mipFilterMode="LINEAR", **limits)

    sampling = sampling_of(rig, Shape.of("IMAGE2D", (8, 8, 1), channel="FLOAT", levels=4), pNext=chained)

    asked = replace(sampling, linear_between_levels=True, level_range=(1, 2.5), anisotropy=4)
    SAMPLES_AS_ASKED.expect(sampling, equals=asked)


def destroy(rig, handle, sampler):
    rig.call("SampledImageHandleDestroy" if sampler else "UnsampledImageHandleDestroy", hImage=handle)


@each_kind
def test_an_image_outlives_its_handles(rig, sampler):
    rig.require_images()
    image = rig.pixels("IMAGE", Shape.of("IMAGE2D"))
    handles = [rig.handle(image, sampler) for _ in range(2)]

    with HAS_ITS_OWN_LIFE.answering():
        for handle in handles:
            destroy(rig, handle, sampler)

        rig.expect(HAS_ITS_OWN_LIFE, image)


@pytest.mark.simulated
@each_kind
def test_destroy(rig, sampler):
    rig.require_images()
    image = rig.pixels("IMAGE", Shape.of("IMAGE2D"))
    kept, handle = (rig.handle(image, sampler) for _ in range(2))

    destroy(rig, handle, sampler)

    HAS_ITS_OWN_LIFE.expect([bool(view_behind(each)) for each in (kept, handle)], equals=[True, False])


@pytest.mark.own_process
def test_a_handle_leaves_its_device_usable(session):
    """Level Zero's peer query takes the lock that making a handle has taken."""
    rig, other = ImageRig.on_two_devices(session)
    rig.require_images()
    query = next(name for name in installed_spec().queries if "UR_PEER_ACCESS_SUPPORT" in name)
    before = ask(other.device, query, rig.device)

    rig.handle(rig.pixels("IMAGE", Shape.of("IMAGE2D")))

    HAS_ITS_OWN_LIFE.expect(ask(other.device, query, rig.device), equals=before, judges=CREATE_HANDLE)
