"""What `run` prints fits a screen, and its commands work."""

import os
import pty
import subprocess
import sys

import pytest

from ur_conformance.base import shipped

SUITE = """
    @pytest.mark.parametrize("case", range(300))
    def test_many(case): time.sleep(0.002); RULE.expect(case < 280, equals=True)
    def test_crash(): os.abort()
"""


@pytest.fixture
def run(project):
    """pytest as `run` starts it, but on the project's own suite."""
    project.suite(SUITE)
    return lambda *arguments: project.run("-p", "ur_conformance.runner.progress", "--ur-no-rerun", *arguments)


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_no_dots_and_one_failure_of_each_cause(run, workers):
    ended = run(workers)

    assert ".........." not in ended.output
    assert ended.output.count("rule:     sample.rule") == 1
    assert ended.output.index("SIGABRT in") < ended.output.index("sample.rule is broken: 20 cases")
    assert "21 failed, 280 passed" in ended.output


def test_verbose_names_each_test(run):
    assert run("-v").output.count("PASSED") == 280


def test_a_terminal_sees_progress_and_a_failure_runs_again_as_printed(project):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "ur_conformance", "run", "--show-known", f"--target={project.target}"]
    process = subprocess.Popen([*command, "suites/kernel", "suites/meaning"], cwd=shipped.ROOT, stdout=theirs)
    os.close(theirs)
    output = subprocess.run(["cat"], stdin=ours, capture_output=True, text=True, check=False).stdout

    assert process.wait() == 1
    assert " unexpected\n" in output.partition("FAILURES")[0]
    again = next(line for line in output.splitlines() if "again: " in line and "test_count_is" in line)
    ended = subprocess.run(
        again.partition(": ")[2], shell=True, cwd=shipped.ROOT, capture_output=True, text=True
    )
    assert (ended.returncode, "FAILED: 1 unexpected result; 1 test" in ended.stdout) == (1, True)
