"""Which lines of the adapters' sources were reached, by adapter and file."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ur_conformance.errors import InputError
from ur_conformance.reports.gcov import Counted
from ur_conformance.text import aligned, counted, suggestion

# The adapters of each library whose name is not that of one adapter.
_ADAPTERS = {"level_zero": {"level_zero_v1"}, "level_zero_common": {"level_zero_v1", "level_zero_v2"}}
_HEADINGS = "reached", "lines", "unreached", "share", ""
_NO_FUNCTION = "(outside any function)"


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
        gaps = [(sum(map(len, found)), _bare(name), _ranges(found)) for (_, name), found in runs.items()]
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
        ordered = sorted(files.values(), key=lambda file: (-len(file.lines - file.reached), file.path))
        names = sorted({name for file in ordered for name in file.adapters})
        self.all = Share("all", ordered)
        self.adapters = [Share(name, [file for file in ordered if name in file.adapters]) for name in names]

    def lines(self, unreached: Collection[str] | None = None) -> list[str]:
        """The report's text. `unreached` names the adapters whose unreached lines are listed; [] is all."""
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


def _ranges(runs: list[list[int]]) -> str:
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def _bare(name: str) -> str:
    """A demangled C++ function name without its return type, template arguments and parameters."""
    if name == _NO_FUNCTION:
        return name
    bare, replaced = name.replace("(anonymous namespace)::", ""), 1
    while replaced:
        bare, replaced = re.subn(r"<[^<>]*>|\[abi:\w+\]", "", bare)
    bare = bare.partition("(")[0]
    return bare if "operator" in bare else bare.rpartition(" ")[2]
