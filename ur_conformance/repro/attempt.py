"""Writes the C program and bug report for one failure, and checks whether the program reproduces it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ur_conformance.base.files import write_atomically
from ur_conformance.errors import InputError
from ur_conformance.repro.bug_report import bug_report
from ur_conformance.repro.c_program import c_program
from ur_conformance.repro.c_values import NotReproducible
from ur_conformance.repro.launch import MACHINE_FILE, Launch, launch_of, recorded_start
from ur_conformance.repro.recording import record
from ur_conformance.repro.running import Verdict, run_program
from ur_conformance.results.records import PROCESS, Result, Results, node_id


class DoesNotFail(InputError):
    pass


@dataclass(frozen=True)
class Settings:
    # Options of `run` that the user gave.
    options: Sequence[str]
    adapters: list[str]
    force: bool
    # The timeout for a test that has not run yet, and for the program.
    timeout: float


@dataclass(frozen=True)
class Written:
    folder: Path
    paths: list[Path]
    launch: Launch
    result: Result
    gap: str | None

    def run(self, timeout: float) -> Verdict:
        return run_program(self.folder, self.launch, self.result, timeout)


def write(results: Results, result: Result, folder: Path, settings: Settings, *, to_run: bool) -> Written:
    if not result.has_calls or (to_run and not recorded_start(result)):
        results, result = _again(results, result, settings)
    program, launch = c_program(result), launch_of(results, result, settings.adapters)
    contents = {
        folder / "repro.c": _signed(program.source, "/* {} */"),
        folder / "report.md": _signed(bug_report(results, result, launch, program.gap), "<!-- {} -->"),
    }
    for path, content in contents.items():
        found = path.read_bytes() if path.is_file() and not settings.force else content
        # Files from an earlier run may be replaced, but never files that the user wrote or edited.
        if found != content and not (to_run and _is_unedited(found)):
            raise InputError(f"{path} exists: name another folder with --output, or pass --force")
    if launch.is_hosted:
        contents[folder / MACHINE_FILE] = msgspec.json.format(msgspec.json.encode(launch.start)) + b"\n"
    for path, content in contents.items():
        write_atomically(path, content)
    return Written(folder, list(contents), launch, result, program.gap)


def failure_in(results: Results) -> Result:
    """Return the failure from a run of one test, or raise DoesNotFail."""
    for result in results.tests:
        if result.is_defect and not result.id.startswith(PROCESS):
            return result
    ended = results.tests[0]
    raise DoesNotFail(f"{ended.id} did not fail when it ran: {ended.outcome} {ended.gist}".strip())


def _again(results: Results, result: Result, settings: Settings) -> tuple[Results, Result]:
    if result.id.startswith(PROCESS):
        raise NotReproducible("the failure happened outside any test")
    run = results.run
    options = [*run.options]
    options += [f"--timeout={settings.timeout}"] * (result.outcome in ("timeout", "not-run"))
    again = record(node_id(result.id, result.target), [*options, *settings.options], run.environment)
    return again, failure_in(again)


def _signature(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:16].encode()


def _signed(text: str, comment: str) -> bytes:
    return (text + comment.format(_signature(text.encode()).decode()) + "\n").encode()


def _is_unedited(found: bytes) -> bool:
    text, newline, last = found.rstrip(b"\n").rpartition(b"\n")
    return _signature(text + newline) in last
