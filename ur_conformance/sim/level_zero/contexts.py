"""Contexts. Each one spans all devices, as those from zeContextCreate do."""

from functools import cache

from ur_conformance.sim.level_zero.api import Object, ze
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import Driver
from ur_conformance.sim.parameters import Address, HandlePointer, Size


class Context(Object):
    pass


_default_context = cache(Context)


@ze.entry
def zeContextCreate(driver: Driver, description: Address, context: HandlePointer) -> None:
    context[0] = Context().handle


@ze.entry
def zeDriverGetDefaultContext(driver: Driver) -> Address:
    return _default_context().handle


@ze.entry
def zeContextDestroy(context: Context) -> None:
    context.destroy()


def _change_residency(context: Context, device: Gpu, address: Address, size: Size) -> None:
    """All memory is resident everywhere, so only the range is checked."""
    ze.memory.check(address, size)


ze.export(_change_residency, "zeContextMakeMemoryResident", "zeContextEvictMemory")
