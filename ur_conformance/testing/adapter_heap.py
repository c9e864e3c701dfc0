"""Counts what an adapter takes with C++'s `new`. Nothing of Python's or of a driver's is mixed in."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from ur_conformance.testing.session import Session
from ur_conformance.testing.skips import host_lacks, requires
from ur_conformance.virtual.imports import slots_of
from ur_conformance.virtual.libc import ffi

_NEW, _DELETE, _SIZED_DELETE = "void *(*)(size_t)", "void (*)(void *)", "void (*)(void *, size_t)"
_ALIGNED = "void *(*)(size_t, size_t)"
# The operators by their symbols, for objects and for arrays.
_OPERATORS = {
    "_Znwm": _NEW,
    "_Znam": _NEW,
    "_ZdlPv": _DELETE,
    "_ZdaPv": _DELETE,
    "_ZdlPvm": _SIZED_DELETE,
    "_ZdaPvm": _SIZED_DELETE,
    # Native CPU takes these for the copies of a kernel's arguments.
    "aligned_alloc": _ALIGNED,
    "free": _DELETE,
}
# A thread of the adapter may still be inside a callback when the counting ends.
_callbacks: list[object] = []


class AdapterHeap:
    """`blocks` has the size of each block that was taken inside `counting`, until it is deleted."""

    def __init__(self) -> None:
        self.blocks: dict[object, int] = {}
        self._is_counting = False

    @contextmanager
    def counting(self) -> Iterator[None]:
        self._is_counting = True
        try:
            yield
        finally:
            self._is_counting = False

    def new(self, operator: Callable[..., object], *arguments: int) -> object:
        block = operator(*arguments)
        if self._is_counting:
            self.blocks[block] = arguments[-1]
        return block

    def delete(self, operator: Callable[..., None], block: object, *size: int) -> None:
        self.blocks.pop(block, None)
        operator(block, *size)


@contextmanager
def watching_the_heap(session: Session) -> Iterator[AdapterHeap]:
    """In this block, the adapter's `new` and `delete` pass through the AdapterHeap that is yielded."""
    _ = session.adapter
    requires(session.target.library, host_lacks("an adapter that is a library of its own"))
    adapter, heap = ctypes.CDLL(str(session.target.library), os.RTLD_NOLOAD), AdapterHeap()
    slots = list(slots_of(adapter, _OPERATORS))
    requires("_Znwm" in dict(slots), host_lacks("an adapter that takes `new` from a shared C++ library"))
    with ExitStack() as undo:
        for name, slot in slots:
            c_type = _OPERATORS[name]
            watcher: Any = heap.new if c_type in (_NEW, _ALIGNED) else heap.delete
            _callbacks.append(callback := ffi.callback(c_type, partial(watcher, ffi.cast(c_type, slot[0]))))
            undo.callback(slot.__setitem__, 0, slot[0])
            slot[0] = ffi.cast("void *", callback)
        yield heap
