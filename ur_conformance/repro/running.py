"""Compiles and runs a written program, and says whether it showed the defect."""

import re
import resource
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ur_conformance.repro.c_program import LAST_WORDS
from ur_conformance.repro.launch import Launch
from ur_conformance.results.records import Result
from ur_conformance.text import one_line

Word = Literal["NOT REPRODUCED", "REPRODUCED", "NOT CHECKED"]
_STATUS: dict[Word, int] = {"NOT REPRODUCED": 0, "REPRODUCED": 1, "NOT CHECKED": 2}
_SAID = re.compile(rf"^({'|'.join(_STATUS)})(?:: (.*))?$", re.MULTILINE)


@dataclass(frozen=True)
class Verdict:
    word: Word
    why: str = ""
    output: str = ""

    @property
    def status(self) -> int:
        return _STATUS[self.word]

    def __str__(self) -> str:
        return f"{self.word}: {self.why}" if self.why else self.word


def run_program(folder: Path, launch: Launch, result: Result, timeout: float) -> Verdict:
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    try:
        status, output = _run(launch.compile(hosted=launch.is_hosted), folder, None)
    except FileNotFoundError:
        return Verdict("NOT CHECKED", "there is no C compiler: `cc` was not found")
    if status:
        error = next((line for line in output.splitlines() if "error" in line), output)
        return Verdict("NOT CHECKED", f"the program does not compile: {one_line(error, 200)}", output)
    status, output = _run(launch.run(hosted=launch.is_hosted), folder, timeout)
    # The test's own message follows the first verdict, but the host may void that afterwards.
    if said := _SAID.findall(output):
        word, why = next((each for each in said if each[0] == "NOT CHECKED"), said[0])
        return Verdict(
            word,
            why or "the runtime did not give the test's wrong answer" * (word == "NOT REPRODUCED"),
            output,
        )
    how = f"no answer within {timeout:g} s" if status is None else _ending(status)
    hung, had_hung = status is None, result.outcome == "timeout"
    is_alike = result.outcome == "fail" or (hung if had_hung else how == result.observed)
    # A race may strike in a different iteration of a loop.
    hangs_alike = hung and had_hung and output.rpartition("\n")[2].startswith(result.calls[-1].function)
    if (LAST_WORDS in output and is_alike) or hangs_alike:
        return Verdict("REPRODUCED", f"{how} in {result.calls[-1].function}", output)
    return Verdict("NOT CHECKED", f"the program ended with {how}, but the test did not", output)


def _run(command: list[str], folder: Path, timeout: float | None) -> tuple[int | None, str]:
    """Run a command, and return its exit status (None after a timeout) and its output."""
    try:
        ended = subprocess.run(
            command,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
            check=False,
        )
    except subprocess.TimeoutExpired as late:
        return None, (late.output or b"").decode(errors="replace")
    return ended.returncode, ended.stdout.decode(errors="replace")


def _ending(status: int) -> str:
    return signal.Signals(-status).name if -status in set(signal.Signals) else f"exit({status})"
