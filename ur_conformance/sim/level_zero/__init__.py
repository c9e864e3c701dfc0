"""A simulated Level Zero loader and driver. Each module here implements one area of the API."""

from collections.abc import Sequence

from ur_conformance.base.imports import modules_of
from ur_conformance.native.level_zero import UNVERSIONED_SONAME
from ur_conformance.sim.level_zero import devices, loader
from ur_conformance.sim.level_zero.api import ze
from ur_conformance.sim.level_zero.releases import SINCE
from ur_conformance.sim.machine import Machine
from ur_conformance.sim.models import DEFAULT_MODEL, Model

DEFAULT_SUB_DEVICES = (0, 0, 0, 2)

for area in modules_of(__name__):
    ze.add(area)
ze.not_simulated(loader.NOT_SIMULATED)
ze.alias(UNVERSIONED_SONAME)
ze.prefixes = {ze.soname: "ze[lrstx]?[A-Z]"}
SIMULATOR = ze


def start(sub_devices: Sequence[int], model: Model = DEFAULT_MODEL) -> Machine:
    ze.model = model
    if not ze.paths:
        ze.withheld = {name for name in SINCE if not loader.release().has_function(name)}
    machine = ze.start(devices.create_devices(sub_devices))
    machine.on_reset.append(devices.CLOCK.rewind)
    return machine
