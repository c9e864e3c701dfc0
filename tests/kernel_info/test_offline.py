"""The command and the function on images alone."""

import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.images.packing import SHIPPED, fatbin
from ur_conformance import kernels
from ur_conformance.base import shipped
from ur_conformance.figures import KernelFigures
from ur_conformance.images import KernelMetadata, read_image
from ur_conformance.images.limits import MAX_STREAM_BYTES
from ur_conformance.images.model import LANE_UNITS
from ur_conformance.kernel_info import Figure, kernel_info, metadata, spill_failures
from ur_conformance.kernels import BUILT, SOURCES
from ur_conformance.native.architectures import runs_on

PVC, CUBIN, LIMITED = (
    BUILT / f"pressure.{name}" for name in ("pvc.zebin", "sm_90.cubin", "sm_90-maxreg32.cubin")
)
ONE_OF_EACH = ["spv", "ptx", "pvc.zebin", "pvc+dg2.zebin", "sm_90.cubin", "gfx90a.hsaco"]
DAMAGED = [BUILT / f"pressure.{name}" for name in ONE_OF_EACH] + [
    SHIPPED / name
    for name in ("sycl-zstd-a.exe", "cuda-static-a.a", "hip-object-b.o", "cases/stack.sm_90.cuda-13.0.cubin")
]


@pytest.mark.parametrize(
    ("name", "compilation", "heavy"),
    [
        ("pvc", "aot-with-fallback", {"pvc": (128, 2432)}),
        ("pvc-large-grf", "aot-with-fallback", {"pvc": (256, 0)}),
        ("pvc-no-ir", "aot-only", {"pvc": (128, 2432)}),
        ("dg2", "aot-with-fallback", {"dg2-g10": (128, 16832)}),
        ("pvc+dg2", "aot-with-fallback", {"pvc": (128, 2432), "dg2-g10": (128, 16832)}),
    ],
)
def test_intel_images_give_their_compilers_figures(name, compilation, heavy):
    report = kernel_info(BUILT / f"pressure.{name}.zebin", devices=None)

    assert (report.compilation, report.architectures) == (compilation, list(heavy))
    for build in report.builds:
        registers, spill = heavy[build.architecture]
        assert build.kernels["heavy"].registers.value == registers
        assert build.kernels["heavy"].spill == Figure(spill, "bytes per hardware thread", "image")
        assert build.kernels["light"].spill.value == 0


@pytest.mark.parametrize("path", sorted(BUILT.glob("*.cubin.txt")), ids=lambda path: path.stem)
def test_cubins_agree_with_ptxas(command, path):
    pattern = (
        r"for (\w+)\n +(\d+) bytes stack frame, (\d+) bytes spill stores, (\d+).*\n.*Used (\d+) registers"
    )
    reported = {name: list(map(int, numbers)) for name, *numbers in re.findall(pattern, path.read_text())}

    (build,) = command(path.with_suffix(""), "--json", "--offline").builds

    assert build["kernels"].keys() == reported.keys()
    for name, (stack, stores, loads, registers) in reported.items():
        kernel = build["kernels"][name]
        assert (kernel["registers"]["value"], kernel["private"]["value"]) == (registers, stack)
        assert (kernel["details"]["spill_stores"], kernel["details"]["spill_loads"]) == (stores, loads)
        # These kernels have no arrays, so only padding takes any other part of the stack.
        assert 0.95 * stack <= kernel["spill"]["value"] <= stack


@pytest.mark.parametrize("name", ["spv", "ptx"])
def test_unknown_is_not_zero(command, name):
    outcome = command(BUILT / f"pressure.{name}", "--offline")

    assert "just-in-time only" in outcome.out
    assert set(re.findall(r"^  (?:registers|spill) +(.*)", outcome.out, re.M)) == {"unknown"}


