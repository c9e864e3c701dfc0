"""Recognise an image by its content, and hand it to the reader of its format."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ur_conformance.images import containers, cubin, ptx, spirv, zebin
from ur_conformance.images.elf import Elf
from ur_conformance.images.limits import MAX_IMAGE_BYTES, Budget
from ur_conformance.images.model import Image, ImageError, Variant

_CUDA_MACHINE, _INTEL_GPU_MACHINE, _AMDGPU_MACHINE = 190, 205, 224
_CONTAINERS = {
    containers.ARCHIVE_MAGIC: ("zebin-archive", containers.archive_members),
    containers.FATBIN_MAGIC: ("fatbin", containers.fatbin_members),
    containers.BUNDLE_MAGIC: ("offload-bundle", containers.bundle_members),
}
_NOT_READ = {
    b"CCOB": "the offload bundle is compressed: build it with --no-offload-compress",
    b"BC\xc0\xde": "LLVM bitcode is not read: compile it to SPIR-V or to a device's own format",
    b"CTNI": "Intel's older patch-token format is not read: compile with ocloc --format zebin",
}
_PTX_VERSION = re.compile(rb"\.version[ \t]{1,99}[0-9]{1,3}\.[0-9]")
_RECOGNISED_WITHIN_BYTES = 64 << 10
_MEMOISED_UP_TO_BYTES = 1 << 20


def _read_elf(elf: Elf) -> Variant:
    if elf.machine == _CUDA_MACHINE:
        return cubin.read(elf)
    if elf.machine == _AMDGPU_MACHINE:
        # Imported here: msgspec takes longer to load than all the other readers together.
        from ur_conformance.images import amdgpu

        return amdgpu.read(elf)
    # Older zebins hold the product family in place of a machine.
    if elf.machine == _INTEL_GPU_MACHINE or ".ze_info" in elf.sections:
        return zebin.read(elf)
    # ocloc wraps an archive's generic IR like this.
    if "SPIRV Object" in elf.sections:
        return spirv.read(elf.content(elf.sections["SPIRV Object"]), elf.budget)
    raise ImageError(f"an ELF file for machine {elf.machine}, not a zebin, a cubin or an AMDGPU code object")


def _read_variant(data: memoryview, budget: Budget) -> Variant:
    budget.spend_records(16)
    magic = bytes(data[:4])
    if magic == b"\x7fELF":
        return _read_elf(Elf(data, budget))
    if magic in (b"\x03\x02\x23\x07", b"\x07\x23\x02\x03"):
        return spirv.read(data, budget)
    if magic in _NOT_READ:
        raise ImageError(_NOT_READ[magic])
    if _PTX_VERSION.search(data[:_RECOGNISED_WITHIN_BYTES]):
        return ptx.read(data, budget)
    raise ImageError(f"not SPIR-V, a zebin, PTX, a cubin or an AMDGPU code object: it starts with {magic!r}")


def _read(data: bytes) -> Image:
    view, budget = memoryview(data), Budget()
    for magic, (format, members) in _CONTAINERS.items():
        if data.startswith(magic):
            variants = [
                member if isinstance(member, Variant) else _read_variant(member, budget)
                for member in members(view, budget)
            ]
            if not variants:
                raise ImageError(f"the {format} holds no device code")
            if not all(variant.is_native for variant in variants):
                variants = [replace(variant, has_ir=True) for variant in variants]
            return Image(format, tuple(variants))
    variant = _read_variant(view, budget)
    return Image(variant.format, (variant,))


_read_memoised = lru_cache(maxsize=64)(_read)


def read_image(data: bytes) -> Image:
    """Read an image, or raise ImageError. Callers share the result, so they must not change it."""
    if not data:
        raise ImageError("the image is empty")
    if len(data) > MAX_IMAGE_BYTES:
        raise ImageError(f"the image is larger than {MAX_IMAGE_BYTES >> 20} MiB, the limit")
    return (_read_memoised if len(data) <= _MEMOISED_UP_TO_BYTES else _read)(bytes(data))


def load_image(path: Path) -> tuple[bytes, Image]:
    """A file's bytes and what they say. Never reads beyond the limit; errors name the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_IMAGE_BYTES + 1)
        return data, read_image(data)
    except OSError as error:
        raise ImageError(f"{path}: {error.strerror}") from None
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from None
