"""Contexts. Each one spans its driver's devices, as those from zeContextCreate do."""

from dataclasses import dataclass
from functools import cache

from ur_conformance.sim.level_zero.api import Object, ze
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import DRIVER, Driver
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import Address, HandlePointer, Size
from ur_conformance.sim.simulator import export


@dataclass(eq=False)
class Context(Object):
    driver: Driver = DRIVER


_default_context = cache(Context)


@export
def zeContextCreate(driver: Driver, description: Address, context: HandlePointer) -> None:
    context[0] = Context(driver).handle


@export
def zeDriverGetDefaultContext(driver: Driver) -> Address:
    return _default_context(driver).handle


@export
def zeContextDestroy(context: Context) -> None:
    context.destroy()


@export("zeContextMakeMemoryResident", "zeContextEvictMemory")
def _change_residency(context: Context, device: Gpu, address: Address, size: Size) -> None:
    """All memory is resident everywhere, so it only checks its arguments."""
    if device.driver is not context.driver:
        raise Misuse(f"{device} belongs to another driver than the context")
    ze.memory.check(address, size)
