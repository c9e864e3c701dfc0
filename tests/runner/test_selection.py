"""Choosing tests, devices and workers."""

import re
import socket
import subprocess
import sys

import pytest

from ur_conformance.results.file import read_results

SUITE = """
    @pytest.mark.parametrize("case", range(9))
    def test_case(device, case): RULE.require(case != 4, expected="another", observed=case)
    @pytest.mark.per_install
    def test_once(): pass
"""
BOTH = ["level_zero_v1-sim", "level_zero_v2-sim"]


def verdicts(*runs):
    return sorted((r.target, r.id, r.outcome, r.rule or "") for results in runs for r in results.tests)


def test_keyword_stop_and_last_failed(project):
    project.suite(SUITE)

    stopped = project.run("-x")
    assert (stopped.status, stopped.results.run.complete) == (1, False)
    assert stopped.outcomes["test_case[5]"] == "not-run"
    assert project.run("--lf").outcomes == {"test_case[4]": "fail"}
    assert project.run("-k", "once").outcomes == {"test_once": "pass"}


def test_ids_are_saved_only_for_new_first(project):
    project.suite(SUITE)

    project.run("-k", "once")
    assert list(project.root.rglob("nodeids")) == []
    project.run("--nf")
    assert "test_once" in next(project.root.rglob("nodeids")).read_text()


def test_a_per_install_test_runs_on_one_target(project):
    project.suite("""
        @pytest.mark.per_install
        def test_whole(): pass
        @pytest.mark.parametrize("case", [1, pytest.param(2, marks=pytest.mark.per_install)])
        def test_one_case(case): pass
    """)

    tests = project.run(targets=BOTH).results.tests

    assert [result.target for result in tests if result.per_install] == [BOTH[0]] * 2


def test_four_shards_together_equal_a_plain_run(project):
    project.suite(SUITE)

    shards = [project.run(f"--ur-shard={index}/4", targets=BOTH).results for index in (1, 2, 3, 4)]

    assert verdicts(*shards) == verdicts(project.run(targets=BOTH).results)


def test_a_socket_worker_equals_a_plain_run(project):
    project.suite(SUITE)
    plain = project.run(targets=BOTH).results
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert "Accept loop" in server.stdout.readline()
            project.run("--dist=load", f"--tx=socket={address}//chdir={project.root}", targets=BOTH)
        finally:
            server.kill()

    assert verdicts(read_results(project.root / "results.json")) == verdicts(plain)


@pytest.mark.parametrize(
    ("option", "selector"),
    [("--ur-device=2", ""), ("--ur-device=gpu 2", ""), ("--ur-device=0", "level_zero:2")],
)
def test_choice_of_device(project, option, selector):
    project.suite('def test_it(device): RULE.expect(device.info("NAME")[-1], equals="2")')

    ended = project.run(option, env={"ONEAPI_DEVICE_SELECTOR": selector} if selector else None)

    assert ended.status == 0
    assert ended.results.run.devices[project.target][0].name.endswith("2")


def test_the_selector_rules_targets_out(project):
    project.suite("def test_it(device): pass")

    ended = project.run(targets=(), env={"ONEAPI_DEVICE_SELECTOR": "opencl:cpu"})

    assert {result.target for result in ended.results.tests} == {"opencl"}


@pytest.mark.parametrize(("option", "same"), [("--ur-in-process", True), ("-q", False)])
def test_only_in_process_mode_loads_the_runtime_into_pytest(project, option, same):
    project.suite("def test_it(device): pass")
    project.write(
        "suites/conftest.py",
        'def pytest_unconfigure(): print("libur_loader" in open("/proc/self/maps").read())',
    )

    ended = project.run(option)

    assert (ended.status, ended.output.splitlines()[-1]) == (0, str(same))


def test_examples_are_fixed_by_default_and_a_thorough_run_can_be_repeated(project):
    project.suite("""
        from hypothesis import given, strategies
        @given(strategies.integers())
        def test_it(n): print("drew", n)
    """)

    def drawn(*options):
        ended = project.run("-s", *options)
        return re.findall(r"drew (\S+)", ended.output), ended.results.run.seed

    thorough, seed = drawn("--ur-profile=thorough")
    assert drawn() == drawn()
    assert len(thorough) > 10 * len(drawn()[0]) > 0
    assert drawn("--ur-profile=thorough", f"--ur-seed={seed}") == (thorough, seed)


def test_a_named_test_starts_only_what_it_needs(project):
    project.suite("""
        def pytest_generate_tests(metafunc): print("made", metafunc.function.__name__)
        def test_named(): RULE.expect("hypothesis" in sys.modules, equals=False)
        def test_other(): pass
    """)

    ended = project.run("-s", f"suites/test_sample.py::test_named[{BOTH[1]}]", targets=())

    assert (ended.outcomes, re.findall(r"made (\w+)", ended.output)) == (
        {"test_named": "pass"},
        ["test_named"],
    )
    assert [target.name for target in ended.results.run.targets] == [BOTH[1]]


@pytest.mark.parametrize(
    "arguments",
    [
        "--deselect suites/kernel/test_support.py",
        "--deselect suites/kernel/test_support.py::test_",
        "--ignore=suites/kernel/test_support.py",
        "--ignore suites/kernel/test_support.py",
        "--ignore-glob=suites/*/test_supp*",
        "--ignore-glob suites/*/test_supp*",
    ],
)
def test_tests_can_be_left_out_from_any_folder(project, arguments):
    (project.root / "conftest.py").unlink()

    ended = project.command(
        "run", "--target", project.target, "--co", "-qq", "suites/kernel", *arguments.split()
    )

    assert (ended.status, "suites/kernel/test_" in ended.output) == (0, True), ended.output
    assert "test_support.py" not in ended.output


MEETING = """
    def test_meets(session):
        print("printed on", session.target.name)
        Path(f"{session.target.name}.started").touch()
        for _ in range(int(os.environ["PATIENCE"])):
            if len(list(Path().glob("*.started"))) == 2:
                break
            time.sleep(0.05)
        RULE.expect(len(list(Path().glob("*.started"))), equals=0)
"""


@pytest.mark.parametrize(("jobs", "patience", "seen"), [(2, "1200", ["2", "2"]), (1, "10", ["1", "2"])])
def test_targets_run_at_once_unless_jobs_is_one(project, jobs, patience, seen):
    project.suite(MEETING)

    ended = project.run(f"--ur-jobs={jobs}", "--ur-no-rerun", "-rf", targets=BOTH, env={"PATIENCE": patience})

    assert sorted(result.observed for result in ended.results.tests) == seen
    # Each failure shows only what its own target printed.
    blocks = re.findall(r"_ test_meets\[(\S+)\] _.*?call -+\n(.*?)\n[_=]", ended.output, re.DOTALL)
    assert sorted(blocks) == [(target, f"printed on {target}") for target in BOTH]


def test_narrowing_selects_what_pytest_would(project):
    def collected(keyword):
        ended = project.command("run", "--target", project.target, "--collect-only", "-q", "-k", keyword)
        return [line for line in ended.output.splitlines() if "::" in line]

    expression = "test_spill and not order or test_each_length_of_pattern and BUFFER"

    # Parentheses switch the narrowing off.
    assert collected(expression) == collected(f"({expression})") != []
    # The narrowing relies on this.
    assert not [line for line in collected("not nothing_at_all") if "test_" in line.partition("[")[2].lower()]
