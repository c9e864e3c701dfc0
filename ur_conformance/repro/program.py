"""Compiles a C program, and runs it on the driver on which the test failed."""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from ur_conformance.errors import InputError
from ur_conformance.repro.actions import AT_ONCE, races
from ur_conformance.repro.c_program import Source
from ur_conformance.results.records import InstallRecord, Result
from ur_conformance.results.steps import Perturb, Start
from ur_conformance.targets.start import is_ur_setting
from ur_conformance.text import one_line

SOURCE_FILE, MACHINE_FILE = "repro.c", "machine.json"
EXIT_STATUS = {"NOT REPRODUCED": 0, "REPRODUCED": 1, "NOT CHECKED": 2}
_PRINTED_VERDICT = re.compile(rf"^({'|'.join(EXIT_STATUS)})(?:: (.*))?$", re.MULTILINE)
# The line that a program prints for a call, with the result if the call returned.
_PRINTED_CALL = re.compile(r"^(\w+)\(.*?(?: -> (?:UR_RESULT_(?:ERROR_)?)?(\w+))?$", re.MULTILINE)


class Verdict(NamedTuple):
    """Whether a C program showed the defect. `word` is a key of EXIT_STATUS, and `output` the program's."""

    word: str
    why: str = ""
    output: str = ""

    def __str__(self) -> str:
        return f"{self.word}: {self.why}" if self.why else self.word


@dataclass(frozen=True)
class Runner:
    """Runs programs for the failure `result`. `start` has the test's driver and environment variables."""

    result: Result
    install: InstallRecord
    start: Start

    @property
    def is_hosted(self) -> bool:
        """Whether the driver is simulated or virtual. If so, `repro.host` loads the program as a library."""
        return bool(self.start.simulated or self.start.virtual)

    def commands(self, *, hosted: bool) -> tuple[list[str], list[str]]:
        """The commands that compile and run the program: under `repro.host`, or else on hardware."""
        loader, header = Path(self.install.loader), Path(self.install.header)
        kind = ["-shared", "-fPIC"] if hosted else []
        linking = [str(loader), f"-Wl,-rpath,{loader.parent}", "-ldl", "-pthread"]
        build = ["cc", *kind, SOURCE_FILE, "-o", "repro", f"-I{header.parent}", *linking]
        folders = [*self.start.library_folders, *filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
        variables = {"LD_LIBRARY_PATH": ":".join(dict.fromkeys(folders)), **self.start.environment}
        if self.is_hosted and not hosted:
            variables.pop("ZE_ENABLE_ALT_DRIVERS", None)
        if any(isinstance(step, Perturb) for call in self.result.calls for step in call.then):
            # Freed memory is overwritten only if it goes past glibc's cache.
            variables["GLIBC_TUNABLES"] = "glibc.malloc.tcache_count=0"
        command = ["env"]
        # Unset the user's own variables that would choose another driver or mode.
        for name in sorted(os.environ):
            if is_ur_setting(name) and name not in variables:
                command += ["-u", name]
        command += [f"{name}={value}" for name, value in variables.items()]
        host = [sys.executable, "-m", f"{__package__}.host"]
        return build, command + ([*host, "./repro", MACHINE_FILE] if hosted else ["./repro"])

    @property
    def machine(self) -> bytes:
        """The content of machine.json."""
        return msgspec.json.format(msgspec.json.encode(self.start))

    def run(self, source: Source, parent: Path, timeout: float) -> Verdict:
        """Compile and run a program in a scratch folder within `parent`, and say if the defect showed."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
        if not shutil.which("cc"):
            return Verdict("NOT CHECKED", "there is no C compiler: `cc` was not found")
        build, start = self.commands(hosted=self.is_hosted)
        files = {SOURCE_FILE: source.text.encode(), MACHINE_FILE: self.machine, **source.files}
        try:
            parent.mkdir(parents=True, exist_ok=True)
            scratch = TemporaryDirectory(dir=parent, prefix=".build-")
        except OSError as error:
            raise InputError(f"{parent}: cannot write there: {error.strerror}") from None
        with scratch as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(content)
            status, output = _run(build, folder, None)
            if not status:
                verdict = _verdict(self.result, *_run(start, folder, timeout), timeout)
                is_open = verdict.word != "REPRODUCED" and races([part.action for part in source.parts])
                return Verdict("NOT CHECKED", AT_ONCE, verdict.output) if is_open else verdict
        error_line = next((line for line in output.splitlines() if "error" in line), output)
        return Verdict("NOT CHECKED", f"the program does not compile: {one_line(error_line, 200)}", output)


def _verdict(result: Result, status: int | None, output: str, timeout: float) -> Verdict:
    """Decide from a program's exit status and output whether it failed as the test did."""
    calls = _PRINTED_CALL.findall(output)
    function, code = calls[-1] if calls else ("", "")
    # `repro.host` may add NOT CHECKED to the program's own verdict.
    if printed := _PRINTED_VERDICT.findall(output):
        word, why = next((each for each in printed if each[0] == "NOT CHECKED"), printed[0])
        if why.startswith("the last call "):
            why = f"{function} returned {code}, which it did not in the test"
        return Verdict(word, why.replace("of the last call", function), output)
    if status is None:
        how = f"no answer within {timeout:g} s"
    else:
        how = signal.Signals(-status).name if -status in set(signal.Signals) else f"exit({status})"
    last = result.calls[-1]
    if result.outcome == "fail":
        # A test that injects driver errors outlives the process that they end, and tells how that ended.
        ends_alike = ("hangs" if status is None else how) in result.message
    else:
        ends_alike = result.outcome == "timeout" if status is None else how == result.observed
    # After a race or a use of freed memory, it may be the same function in another iteration of a loop.
    if last.result is None and function == last.function and not code and ends_alike:
        return Verdict("REPRODUCED", f"{how} in {function}", output)
    if not function:
        said = one_line(output.strip().rpartition("\n")[2], 200)
        return Verdict("NOT CHECKED", f"the program ended with {how} before its first call: {said}", output)
    where = f"{'after' if code else 'in'} {function}"
    in_test = (
        "returned from every call" if last.result else f"ended in {last.function} with {result.observed}"
    )
    return Verdict("NOT CHECKED", f"the program ended with {how} {where}, but the test {in_test}", output)


def _run(command: list[str], folder: str, timeout: float | None) -> tuple[int | None, str]:
    """Run a command, and return its exit status (None after a timeout) and its output."""
    try:
        ended = subprocess.run(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=timeout
        )
    except subprocess.TimeoutExpired as late:
        return None, (late.output or b"").decode(errors="replace")
    return ended.returncode, ended.stdout.decode(errors="replace")
