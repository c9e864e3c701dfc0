"""Shares memory and semaphores with other APIs and processes."""

import os
from collections import Counter
from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, U64, Address, In, Out, Pointer, export
from ur_conformance.sim.external import Semaphore, size_of
from ur_conformance.sim.gpu.arrays import Layouts, Mipmap
from ur_conformance.sim.gpu.driver import Area, Context, Driver, Status, Stream
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.ipc import IpcHandle, IpcHandleBesideTwo
from ur_conformance.sim.outcomes import Gap

_Source = Annotated[Pointer, "external_source_t *"]
_Buffer = Annotated[Pointer, "external_buffer_t *"]
_Mipmap = Annotated[Pointer, "external_mipmap_t *"]
_OPAQUE_FD, _TIMELINE_FD = 1, 9
_LAZY_PEER_ACCESS = 1


class ExternalMemory(Handle):
    """Imported memory, which owns its file descriptor."""

    file: int
    size: int


class CudaExternal(Layouts):
    @export
    def cuImportExternalMemory(self, handle: Out[ExternalMemory], source: _Source) -> None:
        self._check_source(source, _OPAQUE_FD)
        self.require(0 < source.size <= size_of(source.file))
        self.answer(handle, ExternalMemory(source.file, source.size).handle)

    @export
    def cuExternalMemoryGetMappedBuffer(
        self, pointer: Out[Address], memory: ExternalMemory, buffer: _Buffer
    ) -> None:
        self.require(pointer and buffer and not buffer.flags)
        pointer[0] = self._map(memory, buffer.offset, buffer.size)

    @export
    def cuExternalMemoryGetMappedMipmappedArray(
        self, handle: Out[Mipmap], memory: ExternalMemory, mipmap: _Mipmap
    ) -> None:
        self.require(handle and mipmap)
        shape = self.sim.ffi.cast("array_3d_t *", mipmap.shape)
        levels = self.make_levels(shape, mipmap.levels, lambda size: self._map(memory, mipmap.offset, size))
        handle[0] = Mipmap(levels).handle

    @export
    def cuDestroyExternalMemory(self, memory: ExternalMemory) -> None:
        """Destroy imported memory. The caller must still free the buffers that were mapped from it."""
        os.close(memory.file)
        memory.destroy()

    @export
    def cuImportExternalSemaphore(self, handle: Out[Semaphore], source: _Source) -> None:
        self._check_source(source, _OPAQUE_FD, _TIMELINE_FD)
        self.answer(handle, Semaphore(self.sim.scheduler, source.file, source.type == _TIMELINE_FD).handle)

    @export
    def cuDestroyExternalSemaphore(self, semaphore: Semaphore) -> None:
        semaphore.destroy()

    @export
    def cuWaitExternalSemaphoresAsync(
        self, handles: In[Semaphore], values: In[U64], count: U32, stream: Stream | None
    ) -> None:
        on = self.stream_or_default(stream)
        Semaphore.only(count, handles).submit_wait(
            values[0], lambda action, arrival: self.submit(on, "a wait for a semaphore", action, arrival)
        )

    @export
    def cuSignalExternalSemaphoresAsync(
        self, handles: In[Semaphore], values: In[U64], count: U32, stream: Stream | None
    ) -> None:
        on = self.stream_or_default(stream)
        Semaphore.only(count, handles).submit_signal(
            values[0], lambda action: self.submit(on, "a signal of a semaphore", action)
        )

    def _check_source(self, source: Pointer, *types: int) -> None:
        self.driver.current()
        self.require(source and source.type in types)
        self.require(size_of(source.file), Status.UNKNOWN)

    def _map(self, memory: ExternalMemory, offset: int, size: int) -> int:
        context = self.driver.current()
        self.require(0 < size <= memory.size - offset)
        if offset % libc.PAGE:
            raise Gap("external memory from within a page")
        pages = libc.round_up(size, self.hardware.page_size)
        address = self.sim.memory.allocate(pages, "device", context.device, owner=context).address
        libc.commit_file(address, size, memory.file, offset)
        return address


class CudaIpc(Area):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        # The address of each opened IPC handle, and how often each of those addresses has been opened.
        self._opened: dict[tuple[Context, IpcHandle], int] = {}
        self._users = Counter[int]()

    @export
    def cuIpcGetMemHandle(self, ipc_handle: Address, address: Address) -> None:
        """Give an IPC handle for the whole allocation. Only memory from cuMemAlloc can have one."""
        self.driver.current()
        found = self.present(self.sim.memory.find(address))
        self.require(ipc_handle and found.kind == "device" and isinstance(found.owner, Context))
        IpcHandle.of(self.sim.memory.share(found), found.address % libc.PAGE, found.size).write_to(ipc_handle)

    @export("cuIpcOpenMemHandle", "cuIpcOpenMemHandle_v2")
    def open_memory(self, pointer: Out[Address], flags: U32, ipc_handle: IpcHandleBesideTwo) -> None:
        context = self.driver.current()
        self.require(pointer and flags == _LAZY_PEER_ACCESS)
        self.require(ipc_handle.process != os.getpid(), Status.INVALID_CONTEXT)
        key = context, ipc_handle
        if key not in self._opened:
            file = self.present(ipc_handle.open(), Status.INVALID_HANDLE)
            self._opened[key] = self.sim.memory.adopt_file(file, context.device).address + ipc_handle.offset
        pointer[0] = self._opened[key]
        self._users[pointer[0]] += 1

    @export
    def cuIpcCloseMemHandle(self, address: Address) -> None:
        self.require(self._users[address])
        self._users[address] -= 1
        if not self._users[address]:
            self.finish(*self.driver.contexts)
            context, ipc_handle = next(key for key, opened in self._opened.items() if opened == address)
            self.sim.memory.free(self._opened.pop((context, ipc_handle)) - ipc_handle.offset)
