"""NVIDIA's native format: an ELF file whose `.nv.info` sections hold attributes of the kernels."""

import re
import struct
from functools import lru_cache
from math import prod
from typing import NamedTuple

from ur_conformance.figures import KernelFigures
from ur_conformance.images import cubin_attributes as nv
from ur_conformance.images.elf import FUNCTION, Elf, Section, Symbol
from ur_conformance.images.model import ImageError, KernelMetadata, Variant
from ur_conformance.images.ptx import SHARED_SPILL, WARP_SIZE

_RELOCATABLE = 1
_ENTRY_SYMBOL = 0x10
# A kernel's own copy of a function is "$kernel$function". The compiler's helpers start with "__".
_CALLED_FUNCTION = re.compile(r"\$([^$]+)\$(?!__)")
_PAIR, _THREADS = struct.Struct("<Ii"), struct.Struct("<III")
_UNBOUNDED_STACK = 0xFFFFFFFF
# From sm_90, a linked kernel's shared section starts with memory that the system reserves.
_RESERVED_SHARED_BYTES, _FIRST_WITH_RESERVED_SHARED = 1024, 90
# In the call graph, a pair (0, marker) starts each list.
_DIRECT_CALLS, _INDIRECT_CALLS = -1, -3
_MEMOISED_BYTES = 2048
_SPILL_ANNOTATION = 1
# The first byte of LDS and STS.
_SHARED_OPCODES = (0x84, 0x88)
_UNLINKED = "The cubin is relocatable and the kernel makes calls, so its stack is unknown until it is linked."


