"""HIP's modules, kernel figures and launches.

A module is loaded for one device. HIP looks for its kernels on the calling thread's current device, and
crashes if that is another. A new thread's current device is the first.
"""

from signal import SIGABRT, SIGSEGV, Signals

from ur_conformance.figures import KernelFigures
from ur_conformance.native.architectures import runs_on
from ur_conformance.sim import libc, modules
from ur_conformance.sim.exports import U32, Address, Int, Out, Size, Text, Triple, export
from ur_conformance.sim.gpu import binaries
from ur_conformance.sim.gpu.driver import Status
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function, Module, Modules
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.hip.driver import INVALID_CONFIGURATION, INVALID_FUNCTION, crash
from ur_conformance.sim.outcomes import Gap, Refusal

_COMPRESSED_BUNDLE = b"CCOB"


class HipModules(Modules):
    @export
    def hipModuleLoadData(self, handle: Out[Module], image: Address) -> None:
        device = self.driver.current().device
        self.sim.note(device=device.name)
        self.require(handle and image)
        data = binaries.read_at(image)
        if data.startswith(_COMPRESSED_BUNDLE):
            raise Gap("a compressed offload bundle")
        try:
            variants = modules.read(data).variants
        except modules.BadImage as error:
            self.sim.note(reason=str(error))
            raise self.driver.refusal(Status.INVALID_IMAGE) from None
        self.require(any(each.format in ("amdgpu", "cubin") for each in variants), Status.INVALID_IMAGE)
        targets = [each.architecture or "" for each in variants if each.format == "amdgpu"]
        self.require(
            any(runs_on(each, self.driver.product.target) for each in targets), Status.NO_BINARY_FOR_GPU
        )
        code = modules.load(self.sim.machine, device, data, "", KernelFigures(), lambda _: None)
        self.add_module(handle, code)

    @export
    def hipModuleLoadDataEx(
        self, handle: Out[Module], image: Address, count: U32, options: Address, values: Address
    ) -> None:
        """Load a module. HIP ignores the options, so it writes no logs."""
        self.hipModuleLoadData(handle, image)

    def unload(self, module: Module) -> None:
        """Wait for the device only if the address of a global was asked for. Pending kernels still run."""
        work = self.all_work(module.context)
        if module.has_given_a_global:
            self.sim.scheduler.wait(work)
        elif work.after and module.globals:
            variables, module.globals = [*module.globals.values()], {}
            for variable in variables:
                LIVE_OBJECTS.remove(variable)
            free = self.sim.memory.free
            self.sim.scheduler.submit("an unload", lambda: [free(each.address) for each in variables], [work])
        self.destroy_module(module)

    def get_function(self, handle: Out[Function], module: Module | None, name: Text) -> None:
        self._crash_unless_current(module, SIGABRT)
        super().get_function(handle, module, name)

    def get_global(self, address: Out[Address], size: Out[Size], module: Module | None, name: Text) -> None:
        self._crash_unless_current(module, SIGABRT)
        super().get_global(address, size, module, name)

    def get_attribute(self, value: Out[Int], attribute: Int, function: Function) -> None:
        self._crash_unless_current(function.module, SIGSEGV)
        super().get_attribute(value, attribute, function)

    def set_attribute(self, function: Function, attribute: Int, value: Int) -> None:
        """Check a limit on dynamic shared memory. Neither queries nor launches take notice of it."""
        if function.module.context is not self.driver.current():
            raise Refusal(INVALID_FUNCTION)
        limit = function.max_dynamic_shared
        super().set_attribute(function, attribute, value)
        function.max_dynamic_shared = limit

    def resident_blocks(self, function: Function, threads: int, shared: int) -> int:
        self._crash_unless_current(function.module, SIGSEGV)
        return super().resident_blocks(function, threads, shared)

    @export
    def hipModuleOccupancyMaxPotentialBlockSize(
        self, grid: Out[Int], block: Out[Int], function: Function, shared: Size, limit: Int
    ) -> None:
        """Suggest the largest block. HIP rounds the limit up to whole wavefronts, so it may be exceeded."""
        model = self.hardware
        largest = limit if 0 < limit < model.max_block_threads else model.max_block_threads
        best = min(libc.round_up(largest, model.warp_size), model.resident_threads(function.code.figures))
        self.answer(grid, self.resident_blocks(function, best, shared) * model.units)
        self.answer(block, best)

    def _crash_unless_current(self, module: Module | None, how: Signals) -> None:
        current = self.driver.current()
        if module and module.context is not current:
            crash(
                how, f"the module is on {module.context.device}, and the current device is {current.device}"
            )


class HipLaunches(Launches):
    def check_shape(self, function: Function, grid: Triple, block: Triple, shared: int) -> None:
        """HIP counts work-items in 32 bits, and does not add a kernel's static shared memory to `shared`."""
        if grid[0] <= self.hardware.max_grid[0] and grid[0] * block[0] >> 32:
            raise Refusal(INVALID_CONFIGURATION)
        self.require(shared <= self.hardware.block_shared)
        super().check_shape(function, grid, block, 0)
