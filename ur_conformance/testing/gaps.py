"""Logs the gaps in the simulated driver that a test reaches, so that the test is not judged."""

import mmap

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

    def as_skip(self) -> NotApplicable:
        gaps = self.since()
        functions = dict.fromkeys(gap.partition(":")[0].replace(" ", "-") for gap in gaps)
        return NotApplicable(f"not simulated: {'; '.join(gaps)}", "gap", about=" ".join(functions))
