"""Whatever a test's process does, it becomes one named result and the rest still run."""

import os
import signal
import time
from pathlib import Path

import pytest

serial_and_parallel = pytest.mark.parametrize("workers", ["-n0", "-n2"])


@serial_and_parallel
def test_each_way_of_dying_is_one_result(project, workers):
    project.suite("""
        def test_before(device): pass
        def test_segfault(ur):
            print("last words", flush=True)
            ur.call("urKernelGetInfo", 8, "NUM_REGS", 0)
        def test_abort(): os.abort()
        def test_exit(): ctypes.CDLL(None).exit(0)
        def test_hang(): ctypes.CDLL(None).pause()
        def test_after(device): RULE.expect(1, equals=2)
    """)

    ended = project.run(workers, "--ur-timeout=8", "--ur-no-rerun")

    results = ended.by_name
    assert {name: (result.outcome, result.observed) for name, result in results.items()} == {
        "test_before": ("pass", None),
        "test_segfault": ("crash", "SIGSEGV"),
        "test_abort": ("crash", "SIGABRT"),
        "test_exit": ("crash", "exit(0)"),
        "test_hang": ("timeout", "no answer within 8 s"),
        "test_after": ("fail", "1"),
    }
    assert results["test_segfault"].message == "SIGSEGV in urKernelGetInfo(NUM_REGS)"
    assert ended.output.count("last words") == 1
    assert (ended.status, ended.results.run.complete) == (1, True)


@serial_and_parallel
def test_three_hundred_known_crashes_all_run(project, workers):
    project.suite("""
        @pytest.mark.parametrize("case", range(300))
        def test_crash(case): os.abort()
        def test_last(): pass
    """)
    project.manifest(f"""
        - id: aborts
          reason: Planted.
          expect: {{outcome: crash, observed: SIGABRT}}
          tests: [{{test: "suites/test_sample.py::test_crash", cases: {[str(case) for case in range(300)]}}}]
    """)

    ended = project.run(workers)

    assert sum(result.known == "aborts" for result in ended.results.tests) == 300
    assert (ended.status, ended.outcomes["test_last"]) == (0, "pass")


@serial_and_parallel
def test_a_crash_at_teardown_is_a_result_of_its_own(project, workers):
    project.suite("""
        libc = ctypes.CDLL(None)
        def test_leaves_a_bad_destructor(device): libc.on_exit(libc.abort, None)
        def test_next(device): pass
    """)

    ended = project.run(workers)

    assert ended.outcomes == {
        "test_leaves_a_bad_destructor": "pass",
        "test_next": "pass",
        "teardown": "crash",
    }
    assert ended.by_name["teardown"].message.startswith("SIGABRT at teardown")
    assert ended.status == 1


@pytest.mark.parametrize(("body", "status"), [("libc.on_exit(libc.abort, None)", 0), ("pass", 1)])
def test_a_crash_at_teardown_can_be_listed_until_it_is_fixed(project, body, status):
    project.suite(f"libc = ctypes.CDLL(None)\ndef test_one(device): {body}")
    project.manifest(
        "- {id: late, reason: It aborts., expect: {outcome: crash}, tests: ['process::teardown']}"
    )

    ended = project.run()

    assert (ended.status, "If it is fixed" in ended.output) == (status, bool(status))


def test_forks_are_shared_only_while_nothing_goes_wrong(project):
    project.suite("""
        from ur_conformance.testing.exiting import in_a_fork, in_forks
        DAMAGE = []
        def test_shared(session):
            first, second, _, third = in_forks(session, [os.getpid, os.getpid, bool, os.getpid])
            assert first == second != third
        def test_blame(session):
            bodies = [lambda: DAMAGE.append(1) or "harm", lambda: os.abort() if DAMAGE else "sound", os.abort]
            assert in_forks(session, bodies) == ["harm", "sound", "SIGABRT"]
        def test_mistake(session): in_a_fork(session, lambda: 1 / 0)
    """)

    assert project.run().outcomes == {"test_shared": "pass", "test_blame": "pass", "test_mistake": "error"}


