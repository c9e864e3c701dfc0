"""The scripts of action.yml, run as GitHub's runner runs them, and the CMake lines of docs/ci.md."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.docs.pages import code_blocks
from ur_bindings import find_install
from ur_conformance.base import shipped

ACTION = YAML(typ="safe").load(shipped.ROOT / "action.yml")
INSTALL, *LATER_STEPS = ACTION["runs"]["steps"]
PAGE = shipped.ROOT / "docs/ci.md"
TARGET, FEW_TESTS = "level_zero_v2-sim", "suites/kernel/test_registers.py"


def run_steps(steps, folder, inputs, **variables):
    """Returns the status of the last step that ran, and all that the steps printed."""
    inputs = {name: each.get("default", "") for name, each in ACTION["inputs"].items()} | inputs
    variables |= {"RUNNER_TEMP": str(folder), "GITHUB_ACTION_PATH": str(shipped.ROOT)}
    output = ""
    for step in steps:
        own = {name: inputs[re.fullmatch(r"\${{ inputs\.(\S+) }}", v)[1]] for name, v in step["env"].items()}
        command = [step["shell"], "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        environment = os.environ | variables | own
        ended = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        output += ended.stdout + ended.stderr
        if ended.returncode:
            break
    return ended.returncode, output


@pytest.fixture
def echoing(tmp_path):
    """A runner's folder, in which the command prints its arguments. `compare` then exits 1."""
    command = tmp_path / "ur-conformance/bin/ur-conformance"
    command.parent.mkdir(parents=True)
    command.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n[ "$1" != compare ]\n')
    command.chmod(0o755)
    return tmp_path


def test_it_installs_the_project_and_compares(tmp_path):
    prefix = str(find_install().prefix)
    inputs = {
        "base": prefix,
        "head": prefix,
        "targets": TARGET,
        "arguments": FEW_TESTS,
        "python": sys.executable,
    }
    # With no network, the new environment borrows this one's libraries. pip reads the 0 as "no isolation".
    offline = {
        "PIP_NO_INDEX": "1",
        "PIP_NO_DEPS": "1",
        "PIP_IGNORE_INSTALLED": "1",
        "PIP_NO_BUILD_ISOLATION": "0",
    }
    offline["PYTHONPATH"] = sysconfig.get_path("purelib")
    github = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}

    status, output = run_steps([INSTALL], tmp_path, inputs, **offline)
    assert status == 0, output
    assert list(tmp_path.glob("ur-conformance/lib/*/site-packages/ur_conformance/_shipped/suites"))

    status, output = run_steps(LATER_STEPS, tmp_path, inputs | {"results": "r.json"}, **offline, **github)
    assert status == 0, output
    assert (tmp_path / "summary.md").read_text() and (tmp_path / "r.json").exists()


def test_inputs_are_passed_on_as_text(echoing):
    code = '$(touch ran) `touch ran`"; touch ran'
    inputs = {"base": code, "head": "a b", "targets": "one *\ntwo\n", "results": code, "markdown": "m d"}
    inputs |= {"virtual-gpu": "true", "arguments": "-k 'a and $(touch ran)'\n*"}

    status, output = run_steps(LATER_STEPS, echoing, inputs)

    assert (status, (echoing / "ran").exists()) == (1, False)
    assert output.splitlines() == [
        *("driver", "install", "compare", code, "a b", f"--results={code}", "--markdown=m d"),
        *("--target=one", "--target=*", "--target=two", "-k", "a and $(touch ran)", "*"),
    ]
    assert [step["name"] for step in ACTION["runs"]["steps"] if "${{" in step["run"]] == []


def test_inputs_that_are_left_out_add_nothing(echoing):
    assert run_steps(LATER_STEPS, echoing, {"base": "a", "head": "b"}) == (1, "compare\na\nb\n")


@pytest.mark.parametrize("wrong", [{"head": ""}, {"virtual-gpu": "yes"}, {"arguments": "-k 'a"}], ids=str)
def test_a_wrong_input_is_named(echoing, wrong):
    status, output = run_steps(LATER_STEPS, echoing, {"base": "a", "head": "b"} | wrong)

    assert status == 2
    assert re.search(f"^::error::.*{next(iter(wrong))}", output)


def test_the_page_shows_every_input():
    assert [name for name in ACTION["inputs"] if f"`{name}`" not in PAGE.read_text()] == []


@pytest.mark.skipif(not shutil.which("ctest"), reason="needs CMake")
@pytest.mark.parametrize(
    ("compares", "more", "passes"),
    [(False, "", True), (False, ";--show-known", False), (True, "", True)],
    ids=["green", "red", "compare"],
)
def test_ctest_runs_the_suite(tmp_path, linked_install, compares, more, passes):
    start = (
        "cmake_minimum_required(VERSION 3.20)\nproject(ur NONE)\ninstall(DIRECTORY prefix/ DESTINATION .)\n"
    )
    (tmp_path / "CMakeLists.txt").write_text(start + code_blocks(PAGE, "cmake")[0].content)
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    here = {"cwd": tmp_path, "env": os.environ | {"PATH": path, "PYTHONPATH": str(shipped.ROOT)}}
    settings = [f"-DUR_CONFORMANCE_ARGS=--target;{TARGET};{FEW_TESTS}{more}"]
    settings += [f"-DUR_CONFORMANCE_BASE={linked_install}"] * compares
    subprocess.run(["cmake", "-B", "build", *settings], **here, check=True, capture_output=True)

    ended = subprocess.run(
        ["ctest", "--test-dir", "build", "--output-on-failure"], **here, capture_output=True, text=True
    )

    assert (ended.returncode == 0) == passes, ended.stdout
    assert passes or "the known defect num-regs-is-argument-count" in ended.stdout
