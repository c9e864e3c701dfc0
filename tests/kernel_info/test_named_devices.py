"""What a named device would do with each kernel, by its vendor's rules."""

import json
import shutil
import struct

import pytest

from tests.images.packing import CASES, SHIPPED, archive, bundle, fatbin, library, shipped
from ur_conformance import kernels
from ur_conformance.kernel_info import kernel_info


def zebin_for(version, name="pvc-no-ir"):
    def packed(architecture, release, stepping):
        return b"\x06\0\0\0IntelGT\0" + struct.pack("<I", architecture << 22 | release << 14 | stepping)

    return kernels.image("pressure", "zebin", name).replace(
        packed(12, 60, 7), packed(*map(int, version.split(".")))
    )


def ptx_for(target):
    return shipped("pragma-a.ptx").replace(b"sm_80", target.encode())


IMAGES = {
    "families": shipped("cuda-families-b.fatbin"),
    "sm_90a": shipped("cuda-specific-a.cubin"),
    "sm_90+ptx": shipped("cuda-object-a.o"),
    "ptx 80": ptx_for("sm_80"),
    "ptx 90a": ptx_for("sm_90a"),
    "ptx 100f": ptx_for("sm_100f"),
    "hip": shipped("hip-object-b.o"),
    "amd spirv": bundle({b"hip-spirv64-amd-amdhsa--amdgcnspirv": kernels.image("pressure", "spirv")}),
    "spirv": shipped("sycl-jit-a.exe"),
    "pvc": shipped("sycl-aotonly-a.exe"),
    "pvc+ir": zebin_for("12.60.7", "pvc"),
    "dg2": zebin_for("12.55.8"),
    "bmg": zebin_for("20.1.0"),
    "bmg archived by version": archive({"64.20.1.0": zebin_for("20.1.0")}),
    "bmg archived by family": archive({"64.bmg": zebin_for("20.1.0")}),
    "archive without generic ir": kernels.image("pressure", "zebin", "pvc+dg2"),
    "mtl archived by product": (CASES / "mtl-only.ar").read_bytes(),
    "mtl": zebin_for("12.70.4"),
    "mtl archived as arl": archive({"64.arl": zebin_for("12.70.4")}),
    "two members of one product": archive(
        {"64.bmg-a": zebin_for("12.55.8"), "64.bmg-b": zebin_for("20.1.0")}
    ),
    "sycl archives": shipped("sycl-zstd-a.exe"),
}
# For each image, the devices on which its kernels are native, are compiled, and cannot run.
VERDICTS = {
    "families": ("sm_80 sm_89 sm_100 sm_103 sm_120 A100", "", "sm_75 sm_87 sm_90 sm_110 sm_121 pvc"),
    "sm_90a": ("sm_90 h100 sm_90a sm90 compute_90 nvidia_gpu_sm_90", "", "sm_100 sm_89"),
    "sm_90+ptx": ("h200", "sm_100 sm_120", "sm_80 gfx90a"),
    "ptx 80": ("", "sm_80 sm_87 sm_120", "sm_75"),
    "ptx 90a": ("", "sm_90", "sm_100"),
    "ptx 100f": ("", "sm_100 sm_103", "sm_101 sm_120"),
    "hip": (
        "gfx90a:xnack- mi250:xnack-:sramecc+ gfx1100 amd_gpu_gfx1151",
        "",
        "gfx90a:xnack+ gfx942 gfx1201",
    ),
    "amd spirv": ("", "gfx942", "pvc"),
    "spirv": ("", "pvc lnl", "sm_90 gfx90a"),
    "pvc": ("pvc 12.60.7 max1550", "", "12.60.6 pvc-xt-b0 pvc-vg bmg"),
    "pvc+ir": ("pvc", "12.60.6 bmg", "sm_90"),
    "dg2": ("dg2 dg2-g11 dg2-g12 dg2-g10-c0 intel_gpu_acm_g10", "", "dg2-g10-b0 dg2-g11-b0 mtl"),
    "bmg": ("bmg bmg-g31 lnl intel_gpu_bmg_g21 intel_gpu_20_1_0 lnl-b0 b70", "", "20.4.1 lnl-a1 ptl"),
    "bmg archived by version": ("bmg bmg-g21-b0 b60", "", "lnl bmg-g31 b70"),
    "bmg archived by family": ("bmg bmg-g31 lnl", "", "ptl"),
    "archive without generic ir": ("pvc dg2", "pvc-xt-b0", "bmg"),
    "mtl archived by product": ("mtl mtl-h", "", "arl-s arl-u arl-h"),
    "mtl": ("mtl-u mtl-h arl-s", "", "arl-h mtl-u-a0"),
    "mtl archived as arl": ("mtl-u mtl-h arl-s", "", "arl-h"),
    "two members of one product": ("", "", "bmg lnl dg2"),
    "sycl archives": ("pvc b580", "lnl dg2", "h100"),
}


