"""The results file of a run that is still going on, or was killed. Each line adds one record to it."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec

from ur_conformance.base.files import require_format, write_atomically
from ur_conformance.errors import InputError
from ur_conformance.results.records import FORMAT, Result, Results
from ur_conformance.text import one_line

FIRST_LINE = b'{"format":%d,"unfinished":true}\n' % FORMAT
is_unfinished = re.compile(rb'\{"format":(\d{1,9}),"unfinished":true\}\n').match


class Step(msgspec.Struct, omit_defaults=True):
    # All that is known of the run so far, except for its tests. A later outline replaces this one.
    outline: Results | None = None
    result: Result | None = None
    functions: list[str] = []
    queries: dict[str, bool] = {}


class UnfinishedFile:
    """Saves each result as it arrives. An earlier file at the path is restored if the run has no results."""

    def __init__(self, path: Path) -> None:
        # A pipe or a terminal has nothing to restore, and gets only the finished results.
        self._may_restore = path.is_file() or not path.exists()
        self.path = path.resolve() if self._may_restore else path
        self._earlier = self.path.with_name(f".{self.path.name[:60]}.earlier")
        self._descriptor: int | None = None
        if self._may_restore:
            try:
                self._earlier.unlink(missing_ok=True)
                if self.path.exists():
                    shutil.copy2(self.path, self._earlier)
                write_atomically(self.path, FIRST_LINE)
                self._descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND)
            except (OSError, InputError) as error:
                self.drop_earlier()
                cause = f"{path}: cannot write it: {error.strerror}" if isinstance(error, OSError) else error
                raise InputError(str(cause)) from None

    def append(self, step: Step) -> None:
        if self._descriptor is None:
            return
        line, written = msgspec.json.encode(step) + b"\n", 0
        with suppress(OSError):
            written = os.write(self._descriptor, line)
        if written < len(line):
            # The disk is full. The whole file is written again at the end of the run, which may succeed.
            self._stop()
        elif step.result:
            self.drop_earlier()

    def drop_earlier(self) -> None:
        if self._may_restore:
            self._may_restore = False
            with suppress(OSError):
                self._earlier.unlink()

    def close(self) -> None:
        self._stop()
        if self._may_restore:
            with suppress(OSError):
                self._earlier.replace(self.path) if self._earlier.exists() else self.path.unlink()

    def _stop(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


def read_unfinished(path: Path, content: bytes) -> Results:
    if first := is_unfinished(content):
        require_format(int(first[1]), str(path), FORMAT)
    # Any text after the last line break is a record that was cut short.
    _, *lines, _ = content.split(b"\n")
    steps = []
    for number, line in enumerate(lines, 2):
        try:
            steps.append(msgspec.json.decode(line, type=Step))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"{path}:{number}: not a results file: {one_line(str(error), 200)}") from None
    results = next((step.outline for step in reversed(steps) if step.outline), None)
    if results is None:
        raise InputError(f"{path}: the run is incomplete: it was killed while starting, or is still starting")
    for step in steps:
        if step.result:
            results.tests.append(step.result)
            results.functions_called.setdefault(step.result.target, []).extend(step.functions)
            asked = results.queries_asked.setdefault(step.result.target, {})
            asked |= {query: answered or asked.get(query, False) for query, answered in step.queries.items()}
    return results.but(
        run=results.run.but(complete=False, duration=round(sum(test.duration for test in results.tests), 2)),
        functions_called={target: sorted(set(names)) for target, names in results.functions_called.items()},
    )
