"""Reads files with a size limit, writes them atomically, and creates files in memory."""

import io
import os
import shutil
from functools import cache
from pathlib import Path
from typing import Any

from ur_conformance.errors import InputError

# The format number of bench files, manifests and adapters files.
FORMAT = 1
_MFD_CLOEXEC = 1


def require_format(found: int, place: str, newest: int = FORMAT) -> None:
    if found > newest:
        raise InputError(f"{place}: format {found} is newer than format {newest}; upgrade ur-conformance")
    if found < 1:
        raise InputError(f"{place}: there is no format {found}; this version reads format {newest}")


def read_limited(path: Path, limit_mib: int) -> bytes:
    limit = limit_mib << 20
    try:
        if path.stat().st_size <= limit:
            # Read in pieces, since a pipe has no size and `read` allocates all that it is asked for.
            with path.open("rb") as file, io.BytesIO() as content:
                while content.tell() <= limit:
                    if not content.write(file.read(1 << 20)):
                        return content.getvalue()
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from None
    raise InputError(f"{path}: the file is larger than the limit of {limit_mib} MiB")


@cache
def _libc() -> Any:
    import ctypes

    return ctypes.CDLL(None, use_errno=True)


def memory_file(name: str) -> int:
    """Create an anonymous file in memory, and return its descriptor."""
    import ctypes

    # Pythons built for an old libc, as conda's are, have no os.memfd_create.
    descriptor: int = _libc().memfd_create(name.encode(), _MFD_CLOEXEC)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor


def in_memory(name: str, content: bytes) -> Path:
    """Put `content` in a file in memory, and return its path. The disk may be full or forbid execution."""
    descriptor = memory_file(name)
    os.write(descriptor, content)
    # The path has this process's id, since to a debugger /proc/self would mean the debugger.
    return Path("/proc/self").resolve() / f"fd/{descriptor}"


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path`, so that a reader sees all of the old content or all of the new."""
    try:
        if path.exists() and not path.is_file():
            # Renaming over /dev/stdout or a pipe would destroy it.
            path.write_bytes(content)
            return
        destination = path.resolve()
        destination.parent.mkdir(parents=True, exist_ok=True)
        draft = destination.with_name(f".{os.urandom(8).hex()}.draft")
        try:
            draft.write_bytes(content)
            if destination.exists():
                shutil.copymode(destination, draft)
            draft.replace(destination)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}") from None
