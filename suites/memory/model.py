"""Memory together with the bytes that it should hold, and commands that keep the two in step."""

import struct
from dataclasses import dataclass
from itertools import count
from mmap import PAGESIZE
from random import Random

from ur_bindings import HostMemory, Mem, Pointer

# Where a buffer's bytes are kept, as the flags that ask for it.
STORAGES = {
    "device": [],
    "alloc-host": ["ALLOC_HOST_POINTER"],
    "use-host": ["USE_HOST_POINTER"],
    "copy-host": ["ALLOC_COPY_HOST_POINTER"],
    "alloc-and-copy-host": ["ALLOC_HOST_POINTER", "ALLOC_COPY_HOST_POINTER"],
}
FROM_HOST = ["use-host", "copy-host", "alloc-and-copy-host"]
SIMPLE_STORAGES = [name for name, flags in STORAGES.items() if len(flags) < 2]
USM_KINDS = ["HOST", "DEVICE", "SHARED"]

_seeds = count()


def noise(size):
    """Other bytes on every call, so that recycled memory never holds the right ones by luck."""
    return Random(next(_seeds)).randbytes(size)


@dataclass
class Tracked:
    """A buffer, USM or plain host memory. A sub-buffer's `model` is a view of its parent's."""

    handle: Mem | Pointer
    model: memoryview
    # What a buffer was created from.
    host: "Tracked | None" = None

    def __len__(self):
        return len(self.model)

    def sub_buffer(self, origin, size, flags="READ_WRITE"):
        region = {"origin": origin, "size": size}
        handle = self.handle.runtime.call("urMemBufferPartition", self.handle, flags, "REGION", region)
        return Tracked(handle, self.model[origin : origin + size])

    def overwrite(self):
        """Directly, from the host."""
        self.model[:] = noise(len(self))
        self.handle.write(bytes(self.model))


def track(handle, content):
    return Tracked(handle, memoryview(bytearray(content)))


def plain(size, *, own_pages=False):
    """Host memory that the runtime does not know. A driver may pin it, and then pins whole pages."""
    content = noise(size)
    if own_pages:
        return track(HostMemory(content + bytes(-size % PAGESIZE), alignment=PAGESIZE), content)
    return track(HostMemory(content), content)


def expect_on_host(rule, memory):
    rule.expect(memory.handle.read(len(memory)), equals=bytes(memory.model))
    if isinstance(memory.handle, HostMemory):
        rule.require(memory.handle.guards_intact, expected="no write outside", observed="a write outside")


