"""The 64-byte IPC handle by which a driver names memory or an event to another process."""

import os
import struct
from typing import Annotated, NamedTuple, Self

from ur_conformance.sim import libc

_LAYOUT = struct.Struct("<2i3Q32x")
_WORDS = struct.Struct("<8Q")


class IpcHandle(NamedTuple):
    """An IPC handle. The file descriptor comes first, as in Intel's driver, because UMF overwrites it."""

    file: int
    process: int
    inode: int
    offset: int
    size: int

    @classmethod
    def of(cls, file: int, offset: int = 0, size: int = 0) -> Self:
        return cls(file, os.getpid(), os.fstat(file).st_ino, offset, size)

    def write_to(self, address: int) -> None:
        libc.write(address, _LAYOUT.pack(*self))

    def open(self) -> int | None:
        """Open the file that the IPC handle names. Returns None if the exporting process has closed it."""
        for process in ("self", self.process):
            path = f"/proc/{process}/fd/{self.file}"
            if os.path.exists(path) and os.stat(path).st_ino == self.inode:  # noqa: PTH110, PTH116
                return os.open(path, os.O_RDWR)
        return None


def _from_stack(*words: int) -> IpcHandle:
    return IpcHandle(*_LAYOUT.unpack(_WORDS.pack(*words[-8:])))


# On x86-64 a struct this large is passed on the stack. To read it, an entry point declares it last, as
# the unused argument registers (of six) and then eight words. "Beside two" counts the other parameters.
IpcHandleBesideTwo = Annotated[IpcHandle, ", ".join(["uint64_t"] * (4 + 8)), _from_stack]
IpcHandleBesideFour = Annotated[IpcHandle, ", ".join(["uint64_t"] * (2 + 8)), _from_stack]
