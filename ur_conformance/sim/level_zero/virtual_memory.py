"""Reserved addresses, physical memory, and mappings between them."""

import os
from contextlib import suppress
from typing import Annotated

from ur_conformance.sim.level_zero import descriptors
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.memory import PAGE_SIZE
from ur_conformance.sim.memory import PhysicalMemory
from ur_conformance.sim.parameters import (
    U32,
    Address,
    AddressPointer,
    HandlePointer,
    Pointer,
    Size,
    SizePointer,
    U32Pointer,
)
from ur_conformance.sim.simulator import export

_NO_ACCESS, _READ_ONLY = 0, 2
_descriptors: dict[PhysicalMemory, int] = {}


def _check_pages(size: int, *positions: int) -> None:
    if size == 0:
        raise error("UNSUPPORTED_SIZE")
    if any(number % PAGE_SIZE for number in (size, *positions)):
        raise error("UNSUPPORTED_ALIGNMENT")


def _checked_access(access: int) -> int:
    if access > _READ_ONLY:
        raise error("INVALID_ENUMERATION")
    return access


@export
def zeVirtualMemQueryPageSize(context: Context, device: Gpu, size: Size, page_size: SizePointer) -> None:
    if size == 0:
        raise error("UNSUPPORTED_SIZE")
    page_size[0] = PAGE_SIZE


@export
def zeVirtualMemReserve(context: Context, hint: Address, size: Size, address: AddressPointer) -> None:
    if size == 0 or size % PAGE_SIZE:
        raise error("UNSUPPORTED_SIZE")
    address[0] = ze.memory.allocate(size, "reserved", alignment=PAGE_SIZE, owner=context).address


@export
def zeVirtualMemFree(context: Context, address: Address, size: Size) -> None:
    _check_pages(size, address)
    ze.memory.free(address)


@export
def zePhysicalMemCreate(
    context: Context,
    device: Gpu | None,
    description: Annotated[Pointer, "ze_physical_mem_desc_t *"],
    physical: HandlePointer,
) -> None:
    _check_pages(description.size)
    descriptors.is_wanted(description)
    imported = descriptors.imported_descriptor(description)
    made = ze.memory.create_physical(description.size, device)
    if imported is not None:
        os.dup2(imported, made.file, inheritable=False)
    physical[0] = made.handle


@export
def zePhysicalMemGetProperties(context: Context, physical: PhysicalMemory, properties: Address) -> None:
    answer = descriptors.ffi.cast("physical_properties_t *", properties)
    answer.id, answer.size = physical.handle, physical.size
    descriptors.give_descriptor(answer, lambda: _descriptor_of(physical))


def _descriptor_of(physical: PhysicalMemory) -> int:
    """The memory's descriptor. As in Intel's driver it is made once, so it is stale after a close."""
    if physical not in _descriptors:
        _descriptors[physical] = os.dup(physical.file)
    return _descriptors[physical]


@export
def zePhysicalMemDestroy(context: Context, physical: PhysicalMemory) -> None:
    descriptor = _descriptors.pop(physical, None)
    with suppress(OSError):
        if descriptor is not None and os.path.sameopenfile(descriptor, physical.file):
            os.close(descriptor)
    ze.memory.destroy_physical(physical)


@export
def zeVirtualMemMap(
    context: Context, address: Address, size: Size, physical: PhysicalMemory, offset: Size, access: U32
) -> None:
    _check_pages(size, address, offset)
    ze.memory.map(address, size, physical, offset, _checked_access(access))


@export
def zeVirtualMemUnmap(context: Context, address: Address, size: Size) -> None:
    _check_pages(size, address)
    ze.memory.unmap(address, size)


@export
def zeVirtualMemSetAccessAttribute(context: Context, address: Address, size: Size, access: U32) -> None:
    _check_pages(size, address)
    for mapping in ze.memory.mappings(address, size):
        mapping.access = _checked_access(access)


@export
def zeVirtualMemGetAccessAttribute(
    context: Context, address: Address, size: Size, access: U32Pointer, same_for: SizePointer
) -> None:
    _check_pages(size, address)
    mappings = ze.memory.mappings(address, size)
    if mappings and mappings[0].address <= address:
        access[0], end = mappings[0].access, mappings[0].address + mappings[0].size
    else:
        access[0], end = _NO_ACCESS, mappings[0].address if mappings else address + size
    same_for[0] = min(size, end - address)
