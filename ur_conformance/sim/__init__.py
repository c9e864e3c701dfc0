"""Simulated drivers, to put beneath the vendors' real adapters."""

from collections.abc import Sequence
from importlib import import_module

from ur_conformance.errors import InputError
from ur_conformance.native.registry import SIMULATED
from ur_conformance.sim.machine import Build, Device, DriverCall, Machine
from ur_conformance.sim.models import DEFAULT_MODEL, Model

__all__ = ["Build", "Device", "DriverCall", "Machine", "Model", "start"]

MAX_DEVICES = 64


def start(driver: str, sub_devices: Sequence[int] | None = None, model: Model = DEFAULT_MODEL) -> Machine:
    """Load a simulated driver. `sub_devices` has, for each root device, its number of sub-devices.

    Call it before the UR loader is opened: an adapter looks for its driver and devices only once.
    """
    if driver not in SIMULATED:
        raise InputError(f"there is no simulated driver {driver!r}; there are {', '.join(SIMULATED)}")
    if reason := model.why_unsupported(driver):
        raise InputError(reason)
    package = import_module(f"{__name__}.{driver}")
    if sub_devices is None:
        sub_devices = package.DEFAULT_SUB_DEVICES
    if len(sub_devices) > MAX_DEVICES or not all(0 <= count <= MAX_DEVICES for count in sub_devices):
        raise InputError(
            f"a simulated machine has 0 to {MAX_DEVICES} devices, each with 0 to {MAX_DEVICES} sub-devices"
        )
    machine: Machine = package.start(sub_devices, model)
    return machine
