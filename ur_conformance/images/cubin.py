"""NVIDIA's native format: an ELF file with the code and the attributes of each kernel."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from ur_conformance.figures import KernelFigures
from ur_conformance.images import cubin_attributes as attributes
from ur_conformance.images.cubin_attributes import (
    FRAME_SIZE,
    MIN_STACK_SIZE,
    PAIR,
    REGISTER_COUNT,
)
from ur_conformance.images.cubin_spill import Counting, NotOnTheStack, Uncounted
from ur_conformance.images.elf import FUNCTION, RELOCATABLE_FILE, Elf, Section
from ur_conformance.images.model import ImageError, KernelMetadata, Variant
from ur_conformance.images.ptx import WARP_SIZE

_SECTIONS = re.compile(rb"\.nv\.(?:(info\.)|(shared\.)|(info\0)|(compat\0)|(callgraph\0))")
_ENTRY_SYMBOL = 0x10
# A kernel's own copy of a function is "$kernel$function". The compiler's helpers start with "__".
_CALLED_FUNCTION = re.compile(r"\$([^$]+)\$(?!__)")
_UNBOUNDED_STACK = 0xFFFFFFFF
# From sm_90, a linked kernel's shared section starts with memory that the system reserves.
_RESERVED_SHARED_BYTES, _FIRST_WITH_RESERVED_SHARED = 1024, 90
# In the call graph, a pair (0, marker) starts each list.
_DIRECT_CALLS, _ADDRESS_TAKEN, _INDIRECT_CALLS = -1, -2, -3
_CALLEES_FRAMES = "Functions that the kernel calls spill into stack frames of their own."
_STACK_BOUND = "The stack (private memory) holds the spill and any arrays."
_HIDDEN_STACK = "The stated stack leaves out recursive and indirect calls, so nothing bounds the spill."
_UNLINKED = "The cubin is relocatable and the kernel makes calls, so its stack is unknown until it is linked."


def _architecture(elf: Elf, compatibility: list[Section]) -> tuple[int, str]:
    """Return the SM number, and the suffix "a" if the code runs only on that architecture."""
    # Version 8 of the ABI moved both within the flags, and CUDA 13 moved the suffix to a section.
    flags = elf.flags
    sm, specific = (flags >> 8, flags & 0x8) if elf.abi_version >= 8 else (flags, flags & 0x800)
    for section in compatibility[:1]:
        elf.budget.spend_records(section.size // 64)
        specific |= attributes.has_specific_target(elf.content(section))
    return sm & 0xFF, "a" if specific else ""


# Many kernels of a library have equal figures.
@lru_cache(maxsize=4096)
def _without_spill(
    registers: int | None, frame: int | None, stack: int | None, shared: int, makes_calls: bool,
    parameters: int, required: attributes.Size | None, largest: int | None,
) -> KernelMetadata:  # fmt: skip
    private = None if stack == _UNBOUNDED_STACK else stack
    details = ({} if frame is None else {"stack_frame": frame}) | {"spill_stores": 0, "spill_loads": 0}
    figures = KernelFigures(registers, 0, private, shared, WARP_SIZE, largest)
    return KernelMetadata(figures, parameters, required, details, makes_calls)


class _Code:
    """The functions of a cubin, with their attributes and the calls between them."""

    def __init__(self, elf: Elf, sm: int, attribute_sections: list[Section], graphs: list[Section]) -> None:
        self._elf, self._sm = elf, sm
        self.functions = elf.symbols(FUNCTION)
        # The `info` of a function's own sections is the index of the section that has its code.
        self.attribute_sections = {section.info: section for section in attribute_sections}
        # For each list of the call graph, the callees of each function.
        self._lists: dict[int, dict[int, list[int]]] = defaultdict(dict)
        for graph in map(elf.content, graphs):
            if len(graph) % PAIR.size:
                raise ImageError("corrupt cubin: its call graph ends within a record")
            elf.budget.spend_records(len(graph) // 32)
            marker = 0
            for caller, callee in PAIR.iter_unpack(graph):
                if not caller:
                    marker = callee
                elif caller in self.functions:
                    self._lists[marker].setdefault(caller, []).append(callee)
        # The names of the functions whose stated stack size may leave out a callee's frame.
        self.callers = set()
        indirect = self._lists[_INDIRECT_CALLS]
        unlinked = self._lists[_DIRECT_CALLS] if elf.type == RELOCATABLE_FILE else ()
        for index, function in self.functions.items():
            if index in indirect or index in unlinked:
                self.callers.add(function.name)
            if not function.flags & _ENTRY_SYMBOL and (call := _CALLED_FUNCTION.match(function.name)):
                self.callers.add(call[1])

    @cached_property
    def _counting(self) -> Counting:
        return Counting(self._elf, self._sm, self.functions.values())

    def attributes(self, section: int) -> attributes.Own:
        return attributes.of_one_function(
            self._elf.content(self.attribute_sections[section]), self._elf.budget
        )

    def _marks(self, section: int) -> Sequence[int]:
        marks = self.attributes(section).marks if section in self.attribute_sections else attributes.NO_MARKS
        if isinstance(marks, str):
            raise Uncounted(marks)
        return marks

    def _marks_within_reach(self, kernel: int) -> dict[int, Sequence[int]]:
        """Return the spill marks in a kernel's section, and in that of each function that it may call."""
        section = self.functions[kernel].section
        marks = {section: self._marks(section)}
        waiting, seen = [kernel], {kernel}
        while waiting:
            caller = waiting.pop()
            callees = set(self._lists[_DIRECT_CALLS].get(caller, ()))
            if is_indirect := caller in self._lists[_INDIRECT_CALLS]:
                callees.update(self._lists[_ADDRESS_TAKEN])
            self._elf.budget.spend_records(1 + len(callees))
            # What a linked cubin leaves undefined, such as vprintf, is the driver's own code.
            if self._elf.type == RELOCATABLE_FILE and (is_indirect or not callees <= self.functions.keys()):
                raise Uncounted("")
            if is_indirect and not self._lists[_ADDRESS_TAKEN]:
                raise Uncounted("The kernel calls through a pointer to a function that is not in this cubin.")
            for callee in (callees & self.functions.keys()) - seen:
                section = self.functions[callee].section
                marks[section] = self._marks(section)
                seen.add(callee)
                waiting.append(callee)
        return marks

    def with_spill(self, index: int, kernel: KernelMetadata, marked: int) -> KernelMetadata:
        """Add the spill of a kernel and its callees to its metadata, or else a bound and its reason."""
        bound = None if kernel.makes_calls else kernel.figures.private
        details = {name: size for name, size in kernel.details.items() if name == "stack_frame"}
        if marked:
            details["spill_instructions"] = marked
        try:
            reached = self._marks_within_reach(index)
            spill = self._counting.spill(reached, makes_calls=len(reached) > 1 or kernel.makes_calls)
        except NotOnTheStack as why:
            return _doubted(kernel, details, str(why), None)
        except Uncounted as why:
            return _doubted(kernel, details, f"{why} {self._about_stack(bound, kernel)}".lstrip(), bound)
        if not spill.space and not spill.in_routines:
            return kernel
        details |= {"spill_stores": spill.stores, "spill_loads": spill.loads}
        if spill.in_routines:
            details["spill_in_routines"] = spill.in_routines
        kernel = replace(kernel, spill_lines=spill.lines)
        if not spill.is_in_callees:
            return replace(kernel, figures=replace(kernel.figures, spill=spill.space), details=details)
        doubt = _CALLEES_FRAMES if bound else f"{_CALLEES_FRAMES} {self._about_stack(None, kernel)}"
        return _doubted(kernel, details, doubt, min(bound, spill.space) if bound else None)

    def _about_stack(self, bound: int | None, kernel: KernelMetadata) -> str:
        if bound is not None:
            return _STACK_BOUND
        return _UNLINKED if self._elf.type == RELOCATABLE_FILE and kernel.makes_calls else _HIDDEN_STACK


