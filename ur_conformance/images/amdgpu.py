"""AMD's code objects, version 3 and later: an ELF file with a note of MessagePack metadata."""

import re
from typing import Annotated

import msgspec

from ur_conformance.figures import KernelFigures
from ur_conformance.images.elf import FUNCTION, OBJECT, Elf
from ur_conformance.images.model import ImageError, KernelMetadata, Variant

_METADATA_NOTE = 32
_REGISTER_BYTES = 4
# Decoding this many bytes costs about as much as reading one record.
_BYTES_PER_RECORD = 256
# s_swappc_b64 into s[30:31], as gfx9, gfx10 and later ones encode it. A false match only gives a bound.
_CALL = re.compile(rb"[\x1e\x21\x49]\x9e\xbe")
_CALLEES = "The kernel makes calls. AMD states only its own spill; the callees spill into private memory."
_DYNAMIC_STACK = (
    "The kernel's stack grows at run time, so nothing bounds the spill of the functions it calls."
)
_ACCUMULATORS = (
    "AMD's count of spilled registers includes any that were only moved to accumulation registers."
)

Count = Annotated[int, msgspec.Meta(ge=0)]


class _Argument(msgspec.Struct, rename=".{}".format, gc=False):
    value_kind: str


class _Kernel(msgspec.Struct, rename=".{}".format, gc=False):
    name: str
    args: tuple[_Argument, ...] = ()
    vgpr_count: Count | None = None
    sgpr_count: Count | None = None
    agpr_count: Count | None = None
    vgpr_spill_count: Count | None = None
    sgpr_spill_count: Count | None = None
    private_segment_fixed_size: Count | None = None
    group_segment_fixed_size: Count | None = None
    wavefront_size: Count | None = None
    max_flat_workgroup_size: Count | None = None
    reqd_workgroup_size: tuple[Count, Count, Count] | None = None
    uses_dynamic_stack: bool = False


class _Metadata(msgspec.Struct, rename="amdhsa.{}".format):
    kernels: list[_Kernel]
    target: str | None = None


def _callers(elf: Elf, kernels: list[_Kernel]) -> set[str]:
    """Return the names of the kernels that may call a function and have private memory to spill into."""
    names = {kernel.name for kernel in kernels}
    symbols = elf.symbols(FUNCTION, OBJECT).values()
    if missing := {each.name[:-3] for each in symbols if each.name.endswith(".kd")} - names:
        raise ImageError(f"corrupt AMDGPU metadata: it leaves out the kernel {min(missing)[:200]!r}")
    functions = {symbol.name: symbol for symbol in symbols if symbol.type == FUNCTION}
    # Stripping removes the symbols of callees.
    if ".symtab" in elf.sections and functions.keys() <= names:
        return set()
    return {
        kernel.name
        for kernel in kernels
        if kernel.private_segment_fixed_size
        and (kernel.name not in functions or _CALL.search(elf.code(functions[kernel.name])))
    }


def _kernel(kernel: _Kernel, makes_calls: bool) -> KernelMetadata:
    doubt = _DYNAMIC_STACK if kernel.uses_dynamic_stack else _CALLEES if makes_calls else ""
    private, count = kernel.private_segment_fixed_size, kernel.vgpr_spill_count
    spill = None if doubt or count is None else count * _REGISTER_BYTES
    bound = private if doubt == _CALLEES else None
    if spill and private == 0:
        spill = 0
    elif spill and kernel.agpr_count:
        bound = min(spill, private or spill)
        spill, doubt = None, _ACCUMULATORS
    figures = KernelFigures(
        registers=kernel.vgpr_count,
        spill=spill,
        private=private,
        local=kernel.group_segment_fixed_size,
        simd_width=kernel.wavefront_size,
        max_group_size=kernel.max_flat_workgroup_size,
    )
    details = {
        name: count
        for name in ("sgpr_count", "agpr_count", "vgpr_spill_count", "sgpr_spill_count")
        if (count := getattr(kernel, name)) is not None
    }
    declared = sum(not argument.value_kind.startswith("hidden_") for argument in kernel.args)
    return KernelMetadata(
        figures, declared, kernel.reqd_workgroup_size, details, spill_doubt=doubt, spill_at_most=bound
    )


def read(elf: Elf) -> Variant:
    notes = [content for kind, content in elf.notes(".note") if kind == _METADATA_NOTE]
    if not notes:
        raise ImageError("the AMDGPU code object has no metadata: it is corrupt, or older than version 3")
    listed: list[_Kernel] = []
    target = None
    for note in notes:
        elf.budget.spend_records(len(note) // _BYTES_PER_RECORD)
        try:
            # This first pass allocates nothing, and refuses a length that the note cannot hold.
            msgspec.msgpack.decode(note, type=msgspec.Raw)
            metadata = msgspec.msgpack.decode(note, type=_Metadata)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise ImageError(f"corrupt AMDGPU metadata: {error}") from None
        elf.budget.spend_records(4 * len(metadata.kernels))
        listed += metadata.kernels
        target = metadata.target
    callers = _callers(elf, listed)
    kernels = {kernel.name: _kernel(kernel, kernel.name in callers) for kernel in listed}
    # "amdgcn-amd-amdhsa--gfx90a:xnack-" is a triple, then the processor with its features.
    return Variant("amdgpu", target.split("-", 4)[-1] if target else None, kernels, has_ir=False)
