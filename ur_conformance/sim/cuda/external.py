"""Imports memory and semaphores from another API. HIP has no such module, as its adapter imports neither."""

import os
from dataclasses import dataclass

from ur_conformance.base.cdecl import declare
from ur_conformance.sim import libc
from ur_conformance.sim.external import Semaphore, size_of
from ur_conformance.sim.gpu.arrays import Layouts
from ur_conformance.sim.gpu.driver import Stream
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, Address, AddressPointer, HandlePointer, Pointer, U64Pointer
from ur_conformance.sim.simulator import export

_ffi = declare("""
    typedef struct { int type; union { int file; void *named[2]; }; uint64_t size; } source_t;
    typedef struct { uint64_t offset, size; unsigned flags; } buffer_t;
    typedef struct { uint64_t offset, shape[5]; unsigned levels; } mipmap_t;
""")
_OPAQUE_FD, _TIMELINE_FD = 1, 9


@dataclass(eq=False)
class ExternalMemory(Handle):
    """Imported memory, which owns its file descriptor."""

    file: int
    size: int


class CudaExternal(Layouts):
    @export
    def cuImportExternalMemory(self, handle: HandlePointer, description: Address) -> None:
        source = self._source(description, _OPAQUE_FD)
        self.require(0 < source.size <= size_of(source.file))
        self.answer(handle, ExternalMemory(source.file, source.size).handle)

    @export
    def cuExternalMemoryGetMappedBuffer(
        self, pointer: AddressPointer, memory: ExternalMemory, description: Address
    ) -> None:
        buffer = _ffi.cast("buffer_t *", description)
        self.require(pointer and buffer and not buffer.flags)
        pointer[0] = self._map(memory, buffer.offset, buffer.size)

    @export
    def cuExternalMemoryGetMappedMipmappedArray(
        self, handle: HandlePointer, memory: ExternalMemory, description: Address
    ) -> None:
        mipmap = _ffi.cast("mipmap_t *", description)
        self.require(handle and mipmap)
        shape = self.sim.ffi.cast("array_3d_t *", mipmap.shape)
        made = self.make_mipmap(shape, mipmap.levels, lambda size: self._map(memory, mipmap.offset, size))
        handle[0] = made.handle

    @export
    def cuDestroyExternalMemory(self, memory: ExternalMemory) -> None:
        """Buffers that were mapped from the memory must still be freed."""
        os.close(memory.file)
        memory.destroy()

    @export
    def cuImportExternalSemaphore(self, handle: HandlePointer, description: Address) -> None:
        source = self._source(description, _OPAQUE_FD, _TIMELINE_FD)
        self.answer(handle, Semaphore(self.sim.scheduler, source.file, source.type == _TIMELINE_FD).handle)

    @export
    def cuDestroyExternalSemaphore(self, semaphore: Semaphore) -> None:
        semaphore.destroy()

    @export
    def cuWaitExternalSemaphoresAsync(
        self, handles: HandlePointer, values: U64Pointer, count: U32, stream: Stream | None
    ) -> None:
        on = self.stream_or_default(stream)
        self._only(handles, count).submit_wait(
            values[0], lambda action, arrival: self.submit(on, "a wait for a semaphore", action, arrival)
        )

    @export
    def cuSignalExternalSemaphoresAsync(
        self, handles: HandlePointer, values: U64Pointer, count: U32, stream: Stream | None
    ) -> None:
        on = self.stream_or_default(stream)
        self._only(handles, count).submit_signal(
            values[0], lambda action: self.submit(on, "a signal of a semaphore", action)
        )

    def _source(self, description: int, *types: int) -> Pointer:
        self.driver.current()
        source = _ffi.cast("source_t *", description)
        self.require(source and source.type in types)
        self.require(size_of(source.file), Status.UNKNOWN)
        return source

    def _map(self, memory: ExternalMemory, offset: int, size: int) -> int:
        context = self.driver.current()
        self.require(0 < size <= memory.size - offset)
        if offset % libc.PAGE:
            raise Gap("external memory from within a page")
        pages = libc.round_up(size, self.hardware.page_size)
        address = self.sim.memory.allocate(pages, "device", context.device, owner=context).address
        libc.commit_file(address, size, memory.file, offset)
        return address

    def _only(self, handles: Pointer, count: int) -> Semaphore:
        if count != 1:
            raise Gap("several semaphores in one command")
        return Semaphore.find(handles[0])
