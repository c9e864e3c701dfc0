"""Reading and writing results files."""

import json
from pathlib import Path

import msgspec

from ur_conformance.base.files import read_limited, require_format, write_atomically
from ur_conformance.errors import InputError
from ur_conformance.results.bench import Bench
from ur_conformance.results.records import FORMAT, Results
from ur_conformance.results.unfinished import is_unfinished, read_unfinished
from ur_conformance.results.upgrade import upgraded
from ur_conformance.text import one_line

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
    record = _decoded(path)
    return upgraded(record) if isinstance(record, Results) and record.format < FORMAT else record


def _decoded(path: Path) -> Results | Bench:
    content = read_limited(path, MAX_RESULTS_MIB)
    if not content.strip():
        raise InputError(f"{path}: the results file is empty")
    if is_unfinished(content):
        return read_unfinished(path, content)
    try:
        text = content.decode(json.detect_encoding(content))
        # The version comes first: a newer file need not fit today's records.
        outline = msgspec.json.decode(text, type=_Versioned)
        if outline.bench:
            require_format(outline.format, str(path))
            return msgspec.json.decode(text, type=Bench)
        require_format(outline.format, str(path), FORMAT)
        return msgspec.json.decode(text, type=Results)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: not a results file: {one_line(str(error), 200)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"{path}: the results file is truncated or is not JSON: {error}") from None
    except RecursionError:
        raise InputError(f"{path}: not a results file: it is nested too deeply") from None


def write_results(path: Path, results: Results | Bench) -> None:
    write_atomically(path, msgspec.json.encode(results) + b"\n")
