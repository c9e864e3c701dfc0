"""A simulated CUDA 13.0 driver and NVML, with devices modelled on an H100."""

from ur_conformance.native.cuda import NVML
from ur_conformance.sim.cuda.driver import NOT_SIMULATED, CudaDriver, simulator
from ur_conformance.sim.cuda.nvml import Nvml

DEFAULT_SUB_DEVICES = (0, 0, 0, 0)

start = CudaDriver(simulator, __name__).start
simulator.not_simulated(NOT_SIMULATED.split())
simulator.add(Nvml(), soname=NVML)