class Rig:
    """One queue. Every command has finished when its method returns, since ordering is not the subject.

    Rigs that share a `history` also name each other's last command in their wait lists, as the
    programming guide asks.
    """

    def __init__(self, context, device, queue, program, history=None):
        self.context, self.device, self.queue = context, device, queue
        self._program = program
        self._history = history

    def run(self, command, *arguments):
        outputs = self.queue.enqueue(command, *arguments, after=self._after())
        event, mapped = outputs if isinstance(outputs, tuple) else (outputs, None)
        self._complete(event)
        return mapped

    def launch(self, kernel, items, *arguments):
        kernel = self._program().kernel(kernel)
        self._complete(self.queue.launch(kernel, [items], arguments, after=self._after()))

    def _after(self):
        return self._history[-1:] if self._history else []

    def _complete(self, event):
        event.wait()
        if self._history is not None:
            self._history.append(event)

    def unused_buffer(self, size, storage="device", access="READ_WRITE"):
        """No command has touched it. Its model is right only if it was created from host memory."""
        host = plain(size, own_pages=True) if storage in FROM_HOST else None
        handle = self.context.buffer(size, [access, *STORAGES[storage]], host and host.handle)
        return Tracked(handle, memoryview(bytearray(host.model if host else size)), host)

    def buffer(self, size, storage="device", access="READ_WRITE"):
        buffer = self.unused_buffer(size, storage, access)
        if not buffer.host:
            self.write(buffer, 0, size)
        return buffer

    def usm(self, kind, size, **named):
        """Of one of USM_KINDS, or PLAIN."""
        if kind == "PLAIN":
            return plain(size)
        memory = track(self.context.allocate(kind, size, self.device, **named), bytes(size))
        self.write(memory, 0, size)
        return memory

    def expect(self, rule, *memories):
        """Compares every byte of each with its model."""
        for memory in memories:
            if isinstance(memory.handle, HostMemory):
                expect_on_host(rule, memory)
            else:
                rule.expect(self.read(memory, 0, len(memory)), equals=bytes(memory.model))

    # Ways to change `size` bytes from `start`.

    def write(self, memory, start, size, blocking=True):
        data = memory.model[start : start + size] = noise(size)
        source = HostMemory(data)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferWrite", memory.handle, blocking, start, size, source)
        else:
            self.run("USMMemcpy", blocking, memory.handle + start, source, size)

    def fill(self, memory, start, size, pattern_size=4):
        pattern = noise(pattern_size)
        memory.model[start : start + size] = pattern * (size // pattern_size)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferFill", memory.handle, HostMemory(pattern), pattern_size, start, size)
        else:
            self.run("USMFill", memory.handle + start, pattern_size, HostMemory(pattern), size)

    def copy(self, source, source_start, destination, start, size):
        destination.model[start : start + size] = source.model[source_start : source_start + size]
        if isinstance(source.handle, Mem):
            self.run("MemBufferCopy", source.handle, destination.handle, source_start, start, size)
        else:
            self.run("USMMemcpy", True, destination.handle + start, source.handle + source_start, size)

    def copy_in(self, memory, start, size):
        self.copy(self.buffer(size), 0, memory, start, size)

    def write_rect(self, buffer, start, size):
        source = plain(size)
        buffer.model[start : start + size] = source.model
        self.run("MemBufferWriteRect", buffer.handle, True, *_one_row(buffer, start, size), source.handle)

    def map(self, buffer, flags, start, size, blocking=True):
        pointer = self.run("MemBufferMap", buffer.handle, blocking, flags, start, size)
        return Tracked(pointer, buffer.model[start : start + size])

    def unmap(self, buffer, mapped):
        self.run("MemUnmap", buffer.handle, mapped.handle)

    def write_mapped(self, buffer, start, size, flags=("READ", "WRITE"), blocking=True):
        mapped = self.map(buffer, flags, start, size, blocking)
        mapped.overwrite()
        self.unmap(buffer, mapped)

    def run_kernel(self, memory, start, size):
        """It also changes the words before `start`, so as not to depend on global offsets."""
        words = memory.model[: start + size].cast("I")
        for index, word in enumerate(words):
            words[index] = (word * 3 + 1) % 2**32
        self.launch("affine", len(words), memory.handle, struct.pack("I", 3), struct.pack("I", 1))

    # Ways to get `size` bytes from `start`.

    def read(self, memory, start, size):
        host = HostMemory(size)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferRead", memory.handle, True, start, size, host)
        else:
            self.run("USMMemcpy", True, host, memory.handle + start, size)
        return host.data

    def read_rect(self, buffer, start, size):
        host = HostMemory(size)
        self.run("MemBufferReadRect", buffer.handle, True, *_one_row(buffer, start, size), host)
        return host.data

    def copy_out(self, buffer, start, size):
        destination = self.buffer(size)
        self.copy(buffer, start, destination, 0, size)
        return self.read(destination, 0, size)

    def read_mapped(self, buffer, start, size):
        mapped = self.map(buffer, "READ", start, size)
        data = mapped.handle.read(size)
        self.unmap(buffer, mapped)
        return data

    def read_in_kernel(self, memory, start, size):
        destination = self.buffer(start + size)
        self.launch("copy", len(destination) // 4, destination.handle, memory.handle)
        return self.read(destination, start, size)


def _one_row(buffer, start, size):
    return (start, 0, 0), (0, 0, 0), (size, 1, 1), len(buffer), 0, 0, 0


# Each takes a rig, a buffer, a start and a size; both are multiples of four.
WRITERS = {
    "write": Rig.write,
    "write-rect": Rig.write_rect,
    "fill": Rig.fill,
    "copy": Rig.copy_in,
    "map": Rig.write_mapped,
    "kernel": Rig.run_kernel,
}
READERS = {
    "read": Rig.read,
    "read-rect": Rig.read_rect,
    "copy": Rig.copy_out,
    "map": Rig.read_mapped,
    "kernel": Rig.read_in_kernel,
}
