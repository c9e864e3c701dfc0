"""Installs a prebuilt Unified Runtime from a tar file, for the adapters that Intel's wheels lack."""

import bz2
import gzip
import lzma
import re
import shutil
import sys
import tarfile
import tempfile
import zlib
from datetime import UTC, datetime, timedelta
from http.client import HTTPException
from io import BufferedReader
from pathlib import Path, PurePosixPath
from typing import Any, Self
from urllib.error import HTTPError
from urllib.request import urlopen

from ur_conformance.base.outputs import Folder
from ur_conformance.errors import InputError
from ur_conformance.text import one_line

NAME = "archive"
DEFAULT_SOURCE = "https://github.com/intel/llvm/releases/download/nightly-{date}/sycl_linux.tar.gz"
# The adapters that intel/llvm's archive has, and Intel's wheels lack.
ADAPTERS = ("cuda", "hip")
MOST_BYTES = 4 << 30
# How many earlier dates are tried, since intel/llvm publishes nothing on a night when its build fails.
_DAYS_BACK = 7
_TIMEOUT_SECONDS = 120
# The libraries that are unpacked. The rest of intel/llvm's archive is a compiler.
_LIBRARY = re.compile(r"lib(ur_|umf|hwloc|xpti|ze_loader|OpenCL)[\w.]*")
_HEADER = "ur_api.h"
# The record in the prefix has three lines: the source's version, its address, and a checksum of the prefix.
_PREFIX = Folder("source.txt")
_OTHERWISE = "name another folder with --prefixes"
# These check the compressed stream's length and checksum, which tarfile's own decompression does not.
_DECOMPRESSORS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open, b"\xfd7z": lzma.open}
_FAILURES = (OSError, EOFError, ValueError, HTTPException, tarfile.TarError, zlib.error, lzma.LZMAError)


def install(source: str, prefixes: Path) -> Path:
    """Install from `source`, a URL or a path, and return the prefix. An unchanged source is skipped."""
    prefix = prefixes.absolute() / NAME
    is_url = source.lower().startswith(("http://", "https://"))
    try:
        # A URL is installed again each day, and a file whenever it has changed.
        version = f"{source!r} {datetime.now(UTC).date()}"
        if not is_url:
            status = Path(source).stat()
            version = f"{str(Path(source).absolute())!r} {status.st_size} {status.st_mtime_ns}"
        if _PREFIX.notes(prefix)[:1] == [version]:
            return prefix
        _PREFIX.require_replaceable(prefix, _OTHERWISE)
        prefixes.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=prefixes, prefix=".installing-") as scratch:
            draft = Path(scratch, NAME)
            address, stream = _download(source) if is_url else (source, Path(source).open("rb"))  # noqa: SIM115
            with stream:
                print(one_line(f"Unpacking {address} in {prefix}"), file=sys.stderr)
                _unpack(stream, draft)
            _PREFIX.seal(draft, f"{version}\n{address!r}")
            if prefix.exists():
                # Check again, since a download takes minutes.
                _PREFIX.require_replaceable(prefix, _OTHERWISE)
                shutil.rmtree(prefix)
            draft.rename(prefix)
    except _FAILURES as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(one_line(f"{source}: cannot install this archive: {cause}")) from None
    return prefix


def _download(source: str) -> tuple[str, BufferedReader]:
    """Open a URL, with `{date}` replaced by the latest day that exists. Return the address and the stream."""
    days = (datetime.now(UTC).date() - timedelta(back) for back in range(_DAYS_BACK + 1))
    for address in dict.fromkeys(source.replace("{date}", str(day)) for day in days):
        try:
            return address, urlopen(address, timeout=_TIMEOUT_SECONDS)
        except HTTPError as error:
            error.close()
            if error.code != 404:
                raise
    raise OSError("it was not found" + f" for the last {_DAYS_BACK} days" * ("{date}" in source))


class _CheckedHeader(tarfile.TarInfo):
    """Makes a missing or damaged header an error. tarfile itself would take it for the archive's end."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if isinstance(error, tarfile.EOFHeaderError):  # type: ignore[attr-defined]
                raise
            raise tarfile.ReadError(f"it is truncated, damaged or not a tar file ({error})") from None


def _unpack(stream: BufferedReader, prefix: Path) -> None:
    """Unpack into lib/ and include/ by base name, so the archive's own layout does not matter."""
    if decompressor := _DECOMPRESSORS.get(stream.peek(3)[:3]):
        stream = decompressor(stream)
    size = 0
    with tarfile.open(fileobj=stream, mode="r|*", tarinfo=_CheckedHeader) as archive:
        for member in archive:
            name = PurePosixPath(member.name).name
            if member.isdir() or not (name == _HEADER or _LIBRARY.fullmatch(name)):
                continue
            path = prefix / ("include" if name == _HEADER else "lib") / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if member.isfile() and (content := archive.extractfile(member)):
                if (size := size + member.size) > MOST_BYTES:
                    raise ValueError(f"its libraries are larger than the limit of {MOST_BYTES >> 30} GiB")
                path.unlink(missing_ok=True)
                with path.open("wb") as file:
                    shutil.copyfileobj(content, file)
            elif (target := PurePosixPath(member.linkname).name) != name and _LIBRARY.fullmatch(target):
                path.unlink(missing_ok=True)
                path.symlink_to(target)
    # The checksum of a compressed stream is at its very end.
    while stream.read(1 << 20):
        pass
    for wanted in ("lib/libur_loader.*", f"include/{_HEADER}"):
        if not any(prefix.glob(wanted)):
            raise ValueError(f"it has no {PurePosixPath(wanted).name}")
