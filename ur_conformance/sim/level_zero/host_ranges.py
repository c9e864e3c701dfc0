"""The application's own memory: registered as a host allocation, or imported to speed up copies."""

from ur_conformance.sim import libc
from ur_conformance.sim.exports import Address, Pointer, Size, export
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.driver import Context, Driver
from ur_conformance.sim.level_zero.structs import extension
from ur_conformance.sim.memory import Allocation, holding
from ur_conformance.sim.outcomes import Misuse

_READ_ONLY = 1 << 4
_registered: list[Allocation] = []
_imported: list[Allocation] = []


def registered_at(address: int) -> Allocation | None:
    return holding(_registered, address)


def register(context: Context, description: Pointer) -> int | None:
    """Register the application's memory that a description names, if any, and return its address."""
    named = extension(description, "system_memory_t")
    if named is None:
        return None
    ze.note(size=named.size, read_only=bool(description.flags & _READ_ONLY))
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
    first, last = holding(_imported, address), holding(_imported, address + size - 1)
    if first is not last:
        raise error(
            "OVERLAPPING_REGIONS" if first and last else "HANDLE_OBJECT_IN_USE" if first else "INVALID_SIZE"
        )
    if first is None:
        _imported.append(Allocation(address, size, "host", None))
    ze.note(imported=range(address, address + size))


@export
def zexDriverReleaseImportedPointer(driver: Driver, address: Address) -> None:
    found = holding(_imported, address)
    if found is None:
        raise error("INVALID_ARGUMENT")
    _imported.remove(found)
    ze.note(released=range(found.address, found.address + found.size))
