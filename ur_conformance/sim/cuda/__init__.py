"""A simulated CUDA 13.0 driver and NVML, with devices modelled on an H100."""

from ur_conformance.native.cuda import NVML
from ur_conformance.sim.cuda.driver import NOT_SIMULATED, CudaDevices, CudaDriver, simulator
from ur_conformance.sim.cuda.launches import CudaGraphs, CudaLaunches
from ur_conformance.sim.cuda.memory import CudaAllocations, CudaArrays, CudaCopies
from ur_conformance.sim.cuda.modules import CudaModules
from ur_conformance.sim.cuda.nvml import Nvml
from ur_conformance.sim.cuda.pools import CudaPools
from ur_conformance.sim.cuda.sharing import CudaExternal, CudaIpc
from ur_conformance.sim.gpu.streams import Streams
from ur_conformance.sim.gpu.textures import Textures
from ur_conformance.sim.gpu.virtual import VirtualMemory

DEFAULT_SUB_DEVICES = (0, 0, 0, 0)
_AREAS = (
    CudaDevices, Streams, CudaAllocations, VirtualMemory, CudaArrays, CudaCopies, Textures,
    CudaModules, CudaLaunches, CudaGraphs, CudaPools, CudaExternal, CudaIpc,
)  # fmt: skip

start = CudaDriver(simulator, _AREAS).start
simulator.not_simulated(NOT_SIMULATED.split())
simulator.add(Nvml(), soname=NVML)
