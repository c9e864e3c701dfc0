"""Initialisation, driver handles and the list of extensions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from ur_conformance.sim.level_zero.api import Object, enumerate_into, error, fill, give_bytes, version, ze
from ur_conformance.sim.level_zero.releases import RELEASES, Release
from ur_conformance.sim.machine import Device
from ur_conformance.sim.parameters import (
    U32,
    AddressPointer,
    Chars,
    HandlePointer,
    Pointer,
    SizePointer,
    Text,
    U32Pointer,
)
from ur_conformance.sim.simulator import export

_GPU = 1
_EXTENSIONS = [
    "ZE_experimental_event_pool_counter_based",
    "ZE_experimental_global_offset",
    "ZE_experimental_immediate_command_list_append",
    "ZE_experimental_module_program",
    "ZE_experimental_relaxed_allocation_limits",
    "ZE_extension_device_cache_line_size",
    "ZE_extension_device_ip_version",
    "ZE_extension_device_memory_properties",
    "ZE_extension_device_vector_sizes",
    "ZE_extension_eu_count",
    "ZE_extension_float_atomics",
    "ZE_extension_image_copy",
    "ZE_extension_kernel_max_group_size_properties",
    "ZE_extension_memory_free_policies",
    "ZE_extension_pci_properties",
    "ZE_intel_experimental_xe_device_properties",
    "ZE_intel_get_driver_version_string",
]
_EXTENSION_FUNCTIONS = ["zeIntelGetDriverVersionString", "zexCounterBasedEventCreate2"]


@dataclass(eq=False)
class Driver(Object):
    release: Release = RELEASES["default"]
    devices: Sequence[Device] = field(default_factory=list)
    """The root devices."""

    @property
    def extensions(self) -> dict[str, int]:
        """The driver's extensions, each with its minor version."""
        return {name: 0 for name in _EXTENSIONS if self.release.has(name)} | dict(self.release.adds)


# The driver of the machine's devices, and a second one. The loader lists only those that have a device.
DRIVERS = DRIVER, OTHER_DRIVER = Driver(), Driver()


def require_function(name: str, subject: object = None, *_: object) -> None:
    """Return UNSUPPORTED_FEATURE, as a loader does, if the driver of `subject` lacks this function."""
    owner = getattr(getattr(subject, "device", subject), "driver", subject)
    if isinstance(owner, Driver) and not owner.release.has_function(name):
        raise error("UNSUPPORTED_FEATURE")


def offer(*, extensions: Sequence[str] = (), functions: Sequence[str] = ()) -> None:
    """Add to the extensions that the driver lists, and to the functions whose address it gives by name."""
    _EXTENSIONS.extend(extensions)
    _EXTENSION_FUNCTIONS.extend(functions)


def _handles() -> list[int]:
    if not (found := [driver.handle for driver in DRIVERS if driver.devices]):
        raise error("UNINITIALIZED")
    return found


@export
def zeInit(flags: U32) -> None:
    _handles()


@export
def zeDriverGet(count: U32Pointer, drivers: HandlePointer) -> None:
    enumerate_into(count, drivers, _handles())


@export
def zeInitDrivers(
    count: U32Pointer, drivers: HandlePointer, description: Annotated[Pointer, "ze_init_driver_type_desc_t *"]
) -> None:
    found = _handles()
    enumerate_into(count, drivers, found if description.flags & _GPU else [])


@export
def zeDriverGetApiVersion(driver: Driver, api_version: U32Pointer) -> None:
    api_version[0] = version(1, driver.release.api)


@export
def zeDriverGetProperties(driver: Driver, properties: Annotated[Pointer, "ze_driver_properties_t *"]) -> None:
    """Intel's driver still reports 1.3 here. Only its version string has the true version."""
    uuid = b"simulated drv %d" % DRIVERS.index(driver)
    fill(properties, uuid=uuid, driverVersion=1 << 24 | 3 << 16 | driver.release.version[2])


@export
def zeIntelGetDriverVersionString(driver: Driver, text: Chars, size: SizePointer) -> None:
    """Intel's driver neither counts nor writes a terminator."""
    give_bytes(size, text, ".".join(map(str, driver.release.version)).encode())


@export
def zeDriverGetExtensionProperties(
    driver: Driver, count: U32Pointer, extensions: Annotated[Pointer, "ze_driver_extension_properties_t *"]
) -> None:
    def write(out: Pointer, extension: tuple[str, int]) -> None:
        fill(out, name=extension[0].encode(), version=version(1, extension[1]))

    enumerate_into(count, extensions, list(driver.extensions.items()), write)


@export
def zeDriverGetExtensionFunctionAddress(driver: Driver, name: Text, address: AddressPointer) -> None:
    ze.note(name=name)
    if name not in _EXTENSION_FUNCTIONS or not driver.release.has(name):
        address[0] = 0
        raise error("INVALID_ARGUMENT")
    address[0] = ze.address(name)
