"""What an image says about its kernels."""

from dataclasses import dataclass, field

from ur_conformance.errors import InputError
from ur_conformance.figures import KernelFigures


class ImageError(InputError):
    """The bytes are not an image that can be read."""


_GROUP_UNITS = {"local": "bytes per work-group", "simd_width": "lanes", "max_group_size": "work-items"}
_LANE_UNITS = _GROUP_UNITS | {
    "registers": "32-bit registers per lane",
    "spill": "bytes per lane",
    "private": "bytes per lane",
}
_THREAD_UNITS = _GROUP_UNITS | {
    "registers": "general registers (GRF) per hardware thread",
    "spill": "bytes per hardware thread",
    "private": "bytes per hardware thread",
}
# The unit of each field of KernelFigures, by a variant's format. A hardware thread has `simd_width` lanes.
UNITS = {
    "spirv": _GROUP_UNITS,
    "zebin": _THREAD_UNITS,
    "ptx": _LANE_UNITS,
    "cubin": _LANE_UNITS,
    "amdgpu": _LANE_UNITS,
}


@dataclass(frozen=True)
class KernelMetadata:
    """One kernel. `details` holds figures that only its vendor has, such as AMD's scalar registers.

    `makes_calls` is read from PTX and cubins only: there a call can hide part of the stack.
    """

    figures: KernelFigures = field(default_factory=KernelFigures)
    argument_count: int | None = None
    required_group_size: tuple[int, int, int] | None = None
    details: dict[str, int] = field(default_factory=dict)
    makes_calls: bool = False


@dataclass(frozen=True)
class Variant:
    """The code for one device architecture, or intermediate code that a driver compiles for any.

    `has_ir` says that the image holds intermediate code from which a driver can compile this again.
    `ip_version` is Intel's number for the architecture. The last three fields are read from SPIR-V only:
    linked symbols, and the size in bytes of each specialisation constant by id.
    """

    format: str
    architecture: str | None
    kernels: dict[str, KernelMetadata]
    has_ir: bool
    ip_version: str | None = None
    imports: frozenset[str] = frozenset()
    exports: frozenset[str] = frozenset()
    constants: dict[int, int] = field(default_factory=dict)

    @property
    def is_native(self) -> bool:
        return self.format not in ("spirv", "ptx")

    @property
    def units(self) -> dict[str, str]:
        return UNITS[self.format]


@dataclass(frozen=True)
class Image:
    """`format` is a variant's format, or a container: "zebin-archive", "fatbin" or "offload-bundle"."""

    format: str
    variants: tuple[Variant, ...]

    @property
    def kernel_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for variant in self.variants for name in variant.kernels))
