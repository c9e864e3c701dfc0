"""HIP's code objects, streams and launches."""

from ur_conformance.figures import KernelFigures
from ur_conformance.sim import modules
from ur_conformance.sim.gpu import images
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function, Modules
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.gpu.streams import Streams
from ur_conformance.sim.gpu.structs import VoidPointer
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, Address, HandlePointer
from ur_conformance.sim.simulator import export

_COMPRESSED_BUNDLE = b"CCOB"


class HipModules(Modules):
    @export
    def hipModuleLoadData(self, handle: HandlePointer, image: Address) -> None:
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
        code = modules.load(
            self.sim.machine, device, data, "", defaults=KernelFigures(), precompiled=lambda _: None
        )
        self.add_module(handle, code)

    @export
    def hipModuleLoadDataEx(
        self, handle: HandlePointer, image: Address, count: U32, options: VoidPointer, values: VoidPointer
    ) -> None:
        """HIP ignores the options, so it writes no logs."""
        self.hipModuleLoadData(handle, image)


class HipStreams(Streams):
    priorities = (1, -1)


class HipLaunches(Launches):
    foreign_function = Status.INVALID_DEVICE

    def too_many_threads(self, function: Function, threads: int) -> Status:
        return Status.LAUNCH_FAILED
