"""A simulated HIP 6.4 runtime, with devices modelled on an Instinct MI210 (gfx90a)."""

from functools import partial

from ur_conformance.native.hip import HIP_7
from ur_conformance.sim.gpu.arrays import Arrays
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.streams import Streams
from ur_conformance.sim.gpu.textures import Textures
from ur_conformance.sim.gpu.virtual import VirtualMemory
from ur_conformance.sim.hip.driver import HipDevices, HipDriver, simulator
from ur_conformance.sim.hip.memory import HipAllocations, HipCopies, HipGraphs
from ur_conformance.sim.hip.modules import HipModules
from ur_conformance.sim.hip.symbols import COMGR_SONAMES, COMGR_VERSIONS, VERSIONS

DEFAULT_SUB_DEVICES = (0, 0, 0, 0)
_AREAS = (
    HipDevices, Streams, HipAllocations, VirtualMemory, Arrays, HipCopies, Textures,
    HipModules, Launches, HipGraphs,
)  # fmt: skip

start = partial(HipDriver(simulator, _AREAS).start, versions=VERSIONS | COMGR_VERSIONS)
simulator.not_simulated(name for name in VERSIONS if name not in simulator.symbols[simulator.soname])
simulator.alias(HIP_7)
for soname in COMGR_SONAMES:
    simulator.not_simulated(COMGR_VERSIONS, soname)
