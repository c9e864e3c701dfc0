"""KFD's ioctls for memory. The caller must hold the lock."""

import errno
import mmap
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from ur_conformance.virtual.amd.card import Card, is_in_process
from ur_conformance.virtual.imports import Refusal, found
from ur_conformance.virtual.memory import SYSTEM_MEMORY, Backing, Buffer
from ur_conformance.virtual.problems import Limit

_OF_CARD, _OF_SYSTEM, _OF_PROCESS = 1, 2, 4
_GRANULE = 2 << 20
_SET_ATTRIBUTES = 0
# The attributes that open a range to a card: a prefetch to it, access, and access in place.
_OPENING = (1, 2, 3)


@dataclass
class Allocation:
    address: int
    size: int
    # None for the process's own memory, in which case `offset` is its address there.
    buffer: Buffer | None
    offset: int = 0
    mapped_on: set[Card] = field(default_factory=set)


class Buffers:
    def __init__(self, cards: Mapping[int, Card]) -> None:
        self.backing = Backing()
        # The buffer behind each descriptor that stands for a dma-buf.
        self.exported = WeakValueDictionary[int, Buffer]()
        self._cards = cards
        self._allocations: dict[int, Allocation] = {}
        self._handles = count(1)

    def available(self, call: Any) -> None:
        memory = self._card(call.gpu).memory
        call.bytes = (memory.size - memory.used) & -_GRANULE

    def allocate(self, call: Any) -> None:
        size, memory = call.size + -call.size % mmap.PAGESIZE, self._card(call.gpu).memory
        if not size:
            raise Refusal(errno.EINVAL)
        if call.flags & _OF_PROCESS:
            self._add(call, Allocation(call.address, size, None, call.offset))
            return
        if size > (memory.size - memory.used if call.flags & _OF_CARD else SYSTEM_MEMORY):
            raise Refusal(errno.ENOMEM)
        buffer = self.backing.allocate(size)
        if call.flags & _OF_CARD:
            memory.buffers.add(buffer)
        call.offset = buffer.node_offset
        self._add(call, Allocation(call.address, size, buffer))

    def free(self, call: Any) -> None:
        allocation = self._allocation(call)
        for card in allocation.mapped_on:
            card.space.unbind(allocation.address, allocation.size)
        del self._allocations[call.handle]

    def map(self, call: Any) -> None:
        allocation = self._allocation(call)
        for card in self._named_cards(call):
            card.space.bind(allocation.address, allocation.size, allocation.buffer, allocation.offset)
            allocation.mapped_on.add(card)

    def unmap(self, call: Any) -> None:
        allocation = self._allocation(call)
        for card in allocation.mapped_on.intersection(self._named_cards(call)):
            card.space.unbind(allocation.address, allocation.size)
            allocation.mapped_on.remove(card)

    def export(self, call: Any) -> None:
        if not (buffer := self._allocation(call).buffer):
            raise Refusal(errno.EPERM)
        call.file = os.dup(self.backing.file)
        self.exported[call.file] = buffer

    def describe_file(self, call: Any) -> None:
        """Any ordinary file stands for a dma-buf of the system's memory."""
        try:
            call.size = os.fstat(call.file).st_size
        except OSError:
            raise Refusal(errno.EBADF) from None
        if not call.size:
            raise Refusal(errno.EINVAL)
        call.metadata_size, call.gpu, call.flags = 0, min(self._cards), _OF_SYSTEM

    def import_file(self, call: Any) -> None:
        buffer = self.backing.adopt(call.file)
        self._add(call, Allocation(call.address, buffer.size, buffer))

    def svm(self, call: Any) -> None:
        """Set attributes of a range of the process's own memory. Only those that give access matter here."""
        if not is_in_process(call.address, call.size):
            raise Refusal(errno.EFAULT)
        if call.operation != _SET_ATTRIBUTES:
            raise Limit("a way to read back the attributes of a range of memory")
        for attribute in call.attributes[0 : call.count]:
            if attribute.type in _OPENING and (card := self._cards.get(attribute.value)):
                card.space.svm.bind(call.address, call.size, None, call.address)

    def _add(self, call: Any, allocation: Allocation) -> None:
        call.handle = next(self._handles)
        self._allocations[call.handle] = allocation

    def _allocation(self, call: Any) -> Allocation:
        return found(self._allocations, call.handle, errno.EINVAL)

    def _card(self, gpu_id: int) -> Card:
        return found(self._cards, gpu_id, errno.EINVAL)

    def _named_cards(self, call: Any) -> Iterator[Card]:
        while call.done < call.count:
            yield self._card(call.gpus[call.done])
            call.done += 1