def _doubted(
    kernel: KernelMetadata, details: dict[str, int], doubt: str, bound: int | None
) -> KernelMetadata:
    figures = replace(kernel.figures, spill=None)
    return replace(kernel, figures=figures, details=details, spill_doubt=doubt, spill_at_most=bound)


def read(elf: Elf) -> Variant:
    own, shared_sections, common, compatibility, graphs = elf.matching(_SECTIONS)
    sm, suffix = _architecture(elf, compatibility)
    code = _Code(elf, sm, own, graphs)
    number = (attributes.of_functions(elf.content(common[0]), elf.budget) if common else {}).get
    shared_sizes = {section.info: section.size for section in shared_sections}
    is_relocatable = elf.type == RELOCATABLE_FILE
    reserved = _RESERVED_SHARED_BYTES if sm >= _FIRST_WITH_RESERVED_SHARED and not is_relocatable else 0
    kernels = {}
    for index, symbol in code.functions.items():
        if not symbol.flags & _ENTRY_SYMBOL:
            continue
        if symbol.section not in code.attribute_sections:
            raise ImageError(f"corrupt cubin: the kernel {symbol.name[:200]!r} has no attributes")
        parameters, required, largest, marks = code.attributes(symbol.section)
        shared = shared_sizes.get(symbol.section, 0)
        shared -= reserved if shared >= reserved else 0
        registers, frame = number((REGISTER_COUNT, index)), number((FRAME_SIZE, index))
        # The stack includes the frames of callees, but CUDA 13 leaves out a recursive function's.
        stack, makes_calls = number((MIN_STACK_SIZE, index), frame), symbol.name in code.callers
        if makes_calls and is_relocatable:
            stack = None
        kernel = _without_spill(registers, frame, stack, shared, makes_calls, parameters, required, largest)
        marked = 0 if isinstance(marks, str) else len(marks)
        # With no stack there is no spill, whichever compiler it was, unless it goes to shared memory.
        if stack != 0 or makes_calls or marked:
            kernel = code.with_spill(index, kernel, marked)
        kernels[symbol.name] = kernel
    return Variant("cubin", f"sm_{sm}{suffix}", kernels, has_ir=False, is_relocatable=is_relocatable)
