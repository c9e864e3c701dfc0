"""Buffer objects, and the GPU's address spaces into which the driver binds them."""

import errno
import mmap
import os
import weakref
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from ur_conformance.base.files import memory_file
from ur_conformance.virtual.libc import ffi, libc
from ur_conformance.virtual.problems import PageFault

SYSTEM_MEMORY = 16 << 30
_FIXED, _NO_RESERVE, _PUNCH_HOLE = 0x10, 0x4000, 3
_READ_WRITE = mmap.PROT_READ | mmap.PROT_WRITE
_ALIGNMENT = 2 << 20
_FILL_CHUNK = 1 << 20
# How many neighbouring bindings a kernel can reach from one pointer.
_MAX_JOINED = 16


def _map(address: int, size: int, protection: int, flags: int, file: int = -1, offset: int = 0) -> int:
    mapped: int = libc.mmap(address, size, protection, flags | _NO_RESERVE, file, offset)
    if mapped == -1:
        raise OSError(ffi.errno, os.strerror(ffi.errno))
    return mapped


class Backing:
    """One sparse file that holds all GPU buffers. The driver maps it as if it were the device node."""

    def __init__(self) -> None:
        self.file = memory_file("virtual-gpu")
        # The first pages are for registers that the driver maps.
        self._end = _ALIGNMENT
        os.ftruncate(self.file, self._end)
        # Shared buffers have files of their own. They are keyed by their offset in the device node.
        self._moved = weakref.WeakValueDictionary[int, Buffer]()

    def allocate(self, size: int) -> "Buffer":
        """Allocate a buffer. A gap follows it, so that Linux never merges two buffers' mappings."""
        offset, self._end = self._end, self._end + size + -size % _ALIGNMENT + _ALIGNMENT
        os.ftruncate(self.file, self._end)
        return Buffer(self.file, offset, size)

    def share(self, buffer: "Buffer") -> int:
        """Export a buffer as a dma-buf would: return a new descriptor of a file that holds its bytes."""
        if buffer.file == self.file:
            file = memory_file("virtual-gpu-buffer")
            os.ftruncate(file, buffer.size)
            for start, end in _written_parts(self.file, buffer.offset, buffer.size):
                os.pwrite(file, os.pread(self.file, end - start, start), start - buffer.offset)
            for address, size, protection, offset in _mappings(self.file):
                if 0 <= offset - buffer.offset < buffer.size:
                    _map(address, size, protection, mmap.MAP_SHARED | _FIXED, file, offset - buffer.offset)
            self._move(buffer, file)
        return os.dup(buffer.file)

    def adopt(self, file: int) -> "Buffer":
        """Import a shared buffer from its file descriptor, which this or another process has exported."""
        status = os.fstat(file)
        known = (each for each in self._moved.values() if os.path.samestat(os.fstat(each.file), status))
        buffer = next(known, None)
        if buffer is None:
            buffer = self.allocate(status.st_size)
            self._move(buffer, os.dup(file))
        return buffer

    def locate(self, offset: int) -> tuple[int, int]:
        """Translate an offset in the device node to the file and offset that hold those bytes."""
        buffer = self._moved.get(offset)
        return (buffer.file, 0) if buffer else (self.file, offset)

    def _move(self, buffer: "Buffer", file: int) -> None:
        buffer.file, buffer.offset = file, 0
        self._moved[buffer.node_offset] = buffer
        weakref.finalize(buffer, os.close, file).atexit = False


def _written_parts(file: int, start: int, size: int) -> Iterator[tuple[int, int]]:
    end = start + size
    while start < end:
        try:
            start = os.lseek(file, start, os.SEEK_DATA)
        except OSError as error:
            if error.errno == errno.ENXIO:
                return
            raise
        hole = min(os.lseek(file, start, os.SEEK_HOLE), start + _FILL_CHUNK, end)
        if start < hole:
            yield start, hole
        start = max(start, hole)


def _mappings(file: int) -> Iterator[tuple[int, int, int, int]]:
    """Yield the address, size, protection and offset of each mapping of the file in this process."""
    inode = f" {os.fstat(file).st_ino} "
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        if inode in line and "memfd:" in line:
            addresses, rights, offset = line.split()[:3]
            start, end = (int(address, 16) for address in addresses.split("-"))
            protection = mmap.PROT_READ * ("r" in rights) | mmap.PROT_WRITE * ("w" in rights)
            yield start, end - start, protection, int(offset, 16)


class Buffer:
    """A GPU buffer object. Its pages are freed when its last handle and binding are gone."""

    def __init__(self, file: int, offset: int, size: int) -> None:
        self.file, self.offset, self.size = file, offset, size
        self.node_offset = offset
        weakref.finalize(self, libc.fallocate, file, _PUNCH_HOLE, offset, size).atexit = False

    @cached_property
    def host(self) -> int:
        address = _map(0, self.size, _READ_WRITE, mmap.MAP_SHARED, self.file, self.offset)
        weakref.finalize(self, libc.munmap, address, self.size).atexit = False
        return address


