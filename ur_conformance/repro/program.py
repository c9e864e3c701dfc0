"""Compiles a written C program, and runs it on the driver on which the test failed."""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ur_conformance.repro.c_program import BEFORE_FATAL_CALL
from ur_conformance.results.records import InstallRecord, Result
from ur_conformance.results.steps import Start
from ur_conformance.targets.start import is_ur_setting
from ur_conformance.text import one_line

SOURCE_FILE, MACHINE_FILE = "repro.c", "machine.json"
EXIT_STATUS = {"NOT REPRODUCED": 0, "REPRODUCED": 1, "NOT CHECKED": 2}
_PRINTED_VERDICT = re.compile(rf"^({'|'.join(EXIT_STATUS)})(?:: (.*))?$", re.MULTILINE)


class Verdict(NamedTuple):
    """Whether a C program showed the defect. `word` is a key of EXIT_STATUS, and `output` the program's."""

    word: str
    why: str = ""
    output: str = ""

    def __str__(self) -> str:
        return f"{self.word}: {self.why}" if self.why else self.word


@dataclass(frozen=True)
class Program:
    """The C program for the failure `result`. `start` has the test's driver and environment variables."""

    result: Result
    install: InstallRecord
    start: Start
    # Why the program cannot check for the defect, or None if it can.
    why_unchecked: str | None
    files: list[Path] = field(default_factory=list)

    @property
    def is_hosted(self) -> bool:
        """Whether the driver is simulated or virtual. If so, `repro.host` loads the program as a library."""
        return bool(self.start.simulated or self.start.virtual)

    def commands(self, *, hosted: bool) -> tuple[list[str], list[str]]:
        """The commands that compile and run the program: under `repro.host`, or else on hardware."""
        loader, header = Path(self.install.loader), Path(self.install.header)
        kind = ["-shared", "-fPIC"] if hosted else []
        linking = [str(loader), f"-Wl,-rpath,{loader.parent}", "-ldl"]
        build = ["cc", *kind, SOURCE_FILE, "-o", "repro", f"-I{header.parent}", *linking]
        folders = [*self.start.library_folders, *filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
        variables = {"LD_LIBRARY_PATH": ":".join(dict.fromkeys(folders)), **self.start.environment}
        if self.is_hosted and not hosted:
            variables.pop("ZE_ENABLE_ALT_DRIVERS", None)
        command = ["env"]
        # Unset the user's own variables that would choose another driver or mode.
        for name in sorted(os.environ):
            if is_ur_setting(name) and name not in variables:
                command += ["-u", name]
        command += [f"{name}={value}" for name, value in variables.items()]
        host = [sys.executable, "-m", f"{__package__}.host"]
        return build, command + ([*host, "./repro", MACHINE_FILE] if hosted else ["./repro"])

    def run(self, timeout: float) -> Verdict:
        """Compile and run the program, and say whether the defect showed."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
        if not shutil.which("cc"):
            return Verdict("NOT CHECKED", "there is no C compiler: `cc` was not found")
        build, start = self.commands(hosted=self.is_hosted)
        # Build in a scratch folder, so that the compiler cannot overwrite a file of the user's.
        with TemporaryDirectory(dir=self.files[0].parent, prefix=".build-") as folder:
            for path in self.files:
                shutil.copy(path, folder)
            status, output = _run(build, folder, None)
            if not status:
                status, output = _run(start, folder, timeout)
                return _verdict(self.result, status, output, timeout)
        error = next((line for line in output.splitlines() if "error" in line), output)
        return Verdict("NOT CHECKED", f"the program does not compile: {one_line(error, 200)}", output)


def _verdict(result: Result, status: int | None, output: str, timeout: float) -> Verdict:
    """Decide from a program's exit status and output whether it failed as the test did."""
    # The first verdict counts, since the test's message follows it. But `repro.host` may add NOT CHECKED.
    if printed := _PRINTED_VERDICT.findall(output):
        word, why = next((each for each in printed if each[0] == "NOT CHECKED"), printed[0])
        if word == "NOT REPRODUCED" and not why:
            why = "the runtime did not give the wrong answer that the test saw"
        return Verdict(word, why, output)
    if status is None:
        how = f"no answer within {timeout:g} s"
    else:
        how = signal.Signals(-status).name if -status in set(signal.Signals) else f"exit({status})"
    hung, test_hung, function = status is None, result.outcome == "timeout", result.calls[-1].function
    ends_alike = result.outcome == "fail" or (hung if test_hung else how == result.observed)
    # After a race, the program may hang in the same function but in another iteration of a loop.
    hangs_alike = hung and test_hung and output.rpartition("\n")[2].startswith(function)
    if (BEFORE_FATAL_CALL in output and ends_alike) or hangs_alike:
        return Verdict("REPRODUCED", f"{how} in {function}", output)
    return Verdict("NOT CHECKED", f"the program ended with {how}, but the test did not", output)


def _run(command: list[str], folder: str, timeout: float | None) -> tuple[int | None, str]:
    """Run a command, and return its exit status (None after a timeout) and its output."""
    try:
        ended = subprocess.run(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=timeout
        )
    except subprocess.TimeoutExpired as late:
        return None, (late.output or b"").decode(errors="replace")
    return ended.returncode, ended.stdout.decode(errors="replace")
