"""A crash or a hang has its native stack, and the last calls to a simulated driver."""

import shutil

import pytest

from ur_conformance.base import symbols
from ur_conformance.reports.defects import symptom

SOURCE = """#include <stdlib.h>
#include <signal.h>
static void store(int *at) { *at = 1; }
void first(void) { store(0); }
void second(void) { store(0); }
static struct sigaction earlier;
static void pass_on(int number) { sigaction(number, &earlier, 0); raise(number); }
void with_own_handler(void) {
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_NODEFER}, &earlier);
    store(0);
}
int pause(void);
void wait_for_ever(void) { pause(); }
void recurse(void) { recurse(); }
void abort_on_a_broken_stack(void) { ((void **)__builtin_frame_address(0))[1] = (void *)8; abort(); }
"""


@pytest.fixture
def library(project, compile_library):
    return compile_library(project.root / "libsample.so", SOURCE, "-g")


def functions(result):
    return [line.partition(" in libsample.so")[0] for line in result.stack if "libsample" in line]


def test_a_crash_has_its_stack_and_driver_calls(project, library):
    project.suite(f"""
        library = ctypes.CDLL("{library}")
        def test_first(ur, device):
            ur.call("urDeviceGetGlobalTimestamps", device)
            library.first()
        def test_second(): library.second()
        def test_overflow(): library.recurse()
        def test_broken_stack(): library.abort_on_a_broken_stack()
        def test_known(): library.first()
        def test_own_handler(): library.with_own_handler()
    """)
    project.manifest(
        "- {id: it, reason: Planted., expect: {outcome: crash}, tests: ['suites/test_sample.py::test_known']}"
    )

    ended = project.run()

    first, second, overflow, broken, known = (
        ended.by_name[f"test_{name}"] for name in ("first", "second", "overflow", "broken_stack", "known")
    )
    assert (first.observed, functions(first), len(first.stack)) == ("SIGSEGV", ["store", "first"], 2)
    if shutil.which("addr2line"):
        assert [line.rpartition(":")[2] for line in first.stack] == ["3", "4"]
    assert first.driver_calls[-1].startswith("zeDeviceGetGlobalTimestamps(")
    assert first.stack[0] in ended.output and first.driver_calls[-1] in ended.output
    assert symptom(first) == symptom(second) == "SIGSEGV in store"
    assert (overflow.observed, set(functions(overflow))) == ("SIGSEGV", {"recurse"})
    assert (broken.observed, functions(broken)) == ("SIGABRT", ["abort_on_a_broken_stack"])
    assert functions(ended.by_name["test_own_handler"]) == ["store", "with_own_handler"]
    assert (known.known, known.stack, known.driver_calls) == ("it", [], [])


def test_a_hang_has_its_stack(project, library):
    project.suite(f"def test_hang(): ctypes.CDLL('{library}').wait_for_ever()")

    result = project.run("--ur-timeout=4", "--ur-no-rerun").by_name["test_hang"]

    assert (result.outcome, functions(result)) == ("timeout", ["wait_for_ever"])


def test_a_stripped_function_is_not_given_its_neighbours_name(project, compile_library):
    library = compile_library(project.root / "libsample.so", "void before(void) {}\n" + SOURCE, "-s")
    project.suite(f"def test_first(): ctypes.CDLL('{library}').first()")

    inner, outer = functions(project.run("--ur-no-rerun").by_name["test_first"])

    assert (inner[:2], outer) == ("0x", "first")


@pytest.mark.parametrize(
    ("symbol", "name"),
    [
        ("urQueueFinish.cold", "urQueueFinish"),
        ("_Z17decrementOrDeleteI16ur_mem_handle_t_EvPT_", "decrementOrDelete"),
        ("_ZNK16ur_mem_handle_t_10getContextEv", "ur_mem_handle_t_::getContext"),
        ("_ZZ16urEnqueueUSMFillENKUlvE_clEv", "urEnqueueUSMFill"),
        ("_ZN12_GLOBAL__N_14waitEi", "wait"),
    ],
)
def test_a_name_has_no_types(symbol, name):
    assert symbols._short(symbol) == name


def test_naming_frames_leaves_later_tests_free_to_load_their_own_cxx_library(project, library):
    project.suite(f"""
        def test_crash(): ctypes.CDLL("{library}").first()
        def test_later(): RULE.expect("libstdc++" in Path("/proc/self/maps").read_text(), equals=False)
    """)

    ended = project.run()

    assert (functions(ended.by_name["test_crash"]), ended.outcomes["test_later"]) == (
        ["store", "first"],
        "pass",
    )
