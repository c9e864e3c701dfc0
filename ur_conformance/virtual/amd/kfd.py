"""The ioctls of KFD, the part of Linux's amdgpu driver that serves compute."""

import errno
import time
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from ur_conformance.virtual.amd import aql, sdma
from ur_conformance.virtual.amd.api import ffi
from ur_conformance.virtual.amd.buffers import Buffers
from ur_conformance.virtual.amd.card import Card, ticks
from ur_conformance.virtual.amd.engines import Engines, Ring
from ur_conformance.virtual.amd.products import Product
from ur_conformance.virtual.amd.sysfs import FIRST_GPU_ID
from ur_conformance.virtual.imports import Refusal, found
from ur_conformance.virtual.problems import Gap, Limit

IPC = "a way to share memory with another process"
# ROCr offers virtual memory from 1.15 on.
_VERSION = 1, 16
_PM4_QUEUE, _AQL_QUEUE = 0, 2
_DOORBELL_PAGE_BYTES, _DOORBELL_BYTES = 8192, 8
# These set a memory policy, a queue's priority, scratch memory, a trap handler, an address space, a mask of
# compute units and a global barrier.
_WITHOUT_EFFECT = (0x04, 0x07, 0x11, 0x13, 0x15, 0x1A, 0x1E)


class Kfd:
    def __init__(self, products: Sequence[Product]) -> None:
        self.cards = {number: Card(number, each) for number, each in enumerate(products, FIRST_GPU_ID)}
        self.engines, self.buffers = Engines(), Buffers(self.cards)
        events, buffers = self.engines.events, self.buffers
        self._ioctls: dict[int, tuple[str, Callable[[Any], None]]] = {
            0x01: ("version_t *", _version),
            0x02: ("queue_t *", self._create_queue),
            0x03: ("object_t *", self._destroy_queue),
            0x05: ("clocks_t *", _clocks),
            0x08: ("event_t *", events.create),
            0x09: ("object_t *", events.destroy),
            0x0A: ("object_t *", lambda call: events.set(call.id)),
            0x0B: ("object_t *", events.reset),
            0x0C: ("wait_t *", events.wait),
            0x12: ("tiling_t *", self._tiling),
            0x14: ("apertures_t *", self._apertures),
            0x16: ("allocation_t *", buffers.allocate),
            0x17: ("mapping_t *", buffers.free),
            0x18: ("mapping_t *", buffers.map),
            0x19: ("mapping_t *", buffers.unmap),
            0x1C: ("dma_buf_t *", buffers.describe_file),
            0x1D: ("import_t *", buffers.import_file),
            0x20: ("svm_t *", buffers.svm),
            0x21: ("xnack_t *", _xnack),
            0x23: ("available_t *", buffers.available),
            0x24: ("export_t *", buffers.export),
            0x25: ("runtime_t *", _enable_runtime),
            0x26: ("void *", _debug),
            **dict.fromkeys((0x80, 0x81), ("void *", _share_between_processes)),
            **dict.fromkeys(_WITHOUT_EFFECT, ("void *", lambda call: None)),
        }

    def ioctl(self, _file: int, request: int, argument: Any) -> int:
        if request >> 8 & 0xFF != ord("K") or request & 0xFF not in self._ioctls:
            raise Gap(f"ioctl {request & 0xFFFFFFFF:#x}")
        c_type, serve = self._ioctls[request & 0xFF]
        with self.engines.lock:
            serve(ffi.cast(c_type, argument))
        return 0

    def _apertures(self, call: Any) -> None:
        call.count = len(self.cards)
        for index, number in enumerate(self.cards if call.apertures else ()):
            lds, scratch = ([base << 48, base << 48 | 0xFFFFFFFF] for base in (1, 2))
            call.apertures[index] = lds, scratch, [0x10000, (1 << 47) - 1], number

    def _tiling(self, call: Any) -> None:
        call.table_sizes, call.address_config = [0, 0], self._card(call).product.address_config

    def _create_queue(self, call: Any) -> None:
        if call.type == _PM4_QUEUE:
            raise Gap("a queue of PM4 commands")
        card = self._card(call)
        call.id = next(number for number in count() if number not in self.engines.queues)
        # Each card's doorbells are a page at the start of the backing file. Nothing reads them.
        call.doorbell = _DOORBELL_PAGE_BYTES * (1 + card.gpu_id - FIRST_GPU_ID) + _DOORBELL_BYTES * call.id
        ring = Ring(card, self.engines.events, call.ring, call.size, call.read, call.write)
        self.engines.add(call.id, ring, (aql if call.type == _AQL_QUEUE else sdma).run(ring))

    def _destroy_queue(self, call: Any) -> None:
        self.engines.queues.pop(call.id, None)

    def _card(self, call: Any) -> Card:
        return found(self.cards, call.gpu, errno.EINVAL)


def _version(call: Any) -> None:
    call.major, call.minor = _VERSION


def _clocks(call: Any) -> None:
    call.gpu, call.system_hz = ticks(), 10**9
    call.cpu = call.system = time.monotonic_ns()


def _xnack(call: Any) -> None:
    """The cards cannot retry an access after a page fault. A negative value only asks."""
    if call.is_enabled > 0:
        raise Refusal(errno.EPERM)
    call.is_enabled = 0


def _enable_runtime(call: Any) -> None:
    call.capabilities = 0


def _debug(_call: Any) -> None:
    """ROCr asks for the debugger's interface after a page fault, to write a core dump of the GPU."""
    raise Refusal(errno.EPERM)


def _share_between_processes(_call: Any) -> None:
    raise Limit(IPC)
