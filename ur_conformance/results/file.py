"""Reading and writing results files. Older formats are upgraded here, so no other code knows of them."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec

from ur_conformance.base.files import read_limited, require_format, write_atomically
from ur_conformance.errors import InputError
from ur_conformance.results.bench import Bench
from ur_conformance.results.records import FORMAT, NEEDS_SIMULATOR, Result, Results
from ur_conformance.results.unfinished import is_unfinished, read_unfinished
from ur_conformance.text import one_line

MAX_RESULTS_MIB = 512
_NOT_TESTS = "this file holds the timings of `bench`, not the results of tests"
_DIED_IN = re.compile(r" in (ur[A-Z]\w+(\(\w+\))?)")


class _Versioned(msgspec.Struct):
    format: int
    # Only a file of `bench` has this.
    bench: msgspec.Raw = msgspec.Raw()


def write_results(path: Path, results: Results | Bench) -> None:
    write_atomically(path, msgspec.json.encode(results) + b"\n")


def read_results(path: Path) -> Results:
    if isinstance(record := _upgraded(_decoded(path)), Bench):
        raise InputError(f"{path}: {_NOT_TESTS}")
    return record


def read_all(paths: Iterable[Path]) -> dict[Path, Results]:
    """Read the test results in the given files and folders. Files that `bench` wrote are ignored."""
    results, benches = read_records(paths)
    if benches and not results:
        raise InputError(f"{next(iter(benches))}: {_NOT_TESTS}")
    return results


def read_records(paths: Iterable[Path]) -> tuple[dict[Path, Results], dict[Path, Bench]]:
    """Read the given files, and every .json file in the given folders. Returns test results and timings."""
    files: list[Path] = []
    for path in paths:
        found = sorted(path.rglob("*.json")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: the folder holds no results files")
        files += found
    for path, count in Counter(file.resolve() for file in files).items():
        if count > 1:
            raise InputError(f"{path}: the file is repeated; name each results file once")
    records = {file: _upgraded(_decoded(file)) for file in files}
    return (
        {file: record for file, record in records.items() if isinstance(record, Results)},
        {file: record for file, record in records.items() if isinstance(record, Bench)},
    )


def _decoded(path: Path) -> Results | Bench:
    content = read_limited(path, MAX_RESULTS_MIB)
    if not content.strip():
        raise InputError(f"{path}: the results file is empty")
    if is_unfinished(content):
        return read_unfinished(path, content)
    try:
        text = content.decode(json.detect_encoding(content))
        # The format is checked first, since a newer file need not fit today's records.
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


def _upgraded(record: Results | Bench) -> Results | Bench:
    """Fill in, as far as possible, the fields that results of format 1 do not have."""
    if isinstance(record, Results) and record.format < FORMAT:
        run = record.run
        run.upgraded_from, record.format = record.format, FORMAT
        run.options = run.options or [f"--prefix={run.install.prefix}"]
        for result in record.tests:
            _upgrade_result(result)
    return record


def _upgrade_result(result: Result) -> None:
    if result.outcome == "skip" and result.message.endswith(NEEDS_SIMULATOR):
        result.cause = "target"
    elif result.outcome == "skip" and result.message.startswith("this machine lacks "):
        result.cause = "machine"
    elif result.outcome in ("crash", "timeout") and (died := _DIED_IN.search(result.message)):
        result.call = died[1]
    if result.is_defect:
        # The case of a test is often the query or the feature that the test is about.
        case = result.id.partition("[")[2].removesuffix("]")
        result.about = sorted({*result.about, case, *case.split("-")} - {""})
    # The oldest files do not say which call was judged. Take the call whose error code was observed.
    for call in result.calls if result.calls and not result.calls[0].first else ():
        text = rf"({re.escape(call.function)}(\(\w+\))? returned )?{re.escape(call.result or '')}"
        call.judged = call.result not in (None, "SUCCESS") and bool(re.fullmatch(text, result.observed or ""))
