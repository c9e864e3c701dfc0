"""NVIDIA's native format: an ELF file whose `.nv.info` sections hold attributes of the kernels."""

from collections.abc import Iterator
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images.elf import Elf
from ur_conformance.images.limits import cut, unpack
from ur_conformance.images.model import ImageError, KernelMetadata, Variant
from ur_conformance.images.ptx import WARP_SIZE

_ENTRY_SYMBOL = 0x10
_SIZED_FORMAT = 4
_MAX_THREADS, _REQUIRED_THREADS, _FRAME_SIZE, _MIN_STACK_SIZE = 0x05, 0x10, 0x11, 0x12
_PARAMETER, _REGISTER_COUNT, _LARGE_PARAMETER = 0x17, 0x2F, 0x45
_UNBOUNDED_STACK = 0xFFFFFFFF
# From sm_90, a kernel's shared section starts with memory that the system reserves.
_RESERVED_SHARED_BYTES, _FIRST_WITH_RESERVED_SHARED = 1024, 90


def _attributes(elf: Elf, section_name: str) -> Iterator[tuple[int, memoryview]]:
    """The attributes that have a payload."""
    if section_name not in elf.sections:
        raise ImageError(f"corrupt cubin: it has no section {section_name[:200]!r}")
    data, offset = elf.content(elf.sections[section_name]), 0
    while offset < len(data):
        elf.budget.spend_records()
        layout, attribute, size = unpack("<BBH", data, offset, "a cubin attribute")
        offset += 4
        if layout == _SIZED_FORMAT:
            yield attribute, cut(data, offset, size, "a cubin attribute")
            offset += size


def _shared_bytes(elf: Elf, name: str, sm: int) -> int:
    section = elf.sections.get(f".nv.shared.{name}")
    size = section.size if section else 0
    if sm >= _FIRST_WITH_RESERVED_SHARED and size >= _RESERVED_SHARED_BYTES:
        return size - _RESERVED_SHARED_BYTES
    return size


def _kernel(elf: Elf, name: str, numbers: dict[int, int], sm: int) -> KernelMetadata:
    elf.budget.spend_records(4)
    attributes = list(_attributes(elf, f".nv.info.{name}"))
    sizes = {
        attribute: unpack("<III", payload, 0, "a thread limit")
        for attribute, payload in attributes
        if attribute in (_MAX_THREADS, _REQUIRED_THREADS)
    }
    required = sizes.get(_REQUIRED_THREADS)
    largest = required or sizes.get(_MAX_THREADS)
    # The stack includes the frames of the functions that the kernel calls.
    stack = numbers.get(_MIN_STACK_SIZE, numbers.get(_FRAME_SIZE))
    figures = KernelFigures(
        registers=numbers.get(_REGISTER_COUNT),
        # Spills go to the stack, and a cubin does not say how much of it they take.
        spill=0 if stack == 0 else None,
        private=None if stack == _UNBOUNDED_STACK else stack,
        local=_shared_bytes(elf, name, sm),
        simd_width=WARP_SIZE,
        max_group_size=prod(largest) if largest else None,
    )
    parameters = sum(attribute in (_PARAMETER, _LARGE_PARAMETER) for attribute, _ in attributes)
    details = {"stack_frame": numbers[_FRAME_SIZE]} if _FRAME_SIZE in numbers else {}
    return KernelMetadata(figures, parameters, required, details)


def read(elf: Elf) -> Variant:
    # Version 8 of the ABI moved the architecture up a byte.
    sm = (elf.flags >> 8 if elf.abi_version >= 8 else elf.flags) & 0xFF
    names = elf.symbols(marked=_ENTRY_SYMBOL)
    numbers: dict[int, dict[int, int]] = {symbol: {} for symbol in names}
    for attribute, payload in _attributes(elf, ".nv.info") if names else ():
        if attribute in (_FRAME_SIZE, _MIN_STACK_SIZE, _REGISTER_COUNT):
            symbol, value = unpack("<II", payload, 0, "a cubin attribute")
            numbers.get(symbol, {})[attribute] = value
    kernels = {
        name: _kernel(elf, name, numbers[symbol], sm)
        for symbol, name in names.items()
        if f".text.{name}" in elf.sections
    }
    return Variant("cubin", f"sm_{sm}", kernels, has_ir=False)
