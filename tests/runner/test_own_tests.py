"""A user's repository, with one line in its conftest.py, conformance tests and ordinary ones."""

import re
import shlex

import pytest

from ur_conformance.base import shipped

TESTS = """
    import os, pytest
    PYTEST = os.getpid()

    @pytest.fixture
    def name(device): return device.info("NAME")
    def test_named(name): assert name and os.getpid() != PYTEST
    def test_units(device): assert device.info("MAX_COMPUTE_UNITS") == 7
    def test_raises(device):
        with pytest.raises(KeyError): pass
    @pytest.mark.parametrize("device", ["level_zero_v1-sim"])
    def test_ordinary(device): assert os.getpid() == PYTEST and not os.environ.get("BREAK")
"""
OTHERS = """
    import pytest, unittest

    @pytest.fixture
    def session(request): return request.node.name
    def test_own_session(session): assert session == "test_own_session"
    def test_no_session(request): assert "session" not in request.fixturenames
    class Old(unittest.TestCase):
        def test_it(self): self.assertTrue(self)
"""
PASSING = "not units and not raises"
CLAIMS = (shipped.SUITES / "test_claims.py").read_text()


@pytest.fixture
def repository(project):
    (project.root / "pytest.ini").unlink()
    (project.root / "xfails").rmdir()
    project.write("tests/test_mine.py", TESTS)
    project.write("tests/test_others.py", OTHERS)
    return project


def plain_pytest(repository, *arguments, env=None):
    options = [f"--ur-target={repository.target}", "--ur-results=results.json"]
    return repository.finish(repository._open("pytest", *options, *arguments, env=env))


def test_failed_assertions_can_be_listed_and_the_shipped_entries_are_left_alone(repository):
    first = plain_pytest(repository)

    assert (first.status, first.results.run.problems) == (1, []), first.output
    assert {name: (each.outcome, each.rule) for name, each in first.by_name.items()} == {
        "test_named": ("pass", None),
        "test_units": ("fail", "test.assertion-holds"),
        "test_raises": ("fail", "test.assertion-holds"),
    }
    assert re.fullmatch(r"assert \d+ == 7", first.by_name["test_units"].observed)
    assert "2 failed, 5 passed" in first.output

    update = repository.command("xfail", "update", "results.json", "--extra-xfails=mine", "--reason=Mine.")

    assert [path.name for path in (repository.root / "mine").iterdir()] == ["level_zero_v1.yaml"]
    assert "suites/" not in (repository.root / "mine/level_zero_v1.yaml").read_text(), update.output
    assert plain_pytest(repository, "--ur-extra-xfails=mine").status == 0

    repository.write("tests/test_mine.py", TESTS.replace("test_raises", "gone"))
    [stale] = plain_pytest(repository, "--ur-extra-xfails=mine").results.run.problems
    assert "is stale: there is no test tests/test_mine.py::test_raises" in stale


def test_a_run_of_the_suites_says_nothing_of_a_users_entries(project):
    project.suite("def test_it(): pass")
    project.manifest(
        "- {id: mine, reason: R., expect: {outcome: fail, rule: my.rule}, tests: [t/test_a.py::a]}"
    )

    assert project.run().status == 0
    assert "mine" not in project.command("xfail", "update", "results.json").output


@pytest.mark.parametrize(
    "arguments",
    [["-k", PASSING], ["-k", PASSING, "-n1"], ["-k", "ordinary"]],
    ids=["mixed", "xdist", "alone"],
)
def test_an_ordinary_test_decides_the_status_too(repository, arguments):
    assert plain_pytest(repository, *arguments).status == 0
    assert plain_pytest(repository, *arguments, env={"BREAK": "1"}).status == 1


def test_the_command_gives_the_same_ids_and_its_again_works_from_anywhere(repository, tmp_path_factory):
    ended = repository.command("run", "--target", repository.target, "-k", "units", "tests")
    again = shlex.split(re.search(r"again: .*? (run .*)", ended.output)[1])
    repository.root = tmp_path_factory.mktemp("elsewhere")

    [result] = repository.command(*again, "--results=results.json").results.tests

    assert (result.id, result.outcome) == ("tests/test_mine.py::test_units", "fail")


def test_repro_runs_under_the_users_settings_and_cannot_check_an_assertion(repository):
    repository.write("pytest.ini", "[pytest]\nfilterwarnings = error")

    ended = repository.command("repro", f"tests/test_mine.py::test_units[{repository.target}]")

    assert (ended.status, "cannot check for the defect itself" in ended.output) == (0, True), ended.output


def test_a_mixture_with_the_suites_is_refused(repository):
    ended = repository.command("run", "tests", "suites/test_claims.py")

    assert (ended.status, "Run each on its own" in ended.output) == (2, True)


def test_an_assertion_in_the_shipped_suites_is_an_error(project):
    project.write("failing.py", "def pytest_pyfunc_call(): assert False")
    test = f"suites/test_claims.py::{re.search(r'def (test_[a-z_]+)', CLAIMS)[1]}"
    options = ["--target", project.target, "--results=results.json", "-x", "-p", "failing"]

    ended = project.command("run", *options, test, env={"PYTHONPATH": f"{shipped.ROOT}:{project.root}"})

    assert ended.results.tests[0].outcome == "error"
