"""A cache of generated files, keyed by a hash of their inputs."""

import atexit
import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

_SUM_BYTES = 32
ADVICE = "set UR_CONFORMANCE_CACHE to a folder that has room and allows execution"


def chosen_directory() -> Path:
    """`UR_CONFORMANCE_CACHE`, else the user's cache folder. It may be read-only."""
    # Not platformdirs: importing it would take a sixth of a warm start, and only Linux is supported.
    shared = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    return Path(os.environ.get("UR_CONFORMANCE_CACHE") or Path(shared, "ur-conformance")).absolute()


@cache
def directory() -> Path:
    """The chosen folder, or a temporary one if that cannot be written."""
    folder = chosen_directory()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return _temporary_directory()
    return folder if os.access(folder, os.W_OK) else _temporary_directory()


def _temporary_directory() -> Path:
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="ur-conformance-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in contents)).hexdigest()[:24]


def cached_library(key: str, name: str, write: Callable[[Path], object]) -> Path:
    """The shared library `name` under `key`, made by `write` if it is missing or damaged. Raises OSError."""
    path = directory() / key / name
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[-_SUM_BYTES:] == _sum(kept[:-_SUM_BYTES]):
            return path

    def write_with_sum(draft: Path) -> None:
        write(draft)
        # The dynamic linker ignores what follows a library's last section.
        with draft.open("r+b") as file:
            file.write(_sum(file.read()))

    _replace(path, write_with_sum)
    return path


def cached_bytes(key: str, name: str, make: Callable[[], bytes]) -> bytes:
    """Return the cached bytes, or call `make` if they are missing or damaged. A full disk is no error."""
    path = directory() / key / name
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:_SUM_BYTES] == _sum(kept[_SUM_BYTES:]):
            return kept[_SUM_BYTES:]
    content = make()
    with suppress(OSError):
        _replace(path, lambda draft: draft.write_bytes(_sum(content) + content))
    return content


def _sum(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def _replace(path: Path, write: Callable[[Path], object]) -> None:
    """Write the file atomically, so that no reader sees half of it."""
    if path.parent.is_file():
        path.parent.unlink(missing_ok=True)
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}.{path.name}")
    try:
        write(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
