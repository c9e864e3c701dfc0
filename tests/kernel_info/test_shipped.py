"""The files that compilers make give their compilers' figures, and the gates' right answers."""

import json
import re
import shutil

import lz4.frame
import pytest

from tests.images.packing import SHIPPED, archive, fatbin, shipped, wheel
from ur_conformance import kernels
from ur_conformance.images import read_image
from ur_conformance.kernel_info import aot_failures, kernel_info, metadata, spill_failures

BIG, SMALL = "meadow::smooth<float, 48>", "meadow::smooth<float, 4>"
# Registers, spill, its bound, private and local memory.
CUDA = {BIG: (32, 192, None, 192, 0), SMALL: (32, 0, None, 0, 0), "flip_tile": (10, 0, None, 0, 768)}
HIP = {BIG: (64, 136, None, 140, 0), SMALL: (8, 0, None, 0, 0), "flip_tile": (3, 0, None, 0, 768)}
BOTH_CUDA, BOTH_HIP = CUDA | {"halve": (8, 0, None, 0, 0)}, HIP | {"halve": (2, 0, None, 0, 0)}
PVC = {"meadow::Smooth<140>": (256, 0, None, 0, 0), "meadow::Halve": (128, 0, None, 0, 0)}
BMG = PVC | {"meadow::Smooth<140>": (128, 2560, None, 0, 0)}
UNKNOWN = (None,) * 5
ONLY, FALLBACK, JIT = "aot-only", "aot-with-fallback", "jit-only"
# Format, compilation, the kernels by architecture, what is unread, and the gates that pass.
ANSWERS = {
    "cuda-joined-a.fatbin": ("fatbin", FALLBACK, {"sm_90": BOTH_CUDA}, "", ""),
    "hip-joined-a.hipfb": ("offload-bundle", ONLY, {"gfx90a": BOTH_HIP}, "", "aot"),
    "amd-callee-a.hsaco": ("amdgpu", ONLY, {"gfx90a": {"churn_rows": (128, None, 1260, 1260, 0)}}, "", "aot"),
    "pragma-a.ptx": ("ptx", JIT, {None: {"a": UNKNOWN, "b": UNKNOWN}}, "", ""),
    "cuda-specific-a.cubin": ("cubin", ONLY, {"sm_90a": CUDA}, "", "aot"),
    "cuda-relocatable-a.cubin": ("cubin", ONLY, {"sm_90": CUDA}, "", "aot"),
    "cuda-object-a.o": ("object", FALLBACK, {"sm_90": CUDA}, "", ""),
    "cuda-program-a.exe": ("executable", FALLBACK, {"sm_90": CUDA}, "", ""),
    "cuda-rdc-a.o": ("object", FALLBACK, {"sm_90": CUDA}, "", ""),
    "cuda-library-a.so": ("shared-library", FALLBACK, {"sm_90": BOTH_CUDA}, "", ""),
    "cuda-static-a.a": ("static-library", FALLBACK, {"sm_90": BOTH_CUDA}, "", ""),
    "cuda-zstd-a.fatbin": ("fatbin", FALLBACK, {"sm_90": CUDA}, "", ""),
    "cuda-lz4-a.fatbin": ("fatbin", FALLBACK, {"sm_90": CUDA}, "", ""),
    "cuda-lto-a.fatbin": ("fatbin", ONLY, {"sm_90": CUDA}, "LTO IR for sm_90", ""),
    "hip-library-a.so": ("shared-library", ONLY, {"gfx90a": BOTH_HIP}, "", "aot"),
    "hip-zstd-a.hipfb": ("offload-bundle", ONLY, {"gfx90a": HIP}, "", "aot"),
    "sycl-object-a.o": ("object", "unlinked", {}, "LLVM bitcode", ""),
    "sycl-jit-a.exe": ("executable", JIT, {None: dict.fromkeys(PVC, UNKNOWN)}, "", ""),
    "sycl-aot-a.exe": ("executable", FALLBACK, {"pvc": PVC}, "", "spill"),
    "sycl-aotonly-a.exe": ("executable", ONLY, {"pvc": PVC}, "", "spill aot"),
    "sycl-zstd-a.exe": ("executable", FALLBACK, {"pvc": PVC, "bmg-g21": BMG}, "", ""),
    "spirv-empty-a.spv": ("spirv", JIT, {None: {}}, "", ""),
    "hip-rdc-b.o": ("object", "unlinked", {}, "LLVM bitcode for gfx90a", ""),
    "hip-new-driver-b.o": ("object", "unlinked", {}, "LLVM bitcode", ""),
    "cuda-shared-spill-b.fatbin": (
        "fatbin", FALLBACK,
        {"sm_90": {SMALL: CUDA[SMALL], "flip_tile": CUDA["flip_tile"],
                   "meadow::smooth<float, 28>": (32, None, None, 0, 9216)}},
        "", "",
    ),
    "cuda-linked-b.so": (
        "shared-library", ONLY,
        {"sm_90": {"divides": (24, 0, None, 0, 0), "prints": (24, 0, None, 8, 0),
                   "indirect": (24, None, None, 0, 0), "recurses": (24, None, None, None, 0)}},
        "", "aot",
    ),
}  # fmt: skip


