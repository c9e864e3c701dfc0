"""Redirects ROCr's calls of libc and libdrm to the virtual GPU, and runs the work that HIP submits."""

import atexit
import ctypes
import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ur_conformance.base.files import memory_file
from ur_conformance.base.shared_object import TABLE
from ur_conformance.virtual.amd.kfd import Kfd
from ur_conformance.virtual.amd.libdrm import Libdrm
from ur_conformance.virtual.amd.loading import LIBDRM, LIBDRM_FUNCTIONS, ROCR
from ur_conformance.virtual.amd.products import PRODUCTS, Product
from ur_conformance.virtual.amd.sysfs import tree_of
from ur_conformance.virtual.file_tree import RENDER_NODE
from ur_conformance.virtual.imports import Replacements, callbacks, redirect_imports
from ur_conformance.virtual.libc import ffi, libc

# The functions of ROCr with which HIP submits work or unblocks it, and how many arguments each takes.
_SUBMITTING = {
    "hsa_signal_store_relaxed": 2,
    "hsa_signal_store_screlease": 2,
    "hsa_signal_subtract_relaxed": 2,
    "hsa_amd_memory_async_copy": 8,
    "hsa_amd_memory_async_copy_on_engine": 10,
    "hsa_amd_memory_async_copy_rect": 10,
}
_HANDLER_SECONDS = 1


def start(hip: ctypes.CDLL, cards: Sequence[str], compiled: Path) -> None:
    # This is meant for a real card of the machine.
    os.environ.pop("HSA_OVERRIDE_GFX_VERSION", None)
    os.environ.setdefault("AMD_COMGR_CACHE_DIR", str(compiled))
    rocr, calls = ctypes.CDLL(ROCR), SystemCalls([PRODUCTS[name] for name in cards])
    functions = callbacks(calls.replacements())
    redirect_imports(rocr, functions)
    # ROCr also looks a function of libdrm up by its name.
    table = ffi.cast("void **", _address(ctypes.CDLL(LIBDRM), TABLE))
    for index, name in enumerate(LIBDRM_FUNCTIONS):
        table[index] = functions[name]
    redirect_imports(hip, callbacks({**calls.submissions(rocr), **_after_handlers(rocr)}))
    # The destructors wait for ROCr's threads, which sleep in Python. So they must run while Python does.
    atexit.register(getattr(libc, "__cxa_finalize"), ffi.NULL)


def _address(library: ctypes.CDLL, name: str) -> int:
    return ctypes.addressof(ctypes.c_char.in_dll(library, name))


def _after_handlers(rocr: ctypes.CDLL) -> Replacements:
    """Free reserved addresses only once ROCr's thread has run the handlers of all finished commands.

    Until then a command keeps HIP's record of the reservation, and HIP crashes if the addresses are reserved
    again. That race is in HIP, but here the thread loses it often, as it waits for its turn in Python.
    """
    name = "hsa_amd_vmem_address_free"
    free = ffi.cast("int(*)(u64, u64)", _address(rocr, name))
    run_on_thread = ffi.cast("int(*)(void *, void *)", _address(rocr, "hsa_amd_async_function"))
    has_run = threading.Semaphore(0)
    notify = ffi.callback("void(void *)", lambda _: has_run.release())

    def free_afterwards(address: int, size: int) -> int:
        # The thread takes on new handlers in one round, and runs them in the next.
        for _ in range(2):
            run_on_thread(notify, ffi.NULL)
            has_run.acquire(timeout=_HANDLER_SECONDS)
        return int(free(address, size))

    return {name: ("int(u64, u64)", free_afterwards)}


class SystemCalls:
    def __init__(self, products: Sequence[Product]) -> None:
        self._tree, self._kfd = tree_of(products), Kfd(products)
        self._libdrm = Libdrm(self._kfd)

    def replacements(self) -> Replacements:
        return {
            "open open64 __open_2 __open64_2": ("int(char *, int, int)", self._open),
            "fopen fopen64": (
                "void *(char *, char *)",
                lambda path, mode: libc.fopen(self._moved(path), mode),
            ),
            "opendir": ("void *(char *)", lambda path: libc.opendir(self._moved(path))),
            "ioctl": ("int(int, unsigned long, void *)", self._kfd.ioctl),
            **self._libdrm.replacements(),
        }

    def submissions(self, rocr: ctypes.CDLL) -> Replacements:
        """Functions that call ROCr's and then run the queues, which spares HIP the wait for the next poll."""

        def followed_by_work(name: str, count: int) -> tuple[str, Callable[..., int]]:
            arguments = ", ".join(["u64"] * count)
            function = ffi.cast(f"int(*)({arguments})", _address(rocr, name))

            def submit(*given: int) -> int:
                status: int = function(*given)
                self._kfd.engines.advance()
                return status

            return f"int({arguments})", submit

        return {name: followed_by_work(name, n) for name, n in _SUBMITTING.items() if hasattr(rocr, name)}

    def _moved(self, path: Any) -> bytes:
        return self._tree.moved(ffi.string(path))

    def _open(self, path: Any, flags: int, mode: int) -> int:
        name = ffi.string(path)
        if name == b"/dev/kfd":
            return os.dup(self._kfd.buffers.backing.file)
        if node := RENDER_NODE.fullmatch(name):
            return self._libdrm.open_render_node(int(node[1]))
        if name == b"/dev/random":
            # ROCr's loader writes to it, only to learn whether an address can be read.
            return memory_file("virtual-random")
        return int(libc.open(self._tree.moved(name), flags, mode))
