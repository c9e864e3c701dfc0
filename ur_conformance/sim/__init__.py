"""Simulated drivers, to put beneath the vendors' real adapters."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.native.registry import SIMULATED, driver_module
from ur_conformance.sim.machine import Build, Device, DriverCall, Machine
from ur_conformance.sim.models import DEFAULT_MODEL, Model

__all__ = ["Build", "Device", "DriverCall", "Machine", "Model", "start"]

MAX_DEVICES = 64


@cache
def prepare_for(driver: str, library: Path) -> None:
    """Before `start`: let this library load and run even if it uses functions that are not simulated."""
    from ur_conformance.sim.wanted import wanted_by

    import_module(f"{__name__}.{driver}").SIMULATOR.offer(wanted_by(library))


def extend(driver: str, file: str) -> None:
    """Before `start`: add the `@export` functions of a user's Python file to a simulated driver."""
    try:
        import_module(f"{__name__}.{driver}").SIMULATOR.extend(driver_module(file))
    except TypeError as error:
        raise InputError(f"{file}: {error}") from None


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
