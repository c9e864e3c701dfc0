"""Modules, with their functions and globals."""

from dataclasses import field

from ur_conformance.sim.exports import Address, Int, Out, Size, Text, export, give_optional
from ur_conformance.sim.gpu.driver import Area, Context, Status
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.memory import Allocation
from ur_conformance.sim.modules import Code, KernelCode
from ur_conformance.sim.outcomes import Gap

_MAX_THREADS, _SHARED_BYTES, _LOCAL_BYTES, _REGISTERS, _MAX_DYNAMIC_SHARED = 0, 1, 3, 4, 8
_LARGE_CLUSTERS, _FUNCTION_ATTRIBUTES = 14, 16


class Module(Handle):
    context: Context
    functions: "dict[str, Function]" = field(default_factory=dict)
    globals: dict[str, Allocation] = field(default_factory=dict)
    has_given_a_global: bool = False


class Function(Handle):
    module: Module
    code: KernelCode
    max_threads: int
    max_dynamic_shared: int


class Modules(Area):
    def add_module(self, handle: Out[Module], *parts: Code) -> None:
        """Create a module from loaded code. A module that was linked has several `parts`."""
        module, model = Module(self.driver.current()), self.hardware
        for part in parts:
            module.globals |= part.allocate_globals(self.sim.memory)
            for name, code in part.kernels.items():
                figures = code.figures
                declared = figures.max_group_size or model.max_block_threads
                max_threads = min(declared, model.resident_threads(figures))
                dynamic_shared = model.block_shared - (figures.local or 0)
                module.functions[name] = Function(module, code, max_threads, dynamic_shared)
        handle[0] = module.handle

    @export("cuModuleUnload", "hipModuleUnload")
    def unload(self, module: Module) -> None:
        self.finish(module.context)
        self.destroy_module(module)

    def destroy_module(self, module: Module) -> None:
        for variable in module.globals.values():
            self.sim.memory.free(variable.address)
        for owned in (module, *module.functions.values()):
            owned.destroy()

    @export("cuModuleGetFunction", "hipModuleGetFunction")
    def get_function(self, handle: Out[Function], module: Module | None, name: Text) -> None:
        self.sim.note(kernel=name)
        self.require(name)
        # A null module is no misuse: an adapter passes one for an unbuilt program, and relies on the error.
        functions = self.present(module, Status.INVALID_HANDLE).functions
        self.require(name in functions, Status.NOT_FOUND)
        self.answer(handle, functions[name].handle)

    @export("cuModuleGetGlobal_v2", "hipModuleGetGlobal")
    def get_global(self, address: Out[Address], size: Out[Size], module: Module | None, name: Text) -> None:
        self.require(name and (address or size))
        module = self.present(module, Status.INVALID_HANDLE)
        variable = self.present(module.globals.get(name), Status.NOT_FOUND)
        module.has_given_a_global = True
        give_optional(address, variable.address)
        give_optional(size, variable.size)

    @export("cuFuncGetAttribute", "hipFuncGetAttribute")
    def get_attribute(self, value: Out[Int], attribute: Int, function: Function) -> None:
        figures = function.code.figures
        answers = {
            _MAX_THREADS: function.max_threads,
            _SHARED_BYTES: figures.local,
            _LOCAL_BYTES: figures.private,
            _REGISTERS: figures.registers,
            _MAX_DYNAMIC_SHARED: function.max_dynamic_shared,
        }
        self.require(0 <= attribute < _FUNCTION_ATTRIBUTES)
        if answers.get(attribute) is None:
            raise Gap(f"attribute {attribute} of {function.code.name}, with figures {vars(figures)}")
        self.answer(value, answers[attribute])
        device = function.module.context.device
        self.sim.note(device=device.name, kernel=function.code.name, attribute=attribute, value=value[0])

    @export("cuFuncSetAttribute", "hipFuncSetAttribute")
    def set_attribute(self, function: Function, attribute: Int, value: Int) -> None:
        if attribute == _LARGE_CLUSTERS:
            return
        if attribute != _MAX_DYNAMIC_SHARED:
            raise Gap(f"attribute {attribute}")
        self.require(0 <= value <= self.hardware.block_shared_on_request - (function.code.figures.local or 0))
        function.max_dynamic_shared = value

    @export(
        "cuOccupancyMaxActiveBlocksPerMultiprocessor", "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor"
    )
    def get_resident_blocks(self, blocks: Out[Int], function: Function, threads: Int, shared: Size) -> None:
        self.require(threads > 0)
        self.answer(blocks, self.resident_blocks(function, threads, shared))

    def resident_blocks(self, function: Function, threads: int, shared: int) -> int:
        if shared > function.max_dynamic_shared:
            return 0
        return self.hardware.resident_blocks(function.code.figures, threads, shared)
