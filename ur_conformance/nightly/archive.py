"""Installs a prebuilt Unified Runtime from a tar file, for the adapters that Intel's wheels lack."""

import re
import shutil
import sys
import tarfile
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.error import HTTPError
from urllib.request import urlopen

from ur_conformance.errors import InputError
from ur_conformance.text import one_line

NAME = "archive"
DEFAULT_SOURCE = "https://github.com/intel/llvm/releases/download/nightly-{date}/sycl_linux.tar.gz"
TARGETS = ("cuda-sim", "hip-sim", "native_cpu")
MOST_BYTES = 4 << 30
# A night's build may fail, and is then not published.
_DAYS_BACK = 7
_SILENCE_SECONDS = 120
# The rest of intel/llvm's archive is a compiler.
_LIBRARY = re.compile(r"lib(ur_|umf|hwloc|xpti|ze_loader|OpenCL)[\w.]*")
_HEADER, _STAMP = "ur_api.h", "source.txt"


def install(source: str, prefixes: Path) -> Path:
    """Install from `source`, a URL or a path, and return the prefix. An unchanged source is skipped."""
    prefix = prefixes.absolute() / NAME
    try:
        stamp = _stamp(source)
        if (prefix / _STAMP).is_file() and (prefix / _STAMP).read_text().startswith(stamp):
            return prefix
        prefixes.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=prefixes, prefix=".installing-") as scratch:
            draft = Path(scratch, NAME)
            with _opened(source) as (place, stream):
                print(one_line(f"Unpacking {place} in {prefix}"), file=sys.stderr)
                _unpack(stream, draft)
            (draft / _STAMP).write_text(f"{stamp}{place!r}\n")
            shutil.rmtree(prefix, ignore_errors=True)
            draft.rename(prefix)
    except (OSError, EOFError, ValueError, HTTPException, tarfile.TarError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(one_line(f"{source}: cannot install this archive: {cause}")) from None
    return prefix


def _is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _stamp(source: str) -> str:
    if _is_address(source):
        return f"{source!r} {datetime.now(UTC).date()}\n"
    status = Path(source).stat()
    return f"{str(Path(source).absolute())!r} {status.st_size} {status.st_mtime_ns}\n"


@contextmanager
def _opened(source: str) -> Iterator[tuple[str, IO[bytes]]]:
    place, stream = _newest(source) if _is_address(source) else (source, Path(source).open("rb"))  # noqa: SIM115
    with stream:
        yield place, stream


def _newest(source: str) -> tuple[str, IO[bytes]]:
    days = (datetime.now(UTC).date() - timedelta(back) for back in range(_DAYS_BACK + 1))
    for address in dict.fromkeys(source.replace("{date}", str(day)) for day in days):
        try:
            return address, urlopen(address, timeout=_SILENCE_SECONDS)
        except HTTPError as error:
            error.close()
            if error.code != 404:
                raise
    raise OSError("it was not found" + f" for the last {_DAYS_BACK} days" * ("{date}" in source))


def _unpack(stream: IO[bytes], prefix: Path) -> None:
    """Unpack into lib/ and include/ by base name, so the archive's own layout does not matter."""
    size = 0
    with tarfile.open(fileobj=stream, mode="r|*") as archive:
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
    for wanted in ("lib/libur_loader.*", f"include/{_HEADER}"):
        if not any(prefix.glob(wanted)):
            raise ValueError(f"it has no {PurePosixPath(wanted).name}")
