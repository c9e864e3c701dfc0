"""Loads an install's cffi types and specification from the cache. It loads none of the install's code."""

import marshal
import pickle
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ur_bindings.cache import cached_bytes, digest
from ur_bindings.errors import InstallError
from ur_bindings.install import Install
from ur_bindings.lifetimes import Lifetimes
from ur_bindings.spec import Spec

MAX_HEADER_BYTES = 16 << 20
_GENERATORS = ("spec.py", "header.py", "generate.py")


@dataclass(frozen=True)
class Bindings:
    ffi: Any
    spec: Spec
    lifetimes: Lifetimes


@cache
def load_bindings(install: Install) -> Bindings:
    """Raises InstallError for a header that is unreadable, too old, or not the loader's own."""
    key = _content_key(install.header)
    code, spec = pickle.loads(cached_bytes(key, "bindings", lambda: _generate(install.header)))
    stat = install.loader.stat()
    loader_key = digest(bytes(install.loader), f"{stat.st_size} {stat.st_mtime_ns}".encode())
    cached_bytes(key, f"matches-{loader_key}", lambda: _verify(spec, install))
    module: dict[str, Any] = {}
    exec(marshal.loads(code), module)
    return Bindings(module["ffi"], spec, Lifetimes(spec))


def _content_key(header: Path) -> str:
    import _cffi_backend

    try:
        if header.stat().st_size > MAX_HEADER_BYTES:
            raise InstallError(f"{header} is over {MAX_HEADER_BYTES >> 20} MiB, so it is not ur_api.h")
        content = header.read_bytes()
    except OSError as error:
        raise InstallError(f"cannot read the header {header}: {error.strerror}") from None
    generators = (Path(__file__).with_name(name).read_bytes() for name in _GENERATORS)
    return digest(content, *generators, f"{_cffi_backend.__version__} {sys.hexversion}".encode())


def _generate(header: Path) -> bytes:
    from ur_bindings.generate import compile_header

    source, spec = compile_header(header)
    # Work these out now, so that the cache holds them and no process has to.
    _ = spec.queries_by_handle, spec.queries_by_function, spec.enum_names
    return pickle.dumps((marshal.dumps(compile(source, "<ur_api>", "exec")), spec))


def _verify(spec: Spec, install: Install) -> bytes:
    from ur_bindings.generate import require_match

    require_match(spec, install.header, install.loader)
    return b""
