"""Recognises a format by its first bytes. Readers that need a slow library are imported on use."""

import re
from collections.abc import Callable

from ur_conformance.images import compression, containers, cubin, elf, fatbin, offload, ptx, spirv, zebin
from ur_conformance.images.limits import HEAD_BYTES, MAX_IMAGE_BYTES, Budget, require_within, unpack
from ur_conformance.images.model import ImageError, Variant
from ur_conformance.images.parts import Opened

_CUDA_MACHINE, _INTEL_GPU_MACHINE, _AMDGPU_MACHINE = 190, 205, 224
# The ELF types of ocloc's own files start at this value.
_FIRST_PROCESSOR_SPECIFIC_TYPE = 0xFF00
_LITTLE_ENDIAN = 1

Opener = Callable[[memoryview, Budget], Opened]


def _only(variant: Variant, size: int) -> Opened:
    return Opened(variant.format, size, [variant])


def _open_spirv(data: memoryview, budget: Budget) -> Opened:
    require_within(len(data), MAX_IMAGE_BYTES, "the SPIR-V")
    return _only(spirv.read(data, budget), len(data))


def _open_bitcode(data: memoryview, budget: Budget) -> Opened:
    return _only(Variant("bitcode", None, {}, has_ir=False), len(data))


def _read_device_elf(image: elf.Elf) -> Variant:
    if image.machine == _CUDA_MACHINE:
        return cubin.read(image)
    if image.machine == _AMDGPU_MACHINE:
        from ur_conformance.images import amdgpu

        return amdgpu.read(image)
    # ocloc wraps an archive's generic IR like this.
    if "SPIRV Object" in image.sections and ".ze_info" not in image.sections:
        return spirv.read(image.content(image.sections["SPIRV Object"]), image.budget)
    return zebin.read(image)


def _open_elf(data: memoryview, budget: Budget) -> Opened:
    order, kind, machine = unpack("<5xB10xHH", data, 0, "the ELF header")
    is_device = machine in (_CUDA_MACHINE, _INTEL_GPU_MACHINE, _AMDGPU_MACHINE)
    if order != _LITTLE_ENDIAN or not (is_device or kind >= _FIRST_PROCESSOR_SPECIFIC_TYPE):
        from ur_conformance.images.host import open_host
        from ur_conformance.images.host_elf import HostElf

        host = HostElf(data, budget)
        # Older zebins hold the product family in place of a machine.
        if not any(section.name == ".ze_info" for section in host.sections):
            return open_host(host, data, budget)
    image = elf.Elf(data, budget)
    return _only(_read_device_elf(image), image.size)


def _open_zip(data: memoryview, budget: Budget) -> Opened:
    from ur_conformance.images.folders import open_zip

    return open_zip(data, budget, may_hold_code)


def _refused(reason: str) -> Opener:
    def refuse(data: memoryview, budget: Budget) -> Opened:
        raise ImageError(reason)

    return refuse


_PACKED = _refused("a compressed file or a package of this kind is not read: unpack it")
_OPENERS: dict[bytes, Opener] = {
    re.escape(elf.MAGIC): _open_elf,
    rb"\x03\x02\x23\x07|\x07\x23\x02\x03": _open_spirv,
    re.escape(fatbin.MAGIC): fatbin.open_fatbin,
    re.escape(offload.BUNDLE_MAGIC): offload.open_bundle,
    re.escape(offload.COMPRESSED_MAGIC): offload.open_compressed,
    re.escape(offload.BINARY_MAGIC): offload.open_binary,
    re.escape(containers.ARCHIVE_MAGIC): containers.open_archive,
    rb"BC\xc0\xde|\xde\xc0\x17\x0b": _open_bitcode,
    rb"PK\x03\x04": _open_zip,
    rb"CTNI": _refused("Intel's older patch-token format is not read: compile with ocloc --format zebin"),
    rb"!<thin>\n": _refused("a thin archive holds only the names of its objects: give those"),
    rb"MZ(?s:.{58})(?s:.{2})\0\0|\xcf\xfa\xed\xfe": _refused("programs for Windows and macOS are not read"),
    re.escape(compression.ZSTD_MAGIC) + rb"|\x1f\x8b\x08|\xfd7zXZ\0|BZh[1-9]1AY|(?s:.{257})ustar": _PACKED,
    ptx.START: ptx.open_module,
}
_RECOGNISED = re.compile(b"|".join(b"(%s)" % start for start in _OPENERS))
_BY_GROUP = dict(enumerate(_OPENERS.values(), 1))


def opener(data: memoryview) -> Opener | None:
    found = _RECOGNISED.match(data[:HEAD_BYTES])
    return _BY_GROUP[found.lastindex] if found and found.lastindex else None


def may_hold_code(head: memoryview) -> bool:
    return opener(head) is not None
