"""SPIR-V: kernels, their arguments and required sizes. It has no figures that depend on a device."""

from array import array
from collections import defaultdict
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images.limits import Budget, c_string
from ur_conformance.images.model import ImageError, KernelMetadata, Variant

_MAGIC, _HEADER_WORDS = 0x07230203, 5
_MEMORY_MODEL, _ENTRY_POINT, _EXECUTION_MODE, _TYPE_BOOL, _TYPE_INT, _TYPE_FLOAT = 14, 15, 16, 20, 21, 22
_TYPE_FUNCTION, _SPEC_TRUE, _SPEC_FALSE, _SPEC_CONSTANT = 33, 48, 49, 50
_FUNCTION, _FUNCTION_END, _DECORATE = 54, 56, 71
# The instructions that we read, with the fewest operands that each may have.
_OPERANDS = {
    _MEMORY_MODEL: 2, _ENTRY_POINT: 3, _EXECUTION_MODE: 2, _TYPE_BOOL: 1, _TYPE_INT: 2, _TYPE_FLOAT: 2,
    _TYPE_FUNCTION: 2, _SPEC_TRUE: 2, _SPEC_FALSE: 2, _SPEC_CONSTANT: 3, _FUNCTION: 4, _FUNCTION_END: 0,
    _DECORATE: 2,
}  # fmt: skip
_LOCAL_SIZE, _SUBGROUP_SIZE = 17, 35
_SPEC_ID, _BUILT_IN, _LINKAGE = 1, 11, 41
_IMPORT = 1
# An instruction costs less to read than a record, so the budget is charged in batches.
_BATCH, _INSTRUCTIONS_PER_RECORD = 64, 4

Instructions = dict[int, list[memoryview]]


def _instructions(data: memoryview, budget: Budget) -> Instructions:
    """Return the operands of each instruction whose opcode is in _OPERANDS, grouped by opcode."""
    if len(data) % 4 or len(data) < 4 * _HEADER_WORDS:
        raise ImageError("truncated SPIR-V: not a header and a whole number of words")
    budget.spend_bytes(len(data))
    words = array("I")
    words.frombytes(data)
    if words[0] != _MAGIC:
        words.byteswap()
    if words[0] != _MAGIC:
        raise ImageError("corrupt SPIR-V: the magic number is wrong")
    found: Instructions = defaultdict(list)
    view, position, end = memoryview(words), _HEADER_WORDS, len(words)
    while position < end:
        budget.spend_records(_BATCH // _INSTRUCTIONS_PER_RECORD)
        for _ in range(_BATCH):
            word = words[position]
            length, opcode = word >> 16, word & 0xFFFF
            if length <= _OPERANDS.get(opcode, 0) or position + length > end:
                raise ImageError(f"truncated or corrupt SPIR-V: a bad instruction at byte {4 * position:,}")
            position += length
            if opcode in _OPERANDS:
                found[opcode].append(view[position - length + 1 : position])
            if position == end:
                break
    if not found[_MEMORY_MODEL] or len(found[_FUNCTION]) != len(found[_FUNCTION_END]):
        raise ImageError("truncated SPIR-V: it has no memory model, or an unfinished function")
    if len(found[_MEMORY_MODEL]) > 1:
        raise ImageError("corrupt SPIR-V: it is several modules in a row")
    return found


def _kernels(found: Instructions, budget: Budget) -> dict[str, KernelMetadata]:
    parameters = {operands[0]: len(operands) - 2 for operands in found[_TYPE_FUNCTION]}
    types = {operands[1]: operands[3] for operands in found[_FUNCTION]}
    modes = {(operands[0], operands[1]): operands[2:] for operands in found[_EXECUTION_MODE]}
    kernels = {}
    for operands in found[_ENTRY_POINT]:
        budget.spend_records(4)
        function, name = operands[1], c_string(operands[2:].cast("B"), 0, budget)
        if function not in types:
            raise ImageError(f"truncated or corrupt SPIR-V: the kernel {name!r} has no function")
        size, width = modes.get((function, _LOCAL_SIZE), ()), modes.get((function, _SUBGROUP_SIZE))
        required = (size[0], size[1], size[2]) if len(size) == 3 else None
        figures = KernelFigures(
            simd_width=width[0] if width else None, max_group_size=prod(required) if required else None
        )
        kernels[name] = KernelMetadata(figures, parameters.get(types[function]), required)
    return kernels


def _constants(found: Instructions) -> dict[int, int]:
    sizes = {operands[0]: operands[1] // 8 for operands in found[_TYPE_INT] + found[_TYPE_FLOAT]}
    sizes |= {operands[0]: 1 for operands in found[_TYPE_BOOL]}
    constants = found[_SPEC_CONSTANT] + found[_SPEC_TRUE] + found[_SPEC_FALSE]
    by_result = {operands[1]: sizes[operands[0]] for operands in constants if operands[0] in sizes}
    return {
        operands[2]: by_result[operands[0]]
        for operands in found[_DECORATE]
        if operands[1] == _SPEC_ID and len(operands) == 3 and operands[0] in by_result
    }


def read(data: memoryview, budget: Budget) -> Variant:
    found = _instructions(data, budget)
    built_in = {operands[0] for operands in found[_DECORATE] if operands[1] == _BUILT_IN}
    imported = {
        c_string(operands[2:].cast("B"), 0, budget): operands[-1] == _IMPORT
        for operands in found[_DECORATE]
        if operands[1] == _LINKAGE and operands[0] not in built_in
    }
    return Variant(
        "spirv",
        None,
        _kernels(found, budget),
        has_ir=True,
        imports=frozenset(name for name in imported if imported[name]),
        exports=frozenset(name for name in imported if not imported[name]),
        constants=_constants(found),
        spirv=bytes(data),
    )
