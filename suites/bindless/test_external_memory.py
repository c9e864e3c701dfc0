"""External memory, which another API exports. It is imported, and mapped as linear memory or as an image."""

import pytest

from suites.bindless import images
from suites.bindless.images import attempt_import
from ur_conformance.testing import Rule, installed_spec, release_lacks, requires
from ur_conformance.testing.byte_model import noise, track
from ur_conformance.testing.pixels import ImageShape

IS_SHARED = Rule(
    "bindless.external-memory.shared",
    "A mapping is the part of the external memory that was asked for: each side sees what the other writes.",
    judges="urBindlessImagesImportExternalMemoryExp urBindlessImagesMapExternal*",
)
CAN_BE_IMPORTED = Rule(
    "bindless.external-memory.handle-types",
    "A handle type can be imported exactly if the device's support query says so.",
    judges="urBindlessImagesSupportsImportingHandleTypeExp urBindlessImagesImportExternalMemoryExp",
)
IS_RELEASED = Rule(
    "bindless.external-memory.released",
    "After external memory is unmapped and released, the process no longer has it open or mapped.",
    judges="urBindlessImages*Free* urBindlessImagesReleaseExternalMemoryExp",
)

PAGE = 64 << 10
SIZE = 4 * PAGE


@pytest.fixture(autouse=True)
def _supported(rig):
    images.require(rig, "EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP")


def map_linear(rig, external, offset=0, size=SIZE):
    return images.call(rig, "MapExternalLinearMemory", offset=offset, size=size, hExternalMem=external)


def map_image(rig, external, shape):
    named = {"pImageFormat": shape.format, "pImageDesc": shape.description, "hExternalMem": external}
    return images.existing(rig, images.call(rig, "MapExternalArray", **named), shape)


@pytest.mark.parametrize(
    ("offset", "size"), [(0, SIZE), (0, PAGE), (2 * PAGE, PAGE)], ids=["whole", "start", "middle"]
)
def test_linear_memory(rig, new_file, offset, size):
    content = noise(SIZE)
    file = new_file(content)

    memory = track(map_linear(rig, attempt_import(rig, file).value, offset, size), content[offset:][:size])

    rig.expect(IS_SHARED, memory)
    rig.write(memory, 8, size - 16)
    IS_SHARED.expect(file.read(), equals=content[:offset] + memory.model + content[offset + size :])


def test_two_mappings(rig, new_file):
    content = noise(SIZE)
    external = attempt_import(rig, new_file(content)).value

    with IS_SHARED.answering():
        parts = [track(map_linear(rig, external, at, PAGE), content[at : at + PAGE]) for at in (0, PAGE)]

    rig.expect(IS_SHARED, *parts)


@pytest.mark.parametrize("type", ["IMAGE2D", "IMAGE3D", "IMAGE2D_ARRAY"])
def test_image(rig, new_file, type):
    """Pixels written to an image in external memory must show in a second import of the same memory."""
    images.require_type(rig, type)
    file, shape = new_file(noise(SIZE)), ImageShape.of(type)

    with IS_SHARED.answering():
        written, read = (map_image(rig, attempt_import(rig, file).value, shape) for _ in range(2))
        read.model[:] = written.randomize().model

        rig.expect(IS_SHARED, read)


def test_mipmap(rig, new_file):
    images.require_type(rig, "IMAGE2D", "MIPMAP_SUPPORT_EXP")
    file, shape = new_file(noise(SIZE)), ImageShape.of("IMAGE2D", (8, 4, 1), levels=3)

    mipmaps = [map_image(rig, attempt_import(rig, file).value, shape) for _ in range(2)]

    written, read = (mipmap.level(2) for mipmap in mipmaps)
    read.model[:] = written.randomize().model
    rig.expect(IS_SHARED, read)


@pytest.mark.parametrize("type", ["OPAQUE_FD", "DMA_BUF"])
def test_handle_type(rig, new_file, type):
    requires(
        type in installed_spec().enums["ur_exp_external_mem_type_t"],
        release_lacks(type, about=f"ur_exp_external_mem_type_t.{type}"),
    )
    is_confirmed, content = images.call(rig, "SupportsImportingHandleType", memHandleType=type), noise(SIZE)

    imported = attempt_import(rig, new_file(content), type)

    CAN_BE_IMPORTED.expect(imported.ok, equals=is_confirmed, detail=str(imported.result))
    if imported.ok:
        rig.expect(IS_SHARED, track(map_linear(rig, imported.value), content))


@pytest.mark.simulated
@pytest.mark.parametrize("mapping", ["linear", "linear-at-an-offset", "image"])
def test_release(rig, new_file, mapping):
    file = new_file(bytes(SIZE))
    external = attempt_import(rig, file).value

    if mapping == "image":
        images.call(rig, "ImageFree", hImageMem=map_image(rig, external, ImageShape.of()).handle)
    else:
        offset = 0 if mapping == "linear" else PAGE
        images.call(rig, "FreeMappedLinearMemory", pMem=map_linear(rig, external, offset, PAGE))
    images.call(rig, "ReleaseExternalMemory", hExternalMem=external)

    IS_RELEASED.expect(file.uses(), equals=[])