def test_a_query_with_an_uninitialised_struct_can_be_traced(project):
    project.suite("""
        from ur_conformance.sim import call_text
        def test_it(device):
            call_text.LISTENERS.append((calls := []).append)
            device.info("CURRENT_CLOCK_THROTTLE_REASONS")
            assert any(each.startswith("zesFrequencyGetState") for each in calls)
    """)

    assert project.run().outcomes == {"test_it": "pass"}


def test_a_test_with_its_own_process_answers_for_its_exit(project):
    project.suite("""
        libc = ctypes.CDLL(None)
        @pytest.mark.own_process
        def test_alone(device): libc.on_exit(libc.abort, None)
        @pytest.mark.own_process
        def test_fork(session): session.in_new_process(os.abort)
    """)

    assert project.run().outcomes == {"test_alone": "crash", "test_fork": "crash"}


@serial_and_parallel
def test_a_crash_in_discovery_is_a_result_of_its_own(project, linked_install, compile_library, workers):
    crashing = "#include <stdlib.h>\n__attribute__((constructor)) void start(void) { abort(); }"
    compile_library(linked_install / "lib/libur_adapter_native_cpu.so.0", crashing)
    project.suite("def test_other_target(device): pass")

    ended = project.run(workers, f"--ur-prefix={linked_install}", targets=[project.target, "native_cpu"])

    assert [(result.target, result.id, result.outcome) for result in ended.results.tests] == [
        ("native_cpu", "process::discovery", "crash"),
        (project.target, "suites/test_sample.py::test_other_target", "pass"),
    ]
    assert ended.status == 1


def test_a_child_is_kept_until_it_is_in_doubt(project):
    project.suite("""
        def note(): Path("pids").open("a").write(f"{os.getpid()} ")
        def test_first(): note()
        def test_known(): note(); RULE.expect(1, equals=2)
        def test_unexpected(): note(); RULE.expect(1, equals=2)
        def test_last(): note()
    """)
    project.manifest("""
        - {id: known, reason: Planted., expect: {outcome: fail, rule: sample.rule},
           tests: ["suites/test_sample.py::test_known"]}
    """)

    project.run()

    first, unexpected, rerun, last, known = (project.root / "pids").read_text().split()
    assert first == unexpected != known
    assert len({unexpected, rerun, last}) == 3


def test_a_failure_that_does_not_repeat_is_flaky_and_red(project):
    project.suite("""
        def test_once():
            seen = Path("seen").exists()
            Path("seen").touch()
            RULE.expect(seen, equals=True)
    """)

    ended = project.run()

    assert (ended.status, ended.by_name["test_once"].flaky) == (1, True)


def processes_of(session_id):
    stats = (path.read_text() for path in Path("/proc").glob("[0-9]*/stat") if path.exists())
    return [
        stat for stat in stats if (f := stat.rpartition(")")[2].split())[3] == str(session_id) and f[0] != "Z"
    ]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        try:
            if condition():
                return True
        except (FileNotFoundError, ProcessLookupError):
            continue
        time.sleep(0.05)
    return False


@pytest.mark.parametrize(
    ("workers", "sent"),
    [("-n0", signal.SIGINT), ("-n2", signal.SIGINT), ("-n0", signal.SIGTERM), ("-n0", signal.SIGHUP)],
)
def test_an_interrupted_run_keeps_its_results_and_leaves_no_process(project, workers, sent):
    project.suite("""
        def test_done(device): pass
        @pytest.mark.parametrize("case", range(5))
        def test_stuck(device, case):
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            if os.fork() == 0:
                Path(f"stuck{case}").touch()
            time.sleep(600)
    """)
    process = project.start(workers)
    project.wait_for("stuck0")
    time.sleep(0.5)

    os.killpg(process.pid, sent)
    ended = project.finish(process)

    assert wait_for(lambda: not processes_of(process.pid))
    assert ended.outcomes == {"test_done": "pass"} | {f"test_stuck[{case}]": "not-run" for case in range(5)}
    assert (ended.status, ended.results.run.complete) == (2, False)
