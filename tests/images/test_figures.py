"""The readers' figures equal what the compilers report."""

import re
import shutil
import subprocess

import pytest

from ur_conformance import kernels
from ur_conformance.figures import KernelFigures
from ur_conformance.images import read_image
from ur_conformance.kernels import BUILT, file_name, rebuild

CALLS = """
__device__ __noinline__ int branch(int n) { return n < 2 ? n : branch(n - 1) * branch(n - 2) + 1; }
extern "C" __global__ void recurses(int *p) { p[0] = branch(p[1]); }
extern "C" __global__ void __launch_bounds__(128) divides(float *p) {
  __shared__ float staged[600];
  staged[threadIdx.x] = p[0] / p[1];
  __syncthreads();
  p[2] = staged[7];
}
"""


def variant_of(program, format, architecture=None):
    (variant,) = read_image(kernels.image(program, format, architecture)).variants
    return variant


def number(pattern, report):
    found = re.search(pattern, report)
    return int(found[1]) if found else 0


def sections(heading, report):
    parts = re.split(heading, report)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def check_against_ptxas(variant, report):
    reported = sections(r"Compiling entry function '(\w+)'", report)
    assert set(variant.kernels) == set(reported)
    for name, text in reported.items():
        figures = variant.kernels[name].figures
        assert figures.registers == number(r"Used (\d+) registers", text)
        assert figures.private == number(r"(\d+) bytes stack frame", text)
        assert figures.local == number(r"(\d+) bytes smem", text)
        assert variant.kernels[name].details["spill_stores"] == number(r"(\d+) bytes spill stores", text)


def check_against_clang(variant, report):
    reported = sections(r"Function Name: (\w+)", report)
    assert set(variant.kernels) == set(reported)
    for name, text in reported.items():
        kernel = variant.kernels[name]
        # gfx908 allots its two register files alike, and the metadata states the larger.
        assert kernel.figures.registers == max(number(r" VGPRs: (\d+)", text), number(r"AGPRs: (\d+)", text))
        # With accumulation registers in use, some of the spill may have gone there.
        spill = 4 * number(r"VGPRs Spill: (\d+)", text)
        is_bound = spill and number(r"AGPRs: (\d+)", text)
        assert (kernel.figures.spill, kernel.spill_at_most) == ((None, spill) if is_bound else (spill, None))
        assert kernel.figures.private == number(r"ScratchSize \[bytes/lane\]: (\d+)", text)
        assert kernel.figures.local == number(r"LDS Size \[bytes/block\]: (\d+)", text)
        assert kernel.details["sgpr_count"] == number(r"SGPRs: (\d+)", text)
        assert kernel.details["sgpr_spill_count"] == number(r"SGPRs Spill: (\d+)", text)
        assert kernel.details.get("agpr_count", 0) == number(r"AGPRs: (\d+)", text)


CHECKS = {"cubin": check_against_ptxas, "amdgpu": check_against_clang}


@pytest.mark.parametrize(
    ("built_for", "architecture", "registers", "spill", "has_ir"),
    [
        ("pvc", "pvc", 128, 2432, True),
        ("pvc-large-grf", "pvc", 256, 0, True),
        ("pvc-no-ir", "pvc", 128, 2432, False),
        ("dg2", "dg2-g10", 128, 16832, True),
    ],
)
def test_zebin(built_for, architecture, registers, spill, has_ir):
    variant = variant_of("pressure", "zebin", built_for)

    assert (variant.architecture, variant.has_ir) == (architecture, has_ir)
    assert variant.kernels["heavy"].figures == KernelFigures(registers, spill, 0, 0, 16)
    assert variant.kernels["light"].figures == KernelFigures(registers, 0, 0, 0, 32)
    assert variant.units["spill"] == "bytes per hardware thread"


def test_zebin_private_memory_is_per_hardware_thread():
    figures = variant_of("basic", "zebin").kernels["delay"].figures

    assert (figures.private, figures.spill) == (4 * figures.simd_width, 0)


