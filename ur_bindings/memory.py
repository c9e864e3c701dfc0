"""Addresses, and host memory with guard bytes round it."""

import ctypes
from collections.abc import Callable
from typing import Self

GUARD_SIZE = 64
_GUARD = b"\xc3" * GUARD_SIZE

# Called on each "read" and "write" through a pointer, with its data, and on each detected "overrun".
WATCHERS: list[Callable[[str, "Pointer", bytes], None]] = []


class Pointer:
    """An address. `base` is the allocation that it was derived from."""

    def __init__(self, address: int, base: "Pointer | None" = None) -> None:
        self.address = address
        self._base = base

    @property
    def base(self) -> "Pointer":
        # Not an attribute: a pointer that held itself would be freed only by the garbage collector.
        return self._base or self

    @base.setter
    def base(self, base: "Pointer") -> None:
        self._base = base

    def __add__(self, offset: int) -> "Pointer":
        return Pointer(self.address + offset, self.base)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pointer) and other.address == self.address

    def __hash__(self) -> int:
        return hash(self.address)

    def __repr__(self) -> str:
        return f"<pointer {self.address:#x}>"

    def read(self, size: int) -> bytes:
        """Read `size` bytes from this address. The memory must be accessible to the host."""
        return self._told("read", ctypes.string_at(self.address, size))

    def write(self, data: bytes) -> Self:
        ctypes.memmove(self.address, data, len(data))
        self._told("write", data)
        return self

    def _told(self, action: str, data: bytes) -> bytes:
        for watcher in WATCHERS:
            watcher(action, self, data)
        return data


class AddressRange(Pointer):
    """Reserved or mapped addresses. `release`, or the end of a `with`, frees or unmaps them."""

    def __init__(self, start: Pointer, size: int, release: Callable[[], object]) -> None:
        super().__init__(start.address, start.base)
        self.size = size
        self.release = release

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.release()


class HostMemory(Pointer):
    """Plain host memory that holds `content`, or that many bytes of `fill`."""

    def __init__(self, content: bytes | int, *, fill: int = 0xA5, alignment: int = 64) -> None:
        data = bytes([fill]) * content if isinstance(content, int) else content
        self.size = len(data)
        self._block = bytearray(self.size + 2 * GUARD_SIZE + alignment)
        first = ctypes.addressof(ctypes.c_char.from_buffer(self._block))
        self._start = start = GUARD_SIZE + -(first + GUARD_SIZE) % alignment
        self._block[start - GUARD_SIZE : start + self.size + GUARD_SIZE] = _GUARD + data + _GUARD
        self.address, self._base = first + start, None

    def __repr__(self) -> str:
        return f"<{self.size} host bytes>"

    @property
    def data(self) -> bytes:
        return self._told("read", self.peek())

    def peek(self) -> bytes:
        """Read the content as `data` does, but without notifying the watchers."""
        return bytes(self._block[self._start : self._start + self.size])

    @property
    def guards_intact(self) -> bool:
        holds = self._block.startswith
        intact = holds(_GUARD, self._start - GUARD_SIZE) and holds(_GUARD, self._start + self.size)
        if not intact:
            self._told("overrun", b"")
        return intact
