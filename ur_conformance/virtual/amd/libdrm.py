"""Stands in for libdrm, with which ROCr names a card and maps physical memory into reserved addresses."""

import errno
import mmap
import os
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ur_conformance.virtual.amd.card import CLOCK_HZ, Card
from ur_conformance.virtual.amd.kfd import IPC, Kfd
from ur_conformance.virtual.amd.sysfs import FIRST_GPU_ID
from ur_conformance.virtual.file_tree import FIRST_NODE
from ur_conformance.virtual.imports import Replacements, found
from ur_conformance.virtual.libc import ffi, libc
from ur_conformance.virtual.memory import Buffer
from ur_conformance.virtual.problems import Gap, Limit

_VERSION = 3, 59
# Where amdgpu_gpu_info has the family and the clock's frequency in kHz, counted in words.
_FAMILY, _CLOCK_KHZ = 3, 18
_MAP, _GET_MMAP_OFFSET = 1, 1


@dataclass
class Imported:
    """A buffer as one card sees it, with the size of its mapping at each address."""

    card: Card
    buffer: Buffer
    mappings: dict[int, int] = field(default_factory=dict)


class Libdrm:
    """A device's handle is the number by which KFD knows the card."""

    def __init__(self, kfd: Kfd) -> None:
        self._cards, self._buffers, self._lock = kfd.cards, kfd.buffers, kfd.engines.lock
        self._names = {n: ffi.new("char[]", b"AMD " + c.product.model.encode()) for n, c in kfd.cards.items()}
        self._opened: dict[int, Card] = {}
        self._imported: dict[int, Imported] = {}
        self._handles = count(1)

    def replacements(self) -> Replacements:
        return {
            "drmOpenRender": ("int(int)", self.open_render_node),
            "drmClose": ("int(int)", libc.close),
            "drmCommandWriteRead": ("int(int, unsigned long, u64 *)", self._command),
            "amdgpu_device_initialize": ("int(int, u32 *, u32 *, u64 *)", self._initialise),
            "amdgpu_device_deinitialize": ("int(u64)", lambda device: 0),
            "amdgpu_device_get_fd": ("int(u64)", lambda device: self._buffers.backing.file),
            "amdgpu_get_marketing_name": ("char *(u64)", self._names.__getitem__),
            "amdgpu_query_gpu_info": ("int(u64, u32 *)", self._describe),
            "amdgpu_bo_import": ("int(u64, int, int, u64 *)", self._import),
            "amdgpu_bo_export": ("int(u32, int, u32 *)", self._export),
            "amdgpu_bo_va_op": ("int(u64, u64, u64, u64, u64, u32)", self._change_mapping),
            "amdgpu_bo_free": ("int(u64)", self._free),
            "amdgpu_bo_cpu_map": ("int(u64, void **)", _map_shared_buffer),
        }

    def open_render_node(self, minor: int) -> int:
        card = found(self._cards, FIRST_GPU_ID + minor - FIRST_NODE)
        file = os.dup(self._buffers.backing.file)
        self._opened[file] = card
        return file

    def _initialise(self, file: int, major: Any, minor: Any, device: Any) -> int:
        (major[0], minor[0]), device[0] = _VERSION, self._opened[file].gpu_id
        return 0

    def _describe(self, device: int, words: Any) -> int:
        words[0:_CLOCK_KHZ] = [0] * _CLOCK_KHZ
        words[_FAMILY], words[_CLOCK_KHZ] = self._cards[device].product.family, CLOCK_HZ // 1000
        return 0

    def _import(self, device: int, _kind: int, file: int, result: Any) -> int:
        if not (buffer := self._buffers.exported.pop(file, None)):
            raise Limit(IPC)
        result[0], result[1] = next(self._handles), buffer.size
        self._imported[result[0]] = Imported(self._cards[device], buffer)
        return 0

    def _export(self, handle: int, _kind: int, result: Any) -> int:
        result[0] = handle
        return 0

    def _command(self, _file: int, command: int, argument: Any) -> int:
        if command != _GET_MMAP_OFFSET:
            raise Gap(f"amdgpu command {command:#x}")
        argument[0] = self._imported[argument[0]].buffer.node_offset
        return 0

    def _change_mapping(
        self, handle: int, offset: int, size: int, address: int, _flags: int, how: int
    ) -> int:
        """libdrm ignores the flags, and maps for reading and writing."""
        imported, size = self._imported[handle], size + -size % mmap.PAGESIZE
        with self._lock:
            if how == _MAP:
                if (address | offset) % mmap.PAGESIZE or offset + size > imported.buffer.size:
                    return -errno.EINVAL
                imported.card.space.bind(address, size, imported.buffer, offset)
                imported.mappings[address] = size
            elif address in imported.mappings:
                imported.card.space.unbind(address, imported.mappings.pop(address))
        return 0

    def _free(self, handle: int) -> int:
        with self._lock:
            imported = self._imported.pop(handle)
            for address, size in imported.mappings.items():
                imported.card.space.unbind(address, size)
        return 0


def _map_shared_buffer(_handle: int, _address: Any) -> int:
    raise Limit(IPC)
