"""Reading the line counters of a build of the adapters that was compiled with --coverage, using gcov."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec

from ur_conformance.errors import InputError
from ur_conformance.text import one_line

# CMake's folder for the objects of one library.
_LIBRARY = re.compile(r"ur_adapter_(\w+)\.dir")
# The mock adapter exists only for upstream's tests of the loader, and is not counted.
_MOCK = "mock"
_SOURCES = "/source/adapters/"


class Line(msgspec.Struct):
    line_number: int
    count: int


class Function(msgspec.Struct):
    demangled_name: str
    start_line: int
    end_line: int


class _Source(msgspec.Struct):
    file: str
    # Most of the output is about the C++ library's headers, and is never decoded.
    lines: msgspec.Raw
    functions: msgspec.Raw


class _Output(msgspec.Struct):
    files: list[_Source]
    current_working_directory: str = ""


class _Unit(NamedTuple):
    """One object file of an adapter: its .gcno file of notes, and its .gcda file of counters if it ran."""

    library: str
    notes: Path
    counters: Path | None


class Counted(NamedTuple):
    """One object file's line counts for one source file. `path` is relative to `source/adapters/`."""

    library: str
    path: str
    lines: list[Line]
    functions: list[Function]


def _find_units(build: Path) -> list[_Unit]:
    if not build.is_dir():
        raise InputError(f"{build}: there is no such folder")
    units = []
    for notes in sorted(build.resolve().rglob("*.gcno")):
        library = next((found[1] for part in notes.parts if (found := _LIBRARY.fullmatch(part))), _MOCK)
        if library != _MOCK:
            counters = _moved(notes.with_suffix(".gcda"))
            units.append(_Unit(library, notes, counters if counters.is_file() else None))
    if not units:
        raise InputError(
            f"{build}: no ur_adapter_*.dir in it has a .gcno file; "
            "name the CMake build folder of adapters that were compiled with --coverage"
        )
    if not any(unit.counters for unit in units):
        raise InputError(
            f"{build}: there are no counters, such as {_moved(units[0].notes.with_suffix('.gcda'))}; "
            "run the suite on this build first, with the same GCOV_PREFIX and GCOV_PREFIX_STRIP"
        )
    if len({unit.counters for unit in units if unit.counters}) < sum(bool(unit.counters) for unit in units):
        raise InputError("GCOV_PREFIX_STRIP strips so many folders that the adapters' counters collide")
    return units


def read_build(build: Path, gcov: str) -> Iterator[Counted]:
    units = _find_units(build)
    if not (program := shutil.which(gcov)):
        raise InputError(f"{gcov}: there is no such program; name the gcov of the build's GCC with --gcov")
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
    try:
        for counted in pool.map(lambda unit: _read(unit, Path(program).absolute()), units):
            yield from counted
    finally:
        pool.shutdown(cancel_futures=True)


def _moved(counters: Path) -> Path:
    """Where a .gcda file is really written, given the variables GCOV_PREFIX and GCOV_PREFIX_STRIP."""
    prefix, strip = os.environ.get("GCOV_PREFIX", ""), os.environ.get("GCOV_PREFIX_STRIP") or "0"
    if not strip.isdecimal():
        raise InputError(f"GCOV_PREFIX_STRIP: '{strip}' is not a count of folders")
    if not prefix and not int(strip):
        return counters
    return Path(prefix, *counters.parent.parts[1 + int(strip) :], counters.name).absolute()


def _read(unit: _Unit, gcov: Path) -> list[Counted]:
    # gcov wants the counters beside the notes.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "unit.gcno").symlink_to(unit.notes)
        if unit.counters:
            Path(folder, "unit.gcda").symlink_to(unit.counters)
        command = [str(gcov), "--json-format", "--stdout", "unit.gcno"]
        try:
            ended = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        except OSError as error:
            raise InputError(f"{gcov}: cannot run it: {error.strerror}") from None
    said = one_line(ended.stderr.decode(errors="replace"), 200)
    # For some damaged files gcov only prints a warning, and counts nothing.
    if ended.returncode or (unit.counters and "unit.gc" in said):
        raise InputError(
            f"{unit.counters or unit.notes}: gcov says '{said}'; "
            "the counters must come from this build, and gcov must match the build's GCC (see --gcov)"
        )
    try:
        return list(_of_adapters(unit, msgspec.json.decode(ended.stdout, type=_Output)))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{unit.notes}: {gcov} did not give the JSON of GCC 9 or later: {error}") from None


def _of_adapters(unit: _Unit, output: _Output) -> Iterator[Counted]:
    for source in output.files:
        path = os.path.normpath(Path(output.current_working_directory, source.file))
        if _SOURCES in path:
            lines = msgspec.json.decode(source.lines, type=list[Line])
            functions = msgspec.json.decode(source.functions, type=list[Function])
            yield Counted(unit.library, path.rpartition(_SOURCES)[2], lines, functions)
