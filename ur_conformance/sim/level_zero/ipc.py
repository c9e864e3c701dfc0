"""Shares device memory with another process."""

import os

from ur_conformance.sim.ipc import IpcHandle, IpcHandleBesideFour
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.memory import PAGE_SIZE
from ur_conformance.sim.outcomes import Gap, Misuse
from ur_conformance.sim.parameters import U32, Address, AddressPointer
from ur_conformance.sim.simulator import export

_OPENED = object()


@export
def zeMemGetIpcHandle(context: Context, address: Address, ipc_handle: Address) -> None:
    found = ze.memory.find(address)
    if found is None:
        raise error("INVALID_ARGUMENT")
    if found.kind != "device":
        raise Gap(f"IPC of {found.kind} memory")
    IpcHandle.of(ze.memory.share(found)).write_to(ipc_handle)


@export
def zeMemPutIpcHandle(context: Context) -> None:
    """The descriptor lasts until the memory is freed, so the handle that follows is not read."""


@export
def zeMemOpenIpcHandle(
    context: Context, device: Gpu, flags: U32, address: AddressPointer, ipc_handle: IpcHandleBesideFour
) -> None:
    file = ipc_handle.open()
    if file is None:
        raise error("INVALID_ARGUMENT")
    ze.note(device=device.name)
    address[0] = ze.memory.map_file(file, device, alignment=PAGE_SIZE, owner=_OPENED).address
    os.close(file)


@export
def zeMemCloseIpcHandle(context: Context, address: Address) -> None:
    found = ze.memory.find(address)
    if found is None or found.owner is not _OPENED:
        raise Misuse(f"{address:#x} was not opened from a handle")
    ze.memory.free(address)
