"""The records that describe an image and its kernels, and those that each format's reader returns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ur_conformance.errors import InputError
from ur_conformance.figures import KernelFigures


class ImageError(InputError):
    """The bytes are not an image that can be read."""


_GROUP_UNITS = {"local": "bytes per work-group", "simd_width": "lanes", "max_group_size": "work-items"}
# The unit of each field of KernelFigures: for NVIDIA and AMD, and for Intel, whose thread runs several lanes.
LANE_UNITS = _GROUP_UNITS | {
    "registers": "32-bit registers per lane",
    "spill": "bytes per lane",
    "private": "bytes per lane",
}
THREAD_UNITS = _GROUP_UNITS | {
    "registers": "general registers (GRF) per hardware thread",
    "spill": "bytes per hardware thread",
    "private": "bytes per hardware thread",
}
_UNITS = {"zebin": THREAD_UNITS, "ptx": LANE_UNITS, "cubin": LANE_UNITS, "amdgpu": LANE_UNITS}
# The formats that a driver can load directly.
LOADABLE_FORMATS = ("spirv", "zebin", "zebin-archive", "ptx", "cubin", "fatbin", "amdgpu", "offload-bundle")
# The formats that must be linked first, with their names for messages. Their kernels are not listed.
UNLINKED_FORMATS = {"bitcode": "LLVM bitcode", "lto-ir": "LTO IR"}


@dataclass(frozen=True)
class SpillLine:
    """The bytes per lane that the spill instructions of one source line store and load."""

    file: str
    line: int
    stores: int
    loads: int
    # For a line of an inlined function: the outermost call of it, as "file:line".
    inlined_at: str | None = None


@dataclass(frozen=True)
class KernelMetadata:
    """What an image says about one kernel. `details` has vendor-specific figures, such as AMD's SGPRs.

    `makes_calls` is read from PTX and cubins only: there a call can hide part of the stack.
    `spill_doubt` says why the exact spill is unknown, and `spill_at_most` may then give an upper bound.
    `spill_lines` has the line with the most spill first. It is read from cubins only, and on request.
    """

    figures: KernelFigures = field(default_factory=KernelFigures)
    argument_count: int | None = None
    required_group_size: tuple[int, int, int] | None = None
    details: dict[str, int] = field(default_factory=dict)
    makes_calls: bool = False
    spill_doubt: str = ""
    spill_at_most: int | None = None
    spill_lines: tuple[SpillLine, ...] = ()


@dataclass(frozen=True)
class Variant:
    """The code for one device architecture, or intermediate code that a driver compiles for any.

    `has_ir` says that the image holds intermediate code from which a driver can compile the kernels.
    `ip_version` is Intel's number for the architecture. `imports`, `exports` and `constants` (the size in
    bytes of each specialisation constant, by id) are read from SPIR-V only.
    """

    format: str
    architecture: str | None
    kernels: dict[str, KernelMetadata]
    has_ir: bool
    ip_version: str | None = None
    imports: frozenset[str] = frozenset()
    exports: frozenset[str] = frozenset()
    constants: dict[int, int] = field(default_factory=dict)
    # The file that has this code, within a folder, a wheel or a static library.
    origin: str = ""
    # Variants with the same number, such as a SYCL program's images, are alternatives for a kernel.
    unit: int = 0
    # Numbers the fatbin, bundle or ocloc archive within its unit. A driver loads only one image of each.
    module: int | None = None
    # The member's name in an archive that ocloc wrote. Intel's driver chooses a member by its name.
    archive_name: str | None = None
    # True for a cubin that nvlink has yet to link.
    is_relocatable: bool = False
    # True if the runtime loads this code at start-up. Otherwise the program loads it, and may choose not to.
    is_registered: bool = False
    # The Triton settings, such as num_warps, that distinguish the builds of one kernel.
    configuration: str = ""
    # The SPIR-V module, or the one embedded in a zebin, and the options with which a driver compiles that.
    spirv: bytes = field(default=b"", compare=False, repr=False)
    build_options: str = ""

    def changed(self, **fields: Any) -> "Variant":
        """Do as `dataclasses.replace` does, but quickly enough for the thousands of images in a library."""
        copy = object.__new__(Variant)
        vars(copy).update(vars(self), **fields)
        return copy

    @property
    def is_native(self) -> bool:
        return self.format in ("zebin", "cubin", "amdgpu")

    @property
    def units(self) -> dict[str, str]:
        """The unit of each figure that this format can state, keyed by its name in KernelFigures."""
        return _UNITS.get(self.format, _GROUP_UNITS)


@dataclass(frozen=True)
class Unread:
    """A part of a file that could not be read. Any kernels in it are missing from the result."""

    reason: str
    origin: str = ""

    def __str__(self) -> str:
        return f"{self.origin}: {self.reason}" if self.origin else self.reason


@dataclass(frozen=True)
class Image:
    """All the device code in a file or a folder.

    `format` is one of LOADABLE_FORMATS, or else "offload-binary", "object", "executable", "shared-library",
    "static-library", "zip" (as a wheel is) or "folder".
    """

    format: str
    variants: tuple[Variant, ...]
    unread: tuple[Unread, ...] = ()
    # How many files of a folder, a wheel or a static library have no device code.
    other_files: int = 0

    @property
    def native_variants(self) -> list[Variant]:
        return [variant for variant in self.variants if variant.is_native]

    @property
    def kernel_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for variant in self.variants for name in variant.kernels))


class Member(NamedTuple):
    """One member of a container, whose format is yet to be recognised. `name` is used in messages."""

    name: str
    data: memoryview
    # True for a whole file, which need not hold device code. Its name becomes part of `Variant.origin`.
    is_file: bool = False
    # A runtime loads only one of the sibling members that have this flag.
    is_alternative: bool = False
    # If such a member is damaged, it is reported as unread and the rest of the container is still read.
    is_independent: bool = False
    # Adds facts that only the container has, such as the architecture, to each variant in the member.
    amend: Callable[[Variant], Variant] | None = None


class Packed(NamedTuple):
    """A member whose data is compressed, with the function that decompresses it and the size that it gets."""

    member: Member
    codec: Callable[[memoryview, int], bytes]
    size: int


class Opened(NamedTuple):
    """An opened container or image: its format, its size in bytes, and its parts, which are read lazily."""

    format: str
    size: int
    parts: Iterable["Part"]


Part = Member | Packed | Variant | Unread | Opened
