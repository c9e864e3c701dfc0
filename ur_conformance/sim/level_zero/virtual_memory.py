"""Reserved addresses, physical memory, and mappings between them."""

import os
from contextlib import suppress
from typing import Annotated

from ur_conformance.sim.exports import U32, Address, Out, Pointer, Size, export
from ur_conformance.sim.level_zero import external
from ur_conformance.sim.level_zero.api import error, fill, ze
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.memory import PAGE_SIZE
from ur_conformance.sim.memory import PhysicalMemory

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
def zeVirtualMemQueryPageSize(context: Context, device: Gpu, size: Size, page_size: Out[Size]) -> None:
    if size == 0:
        raise error("UNSUPPORTED_SIZE")
    page_size[0] = PAGE_SIZE


@export
def zeVirtualMemReserve(context: Context, hint: Address, size: Size, address: Out[Address]) -> None:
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
    physical: Out[PhysicalMemory],
) -> None:
    _check_pages(description.size)
    external.shared_file(description, "export_memory_t")
    if imported := external.shared_file(description, "import_fd_t"):
        try:
            os.fstat(imported.fd)
        except OSError:
            raise error("OUT_OF_DEVICE_MEMORY") from None
    made = ze.memory.create_physical(description.size, device)
    if imported:
        os.dup2(imported.fd, made.file, inheritable=False)
    physical[0] = made.handle


@export
def zePhysicalMemGetProperties(
    context: Context, physical: PhysicalMemory, properties: Annotated[Pointer, "physical_properties_t *"]
) -> None:
    fill(properties, id=physical.handle, size=physical.size)
    if asked := external.shared_file(properties, "export_fd_t"):
        # As in Intel's driver, the descriptor is made only once, even if the caller has closed it since.
        if physical not in _descriptors:
            _descriptors[physical] = os.dup(physical.file)
        asked.fd = _descriptors[physical]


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
    context: Context, address: Address, size: Size, access: Out[U32], same_for: Out[Size]
) -> None:
    _check_pages(size, address)
    mappings = ze.memory.mappings(address, size)
    if mappings and mappings[0].address <= address:
        access[0], end = mappings[0].access, mappings[0].address + mappings[0].size
    else:
        access[0], end = _NO_ACCESS, mappings[0].address if mappings else address + size
    same_for[0] = min(size, end - address)
