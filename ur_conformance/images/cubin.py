"""NVIDIA's native format: an ELF file whose `.nv.info` sections hold attributes of the kernels."""

import re
import struct
from functools import lru_cache
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images.elf import FUNCTION, RELOCATABLE_FILE, Elf, Section, Symbol
from ur_conformance.images.limits import Budget
from ur_conformance.images.model import ImageError, KernelMetadata, Variant
from ur_conformance.images.ptx import SHARED_SPILL, WARP_SIZE

# An attribute is a record of a format, one of these numbers, and a value.
_READ = (
    MAX_THREADS, SPECIFIC_TARGET, REQUIRED_THREADS, FRAME_SIZE, MIN_STACK_SIZE,
    PARAMETER, REGISTER_COUNT, LARGE_PARAMETER, ANNOTATIONS,
) = 0x05, 0x09, 0x10, 0x11, 0x12, 0x17, 0x2F, 0x45, 0x55  # fmt: skip
_HEADER, _OF_FUNCTION = struct.Struct("<BBH"), struct.Struct("<BBHII")
_SIZED_FORMAT = 4
_PARAMETER_BYTES = 16
# A library has millions of attributes. The pattern passes over runs of the small ones that we do not read,
# and of parameters, which are only counted.
_NOT_READ = b"[^%s]" % re.escape(bytes(_READ))
_SMALL_VALUE = b"|".join(rb"\x%02x\0.{%d}" % (size, size) for size in range(4, 68, 4))
_OTHERS = rb"(?:\x04%s(?:%s)|[\x01-\x03]%s..)*+" % (_NOT_READ, _SMALL_VALUE, _NOT_READ)
_SKIPPED = re.compile(_OTHERS + rb"((?:\x04[\x17\x45]\x0c\0.{12})*+)" + _OTHERS, re.DOTALL)
_RUN_OF_FUNCTIONS = re.compile(rb"(?:\x04.\x08\0.{8})*+", re.DOTALL)
_OVERRUN = "corrupt cubin: an attribute runs past the end of its section"
_ENTRY_SYMBOL = 0x10
# A kernel's own copy of a function is "$kernel$function". The compiler's helpers start with "__".
_CALLED_FUNCTION = re.compile(r"\$([^$]+)\$(?!__)")
_PAIR, _THREADS = struct.Struct("<Ii"), struct.Struct("<III")
_UNBOUNDED_STACK = 0xFFFFFFFF
# From sm_90, a linked kernel's shared section starts with memory that the system reserves.
_RESERVED_SHARED_BYTES, _FIRST_WITH_RESERVED_SHARED = 1024, 90
# In the call graph, a pair (0, marker) starts each list.
_DIRECT_CALLS, _INDIRECT_CALLS = -1, -3
_CACHED_BYTES = 2048
_SPILL_ANNOTATION = 1
# The first byte of LDS and STS.
_SHARED_OPCODES = (0x84, 0x88)
_UNLINKED = "The cubin is relocatable and the kernel makes calls, so its stack is unknown until it is linked."


_Size = tuple[int, int, int]


