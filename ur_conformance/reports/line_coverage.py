"""Which lines of the adapters' sources were reached, as gcov counts them in a build with --coverage."""

import os
import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import msgspec

from ur_conformance.errors import InputError
from ur_conformance.text import aligned, counted, one_line, suggestion

# CMake's folder for the objects of one library.
_LIBRARY = re.compile(r"ur_adapter_(\w+)\.dir")
# The mock adapter exists only for upstream's tests of the loader, and is not counted.
_MOCK = "mock"
_SOURCES = "/source/adapters/"
# The adapters of each library whose name is not that of one adapter.
_ADAPTERS = {"level_zero": {"level_zero_v1"}, "level_zero_common": {"level_zero_v1", "level_zero_v2"}}
_HEADINGS = "reached", "lines", "unreached", "share", ""
_NO_FUNCTION = "(outside any function)"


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


# An object file, and its counts for one source file, whose path is relative to `source/adapters/`.
_Counts = tuple[_Unit, str, list[Line], list[Function]]


@dataclass
class SourceFile:
    """The lines of one source file. A line is reached if it ran in any object file or template instance."""

    path: str
    adapters: set[str] = field(default_factory=set)
    lines: set[int] = field(default_factory=set)
    reached: set[int] = field(default_factory=set)
    # The name of each function, by its first and last line.
    functions: dict[tuple[int, int], str] = field(default_factory=dict)

    def gaps(self) -> list[tuple[int, str, str]]:
        """For each function with unreached lines: their number, its name and their ranges. Largest first."""
        owners: dict[int, tuple[int, str]] = {}
        # The longest function comes last, so that a lambda's lines count for the function around it.
        for first, last in sorted(self.functions, key=lambda span: span[1] - span[0]):
            owners |= dict.fromkeys(range(first, last + 1), (first, self.functions[first, last]))
        runs: dict[tuple[int, str], list[list[int]]] = defaultdict(list)
        for (owner, is_reached), run in groupby(
            sorted(self.lines), lambda line: (owners.get(line, (0, _NO_FUNCTION)), line in self.reached)
        ):
            if not is_reached:
                runs[owner].append(list(run))
        gaps = []
        for (_, name), found in runs.items():
            ranges = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in found)
            gaps.append((sum(map(len, found)), _bare(name), ranges))
        return sorted(gaps, key=lambda gap: -gap[0])


class Share:
    """How many of the lines in some files were reached."""

    def __init__(self, name: str, files: list[SourceFile]) -> None:
        self.name, self.files = name, files
        self.reached = sum(len(file.reached) for file in files)
        self.total = sum(len(file.lines) for file in files)

    def is_below(self, percent: float) -> bool:
        return 100 * self.reached < percent * self.total

    @property
    def percent(self) -> str:
        # Rounded down, so that 100% means every line.
        return f"{1000 * self.reached // self.total / 10:.1f}%"

    def row(self, note: str = "") -> tuple[str, ...]:
        figures = (self.reached, self.total, self.total - self.reached)
        return self.name, *(f"{figure:,}" for figure in figures), self.percent, note


class LineCoverage:
    """The lines reached in each adapter. A shared file counts for each of its adapters, but once in all."""

    def __init__(self, build: Path, gcov: str) -> None:
        units = _find_units(build)
        if not (program := shutil.which(gcov)):
            raise InputError(f"{gcov}: there is no such program; name the build's own gcov with --gcov")
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            counts = list(pool.map(lambda unit: list(_read(unit, Path(program).absolute())), units))
        files: dict[str, SourceFile] = {}
        self._ran: set[str] = set()
        for unit, path, lines, functions in chain(*counts):
            file = files.setdefault(path, SourceFile(path))
            adapters = _ADAPTERS.get(unit.library, {unit.library})
            reached = {line.line_number for line in lines if line.count}
            file.adapters |= adapters
            file.lines.update(line.line_number for line in lines)
            file.reached |= reached
            for function in functions:
                file.functions.setdefault((function.start_line, function.end_line), function.demangled_name)
            if reached and len(adapters) == 1:
                self._ran |= adapters
        if not files:
            raise InputError("the build has no counted line in a folder source/adapters")
        ordered = sorted(files.values(), key=lambda file: (-len(file.lines - file.reached), file.path))
        names = sorted({name for file in ordered for name in file.adapters})
        self.all = Share("all", ordered)
        self.adapters = [Share(name, [file for file in ordered if name in file.adapters]) for name in names]

    def lines(self, unreached: Collection[str] | None = None) -> list[str]:
        """The text to print. `unreached` adds the unreached lines of the adapters it names, or of all."""
        names = [adapter.name for adapter in self.adapters]
        for name in set(unreached or ()) - set(names):
            raise InputError(f"the build has no adapter '{name}'{suggestion(name, names)}")
        lines = []
        for adapter in self.adapters:
            if not unreached or adapter.name in unreached:
                lines += [*_files(adapter, with_gaps=unreached is not None), ""]
        rows = [adapter.row(self._note(adapter)) for adapter in self.adapters]
        return lines + aligned([("Adapter", *_HEADINGS), *rows, self.all.row("each line once")])

    def _note(self, adapter: Share) -> str:
        notes = [] if adapter.name in self._ran else ["never ran"]
        if (shared := Share("", [file for file in adapter.files if len(file.adapters) > 1])).files:
            notes.append(f"with {counted(shared.total, 'shared line')}, {shared.percent} reached")
        return "; ".join(notes)


def _files(adapter: Share, *, with_gaps: bool) -> Iterator[str]:
    rows = [Share(file.path, [file]).row("shared" * (len(file.adapters) > 1)) for file in adapter.files]
    heading, *table = aligned([(adapter.name, *_HEADINGS), *rows])
    yield heading
    for file, row in zip(adapter.files, table, strict=True):
        yield row
        if with_gaps:
            yield from (f"  {count:5}  {name}: {ranges}" for count, name, ranges in file.gaps())


def _bare(name: str) -> str:
    """A demangled C++ function name without its return type, template arguments and parameters."""
    if name == _NO_FUNCTION:
        return name
    bare, replaced = name.replace("(anonymous namespace)::", ""), 1
    while replaced:
        bare, replaced = re.subn(r"<[^<>]*>|\[abi:\w+\]", "", bare)
    bare = bare.partition("(")[0]
    return bare if "operator" in bare else bare.rpartition(" ")[2]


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


def _moved(counters: Path) -> Path:
    """Where a .gcda file is really written, given the variables GCOV_PREFIX and GCOV_PREFIX_STRIP."""
    prefix, strip = os.environ.get("GCOV_PREFIX", ""), os.environ.get("GCOV_PREFIX_STRIP") or "0"
    if not strip.isdecimal():
        raise InputError(f"GCOV_PREFIX_STRIP: '{strip}' is not a count of folders")
    if not prefix and not int(strip):
        return counters
    return Path(prefix, *counters.parent.parts[1 + int(strip) :], counters.name).absolute()


def _read(unit: _Unit, gcov: Path) -> Iterator[_Counts]:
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
        output = msgspec.json.decode(ended.stdout, type=_Output)
        for source in output.files:
            path = os.path.normpath(Path(output.current_working_directory, source.file))
            if _SOURCES in path and (lines := msgspec.json.decode(source.lines, type=list[Line])):
                functions = msgspec.json.decode(source.functions, type=list[Function])
                yield unit, path.rpartition(_SOURCES)[2], lines, functions
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{unit.notes}: {gcov} did not give the JSON of GCC 9 or later: {error}") from None
