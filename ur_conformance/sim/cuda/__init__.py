"""A simulated CUDA 13.0 driver and NVML, with devices modelled on an H100."""

from collections.abc import Sequence

from ur_conformance.native.cuda import NVML
from ur_conformance.sim.cuda.arrays import CudaArrays
from ur_conformance.sim.cuda.copies import CudaCopies
from ur_conformance.sim.cuda.devices import CudaDevices
from ur_conformance.sim.cuda.external import CudaExternal
from ur_conformance.sim.cuda.graphs import CudaNodes
from ur_conformance.sim.cuda.hardware import H100, PRODUCTS
from ur_conformance.sim.cuda.ipc import CudaIpc
from ur_conformance.sim.cuda.launches import CudaLaunches, CudaStreams
from ur_conformance.sim.cuda.library import NAMES, NOT_SIMULATED, Errors, simulator
from ur_conformance.sim.cuda.memory import CudaAllocations, CudaVirtualMemory
from ur_conformance.sim.cuda.modules import CudaModules
from ur_conformance.sim.cuda.nvml import Nvml
from ur_conformance.sim.cuda.pools import CudaPools
from ur_conformance.sim.cuda.textures import CudaTextures
from ur_conformance.sim.gpu.driver import DEFAULT_SUB_DEVICES, Driver
from ur_conformance.sim.gpu.graphs import Graphs
from ur_conformance.sim.machine import Machine
from ur_conformance.sim.models import DEFAULT_MODEL, Model

__all__ = ["DEFAULT_SUB_DEVICES", "start"]

_AREAS = (
    Errors, CudaDevices, CudaStreams, CudaAllocations, CudaVirtualMemory, CudaArrays, CudaCopies,
    CudaModules, CudaLaunches, CudaPools, Graphs, CudaExternal, CudaIpc, CudaNodes, CudaTextures,
)  # fmt: skip

_driver = Driver(simulator, "cu", NAMES, H100)


def start(sub_devices: Sequence[int], model: Model = DEFAULT_MODEL) -> Machine:
    if not simulator.paths:
        simulator.symbols.clear()  # A start that failed may have left some.
        # The first machine of a process fixes the product.
        _driver.hardware = PRODUCTS[model.product or "h100"].hardware
        _driver.add(_AREAS)
        simulator.not_simulated(NOT_SIMULATED.split())
        simulator.add(Nvml(), soname=NVML)
    return simulator.start(_driver.make_devices(sub_devices))
