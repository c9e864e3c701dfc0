"""Stands in for the driver's PTX compiler, with the cubins that ptxas made from the project's PTX."""

import re
from dataclasses import replace

from ur_conformance import kernels
from ur_conformance.figures import KernelFigures
from ur_conformance.sim import modules
from ur_conformance.sim.cuda.driver import NAMES
from ur_conformance.sim.gpu.driver import Status
from ur_conformance.sim.machine import Device, Machine
from ur_conformance.sim.modules import BadImage, Code, KernelCode
from ur_conformance.sim.outcomes import Gap, Refusal

MIN_REGISTERS, MAX_REGISTERS = 24, 255
_REGISTER_BYTES = 4


class Rejection(Refusal):
    """The driver refuses an image, with this text in its error log."""

    def __init__(self, status: Status, log: str = "") -> None:
        super().__init__(NAMES[status])
        self.log = log


def check(data: bytes, device: Device) -> str:
    """Return the image's format, or refuse an image that the device cannot load."""
    try:
        image = modules.read(data)
    except BadImage as error:
        if not data.startswith(b"\x7fELF") and b".version" in data:
            raise Rejection(Status.INVALID_PTX, f"ptxas fatal   : {error}") from None
        raise Rejection(Status.INVALID_IMAGE, f"error   : {error}") from None
    if image.format not in ("ptx", "cubin", "fatbin"):
        raise Rejection(Status.INVALID_IMAGE, f"error   : {image.format} is not a format of CUDA")
    first = image.variants[0]
    if image.format == "ptx":
        if _generation(first.architecture) > _generation(device.architecture):
            raise Rejection(Status.INVALID_PTX, f"ptxas fatal   : the target {first.architecture} is too new")
    elif all(variant.architecture != device.architecture for variant in image.variants):
        if first.has_ir:
            raise Gap("PTX inside a fatbin")
        raise Rejection(Status.NO_BINARY_FOR_GPU)
    return image.format


def cubin_of(ptx: bytes, device: Device, max_registers: int | None = None) -> bytes:
    """Return the prebuilt cubin for this PTX whose register limit is the least from `max_registers`."""
    for program, formats in kernels.FORMATS.items():
        if "ptx" in formats and kernels.image(program, "ptx").rstrip(b"\0") == ptx.rstrip(b"\0"):
            built = kernels.architectures(program, "cubin")
            limits = range(max_registers or MAX_REGISTERS, MAX_REGISTERS)
            limited = (f"{device.architecture}-maxreg{limit}" for limit in limits)
            return kernels.image(
                program, "cubin", next(filter(built.__contains__, limited), device.architecture)
            )
    raise Gap("only the project's own PTX can be compiled")


def load(machine: Machine, device: Device, data: bytes, max_registers: int | None) -> Code:
    """Load PTX, a cubin or a fatbin. `max_registers` has an effect only on PTX."""
    cubin = cubin_of(data, device, max_registers) if check(data, device) == "ptx" else None
    options = "" if max_registers is None else f"--maxrregcount={max_registers}"
    code = modules.load(machine, device, data, options, defaults=KernelFigures(), precompiled=lambda _: cubin)
    if cubin is None or max_registers is None:
        return code
    limited = {name: _limited(kernel, max_registers, device) for name, kernel in code.kernels.items()}
    return replace(code, kernels=limited)


def _limited(kernel: KernelCode, limit: int, device: Device) -> KernelCode:
    """Estimate a kernel's figures under a register limit. Each register too many moves to the stack."""
    figures = kernel.metadata.figures
    excess = (figures.registers or 0) - limit
    if excess <= 0:
        return kernel
    limited = KernelFigures(registers=limit, private=(figures.private or 0) + excess * _REGISTER_BYTES)
    return replace(kernel, figures=modules.overlay(kernel.figures, limited, device.figures.get(kernel.name)))


def _generation(architecture: str | None) -> int:
    return int(re.sub(r"\D", "", architecture or "") or 0)