@pytest.mark.parametrize("name", IMAGES)
def test_each_vendors_rule(name):
    expected = {
        device: {verdict}
        for verdict, devices in zip(("native", "jit", "cannot-run"), VERDICTS[name], strict=True)
        for device in devices.split()
    }

    report = kernel_info(IMAGES[name], for_devices=list(expected), devices=None)

    assert {fit.device: set(fit.kernels.values()) for fit in report.fits} == expected


@pytest.mark.parametrize(
    ("name", "device", "place"),
    [
        ("families", "sm_89", "sm_86"),
        ("families", "sm_103", "sm_100f"),
        ("hip", "gfx1101", "gfx11-generic"),
        ("sycl archives", "bmg", "bmg-g21"),
        ("pvc+ir", "bmg", "no device"),
    ],
)
def test_the_figures_are_those_of_the_code_that_it_takes(name, device, place):
    report = kernel_info(IMAGES[name], for_devices=[device], devices=None)

    assert [build.place for build in report.builds] == [place]


@pytest.mark.parametrize(
    ("families", "verdicts"),
    [
        (["xe2", "bmg-g21"], {"bmg-g21": "native", "bmg-g31": "cannot-run", "lnl-m": "cannot-run"}),
        (["xe-lpg"], {"mtl-u": "cannot-run", "mtl-h": "cannot-run"}),
    ],
)
def test_a_family_gets_a_verdict_for_each_member(families, verdicts):
    report = kernel_info(IMAGES["bmg archived by version"], for_devices=families, devices=None)

    assert [(fit.device, fit.kernels["heavy"]) for fit in report.fits] == list(verdicts.items())


def test_a_kernel_that_the_chosen_image_lacks_is_missing():
    # An H100 with driver 580 answers CUDA_ERROR_NOT_FOUND for old_only.
    h100, a100 = kernel_info(CASES / "mixed.fatbin", for_devices=["h100", "a100"]).fits

    assert (h100.kernels, "one image" in h100.notes[0]) == (
        {"both": "native", "old_only": "cannot-run"},
        True,
    )
    assert (a100.kernels, a100.notes) == ({"both": "jit", "old_only": "jit"}, [])


@pytest.mark.parametrize(
    ("targets", "chosen"),
    [("75 80", 1), ("90 80", 0), ("80 80", 0), ("90 90a", 1), ("90a 90", 0), ("80 100", 0)],
)
def test_the_ptx_that_an_h100_chose(targets, chosen):
    modules = [f".version 8.0\n.target sm_{sm}\n.entry k{at}() {{}}" for at, sm in enumerate(targets.split())]

    (fit,) = kernel_info(fatbin(*((1, each.encode()) for each in modules)), for_devices=["h100"]).fits

    assert [name for name, verdict in fit.kernels.items() if verdict == "jit"] == [f"k{chosen}"]


