"""Tracks which bytes device memory should hold. A memory's "model" is a host copy of those bytes."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from mmap import PAGESIZE
from typing import Any, Self

import pytest

from ur_bindings import Event, HostMemory, Mem
from ur_conformance.testing import current, judged
from ur_conformance.testing.judged import Judges
from ur_conformance.testing.rig import Rig, word
from ur_conformance.testing.rules import Rule, Violation
from ur_conformance.testing.session import Session

# A command's name without `urEnqueue`, followed by its arguments.
Command = tuple[Any, ...]

# The ways to store a buffer, each with the creation flags that request it.
STORAGES = {
    "device": [],
    "alloc-host": ["ALLOC_HOST_POINTER"],
    "use-host": ["USE_HOST_POINTER"],
    "copy-host": ["ALLOC_COPY_HOST_POINTER"],
    "alloc-and-copy-host": ["ALLOC_HOST_POINTER", "ALLOC_COPY_HOST_POINTER"],
}
FROM_HOST = ["use-host", "copy-host", "alloc-and-copy-host"]
SIMPLE_STORAGES = [name for name, flags in STORAGES.items() if len(flags) < 2]


def noise(size: int) -> bytes:
    """Returns new random bytes on each call, so that reused memory never holds the expected bytes by luck."""
    return current.random().randbytes(size)


@dataclass
class Tracked:
    """A buffer, USM or ordinary host memory. `model` has the bytes that it should hold."""

    handle: Any
    model: memoryview
    # The host memory that a buffer was created from, if any.
    host: "Tracked | None" = None

    def __len__(self) -> int:
        return len(self.model)

    def sub_buffer(self, origin: int, size: int, flags: str = "READ_WRITE") -> "Tracked":
        return Tracked(self.handle.sub_buffer(origin, size, flags), self.model[origin : origin + size])

    def overwrite(self) -> None:
        """Writes new random bytes to the memory and its expected copy, from the host and with no UR call."""
        self.model[:] = noise(len(self))
        self.handle.write(bytes(self.model))

    def expect_on_host(self, rule: Rule, judges: Judges = "") -> None:
        """Reads the memory directly from the host, and checks that it holds the expected bytes."""
        rule.expect(self.handle.read(len(self)), equals=bytes(self.model), judges=judges)
        if isinstance(self.handle, HostMemory):
            is_intact = self.handle.guards_intact
            rule.require(is_intact, expected="no write outside", observed="a write outside", judges=judges)

    def readable(self, rig: "TrackingRig") -> "Tracked":
        """Returns memory that can be read as plain bytes: this memory, or for an image a copy of it."""
        return self

    def fill_command(self, start: int, size: int, pattern_size: int) -> Command:
        """Returns a fill command with a random pattern, not yet run, and updates the expected bytes."""
        pattern = noise(pattern_size)
        self.model[start : start + size] = pattern * (size // pattern_size)
        if isinstance(self.handle, Mem):
            return "MemBufferFill", self.handle, HostMemory(pattern), pattern_size, start, size
        return "USMFill", self.handle + start, pattern_size, HostMemory(pattern), size

    def copy_command(self, to: int, source: Self, start: int, size: int, blocking: bool = True) -> Command:
        """Returns a command that copies from `source`, not yet run, and updates the expected bytes."""
        self.model[to : to + size] = source.model[start : start + size]
        if isinstance(self.handle, Mem):
            return "MemBufferCopy", source.handle, self.handle, start, to, size
        return "USMMemcpy", blocking, self.handle + to, source.handle + start, size

    def kernel_launch(self, size: int) -> tuple[str, int, list[Any]]:
        """Updates the first `size` expected bytes. Returns the kernel, range and arguments that do so."""
        words = self.model[:size].cast("I")
        words[:] = array("I", [(value * 3 + 1) % 2**32 for value in words])
        return "affine", len(words), [self.handle, word(3), word(1)]


def track(handle: Any, content: bytes) -> Tracked:
    return Tracked(handle, memoryview(bytearray(content)))


def plain(size: int, *, own_pages: bool = False) -> Tracked:
    """Returns ordinary host memory with random bytes. `own_pages` is for a driver that pins whole pages."""
    content = noise(size)
    if own_pages:
        return track(HostMemory(content + bytes(-size % PAGESIZE), alignment=PAGESIZE), content)
    return track(HostMemory(content), content)


@contextmanager
def maybe_uninitialised() -> Iterator[None]:
    """Makes a failed comparison in the `with` block report the offsets of the wrong bytes, not their values.

    Use it for memory that an adapter may fail to fill, whose bytes then differ from run to run.
    """
    try:
        yield
    except Violation as violation:
        if violation.compared:
            violation.detail = f"{violation.observed}; {violation.detail}"
            violation.observed = f"wrong bytes at {_wrong_ranges(*violation.compared)}"
        raise


def _wrong_ranges(seen: bytes, right: bytes) -> str:
    """Lists the offsets at which the bytes differ, in whole words, as one byte is often right by chance."""
    runs = groupby(range(0, len(right), 4), lambda at: seen[at : at + 4] != right[at : at + 4])
    wrong = [list(offsets) for is_wrong, offsets in runs if is_wrong]
    return " and ".join(f"offsets {run[0]} to {min(run[-1] + 4, len(right)) - 1}" for run in wrong)


class TrackingRig(Rig):
    """A `Rig` with one queue. Its methods run a command, wait, and note which bytes memory should now hold.

    If rigs share a `history` list, each command also has the previous command of any of them in its wait
    list, as the programming guide requires between devices.
    """

    history: list[Event] | None = None

    def __init__(self, *place: Any) -> None:
        super().__init__(*place)
        self.queue = self.new_queue()

    def run(self, command: str, *arguments: Any) -> Any:
        """Calls `urEnqueue<command>` and waits for it. Returns the pointer if the command is a map."""
        outputs = self.queue.enqueue(command, *arguments, after=self._after())
        event, mapped = outputs if isinstance(outputs, tuple) else (outputs, None)
        self._complete(event)
        return mapped

    def launch(self, name: str, items: int, arguments: list[Any]) -> None:
        self._complete(self.queue.launch(self.kernel(name), [items], arguments, after=self._after()))

    def _after(self) -> list[Event]:
        return self.history[-1:] if self.history else []

    def _complete(self, event: Event) -> None:
        event.wait()
        if self.history is not None:
            self.history.append(event)

    def unused_buffer(self, size: int, storage: str = "device", access: str = "READ_WRITE") -> Tracked:
        """Creates a buffer and runs no command on it. Its content is known only if it came from the host."""
        host = plain(size, own_pages=True) if storage in FROM_HOST else None
        handle = self.context.buffer(size, [access, *STORAGES[storage]], host.handle if host else None)
        return Tracked(handle, memoryview(bytearray(host.model if host else size)), host)

    def buffer(self, size: int, storage: str = "device", access: str = "READ_WRITE") -> Tracked:
        """Creates a buffer that holds random bytes."""
        buffer = self.unused_buffer(size, storage, access)
        if not buffer.host:
            self.write(buffer, 0, size)
        return buffer

    def usm(self, kind: str, size: int, **named: Any) -> Tracked:
        """Allocates random bytes in HOST, DEVICE or SHARED USM, or in ordinary host memory for PLAIN."""
        return plain(size) if kind == "PLAIN" else self.randomized(self.allocate(kind, size, **named), size)

    def randomized(self, handle: Any, size: int) -> Tracked:
        """Writes random bytes to an existing buffer or USM, and returns it with a host copy of them."""
        memory = track(handle, bytes(size))
        self.write(memory, 0, size)
        return memory

    def expect(self, rule: Rule, *memories: Tracked, judges: Judges = "") -> None:
        """Reads each memory back, and checks that it holds the bytes that the commands should leave."""
        # Find the judged calls first, or a read-back could be taken for the latest call of that name.
        judges = judges or rule.judges
        judges = judged.resolve(judges) or judges
        for memory in (each.readable(self) for each in memories):
            if isinstance(memory.handle, HostMemory):
                memory.expect_on_host(rule, judges)
            else:
                rule.expect(self.read(memory, 0, len(memory)), equals=bytes(memory.model), judges=judges)

    def expect_read(
        self, rule: Rule, reader: str, buffer: Tracked, start: int, size: int, **check: Any
    ) -> None:
        """Reads part of a buffer in the way that `reader` names, and checks it for the expected bytes."""
        seen = READERS[reader](self, buffer, start, size)
        rule.expect(seen, equals=bytes(buffer.model[start : start + size]), **check)

    # Each of these methods changes the `size` bytes at offset `start`.

    def write(self, memory: Tracked, start: int, size: int, blocking: bool = True) -> None:
        data = memory.model[start : start + size] = noise(size)
        source = HostMemory(data)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferWrite", memory.handle, blocking, start, size, source)
        else:
            self.run("USMMemcpy", blocking, memory.handle + start, source, size)

    def fill(self, memory: Tracked, start: int, size: int, pattern_size: int = 4) -> None:
        self.run(*memory.fill_command(start, size, pattern_size))

    def copy(self, source: Tracked, source_start: int, destination: Tracked, start: int, size: int) -> None:
        self.run(*destination.copy_command(start, source, source_start, size))

    def copy_in(self, memory: Tracked, start: int, size: int) -> None:
        self.copy(self.buffer(size), 0, memory, start, size)

    def write_rect(self, buffer: Tracked, start: int, size: int) -> None:
        source = plain(size)
        buffer.model[start : start + size] = source.model
        self.run("MemBufferWriteRect", buffer.handle, True, *_one_row(buffer, start, size), source.handle)

    def map(self, buffer: Tracked, flags: Any, start: int, size: int, blocking: bool = True) -> Tracked:
        pointer = self.run("MemBufferMap", buffer.handle, blocking, flags, start, size)
        return Tracked(pointer, buffer.model[start : start + size])

    def unmap(self, buffer: Tracked, mapped: Tracked) -> None:
        self.run("MemUnmap", buffer.handle, mapped.handle)

    def write_mapped(
        self, buffer: Tracked, start: int, size: int, flags: Any = ("READ", "WRITE"), blocking: bool = True
    ) -> None:
        mapped = self.map(buffer, flags, start, size, blocking)
        mapped.overwrite()
        self.unmap(buffer, mapped)

    def run_kernel(self, memory: Tracked, start: int, size: int) -> None:
        """Changes bytes 0 to `start + size` with a kernel. Starting at 0 avoids a global work offset."""
        self.launch(*memory.kernel_launch(start + size))

    # Each of these methods reads the `size` bytes at offset `start`.

    def read(self, memory: Tracked, start: int, size: int) -> bytes:
        host = HostMemory(size)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferRead", memory.handle, True, start, size, host)
        else:
            self.run("USMMemcpy", True, host, memory.handle + start, size)
        return host.data

    def read_rect(self, buffer: Tracked, start: int, size: int) -> bytes:
        host = HostMemory(size)
        self.run("MemBufferReadRect", buffer.handle, True, *_one_row(buffer, start, size), host)
        return host.data

    def copy_out(self, buffer: Tracked, start: int, size: int) -> bytes:
        destination = self.buffer(size)
        self.copy(buffer, start, destination, 0, size)
        return self.read(destination, 0, size)

    def read_mapped(self, buffer: Tracked, start: int, size: int) -> bytes:
        mapped = self.map(buffer, "READ", start, size)
        data: bytes = mapped.handle.read(size)
        self.unmap(buffer, mapped)
        return data

    def read_in_kernel(self, memory: Tracked, start: int, size: int) -> bytes:
        destination = self.buffer(start + size)
        self.launch("copy", len(destination) // 4, [destination.handle, memory.handle])
        return self.read(destination, start, size)


@pytest.fixture(name="rig")
def tracking_rig(session: Session) -> TrackingRig:
    """The `rig` fixture for areas that track memory contents. Such an area imports it in its conftest.py."""
    return TrackingRig(session)


def _one_row(buffer: Tracked, start: int, size: int) -> tuple[Any, ...]:
    return (start, 0, 0), (0, 0, 0), (size, 1, 1), len(buffer), 0, 0, 0


# Every way to write or read a buffer. Each takes a rig, a buffer, and a start and size in multiples of four.
WRITERS = {
    "write": TrackingRig.write,
    "write-rect": TrackingRig.write_rect,
    "fill": TrackingRig.fill,
    "copy": TrackingRig.copy_in,
    "map": TrackingRig.write_mapped,
    "kernel": TrackingRig.run_kernel,
}
READERS = {
    "read": TrackingRig.read,
    "read-rect": TrackingRig.read_rect,
    "copy": TrackingRig.copy_out,
    "map": TrackingRig.read_mapped,
    "kernel": TrackingRig.read_in_kernel,
}
# The UR functions that each of WRITERS and READERS calls, for a check's `judges`.
FUNCTIONS_OF = {name: f"urEnqueueMemBuffer{name.title().replace('-', '')}" for name in WRITERS | READERS}
FUNCTIONS_OF |= {"map": "urEnqueueMemBufferMap urEnqueueMemUnmap", "kernel": "urEnqueueKernelLaunch*"}
