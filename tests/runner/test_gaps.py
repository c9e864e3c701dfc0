"""A driver function that the simulator lacks stops only the tests that reach it."""

import subprocess
import sys

import pytest

from ur_conformance.base import shipped

CALL = """
def status(): return ctypes.CDLL("libze_loader.so.1").zeContextGetStatus(None)
def test_other(device): pass
"""


def test_a_test_that_reaches_a_gap_is_not_judged(project):
    project.suite(
        CALL
        + """
def test_passes(device): status()
def test_fails(device): RULE.expect(status(), equals=0)
def test_makes(session, device): session.once("shared", status)
def test_shares(session, device): session.once("shared", status)
@pytest.mark.own_process
def test_forks(session): session.in_new_process(lambda: session.device and (status(), os.abort()))
def test_later(device): pass
"""
    )

    ended = project.run()

    stopped = {name: result.about for name, result in ended.by_name.items() if result.cause == "gap"}
    names = ("test_passes", "test_fails", "test_makes", "test_shares", "test_forks")
    assert stopped == {name: ["zeContextGetStatus"] for name in names}
    assert (ended.status, ended.outcomes["test_later"]) == (0, "pass")
    assert ended.output.count("zeContextGetStatus is not simulated, or not as it was called: 5 tests") == 1


def test_a_user_adds_the_function(project):
    project.suite(CALL + "def test_it(device): RULE.expect(status(), equals=0)")
    project.write("ci/more_functions.py", (shipped.ROOT / "docs/examples/more_functions.py").read_text())
    project.write("ci/mine.yaml", "format: 1\nadapters:\n  level_zero_v1: {simulate: more_functions.py}")

    assert project.run("--ur-adapters=ci/mine.yaml").outcomes == {"test_other": "pass", "test_it": "pass"}


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("1 +", "mine.yaml:3: simulate: cannot use more.py: SyntaxError"),
        ("def zeFoo(): pass", "has no function that is marked with @export"),
        ("@export\ndef zeFoo(x) -> None: pass", "zeFoo has a bad annotation"),
        ("@export\ndef cuFoo() -> None: pass", "cuFoo is not named like a function of libze_loader"),
    ],
)
def test_a_bad_file_of_functions_is_refused(project, source, said):
    project.suite(CALL)
    project.write("more.py", f"from ur_conformance.sim.exports import export\n{source}")
    project.write("mine.yaml", "format: 1\nadapters:\n  level_zero_v1: {simulate: more.py}")

    ended = project.run("--ur-adapters=mine.yaml")

    assert (ended.status, said in ended.output, "Traceback" in ended.output) == (2, True, False)


LOAD = """
import ctypes, pathlib, sys
from ur_conformance import sim
sim.prepare_for(sys.argv[1], pathlib.Path(sys.argv[2]))
machine = sim.start(sys.argv[1])
ctypes.CDLL(sys.argv[2]).use()
print(*machine.gaps)
"""


def gaps_of(driver, library):
    return subprocess.check_output([sys.executable, "-c", LOAD, driver, library], text=True).split()


@pytest.mark.parametrize(
    ("driver", "soname", "function"),
    [
        ("cuda", "libcuda.so.1", "cuStreamGetId"),
        ("cuda", "libnvidia-ml.so.1", "nvmlDeviceGetFoo"),
        ("hip", "libamdhip64.so.6", "hipStreamGetId"),
        ("level_zero", "libze_loader.so.1", "zeContextFoo"),
    ],
)
def test_an_unknown_import_loads(compile_library, tmp_path, driver, soname, function):
    (versions := tmp_path / "versions").write_text("hip_9.9 { global: hip*; };")
    options = [f"-Wl,--version-script={versions}"] * (driver == "hip")
    real = compile_library(tmp_path / "real" / soname, f"void {function}() {{}}", *options)
    user = compile_library(tmp_path / "user.so", f"void {function}(); void use() {{ {function}(); }}", real)

    assert gaps_of(driver, user) == [function]


def test_a_function_that_is_looked_up_by_name_is_a_gap(compile_library, tmp_path):
    source = """
        #include <dlfcn.h>
        void call(const char *name) { ((int (*)())dlsym(dlopen("libze_loader.so.1", RTLD_NOW), name))(); }
        void use() { call("zeGetFooProcAddrTable"); call("zeFooCreate"); }"""

    assert gaps_of("level_zero", compile_library(tmp_path / "user.so", source, "-ldl")) == ["zeFooCreate"]


def test_a_crash_after_a_gap_is_not_judged(project):
    project.suite(CALL + "def test_it(device): status(); os.abort()")

    ended = project.run()

    assert (ended.status, ended.by_name["test_it"].about) == (0, ["zeContextGetStatus"])


def test_a_process_that_a_gap_has_spoiled_fails_no_later_test(project):
    project.suite(
        CALL + "def test_spoils(device): status(); os.spoiled = True\n"
        "def test_later(device): RULE.expect(hasattr(os, 'spoiled'), equals=False)"
    )

    ended = project.run()

    assert (ended.status, ended.outcomes["test_later"]) == (0, "pass")


def test_tests_of_the_loader_do_not_make_a_blocked_target_green(project):
    project.suite(
        CALL.replace("def test_other", "@pytest.mark.per_install\ndef test_other")
        + "def test_it(device): status()"
    )

    ended = project.run()

    assert (ended.status, ended.results.run.problems) == (
        1,
        ["gaps left no test of level_zero_v1-sim judged"],
    )
