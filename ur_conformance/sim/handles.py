"""The base class of simulated driver objects. Each has a handle that is never reused."""

import itertools
import threading
from collections import Counter
from typing import Any, ClassVar, NamedTuple, Self

from ur_conformance.sim.outcomes import Misuse

# Aligned like pointers, but outside the address space, so that none is taken for memory.
TOP_BYTE = 0x51
_numbers = itertools.count(TOP_BYTE << 56, 0x40)
_live: dict[int, "Handle"] = {}
# Objects that a driver creates on first use and keeps for itself, with the entry points that do so.
_DRIVERS_OWN = {
    "Context": ("zeDriverGetDefaultContext",),
    "Pool": ("cuDeviceGetDefaultMemPool", "cuMemAllocAsync"),
    # Memory from a pool. Freeing it is a command, which the end of a test may abandon.
    "device memory": ("cuMemAllocAsync", "cuMemAllocFromPoolAsync"),
}
# These are destroyed with their graph or module, and are not counted.
_PARTS = ("Node", "Function")


class Entry(NamedTuple):
    """A driver object, an allocation, a mapping or a registered range of host memory."""

    kind: str
    cause: object
    """The value of `LiveObjects.thread.cause` when the object was created, or when it was last reused."""


class _Thread(threading.local):
    cause: Any = None
    entry_point = ""


class LiveObjects:
    def __init__(self) -> None:
        self.thread = _Thread()
        self._entries: dict[object, Entry] = {}

    def add(self, key: object, kind: str) -> None:
        if kind not in _PARTS and self.thread.entry_point not in _DRIVERS_OWN.get(kind, ()):
            self._entries[key] = Entry(kind, self.thread.cause)

    def reuse(self, key: object) -> None:
        """Blame the object's latest user. Adapters recycle events and lists, but not one that leaked."""
        if (entry := self._entries.get(key)) and entry.cause and self.thread.cause:
            self._entries[key] = Entry(entry.kind, self.thread.cause)

    def remove(self, key: object) -> None:
        self._entries.pop(key, None)

    def count(self) -> Counter[str]:
        return Counter(entry.kind for entry in self.entries())

    def entries(self) -> list[Entry]:
        return list(self._entries.values())


LIVE_OBJECTS = LiveObjects()


class Handle:
    """A driver object, which is live from its creation until `destroy`."""

    invalid_result: ClassVar[str | None] = None
    """What a call returns for a bad handle of this type, if not the driver's general `invalid`."""

    handle: int

    def __new__(cls, *_: Any, **__: Any) -> Self:
        self = super().__new__(cls)
        self.handle = next(_numbers)
        _live[self.handle] = self
        LIVE_OBJECTS.add(self.handle, cls.__name__)
        return self

    @property
    def alive(self) -> bool:
        return self.handle in _live

    @staticmethod
    def is_live(handle: int) -> bool:
        return handle in _live

    def destroy(self) -> None:
        _live.pop(self.handle, None)
        LIVE_OBJECTS.remove(self.handle)

    @classmethod
    def find(cls, handle: int) -> Self:
        found = _live.get(handle)
        if isinstance(found, cls):
            return found
        state = "null" if not handle else "dead or unknown" if found is None else f"a {type(found).__name__}"
        raise Misuse(f"the {cls.__name__} handle is {state}", cls.invalid_result)

    @classmethod
    def find_all(cls, handles: Any, count: int) -> list[Self]:
        """The objects in a C array of handles."""
        if count and not handles:
            raise Misuse(f"the array of {count} {cls.__name__} handles is null")
        return [cls.find(handles[index]) for index in range(count)]

    @classmethod
    def all(cls) -> list[Self]:
        return [found for found in _live.values() if isinstance(found, cls)]
