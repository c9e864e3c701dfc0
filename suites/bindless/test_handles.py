"""Sampled and unsampled handles. A simulated driver shows the pixels and sampler that a handle refers to."""

from dataclasses import replace

import pytest

from suites.bindless import images
from suites.bindless.images import COPY_TYPES, CREATE_HANDLE, CREATE_SAMPLED, LINEAR_TYPES, ORDERS
from ur_bindings import Chained
from ur_conformance.testing import Rule, installed_spec, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.driver_objects import Channels, view_behind
from ur_conformance.testing.pixels import ADDRESSING, CHANNEL_TYPES, ImageShape

SHOWS_ITS_IMAGE = Rule(
    "bindless.handle.shows-its-image",
    "A handle refers to the pixels of its image's memory, in the format that was given.",
    judges=CREATE_HANDLE,
)
SAMPLES_AS_ASKED = Rule(
    "bindless.handle.sampler",
    "A sampled handle has the coordinates, filters and addressing of its sampler.",
    judges=CREATE_SAMPLED,
)
IS_INDEPENDENT = Rule(
    "bindless.handle.destroyed",
    "Destroying a handle invalidates that handle, but not its image or the image's other handles.",
    judges="urBindlessImages*ImageHandleDestroyExp",
)

pytestmark = pytest.mark.spoils_process

SAMPLER = {"normalizedCoords": True, "addressingMode": "REPEAT", "filterMode": "NEAREST"}
USER_PITCH = "ur_exp_image_user_pitch_desc_t"
MODES = list(ADDRESSING)
each_kind = pytest.mark.parametrize("sampler", [None, SAMPLER], ids=["unsampled", "sampled"])


def view_of(handle):
    """Returns the simulated driver's view of the image and sampler that a handle refers to."""
    view = view_behind(handle)
    SHOWS_ITS_IMAGE.require(view, expected="a handle that the driver created", observed="another number")
    return view


def sampling_of(rig, shape, **sampler):
    """Creates a sampled handle of a new image, and returns the sampler that the simulated driver received."""
    return view_of(images.allocate(rig, shape).new_handle(SAMPLER | sampler)).sampling


@pytest.mark.simulated
@each_kind
@pytest.mark.parametrize("type", COPY_TYPES)
def test_pixels_of_an_image(rig, type, sampler):
    image = images.allocate(rig, ImageShape.of(type))

    handle = image.new_handle(sampler)

    pixels = image.randomize().packed()
    SHOWS_ITS_IMAGE.expect(view_of(handle).read(), equals=pixels)


@pytest.mark.simulated
@pytest.mark.parametrize("type", LINEAR_TYPES)
def test_pixels_of_usm(rig, type):
    images.require_type(rig, type, LINEAR_TYPES[type])
    memory = images.pitched(rig, ImageShape.of(type, (21, 3, 1)))

    handle = memory.new_handle(SAMPLER)

    SHOWS_ITS_IMAGE.expect(view_of(handle).read(), equals=memory.packed())


@pytest.mark.simulated
def test_pixels_of_usm_with_the_users_pitch(rig):
    requires(USER_PITCH in installed_spec().structs, release_lacks(USER_PITCH))
    images.require_type(rig, "IMAGE2D", LINEAR_TYPES["IMAGE2D"])
    memory = images.random_image(rig, ImageShape.of("IMAGE2D", (21, 3, 1)), "DEVICE", row_padding=256 - 21)
    pitches = Chained(USER_PITCH, rowPitch=memory.row_pitch, slicePitch=memory.slice_pitch)

    handle = memory.new_handle(SAMPLER, pitches)

    SHOWS_ITS_IMAGE.expect(view_of(handle).read(), equals=memory.packed())


@pytest.mark.simulated
@pytest.mark.parametrize("order", ORDERS)
def test_format_of_a_sampled_handle(rig, order):
    for channel, (bits, number) in CHANNEL_TYPES.items():
        handle = images.allocate(rig, ImageShape.of(order=order, channel=channel)).new_handle(SAMPLER)

        SHOWS_ITS_IMAGE.expect(view_of(handle).channels, equals=Channels(len(order), bits, number))


@pytest.mark.simulated
@pytest.mark.parametrize("normalized", [False, True], ids=["pixels", "normalised"])
@pytest.mark.parametrize("filter", ["NEAREST", "LINEAR"])
def test_coordinates_and_filter(rig, normalized, filter):
    shape = ImageShape.of(channel="FLOAT")

    sampling = sampling_of(rig, shape, normalizedCoords=normalized, filterMode=filter, addressingMode="CLAMP")

    SAMPLES_AS_ASKED.expect((sampling.normalized, sampling.linear), equals=(normalized, filter == "LINEAR"))


