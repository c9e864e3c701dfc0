"""NVIDIA's native format: an ELF file whose `.nv.info` sections hold attributes of the kernels."""

import re
from collections.abc import Iterator
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images.elf import Elf
from ur_conformance.images.limits import cut, unpack
from ur_conformance.images.model import ImageError, KernelMetadata, Variant
from ur_conformance.images.ptx import WARP_SIZE

_RELOCATABLE = 1
_ENTRY_SYMBOL = 0x10
# A kernel's own copy of a function is "$kernel$function". The compiler's helpers start with "__".
_CALLED_FUNCTION = re.compile(r"\$([^$]+)\$(?!__)")
_SIZED_FORMAT = 4
_MAX_THREADS, _REQUIRED_THREADS, _FRAME_SIZE, _MIN_STACK_SIZE = 0x05, 0x10, 0x11, 0x12
_PARAMETER, _REGISTER_COUNT, _LARGE_PARAMETER = 0x17, 0x2F, 0x45
_UNBOUNDED_STACK = 0xFFFFFFFF
# From sm_90, a linked kernel's shared section starts with memory that the system reserves.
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
    if elf.type != _RELOCATABLE and sm >= _FIRST_WITH_RESERVED_SHARED and size >= _RESERVED_SHARED_BYTES:
        return size - _RESERVED_SHARED_BYTES
    return size


def _kernel(elf: Elf, name: str, numbers: dict[int, int], sm: int, makes_calls: bool) -> KernelMetadata:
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
    stack = None if elf.type == _RELOCATABLE else numbers.get(_MIN_STACK_SIZE, numbers.get(_FRAME_SIZE))
    figures = KernelFigures(
        registers=numbers.get(_REGISTER_COUNT),
        # Spills go to the stack, and a cubin does not say how much of it they take.
        # CUDA 13 leaves a recursive function's frame out of the stack, so a call may hide a spill.
        spill=0 if stack == 0 and not makes_calls else None,
        private=None if stack == _UNBOUNDED_STACK else stack,
        local=_shared_bytes(elf, name, sm),
        simd_width=WARP_SIZE,
        max_group_size=prod(largest) if largest else None,
    )
    parameters = sum(attribute in (_PARAMETER, _LARGE_PARAMETER) for attribute, _ in attributes)
    details = {"stack_frame": numbers[_FRAME_SIZE]} if _FRAME_SIZE in numbers else {}
    return KernelMetadata(figures, parameters, required, details, makes_calls)


def read(elf: Elf) -> Variant:
    # Version 8 of the ABI moved the architecture up a byte.
    sm = (elf.flags >> 8 if elf.abi_version >= 8 else elf.flags) & 0xFF
    functions = elf.functions()
    names = {symbol: name for symbol, (name, flags) in functions.items() if flags & _ENTRY_SYMBOL}
    callers = {call[1] for name, _ in functions.values() if (call := _CALLED_FUNCTION.match(name))}
    numbers: dict[int, dict[int, int]] = {symbol: {} for symbol in names}
    for attribute, payload in _attributes(elf, ".nv.info") if names else ():
        if attribute in (_FRAME_SIZE, _MIN_STACK_SIZE, _REGISTER_COUNT):
            symbol, value = unpack("<II", payload, 0, "a cubin attribute")
            numbers.get(symbol, {})[attribute] = value
    kernels = {
        name: _kernel(elf, name, numbers[symbol], sm, name in callers) for symbol, name in names.items()
    }
    return Variant("cubin", f"sm_{sm}", kernels, has_ir=False)
