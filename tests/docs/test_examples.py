"""The Python that the pages show works. docs/development.md says how a block is marked."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.docs.pages import PAGES, code_blocks
from ur_conformance.base import shipped
from ur_conformance.results.file import read_results

EXAMPLES = shipped.ROOT / "docs/examples"
TARGET = "level_zero_v2-sim"
QUOTED = [
    (shipped.ROOT / block.info.partition("from=")[2], block.content)
    for page in PAGES
    for block in code_blocks(page, "python")
    if "from=" in block.info
]


def script(page):
    return "\n".join(block.content for block in code_blocks(page, "python") if "from=" not in block.info)


def python(*arguments, cwd=shipped.ROOT):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300, check=False)


@pytest.mark.parametrize("page", list(filter(script, PAGES)), ids=lambda page: page.name)
def test_a_pages_examples_run_and_print_what_they_say(page, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(shipped.ROOT))

    # The examples name the test kernels' images without a folder.
    ended = python("-c", script(page), cwd=shipped.ROOT / "ur_conformance/kernels/built")

    assert ended.returncode == 0, ended.stderr
    assert set(re.findall("# prints (.*)", script(page))) <= set(ended.stdout.splitlines())


def test_each_example_file_is_shown_exactly():
    shown = {path: text for path, text in QUOTED if path.parent == EXAMPLES}

    assert shown == {path: path.read_text() for path in EXAMPLES.glob("*.py")}


def test_each_excerpt_is_in_its_file():
    assert [text for path, text in QUOTED if text not in path.read_text()] == []


def test_the_tutorials_command_passes(tmp_path):
    _program, *arguments = shlex.split(code_blocks(shipped.ROOT / "docs/writing-tests.md", "sh")[0].content)

    ended = python("-m", "ur_conformance", *arguments, "--results", tmp_path / "results.json")

    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert [
        (test.target, test.id, test.outcome) for test in read_results(tmp_path / "results.json").tests
    ] == [(TARGET, "docs/examples/test_fill.py::test_fill", "pass")]


def test_the_tutorials_test_is_collected_beside_the_suites():
    ended = python("-m", "pytest", f"--ur-target={TARGET}", "--collect-only", "-q", "suites", EXAMPLES)

    assert ended.returncode == 0, ended.stdout[-4000:]
    assert f"docs/examples/test_fill.py::test_fill[{TARGET}]" in ended.stdout


def test_the_tutorials_fault_breaks_its_rule(project):
    project.write("suites/memory/test_fill.py", (EXAMPLES / "test_fill.py").read_text())
    project.write("fill_fault.py", (EXAMPLES / "fill_fault.py").read_text())
    plugins = ("-p", "tests.faults.plugin", "-p", "fill_fault")

    ended = project.run(*plugins, "--ur-no-rerun", targets=["opencl"], env={"UR_FAULTS": "none"})

    assert {name: (result.outcome, result.rule) for name, result in ended.by_name.items()} == {
        "test_fill[control0]": ("pass", None),
        "test_fill[fault0]": ("fail", "example.fill.repeats"),
    }