def _attributes(data: bytes) -> dict[int, list[bytes]]:
    """Return the values of each attribute in a cubin section. Each kernel parameter gets an empty value."""
    found: dict[int, list[bytes]] = {}
    offset, end = 0, len(data)
    while skipped := _SKIPPED.match(data, offset):
        if parameters := skipped[1]:
            found.setdefault(PARAMETER, []).extend([b""] * (len(parameters) // _PARAMETER_BYTES))
        if (offset := skipped.end()) + 4 > end:
            break
        layout, attribute, size = _HEADER.unpack_from(data, offset)
        start, size = (offset + 4, size) if layout == _SIZED_FORMAT else (offset + 2, 2)
        found.setdefault(attribute, []).append(data[start : start + size])
        if (offset := start + size) >= end:
            break
    if offset != end:
        raise ImageError(_OVERRUN)
    return found


def _function_attributes(section: memoryview, budget: Budget) -> dict[tuple[int, int], int]:
    """Read a cubin's `.nv.info` section, and return its values keyed by attribute and function symbol."""
    found, offset = {}, 0
    budget.spend_records(len(section) // 32)
    while run := _RUN_OF_FUNCTIONS.match(section, offset):
        for _, attribute, _, symbol, value in _OF_FUNCTION.iter_unpack(run[0]):
            found[attribute, symbol] = value
        if (offset := run.end()) + 4 > len(section):
            break
        layout, _, size = _HEADER.unpack_from(section, offset)
        if (offset := offset + 4 + size * (layout == _SIZED_FORMAT)) >= len(section):
            break
    if offset != len(section):
        raise ImageError(_OVERRUN)
    return found


def _architecture(elf: Elf, compatibility: list[Section]) -> tuple[int, str]:
    """Return the SM number, and the suffix "a" if the code runs only on that architecture."""
    # Version 8 of the ABI moved both within the flags, and CUDA 13 moved the suffix to a section.
    flags = elf.flags
    sm, specific = (flags >> 8, flags & 0x8) if elf.abi_version >= 8 else (flags, flags & 0x800)
    for section in compatibility[:1]:
        elf.budget.spend_records(section.size // 64)
        values = _attributes(bytes(elf.content(section))).get(SPECIFIC_TARGET, ())
        specific |= any(map(any, values))
    return sm & 0xFF, "a" if specific else ""


def _callers(elf: Elf, functions: dict[int, Symbol], graphs: list[Section]) -> set[str]:
    """Return the names of the functions whose stated stack size may leave out a callee's frame."""
    copies = [each.name for each in functions.values() if not each.flags & _ENTRY_SYMBOL]
    callers = {call[1] for call in map(_CALLED_FUNCTION.match, copies) if call}
    uncounted = (_DIRECT_CALLS, _INDIRECT_CALLS) if elf.type == RELOCATABLE_FILE else (_INDIRECT_CALLS,)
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


def _thread_limit(values: list[bytes] | None) -> _Size | None:
    if values and len(values[0]) != _THREADS.size:
        raise ImageError("corrupt cubin: a thread limit is not three numbers")
    return _THREADS.unpack(values[0]) if values else None


def _kernel_attributes(section: bytes) -> tuple[int, _Size | None, int | None, tuple[int, ...]]:
    """Read a kernel's parameter count, required size, largest size, and offsets of spill instructions."""
    attributes = _attributes(section)
    required = _thread_limit(attributes.get(REQUIRED_THREADS))
    largest = required or _thread_limit(attributes.get(MAX_THREADS))
    parameters = len(attributes.get(PARAMETER, ())) + len(attributes.get(LARGE_PARAMETER, ()))
    # Annotations of other kinds have other sizes.
    pairs = b"".join(each for each in attributes.get(ANNOTATIONS, ()) if len(each) % _PAIR.size == 0)
    spills = tuple(offset for kind, offset in _PAIR.iter_unpack(pairs) if kind == _SPILL_ANNOTATION)
    return parameters, required, prod(largest) if largest else None, spills


# Both caches pay off: a kernel's section is often the same for several architectures, and many kernels
# have equal figures.
_kernel_attributes_cached = lru_cache(maxsize=4096)(_kernel_attributes)


@lru_cache(maxsize=4096)
def _metadata(
    registers: int | None, frame: int | None, stack: int | None, shared: int, makes_calls: bool, doubt: str,
    parameters: int, required: _Size | None, largest: int | None, spills: int,
) -> KernelMetadata:  # fmt: skip
    # Spills go to the stack, and a cubin does not say how much of it they take.
    spill = 0 if stack == 0 and not makes_calls and not doubt else None
    private = None if stack == _UNBOUNDED_STACK else stack
    details = {} if frame is None else {"stack_frame": frame}
    if spills:
        details["spill_instructions"] = spills
    figures = KernelFigures(registers, spill, private, shared, WARP_SIZE, largest)
    return KernelMetadata(figures, parameters, required, details, makes_calls, doubt)


def read(elf: Elf) -> Variant:
    own, shared_sections, common, compatibility, graphs = elf.starting(
        b".nv.info.", b".nv.shared.", b".nv.info\0", b".nv.compat\0", b".nv.callgraph\0"
    )
    sm, suffix = _architecture(elf, compatibility)
    functions = elf.symbols(FUNCTION)
    callers = _callers(elf, functions, graphs)
    number = (_function_attributes(elf.content(common[0]), elf.budget) if common else {}).get
    # The `info` of a function's own sections is the index of the section that has its code.
    attribute_sections = {section.info: section for section in own}
    shared_sizes = {section.info: section.size for section in shared_sections}
    is_relocatable = elf.type == RELOCATABLE_FILE
    reserved = _RESERVED_SHARED_BYTES if sm >= _FIRST_WITH_RESERVED_SHARED and not is_relocatable else 0
    kernels = {}
    for index, symbol in functions.items():
        if not symbol.flags & _ENTRY_SYMBOL:
            continue
        if (section := attribute_sections.get(symbol.section)) is None:
            raise ImageError(f"corrupt cubin: the kernel {symbol.name[:200]!r} has no attributes")
        content = bytes(elf.content(section))
        elf.budget.spend_records(4 + len(content) // 64)
        parse = _kernel_attributes_cached if len(content) < _CACHED_BYTES else _kernel_attributes
        parameters, required, largest, spills = parse(content)
        shared = shared_sizes.get(symbol.section, 0)
        shared -= reserved if shared >= reserved else 0
        registers, frame = number((REGISTER_COUNT, index)), number((FRAME_SIZE, index))
        # The stack includes the frames of callees, but CUDA 13 leaves out a recursive function's.
        stack, makes_calls, doubt = number((MIN_STACK_SIZE, index), frame), symbol.name in callers, ""
        if makes_calls and is_relocatable:
            stack, doubt = None, _UNLINKED
        if spills and shared:
            code = elf.code(symbol)
            if any(0 <= offset < len(code) and code[offset] in _SHARED_OPCODES for offset in spills):
                doubt = SHARED_SPILL
        kernels[symbol.name] = _metadata(
            registers, frame, stack, shared, makes_calls, doubt, parameters, required, largest, len(spills)
        )
    return Variant("cubin", f"sm_{sm}{suffix}", kernels, has_ir=False, is_relocatable=is_relocatable)
