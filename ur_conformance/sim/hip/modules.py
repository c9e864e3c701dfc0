"""Loads HIP's code objects."""

from ur_conformance.figures import KernelFigures
from ur_conformance.sim import modules
from ur_conformance.sim.exports import U32, Address, Out, export
from ur_conformance.sim.gpu import images
from ur_conformance.sim.gpu.driver import Status
from ur_conformance.sim.gpu.modules import Module, Modules
from ur_conformance.sim.outcomes import Gap

_COMPRESSED_BUNDLE = b"CCOB"


class HipModules(Modules):
    @export
    def hipModuleLoadData(self, handle: Out[Module], image: Address) -> None:
        device = self.driver.current().device
        self.sim.note(device=device.name)
        self.require(handle and image)
        data = images.at(image)
        if data.startswith(_COMPRESSED_BUNDLE):
            raise Gap("a compressed offload bundle")
        try:
            variants = modules.read(data).variants
        except modules.BadImage as error:
            self.sim.note(reason=str(error))
            raise self.driver.refusal(Status.INVALID_IMAGE) from None
        processors = [
            (each.architecture or "").partition(":")[0] for each in variants if each.format == "amdgpu"
        ]
        self.require(processors, Status.INVALID_IMAGE)
        self.require(device.architecture in processors, Status.NO_BINARY_FOR_GPU)
        code = modules.load(self.sim.machine, device, data, "", KernelFigures(), lambda _: None)
        self.add_module(handle, code)

    @export
    def hipModuleLoadDataEx(
        self, handle: Out[Module], image: Address, count: U32, options: Address, values: Address
    ) -> None:
        """Load a module. HIP ignores the options, so it writes no logs."""
        self.hipModuleLoadData(handle, image)
