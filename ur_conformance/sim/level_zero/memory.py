"""Host, device and shared allocations."""

from collections.abc import Callable
from typing import Annotated

from ur_conformance.native.level_zero.api import Stype, chain
from ur_conformance.sim import libc
from ur_conformance.sim.level_zero import descriptors, host_ranges
from ur_conformance.sim.level_zero.api import error, fill, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.memory import Kind
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import Address, AddressPointer, HandlePointer, Pointer, Size, SizePointer
from ur_conformance.sim.simulator import export

PAGE_SIZE = 64 * 1024
_TYPES = {"host": 1, "device": 2, "shared": 3, "reserved": 2}

Description = Annotated[Pointer, "ze_base_properties_t *"]

IMPORTERS: dict[int, Callable[[Context, Gpu, Pointer], int]] = {}
"""The functions that import device memory and return its address, keyed by their extension's `stype`."""
IMPORTED = object()
"""The `owner` of imported memory."""


def _allocate(
    context: Context, kind: Kind, device: Gpu | None, description: Pointer, size: int, alignment: int
) -> int:
    ze.note(size=size, alignment=alignment, device=device and device.name)
    extensions = {link.stype for link in chain(description)}
    if unknown := extensions - {Stype.RELAXED_ALLOCATION_LIMITS_EXP_DESC, descriptors.EXPORT_DESCRIPTION}:
        raise Gap(f"the extension struct {min(unknown):#x}")
    limit = (device or Gpu.find(ze.machine.devices[0].handle)).max_allocation
    if size == 0 or (size > limit and Stype.RELAXED_ALLOCATION_LIMITS_EXP_DESC not in extensions):
        raise error("UNSUPPORTED_SIZE")
    if alignment & (alignment - 1):
        raise error("UNSUPPORTED_ALIGNMENT")
    is_exportable = descriptors.is_wanted(description)
    made = ze.memory.allocate(size, kind, device, alignment=max(alignment, PAGE_SIZE), owner=context)
    if is_exportable:
        ze.memory.share(made)
    return made.address


@export
def zeMemAllocHost(
    context: Context, description: Description, size: Size, alignment: Size, address: AddressPointer
) -> None:
    registered = host_ranges.register(context, description)
    address[0] = registered or _allocate(context, "host", None, description, size, alignment)


@export
def zeMemAllocDevice(
    context: Context,
    description: Description,
    size: Size,
    alignment: Size,
    device: Gpu,
    address: AddressPointer,
) -> None:
    for link in chain(description):
        if link.stype in IMPORTERS:
            address[0] = IMPORTERS[link.stype](context, device, link)
            return
    address[0] = _allocate(context, "device", device, description, size, alignment)


@export
def zeMemAllocShared(
    context: Context,
    description: Description,
    host_description: Description,
    size: Size,
    alignment: Size,
    device: Gpu | None,
    address: AddressPointer,
) -> None:
    address[0] = _allocate(context, "shared", device, description, size, alignment)


@export
def zeMemFree(context: Context, address: Address) -> None:
    """It does not wait: a pending command that uses the memory is recorded as misuse when it runs."""
    if host_ranges.unregister(address):
        return
    found = ze.memory.find(address)
    # Intel's driver frees the allocation that holds an address, and imported memory is used at an offset.
    ze.memory.free(found.address if found and found.owner is IMPORTED else address)


@export
def zeMemFreeExt(
    context: Context, description: Annotated[Pointer, "ze_memory_free_ext_desc_t *"], address: Address
) -> None:
    """Under both policies, blocking and deferred, the memory outlives the commands already submitted."""
    if description.freePolicy:
        ze.scheduler.drain()
    ze.memory.free(address)


@export
def zeMemGetAllocProperties(
    context: Context,
    address: Address,
    properties: Annotated[Pointer, "ze_memory_allocation_properties_t *"],
    device: HandlePointer,
) -> None:
    found = ze.memory.find(address) or host_ranges.registered_at(address)
    if found:
        descriptors.give_descriptor(properties, lambda: ze.memory.share(found))
        fill(
            properties,
            type=_TYPES[found.kind],
            id=found.id,
            pageSize=libc.PAGE if found.kind == "host" else PAGE_SIZE,
        )
    else:
        fill(properties, type=0, id=0, pageSize=0)
    if device:
        device[0] = found.device.handle if found and found.device else 0


@export
def zeMemGetAddressRange(context: Context, address: Address, base: AddressPointer, size: SizePointer) -> None:
    found = ze.memory.find(address) or host_ranges.registered_at(address)
    if found is None:
        raise error("UNKNOWN")
    if base:
        base[0] = found.address
    if size:
        size[0] = found.size
