"""The shipped suites on adapters that are odd: a loss is never green, and what is legal is never red."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from ur_conformance.base import shipped
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.results.file import read_results

V1, V2 = "level_zero_v1-sim", "level_zero_v2-sim"
OTHER_PREFIX = os.environ.get("UR_TEST_PREFIX")
built_from_source = pytest.mark.skipif(
    not OTHER_PREFIX, reason="needs CUDA and HIP adapters in UR_TEST_PREFIX"
)


@pytest.fixture
def run(tmp_path):
    def run_with(oddity, target, test, *, listed=True, known_device=True):
        path, _, name = test.partition("::")
        command = [sys.executable, "-m", "pytest", "-p", "tests.faults.oddities", "-p", "no:cacheprovider"]
        command += [f"suites/{path}", "-k", name, f"--ur-target={target}", f"--ur-results={tmp_path}/results"]
        for manifest in shipped.XFAILS.glob("*.yaml") if listed else ():
            shutil.copy(manifest, tmp_path)
        command += [] if listed and known_device else [f"--ur-xfails={tmp_path}"]
        command += [f"--ur-prefix={OTHER_PREFIX}"] if target in ("cuda-sim", "hip-sim") else []
        environment = {**os.environ, "UR_ODDITY": oddity}
        ended = subprocess.run(command, cwd=shipped.ROOT, env=environment, check=False)
        return ended.returncode, read_results(tmp_path / "results").tests

    return run_with


@pytest.mark.parametrize(
    ("oddity", "target", "test", "outcome", "rule"),
    [
        ("no-timestamps", V1, "ordering/test_profiling.py::nanoseconds", "fail", "call.valid-succeeds"),
        ("null-event", V1, "memory/test_hints.py::prefetch and not flags", "fail", "call.gives-outputs"),
        ("one-binary", V2, "program/test_binaries.py::of_several_devices", "fail", "call.gives-outputs"),
        ("bare-skip", V1, "meaning/test_created.py::idle_queue", "skip", None),
        ("no-recipe", V1, "threads/test_thread_safe.py::same_answer and urDeviceGetInfo", "error", None),
    ],
)
def test_a_loss_is_red(run, oddity, target, test, outcome, rule):
    status, results = run(oddity, target, test, listed=False)

    assert status == 1
    assert {(result.outcome, result.rule, bool(result.problem)) for result in results} == {
        (outcome, rule, True)
    }


@pytest.mark.parametrize(
    ("oddity", "test", "said"),
    [
        (
            "crash-moves",
            "memory/test_images.py::each_flag and READ_ONLY",
            "with 'SIGABRT' in urMemImageCreate, and this is a crash with 'SIGSEGV' in urMemRelease",
        ),
        (
            "other-register-count",
            "kernel/test_registers.py::count_is_the_drivers",
            "with '33554432' in urKernelGetInfo(NUM_REGS)",
        ),
        ("no-bindless-images", "bindless/test_images.py::test", "answers yes to BINDLESS_IMAGES_SUPPORT_EXP"),
        (
            "no-experimental-answer",
            "info/test_support.py::answers_or_declines and USM_P2P_SUPPORT_EXP",
            "the advisory info.experimental.answers with 'UNSUPPORTED_ENUMERATION' in"
            " urDeviceGetInfo(USM_P2P_SUPPORT_EXP) is not recorded",
        ),
    ],
)
def test_a_new_bug_is_red_under_the_shipped_manifests(run, oddity, test, said):
    status, results = run(oddity, V2, test)

    problems = [result.problem for result in results if result.problem]
    assert status == 1
    assert [problem for problem in problems if said not in problem] == []


@pytest.mark.parametrize(
    ("oddity", "target", "test"),
    [
        ("no-usm", "opencl", "memory"),
        ("no-il", "opencl", "threads"),
        ("late-deleter", "opencl", "threads/test_thread_safe.py::deleter"),
        # One adapter's defect is steered round by a fill with no event. No other should get that.
        ("fills-need-an-event", V2, "ordering/test_state_machine.py"),
        ("full-event-cache", V1, "conditions/test_adapter_heap.py::urEventRelease"),
        pytest.param("other-gpu", "hip-sim", "info", marks=built_from_source),
        pytest.param(
            "reads-need-a-wait-list",
            "cuda-sim",
            "ordering/test_queue_order.py::from_another_device and MemBufferRead and not Rect",
            marks=built_from_source,
        ),
    ],
)
def test_what_is_legal_is_green_on_another_device(run, oddity, target, test):
    status, results = run(oddity, target, test, known_device=False)

    assert [(result.id, result.problem) for result in results if result.problem] == []
    assert status == 0


def test_an_owned_event_may_last_as_long_as_its_context(run):
    status, [result] = run(
        "none", V1, "lifetime/test_native_handles.py::owned_handle_is_released and event", listed=False
    )

    assert (status, result.advisory) == (0, True)


def test_the_common_manifest_has_all_that_tests_ask_to_be_working():
    sources = [*shipped.SUITES.rglob("*.py"), *(shipped.ROOT / "ur_conformance/testing").rglob("*.py")]
    pattern = re.compile(r'(?:has_defect|require_working)\(\s*"(.*?)"')

    names = (name for path in sources for name in pattern.findall(path.read_text()))
    asked = {re.sub(r"\w+_INFO_\w+", "{case}", name) for name in names}

    assert asked
    assert asked.difference(*load_manifests(shipped.XFAILS, adapters=None).broken_by.values()) == set()