def figures(report):
    found = {}
    for build in report.builds:
        found.setdefault(build.architecture, {}).update(
            (
                report.name_of(symbol),
                (k.registers.value, k.spill.value, k.spill.at_most, k.private.value, k.local.value),
            )
            for symbol, k in build.kernels.items()
        )
    return found


def test_each_file_of_the_first_set_has_an_answer():
    assert {path.name for path in SHIPPED.glob("*-a.*")} == {name for name in ANSWERS if "-a." in name}


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answer(name):
    format, compilation, expected, unread, passing = ANSWERS[name]

    report = kernel_info(SHIPPED / name, devices=None)

    assert (report.format, report.compilation, figures(report)) == (format, compilation, expected)
    assert "".join(each.partition(":")[0] for each in report.unread) == unread
    gates = {"spill": spill_failures(report, 0), "aot": aot_failures(report)}
    assert [gate for gate, failures in gates.items() if not failures] == passing.split()


@pytest.mark.parametrize("gate", ["--max-spill=9999", "--require-aot"])
def test_what_is_unread_is_shown_and_alone_fails_a_gate(command, tmp_path, gate):
    path = tmp_path / "x.cubin"
    path.write_bytes(shipped("cuda-specific-a.cubin"))
    assert command(path, "--offline", gate).status == 0
    path.write_bytes(path.read_bytes() + b"more")

    outcome = command(path, "--offline", gate)

    assert outcome.status == 1
    assert "Not read: 4 bytes" in outcome.out and "not read: 4 bytes" in outcome.err


