"""Which lines of the adapters' sources were reached, by adapter and file."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ur_conformance.errors import InputError
from ur_conformance.reports.gcov import Counted
from ur_conformance.text import aligned, counted, suggestion

# The libraries that are not named for one adapter.
_ADAPTERS = {"level_zero": {"level_zero_v1"}, "level_zero_common": {"level_zero_v1", "level_zero_v2"}}
_NO_FUNCTION = "(outside any function)"


@dataclass
class SourceFile:
    """A line counts once, and is reached if any copy of it was: in any object file, or any template."""

    path: str
    adapters: set[str] = field(default_factory=set)
    lines: set[int] = field(default_factory=set)
    reached: set[int] = field(default_factory=set)
    # By first and last line.
    functions: dict[tuple[int, int], str] = field(default_factory=dict)

    @property
    def unreached(self) -> set[int]:
        return self.lines - self.reached

    def gaps(self) -> list[tuple[int, str, str]]:
        """How many lines of a function were not reached, its name, and their ranges. The biggest first."""
        owners: dict[int, tuple[int, str]] = {}
        # The widest last, so that a lambda counts for the function that it is in.
        for first, last in sorted(self.functions, key=lambda span: span[1] - span[0]):
            owners |= dict.fromkeys(range(first, last + 1), (first, self.functions[first, last]))
        runs: dict[tuple[int, str], list[list[int]]] = defaultdict(list)
        for (owner, is_reached), run in groupby(
            sorted(self.lines), lambda line: (owners.get(line, (0, _NO_FUNCTION)), line in self.reached)
        ):
            if not is_reached:
                runs[owner].append(list(run))
        gaps = [(sum(map(len, found)), _bare(name), _ranges(found)) for (_, name), found in runs.items()]
        return sorted(gaps, key=lambda gap: -gap[0])


@dataclass
class Share:
    name: str
    files: list[SourceFile]

    @property
    def reached(self) -> int:
        return sum(len(file.reached) for file in self.files)

    @property
    def total(self) -> int:
        return sum(len(file.lines) for file in self.files)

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
    """A file that several adapters compile counts for each of them, and once in the total."""

    def __init__(self, sources: Iterable[Counted]) -> None:
        files: dict[str, SourceFile] = {}
        self._ran: set[str] = set()
        for source in (source for source in sources if source.lines):
            file = files.setdefault(source.path, SourceFile(source.path))
            adapters = _ADAPTERS.get(source.library, {source.library})
            reached = {line.line_number for line in source.lines if line.count}
            file.adapters |= adapters
            file.lines.update(line.line_number for line in source.lines)
            file.reached |= reached
            for function in source.functions:
                file.functions.setdefault((function.start_line, function.end_line), function.demangled_name)
            if reached and len(adapters) == 1:
                self._ran |= adapters
        if not files:
            raise InputError("the build has no counted line in a folder source/adapters")
        ordered = sorted(files.values(), key=lambda file: (-len(file.unreached), file.path))
        names = sorted({name for file in ordered for name in file.adapters})
        self.all = Share("all", ordered)
        self.adapters = [Share(name, [file for file in ordered if name in file.adapters]) for name in names]

    def lines(self, unreached: Collection[str] | None = None) -> list[str]:
        """`unreached` names the adapters whose ranges are listed in place of all files; empty, every one."""
        names = [adapter.name for adapter in self.adapters]
        for name in set(unreached or ()) - set(names):
            raise InputError(f"the build has no adapter '{name}'{suggestion(name, names)}")
        lines = []
        for adapter in self.adapters:
            if not unreached or adapter.name in unreached:
                lines += [*_files(adapter, with_gaps=unreached is not None), ""]
        rows = [adapter.row(self._note(adapter)) for adapter in self.adapters]
        return lines + aligned([_heading("Adapter"), *rows, self.all.row("each line once")])

    def _note(self, adapter: Share) -> str:
        notes = [] if adapter.name in self._ran else ["never ran"]
        if (shared := Share("", [file for file in adapter.files if len(file.adapters) > 1])).files:
            notes.append(f"with {counted(shared.total, 'shared line')}, {shared.percent} reached")
        return "; ".join(notes)


def _files(adapter: Share, *, with_gaps: bool) -> Iterator[str]:
    rows = [Share(file.path, [file]).row("shared" * (len(file.adapters) > 1)) for file in adapter.files]
    heading, *table = aligned([_heading(adapter.name), *rows])
    yield heading
    for file, row in zip(adapter.files, table, strict=True):
        yield row
        if with_gaps:
            yield from (f"  {count:5}  {name}: {ranges}" for count, name, ranges in file.gaps())


def _heading(first: str) -> tuple[str, ...]:
    return first, "reached", "lines", "unreached", "share", ""


def _ranges(runs: list[list[int]]) -> str:
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def _bare(name: str) -> str:
    """Without its return type, its template's arguments and its parameters."""
    if name == _NO_FUNCTION:
        return name
    bare, replaced = name.replace("(anonymous namespace)::", ""), 1
    while replaced:
        bare, replaced = re.subn(r"<[^<>]*>|\[abi:\w+\]", "", bare)
    bare = bare.partition("(")[0]
    return bare if "operator" in bare else bare.rpartition(" ")[2]
