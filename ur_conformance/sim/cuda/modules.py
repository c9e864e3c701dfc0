"""Loading and linking of CUDA modules, with the JIT's options and logs."""

from dataclasses import field

from ur_conformance.sim import libc, modules
from ur_conformance.sim.cuda import compiler
from ur_conformance.sim.cuda.compiler import MAX_REGISTERS, MIN_REGISTERS, Rejection
from ur_conformance.sim.exports import U32, Address, In, Int, Out, Pointer, Size, Text, export
from ur_conformance.sim.gpu import images
from ur_conformance.sim.gpu.driver import Status
from ur_conformance.sim.gpu.modules import Module, Modules
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.machine import Device
from ur_conformance.sim.outcomes import Gap

_MAX_REGISTERS_OPTION, _INFO_LOG, _ERROR_LOG = 0, 3, 5
"""The option for the size of a log is the number after the option for the log itself."""
_PTX_INPUT = 1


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
            inputs = images.unlink(images.at(image))
            parts = [compiler.load(self.sim.machine, device, data, limit) for data in inputs]
        except Rejection as rejection:
            jit.write_log(_ERROR_LOG, rejection.log)
            raise
        jit.write_log(_ERROR_LOG, "")
        self.add_module(handle, *parts)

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
        if compiler.check(data, linker.device) != "ptx":
            linker.failure = Status.NO_BINARY_FOR_GPU
            raise self.driver.refusal(linker.failure)
        cubin = compiler.cubin_of(data, linker.device)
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
            raise Gap("a link of nothing")
        data = images.link(linker.cubins)
        linker.output = libc.ffi.new("char[]", data)
        self.answer(image, int(libc.ffi.cast("uintptr_t", linker.output)))
        self.answer(size, len(data))

    @export
    def cuLinkDestroy(self, linker: Linker) -> None:
        linker.destroy()
