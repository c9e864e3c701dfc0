"""A simulated HIP 6.4 runtime, with devices modelled on an Instinct MI210 (gfx90a)."""

from collections.abc import Sequence

from ur_conformance.native.hip import HIP_7
from ur_conformance.sim.gpu.arrays import Arrays
from ur_conformance.sim.gpu.driver import DEFAULT_SUB_DEVICES
from ur_conformance.sim.gpu.graphs import Graphs
from ur_conformance.sim.hip.copies import HipCopies
from ur_conformance.sim.hip.devices import HipDevices, HipDriver
from ur_conformance.sim.hip.graphs import HipNodes
from ur_conformance.sim.hip.hardware import MI210, PRODUCTS
from ur_conformance.sim.hip.kernels import HipLaunches, HipModules, HipStreams
from ur_conformance.sim.hip.library import NAMES, Errors, simulator
from ur_conformance.sim.hip.memory import HipAllocations, HipVirtualMemory
from ur_conformance.sim.hip.symbols import COMGR_SONAMES, COMGR_VERSIONS, VERSIONS
from ur_conformance.sim.hip.textures import HipTextures
from ur_conformance.sim.machine import Machine
from ur_conformance.sim.models import DEFAULT_MODEL, Model

__all__ = ["DEFAULT_SUB_DEVICES", "start"]

_AREAS = (
    Errors, HipDevices, HipStreams, HipAllocations, HipVirtualMemory, Arrays, HipCopies, HipModules,
    HipLaunches, Graphs, HipNodes, HipTextures,
)  # fmt: skip

_driver = HipDriver(simulator, "hip", NAMES, MI210)


def start(sub_devices: Sequence[int], model: Model = DEFAULT_MODEL) -> Machine:
    if not simulator.paths:
        simulator.symbols.clear()  # A start that failed may have left some.
        # The first machine of a process fixes the product.
        _driver.hardware = PRODUCTS[model.product or "mi210"].hardware
        _driver.add(_AREAS)
        simulator.not_simulated(name for name in VERSIONS if name not in simulator.symbols[simulator.soname])
        simulator.alias(HIP_7)
        for soname in COMGR_SONAMES:
            simulator.not_simulated(COMGR_VERSIONS, soname)
    return simulator.start(_driver.make_devices(sub_devices), VERSIONS | COMGR_VERSIONS)
