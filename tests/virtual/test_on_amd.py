"""AMD's real runtime on the virtual GPU, through plain HIP calls. `driver install --vendor amd` gets it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ur_bindings import find_install
from ur_conformance import kernels
from ur_conformance.base import shipped
from ur_conformance.virtual import driver, install
from ur_conformance.virtual.vendors import AMD

THROUGH_THE_ADAPTER = """
from ur_conformance.virtual import execution

def launch(mirror):
    mirror.launch(mirror.kernel("copy"), [4], [mirror.array(16), mirror.array(16)])
    mirror.check(RULE)

def test_plain(mirror):
    launch(mirror)

def test_unknown_kernel(mirror, monkeypatch):
    monkeypatch.setattr(execution, "KERNELS", {})
    launch(mirror)

def test_unknown_packet(mirror, monkeypatch):
    monkeypatch.setattr("ur_conformance.virtual.amd.aql._DISPATCH", None)
    launch(mirror)
"""


@pytest.fixture(autouse=True, scope="module")
def _has_runtime():
    if install.load_problem(AMD, driver.folder_in_use(AMD)):
        pytest.skip(f"AMD's runtime is not here, so nothing ran on it: run `{AMD.install_command}`")


@pytest.fixture
def run(tmp_path):
    """Runs programs of hip_programs.py in a process, and gives its status and output."""

    def run_programs(card, *programs, **variables):
        command = [sys.executable, Path(__file__).with_name("hip_programs.py"), card, *programs]
        env = os.environ | {"PYTHONPATH": str(shipped.ROOT), **variables}
        ended = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120, check=False
        )
        assert not list(tmp_path.glob("gpucore*"))
        return ended.returncode, ended.stdout.strip(), ended.stderr

    return run_programs


def succeeded(status, problems, errors):
    assert (status, problems) == (0, ""), errors


@pytest.mark.parametrize("card", kernels.architectures("pressure", "amdgpu"))
def test_registers_are_the_code_objects_and_kernels_take_effect(run, card):
    succeeded(*run(card, "registers", "launches", "rectangles", *["images"] * (card != "gfx942")))


@pytest.mark.parametrize("card", ["gfx90a", "gfx942", "gfx1100"])
def test_commands_take_effect(run, card):
    succeeded(*run(card, "free_memory", "copies", "fills", "events", "graphs", "virtual_memory"))


def test_without_copy_engines_rocrs_kernels_copy(run):
    succeeded(*run("gfx90a", "copies", "rocr_fill", HSA_ENABLE_SDMA="0"))


def test_a_file_stands_for_another_apis_memory(run):
    succeeded(*run("gfx90a", "external_memory"))


def test_a_limit_is_named_and_blocks_nothing(run):
    succeeded(*run("gfx90a", "unknown_kernel", "ipc"))


def test_rocr_reports_a_page_fault(run):
    status, problems, errors = run("gfx90a", "page_fault")

    assert (status, problems) == (-signal.SIGABRT, "")
    assert "Memory access fault by GPU node-1" in errors
    assert "on address 0x1234000" in errors


@pytest.mark.parametrize(
    ("program", "status", "gap"),
    [("unknown_ioctl", 0, "ioctl 0xc0104b23"), ("unknown_packet", -signal.SIGABRT, "SDMA packet 0x1")],
)
def test_a_gap_is_named(run, program, status, gap):
    assert run("gfx90a", program)[:2] == (status, f"unknown to the virtual GPU: {gap}")


def test_what_the_stand_in_cannot_do_is_never_the_adapters_fault(project):
    build = find_install(os.environ.get("UR_TEST_PREFIX"))
    if not build.library("libur_adapter_hip.so.0"):
        pytest.skip("needs the HIP adapter: set UR_TEST_PREFIX to a build that has it")
    project.suite(THROUGH_THE_ADAPTER)

    ended = project.run("--ur-no-rerun", f"--ur-prefix={build.prefix}", targets=["hip-virtual"])

    assert {name: (result.outcome, result.message) for name, result in ended.by_name.items()} == {
        "test_plain": ("pass", ""),
        "test_unknown_kernel": (
            "skip",
            "the simulation lacks a way to run the kernel copy, which is beyond the virtual GPU",
        ),
        "test_unknown_packet": ("error", "unknown to the virtual GPU: AQL packet of type 2; then SIGABRT"),
    }