def test_images_stand_side_by_side_with_units_and_sources(command):
    out = command(PVC, LIMITED, "--kernel", "heavy", "--offline").out

    assert re.search(r"spill +2432 B per hw thread = 152 B per lane \(image\) +596 B per lane \(image\)", out)
    assert "light" not in out


def test_columns_that_do_not_fit_go_below(command):
    out = command(*BUILT.glob("pressure.*.hsaco"), "--kernel", "heavy", "--offline").out

    assert out.count("per lane (image)") == 3 * len(kernels.architectures("pressure", "amdgpu"))
    assert max(map(len, out.splitlines())) <= 120


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("pvc.zebin", ["--max-spill=2432"], None),
        ("pvc.zebin", ["--max-spill=2431"], "spills 2432 bytes per hardware thread"),
        ("pvc.zebin", ["--max-spill=0", "--kernel=l*"], None),
        ("pvc+dg2.zebin", ["--max-spill=2432"], "heavy (dg2-g10)"),
        ("spv", ["--max-spill=1000000"], "unknown"),
        ("sm_90.cubin", ["--max-spill=0"], None),
        ("sm_90-maxreg32.cubin", ["--max-spill=600"], None),
        ("sm_90-maxreg32.cubin", ["--max-spill=500"], "spills 596"),
        ("gfx90a.hsaco", ["--max-spill=0"], "spills"),
        ("pvc-no-ir.zebin", ["--require-aot"], None),
        ("sm_90.cubin", ["--require-aot"], None),
        ("gfx90a.hsaco", ["--require-aot"], None),
        ("pvc.zebin", ["--require-aot"], "-exclude_ir"),
        ("pvc+dg2.zebin", ["--require-aot"], "-exclude_ir"),
        ("ptx", ["--require-aot"], "no ahead-of-time code"),
    ],
)
def test_gates(command, name, arguments, cause):
    outcome = command(BUILT / f"pressure.{name}", "--offline", "--json", *arguments)

    assert outcome.status == bool(cause)
    assert cause in outcome.err if cause else not outcome.err
    assert len(json.loads(outcome.out)["failures"]) == outcome.err.count("FAILED")


def test_a_fatbin_with_ptx_can_fall_back():
    cubin, ptx = (2, CUBIN.read_bytes()), (1, kernels.image("pressure", "ptx"))

    assert kernel_info(fatbin(cubin), devices=None).compilation == "aot-only"
    report = kernel_info(fatbin(cubin, ptx), devices=None)
    assert (report.compilation, [build.place for build in report.builds]) == ("aot-with-fallback", ["sm_90"])


def test_an_image_without_kernels_passes_no_spill_gate():
    assert "no kernel" in spill_failures(kernel_info(kernels.image("exporter", "spirv"), devices=None), 0)[0]


@pytest.mark.parametrize(("stack", "bound"), [(0, (0, None)), (64, (None, 64))])
def test_the_stack_bounds_spill_only_without_calls(stack, bound):
    def spill(kernel):
        figure = metadata.kernel_report(metadata.figures_of(kernel, LANE_UNITS), kernel, "ptx").spill
        return figure.value, figure.at_most

    kernel = KernelMetadata(KernelFigures(private=stack))

    assert spill(kernel) == bound
    assert spill(replace(kernel, makes_calls=True)) == (None, None)


def test_calls_in_ptx_are_noticed():
    ptx = b""".version 8.0
        .target sm_90
        .entry plain() { ld.u32 %r1, [recall ]; /* call f; */ ret; }
        .entry calling() { @%p1 call.uni f, (); ret; }"""

    found = read_image(ptx).variants[0].kernels

    assert {name: kernel.makes_calls for name, kernel in found.items()} == {"plain": False, "calling": True}