def _architecture(elf: Elf, compatibility: list[Section]) -> tuple[int, str]:
    """The SM number, and the suffix that marks code for that architecture alone."""
    # Version 8 of the ABI moved both within the flags, and CUDA 13 moved the suffix to a section.
    sm, specific = (
        (elf.flags >> 8, elf.flags & 0x8) if elf.abi_version >= 8 else (elf.flags, elf.flags & 0x800)
    )
    for section in compatibility[:1]:
        elf.budget.spend_records(section.size // 64)
        values = nv.payloads(bytes(elf.content(section))).get(nv.SPECIFIC_TARGET, ())
        specific |= any(map(any, values))
    return sm & 0xFF, "a" if specific else ""


def _callers(elf: Elf, functions: dict[int, Symbol], graphs: list[Section]) -> set[str]:
    """The functions whose stated stack may leave out a callee's frame."""
    copies = [each.name for each in functions.values() if not each.flags & _ENTRY_SYMBOL]
    callers = {call[1] for call in map(_CALLED_FUNCTION.match, copies) if call}
    uncounted = (_DIRECT_CALLS, _INDIRECT_CALLS) if elf.type == _RELOCATABLE else (_INDIRECT_CALLS,)
    for graph in map(elf.content, graphs):
        if len(graph) % _PAIR.size:
            raise ImageError("corrupt cubin: its call graph ends within a record")
        elf.budget.spend_records(len(graph) // 32)
        marker = 0
        for caller, callee in _PAIR.iter_unpack(graph):
            if not caller:
                marker = callee
            elif marker in uncounted and caller in functions:
                callers.add(functions[caller].name)
    return callers


def _spill_instructions(annotations: list[bytes]) -> tuple[int, ...]:
    """The offsets of the stores and loads that the compiler marks as spill."""
    # Annotations of other kinds have other sizes.
    lists = (_PAIR.iter_unpack(each) for each in annotations if len(each) % _PAIR.size == 0)
    return tuple(offset for pairs in lists for kind, offset in pairs if kind == _SPILL_ANNOTATION)


def _thread_limit(values: list[bytes] | None) -> tuple[int, int, int] | None:
    if values and len(values[0]) != _THREADS.size:
        raise ImageError("corrupt cubin: a thread limit is not three numbers")
    return _THREADS.unpack(values[0]) if values else None


class _Own(NamedTuple):
    """The attributes in a kernel's own `.nv.info` section."""

    parameters: int
    required: tuple[int, int, int] | None
    largest: int | None
    spills: tuple[int, ...]


def _own(section: bytes) -> _Own:
    attributes = nv.payloads(section)
    required = _thread_limit(attributes.get(nv.REQUIRED_THREADS))
    largest = required or _thread_limit(attributes.get(nv.MAX_THREADS))
    parameters = len(attributes.get(nv.PARAMETER, ())) + len(attributes.get(nv.LARGE_PARAMETER, ()))
    spills = _spill_instructions(attributes[nv.ANNOTATIONS]) if nv.ANNOTATIONS in attributes else ()
    return _Own(parameters, required, prod(largest) if largest else None, spills)


# A kernel's section is often the same for several architectures, and its figures those of other kernels.
_own_memoised = lru_cache(maxsize=4096)(_own)


@lru_cache(maxsize=4096)
def _metadata(
    registers: int | None, frame: int | None, stack: int | None, shared: int, makes_calls: bool, doubt: str,
    parameters: int, required: tuple[int, int, int] | None, largest: int | None, spills: int,
) -> KernelMetadata:  # fmt: skip
    # Spills go to the stack, and a cubin does not say how much of it they take.
    spill = 0 if stack == 0 and not makes_calls and not doubt else None
    private = None if stack == _UNBOUNDED_STACK else stack
    details = ({} if frame is None else {"stack_frame": frame}) | (
        {"spill_instructions": spills} if spills else {}
    )
    figures = KernelFigures(registers, spill, private, shared, WARP_SIZE, largest)
    return KernelMetadata(figures, parameters, required, details, makes_calls, doubt)


class _Cubin:
    def __init__(self, elf: Elf) -> None:
        self._elf = elf
        own, shared, common, compatibility, graphs = elf.starting(
            b".nv.info.", b".nv.shared.", b".nv.info\0", b".nv.compat\0", b".nv.callgraph\0"
        )
        self.sm, self.suffix = _architecture(elf, compatibility)
        self.functions = elf.symbols(FUNCTION)
        self._callers = _callers(elf, self.functions, graphs)
        self._numbers = nv.of_functions(elf.content(common[0]), elf.budget) if common else {}
        # A function's sections refer to the section of its code.
        self._attributes = {section.info: section for section in own}
        self._shared = {section.info: section.size for section in shared}
        has_reserve = elf.type != _RELOCATABLE and self.sm >= _FIRST_WITH_RESERVED_SHARED
        self._reserved = _RESERVED_SHARED_BYTES if has_reserve else 0

    def kernel(self, index: int, symbol: Symbol) -> KernelMetadata:
        elf, number = self._elf, self._numbers.get
        if (section := self._attributes.get(symbol.section)) is None:
            raise ImageError(f"corrupt cubin: the kernel {symbol.name[:200]!r} has no attributes")
        content = bytes(elf.content(section))
        elf.budget.spend_records(4 + len(content) // 64)
        parameters, required, largest, spills = (_own_memoised if len(content) < _MEMOISED_BYTES else _own)(
            content
        )
        shared = self._shared.get(symbol.section, 0)
        shared -= self._reserved if shared >= self._reserved else 0
        frame = number((nv.FRAME_SIZE, index))
        # The stack includes the frames of callees, but CUDA 13 leaves out a recursive function's.
        stack, makes_calls, doubt = (
            number((nv.MIN_STACK_SIZE, index), frame),
            symbol.name in self._callers,
            "",
        )
        if makes_calls and elf.type == _RELOCATABLE:
            stack, doubt = None, _UNLINKED
        if spills and shared:
            code = elf.code(symbol)
            if any(0 <= offset < len(code) and code[offset] in _SHARED_OPCODES for offset in spills):
                doubt = SHARED_SPILL
        registers = number((nv.REGISTER_COUNT, index))
        return _metadata(
            registers, frame, stack, shared, makes_calls, doubt, parameters, required, largest, len(spills)
        )


def read(elf: Elf) -> Variant:
    cubin = _Cubin(elf)
    kernels = {
        symbol.name: cubin.kernel(index, symbol)
        for index, symbol in cubin.functions.items()
        if symbol.flags & _ENTRY_SYMBOL
    }
    architecture = f"sm_{cubin.sm}{cubin.suffix}"
    return Variant("cubin", architecture, kernels, has_ir=False, is_relocatable=elf.type == _RELOCATABLE)
