"""One virtual card: its memory, its clock, and what it can reach of the process's own memory."""

import mmap
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ur_conformance.virtual.amd.products import Product
from ur_conformance.virtual.libc import libc
from ur_conformance.virtual.memory import AddressSpace, Region
from ur_conformance.virtual.problems import PageFault

CLOCK_HZ = 100_000_000
_ADDRESS_BITS = 48
_MS_ASYNC = 1


def ticks() -> int:
    return time.monotonic_ns() * CLOCK_HZ // 10**9


def is_in_process(address: int, size: int) -> bool:
    """Whether this process has memory mapped in all of the range."""
    within = address % mmap.PAGESIZE
    return not libc.msync(address - within, size + within, _MS_ASYNC)


class CardSpace(AddressSpace):
    """A card's buffers and, where it has none, the ranges of the process that SVM has opened to it."""

    def __init__(self) -> None:
        super().__init__(_ADDRESS_BITS)
        self.svm = AddressSpace(_ADDRESS_BITS)

    def locate(self, address: int) -> tuple[int, int]:
        try:
            return super().locate(address)
        except PageFault:
            # Linux forgets a range when the process unmaps it, which cannot be seen from here.
            if not is_in_process(address, 1):
                raise
            return self.svm.locate(address)

    @contextmanager
    def window(self, address: int) -> Iterator[int]:
        if self.is_bound(address):
            with super().window(address) as host:
                yield host
        else:
            yield self.locate(address)[0]


class Card:
    def __init__(self, gpu_id: int, product: Product) -> None:
        self.gpu_id, self.product = gpu_id, product
        self.memory = Region(product.memory_mib << 20)
        self.space = CardSpace()
