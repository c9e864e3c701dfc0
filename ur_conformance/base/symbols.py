"""Turns offsets in libraries into function names and, where a library has them, source lines."""

import os
import re
import shutil
import struct
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import cast

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from ur_conformance.base.process import Process, ProcessEnded
from ur_conformance.base.stacks import SYSTEM

_PYTHON = re.compile(r"(lib)?python|libffi|.*\.(cpython-.*|abi3)\.so")
# The name, value and size of an Elf64_Sym.
_SYMBOL = struct.Struct("<I4xQQ")
_SECONDS = 60
# By library and offset, the lines that describe a frame.
_Lines = dict[tuple[str, int], list[str]]
_described: _Lines = {}


def describe(frames: Sequence[tuple[str, int]]) -> list[str]:
    """Return a line such as `f in libx.so at x.cpp:7` for each frame, leaving out Python's own."""
    kept, is_from_python = list[tuple[str, int]](), True
    for frame in reversed(frames):
        name = Path(frame[0]).name
        if _PYTHON.match(name) or not frame[0].startswith("/"):
            is_from_python = True
        # This also drops the C library's frames that start the process or a thread.
        elif not (is_from_python and SYSTEM.match(name)) or frame in frames[:1]:
            kept.insert(0, frame)
            is_from_python = False
    for library in {library for library, _ in kept}:
        if new := sorted({at for each, at in kept if each == library and (each, at) not in _described}):
            _described.update(_look_up_in_a_fork(library, new))
    return [line for frame in kept for line in _described[frame]]


def _look_up_in_a_fork(library: str, offsets: list[int]) -> _Lines:
    """The demangler loads the system's libstdc++, and later children may need a newer one for a driver."""
    _symbol_table(library)
    process = Process(lambda connection: connection.send(dict(_look_up(library, offsets))))
    try:
        return cast(_Lines, process.receive(2 * _SECONDS))
    except ProcessEnded:
        return {(library, offset): [f"{offset:#x} in {Path(library).name}"] for offset in offsets}
    finally:
        process.kill()


def _look_up(library: str, offsets: list[int]) -> Iterator[tuple[tuple[str, int], list[str]]]:
    symbols, names, has_lines = _symbol_table(library)
    lines = _source_lines(library, offsets) if has_lines else {}
    name = Path(library).name
    for offset in offsets:
        # addr2line ignores sizes, so in a stripped library it would name the nearest exported function.
        at = next((at for at, start, size in symbols if start <= offset < start + size), None)
        function = _short(names[at : names.index(0, at)].decode(errors="replace")) if at else hex(offset)
        found = [f"{_short(inlined)} in {name} at {line}" for inlined, line in lines.get(offset, ())]
        yield (library, offset), found or [f"{function} in {name}"]


@cache
def _symbol_table(library: str) -> tuple[list[tuple[int, int, int]], bytes, bool]:
    """A library's symbols, the table of their names, and whether it may have source lines."""
    with suppress(OSError, ELFError, struct.error), Path(library).open("rb") as file:
        section = ELFFile(file).get_section_by_name
        if isinstance(table := section(".symtab") or section(".dynsym"), SymbolTableSection):
            has_lines = bool(section(".debug_line") or section(".gnu_debuglink"))
            # pyelftools takes seconds to parse an adapter's symbols.
            symbols = list(_SYMBOL.iter_unpack(table.data()))
            return symbols, table.stringtable.data(), has_lines and not SYSTEM.match(Path(library).name)
    return [], b"", False


def _source_lines(library: str, offsets: list[int]) -> dict[int, list[tuple[str, str]]]:
    """The function and source line at each offset, with any inlined functions first."""
    if not (tool := shutil.which("llvm-addr2line") or shutil.which("addr2line")):
        return {}
    command = [tool, "-a", "-f", "-i", "-e", library, *map(hex, offsets)]
    # The tool must neither run under the build's sanitizer nor download anything.
    environment = {**os.environ, "LD_PRELOAD": "", "DEBUGINFOD_URLS": ""}
    try:
        output = subprocess.run(command, capture_output=True, env=environment, timeout=_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    parts = re.split(r"(?m)^(0x[0-9a-f]+)$", output.decode(errors="replace"))
    return {
        int(offset, 16): [
            (function, os.path.normpath(line))
            for function, line in re.findall(r"(?m)^(.+)\n([^?\n].*:[1-9]\d*)(?: .*)?$", text)
        ]
        for offset, text in zip(parts[1::2], parts[2::2], strict=True)
    }


def _short(symbol: str) -> str:
    """A function's name without its types, which change often. A lambda is named for its outer function."""
    from pycxxfilt import itanium_demangle

    with suppress(ValueError):
        symbol = itanium_demangle(symbol) or symbol
    name = re.sub(r"\(anonymous namespace\)::|\[abi:\w+\]", "", symbol)
    name = re.sub(r"\boperator( \w+|<<|>>|->|[<>]=?)", "operator", name)
    count = 1
    while count:
        name, count = re.subn(r"<[^<>()]*>|\([^<>()]*\)", "", name)
    words = re.sub(r"( const| volatile| &+)+(?=::|$)", "", name).split()
    return re.split(r"::['$]|\.", words[-1])[0] if words else symbol
