"""The shell commands, shown in reports, that run one test again, debug it, or reproduce it in C."""

import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from ur_conformance.results.records import PROCESS, Result, Run, node_id
from ur_conformance.text import printable

PROGRAM = "ur-conformance"
_ROOT = "--rootdir="


class Commands(NamedTuple):
    """The commands that rerun a test, reproduce it in C and debug it. Append `argument` to each."""

    again: str
    # None if the result is not a failure that a C program could show.
    repro: str | None
    argument: str
    # None unless the test crashed or hung.
    debug: str | None = None

    def by_label(self) -> dict[str, str]:
        heads = {"again": self.again, "repro": self.repro, "debug": self.debug}
        return {label: f"{head} {self.argument}" for label, head in heads.items() if head}


def commands(run: Run, result: Result, program: str = PROGRAM) -> Commands:
    again = command(run, "run", program) + " --show-known" * bool(result.known)
    if result.id.startswith(PROCESS):
        return Commands(again, None, " ".join(map(quoted, [f"--target={result.target}", *own_root(run)])))
    has_program = (result.is_defect and not result.is_for_compare) or (
        result.outcome == "not-run" and result.known
    )
    # `repro` takes none of pytest's options, and the argument is a whole path.
    for_repro = run.but(options=[each for each in run.options if not each.startswith(_ROOT)])
    repro = command(for_repro, "repro --run", program) if has_program else None
    debug = f"{again} --gdb" if result.outcome in ("crash", "timeout") else None
    argument = "/".join([*own_root(run), node_id(result.id, result.target)])
    return Commands(again, repro, quoted(argument), debug)


def command(run: Run, name: str, program: str = PROGRAM) -> str:
    """The command of this name, with the environment variables and the options that repeat a run."""
    variables = [f"{key}={quoted(value)}" for key, value in run.environment.items() if key.isidentifier()]
    options = list(map(quoted, run.options))
    # A prefix named after its release is the nightly run's, whose reports are read on other machines.
    if (release := Path(run.install.prefix).name) == run.install.release:
        portable = installing(release, program)
        options = [portable if each.startswith("--prefix=") else quoted(each) for each in run.options]
    return " ".join([*variables, program, name, *options])


def own_root(run: Run) -> list[str]:
    """The folder from which the ids of a user's own tests start. Empty for a run of the shipped suites."""
    return [each.removeprefix(_ROOT) for each in run.options if each.startswith(_ROOT)]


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
