"""A simulated CUDA 13.0 driver and NVML, with devices modelled on an H100."""

from ur_conformance.native.cuda import NVML, TRAITS
from ur_conformance.sim.cuda.driver import NOT_SIMULATED, STRUCTS, CudaDriver
from ur_conformance.sim.cuda.nvml import Nvml

DEFAULT_SUB_DEVICES = (0, 0, 0, 0)

_driver = CudaDriver(TRAITS.sonames[0], STRUCTS, __name__)
_driver.simulator.not_simulated(NOT_SIMULATED.split())
_driver.simulator.add(Nvml(_driver), soname=NVML)
SIMULATOR = _driver.simulator
SIMULATOR.prefixes = {SIMULATOR.soname: "cu[A-Z]", NVML: "nvml[A-Z]"}
start = _driver.start