def test_an_older_zebin_that_does_not_split_its_scratch_space_has_unknown_spill():
    older = kernels.image("pressure", "zebin").replace(b"spill_size:", b"other_size:")

    figures = read_image(older).variants[0].kernels["heavy"].figures

    assert (figures.spill, figures.private) == (None, None)


@pytest.mark.parametrize(
    ("format", "architecture"), [(name, target) for name in CHECKS for target in rebuild.RECIPES[name][1]]
)
def test_against_the_committed_report(format, architecture):
    variant = variant_of("pressure", format, architecture)

    assert variant.architecture == architecture.partition("-")[0]
    assert variant.units["private"] == "bytes per lane"
    CHECKS[format](variant, (BUILT / f"{file_name('pressure', format, architecture)}.txt").read_text())


@pytest.mark.parametrize(
    ("tool", "format", "architecture"),
    [("ptxas", "cubin", "sm_80"), ("ptxas", "cubin", "sm_90"), ("amd-clang", "amdgpu", "gfx1030")],
)
def test_against_the_installed_compiler(tool, format, architecture):
    if not rebuild.find_tool(tool):
        pytest.skip(f"{tool} is not installed")

    data, report = rebuild.build("basic", format, architecture)

    CHECKS[format](read_image(data).variants[0], report)


@pytest.mark.parametrize(("architecture", "lanes"), [("gfx90a", 64), ("gfx1100", 32)])
def test_wavefront_size(architecture, lanes):
    assert variant_of("pressure", "amdgpu", architecture).kernels["light"].figures.simd_width == lanes


@pytest.mark.parametrize("format", ["spirv", "ptx"])
def test_intermediate_code_has_no_registers_or_spill(format):
    variant = variant_of("pressure", format)

    assert variant.has_ir and not variant.is_native
    assert (variant.kernels["heavy"].figures.registers, variant.kernels["heavy"].figures.spill) == (
        None,
        None,
    )


@pytest.fixture
def nvcc(tmp_path):
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not installed")

    def compile_with(*options):
        (tmp_path / "calls.cu").write_text(CALLS)
        command = ["nvcc", *options, "calls.cu", "-o", "image"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        return read_image((tmp_path / "image").read_bytes())

    return compile_with


def test_a_default_fatbin_with_calls(nvcc):
    image = nvcc("-fatbin", "-arch=sm_90")

    assert [(variant.format, variant.has_ir) for variant in image.variants] == [
        ("cubin", True),
        ("ptx", True),
    ]
    found = image.variants[0].kernels
    assert found["recurses"].figures.spill is None
    assert found["divides"].figures == KernelFigures(found["divides"].figures.registers, 0, 0, 2400, 32, 128)


def test_a_relocatable_kernel_that_calls_has_no_settled_stack(nvcc):
    found = nvcc("-cubin", "-rdc=true", "-arch=sm_90").variants[0].kernels
    kernel = found["divides"]

    assert (kernel.figures.private, kernel.figures.spill, kernel.figures.local) == (None, 0, 2400)
    assert "until it is linked" in found["recurses"].spill_doubt


def test_a_fatbin_of_compressed_ptx(nvcc):
    assert set(nvcc("-fatbin", "-arch=compute_90").kernel_names) == {"recurses", "divides"}


def test_ocloc_archive_from_spirv(tmp_path):
    if not rebuild.find_tool("ocloc"):
        pytest.skip("ocloc is not installed")
    source = ("-file", BUILT / "pressure.spv", "-spirv_input")
    rebuild.run_tool(
        "ocloc",
        "compile",
        *source,
        "-device",
        "pvc,dg2-g10",
        "-output",
        "all",
        "-output_no_suffix",
        cwd=tmp_path,
    )

    image = read_image((tmp_path / "all").read_bytes())

    assert [variant.format for variant in image.variants] == ["zebin", "zebin", "spirv"]
