"""Counts the objects that a simulated driver has created and not yet destroyed, to find leaks."""

import threading
from collections import Counter
from typing import Any, NamedTuple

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
    """The value of `Census.thread.cause` when the object was created, or when it was last reused."""


class _Thread(threading.local):
    cause: Any = None
    entry_point = ""


class Census:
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


CENSUS = Census()
