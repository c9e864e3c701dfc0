"""Recognises a format by its first bytes. Readers that are slow to import are imported on use."""

import re
from collections.abc import Callable

from ur_conformance.images import compression, containers, elf, host, ptx
from ur_conformance.images.limits import HEAD_BYTES, MAX_IMAGE_BYTES, Budget, require_within, unpack
from ur_conformance.images.model import ImageError, Opened, Variant

_CUDA_MACHINE, _INTEL_GPU_MACHINE, _AMDGPU_MACHINE = 190, 205, 224
# The ELF types of ocloc's own files start at this value.
_FIRST_PROCESSOR_SPECIFIC_TYPE = 0xFF00
_LITTLE_ENDIAN = 1


def _open_spirv(data: memoryview, budget: Budget) -> Opened:
    from ur_conformance.images import spirv

    require_within(len(data), MAX_IMAGE_BYTES, "the SPIR-V")
    return Opened("spirv", len(data), [spirv.read(data, budget)])


def _open_bitcode(data: memoryview, budget: Budget) -> Opened:
    return Opened("bitcode", len(data), [Variant("bitcode", None, {}, has_ir=False)])


def _open_elf(data: memoryview, budget: Budget) -> Opened:
    order, kind, machine = unpack("<5xB10xHH", data, 0, "the ELF header")
    is_device = machine in (_CUDA_MACHINE, _INTEL_GPU_MACHINE, _AMDGPU_MACHINE)
    if order != _LITTLE_ENDIAN or not (is_device or kind >= _FIRST_PROCESSOR_SPECIFIC_TYPE):
        file = elf.Elf(data, budget, is_host=True)
        # Older zebins hold the product family in place of a machine, and so look like host files.
        if ".ze_info" not in file.sections:
            return host.open_host(file)
    file = elf.Elf(data, budget)
    if machine == _CUDA_MACHINE:
        from ur_conformance.images import cubin

        variant = cubin.read(file)
    elif machine == _AMDGPU_MACHINE:
        from ur_conformance.images import amdgpu

        variant = amdgpu.read(file)
    elif "SPIRV Object" in file.sections and ".ze_info" not in file.sections:
        from ur_conformance.images import spirv

        # ocloc wraps an archive's generic IR like this.
        variant = spirv.read(file.named_content("SPIRV Object"), budget)
    else:
        from ur_conformance.images import zebin

        variant = zebin.read(file)
    return Opened(variant.format, file.size, [variant])


def _open_zip(data: memoryview, budget: Budget) -> Opened:
    from ur_conformance.images.folders import open_zip

    return open_zip(data, budget, is_recognised)


_PACKED = "a compressed file or a package of this kind is not read: unpack it"
# A pattern for the first bytes of each format, with the function that opens it or the reason to refuse it.
_FORMATS: dict[bytes, Callable[[memoryview, Budget], Opened] | str] = {
    re.escape(elf.MAGIC): _open_elf,
    rb"\x03\x02\x23\x07|\x07\x23\x02\x03": _open_spirv,
    re.escape(containers.FATBIN_MAGIC): containers.open_fatbin,
    re.escape(containers.BUNDLE_MAGIC): containers.open_bundle,
    re.escape(containers.COMPRESSED_MAGIC): containers.open_compressed,
    re.escape(containers.BINARY_MAGIC): containers.open_binary,
    re.escape(containers.ARCHIVE_MAGIC): containers.open_archive,
    rb"BC\xc0\xde|\xde\xc0\x17\x0b": _open_bitcode,
    rb"PK\x03\x04": _open_zip,
    rb"CTNI": "Intel's older patch-token format is not read: compile with ocloc --format zebin",
    rb"!<thin>\n": "a thin archive holds only the names of its objects: give those",
    rb"MZ(?s:.{58})(?s:.{2})\0\0|\xcf\xfa\xed\xfe": "programs for Windows and macOS are not read",
    re.escape(compression.ZSTD_MAGIC) + rb"|\x1f\x8b\x08|\xfd7zXZ\0|BZh[1-9]1AY|(?s:.{257})ustar": _PACKED,
    # LZ4, lzip, 7-Zip, RAR and RPM.
    rb"\x04\x22\x4d\x18|LZIP\x01|7z\xbc\xaf\x27\x1c|Rar!\x1a\x07|\xed\xab\xee\xdb": _PACKED,
    rb"version https://git-lfs\.github\.com/spec/": "the file is a Git LFS pointer: run git lfs pull",
    ptx.START: ptx.open_module,
}
_OPENERS = list(_FORMATS.values())
_ANY_FORMAT = re.compile(b"|".join(b"(%s)" % start for start in _FORMATS))
_NAME_OF_CODE = re.compile(
    r"\.(so(\.[0-9]+)*|a|o|dll|whl|cubin|fatbin|hipfb|hsaco|ptx|spv|zebin)(\.(br|bz2|gz|lz4?|lzma|xz|zip|zst))?\Z"
)
_LINKER_SCRIPT = re.compile(rb"(?m)^\s{0,99}(INPUT|GROUP|OUTPUT_FORMAT)\s{0,99}\(")


def is_misnamed(name: str, head: memoryview) -> bool:
    """Whether a file in no known format has the name of code, as an empty or damaged library has."""
    return bool(_NAME_OF_CODE.search(name)) and not _LINKER_SCRIPT.search(head[:HEAD_BYTES])


def is_recognised(data: memoryview) -> bool:
    """Whether `data` starts like a format that may hold device code."""
    return _ANY_FORMAT.match(data[:HEAD_BYTES]) is not None


def open_any(data: memoryview, budget: Budget) -> Opened | None:
    """Open the image or container at the start of `data`. Return None if its format is not recognised."""
    if not (found := _ANY_FORMAT.match(data[:HEAD_BYTES])) or not found.lastindex:
        return None
    if isinstance(opener := _OPENERS[found.lastindex - 1], str):
        raise ImageError(opener)
    return opener(data, budget)
