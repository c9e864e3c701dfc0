"""Memory together with the bytes that it should hold, and commands that keep the two in step."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from mmap import PAGESIZE
from typing import Any

from ur_bindings import Event, HostMemory, Mem
from ur_conformance.testing import current, judged
from ur_conformance.testing.judged import Judges
from ur_conformance.testing.rig import Rig, word
from ur_conformance.testing.rules import Rule, Violation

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


def noise(size: int) -> bytes:
    """Other bytes on every call, so that recycled memory never holds the right ones by luck."""
    return current.random.randbytes(size)


@dataclass
class Tracked:
    """A buffer, USM or plain host memory. A sub-buffer's `model` is a view of its parent's."""

    handle: Any
    model: memoryview
    # What a buffer was created from.
    host: "Tracked | None" = None

    def __len__(self) -> int:
        return len(self.model)

    def sub_buffer(self, origin: int, size: int, flags: str = "READ_WRITE") -> "Tracked":
        return Tracked(self.handle.sub_buffer(origin, size, flags), self.model[origin : origin + size])

    def overwrite(self) -> None:
        """Directly, from the host."""
        self.model[:] = noise(len(self))
        self.handle.write(bytes(self.model))


def track(handle: Any, content: bytes) -> Tracked:
    return Tracked(handle, memoryview(bytearray(content)))


def plain(size: int, *, own_pages: bool = False) -> Tracked:
    """Host memory that the runtime does not know. A driver may pin it, and then pins whole pages."""
    content = noise(size)
    if own_pages:
        return track(HostMemory(content + bytes(-size % PAGESIZE), alignment=PAGESIZE), content)
    return track(HostMemory(content), content)


def judged_so_far(rule: Rule, judges: Judges) -> Judges:
    """The calls that a check names, before its own read-back can become the latest call of such a name."""
    named = judges or rule.judges
    return judged.resolve(named) or named


def expect_on_host(rule: Rule, memory: Tracked, *, judges: Judges = "") -> None:
    rule.expect(memory.handle.read(len(memory)), equals=bytes(memory.model), judges=judges)
    if isinstance(memory.handle, HostMemory):
        rule.require(
            memory.handle.guards_intact,
            expected="no write outside",
            observed="a write outside",
            judges=judges,
        )


@contextmanager
def maybe_uninitialised() -> Iterator[None]:
    """A comparison that fails inside this observes where the wrong bytes are, and not what they are.

    It is for memory that an adapter may fail to fill, which then holds whatever an earlier test left there.
    """
    try:
        yield
    except Violation as violation:
        if violation.compared:
            violation.detail = f"{violation.observed}; {violation.detail}"
            violation.observed = f"wrong bytes at {_wrong_ranges(*violation.compared)}"
        raise


def _wrong_ranges(seen: bytes, right: bytes) -> str:
    """In whole words, since a single byte is often right by chance."""
    runs = groupby(range(0, len(right), 4), lambda at: seen[at : at + 4] != right[at : at + 4])
    wrong = [list(offsets) for is_wrong, offsets in runs if is_wrong]
    return " and ".join(f"offsets {run[0]} to {min(run[-1] + 4, len(right)) - 1}" for run in wrong)


class TrackingRig(Rig):
    """With one queue. Every command has finished when its method returns, since ordering is not the subject.

    Rigs that share a `history` also name each other's last command in their wait lists, as the
    programming guide asks.
    """

    history: list[Event] | None = None

    def __init__(self, *place: Any) -> None:
        super().__init__(*place)
        self.queue = self.new_queue()

    def run(self, command: str, *arguments: Any) -> Any:
        outputs = self.queue.enqueue(command, *arguments, after=self._after())
        event, mapped = outputs if isinstance(outputs, tuple) else (outputs, None)
        self._complete(event)
        return mapped

    def launch(self, name: str, items: int, *arguments: Any) -> None:
        kernel = self.program("basic").kernel(name)
        self._complete(self.queue.launch(kernel, [items], arguments, after=self._after()))

    def _after(self) -> list[Event]:
        return self.history[-1:] if self.history else []

    def _complete(self, event: Event) -> None:
        event.wait()
        if self.history is not None:
            self.history.append(event)

    def unused_buffer(self, size: int, storage: str = "device", access: str = "READ_WRITE") -> Tracked:
        """No command has touched it. Its model is right only if it was created from host memory."""
        host = plain(size, own_pages=True) if storage in FROM_HOST else None
        handle = self.context.buffer(size, [access, *STORAGES[storage]], host.handle if host else None)
        return Tracked(handle, memoryview(bytearray(host.model if host else size)), host)

    def buffer(self, size: int, storage: str = "device", access: str = "READ_WRITE") -> Tracked:
        buffer = self.unused_buffer(size, storage, access)
        if not buffer.host:
            self.write(buffer, 0, size)
        return buffer

    def usm(self, kind: str, size: int, **named: Any) -> Tracked:
        """Of one of USM_KINDS, or PLAIN."""
        if kind == "PLAIN":
            return plain(size)
        memory = track(self.allocate(kind, size, **named), bytes(size))
        self.write(memory, 0, size)
        return memory

    def expect(self, rule: Rule, *memories: Tracked, judges: Judges = "") -> None:
        """Compares every byte of each with its model."""
        judges = judged_so_far(rule, judges)
        for memory in memories:
            if isinstance(memory.handle, HostMemory):
                expect_on_host(rule, memory, judges=judges)
            else:
                rule.expect(self.read(memory, 0, len(memory)), equals=bytes(memory.model), judges=judges)

    # Ways to change `size` bytes from `start`.

    def write(self, memory: Tracked, start: int, size: int, blocking: bool = True) -> None:
        data = memory.model[start : start + size] = noise(size)
        source = HostMemory(data)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferWrite", memory.handle, blocking, start, size, source)
        else:
            self.run("USMMemcpy", blocking, memory.handle + start, source, size)

    def fill(self, memory: Tracked, start: int, size: int, pattern_size: int = 4) -> None:
        pattern = noise(pattern_size)
        memory.model[start : start + size] = pattern * (size // pattern_size)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferFill", memory.handle, HostMemory(pattern), pattern_size, start, size)
        else:
            self.run("USMFill", memory.handle + start, pattern_size, HostMemory(pattern), size)

    def copy(self, source: Tracked, source_start: int, destination: Tracked, start: int, size: int) -> None:
        destination.model[start : start + size] = source.model[source_start : source_start + size]
        if isinstance(source.handle, Mem):
            self.run("MemBufferCopy", source.handle, destination.handle, source_start, start, size)
        else:
            self.run("USMMemcpy", True, destination.handle + start, source.handle + source_start, size)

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
        """It also changes the words before `start`, so as not to depend on global offsets."""
        words = memory.model[: start + size].cast("I")
        for index, value in enumerate(words):
            words[index] = (value * 3 + 1) % 2**32
        self.launch("affine", len(words), memory.handle, word(3), word(1))

    # Ways to get `size` bytes from `start`.

    def read(self, memory: Tracked, start: int, size: int) -> bytes:
        host = HostMemory(size)
        if isinstance(memory.handle, Mem):
            self.run("MemBufferRead", memory.handle, True, start, size, host)
        else:
            self.run("USMMemcpy", True, host, memory.handle + start, size)
        return host.data

    def read_into(self, buffer: Tracked, start: int, host: Tracked, skew: int, blocking: bool = True) -> None:
        """As many bytes as `host` has after `skew`."""
        size = len(host) - skew
        host.model[skew:] = buffer.model[start : start + size]
        self.run("MemBufferRead", buffer.handle, blocking, start, size, host.handle + skew)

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
        self.launch("copy", len(destination) // 4, destination.handle, memory.handle)
        return self.read(destination, start, size)


def _one_row(buffer: Tracked, start: int, size: int) -> tuple[Any, ...]:
    return (start, 0, 0), (0, 0, 0), (size, 1, 1), len(buffer), 0, 0, 0


# Each takes a rig, a buffer, a start and a size; both are multiples of four.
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
# The functions behind each of WRITERS and READERS, for a check's `judges`.
FUNCTIONS_OF = {
    "write": "urEnqueueMemBufferWrite",
    "write-rect": "urEnqueueMemBufferWriteRect",
    "read": "urEnqueueMemBufferRead",
    "read-rect": "urEnqueueMemBufferReadRect",
    "fill": "urEnqueueMemBufferFill",
    "copy": "urEnqueueMemBufferCopy",
    "map": "urEnqueueMemBufferMap urEnqueueMemUnmap",
    "kernel": "urEnqueueKernelLaunch*",
}
