"""A command that loses its output, or runs out of descriptors or memory, gives status 2 and one message."""

import os
import subprocess
import sys

import pytest

from ur_bindings import find_install
from ur_conformance.base import shipped
from ur_conformance.cli import main, report
from ur_conformance.results.file import read_results

OLD_RESULTS = shipped.ROOT / "tests/results/format-1"
SAMPLE = ["suites", "--xfails=xfails", "--target=level_zero_v1-sim"]
PREFIX = find_install().prefix
COMMANDS = {
    "help": ["--help"],
    "report": ["report", OLD_RESULTS],
    "run": ["run", *SAMPLE, "--results=results.json"],
    "compare": ["compare", PREFIX, PREFIX, *SAMPLE, "--variant=default", "--results=results.json"],
}


def in_shell(project, line, arguments):
    """Run the command as `$@` of a line of bash. Return its status and its standard error."""
    command = ["bash", "-o", "pipefail", "-c", line, "-", sys.executable, "-m", "ur_conformance", *arguments]
    environment = os.environ | {"PYTHONPATH": str(shipped.ROOT)}
    ended = subprocess.run(command, cwd=project.root, env=environment, capture_output=True, text=True)
    assert not any(word in ended.stdout + ended.stderr for word in ("Traceback", "INTERNALERROR"))
    return ended.returncode, ended.stderr


@pytest.mark.parametrize(
    ("redirection", "cause"), [(">/dev/full", "No space left on device"), (">&-", "it is closed")]
)
@pytest.mark.parametrize("name", COMMANDS)
def test_an_output_that_is_full_or_closed(project, name, redirection, cause):
    project.suite("def test_it(device): pass")

    ended = in_shell(project, f'"$@" {redirection}', COMMANDS[name])

    assert ended == (2, f"ur-conformance: cannot write to the standard output: {cause}\n")
    if name in ("run", "compare"):
        assert [test.outcome for test in read_results(project.root / "results.json").tests] == ["pass"]


def test_a_run_that_nobody_reads_stops(project):
    project.suite("""
        @pytest.mark.parametrize("number", range(5000))
        def test_it(number): Path(f"ran-{number}").touch()
    """)

    assert in_shell(project, '"$@" | head -1', ["run", *SAMPLE, "-v"]) == (2, "")
    assert not (project.root / "ran-4999").exists()


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-", "<&-"])
def test_the_other_streams_leave_the_status_alone(project, redirection):
    assert in_shell(project, f'"$@" {redirection}', ["report", "missing.json"])[0] == 2
    assert in_shell(project, f'"$@" {redirection}', ["--version"])[0] == 0


@pytest.mark.parametrize(
    ("limit", "arguments", "said"),
    [
        ("-n 20", COMMANDS["run"], "too few file descriptors: `ulimit -n` is 20"),
        ("-n 64", [*COMMANDS["compare"], "--jobs=40"], "too few file descriptors"),
        ("-v 204800", ["doctor"], "too little memory: `ulimit -v` allows 200 MiB"),
        ("-d 204800", COMMANDS["run"], "too little memory: `ulimit -d` allows 200 MiB"),
        ("-v 204800", ["report", "/dev/zero"], "too little memory"),
    ],
)
def test_a_limit_that_is_too_low(project, limit, arguments, said):
    project.suite("def test_it(device): pass")

    status, errors = in_shell(project, f'ulimit {limit}; "$@"', arguments)

    assert (status, said in errors, len(errors.splitlines())) == (2, True, 1), errors


def test_a_shortage_inside_pytest(project):
    project.suite("def test_it(device): pass")
    project.write("greedy.py", "def pytest_collection(): return [open('/dev/null') for _ in range(99)]")

    status, errors = in_shell(project, 'ulimit -n 64; "$@"', ["run", *SAMPLE, "-p", "greedy"])

    assert (status, "too few file descriptors" in errors) == (2, True)


@pytest.mark.parametrize(("mib", "status"), [(1, 0), (4096, 2)])
def test_a_failure_under_a_memory_limit_is_not_blamed_on_the_adapter(project, mib, status):
    project.suite(f"import mmap\ndef test_it(device): mmap.mmap(-1, {mib} << 20)")

    ended, errors = in_shell(project, 'ulimit -v 2097152; "$@"', ["run", *SAMPLE, "--tb=no"])

    assert (ended, "`ulimit -v` allows 2048 MiB" in errors) == (status, bool(status))


def test_our_own_error_is_not_a_regression(monkeypatch, capsys):
    monkeypatch.setattr(report, "run", lambda args: 1 / 0)

    assert main(["report", "any.json"]) == 2
    assert "ZeroDivisionError" in capsys.readouterr().err
