"""The base class of simulated driver objects. Each has a handle that is never reused."""

import itertools
from typing import Any, ClassVar, Self

from ur_conformance.sim.census import CENSUS
from ur_conformance.sim.outcomes import Misuse

# Aligned like pointers, but outside the address space, so that none is taken for memory.
TOP_BYTE = 0x51
_numbers = itertools.count(TOP_BYTE << 56, 0x40)
_live: dict[int, "Handle"] = {}


class Handle:
    """A driver object, which is live from its creation until `destroy`."""

    invalid_result: ClassVar[str | None] = None
    """What a call returns for a bad handle of this type, if not the driver's general `invalid`."""

    handle: int

    def __new__(cls, *_: Any, **__: Any) -> Self:
        self = super().__new__(cls)
        self.handle = next(_numbers)
        _live[self.handle] = self
        CENSUS.add(self.handle, cls.__name__)
        return self

    @property
    def alive(self) -> bool:
        return self.handle in _live

    @staticmethod
    def is_live(handle: int) -> bool:
        return handle in _live

    def destroy(self) -> None:
        _live.pop(self.handle, None)
        CENSUS.remove(self.handle)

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
