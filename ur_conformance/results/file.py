"""Reading and writing results files, and the careful file access that all formats share."""

import json
import os
import shutil
from pathlib import Path

import msgspec

from ur_conformance.errors import InputError
from ur_conformance.results.bench import Bench
from ur_conformance.results.records import FORMAT, Results
from ur_conformance.results.text import one_line, printable

MAX_RESULTS_MIB = 512


class _Versioned(msgspec.Struct):
    format: int
    # Only a file of `bench` has this.
    bench: msgspec.Raw = msgspec.Raw()


def read_results(path: Path) -> Results:
    record = read_record(path)
    if isinstance(record, Bench):
        raise InputError(f"{path}: these are the figures of `bench`, not the results of tests")
    return record


def read_record(path: Path) -> Results | Bench:
    content = read_limited(path, MAX_RESULTS_MIB)
    if not content.strip():
        raise InputError(f"{path}: the results file is empty")
    try:
        text = content.decode(json.detect_encoding(content))
        # The version comes first: a newer file need not fit today's records.
        outline = msgspec.json.decode(text, type=_Versioned)
        require_format(outline.format, str(path))
        if outline.bench:
            return msgspec.json.decode(text, type=Bench)
        return msgspec.json.decode(text, type=Results)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: not a results file: {one_line(str(error), 200)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"{path}: the results file is truncated or is not JSON: {error}") from None
    except RecursionError:
        raise InputError(f"{path}: not a results file: it is nested too deeply") from None


def write_results(path: Path, results: Results | Bench) -> None:
    write_atomically(path, encoded(results) + b"\n")


def encoded(record: msgspec.Struct) -> bytes:
    """JSON, also where a driver's text holds broken UTF-8."""
    try:
        return msgspec.json.encode(record)
    except UnicodeEncodeError:
        return msgspec.json.encode(_without_surrogates(msgspec.to_builtins(record)))


def _without_surrogates(value: object) -> object:
    if isinstance(value, str):
        return value if value.isascii() else printable(value)
    if isinstance(value, dict):
        return {_without_surrogates(key): _without_surrogates(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_surrogates(item) for item in value]
    return value


def require_format(found: int, place: str) -> None:
    if found > FORMAT:
        raise InputError(f"{place}: format {found} is newer than format {FORMAT}; upgrade ur-conformance")
    if found != FORMAT:
        raise InputError(f"{place}: there is no format {found}; this version reads format {FORMAT}")


def read_limited(path: Path, limit_mib: int) -> bytes:
    limit = limit_mib << 20
    try:
        if path.stat().st_size <= limit:
            # A pipe has no size until it has been read.
            with path.open("rb") as file:
                if len(content := file.read(limit + 1)) <= limit:
                    return content
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from None
    raise InputError(f"{path}: the file is larger than the limit of {limit_mib} MiB")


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
