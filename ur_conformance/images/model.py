"""The records that describe an image and its kernels."""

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
    "bitcode": _GROUP_UNITS,
    "lto-ir": _GROUP_UNITS,
}
# What a driver takes as it is.
LOADABLE_FORMATS = ("spirv", "zebin", "zebin-archive", "ptx", "cubin", "fatbin", "amdgpu", "offload-bundle")
# Code that only a linker takes. Its kernels are not listed.
UNLINKED_FORMATS = {"bitcode": "LLVM bitcode", "lto-ir": "LTO IR"}


@dataclass(frozen=True)
class KernelMetadata:
    """One kernel. `details` holds figures that only its vendor has, such as AMD's scalar registers.

    `makes_calls` is read from PTX and cubins only: there a call can hide part of the stack.
    `spill_doubt` says why the image does not settle the spill, which `spill_at_most` may still bound.
    """

    figures: KernelFigures = field(default_factory=KernelFigures)
    argument_count: int | None = None
    required_group_size: tuple[int, int, int] | None = None
    details: dict[str, int] = field(default_factory=dict)
    makes_calls: bool = False
    spill_doubt: str = ""
    spill_at_most: int | None = None


@dataclass(frozen=True)
class Variant:
    """The code for one device architecture, or intermediate code that a driver compiles for any.

    `has_ir` says that the image holds intermediate code from which a driver can compile this again.
    `ip_version` is Intel's number for the architecture. From SPIR-V only come the linked symbols, and
    the size in bytes of each specialisation constant by id.
    """

    format: str
    architecture: str | None
    kernels: dict[str, KernelMetadata]
    has_ir: bool
    ip_version: str | None = None
    imports: frozenset[str] = frozenset()
    exports: frozenset[str] = frozenset()
    constants: dict[int, int] = field(default_factory=dict)
    # Its file within a folder, a wheel or a static library.
    origin: str = ""
    # Variants of one unit, such as a fatbin, are the alternatives among which a runtime chooses.
    unit: int = 0
    # Its name in an archive of ocloc's, by which Intel's driver looks for it.
    archive_name: str | None = None
    # A cubin that nvlink has yet to link.
    is_relocatable: bool = False
    # In a section that the runtime loads at start-up. Among other images, a program may choose for itself.
    is_registered: bool = False
    # What tells Triton's builds of one kernel apart.
    configuration: str = ""
    # The SPIR-V that it is or embeds, and the options with which a driver compiles the embedded one again.
    spirv: bytes = field(default=b"", compare=False, repr=False)
    build_options: str = ""

    @property
    def is_native(self) -> bool:
        return self.format in ("zebin", "cubin", "amdgpu")

    @property
    def units(self) -> dict[str, str]:
        return UNITS[self.format]


@dataclass(frozen=True)
class Unread:
    """A part of a file that could not be read. Any kernels in it are missing from the result."""

    reason: str
    origin: str = ""

    def __str__(self) -> str:
        return f"{self.origin}: {self.reason}" if self.origin else self.reason


@dataclass(frozen=True)
class Image:
    """`format` is a variant's format, or a container's.

    That is one of LOADABLE_FORMATS, or else "offload-binary", "object", "executable", "shared-library",
    "static-library", "zip" (as a wheel is) or "folder".
    """

    format: str
    variants: tuple[Variant, ...]
    unread: tuple[Unread, ...] = ()
    # The files of a folder, a wheel or a static library in which there is no device code.
    other_files: int = 0

    @property
    def kernel_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for variant in self.variants for name in variant.kernels))
