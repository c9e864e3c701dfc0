"""Shares device memory with another process."""

import os
from dataclasses import dataclass

from ur_conformance.sim import libc
from ur_conformance.sim.gpu.driver import Area, Context, Driver
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.ipc import IpcHandle, IpcHandleBesideTwo
from ur_conformance.sim.memory import Allocation
from ur_conformance.sim.parameters import U32, Address, AddressPointer
from ur_conformance.sim.simulator import export

_LAZY_PEER_ACCESS = 1


@dataclass
class _Opened:
    memory: Allocation
    address: int
    count: int = 0


class CudaIpc(Area):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._opened: dict[tuple[Context, IpcHandle], _Opened] = {}

    @export
    def cuIpcGetMemHandle(self, ipc_handle: Address, address: Address) -> None:
        """The handle is that of the whole allocation. Only cuMemAlloc's memory has one."""
        self.driver.current()
        found = self.sim.memory.find(address)
        if not (ipc_handle and found and found.kind == "device" and isinstance(found.owner, Context)):
            raise self.driver.refusal(Status.INVALID_VALUE)
        IpcHandle.of(self.sim.memory.share(found), found.address % libc.PAGE, found.size).write_to(ipc_handle)

    @export("cuIpcOpenMemHandle", "cuIpcOpenMemHandle_v2")
    def open_memory(self, pointer: AddressPointer, flags: U32, ipc_handle: IpcHandleBesideTwo) -> None:
        context = self.driver.current()
        self.require(pointer and flags == _LAZY_PEER_ACCESS)
        self.require(ipc_handle.process != os.getpid(), Status.INVALID_CONTEXT)
        if (context, ipc_handle) not in self._opened:
            file = ipc_handle.open()
            if file is None:
                raise self.driver.refusal(Status.INVALID_HANDLE)
            memory = self.sim.memory.map_file(file, context.device, alignment=libc.PAGE, owner=None)
            os.close(file)
            self._opened[context, ipc_handle] = _Opened(memory, memory.address + ipc_handle.offset)
        opened = self._opened[context, ipc_handle]
        opened.count += 1
        pointer[0] = opened.address

    @export
    def cuIpcCloseMemHandle(self, address: Address) -> None:
        keys = [key for key, opened in self._opened.items() if opened.address == address]
        self.require(keys)
        opened = self._opened[keys[0]]
        opened.count -= 1
        if not opened.count:
            self.finish(*self.driver.contexts)
            self.sim.memory.free(self._opened.pop(keys[0]).memory.address)
