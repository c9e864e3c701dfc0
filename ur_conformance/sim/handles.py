"""The base class of simulated driver objects, and the record of those that are live, to find leaks."""

import itertools
import threading
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, dataclass_transform

from ur_conformance.sim.outcomes import Misuse

# Handles are aligned like pointers, but lie outside the address space, so they never point to memory.
TOP_BYTE = 0x51
_SPACING = 0x40
_numbers = itertools.count(TOP_BYTE << 56, _SPACING)
_live: dict[int, "Handle"] = {}

# Objects that a driver creates on first use and keeps for itself, with the entry points that do so.
_DRIVERS_OWN = {
    "Context": ("zeDriverGetDefaultContext",),
    "Pool": ("cuDeviceGetDefaultMemPool", "cuMemAllocAsync"),
    # Memory from a pool. Freeing it is a command, which the end of a test may abandon.
    "device memory": ("cuMemAllocAsync", "cuMemAllocFromPoolAsync"),
}
# These kinds of object are destroyed with their graph or module, and are not counted.
_PARTS = ("Node", "Function")


def number_of(handle: int) -> int:
    """The position of a handle among all that this process has created."""
    return (handle - (TOP_BYTE << 56)) // _SPACING


class _Thread(threading.local):
    # The UR call that the thread is in, which the leak check blames for each new object.
    cause: Any = None
    # The log's record of the driver call that the thread is in.
    call: Any = None


class LiveObjects:
    """The driver objects, allocations, mappings and registered host ranges that are not yet destroyed."""

    def __init__(self) -> None:
        self.thread = _Thread()
        self._entries: dict[object, tuple[str, Any]] = {}
        # How many of each kind there have ever been.
        self.created = Counter[str]()

    def add(self, key: object, kind: str) -> None:
        call = self.thread.call
        if kind not in _PARTS and not (call and call.function in _DRIVERS_OWN.get(kind, ())):
            self._entries[key] = kind, self.thread.cause
            self.created[kind] += 1

    def reuse(self, key: object) -> None:
        """Blame the current UR call if this object leaks. Adapters reuse events and command lists."""
        kind, cause = self._entries.get(key, ("", None))
        if cause and self.thread.cause:
            self._entries[key] = kind, self.thread.cause

    def remove(self, key: object) -> None:
        self._entries.pop(key, None)

    def count(self) -> Counter[str]:
        return Counter([kind for kind, _ in self.entries()])

    def entries(self) -> list[tuple[str, Any]]:
        """Return the kind of each live object, with the `thread.cause` that created it or last reused it."""
        return list(self._entries.values())


LIVE_OBJECTS = LiveObjects()


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Handle:
    """A driver object, live from its creation until `destroy`. Handle values are never reused.

    Each subclass is a dataclass whose objects are compared by identity.
    """

    invalid_result: ClassVar[str | None] = None
    """What a call returns for a bad handle of this type, if not the driver's general `invalid`."""

    handle: int

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)

    def __new__(cls, *_: Any, **__: Any) -> Self:
        self = object.__new__(cls)
        self.handle = next(_numbers)
        _live[self.handle] = self
        LIVE_OBJECTS.add(self.handle, cls.__name__)
        return self

    @property
    def alive(self) -> bool:
        return self.handle in _live

    def destroy(self) -> None:
        _live.pop(self.handle, None)
        LIVE_OBJECTS.remove(self.handle)

    def internal(self) -> Self:
        """Invalidate the handle and return the object, which the driver may keep without it being a leak."""
        self.destroy()
        return self

    @classmethod
    def find(cls, handle: int) -> Self:
        """Return the live object of this class that has the handle, or else raise `Misuse`."""
        found = _live.get(handle)
        if isinstance(found, cls):
            return found
        state = "null" if not handle else "dead or unknown" if found is None else f"a {type(found).__name__}"
        raise Misuse(f"the {cls.__name__} handle is {state}", cls.invalid_result)

    @classmethod
    def find_all(cls, count: int, handles: Any) -> list[Self]:
        """Return the objects in a C array of handles."""
        if count and not handles:
            raise Misuse(f"the array of {count} {cls.__name__} handles is null")
        return [cls.find(handles[index]) for index in range(count)]

    @classmethod
    def all(cls) -> list[Self]:
        return [found for found in _live.values() if isinstance(found, cls)]
