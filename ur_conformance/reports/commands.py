"""The commands that run one test again and reproduce its failure, ready to copy."""

import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from ur_conformance.results.records import PROCESS, Result, Run, node_id
from ur_conformance.text import one_line, printable

PROGRAM = "ur-conformance"


@dataclass(frozen=True)
class Commands:
    """Each command is its head and then `argument`. The heads are the same for many tests."""

    again: str
    # None where there is no failure that a program could show.
    repro: str | None
    argument: str

    def by_label(self) -> dict[str, str]:
        heads = {"again": self.again, "repro": self.repro}
        return {label: f"{head} {self.argument}" for label, head in heads.items() if head}


def commands(run: Run, result: Result, program: str = PROGRAM) -> Commands:
    variables = [
        f"{one_line(name)}={quoted(value)}" for name, value in run.environment.items() if name.isidentifier()
    ]
    start, options = [*variables, program], _options(run, program)
    again = " ".join([*start, "run", *options, *["--show-known"] * bool(result.known)])
    if result.id.startswith(PROCESS):
        return Commands(again, None, quoted(f"--target={result.target}"))
    has_program = result.is_defect or (result.outcome == "not-run" and result.known)
    repro = " ".join([*start, "repro", "--run", *options]) if has_program else None
    return Commands(again, repro, quoted(node_id(result.id, result.target)))


def quoted(word: str) -> str:
    return shlex.quote(printable(word).replace("\n", "\\n"))


def installing(release: str, program: str = PROGRAM) -> str:
    """The option for a release, wherever the command is run."""
    return f'--prefix "$({program} nightly install --release {quoted(release)})"'


def as_typed_here() -> str:
    """After `make run`, the program is not on the PATH."""
    beside = Path(sys.executable).with_name(PROGRAM)
    if not beside.exists():
        return f"{quoted(sys.executable)} -m ur_conformance"
    if shutil.which(PROGRAM) == str(beside):
        return PROGRAM
    is_beneath = beside.parent.parent.is_relative_to(Path.cwd())
    return quoted(str(beside.relative_to(Path.cwd()) if is_beneath else beside))


def _options(run: Run, program: str) -> list[str]:
    install = run.install
    # The nightly matrix names each prefix for its release, and is read on other machines.
    release = install.release if install.release == Path(install.prefix).name else None
    return [
        installing(release, program) if release and option.startswith("--prefix=") else quoted(option)
        for option in run.options
    ]