@dataclass(frozen=True)
class Region:
    """The memory of a card or of the system, with the buffers that take up room in it."""

    size: int
    buffers: weakref.WeakSet[Buffer] = field(default_factory=weakref.WeakSet)

    @property
    def used(self) -> int:
        return sum(buffer.size for buffer in self.buffers)


@dataclass(frozen=True)
class Binding:
    start: int
    end: int
    # None if the process's own memory is bound, in which case `offset` is a host address.
    buffer: Buffer | None
    offset: int


class AddressSpace:
    def __init__(self, bits: int) -> None:
        self._mask = (1 << bits) - 1
        self._starts: list[int] = []
        self._bindings: list[Binding] = []

    def bind(self, address: int, size: int, buffer: Buffer | None, offset: int) -> None:
        start = address & self._mask
        self._replace(start, start + size, [Binding(start, start + size, buffer, offset)])

    def unbind(self, address: int, size: int) -> None:
        start = address & self._mask
        self._replace(start, start + size, [])

    def _replace(self, start: int, end: int, new: list[Binding]) -> None:
        first, last = bisect_left(self._starts, start), bisect_left(self._starts, end)
        if last and (tail := self._bindings[last - 1]).end > end:
            new = [*new, replace(tail, start=end, offset=tail.offset + end - tail.start)]
        if first and (head := self._bindings[first - 1]).end > start:
            self._bindings[first - 1] = replace(head, end=start)
        self._bindings[first:last] = new
        self._starts[first:last] = [binding.start for binding in new]

    def is_bound(self, address: int) -> bool:
        index = bisect_right(self._starts, address & self._mask) - 1
        return index >= 0 and address & self._mask < self._bindings[index].end

    def _index(self, address: int) -> int:
        index = bisect_right(self._starts, address) - 1
        if index < 0 or address >= self._bindings[index].end:
            raise PageFault(address)
        return index

    def locate(self, address: int) -> tuple[int, int]:
        """Translate a GPU address to a host address, and the number of contiguous bytes from there."""
        address &= self._mask
        binding = self._bindings[self._index(address)]
        base = binding.buffer.host if binding.buffer else 0
        return base + binding.offset + address - binding.start, binding.end - address

    def _pieces(self, address: int, size: int) -> Iterator[tuple[int, int, int]]:
        """Split a GPU range at its bindings, and yield each part's offset, host address and size."""
        done = 0
        while done < size:
            host, available = self.locate(address + done)
            yield done, host, min(available, size - done)
            done += available

    def read(self, address: int, size: int) -> bytes:
        return b"".join(ffi.unpack(ffi.cast("char *", at), n) for _, at, n in self._pieces(address, size))

    def write(self, address: int, data: bytes) -> None:
        for done, host, size in self._pieces(address, len(data)):
            ffi.memmove(ffi.cast("char *", host), data[done : done + size], size)

    def load(self, address: int, size: int = 4) -> int:
        return int(ffi.cast("u64 *" if size == 8 else "u32 *", self.locate(address)[0])[0])

    def store(self, address: int, value: int, size: int = 4) -> None:
        """Write an integer to GPU memory in one access, so that a polling driver never sees half of it."""
        ffi.cast("u64 *" if size == 8 else "u32 *", self.locate(address)[0])[0] = value % (1 << 8 * size)

    def copy(self, destination: int, source: int, size: int) -> None:
        for done, to, length in self._pieces(destination, size):
            for within, origin, part in self._pieces(source + done, length):
                libc.memmove(to + within, origin, part)

    def fill(self, address: int, pattern: bytes, size: int) -> None:
        chunk = pattern * -(-min(size, _FILL_CHUNK) // len(pattern))
        for done in range(0, size, len(chunk) or 1):
            self.write(address + done, chunk[: size - done])

    @contextmanager
    def window(self, address: int) -> Iterator[int]:
        """Yield a host pointer for a GPU address. Adjacent GPU buffers are adjacent behind the pointer."""
        address &= self._mask
        index = self._index(address)
        run = [self._bindings[index]]
        for binding in self._bindings[index + 1 : index + _MAX_JOINED]:
            if binding.start != run[-1].end or not (binding.buffer and run[0].buffer):
                break
            run.append(binding)
        if len(run) == 1:
            yield self.locate(address)[0]
            return
        start, size = run[0].start, run[-1].end - run[0].start
        base = _map(0, size, 0, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS)
        try:
            for binding in run:
                assert binding.buffer
                place = (base + binding.start - start, binding.end - binding.start)
                source = (binding.buffer.file, binding.buffer.offset + binding.offset)
                _map(*place, _READ_WRITE, mmap.MAP_SHARED | _FIXED, *source)
            yield base + address - start
        finally:
            libc.munmap(base, size)
