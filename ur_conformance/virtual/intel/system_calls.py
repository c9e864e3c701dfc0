"""Redirects the libc calls of Intel's driver to the virtual GPU."""

import ctypes
import errno
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ur_conformance.base.files import memory_file
from ur_conformance.virtual.file_tree import FIRST_NODE, RENDER_NODE
from ur_conformance.virtual.imports import Replacements, callbacks, redirect_imports
from ur_conformance.virtual.intel.card import Card
from ur_conformance.virtual.intel.engines import Engines
from ur_conformance.virtual.intel.products import PRODUCTS, Product
from ur_conformance.virtual.intel.sysfs import DRM_MAJOR, tree_of
from ur_conformance.virtual.intel.xe import Node, Xe
from ur_conformance.virtual.libc import ffi, libc
from ur_conformance.virtual.memory import SYSTEM_MEMORY

_DESCRIPTOR = re.compile(rb"/proc/\w+/fd/(\d+)")
_MODULE_DUMP = b"dumped_zebin_module"
_WORKING_FOLDER, _EMPTY_PATH = -100, 0x1000


def start(driver: ctypes.CDLL, cards: Sequence[str], compiled: Path) -> None:
    os.environ.setdefault("NEO_CACHE_DIR", str(compiled))
    redirect_imports(driver, callbacks(SystemCalls([PRODUCTS[name] for name in cards]).replacements()))


class SystemCalls:
    def __init__(self, products: Sequence[Product]) -> None:
        self._tree = tree_of(products)
        self._cards = [Card(index, product) for index, product in enumerate(products)]
        self._engines = Engines()
        self._xe = Xe(self._engines)
        self._memory_file = memory_file("virtual-meminfo")
        self._nodes: dict[int, Node] = {}
        self._dumps: dict[Any, tuple[Any, Any]] = {}

    def replacements(self) -> Replacements:
        return {
            "open open64 __open_2 __open64_2": ("int(char *, int, int)", self._open),
            "close": ("int(int)", self._close),
            "ioctl": ("int(int, unsigned long, void *)", self._ioctl),
            "mmap mmap64": ("intptr_t(uintptr_t, size_t, int, int, int, long)", self._map),
            "access": ("int(char *, int)", lambda path, mode: libc.access(self._redirected(path), mode)),
            "opendir": ("void *(char *)", lambda path: libc.opendir(self._redirected(path))),
            "fopen fopen64": ("void *(char *, char *)", self._open_stream),
            "fclose": ("int(void *)", self._close_stream),
            "stat stat64": ("int(char *, stat_t *)", self._stat),
            "fstat fstat64": ("int(int, stat_t *)", self._fstat),
            "readlink": ("ssize_t(char *, char *, size_t)", self._readlink),
            "realpath __realpath_chk": ("char *(char *, char *)", self._realpath),
        }

    def _redirected(self, path: Any) -> bytes:
        name: bytes = ffi.string(path)
        if name == b"/proc/meminfo":
            return self._memory_info()
        return self._tree.moved(name)

    def _memory_info(self) -> bytes:
        """The path of a made-up /proc/meminfo, in which an integrated GPU's buffers count as used memory."""
        with self._engines.lock:
            free = SYSTEM_MEMORY - sum(card.regions[0].used for card in self._cards)
        sizes = {"MemTotal": SYSTEM_MEMORY, "MemFree": free, "MemAvailable": free}
        text = "".join(f"{name}: {max(size, 0) >> 10:16} kB\n" for name, size in sizes.items())
        os.pwrite(self._memory_file, text.encode(), 0)
        return b"/proc/self/fd/%d" % self._memory_file

    def _open(self, path: Any, flags: int, mode: int) -> int:
        moved = self._redirected(path)
        if moved.startswith(self._tree.root + b"/dev/") and Path(os.fsdecode(moved)).is_file():
            node = RENDER_NODE.search(os.path.realpath(moved))
            assert node
            file = os.dup(self._xe.backing.file)
            self._nodes[file] = Node(self._cards[int(node[1]) - FIRST_NODE])
            return file
        return int(libc.open(moved, flags, mode))

    def _close(self, file: int) -> int:
        self._nodes.pop(file, None)
        return int(libc.close(file))

    def _ioctl(self, file: int, request: int, argument: Any) -> int:
        if file not in self._nodes:
            return int(libc.ioctl(file, request, argument))
        with self._engines.lock:
            self._xe.ioctl(self._nodes[file], request, argument)
        return 0

    def _map(self, address: int, size: int, protection: int, flags: int, file: int, offset: int) -> int:
        if file not in self._nodes:
            return int(libc.mmap(address, size, protection, flags, file, offset))
        with self._engines.lock:
            return int(libc.mmap(address, size, protection, flags, *self._xe.backing.locate(offset)))

    def _open_stream(self, path: Any, mode: Any) -> Any:
        if not ffi.string(path).startswith(_MODULE_DUMP):
            return libc.fopen(self._redirected(path), mode)
        if not ffi.string(mode).startswith(b"w"):
            ffi.errno = errno.ENOENT
            return ffi.NULL
        content, size = ffi.new("char **"), ffi.new("size_t *")
        stream = libc.open_memstream(content, size)
        self._dumps[stream] = content, size
        return stream

    def _close_stream(self, stream: Any) -> int:
        dump = self._dumps.pop(stream, None)
        result: int = libc.fclose(stream)
        if dump:
            content, size = dump
            with self._engines.lock:
                self._engines.modules.add(ffi.unpack(content[0], size[0]))
            libc.free(content[0])
        return result

    def _stat(self, path: Any, status: Any) -> int:
        return int(libc.fstatat(_WORKING_FOLDER, self._redirected(path), status, 0))

    def _fstat(self, file: int, status: Any) -> int:
        result: int = libc.fstatat(file, b"", status, _EMPTY_PATH)
        if node := self._nodes.get(file):
            status.device = os.makedev(DRM_MAJOR, FIRST_NODE + node.card.index)
        return result

    def _readlink(self, path: Any, target: Any, size: int) -> int:
        descriptor = _DESCRIPTOR.fullmatch(ffi.string(path))
        if descriptor and (node := self._nodes.get(int(descriptor[1]))):
            name = b"/dev/dri/renderD%d" % (FIRST_NODE + node.card.index)
            ffi.memmove(target, name, min(size, len(name)))
            return min(size, len(name))
        return int(libc.readlink(self._redirected(path), target, size))

    def _realpath(self, path: Any, resolved: Any) -> Any:
        if result := libc.realpath(self._redirected(path), resolved):
            name = ffi.string(result).removeprefix(self._tree.root) + b"\0"
            ffi.memmove(result, name, len(name))
        return result
