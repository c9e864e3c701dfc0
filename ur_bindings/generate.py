"""Generates bindings from a header, and checks them against the loader. It is slow, so it is cached."""

import io
import re
from pathlib import Path

import cffi
from cffi.recompiler import make_py_source
from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from ur_bindings import header, releases
from ur_bindings.errors import InstallError
from ur_bindings.spec import Spec


def compile_header(path: Path) -> tuple[str, Spec]:
    """The source of an out-of-line cffi module, and the specification."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    releases.require_supported(text, path)
    ffi = cffi.FFI()
    try:
        # One release declares a function twice.
        ffi.cdef(header.declarations(text), override=True)
        spec = header.read_spec(text, ffi.dlopen(None))
    except (cffi.CDefError, cffi.FFIError, InstallError) as error:
        cause = " ".join(str(error).split())[:300]
        raise InstallError(f"{path} is not a Unified Runtime header that can be read: {cause}") from None
    source = io.StringIO()
    make_py_source(ffi, "ur_api", source)
    return source.getvalue(), spec


def require_match(spec: Spec, header_path: Path, loader: Path) -> None:
    """Check that the header and the loader have the same functions. All releases share one API version."""
    exported = _exported_functions(loader)
    differences = [
        f"{len(names)} {side} ({', '.join(sorted(names)[:3])}{', ...' if len(names) > 3 else ''})"
        for side, names in (
            ("functions are declared but not exported", set(spec.functions) - exported),
            ("functions are exported but not declared", exported - set(spec.functions)),
        )
        if names
    ]
    if differences:
        raise InstallError(
            f"the header {header_path} does not match the loader {loader}: {'; '.join(differences)}. "
            "Name the loader's own ur_api.h with --header."
        )


def _exported_functions(loader: Path) -> set[str]:
    try:
        with loader.open("rb") as file:
            table = ELFFile(file).get_section_by_name(".dynsym")
            symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
            names = {symbol.name for symbol in symbols if symbol["st_shndx"] != "SHN_UNDEF"}
    except (ELFError, OSError) as error:
        raise InstallError(f"{loader} is not a shared library that can be read: {error}") from None
    return {name for name in names if re.match(r"ur(?!Print|Get\w*ProcAddrTable)[A-Z]", name)}
