"""The application's own memory: registered as a host allocation, or imported to speed up copies."""

from ur_conformance.base.cdecl import declare
from ur_conformance.native.level_zero.api import chain
from ur_conformance.sim import libc
from ur_conformance.sim.level_zero import driver
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.driver import Driver
from ur_conformance.sim.memory import Allocation
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import Address, Pointer, Size
from ur_conformance.sim.simulator import export

ffi = declare("""
    typedef struct { uint32_t stype; void *pNext; uint32_t flags; } host_description_t;
    typedef struct { uint32_t stype; void *pNext; uintptr_t address; uint64_t size; } system_memory_t;
""")

_SYSTEM_MEMORY = 0x20037
_READ_ONLY = 1 << 4
_registered: list[Allocation] = []
_imported: list[Allocation] = []

driver.offer(
    extensions=["ZE_extension_external_memmap_sysmem"],
    functions=["zexDriverImportExternalPointer", "zexDriverReleaseImportedPointer"],
)


def _holding(ranges: list[Allocation], address: int) -> Allocation | None:
    return next((each for each in ranges if 0 <= address - each.address < each.size), None)


def registered_at(address: int) -> Allocation | None:
    return _holding(_registered, address)


def register(context: Context, description: Pointer) -> int | None:
    """The address of the range that a host allocation's description names, if it names one."""
    link = next((link for link in chain(description) if link.stype == _SYSTEM_MEMORY), None)
    if link is None:
        return None
    named = ffi.cast("system_memory_t *", link)
    ze.note(size=named.size, read_only=bool(ffi.cast("host_description_t *", description).flags & _READ_ONLY))
    if not named.size or named.address % libc.PAGE or named.size % libc.PAGE:
        raise Misuse("registered memory must be whole pages")
    if any(-named.size < named.address - each.address < each.size for each in _registered):
        raise Misuse("the range overlaps one that is registered")
    _registered.append(Allocation(named.address, named.size, "host", None, context))
    return int(named.address)


def unregister(address: int) -> bool:
    """Unregister the range at this address. Returns False if there is none."""
    if found := registered_at(address):
        _registered.remove(found)
    return bool(found)


@export
def zexDriverImportExternalPointer(driver: Driver, address: Address, size: Size) -> None:
    if not (address and size):
        raise error("INVALID_ARGUMENT")
    first, last = _holding(_imported, address), _holding(_imported, address + size - 1)
    if first is not last:
        raise error(
            "OVERLAPPING_REGIONS" if first and last else "HANDLE_OBJECT_IN_USE" if first else "INVALID_SIZE"
        )
    if first is None:
        _imported.append(Allocation(address, size, "host", None))
    ze.note(imported=range(address, address + size))


@export
def zexDriverReleaseImportedPointer(driver: Driver, address: Address) -> None:
    found = _holding(_imported, address)
    if found is None:
        raise error("INVALID_ARGUMENT")
    _imported.remove(found)
    ze.note(released=range(found.address, found.address + found.size))