@pytest.mark.parametrize(
    ("architecture", "device", "runs"),
    [
        ("sm_80", "8.6", True),
        ("sm_86", "8.0", False),
        ("sm_80", "9.0", False),
        ("sm_100", "10.3", True),
        ("gfx90a", "gfx90a:sramecc+:xnack-", True),
        ("gfx90a:xnack+", "gfx90a:sramecc+:xnack-", False),
        ("gfx908", "gfx90a", False),
        ("gfx11-generic", "gfx1154", True),
        ("gfx11-7-generic", "gfx1170", True),
        ("gfx11-generic", "gfx1170", False),
    ],
)
def test_which_code_a_device_runs(architecture, device, runs):
    assert runs_on(architecture, device) == runs


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.spv"], "missing.spv: No such file"),
        ([SOURCES], "the folder holds no device code"),
        ([""], "is an empty string"),
        ([PVC, "--for=pvx"], "did you mean 'pvc'"),
        ([PVC, "--for=b770"], "give sm_NN"),
        ([PVC, "--for=bmg-g22"], "give sm_NN"),
        ([PVC, "--baseline", PVC, "--lines"], "only in --json"),
        ([PVC, "--for=voodoo"], "give sm_NN"),
        ([PVC, "--for=pvc", "--device=0"], "--for uses no device"),
        ([PVC, "--fail-if-worse"], "needs --baseline"),
        ([PVC, PVC, "--baseline", PVC], "one PATH"),
        ([SHIPPED / "sycl-jit-a.exe", "--target=opencl"], "need a single device image"),
        (["/dev/null"], "empty"),
        (["/dev/zero"], f"larger than {MAX_STREAM_BYTES >> 20} MiB"),
        ([SOURCES / "pressure.cl"], "pressure.cl: not SPIR-V"),
        ([PVC, "--kernel=haevy"], "did you mean 'heavy'"),
        ([PVC, "--target=level_zero_v2-sim"], "simulated"),
        ([PVC, "--target=opnecl"], "did you mean 'opencl'"),
        ([PVC, "--prefix=/no/such/folder"], "not a folder"),
        ([PVC, "--offline", "--device=0"], "--offline"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, cause):
    outcome = command(*arguments)

    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


def test_a_kernels_name_stays_text(command, tmp_path):
    path = tmp_path / "odd.spv"
    path.write_bytes(kernels.image("pressure", "spirv").replace(b"heavy", b"\x1b[2J\xff"))

    outcome = command(path, "--offline", "--max-spill=0")

    assert "\\x1b[2J" in outcome.out
    assert "\x1b" not in outcome.out + outcome.err


@pytest.mark.parametrize("original", DAMAGED, ids=lambda path: path.name)
@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(data=st.data())
def test_a_damaged_image_gives_a_report_or_one_line(command, tmp_path, original, data):
    image = bytearray(original.read_bytes())
    # Headers and tables lie at the two ends.
    places = st.integers(0, len(image) - 1) | st.integers(0, 255) | st.integers(-2048, -1)
    for place, value in data.draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=16)):
        image[place] = value
    path = tmp_path / "damaged"
    path.write_bytes(image[: data.draw(st.none() | st.integers(0, len(image)))])

    outcome = command(
        path,
        "--offline",
        "--max-spill=0",
        *data.draw(st.sampled_from([["--lines"], ["--json"], ["--for=pvc", "--for=sm_90", "--for=gfx90a"]])),
    )

    if outcome.status == 2:
        assert re.fullmatch(f"ur-conformance: {re.escape(str(path))}: .+\n", outcome.err)
    else:
        assert str(path) in outcome.out


def test_reading_offline_loads_nothing_slow():
    program = f"""
import sys
from ur_conformance.cli import main
main(["kernel-info", "--offline", {str(PVC)!r}])
slow = {{"pytest", "ruamel", "cffi", "msgspec", "elftools", "zstandard", "zipfile", "ur_bindings"}}
sys.exit(", ".join(slow & sys.modules.keys()) or 0)"""

    finished = subprocess.run(
        [sys.executable, "-c", program], cwd=shipped.ROOT, capture_output=True, text=True
    )

    assert (finished.returncode, finished.stderr) == (0, "")
