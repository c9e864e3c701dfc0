"""Creates the test programs from whichever image format a target's adapter accepts."""

from collections.abc import Sequence
from typing import Any

from ur_bindings import Context, Device, Pointer, Program
from ur_conformance import kernels
from ur_conformance.native.architectures import architecture_of
from ur_conformance.targets.start import Target


class NoImage(LookupError):
    """A test program has no image in a format that the adapter and the device accept."""

    # The cause of the resulting skip. It is a claim, since adapters.yaml lists the adapter's formats.
    cause = "claim"


class NoImageForDevice(NoImage):
    """A test program has no image for the device's architecture."""

    cause = "machine"


def image_format(target: Target, program: str) -> str:
    for format in target.adapter.images:
        if format in kernels.FORMATS[program]:
            return format
    raise NoImage(f"the test program '{program}' has no {' or '.join(target.adapter.images)} image")


def create_program(target: Target, program: str, context: Context, devices: Sequence[Device]) -> Program:
    """Create a UR program from a test program's image, without building it."""
    format = image_format(target, program)
    if format == "spirv":
        return context.program_from_il(kernels.image(program, format))
    images: dict[Device, Any] = {device: binary(program, format, device) for device in devices}
    return context.program_from_binaries(images, program_properties(program))


def native_image(target: Target, program: str, device: Device) -> bytes:
    """The test program's binary, compiled ahead of time for this device."""
    format = target.traits.binary_format
    if format is None or target.traits.any_vendor or format not in kernels.FORMATS[program]:
        raise NoImage(f"the test program '{program}' has no ahead-of-time image for {target.adapter.backend}")
    return _compiled(program, format, device)


def program_properties(program: str) -> dict[str, Any] | None:
    """The ur_program_properties_t with the metadata that adapters need beside a test program's binary."""
    entries = [
        {"pName": name, "type": "BYTE_ARRAY", "size": len(value), "value": {"pData": value}}
        for name, value in kernels.program_metadata(program).items()
    ]
    return {"pMetadatas": entries} if entries else None


def binary(program: str, format: str, device: Device) -> bytes | Pointer:
    if format == "host":
        # Imported here, since only native CPU needs its C declarations.
        from ur_conformance.kernels.host import host_image

        return Pointer(host_image(program))
    return (
        kernels.image(program, format) if format in ("spirv", "ptx") else _compiled(program, format, device)
    )


def _compiled(program: str, format: str, device: Device) -> bytes:
    architecture = architecture_of(device, format)
    if architecture not in kernels.architectures(program, format):
        raise NoImageForDevice(f"the test program '{program}' has no {format} image for {architecture}")
    return kernels.image(program, format, architecture)
