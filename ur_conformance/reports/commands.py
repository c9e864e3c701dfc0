"""The shell commands, shown in reports, that run one test again and reproduce its failure in C."""

import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from ur_conformance.results.records import PROCESS, Result, Run, node_id
from ur_conformance.text import printable

PROGRAM = "ur-conformance"


class Commands(NamedTuple):
    """The commands that rerun a test and reproduce it in C. Append `argument`, the test's id, to each."""

    again: str
    # None if the result is not a failure that a C program could show.
    repro: str | None
    argument: str

    def by_label(self) -> dict[str, str]:
        heads = {"again": self.again, "repro": self.repro}
        return {label: f"{head} {self.argument}" for label, head in heads.items() if head}


def commands(run: Run, result: Result, program: str = PROGRAM) -> Commands:
    variables = [f"{name}={quoted(value)}" for name, value in run.environment.items() if name.isidentifier()]
    start, options = [*variables, program], list(map(quoted, run.options))
    # A prefix named after its release is the nightly run's, whose reports are read on other machines.
    if (release := Path(run.install.prefix).name) == run.install.release:
        portable = installing(release, program)
        options = [portable if each.startswith("--prefix=") else quoted(each) for each in run.options]
    again = " ".join([*start, "run", *options, *["--show-known"] * bool(result.known)])
    if result.id.startswith(PROCESS):
        return Commands(again, None, quoted(f"--target={result.target}"))
    has_program = result.is_defect or (result.outcome == "not-run" and result.known)
    repro = " ".join([*start, "repro", "--run", *options]) if has_program else None
    return Commands(again, repro, quoted(node_id(result.id, result.target)))


def quoted(word: str) -> str:
    return shlex.quote(printable(word).replace("\n", "\\n"))


def installing(release: str, program: str = PROGRAM) -> str:
    """A --prefix option that installs the release first, so that the command works on any machine."""
    return f'--prefix "$({program} nightly install --release {quoted(release)})"'


def as_typed_here() -> str:
    """The command that starts ur-conformance from the current folder. It may not be on the PATH."""
    beside = Path(sys.executable).with_name(PROGRAM)
    if not beside.exists():
        return f"{quoted(sys.executable)} -m ur_conformance"
    if shutil.which(PROGRAM) == str(beside):
        return PROGRAM
    is_beneath = beside.parent.parent.is_relative_to(Path.cwd())
    return quoted(str(beside.relative_to(Path.cwd()) if is_beneath else beside))
