"""Finds the driver functions that a library imports, or may look up by name."""

import marshal
import re
from pathlib import Path
from typing import Any, NamedTuple

from ur_bindings.cache import cached_bytes, digest

# Level Zero's static loader and UMF pass these strings to dlsym. The loader's own `zel` functions are left
# out, since the static loader behaves differently when it finds them.
_LOOKED_UP = [rb"ze(?<!\wze)(?!Loader)[rst]?[A-Z]\w+(?=\0)", rb"cu(?<!\wcu)[A-Z]\w+(?=\0)"]


class Wanted(NamedTuple):
    name: str
    # The GNU symbol version that the import asks for, if any.
    version: str


def wanted_by(library: Path) -> list[Wanted]:
    """The library's imports, and its strings that name driver functions. Optional imports are left out."""
    stat = library.stat()
    key = digest(Path(__file__).read_bytes(), bytes(library), f"{stat.st_size} {stat.st_mtime_ns}".encode())
    found = marshal.loads(cached_bytes(key, "wanted", lambda: marshal.dumps(_read(library))))
    return [Wanted(*pair) for pair in found.items()]


def _read(library: Path) -> dict[str, str]:
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile

    content = library.read_bytes()
    found = {name.decode(): "" for pattern in _LOOKED_UP for name in re.findall(pattern, content)}
    try:
        with library.open("rb") as file:
            sections: dict[str, Any] = {each["sh_type"]: each for each in ELFFile(file).iter_sections()}
            needs, numbers = sections.get("SHT_GNU_verneed"), sections.get("SHT_GNU_versym")
            for index, symbol in enumerate(sections["SHT_DYNSYM"].iter_symbols()):
                if symbol["st_shndx"] == "SHN_UNDEF" and symbol["st_info"]["bind"] == "STB_WEAK":
                    found.pop(symbol.name, None)
                elif symbol["st_shndx"] == "SHN_UNDEF":
                    version = needs and numbers and needs.get_version(numbers.get_symbol(index)["ndx"])
                    found[symbol.name] = version[1].name if version else ""
    except (ELFError, KeyError):
        # The dynamic linker will say what is wrong with the file.
        return {}
    return found
