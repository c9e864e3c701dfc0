"""The committed images of the test programs."""

from functools import cache
from pathlib import Path

SOURCES = Path(__file__).with_name("sources")
BUILT = Path(__file__).with_name("built")

_EXTENSIONS = {"spirv": "spv", "ptx": "ptx", "cubin": "cubin", "amdgpu": "hsaco", "zebin": "zebin"}
_DEFAULT_ARCHITECTURES = {"cubin": "sm_90", "amdgpu": "gfx90a", "zebin": "pvc"}


def file_name(program: str, format: str, architecture: str | None = None) -> str:
    """SPIR-V and PTX have one image for all architectures."""
    if format not in _DEFAULT_ARCHITECTURES:
        return f"{program}.{_EXTENSIONS[format]}"
    return f"{program}.{architecture or _DEFAULT_ARCHITECTURES[format]}.{_EXTENSIONS[format]}"


def architectures(program: str, format: str) -> list[str]:
    """The architectures for which a program has a native image."""
    return sorted(path.name.split(".")[1] for path in BUILT.glob(f"{program}.*.{_EXTENSIONS[format]}"))


@cache
def image(program: str, format: str, architecture: str | None = None) -> bytes:
    """A program's image, or LookupError if there is none. PTX ends with the NUL that CUDA needs."""
    path = BUILT / file_name(program, format, architecture)
    if not path.is_file():
        known = ", ".join(architectures(program, format)) or "none"
        raise LookupError(f"there is no image {path.name} (architectures built: {known})")
    return path.read_bytes() + (b"\0" if format == "ptx" else b"")
