"""The paths that use a device: Intel's OpenCL CPU device, and real adapters on the simulated drivers.

Simulated targets are reached beneath `kernel_info`, which refuses them. CUDA and HIP need UR_TEST_PREFIX.
"""

import os
import struct

import pytest

from ur_bindings import find_install
from ur_conformance import kernels, sim
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.config.conditions import Situation, When
from ur_conformance.errors import InputError
from ur_conformance.kernel_info import Selection, kernel_info
from ur_conformance.kernel_info.on_device import Job, distrusted, run_job
from ur_conformance.kernels import BUILT
from ur_conformance.manifests.entries import Entry, Expect
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.targets.start import configured_targets

CONFIG = load_config(shipped.ADAPTERS)
SPIRV = BUILT / "pressure.spv"
ON_CPU = Selection(targets=["opencl"])


def simulated(name, image, options=("",), defects=None):
    prefix = None if name.startswith("level_zero") else os.environ.get("UR_TEST_PREFIX")
    target = configured_targets(CONFIG, find_install(prefix))[f"{name}-sim"]
    if not target.library:
        pytest.skip(f"needs an install with the {name} adapter in UR_TEST_PREFIX")
    if defects is None:
        defects = load_manifests(shipped.XFAILS, adapters=CONFIG.adapters).of(name)
    job = Job(
        target, CONFIG, defects, kernels.image("pressure", *image), ["heavy"], options, every_device=False
    )
    return run_job("x", job, timeout=60)


def told(figure):
    return figure.value, figure.source


def test_the_cpu_device_under_several_options(command):
    outcome = command(SPIRV, "--target=opencl", "--options=", "--options=-no-such", "--max-spill=0", "--json")

    plain, refused = outcome.builds
    heavy = plain["kernels"]["heavy"]
    assert (heavy["simd_width"]["value"], heavy["simd_width"]["source"]) == (16, "adapter")
    assert heavy["registers"]["value"] is heavy["spill"]["value"] is None
    assert "does not answer NUM_REGS" in heavy["registers"]["note"]
    assert "-no-such" in refused["error"]
    assert (outcome.status, outcome.err.count("unknown")) == (1, 4)


def test_a_simulated_driver_in_the_caller_is_not_taken_for_a_real_one():
    sim.start("level_zero")

    report = kernel_info(kernels.image("basic", "spirv"), kernels=["static_local"])

    assert not any("Simulated" in build.place for build in report.builds)
    assert report.builds[0].kernels["static_local"].local.value >= 1024


def test_options_that_no_device_takes_are_an_error():
    with pytest.raises(InputError, match=r"cannot be built on opencl.*-no-such"):
        kernel_info(SPIRV, options=["-no-such"], devices=ON_CPU)


def test_an_image_that_only_the_driver_finds_corrupt_is_an_error():
    multiply, unassigned = struct.pack("<HH", 133, 5), struct.pack("<HH", 0xFFF0, 5)
    image = SPIRV.read_bytes().replace(multiply, unassigned)
    assert kernel_info(image, devices=None).builds

    with pytest.raises(InputError, match=r"cannot be built|may be corrupt"):
        kernel_info(image, devices=ON_CPU)


@pytest.mark.parametrize(
    ("image", "selection", "cause"),
    [
        ("pressure.ptx", ON_CPU, "does not take ptx"),
        ("pressure.spv", Selection(targets=["opencl"], device="no such"), "there is no device 'no such'"),
    ],
)
def test_a_named_target_must_serve(image, selection, cause):
    with pytest.raises(InputError, match=cause):
        kernel_info(BUILT / image, devices=selection)


@pytest.mark.parametrize("adapter", ["level_zero_v1", "level_zero_v2"])
def test_level_zero_gives_the_compilers_registers_not_the_argument_count(adapter):
    plain, large = (
        build.kernels["heavy"] for build in simulated(adapter, ["spirv"], ["", "-ze-opt-large-register-file"])
    )

    assert (told(plain.registers), told(large.registers)) == ((128, "driver"), (256, "driver"))
    assert (plain.spill.value, large.spill.value, plain.spill.unit) == (2432, 0, "bytes per hardware thread")
    assert "num-regs-is-argument-count" in plain.registers.note


def test_a_wrong_answer_that_no_manifest_knows_is_still_not_given():
    (build,) = simulated("level_zero_v2", ["spirv"], defects=[])

    heavy = build.kernels["heavy"]
    assert (told(heavy.registers), told(heavy.spill)) == ((128, "driver"), (2432, "adapter"))
    assert "answers NUM_REGS with 2" in heavy.registers.note


@pytest.mark.parametrize(("built_for", "fell_back"), [("pvc", False), ("pvc+dg2", False), ("dg2", True)])
def test_a_fallback_is_noticed(built_for, fell_back):
    (build,) = simulated("level_zero_v2", ["zebin", built_for])

    assert (build.architecture, build.fell_back) == ("pvc", fell_back)


@pytest.mark.parametrize(("release", "doubted"), [("2026.0.0", {"spill"}), ("2026.2.1", set())])
def test_doubts_follow_the_manifest(release, doubted):
    defect = Entry(
        id="wrong-spill",
        reason="It is wrong.",
        when=When(runtime="<2026.1", simulated=True),
        expect=Expect("fail", "kernel.spill.matches-driver"),
        tests=["a.py::test"],
    )

    doubts = distrusted(CONFIG, "level_zero_v2", [defect], Situation(release, "", "", simulated=False))

    assert doubts.keys() == doubted


def test_cuda_bounds_spill_by_the_stack():
    free, limited = (
        build.kernels["heavy"] for build in simulated("cuda", ["ptx"], ["", "--maxrregcount=32"])
    )

    assert (told(free.registers), free.spill.value) == ((168, "adapter"), 0)
    assert (told(limited.registers), limited.spill.value, limited.spill.at_most) == (
        (32, "adapter"),
        None,
        600,
    )


def test_a_cubin_for_another_device_gives_a_note():
    (note,) = simulated("cuda", ["cubin", "sm_80"])

    assert "does not load this image" in note


def test_hip_takes_spill_from_the_image():
    (build,) = simulated("hip", ["amdgpu"])

    stated = kernel_info(kernels.image("pressure", "amdgpu"), devices=None).builds[0].kernels["heavy"]
    assert told(build.kernels["heavy"].spill) == (stated.spill.value, "image")
    assert told(build.kernels["heavy"].registers) == (stated.registers.value, "adapter")
