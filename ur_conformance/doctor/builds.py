"""Notices an adapter of another build than its loader. The loader does not: all have one API version."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

# Upstream's adapters export every function table, even an empty one. Another's adapter may leave some out.
_UPSTREAM = re.compile(r"libur_adapter_(level_zero|level_zero_v2|opencl|cuda|hip|native_cpu)\.so")
_TABLE = re.compile(r"urGet\w+ProcAddrTable")
_COMPILER = re.compile(rb"oneAPI DPC\+\+/C\+\+ Compiler (\d+\.\d+)")


class _Build(NamedTuple):
    tables: frozenset[str] = frozenset()
    # Intel builds each release with that release's compiler. The third number does not always agree.
    series: str | None = None


def mismatch(adapter: Path, loader: Path, release: str | None) -> str | None:
    """Say how an adapter shows that it was not built with the loader, whose release is `release`."""
    ours, theirs = _read(loader), _read(adapter)
    if not (ours.tables and theirs.tables):
        return None
    if release and ours.series and theirs.series and ours.series != theirs.series:
        return f"it is of release {theirs.series}, and the loader of {ours.series}"
    if extra := theirs.tables - ours.tables:
        return f"it exports {min(extra)}, which the loader does not have"
    if (lacking := ours.tables - theirs.tables) and _UPSTREAM.match(adapter.name):
        return f"it lacks {min(lacking)}, which the loader has"
    return None


@cache
def _read(path: Path) -> _Build:
    try:
        with path.open("rb") as file:
            elf = ELFFile(file)
            table, comment = map(elf.get_section_by_name, (".dynsym", ".comment"))
            symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
            names = frozenset(symbol.name for symbol in symbols if _TABLE.fullmatch(symbol.name))
            stamp = _COMPILER.search(comment.data()) if comment else None
    except (ELFError, OSError):
        # The attempt to load it reports this.
        return _Build()
    return _Build(names, stamp[1].decode() if stamp else None)
