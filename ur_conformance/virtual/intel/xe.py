"""The ioctls of Linux's xe driver."""

import errno
import operator
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ur_conformance.virtual.imports import Refusal, found
from ur_conformance.virtual.intel.api import ffi
from ur_conformance.virtual.intel.card import ABSENT_QUERIES, QUERIES, Card
from ur_conformance.virtual.intel.engines import Engines, Queue
from ur_conformance.virtual.memory import AddressSpace, Backing, Buffer
from ur_conformance.virtual.problems import Gap

_MAP, _UNMAP, _MAP_HOST, _PREFETCH = 0, 1, 2, 4
_FAULT_MODE = 4
_USER_FENCE = 2
_FENCE_COMPARISONS = (operator.eq, operator.ne, operator.gt, operator.ge, operator.lt, operator.le)
_BARRIER_PAGE = 4096


@dataclass
class Node:
    """An open /dev/dri/renderD* file, with the buffers that were created through it."""

    card: Card
    buffers: dict[int, Buffer] = field(default_factory=dict)


class Xe:
    """Answers the ioctls of Linux's xe driver. The caller must hold `engines.lock`."""

    def __init__(self, engines: Engines) -> None:
        self.backing = Backing()
        self._engines = engines
        self._ids = count(1)
        self._spaces: dict[int, AddressSpace] = {}
        self._ioctls: dict[int, tuple[str, Callable[[Node, Any], None]]] = {
            0x00: ("version_t *", self._version),
            0x09: ("object_t *", self._close_buffer),
            0x2D: ("prime_t *", self._export),
            0x2E: ("prime_t *", self._import),
            0x40: ("device_query_t *", self._query),
            0x41: ("gem_create_t *", self._create_buffer),
            0x42: ("mmap_offset_t *", self._mmap_offset),
            0x43: ("vm_create_t *", self._create_space),
            0x44: ("object_t *", self._destroy_space),
            0x45: ("vm_bind_t *", self._bind),
            0x46: ("queue_create_t *", self._create_queue),
            0x47: ("object_t *", self._destroy_queue),
            0x48: ("queue_property_t *", self._is_banned),
            0x49: ("exec_t *", self._submit),
            0x4A: ("wait_fence_t *", self._wait),
        }

    def ioctl(self, node: Node, request: int, argument: Any) -> None:
        if request >> 8 & 0xFF != ord("d") or request & 0xFF not in self._ioctls:
            raise Gap(f"ioctl {request & 0xFFFFFFFF:#x}")
        c_type, serve = self._ioctls[request & 0xFF]
        serve(node, ffi.cast(c_type, argument))

    def _version(self, node: Node, call: Any) -> None:
        ffi.memmove(call.name, b"xe\0", min(3, call.name_size))
        call.major, call.name_size = 1, 2

    def _query(self, node: Node, call: Any) -> None:
        if call.query in ABSENT_QUERIES:
            raise Refusal(errno.ENODEV)
        if call.query not in QUERIES:
            raise Gap(f"device query {call.query}")
        answer = QUERIES[call.query](node.card)
        if call.size not in (0, len(answer)):
            raise Gap(f"device query {call.query} of {call.size} bytes")
        ffi.memmove(call.data, answer, call.size)
        call.size = len(answer)

    def _create_buffer(self, node: Node, call: Any) -> None:
        regions = [region for index, region in enumerate(node.card.regions) if call.placement >> index & 1]
        if not regions or not call.size:
            raise Refusal(errno.EINVAL)
        # A tile's memory is preferred to the system's.
        region = regions[bool(call.placement & 1 and regions[1:])]
        if call.size > region.size:
            raise Refusal(errno.ENOMEM)
        call.handle = next(self._ids)
        node.buffers[call.handle] = self.backing.allocate(call.size)
        region.buffers.add(node.buffers[call.handle])

    def _close_buffer(self, node: Node, call: Any) -> None:
        if not node.buffers.pop(call.id, None):
            raise Refusal(errno.EINVAL)

    def _mmap_offset(self, node: Node, call: Any) -> None:
        call.offset = _BARRIER_PAGE if call.flags else found(node.buffers, call.handle).node_offset

    def _export(self, node: Node, call: Any) -> None:
        call.file = self.backing.share(found(node.buffers, call.handle))

    def _import(self, node: Node, call: Any) -> None:
        try:
            buffer = self.backing.adopt(call.file)
        except OSError:
            raise Refusal(errno.EBADF) from None
        known = (handle for handle, held in node.buffers.items() if held is buffer)
        call.handle = next(known, None) or next(self._ids)
        node.buffers[call.handle] = buffer

    def _create_space(self, node: Node, call: Any) -> None:
        if call.flags & _FAULT_MODE:
            # Without fault mode, the driver binds all the memory that a command needs before submitting it.
            raise Refusal(errno.EINVAL)
        call.space = next(self._ids)
        self._spaces[call.space] = AddressSpace(node.card.product.address_bits)

    def _destroy_space(self, node: Node, call: Any) -> None:
        self._spaces.pop(call.id, None)

    def _bind(self, node: Node, call: Any) -> None:
        space = found(self._spaces, call.space)
        for binding in call.many[0 : call.count] if call.count > 1 else [call.one]:
            if binding.operation == _UNMAP:
                space.unbind(binding.address, binding.size)
            elif binding.operation == _MAP_HOST:
                space.bind(binding.address, binding.size, None, binding.offset)
            elif binding.operation == _MAP and binding.handle:
                buffer = found(node.buffers, binding.handle)
                space.bind(binding.address, binding.size, buffer, binding.offset)
            elif binding.operation != _PREFETCH:
                raise Gap(f"binding operation {binding.operation} with flags {binding.flags:#x}")
        for address, value in _fences(call):
            ffi.cast("u64 *", address)[0] = value

    def _create_queue(self, node: Node, call: Any) -> None:
        call.queue = next(self._ids)
        self._engines.add(call.queue, node.card.product, found(self._spaces, call.space))

    def _destroy_queue(self, node: Node, call: Any) -> None:
        self._engines.remove(call.id)

    def _is_banned(self, node: Node, call: Any) -> None:
        if call.property:
            raise Gap(f"queue property {call.property}")
        call.value = self._queue(call).banned

    def _submit(self, node: Node, call: Any) -> None:
        if self._queue(call).banned:
            raise Refusal(errno.ECANCELED)
        self._engines.submit(self._queue(call), call.address, _fences(call))

    def _wait(self, node: Node, call: Any) -> None:
        if call.flags:
            raise Gap(f"a wait with flags {call.flags:#x}")
        holds, began = _FENCE_COMPARISONS[call.comparison], time.monotonic_ns()
        while not holds(call.address[0] & call.mask, call.value & call.mask):
            if call.queue and self._queue(call).banned:
                raise Refusal(errno.EIO)
            if 0 <= call.timeout <= time.monotonic_ns() - began:
                raise Refusal(errno.ETIME)
            self._engines.pause()

    def _queue(self, call: Any) -> Queue:
        return found(self._engines.queues, call.queue)


def _fences(call: Any) -> list[tuple[int, int]]:
    """An ioctl's user fences: each is an address, and the value to write there when the work is done."""
    syncs = [call.syncs[index] for index in range(call.sync_count)]
    if unknown := [sync.type for sync in syncs if sync.type != _USER_FENCE]:
        raise Gap(f"synchronisation of type {unknown[0]}")
    return [(sync.address, sync.value) for sync in syncs]
