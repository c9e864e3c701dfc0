"""Reading and writing results files. Older formats are upgraded here, so no other code knows of them."""

import json
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from ur_conformance.base.files import read_limited, require_format, write_atomically
from ur_conformance.base.outputs import RESULTS_FILE
from ur_conformance.errors import InputError
from ur_conformance.results.bench import Bench
from ur_conformance.results.records import FORMAT, NEEDS_SIMULATOR, Result, Results
from ur_conformance.text import one_line

MAX_RESULTS_MIB = 512
_NOT_TESTS = "this file holds the timings of `bench`, not the results of tests"
_DIED_IN = re.compile(r" in (ur[A-Z]\w+(\(\w+\))?)")
FIRST_LINE = b'{"format":%d,"unfinished":true}\n' % FORMAT
_UNFINISHED = re.compile(rb'\{"format":(\d{1,9}),"unfinished":true\}\n')


class _Versioned(msgspec.Struct):
    format: int
    # Only a file of `bench` has this.
    bench: msgspec.Raw = msgspec.Raw()


def write_results(path: Path, results: Results | Bench) -> None:
    write_atomically(path, RESULTS_FILE.sealed(msgspec.json.encode(results)[:-1]))


def read_results(path: Path) -> Results:
    if isinstance(record := _decoded(path), Bench):
        raise InputError(f"{path}: {_NOT_TESTS}")
    return record


def read_all(paths: Iterable[Path]) -> dict[Path, Results]:
    """Read the test results in the given files and folders. Files that `bench` wrote are ignored."""
    results, benches = read_records(paths)
    if benches and not results:
        raise InputError(f"{next(iter(benches))}: {_NOT_TESTS}")
    return results


def read_records(paths: Iterable[Path]) -> tuple[dict[Path, Results], dict[Path, Bench]]:
    """Read the given files, and every .json file in the given folders. Returns test results and timings."""
    files: list[Path] = []
    for path in paths:
        found = sorted(path.rglob("*.json")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: the folder holds no results files")
        files += found
    for path, count in Counter(file.resolve() for file in files).items():
        if count > 1:
            raise InputError(f"{path}: the file is repeated; name each results file once")
    records = {file: _decoded(file) for file in files}
    return (
        {file: record for file, record in records.items() if isinstance(record, Results)},
        {file: record for file, record in records.items() if isinstance(record, Bench)},
    )


def _decoded(path: Path) -> Results | Bench:
    content = read_limited(path, MAX_RESULTS_MIB)
    if not content.strip():
        raise InputError(f"{path}: the results file is empty")
    if first_line := _UNFINISHED.match(content):
        require_format(int(first_line[1]), str(path), FORMAT)
        return _upgraded(_read_unfinished(path, content))
    try:
        text = content.decode(json.detect_encoding(content))
        # The format is checked first, since a newer file need not fit today's records.
        outline = msgspec.json.decode(text, type=_Versioned)
        if outline.bench:
            require_format(outline.format, str(path))
            return msgspec.json.decode(text, type=Bench)
        require_format(outline.format, str(path), FORMAT)
        return _upgraded(msgspec.json.decode(text, type=Results))
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: not a results file: {one_line(str(error), 200)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"{path}: the results file is truncated or is not JSON: {error}") from None
    except RecursionError:
        raise InputError(f"{path}: not a results file: it is nested too deeply") from None


def _upgraded(results: Results) -> Results:
    """Fill in, as far as possible, the fields that results of format 1 do not have."""
    if results.format == FORMAT:
        return results
    run = results.run
    run.upgraded_from, results.format = results.format, FORMAT
    run.options = run.options or [f"--prefix={run.install.prefix}"]
    for result in results.tests:
        if result.outcome == "skip" and result.message.endswith(NEEDS_SIMULATOR):
            result.cause = "target"
        elif result.outcome == "skip" and result.message.startswith("this machine lacks "):
            result.cause = "machine"
        elif result.outcome in ("crash", "timeout") and (died := _DIED_IN.search(result.message)):
            result.call = died[1]
        if result.is_defect:
            # The case of a test is often the query or the feature that the test is about.
            case = result.id.partition("[")[2].removesuffix("]")
            result.about = sorted({*result.about, case, *case.split("-")} - {""})
        # The oldest files do not say which call was judged. Take the call whose error code was observed.
        for call in result.calls if result.calls and not result.calls[0].first else ():
            text = rf"({re.escape(call.function)}(\(\w+\))? returned )?{re.escape(call.result or '')}"
            is_observed = re.fullmatch(text, result.observed or "")
            call.judged = call.result not in (None, "SUCCESS") and bool(is_observed)
    return results


class Step(msgspec.Struct, omit_defaults=True):
    # All that is known of the run so far, except for its tests. A later outline replaces this one.
    outline: Results | None = None
    result: Result | None = None
    functions: list[str] = []
    queries: dict[str, bool] = {}


class UnfinishedFile:
    """A results file that grows by one line for each result, so that a killed run keeps its results.

    An earlier file at the path is restored if the run ends with no results.
    """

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


def _read_unfinished(path: Path, content: bytes) -> Results:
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
