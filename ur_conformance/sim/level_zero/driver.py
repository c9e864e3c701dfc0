"""Initialisation, drivers and their extensions, and contexts."""

from collections.abc import Sequence
from dataclasses import field
from functools import cache
from typing import Annotated

from ur_conformance.sim.exports import U32, Address, Chars, Out, Pointer, Size, Text, export
from ur_conformance.sim.level_zero.api import Description, Object, error, fill, give_all, give_bytes, ze
from ur_conformance.sim.level_zero.releases import RELEASES, Release, version
from ur_conformance.sim.machine import Device

_GPU = 1


class Driver(Object):
    release: Release = RELEASES["default"]
    devices: Sequence[Device] = field(default_factory=list)
    """The root devices."""


# The machine's main driver, and an optional second driver. The loader lists only drivers that have a device.
DRIVERS = DRIVER, OTHER_DRIVER = Driver(), Driver()


def _handles() -> list[int]:
    if not (found := [driver.handle for driver in DRIVERS if driver.devices]):
        raise error("UNINITIALIZED")
    return found


@export
def zeInit(flags: U32) -> None:
    _handles()


@export
def zeDriverGet(count: Out[U32], drivers: Out[Driver]) -> None:
    give_all(count, drivers, _handles())


@export
def zeInitDrivers(count: Out[U32], drivers: Out[Driver], description: Description) -> None:
    found = _handles()
    give_all(count, drivers, found if description.flags & _GPU else [])


@export
def zeDriverGetApiVersion(driver: Driver, api_version: Out[U32]) -> None:
    api_version[0] = version(1, driver.release.api)


@export
def zeDriverGetProperties(driver: Driver, properties: Annotated[Pointer, "ze_driver_properties_t *"]) -> None:
    """Report version 1.3, as Intel's driver still does. Only the version string has the true version."""
    uuid = b"simulated drv %d" % DRIVERS.index(driver)
    fill(properties, uuid=uuid, driverVersion=1 << 24 | 3 << 16 | driver.release.version[2])


@export
def zeIntelGetDriverVersionString(driver: Driver, text: Chars, size: Out[Size]) -> None:
    """Give the driver's version as text. As in Intel's driver, no final NUL is counted or written."""
    give_bytes(size, text, ".".join(map(str, driver.release.version)).encode())


@export
def zeDriverGetExtensionProperties(
    driver: Driver, count: Out[U32], extensions: Annotated[Pointer, "ze_driver_extension_properties_t *"]
) -> None:
    listed = driver.release.extensions.items()
    give_all(count, extensions, [(name.encode(), version(1, minor)) for name, minor in listed])


@export
def zeDriverGetExtensionFunctionAddress(driver: Driver, name: Text, address: Out[Address]) -> None:
    ze.note(name=name)
    if not name.startswith("ze") or name not in (*driver.release.offers.split(), *ze.added):
        address[0] = 0
        raise error("INVALID_ARGUMENT")
    address[0] = ze.address(name)


class Context(Object):
    """A context, which spans all the devices of its driver."""

    driver: Driver = DRIVER


_default_context = cache(Context)


@export
def zeContextCreate(driver: Driver, description: Description, context: Out[Context]) -> None:
    context[0] = Context(driver).handle


@export
def zeDriverGetDefaultContext(driver: Driver) -> Address:
    return _default_context(driver).handle
