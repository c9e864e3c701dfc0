"""What GitHub's runner would make of our output."""

import re

import pytest

from ur_conformance.reports.github import Annotation, announce


def obeyed(log):
    """The workflow commands in a log, read as the runner reads them."""
    commands, token = [], None
    for line in log.splitlines():
        if token:
            token = None if line == f"::{token}::" else token
        elif line.startswith("::stop-commands::"):
            token = line.rpartition(":")[2]
        elif line.lstrip().startswith("::") or "##[" in line:
            commands.append(line)
    assert token is None
    return commands


@pytest.fixture
def summary(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    return tmp_path / "summary.md"


def test_a_run_annotates_each_cause_and_obeys_no_driver(project, summary):
    project.suite("""
        @pytest.mark.parametrize("case", [1, 2])
        def test_loud(case):
            os.write(1, b"::warning::driver\\n##[warning]driver\\n")
            RULE.fail(expected=1, observed="2\\n::notice::driver")
        def test_crash(): os.abort()
    """)

    ended = project.command("run", "--target", project.target, "--results=results.json", "suites")

    assert (ended.status, "\n::warning::driver" in ended.output) == (1, True)
    assert [re.match("::error title=(.*?)::", line)[1] for line in obeyed(ended.output)] == [
        "SIGABRT in test_sample.py%3A%3Atest_crash",
        "the rule sample.rule is broken",
    ]
    assert obeyed(project.command("report", "results.json").output) == []
    assert summary.read_text().count("**FAILED: 3 unexpected results") == 1


def test_text_is_escaped(summary, capsys):
    announce([Annotation("warning", "a, b: 5%\n", "1%0A\r\n::error::\r\x1b")], "")

    assert obeyed(capsys.readouterr().out) == [r"::warning title=a%2C b%3A 5%25::1%250A%0A::error::\r\x1b"]


def test_githubs_limits_are_kept(summary, capsys):
    summary.write_text("earlier\n")

    announce([Annotation("error", f"cause {number}", "x" * 5000) for number in range(12)], "line\n" * 300_000)

    *shown, last = obeyed(capsys.readouterr().out)
    assert [len(line.rpartition("::")[2]) for line in shown] == [4096] * 9
    assert last == "::error title=and 3 more::cause 9%0Acause 10%0Acause 11"
    assert summary.read_text().startswith("earlier\nline\n")
    assert 1024 * 1023 < summary.stat().st_size <= 1024 * 1024


def test_nothing_is_written_elsewhere(summary, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_ACTIONS", "false")

    announce([Annotation("error", "title", "message")], "text")

    assert (capsys.readouterr().out, summary.exists()) == ("", False)
