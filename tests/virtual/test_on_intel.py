"""Intel's real driver on the virtual GPU. These are skipped until `ur-conformance driver install` has run."""

import re
from pathlib import Path

import pytest

from tests.images.packing import shipped
from ur_conformance import kernels
from ur_conformance.kernel_info import kernel_info, spill_failures
from ur_conformance.virtual import driver, install
from ur_conformance.virtual.intel.products import PRODUCTS
from ur_conformance.virtual.vendors import INTEL

V1, V2 = "level_zero_v1-virtual", "level_zero_v2-virtual"
LARGE = "-ze-opt-large-register-file"
FIGURES = """
def test_figures(build, driver):
    for options in ("", "-ze-opt-large-register-file"):
        kernel = build("heavy", options=options)
        registers = driver.kernel_figures(kernel.native(), 0).registers
        with open("figures", "a") as file:
            print(*kernel.info("SPILL_MEM_SIZE"), registers, file=file)
"""
LAUNCH = """
from ur_conformance.virtual import execution
from ur_conformance.virtual.intel import streamer

def launch(mirror):
    mirror.launch(mirror.kernel("copy"), [4], [mirror.array(16), mirror.array(16)])
    mirror.check(RULE)

def test_plain(mirror):
    launch(mirror)

def test_unknown_kernel(mirror, monkeypatch):
    monkeypatch.setattr(execution, "KERNELS", {})
    launch(mirror)

@pytest.mark.own_process
def test_unknown_instruction(session):
    del streamer._WITHOUT_EFFECT[0x7200]
    from ur_conformance.testing.mirror import Mirror
    launch(Mirror(session))

@pytest.mark.own_process
def test_crash_after_a_gap(session):
    _ = session.device
    from ur_conformance.virtual.problems import GPU_PROBLEMS, Gap
    GPU_PROBLEMS.record(Gap("ioctl 0x1"))
    os.abort()
"""
REGISTERED_AGAIN = """
from ur_conformance.testing.call_rig import CallRig

@pytest.mark.parametrize("turn", range(2))
def test_register(session, turn):
    rig = CallRig(session, function := "urUSMHostAllocRegisterExp")
    pages = rig.prepare(function)["pHostMem"]
    RULE.expect(rig.context.info("USM_ALLOC_INFO_TYPE", pages), equals="UNKNOWN")
    rig.attempt("urUSMHostAllocUnregisterExp").check()
"""
OPENED_EVENT = """
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.scenarios import marks_of, scenarios

FUNCTION, unmapped = "urIPCOpenEventHandleExp", set()

def shared_buffers():
    maps = Path("/proc/self/maps").read_text().splitlines()
    return {int(line.partition("-")[0], 16) for line in maps if "virtual-gpu-buffer" in line}

@pytest.mark.parametrize("function", [pytest.param(FUNCTION, marks=MARKS)])
def test_open(session, function):
    (scenario,) = (each for each in scenarios() if each.function == function)
    with session.cleanup.scope(), (rig := CallRig(session, function)).closing:
        scenario.run(rig)
        mapped = shared_buffers()
    unmapped.update(mapped - shared_buffers())

@pytest.mark.spoils_process
def test_later(context):
    stale = [at for at in unmapped if context.info("USM_ALLOC_INFO_TYPE", at) != "UNKNOWN"]
    RULE.expect(stale, equals=[])
"""


@pytest.fixture(autouse=True, scope="module")
def _has_driver():
    if install.load_problem(INTEL, driver.folder_in_use(INTEL)):
        pytest.skip("needs Intel's driver: run `ur-conformance driver install`")


@pytest.mark.parametrize("variant", ["default", "dg2"])
def test_the_compiler_gives_its_figures_and_the_output_says_virtual(project, variant):
    project.suite(FIGURES)

    ended = project.run(f"--ur-variant={variant}", targets=[V2])

    small, large = (
        tuple(map(int, line.split())) for line in (project.root / "figures").read_text().splitlines()
    )
    assert (small[0] > large[0], small[1], large[1]) == (True, 128, 256)
    (target,) = ended.results.run.targets
    assert (target.name, target.virtual) == (V2 if variant == "default" else f"{V2}+dg2", True)
    assert "on a virtual GPU, not on hardware" in ended.output