@pytest.mark.parametrize(
    ("device", "verdict"), [("h100", "native"), ("mi250", "native"), ("pvc", "cannot-run")]
)
def test_another_vendors_library_does_not_count(tmp_path, device, verdict):
    for name in ("cuda-library-a.so", "hip-library-a.so"):
        shutil.copy(SHIPPED / name, tmp_path)

    (fit,) = kernel_info(tmp_path, for_devices=[device]).fits

    assert list(fit.kernels.values()) == [verdict] * 4


@pytest.mark.parametrize(("other", "status"), [("hip-library-a.so", 0), ("amd-callee-a.hsaco", 1)])
def test_only_a_library_is_left_out_as_another_vendors(command, tmp_path, other, status):
    shutil.copy(SHIPPED / other, tmp_path)
    shutil.copy(SHIPPED / "cuda-object-a.o", tmp_path)

    outcome = command(tmp_path, "--for=h100", "--require-aot")

    assert (outcome.status, "Left out: 1 kernel that" in outcome.out) == (status, not status)


def test_a_triton_entry_is_compiled_with_its_own_flags():
    report = kernel_info(CASES / "triton-xpu-cache", kernels=["heavy"], for_devices=["pvc"])
    if not report.builds[0].target:
        pytest.skip(report.notes[0])

    heavy = report.builds[0].kernels["heavy"]
    assert (heavy.registers.value, heavy.spill.value, heavy.local.value) == (256, 0, 4096)


def test_another_stepping_is_named():
    assert kernel_info(zebin_for("12.60.5"), devices=None).builds[0].place == "pvc 12.60.5"


def test_a_setting_that_was_not_named_is_not_guessed():
    (fit,) = kernel_info(IMAGES["hip"], for_devices=["gfx90a"]).fits

    assert fit.kernels == {"halve": "unknown"} and "xnack" in fit.notes[0]


@pytest.mark.parametrize(("section", "verdict"), [(".nv_fatbin", "cannot-run"), (".rodata", "native")])
def test_only_a_program_that_loads_images_itself_can_choose_among_them(section, verdict):
    units = b"".join(fatbin((2, kernels.image("pressure", "cubin", name))) for name in ("sm_80", "sm_90"))

    assert kernel_info(library((section, units)), for_devices=["sm_90"]).fits[0].kernels["heavy"] == verdict


def test_kernels_of_one_library_can_differ(command):
    arguments = SHIPPED / "cuda-library-a.so", "--for=b200", "--require-aot"

    text, data = command(*arguments), command(*arguments, "--json")

    assert "On b200: 3 compiled at start-up, 1 cannot run." in text.out
    assert "on b200, cannot run:\n  halve\n" in text.out
    assert (text.status, text.err.count("FAILED")) == (1, 4)
    assert json.loads(data.out)["images"][0]["fits"][0]["kernels"]["halve"] == "cannot-run"


@pytest.mark.parametrize(
    ("device", "gate", "status"),
    [
        ("pvc", "--require-aot", 0),
        ("lnl", "--require-aot", 1),
        ("pvc", "--max-spill=0", 0),
        ("bmg", "--max-spill=0", 1),
        ("lnl", "--max-spill=9999", 1),
        ("h100", "--max-spill=9999", 1),
    ],
)
def test_gates_are_for_the_named_device(command, device, gate, status):
    assert command(SHIPPED / "sycl-zstd-a.exe", "--for", device, gate, "--offline").status == status


@pytest.mark.parametrize(
    ("copies", "device", "why"),
    [(1, "tgl", "the virtual GPU has no such card"), (65, "pvc", "65 images are more than 64")],
)
def test_what_is_not_compiled_says_why_and_fails_a_gate(command, tmp_path, copies, device, why):
    for number in range(copies):
        (tmp_path / f"{number}.spv").write_bytes(kernels.image("pressure", "spirv"))

    outcome = command(tmp_path, "--for", device, "--max-spill=99999")

    assert (outcome.status, f"Not compiled for {device}: {why}" in outcome.out) == (1, True)
