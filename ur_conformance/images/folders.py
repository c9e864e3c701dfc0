"""Reads folders and zip files, such as wheels, and picks out the files that may hold device code."""

import io
import os
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from ur_conformance.images import limits, triton
from ur_conformance.images.limits import HEAD_BYTES, MAX_FILES, SMALL_FILE_BYTES, Budget, LimitError, view_of
from ur_conformance.images.model import ImageError, Member, Opened, Part, Unread

# An encrypted member raises RuntimeError, and an unknown compression its subclass NotImplementedError.
_FAILURES = (OSError, EOFError, ValueError, OverflowError, RuntimeError, zipfile.BadZipFile, zlib.error)

# Takes a file's name and a size, and returns that many of its first bytes, or all of them for None.
Load = Callable[[str, int | None], memoryview]
# Says whether a file that starts with these bytes may hold device code.
Recognise = Callable[[memoryview], bool]


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or "the file ends too soon"


def _members(names: Collection[str], load: Load, may_hold_code: Recognise) -> Iterator[Part]:
    def guarded(name: str, size: int | None) -> memoryview:
        try:
            return load(name, size)
        except _FAILURES as error:
            raise ImageError(_cause(error)) from None

    cache = triton.Cache(names, guarded)
    for name in sorted(names):
        try:
            if cache.is_by_product(name):
                yield Member("", memoryview(b""), is_file=True)
                continue
            if may_hold_code(data := guarded(name, HEAD_BYTES)):
                data = guarded(name, None)
            yield Member(name, data, is_file=True, is_independent=True, amend=cache.amendment(name))
        except LimitError as error:
            raise LimitError(f"{name}: {error}") from None
        except ImageError as error:
            yield Unread(str(error), name)


def _require_few(count: int) -> None:
    if count > MAX_FILES:
        raise LimitError(f"the folder or zip file has more than {MAX_FILES:,} files, the limit")


def _listing(root: Path) -> tuple[list[str], list[Unread]]:
    """List each file under `root` once, following links, and also the paths that could not be read."""
    names, unread = [], []
    seen: set[tuple[int, int]] = set()
    direct, links = [root], list[Path]()
    while direct or links:
        path = (direct or links).pop()
        name = path.relative_to(root).as_posix()
        try:
            status = path.stat()
            if (identity := (status.st_dev, status.st_ino)) in seen:
                continue
            seen.add(identity)
            if stat.S_ISDIR(status.st_mode):
                for child in sorted(os.scandir(path), key=lambda entry: entry.name, reverse=True):
                    (links if child.is_symlink() else direct).append(Path(child))
            elif stat.S_ISREG(status.st_mode):
                names.append(name)
        except OSError as error:
            unread.append(Unread(_cause(error), name))
        _require_few(len(seen) + len(direct) + len(links))
    return names, unread


def open_folder(root: Path, budget: Budget, may_hold_code: Recognise) -> Opened:
    def load(name: str, size: int | None) -> memoryview:
        with (root / name).open("rb") as file:
            data = view_of(file) if size is None else memoryview(file.read(size))
        budget.allow_file(len(data))
        return data

    names, unread = _listing(root)
    return Opened("folder", 0, chain(unread, _members(names, load, may_hold_code)))


class _ViewStream(io.RawIOBase):
    """A file object over a memoryview. Unlike BytesIO, it does not copy the data."""

    def __init__(self, data: memoryview) -> None:
        self._data, self._position = data, 0

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, len(self._data))[whence]
        if position < 0:
            raise OSError("an offset lies before the start of the file")
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        chunk = self._data[self._position : None if size < 0 else self._position + size]
        self._position += len(chunk)
        return bytes(chunk)


def _extract(archive: zipfile.ZipFile, budget: Budget, name: str, size: int | None) -> memoryview:
    info = archive.getinfo(name)
    # For other compression methods, zipfile does not limit how much data one read produces.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ImageError(f"the file is compressed by method {info.compress_type}; only deflate is read")
    size = info.file_size if size is None else min(size, info.file_size)
    limits.require_within(size, limits.MAX_FILE_BYTES, "the file")
    budget.spend_bytes(size)
    budget.allow_records(size)
    with archive.open(info) as member:
        if size <= SMALL_FILE_BYTES:
            return memoryview(member.read(size))
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(member, copy)
            copy.seek(0)
            return view_of(copy)


def open_zip(data: memoryview, budget: Budget, may_hold_code: Recognise) -> Opened:
    try:
        archive = zipfile.ZipFile(_ViewStream(data))
    except _FAILURES as error:
        raise ImageError(f"truncated or corrupt zip file: {_cause(error)}") from None
    names = [name for name in archive.namelist() if not name.endswith("/")]
    _require_few(len(names))
    budget.spend_records(4 * len(names))
    if len(set(names)) < len(names):
        raise ImageError("corrupt zip file: two of its files have the same name")
    if min((info.header_offset for info in archive.infolist()), default=0):
        raise ImageError("corrupt zip file: its directory leaves out the first file")
    return Opened("zip", len(data), _members(names, partial(_extract, archive, budget), may_hold_code))
