"""Gives the test programs to an adapter in whichever form it takes."""

from collections.abc import Sequence
from typing import Any

from ur_bindings import Context, Device, Pointer, Program
from ur_conformance import kernels
from ur_conformance.targets.start import Target

_NATIVE_FORMATS = {"level_zero": "zebin", "cuda": "cubin", "hip": "amdgpu"}
_INTEL_ARCHITECTURES = {"12.60": "pvc", "12.55": "dg2"}


class NoImage(LookupError):
    """A test program does not exist in a form that this adapter and device take."""


def image_format(target: Target, program: str) -> str:
    for format in target.adapter.images:
        if format in kernels.FORMATS[program]:
            return format
    raise NoImage(f"the test program '{program}' has no {' or '.join(target.adapter.images)} image")


def create_program(target: Target, program: str, context: Context, devices: Sequence[Device]) -> Program:
    """Not yet built."""
    format = image_format(target, program)
    if format == "spirv":
        return context.program_from_il(kernels.image(program, format))
    images: dict[Device, Any] = {device: binary(program, format, device) for device in devices}
    return context.program_from_binaries(images, program_properties(program))


def native_image(target: Target, program: str, device: Device) -> bytes:
    """The program as compiled ahead of time for this device."""
    format = _NATIVE_FORMATS.get(target.adapter.backend)
    if format is None or format not in kernels.FORMATS[program]:
        raise NoImage(f"the test program '{program}' has no ahead-of-time image for {target.adapter.backend}")
    return _compiled(program, format, device)


def program_properties(program: str) -> dict[str, Any] | None:
    """What adapters that take binaries cannot read from the image itself."""
    entries = [
        {"pName": name, "type": "BYTE_ARRAY", "size": len(value), "value": {"pData": value}}
        for name, value in kernels.program_metadata(program).items()
    ]
    return {"pMetadatas": entries} if entries else None


def binary(program: str, format: str, device: Device) -> bytes | Pointer:
    if format == "host":
        return Pointer(kernels.host_image(program))
    return (
        kernels.image(program, format) if format in ("spirv", "ptx") else _compiled(program, format, device)
    )


def _architecture(format: str, device: Device) -> str:
    if format == "zebin":
        version = device.info("IP_VERSION")
        number = f"{version >> 22}.{version >> 14 & 0xFF}"
        return _INTEL_ARCHITECTURES.get(number, number)
    # The device's version is its architecture: "gfx90a:xnack-" on HIP, "9.0" on CUDA.
    text: str = device.info("VERSION")
    return text.partition(":")[0] if format == "amdgpu" else f"sm_{text.replace('.', '')}"


def _compiled(program: str, format: str, device: Device) -> bytes:
    architecture = _architecture(format, device)
    if architecture not in kernels.architectures(program, format):
        raise NoImage(f"the test program '{program}' has no {format} image for {architecture}")
    return kernels.image(program, format, architecture)
