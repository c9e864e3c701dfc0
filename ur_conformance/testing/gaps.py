"""Logs the gaps in the simulated driver that a test reaches, so that the test is not judged."""

import mmap
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from ur_conformance.testing.skips import NotApplicable

_BYTES = 1 << 20
# Tests of unsupported extensions reach these on purpose, and the records of the simulated devices list them.
_EXPECTED = (
    "hipImportExternalMemory",
    "hipImportExternalSemaphore",
    "zeImageCreate: mipmapped and buffer images",
)


class GapLog:
    """The log is in shared memory, so it has the gaps of a test's forks too, and it survives a crash."""

    def __init__(self) -> None:
        self._lines = mmap.mmap(-1, _BYTES)
        # The shared objects whose making reached a gap, with those gaps.
        self._not_made: dict[Hashable, list[str]] = {}

    def __len__(self) -> int:
        return self._lines.find(b"\0", 0)

    def add(self, *gaps: str) -> None:
        text, end = "".join(f"{' '.join(gap.split())}\n" for gap in gaps).encode(), len(self)
        if end + len(text) < _BYTES:
            self._lines[end : end + len(text)] = text

    def add_unless_expected(self, gap: str) -> None:
        if gap not in _EXPECTED:
            self.add(gap)

    def since(self, start: int = 0) -> list[str]:
        """The gaps that were added since the log had the length `start`."""
        return list(dict.fromkeys(self._lines[start : len(self)].decode(errors="replace").splitlines()))

    def clear(self) -> None:
        if end := len(self):
            self._lines[:end] = bytes(end)

    @contextmanager
    def making(self, key: Hashable) -> Iterator[None]:
        """If making a shared object reaches a gap, stop this test and each later one that needs it."""
        if key in self._not_made:
            self.add(*self._not_made[key])
            raise self.as_skip()
        start = len(self)
        try:
            yield
        finally:
            if reached := self.since(start):
                self._not_made[key] = reached
        if reached:
            raise self.as_skip()

    def as_skip(self) -> NotApplicable:
        gaps = self.since()
        functions = dict.fromkeys(gap.partition(":")[0].replace(" ", "-") for gap in gaps)
        return NotApplicable(f"not simulated: {'; '.join(gaps)}", "gap", about=" ".join(functions))
