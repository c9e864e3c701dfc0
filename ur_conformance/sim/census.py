"""What a simulated driver has made and not yet destroyed."""

import threading
from collections import Counter
from typing import Any, NamedTuple

# What a driver makes on first use and keeps for itself, with the entry points that do so.
_DRIVERS_OWN = {
    "Context": ("zeDriverGetDefaultContext",),
    "Pool": ("cuDeviceGetDefaultMemPool", "cuMemAllocAsync"),
    # A pool's. Freeing it is a command, which the end of a test may abandon.
    "device memory": ("cuMemAllocAsync", "cuMemAllocFromPoolAsync"),
}
# These go with their graph or module.
_PARTS = ("Node", "Function")


class Entry(NamedTuple):
    """A driver object, an allocation, a mapping or a registered range of host memory."""

    kind: str
    cause: object
    """Whatever `Census.thread.cause` was on the thread that made it, or that last put it to a new use."""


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
        """Adapters recycle events and lists. One that leaks is not recycled, so its last user left it."""
        if (entry := self._entries.get(key)) and entry.cause and self.thread.cause:
            self._entries[key] = Entry(entry.kind, self.thread.cause)

    def remove(self, key: object) -> None:
        self._entries.pop(key, None)

    def count(self) -> Counter[str]:
        return Counter(entry.kind for entry in self.entries())

    def entries(self) -> list[Entry]:
        return list(self._entries.values())


CENSUS = Census()
