"""Host, device and shared allocations."""

from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.exports import Address, Out, Pointer, Size, export, give_optional
from ur_conformance.sim.level_zero import external
from ur_conformance.sim.level_zero.api import Description, allow_only, error, extension, fill, ze
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.memory import Allocation, Kind, holding
from ur_conformance.sim.outcomes import Misuse

PAGE_SIZE = 64 * 1024
_TYPES = {"host": 1, "device": 2, "shared": 3, "reserved": 2}
_READ_ONLY = 1 << 4
_registered: list[Allocation] = []


def _allocate(
    context: Context, kind: Kind, device: Gpu | None, description: Pointer, size: int, alignment: int
) -> int:
    ze.note(size=size, alignment=alignment, device=device and device.name)
    allow_only(description, "relaxed_limits_t", "export_memory_t")
    limit = (device or Gpu.find(ze.machine.devices[0].handle)).max_allocation
    if size == 0 or (size > limit and not extension(description, "relaxed_limits_t")):
        raise error("UNSUPPORTED_SIZE")
    if alignment & (alignment - 1):
        raise error("UNSUPPORTED_ALIGNMENT")
    is_exportable = external.shared_file(description, "export_memory_t")
    made = ze.memory.allocate(size, kind, device, alignment=max(alignment, PAGE_SIZE), owner=context)
    if is_exportable:
        ze.memory.share(made)
    return made.address


@export
def zeMemAllocHost(
    context: Context, description: Description, size: Size, alignment: Size, address: Out[Address]
) -> None:
    """Allocate host memory, or register the range of the application's memory that `description` names."""
    if named := extension(description, "system_memory_t"):
        ze.note(size=named.size, read_only=bool(description.flags & _READ_ONLY))
        if not named.size or named.address % libc.PAGE or named.size % libc.PAGE:
            raise Misuse("registered memory must be whole pages")
        if any(-named.size < named.address - each.address < each.size for each in _registered):
            raise Misuse("the range overlaps one that is registered")
        _registered.append(Allocation(named.address, named.size, "host", None, context))
    address[0] = (named and named.address) or _allocate(context, "host", None, description, size, alignment)


@export
def zeMemAllocDevice(
    context: Context,
    description: Description,
    size: Size,
    alignment: Size,
    device: Gpu,
    address: Out[Address],
) -> None:
    if source := extension(description, "import_fd_t"):
        address[0] = external.import_memory(device, source)
    else:
        address[0] = _allocate(context, "device", device, description, size, alignment)


@export
def zeMemAllocShared(
    context: Context,
    description: Description,
    host_description: Description,
    size: Size,
    alignment: Size,
    device: Gpu | None,
    address: Out[Address],
) -> None:
    address[0] = _allocate(context, "shared", device, description, size, alignment)


@export
def zeMemFree(context: Context, address: Address) -> None:
    """Free memory without waiting. If a pending command then uses the memory, that is misuse."""
    if registered := holding(_registered, address):
        _registered.remove(registered)
        return
    found = ze.memory.find(address)
    # Intel's driver frees the allocation that holds an address, and imported memory is used at an offset.
    ze.memory.free(found.address if found and found.owner is external.IMPORTED else address)


@export
def zeMemFreeExt(context: Context, description: Description, address: Address) -> None:
    """Free memory. If the policy in `flags` is blocking or deferred, first run the submitted commands."""
    if description.flags:
        ze.scheduler.drain()
    ze.memory.free(address)


@export
def zeMemGetAllocProperties(
    context: Context,
    address: Address,
    properties: Annotated[Pointer, "ze_memory_allocation_properties_t *"],
    device: Out[Gpu],
) -> None:
    found = ze.memory.find(address) or holding(_registered, address)
    if found:
        if asked := external.shared_file(properties, "export_fd_t"):
            asked.fd = ze.memory.share(found)
        page_size = libc.PAGE if found.kind == "host" else PAGE_SIZE
        fill(properties, type=_TYPES[found.kind], id=found.id, pageSize=page_size)
    else:
        fill(properties, type=0, id=0, pageSize=0)
    give_optional(device, found.device.handle if found and found.device else 0)


@export
def zeMemGetAddressRange(context: Context, address: Address, base: Out[Address], size: Out[Size]) -> None:
    found = ze.memory.find(address) or holding(_registered, address)
    if found is None:
        raise error("UNKNOWN")
    give_optional(base, found.address)
    give_optional(size, found.size)


@export("zeContextMakeMemoryResident", "zeContextEvictMemory")
def _change_residency(context: Context, device: Gpu, address: Address, size: Size) -> None:
    """Only check the arguments, since all simulated memory is resident on every device."""
    if device.driver is not context.driver:
        raise Misuse(f"{device} belongs to another driver than the context")
    ze.memory.check(address, size)