@pytest.mark.parametrize(
    ("name", "content", "status"),
    [
        ("libk.so", b"", 1),
        ("libk.so", b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 44480\n", 1),
        ("program", b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 44480\n", 1),
        ("libk.so.1.2", bytes(64) + shipped("cuda-library-a.so")[64:], 1),
        ("libk.so.lz4", lz4.frame.compress(shipped("cuda-library-a.so")), 1),
        ("libk.so.br", b"\x1b\xbf\xad", 1),
        ("libk.a", archive({"k.o": bytes(64) + shipped("cuda-object-a.o")[64:]}), 1),
        ("libc.so", b"/* GNU ld script */\nGROUP ( libc.so.6 )\n", 0),
        ("libk.so.sha256", b"00", 0),
        ("__init__.py", b"", 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_library_that_was_not_read_fails_every_gate(command, tmp_path, name, content, status):
    (tmp_path / "sound.cubin").write_bytes(shipped("cuda-specific-a.cubin"))
    (tmp_path / name).write_bytes(content)

    for gate in (["--max-spill=9999"], ["--require-aot"], ["--baseline", tmp_path, "--fail-if-worse"]):
        outcome = command(tmp_path, *gate)
        assert (outcome.status, f"not read: {name}" in outcome.err) == (status, bool(status))


def test_machine_code_without_kernels_passes_no_gate():
    # The first fatbin of a program is the linker's, and has no kernels.
    program = shipped("cuda-program-a.exe")
    start = program.index(b"\x50\xed\x55\xba\x01\0\x10\0")

    report = kernel_info(
        program[start : start + 16 + int.from_bytes(program[start + 8 :][:8], "little")], devices=None
    )

    assert (report.compilation, len(aot_failures(report))) == ("aot-only", 1)


def test_a_kernel_that_has_only_ptx_is_not_hidden_by_others():
    report = kernel_info(
        fatbin((2, kernels.image("pressure", "cubin")), (1, shipped("pragma-a.ptx"))), devices=None
    )

    assert [each.split(": ")[1] for each in spill_failures(report, 0)] == ["a (no device)", "b (no device)"]


def test_kernels_of_one_name_keep_their_own_figures():
    free, limited = (
        fatbin((2, kernels.image("pressure", "cubin", name))) for name in ("sm_90", "sm_90-maxreg32")
    )

    report = kernel_info(free + limited + free, kernels=["heavy"], devices=None)

    assert [build.kernels["heavy"].registers.value for build in report.builds] == [168, 32]


def test_spill_into_shared_memory_is_not_taken_for_none():
    cubin, ptx = read_image(shipped("cuda-shared-spill-b.fatbin")).variants

    def doubted(variant):
        return [kernel for kernel in variant.kernels.values() if "enable_smem_spilling" in kernel.spill_doubt]

    # Only the compiled code says which of the kernels that may spill there do.
    assert (len(doubted(cubin)), len(doubted(ptx))) == (1, 2)
    kernel = next(kernel for kernel in ptx.kernels.values() if kernel.spill_doubt)
    on_device = metadata.figures_of(kernel, ptx.units) | {"private": metadata.Figure(0, "B", "driver")}
    assert metadata.kernel_report(on_device, kernel, "ptx").spill.bound is None


def test_an_amd_kernel_with_a_growing_stack_has_no_bound():
    growing = shipped("amd-callee-a.hsaco").replace(b"dynamic_stack\xc2", b"dynamic_stack\xc3")

    assert figures(kernel_info(growing, devices=None))["gfx90a"]["churn_rows"] == (128, None, None, 1260, 0)


def test_a_stripped_amd_kernel_still_shows_its_calls():
    stripped = (
        shipped("amd-callee-a.hsaco").replace(b".symtab\0", b".unused\0").replace(b"churn\0", b"xxxxx\0")
    )

    assert figures(kernel_info(stripped, devices=None))["gfx90a"]["churn_rows"][1:3] == (None, 1260)


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        (BIG, [BIG]),
        ("meadow::smooth", [BIG, SMALL]),
        ("*<float, 4>", [SMALL]),
        (f"{SMALL}(float*, float const*, int)", [SMALL]),
        ("_ZN6meadow6smoothIfLi48EEEvPT_PKS1_i", [BIG]),
        ("[fh]*", ["flip_tile", "halve"]),
    ],
)
def test_kernels_are_chosen_by_source_name_or_symbol(pattern, names):
    report = kernel_info(SHIPPED / "cuda-library-a.so", kernels=[pattern], devices=None)

    assert sorted(figures(report)["sm_90"]) == names


def ptx_with(*names):
    return (".version 8.0\n.target sm_90\n" + "".join(f".entry {name}() {{}}\n" for name in names)).encode()


def test_only_overloads_keep_their_parameters():
    report = kernel_info(ptx_with("_Z1fi", "_Z1fd", "_Z1gPFviE", "_Zbroken", "plain"), devices=None)

    assert report.source_names == {"_Z1fi": "f(int)", "_Z1fd": "f(double)", "_Z1gPFviE": "g"}


def test_a_symbol_that_demangles_to_terabytes_stays_a_symbol():
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    bomb = "_Z1f1" + "A" + "IiiE" + "".join(f"S_IS{digit}_S{digit}_E" for digit in digits)

    assert kernel_info(ptx_with("_Z1gv", bomb), devices=None).source_names == {"_Z1gv": "g"}


def test_a_summary_comes_first_and_then_the_worst_spills(command):
    out = command(SHIPPED / "hip-library-a.so", "--offline").out

    assert "It has 4 kernels." in out
    assert re.search(r"^gfx90a +4 +1 +0 +0 +3 +per lane\n\nspill +registers.*\n136 +64 +140 ", out, re.M)
    assert re.findall(r"gfx90a +(\D.*)", out.partition("registers")[2]) == [BIG, "flip_tile", "halve", SMALL]


def test_a_wheel_says_which_file_holds_each_kernel(command, tmp_path):
    path = tmp_path / "x-1.0-py3-none-any.whl"
    path.write_bytes(
        wheel({"x/\x1b[2J\x9b.so": shipped("hip-library-a.so"), "x/empty.spv": shipped("spirv-empty-a.spv")})
    )

    text, data = command(path, "--max-spill=0"), command(path, "--json")

    assert f"{BIG} (gfx90a, x/\\x1b[2J\\x9b.so): spills 136" in text.err
    assert [build["origin"] for build in data.builds] == ["x/\x1b[2J\x9b.so"]
    assert (text.out + text.err + data.out).replace("\n", "").isprintable()


def test_a_file_whose_name_is_not_text(command, tmp_path):
    (tmp_path / "\udcff\\udcff\N{ROCKET}.cubin").write_bytes(shipped("cuda-specific-a.cubin"))

    assert "(\\xff" in command(tmp_path).out
    assert command(tmp_path, "--json").builds[0]["origin"] == "\\udcff\\udcff\N{ROCKET}.cubin"


@pytest.fixture
def cache(tmp_path):
    return shutil.copytree(SHIPPED / "triton", tmp_path / "triton" / "0")


def triton_builds(path):
    report = kernel_info(path, devices=None)
    builds = {
        (each.architecture, each.configuration): each.kernels["product"].local.value for each in report.builds
    }
    return report, builds


def test_tritons_builds_by_configuration_with_the_shared_memory_of_a_launch(cache):
    report, builds = triton_builds(cache)

    assert builds == {
        ("sm_90a", "num_warps=1 num_stages=3 tile=16x16"): 1024,
        ("sm_90a", "num_warps=2 num_stages=3 tile=32x32"): 4096,
        ("gfx942", "num_warps=1 num_stages=2 tile=16x16"): 512,
    }
    assert aot_failures(report) == spill_failures(report, 0) == []


def test_inductors_block_sizes_and_metadata_saved_on_windows(cache, tmp_path):
    folder = next(cache.glob("*/*.hsaco")).parent
    (tmp_path / "c1.best_config").write_text(
        json.dumps({"XBLOCK": 16, "num_warps": 1, "triton_cache_hash": folder.name})
    )
    settings = json.dumps(json.loads((folder / "product.json").read_text()), indent=2)
    (folder / "product.json").write_text(settings, encoding="utf-8-sig", newline="\r\n")

    assert triton_builds(tmp_path)[1]["gfx942", "XBLOCK=16 num_warps=1 num_stages=2 tile=16x16"] == 512


@pytest.mark.parametrize(
    "content",
    ["", "[]", '{"shared": "512"}', '{"shared": -1}', '{"shared": 0, "build_flags": 1}', "[" * 100_000],
    ids=len,
)
def test_tritons_damaged_metadata_fails_a_gate(cache, content):
    next(cache.glob("*/*.hsaco")).with_suffix(".json").write_text(content)

    (failure,) = spill_failures(triton_builds(cache)[0], 0)

    assert "not read" in failure and "product.json" in failure
