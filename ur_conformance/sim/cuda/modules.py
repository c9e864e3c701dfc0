"""Compiles, links and loads CUDA modules. Cubins that ptxas made in advance stand in for the JIT's output."""

import re
from dataclasses import field, replace

from ur_conformance import kernels
from ur_conformance.figures import KernelFigures
from ur_conformance.sim import libc, modules
from ur_conformance.sim.cuda.driver import NAMES
from ur_conformance.sim.exports import U32, Address, In, Int, Out, Pointer, Size, Text, export
from ur_conformance.sim.gpu import binaries
from ur_conformance.sim.gpu.driver import Status
from ur_conformance.sim.gpu.modules import Function, Module, Modules
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.machine import Device, Machine
from ur_conformance.sim.modules import BadImage, Code, KernelCode
from ur_conformance.sim.outcomes import Gap, Misuse, Refusal

MIN_REGISTERS, MAX_REGISTERS = 24, 255
_REGISTER_BYTES = 4
_MAX_REGISTERS_OPTION, _INFO_LOG, _ERROR_LOG = 0, 3, 5
"""JIT options. The option that gives a log's size has the next number after the log's own option."""
_PTX_INPUT = 1


class Rejection(Refusal):
    """Makes the driver refuse a program's binary, and put the text `log` in its error log."""

    def __init__(self, status: Status, log: str = "") -> None:
        super().__init__(NAMES[status])
        self.log = log


def _check_image(data: bytes, device: Device) -> str:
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


def _cubin_of(ptx: bytes, device: Device, max_registers: int | None = None) -> bytes:
    """Return the prebuilt cubin for this PTX with the lowest register limit of `max_registers` or more."""
    for program, formats in kernels.FORMATS.items():
        if "ptx" in formats and kernels.image(program, "ptx").rstrip(b"\0") == ptx.rstrip(b"\0"):
            built = kernels.architectures(program, "cubin")
            limits = range(max_registers or MAX_REGISTERS, MAX_REGISTERS)
            limited = (f"{device.architecture}-maxreg{limit}" for limit in limits)
            return kernels.image(
                program, "cubin", next(filter(built.__contains__, limited), device.architecture)
            )
    raise Gap("only the project's own PTX can be compiled")


def _load(machine: Machine, device: Device, data: bytes, max_registers: int | None) -> Code:
    """Load PTX, a cubin or a fatbin. `max_registers` has an effect only on PTX."""
    cubin = _cubin_of(data, device, max_registers) if _check_image(data, device) == "ptx" else None
    options = "" if max_registers is None else f"--maxrregcount={max_registers}"
    code = modules.load(machine, device, data, options, defaults=KernelFigures(), precompiled=lambda _: cubin)
    if cubin is None or max_registers is None:
        return code
    limited = {name: _limited(kernel, max_registers, device) for name, kernel in code.kernels.items()}
    return replace(code, kernels=limited)


def _limited(kernel: KernelCode, limit: int, device: Device) -> KernelCode:
    """Estimate a kernel's figures under a register limit. The registers over the limit spill to the stack."""
    figures = kernel.metadata.figures
    excess = (figures.registers or 0) - limit
    if excess <= 0:
        return kernel
    limited = KernelFigures(registers=limit, private=(figures.private or 0) + excess * _REGISTER_BYTES)
    return replace(kernel, figures=modules.overlay(kernel.figures, limited, device.figures.get(kernel.name)))


def _generation(architecture: str | None) -> int:
    return int(re.sub(r"\D", "", architecture or "") or 0)


class JitOptions:
    def __init__(self, count: int, options: In[Int], values: Out[Address]) -> None:
        self._indices = {options[index]: index for index in range(count)}
        self._values = values
        known = {_MAX_REGISTERS_OPTION, _INFO_LOG, _INFO_LOG + 1, _ERROR_LOG, _ERROR_LOG + 1}
        if unknown := sorted(self._indices.keys() - known):
            raise Gap(f"JIT options {unknown}")

    def get(self, option: int) -> int | None:
        return self._values[self._indices[option]] if option in self._indices else None

    def write_log(self, option: int, text: str) -> None:
        address, size = self.get(option), self.get(option + 1)
        if address and size:
            written = text.encode()[: size - 1]
            libc.write(address, written + b"\0")
            self._values[self._indices[option + 1]] = len(written)


