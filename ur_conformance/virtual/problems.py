"""Records the virtual GPU's known limits, gaps, page faults and internal errors."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field


class Limit(Exception):
    """Raised for a known limit of the virtual GPU, which skips the test. The text names what is missing."""


class Gap(Exception):
    """An ioctl, instruction or packet that the virtual GPU does not implement."""


class PageFault(Exception):
    """The GPU touched an address at which nothing is bound. The driver is then told of it."""

    def __init__(self, address: int) -> None:
        super().__init__(f"GPU page fault at {address:#x}")
        self.address = address


@dataclass
class Problems:
    limits: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    # Called after each change, with the first item of `failures()` or with "" if there is none.
    observer: Callable[[str], None] = lambda failure: None

    def record(self, error: BaseException) -> None:
        kinds = {Limit: self.limits, Gap: self.gaps, PageFault: self.faults}
        if type(error) in kinds:
            kinds[type(error)].append(str(error))
        else:
            self.errors.append("".join(traceback.format_exception(error)))
        self.observer("".join(self.failures()[:1]))

    def failures(self) -> list[str]:
        """Return a message for each bug of the virtual GPU itself: each gap and each Python exception."""
        return list(
            dict.fromkeys([*(f"unknown to the virtual GPU: {gap}" for gap in self.gaps), *self.errors])
        )

    def clear(self) -> None:
        for kind in (self.limits, self.gaps, self.faults, self.errors):
            kind.clear()
        self.observer("")


# A process has at most one virtual GPU, since a driver starts only once.
GPU_PROBLEMS = Problems()
