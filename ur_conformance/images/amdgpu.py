"""AMD's code objects, version 3 and later: an ELF file with a note of MessagePack metadata."""

from typing import Annotated

import msgspec

from ur_conformance.figures import KernelFigures
from ur_conformance.images.elf import Elf
from ur_conformance.images.model import ImageError, KernelMetadata, Variant

_METADATA_NOTE = 32
_REGISTER_BYTES = 4
# Decoding this many bytes costs about as much as reading one record.
_BYTES_PER_RECORD = 32

Count = Annotated[int, msgspec.Meta(ge=0)]


def _dotted(name: str) -> str:
    return f".{name}"


class _Argument(msgspec.Struct, rename=_dotted, gc=False):
    value_kind: str


class _Kernel(msgspec.Struct, rename=_dotted, gc=False):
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


class _Metadata(msgspec.Struct, rename=lambda name: f"amdhsa.{name}"):
    kernels: list[_Kernel]
    target: str | None = None


def _kernel(kernel: _Kernel) -> KernelMetadata:
    spilled = kernel.vgpr_spill_count
    figures = KernelFigures(
        registers=kernel.vgpr_count,
        spill=None if spilled is None else spilled * _REGISTER_BYTES,
        private=kernel.private_segment_fixed_size,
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
    return KernelMetadata(figures, declared, kernel.reqd_workgroup_size, details)


def read(elf: Elf) -> Variant:
    notes = [content for kind, content in elf.notes(".note") if kind == _METADATA_NOTE]
    if not notes:
        raise ImageError("the AMDGPU code object has no metadata: it is corrupt, or older than version 3")
    kernels: dict[str, KernelMetadata] = {}
    target = None
    for note in notes:
        elf.budget.spend_records(len(note) // _BYTES_PER_RECORD)
        try:
            # A first pass that builds nothing: it refuses a length that the note cannot hold.
            msgspec.msgpack.decode(note, type=msgspec.Raw)
            metadata = msgspec.msgpack.decode(note, type=_Metadata)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise ImageError(f"corrupt AMDGPU metadata: {error}") from None
        elf.budget.spend_records(4 * len(metadata.kernels))
        kernels |= {kernel.name: _kernel(kernel) for kernel in metadata.kernels}
        target = metadata.target
    # "amdgcn-amd-amdhsa--gfx90a:xnack-" is a triple, then the processor with its features.
    return Variant("amdgpu", target.split("-", 4)[-1] if target else None, kernels, has_ir=False)
