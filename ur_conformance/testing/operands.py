"""The kinds of memory that commands move data between, and plain ways to write and read them."""

from typing import Any

from ur_bindings import Mem, Pointer, Queue
from ur_conformance.testing import needs
from ur_conformance.testing.rig import Rig

ORIGIN = (0, 0, 0)
DATA = bytes(range(64))
SIZE = len(DATA)
# This size is too large for the adapters' pools, so that the driver sees each allocation.
UNPOOLED = 8 << 20


def new_buffer(rig: Rig) -> Mem:
    return rig.context.buffer(SIZE)


def through(queue: Queue, memory: Mem | Pointer) -> bytes:
    """Write DATA to the memory, and return the bytes that are read back."""
    queue.write(memory, DATA)
    return queue.read(memory, SIZE)


def pending_write(queue: Queue, buffer: Mem) -> Any:
    """Enqueue a write of DATA without waiting for it, and return its event."""
    return queue.enqueue("MemBufferWrite", buffer, False, 0, SIZE, DATA)


class Operand:
    """Memory that a command reads or writes. `it` is its handle or pointer. Only `read` is blocking."""

    kind: str

    def __init__(self, rig: Rig, size: int) -> None:
        self.rig = rig
        self.size = size
        self.it = self.create()

    def create(self) -> Any:
        return self.rig.allocate(self.kind, self.size)

    def write(self, queue: Queue, host: Pointer, **named: Any) -> Any:
        return queue.enqueue(*self._transfer("Write", False, host), **named)

    def read(self, queue: Queue, host: Pointer, **named: Any) -> None:
        queue.enqueue(*self._transfer("Read", True, host), **named)

    def _transfer(self, verb: str, blocking: bool, host: Pointer) -> tuple[Any, ...]:
        """Return the name and arguments of the command that writes or reads this memory."""
        ends = (self.it, host) if verb == "Write" else (host, self.it)
        return "USMMemcpy", blocking, *ends, self.size


class DeviceUsm(Operand):
    kind = "DEVICE"


class HostUsm(Operand):
    kind = "HOST"

    def write(self, queue: Queue, host: Pointer, **named: Any) -> Any:
        # A kernel copies, since some drivers block on a host-to-host copy, and that would open a gate.
        return self.rig.launch_on(queue, "copy", self.size // 4, [self.it, host], **named)


class SharedUsm(Operand):
    kind = "SHARED"


class Buffer(Operand):
    kind = "BUFFER"

    def _transfer(self, verb: str, blocking: bool, host: Pointer) -> tuple[Any, ...]:
        return f"MemBuffer{verb}", self.it, blocking, 0, self.size, host


class Image(Operand):
    """An image with one row of four-byte pixels."""

    def create(self) -> Any:
        needs.images.require(self.rig.session)
        return self.rig.context.image((self.size // 4, 1), arraySize=1)

    def _transfer(self, verb: str, blocking: bool, host: Pointer) -> tuple[Any, ...]:
        return f"MemImage{verb}", self.it, blocking, ORIGIN, (self.size // 4, 1, 1), 0, 0, host


class Global(Operand):
    """A global variable of a device program."""

    name = "counters"

    def create(self) -> Any:
        needs.require_yes(self.rig.device, "GLOBAL_VARIABLE_SUPPORT")
        return self.rig.program("globals")

    def _transfer(self, verb: str, blocking: bool, host: Pointer) -> tuple[Any, ...]:
        return f"DeviceGlobalVariable{verb}", self.it, self.name, blocking, self.size, 0, host