class Linker(Handle):
    device: Device
    cubins: list[bytes] = field(default_factory=list)
    failure: Status | None = None
    output: Pointer = None


class CudaModules(Modules):
    @export
    def cuModuleLoadData(self, handle: Out[Module], image: Address) -> None:
        self.cuModuleLoadDataEx(handle, image, 0, libc.ffi.NULL, libc.ffi.NULL)

    @export
    def cuModuleLoadDataEx(
        self, handle: Out[Module], image: Address, count: U32, options: In[Int], values: Out[Address]
    ) -> None:
        device = self.driver.current().device
        jit = JitOptions(count, options, values)
        asked = jit.get(_MAX_REGISTERS_OPTION)
        self.sim.note(device=device.name, max_registers=asked)
        self.require(handle and image and asked != 0)
        limit = None if asked is None or asked > MAX_REGISTERS else max(asked, MIN_REGISTERS)
        warning = f"ptxas warning : {asked} registers is outside {MIN_REGISTERS} to {MAX_REGISTERS}"
        jit.write_log(_INFO_LOG, "" if limit == asked else warning)
        try:
            inputs = binaries.unlink(binaries.read_at(image))
            parts = [_load(self.sim.machine, device, data, limit) for data in inputs]
        except Rejection as rejection:
            jit.write_log(_ERROR_LOG, rejection.log)
            raise
        jit.write_log(_ERROR_LOG, "")
        self.add_module(handle, *parts)

    def resident_blocks(self, function: Function, threads: int, shared: int) -> int:
        self.driver.current()
        return super().resident_blocks(function, threads, shared)

    @export
    def cuOccupancyMaxPotentialBlockSize(
        self, grid: Out[Int], block: Out[Int], function: Function, callback: Address, shared: Size, limit: Int
    ) -> None:
        """Suggest the largest of the block sizes that keep the most threads on a multiprocessor."""
        if callback:
            raise Gap("shared memory that depends on the block size")
        warp = self.hardware.warp_size
        largest = min(limit or function.max_threads, function.max_threads)
        sizes = [largest, *range(largest // warp * warp, 0, -warp)]
        best = max(sizes, key=lambda threads: threads * self.resident_blocks(function, threads, shared))
        blocks = self.resident_blocks(function, best, shared)
        self.answer(grid, blocks * self.hardware.units)
        self.answer(block, best if blocks else 0)

    @export
    def cuLinkCreate_v2(
        self, count: U32, options: In[Int], values: Out[Address], handle: Out[Linker]
    ) -> None:
        if count:
            raise Gap("options for the linker")
        self.answer(handle, Linker(self.driver.current().device).handle)

    @export
    def cuLinkAddData_v2(
        self, linker: Linker, kind: Int, image: Address, size: Size, name: Text,
        count: U32, options: In[Int], values: Out[Address],
    ) -> None:  # fmt: skip
        if count or kind != _PTX_INPUT:
            raise Gap("options, or an input other than PTX")
        self.require(image and size)
        data = libc.read(image, size)
        if _check_image(data, linker.device) != "ptx":
            linker.failure = Status.NO_BINARY_FOR_GPU
            raise self.driver.refusal(linker.failure)
        cubin = _cubin_of(data, linker.device)
        defined = {kernel for earlier in linker.cubins for kernel in modules.read(earlier).kernel_names}
        if defined.intersection(modules.read(cubin).kernel_names):
            linker.failure = Status.UNKNOWN
            raise self.driver.refusal(linker.failure)
        linker.cubins.append(cubin)

    @export
    def cuLinkComplete(self, linker: Linker, image: Out[Address], size: Out[Size]) -> None:
        if linker.failure:
            raise self.driver.refusal(linker.failure)
        if not linker.cubins:
            raise Misuse("the link has no input")
        data = binaries.link(linker.cubins)
        linker.output = libc.ffi.new("char[]", data)
        self.answer(image, int(libc.ffi.cast("uintptr_t", linker.output)))
        self.answer(size, len(data))

    @export
    def cuLinkDestroy(self, linker: Linker) -> None:
        linker.destroy()
