"""Runs one test again to record its calls, when no results file has them."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ur_conformance.errors import InputError
from ur_conformance.results.file import read_results
from ur_conformance.results.records import Results
from ur_conformance.targets.start import steers
from ur_conformance.text import one_line


def record(node: str, options: Sequence[str], settings: Mapping[str, str]) -> Results:
    """Run one test with its calls recorded. `settings` replace all variables that affect the runtime."""
    environment = {name: value for name, value in os.environ.items() if not steers(name)} | dict(settings)
    with TemporaryDirectory() as folder:
        path = Path(folder, "results.json")
        command = [
            sys.executable,
            "-m",
            "ur_conformance",
            "run",
            "--show-known",
            "--no-rerun",
            "-q",
            *options,
        ]
        command += ["-p", "no:cacheprovider", f"--results={path}", "--", node]
        ended = subprocess.run(
            command, env=environment, capture_output=True, text=True, errors="replace", check=False
        )
        if ended.returncode > 1 or not path.exists():
            raise InputError(f"{node} cannot be run: {one_line(ended.stderr or ended.stdout[-300:], 300)}")
        return read_results(path)
