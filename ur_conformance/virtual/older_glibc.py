"""Lets a library that was linked against a newer glibc load on this machine's.

Only the library's table of imports is edited. A second glibc is no option, since test processes are forks.
"""

import ctypes
import os
import re
import struct
from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

from ur_conformance.errors import InputError

# glibc 2.38 gave strtol, sscanf and similar functions this prefix, as they now also read "0b101".
_C23_PREFIX = "__isoc23_"
_WEAK_VERSION, _ANY_VERSION = 2, 1
_SYMBOL_BYTES = 24


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


def own_version() -> str:
    return (os.confstr("CS_GNU_LIBC_VERSION") or "").removeprefix("glibc ")


def adapt(path: Path, available: str) -> list[str]:
    """Edit a library so that it loads on glibc `available`. Returns the names of the imports changed."""
    with path.open("r+b") as file:
        elf: Any = ELFFile(file)
        newer = _newer_versions(elf, available)
        edits = {offset: struct.pack("<H", _WEAK_VERSION) for _, offset in newer.values()}
        symbols, versions = elf.get_section_by_name(".dynsym"), elf.get_section_by_name(".gnu.version")
        rebound = []
        for index, (version,) in enumerate(struct.iter_unpack("<H", versions.data() if newer else b"")):
            if version in newer:
                symbol = symbols.get_symbol(index)
                older = symbol.name.removeprefix(_C23_PREFIX)
                if not hasattr(ctypes.CDLL("libm.so.6"), older):
                    raise InputError(
                        f"{path.name} needs {symbol.name} of {newer[version][0]}, which glibc {available} "
                        "has no older form of; use packages that were built for this system"
                    )
                name = symbol["st_name"] + len(symbol.name) - len(older)
                edits[symbols["sh_offset"] + _SYMBOL_BYTES * index] = struct.pack("<I", name)
                edits[versions["sh_offset"] + 2 * index] = struct.pack("<H", _ANY_VERSION)
                rebound.append(symbol.name)
        for offset, content in edits.items():
            file.seek(offset)
            file.write(content)
    return rebound


def _newer_versions(elf: Any, available: str) -> dict[int, tuple[str, int]]:
    """The needed glibc versions above `available`, as {index: (name, file offset of the version's flags)}."""
    section, newer = elf.get_section_by_name(".gnu.version_r"), {}
    needed_at = section["sh_offset"] if section else 0
    for needed, versions in section.iter_versions() if section else ():
        at = needed_at + needed["vn_aux"]
        for version in versions:
            if re.fullmatch(r"GLIBC_[\d.]+", version.name) and _numbers(version.name) > _numbers(available):
                newer[version["vna_other"]] = version.name, at + 4
            at += version["vna_next"]
        needed_at += needed["vn_next"]
    return newer
