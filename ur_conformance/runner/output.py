"""Captures what one child process prints, apart from the other children, and so that it survives a crash."""

import os

import pytest

from ur_conformance.base.files import memory_file
from ur_conformance.base.process import is_sanitized
from ur_conformance.runner import private
from ur_conformance.text import printable


class Output:
    """Make it before the fork, and call `redirect` in the child."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._files = {name: memory_file(name) for name in private.capture_files(config)}
        # Sanitizers' reports are read from stderr, so it is captured even under -s.
        self._uncaptured = {"stderr": 2} if is_sanitized() and "stderr" not in self._files else {}
        self._files |= {name: memory_file(name) for name in self._uncaptured}

    def redirect(self) -> None:
        """Put this child's own files in the place of pytest's capture files."""
        for name, descriptor in (private.capture_files(self._config) | self._uncaptured).items():
            os.dup2(self._files[name], descriptor)

    def take(self) -> list[tuple[str, str]]:
        """Return what was printed since the last call, as sections of a pytest report."""
        sections = []
        for name, file in self._files.items():
            if size := os.lseek(file, 0, os.SEEK_CUR):
                text = os.pread(file, size, 0).decode(errors="replace")
                sections.append((f"Captured {name} call", printable(text)))
                os.ftruncate(file, os.lseek(file, 0, os.SEEK_SET))
        return sections

    def close(self) -> None:
        while self._files:
            os.close(self._files.popitem()[1])
