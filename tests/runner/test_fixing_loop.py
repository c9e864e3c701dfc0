"""`run --defect`, and the command that debugs a crash."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from ur_conformance.base import shipped

SUITE = """
    @pytest.mark.parametrize("case", "abcd")
    def test_it(case):
        OTHER.expect(os.environ.get("OTHERWISE"), equals=None)
        RULE.expect_one_of(case, os.environ.get("FIXED", ""))
"""
MANIFEST = """
    - id: wrong-letter
      reason: The letter is wrong.
      when: {simulated: true}
      expect: {outcome: fail, rule: sample.rule}
      tests:
        - {test: suites/test_sample.py::test_it, cases: [a, b]}
    - id: only-batched
      reason: R.
      when: {variant: batched}
      expect: {outcome: fail, rule: sample.rule}
      tests: ["suites/test_sample.py::test_it[c]"]
    - id: long-gone
      reason: R.
      when: {runtime: <2020}
      expect: {outcome: fail, rule: sample.rule}
      tests: ["suites/test_sample.py::test_it[d]"]
"""


@pytest.fixture
def defect(project):
    project.suite(SUITE)
    project.write("suites/test_other.py", "raise ImportError('this file must not be collected')")
    project.manifest(MANIFEST)
    return lambda *ids, **env: project.run(*(f"--ur-defect={id}" for id in ids), targets=(), env=env)


@pytest.mark.parametrize(
    ("env", "status", "verdict", "advice"),
    [
        ({}, 0, "STILL FAILS", "cause: The letter is wrong."),
        ({"FIXED": "a"}, 1, "PARTLY FIXED", "1 test passing"),
        ({"OTHERWISE": "1"}, 1, "FAILS IN ANOTHER WAY", "seen:  sample.other"),
        ({"FIXED": "ab"}, 1, "FIXED", "xfail update fixed.json --xfails="),
    ],
)
def test_it_says_whether_the_defect_is_fixed(defect, project, env, status, verdict, advice):
    ended = defect("wrong-letter", **env)

    assert ended.status == status, ended.output
    assert advice in ended.output.partition(f"\n{verdict}: wrong-letter\n")[2]
    assert [(each.target, each.id[-2]) for each in ended.results.tests] == [(project.target, c) for c in "ab"]
    assert ended.results.run.filters == ["--defect wrong-letter"]


def test_it_finds_the_variant_on_which_a_defect_is_listed(defect, project):
    ended = defect("only-batched")

    assert [(each.target, each.known) for each in ended.results.tests] == [
        (f"{project.target}+batched", "only-batched")
    ]


@pytest.mark.parametrize(
    ("id", "said"), [("wrong-leter", "did you mean 'wrong-letter'"), ("long-gone", "for: runtime <2020")]
)
def test_a_defect_that_cannot_run_is_refused(defect, id, said):
    ended = defect("wrong-letter", id)

    assert (ended.status, said in ended.output) == (2, True), ended.output


@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_a_crashs_debug_command_stops_in_gdb(project, tmp_path_factory):
    project.suite("def test_it(device): ctypes.CDLL(None).abort()")
    debug = re.search(r"debug: .*? (run .*)", project.run().output)[1]

    ended = subprocess.run(
        [sys.executable, "-m", "ur_conformance", *shlex.split(debug)],
        input="run\nbt 8\n",
        cwd=tmp_path_factory.mktemp("elsewhere"),
        env=os.environ | {"PYTHONPATH": str(shipped.ROOT), "DEBUGINFOD_URLS": ""},
        capture_output=True,
        text=True,
        check=False,
    )

    assert re.search(r"received signal SIGABRT.*#\d.* in \w*abort", ended.stdout, re.DOTALL), ended


def test_a_missing_gdb_is_named(project):
    ended = project.command("run", "--gdb", env={"PATH": str(project.root)})

    assert (ended.status, "--gdb needs it on the PATH" in ended.output) == (2, True)