@pytest.mark.simulated
@pytest.mark.parametrize("mode", MODES)
def test_addressing(rig, mode):
    sampling = sampling_of(rig, ImageShape.of("IMAGE3D"), addressingMode=mode)

    SAMPLES_AS_ASKED.expect(sampling.addressing, equals=(mode.lower(),) * 3)


@pytest.mark.simulated
def test_addressing_of_each_axis(rig):
    images.require_type(rig, "IMAGE2D", "BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP")

    for modes in ((MODES * 2)[first : first + 3] for first in range(len(MODES))):
        sampling = sampling_of(rig, ImageShape.of("IMAGE3D"), pNext=images.addressing_by_axis(modes))

        SAMPLES_AS_ASKED.expect(sampling.addressing, equals=tuple(map(str.lower, modes)))


@pytest.mark.simulated
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("filter", ["NEAREST", "LINEAR"])
def test_a_sampler_with_every_extension(rig, mode, filter):
    """A sampler must work with the mipmap, addressing and cubemap structs, since SYCL always chains them."""
    edges = Chained("ur_exp_sampler_cubemap_properties_t", cubemapFilterMode="DISJOINTED")
    axes = images.addressing_by_axis([mode] * 3, pNext=edges)
    levels = Chained("ur_exp_sampler_mip_properties_t", mipFilterMode=filter, pNext=axes)

    shape = ImageShape.of("IMAGE3D", channel="FLOAT")
    sampling = sampling_of(rig, shape, addressingMode=mode, filterMode=filter, pNext=levels)

    asked = (mode.lower(),) * 3, filter == "LINEAR"
    SAMPLES_AS_ASKED.expect((sampling.addressing, sampling.linear), equals=asked)


@pytest.mark.simulated
@pytest.mark.parametrize("mode", ["DISJOINTED", "SEAMLESS"])
def test_edges_of_a_cubemap(rig, mode):
    images.require_type(rig, "IMAGE_CUBEMAP_EXP", "CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP")
    chained = Chained("ur_exp_sampler_cubemap_properties_t", cubemapFilterMode=mode)

    sampling = sampling_of(rig, ImageShape.of("IMAGE_CUBEMAP_EXP"), pNext=chained)

    SAMPLES_AS_ASKED.expect(sampling.seamless, equals=mode == "SEAMLESS")


@pytest.mark.simulated
def test_sampling_between_levels(rig):
    images.require_type(rig, "IMAGE2D", "MIPMAP_SUPPORT_EXP", "MIPMAP_ANISOTROPY_SUPPORT_EXP")
    limits = {"minMipmapLevelClamp": 1.0, "maxMipmapLevelClamp": 2.5, "maxAnisotropy": 4.0}
    chained = Chained("ur_exp_sampler_mip_properties_t", mipFilterMode="LINEAR", **limits)

    sampling = sampling_of(rig, ImageShape.of("IMAGE2D", (8, 8, 1), channel="FLOAT", levels=4), pNext=chained)

    asked = replace(sampling, linear_between_levels=True, level_range=(1, 2.5), anisotropy=4)
    SAMPLES_AS_ASKED.expect(sampling, equals=asked)


def destroy(rig, handle, sampler):
    images.call(rig, "SampledImageHandleDestroy" if sampler else "UnsampledImageHandleDestroy", hImage=handle)


@each_kind
def test_an_image_outlives_its_handles(rig, sampler):
    image = images.random_image(rig, ImageShape.of())
    handles = [image.new_handle(sampler) for _ in range(2)]

    with IS_INDEPENDENT.answering():
        for handle in handles:
            destroy(rig, handle, sampler)

        rig.expect(IS_INDEPENDENT, image)


@pytest.mark.simulated
@each_kind
def test_destroy(rig, sampler):
    image = images.random_image(rig, ImageShape.of())
    kept, handle = (image.new_handle(sampler) for _ in range(2))

    destroy(rig, handle, sampler)

    IS_INDEPENDENT.expect([bool(view_behind(each)) for each in (kept, handle)], equals=[True, False])


@pytest.mark.own_process
def test_a_handle_leaves_its_device_usable(session):
    """On Level Zero, the peer access query hangs if creating a handle has left the device's lock held."""
    rig, other = TrackingRig.on_two_devices(session)
    images.require_type(rig)
    query = next(
        (name for name in installed_spec().queries if "UR_PEER_ACCESS_SUPPORT" in name),
        "UR_PEER_ACCESS_SUPPORT",
    )
    before = ask(other.device, query, rig.device)

    images.random_image(rig, ImageShape.of()).new_handle()

    IS_INDEPENDENT.expect(ask(other.device, query, rig.device), equals=before, judges=CREATE_HANDLE)