def test_what_the_stand_in_cannot_do_is_never_the_adapters_fault(project):
    project.suite(LAUNCH)

    ended = project.run("--ur-no-rerun", targets=[V1])

    assert {name: (result.outcome, result.message) for name, result in ended.by_name.items()} == {
        "test_plain": ("pass", ""),
        "test_unknown_kernel": (
            "skip",
            "the simulation lacks a way to run the kernel copy, which is beyond the virtual GPU",
        ),
        "test_unknown_instruction": (
            "error",
            "the virtual GPU: unknown to the virtual GPU: instruction 0x72000004",
        ),
        "test_crash_after_a_gap": ("error", "unknown to the virtual GPU: ioctl 0x1; then SIGABRT"),
    }
    assert not list(project.root.glob("*.elf"))


@pytest.mark.parametrize(("marks", "later"), [("marks_of(FUNCTION)", "pass"), ("()", "fail")])
def test_no_test_meets_the_stale_allocation_of_an_opened_event(project, marks, later):
    """Once the case without marks passes, Intel's driver is mended and `marks_of` can drop that mark."""
    project.suite(OPENED_EVENT.replace("MARKS", marks))

    ended = project.run("--ur-variant=bmg", "--ur-no-rerun", targets=[V2])

    assert ended.outcomes == {"test_open[urIPCOpenEventHandleExp]": "pass", "test_later": later}, ended.output


def test_each_test_registers_memory_that_the_driver_does_not_know(project):
    """On lnl the driver keeps an unregistered range, and crashes at exit if that was registered again."""
    project.suite(REGISTERED_AGAIN)

    ended = project.run("--ur-variant=lnl", "--ur-no-rerun", targets=[V2])

    assert ended.outcomes == {"test_register[0]": "pass", "test_register[1]": "pass"}, ended.output


def spills(report):
    return [
        {
            report.name_of(symbol): (each.spill.value, each.spill.source)
            for symbol, each in build.kernels.items()
        }
        for build in report.builds
    ]


def test_kernel_info_compiles_for_a_named_device_under_each_set_of_options():
    report = kernel_info(
        kernels.image("pressure", "spirv"), kernels=["heavy"], options=["", LARGE], for_devices=["pvc", "dg2"]
    )

    (pvc, _), (pvc_large, source), (dg2, _), _ = (build["heavy"] for build in spills(report))
    # The figures themselves belong to one version of the compiler.
    assert (dg2 > pvc > pvc_large, source) == (True, "driver")
    assert [build.kernels["heavy"].registers.value for build in report.builds] == [128, 256] * 2
    assert "virtual GPU" in report.builds[0].label


def test_a_fallback_is_compiled_with_the_options_of_its_image():
    (build,) = kernel_info(kernels.image("pressure", "zebin", "pvc-large-grf"), for_devices=["bmg"]).builds

    assert (build.architecture, build.kernels["heavy"].registers.value) == ("bmg-g21", 256)


def test_the_images_of_one_program_make_one_build():
    (build,) = spills(kernel_info(shipped("sycl-jit-a.exe"), for_devices=["bmg"]))

    assert {name: spill > 0 for name, (spill, _) in build.items()} == {
        "meadow::Smooth<140>": True,
        "meadow::Halve": False,
    }


def test_what_does_not_build_fails_a_gate():
    report = kernel_info(kernels.image("importer", "spirv"), for_devices=["pvc"])

    assert "UNLINKED" in report.builds[0].error
    assert spill_failures(report, 99999)


@pytest.mark.parametrize("card", PRODUCTS)
def test_the_driver_compiles_for_the_version_that_a_card_has(card):
    version = ".".join(map(str, PRODUCTS[card].ip_version))

    (build,) = kernel_info(kernels.image("globals", "spirv"), for_devices=[version]).builds

    assert (build.error, build.ip_version) == (None, version)


def test_the_example_script_sees_the_compilers_spill(project):
    project.write("example.py", (Path(__file__).parents[2] / "docs/examples/virtual_gpu.py").read_text())

    ended = project.finish(project._open("example", env=None))

    assert re.search(r"A770.*\nlight spills 0 bytes\nheavy spills [1-9]\d* bytes\n", ended.output), (
        ended.output
    )
