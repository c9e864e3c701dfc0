"""Runs the real command on small suites that a test writes."""

import os
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from ur_bindings import find_install
from ur_conformance.base import shipped
from ur_conformance.results.file import read_results

PRELUDE = """
import ctypes, os, signal, sys, time, warnings
from pathlib import Path
import pytest
from ur_conformance.testing import Basis, Rule
RULE = Rule("sample.rule", "The sample holds.", Basis.HEADER)
OTHER = Rule("sample.other", "The other sample holds.", Basis.HEADER)
"""


def pytest_configure():
    # The commands that these tests run must not annotate the job that runs the tests.
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
        os.environ.pop(name, None)
    # A background job ignores SIGINT, and nohup SIGHUP. Commands would inherit that, but not a handler.
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@dataclass
class Ended:
    status: int
    output: str
    results_path: Path

    @property
    def results(self):
        return read_results(self.results_path)

    @property
    def by_name(self):
        return {result.id.partition("::")[2]: result for result in self.results.tests}

    @property
    def outcomes(self):
        return {name: result.outcome for name, result in self.by_name.items()}


class Project:
    """A folder laid out like the checkout, with its own suite and manifests."""

    target = "level_zero_v1-sim"

    def __init__(self, root):
        self.root = root
        for name in ("conftest.py", "pytest.ini"):
            self.write(name, (shipped.ROOT / name).read_text())
        (root / "xfails").mkdir()

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def suite(self, text):
        self.write("suites/test_sample.py", PRELUDE + textwrap.dedent(text))

    def manifest(self, text):
        self.write("xfails/level_zero_v1.yaml", text)

    def start(self, *arguments, targets=(target,), env=None):
        (self.root / "results.json").unlink(missing_ok=True)
        options = ["--ur-xfails=xfails", "--ur-results=results.json", *(f"--ur-target={t}" for t in targets)]
        return self._open("pytest", *options, *arguments, env=env)

    def wait_for(self, name):
        """Until a test of the suite has made this file."""
        deadline = time.monotonic() + 120
        while not (self.root / name).exists():
            assert time.monotonic() < deadline, f"{name} never appeared"
            time.sleep(0.02)

    def finish(self, process):
        output, _ = process.communicate(timeout=600)
        return Ended(process.returncode, output, self.root / "results.json")

    def run(self, *arguments, **named):
        return self.finish(self.start(*arguments, **named))

    def command(self, *arguments, env=None):
        return self.finish(self._open("ur_conformance", *arguments, env=env))

    def _open(self, module, *arguments, env):
        environment = {**os.environ, "PYTHONPATH": str(shipped.ROOT), **(env or {})}
        return subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=self.root,
            env={name: value for name, value in environment.items() if value is not None},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def compile_library():
    """Compiles C into a shared library at a path."""
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")

    def compile_to(path, source, *options):
        path.parent.mkdir(parents=True, exist_ok=True)
        command = [
            "cc",
            "-shared",
            "-fPIC",
            f"-Wl,-soname,{path.name}",
            "-o",
            path,
            "-x",
            "c",
            "-",
            "-x",
            "none",
        ]
        subprocess.run([*command, "-Wl,--no-as-needed", *options], input=source, text=True, check=True)
        return path

    return compile_to


@pytest.fixture
def linked_install(tmp_path):
    """A prefix whose files link to those of the environment's install, so that a test can replace some."""
    install, prefix = find_install(), tmp_path / "prefix"
    (prefix / "lib").mkdir(parents=True)
    (prefix / "include").mkdir()
    (prefix / "include/ur_api.h").symlink_to(install.header)
    for library in install.loader.parent.glob("*.so*"):
        (prefix / "lib" / library.name).symlink_to(library)
    return prefix
