"""The test kernels: their programs and arguments, their images for each backend, and their behaviour."""

import ctypes
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from ur_conformance.kernels import behaviour
from ur_conformance.kernels.behaviour import CONSTANTS as CONSTANTS
from ur_conformance.kernels.behaviour import HEAVY_VALUES as HEAVY_VALUES
from ur_conformance.kernels.behaviour import RECORD as RECORD
from ur_conformance.kernels.behaviour import WORK_ITEM_FIELDS as WORK_ITEM_FIELDS
from ur_conformance.kernels.behaviour import ImageArgument as ImageArgument
from ur_conformance.kernels.behaviour import Launch as Launch
from ur_conformance.kernels.behaviour import SamplerArgument as SamplerArgument
from ur_conformance.kernels.behaviour import Triple

SOURCES = Path(__file__).with_name("sources")
BUILT = Path(__file__).with_name("built")

_EXTENSIONS = {"spirv": "spv", "ptx": "ptx", "cubin": "cubin", "amdgpu": "hsaco", "zebin": "zebin"}
_DEFAULT_ARCHITECTURES = {"cubin": "sm_90", "amdgpu": "gfx90a", "zebin": "pvc"}

_INTEL = frozenset({"spirv", "zebin"})
_DEVICES = _INTEL | {"ptx", "cubin", "amdgpu"}
# The image formats of each program. "host" is native CPU's table of functions.
FORMATS: dict[str, frozenset[str]] = {
    "pressure": _DEVICES | {"host"},
    "basic": _DEVICES | {"host"},
    "globals": _DEVICES,
    "constants": frozenset({"spirv"}),
    "sampling": frozenset({"spirv"}),
    "bindless": frozenset({"ptx", "cubin"}),
    "importer": frozenset({"spirv"}),
    "exporter": frozenset({"spirv"}),
}
# Each program's device globals, with their sizes in bytes. They start as zeros.
DEVICE_GLOBALS: dict[str, dict[str, int]] = {"globals": {"counters": 16}}
# CUDA and HIP images hold a second copy of each kernel, whose last argument is the offset (three uint32).
OFFSET_SUFFIX = "_with_offset"


@dataclass(frozen=True)
class Argument:
    """One declared argument of a test kernel. `size` is the bytes of the value, pointer or handle."""

    kind: Literal["pointer", "value", "local", "image", "sampler"]
    size: int = 8


@dataclass(frozen=True)
class KernelSpec:
    name: str
    program: str
    arguments: tuple[Argument, ...]
    behaviour: Callable[..., None]
    required_group_size: Triple | None = None
    static_local_bytes: int = 0

    def run(self, launch: Launch, arguments: Sequence[Any]) -> None:
        """Run the kernel's reference behaviour on host memory.

        Each argument is an address for a pointer, bytes for a value, a size in bytes or an array of words
        for local memory, an ImageArgument or a SamplerArgument.
        """
        values = [
            (ctypes.c_uint32 * (given // 4))()
            if declared.kind == "local" and isinstance(given, int)
            else given
            for declared, given in zip(self.arguments, arguments, strict=True)
        ]
        self.behaviour(launch, *values)


_POINTER, _LOCAL, _WORD = Argument("pointer"), Argument("local"), Argument("value", 4)
_VALUES = tuple(Argument("value", size) for size in (1, 8, 2, 4, RECORD.size, 4))
_SAMPLING = (_POINTER, Argument("image"), Argument("sampler"), _POINTER)
_BINDLESS = (_POINTER, Argument("value"), _POINTER)

KERNELS: dict[str, KernelSpec] = {
    spec.name: spec
    for spec in (
        KernelSpec("light", "pressure", (_POINTER, _WORD), behaviour.light),
        KernelSpec("heavy", "pressure", (_POINTER, _WORD), behaviour.heavy),
        KernelSpec("empty", "basic", (), behaviour.empty),
        KernelSpec("three_arguments", "basic", (_POINTER, _WORD, _WORD), behaviour.affine),
        KernelSpec("seven_arguments", "basic", (_POINTER, *[_WORD] * 6), behaviour.affine),
        KernelSpec("affine", "basic", (_POINTER, _WORD, _WORD), behaviour.affine),
        KernelSpec("copy", "basic", (_POINTER, _POINTER), behaviour.copy),
        KernelSpec("delay", "basic", (_POINTER, _WORD), behaviour.delay),
        KernelSpec("work_items", "basic", (_POINTER,), behaviour.work_items),
        KernelSpec("values", "basic", (_POINTER, *_VALUES), behaviour.values),
        KernelSpec("local_arguments", "basic", (_POINTER, _LOCAL, _WORD, _LOCAL), behaviour.local_arguments),
        KernelSpec("static_local", "basic", (_POINTER,), behaviour.static_local, static_local_bytes=1024),
        KernelSpec("required_size", "basic", (_POINTER,), behaviour.required_size, (4, 2, 1)),
        KernelSpec("bump_counters", "globals", (_POINTER, _WORD), behaviour.bump_counters),
        KernelSpec("read_constants", "constants", (_POINTER,), behaviour.read_constants),
        KernelSpec("sample_image", "sampling", _SAMPLING, behaviour.sample_image),
        KernelSpec("sample_handle", "bindless", _BINDLESS, behaviour.sample_handle),
        KernelSpec("fetch_handle", "bindless", _BINDLESS, behaviour.fetch_handle),
        KernelSpec("call_linked", "importer", (_POINTER,), behaviour.call_linked),
    )
}
PROGRAMS: dict[str, tuple[str, ...]] = {
    program: tuple(name for name, spec in KERNELS.items() if spec.program == program) for program in FORMATS
}


def program_of(kernel_name: str) -> str:
    """The name of the test program that holds a kernel. A program is one source file."""
    return KERNELS[kernel_name].program


def program_metadata(program: str) -> dict[str, bytes]:
    """The BYTE_ARRAY entries of ur_program_properties_t that a program needs, by name.

    The entries give CUDA, HIP and native CPU the required group sizes, and CUDA and HIP the symbols of
    device globals. Each value starts with its length in bits, in 8 bytes that the adapters skip.
    """
    entries = {f"{name}@global_id_mapping": name.encode() for name in DEVICE_GLOBALS.get(program, ())}
    for name in PROGRAMS[program]:
        if size := KERNELS[name].required_group_size:
            entries[f"{name}@reqd_work_group_size"] = b"".join(n.to_bytes(4, "little") for n in size)
    return {name: (8 * len(value)).to_bytes(8, "little") + value for name, value in entries.items()}


def file_name(program: str, format: str, architecture: str | None = None) -> str:
    """The name of a program's image file. SPIR-V and PTX have one file for all architectures."""
    if format not in _DEFAULT_ARCHITECTURES:
        return f"{program}.{_EXTENSIONS[format]}"
    return f"{program}.{architecture or _DEFAULT_ARCHITECTURES[format]}.{_EXTENSIONS[format]}"


def architectures(program: str, format: str) -> list[str]:
    """The architectures for which a program has a native image."""
    return sorted(path.name.split(".")[1] for path in BUILT.glob(f"{program}.*.{_EXTENSIONS[format]}"))


@cache
def image(program: str, format: str, architecture: str | None = None) -> bytes:
    """A test program's image, with a final NUL if it is PTX. Raises LookupError if there is no image."""
    path = BUILT / file_name(program, format, architecture)
    if not path.is_file():
        known = ", ".join(architectures(program, format)) or "none"
        raise LookupError(f"there is no image {path.name} (architectures built: {known})")
    return path.read_bytes() + (b"\0" if format == "ptx" else b"")
