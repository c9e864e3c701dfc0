"""Spill in NVIDIA's and AMD's machine code. The figures are those of `ptxas -v`, nvdisasm and llc."""

import json
import shutil
import struct
import subprocess
import sys

import pytest

from tests.images.packing import CASES, SHIPPED, shipped
from ur_conformance.base.shipped import ROOT
from ur_conformance.images import ImageError
from ur_conformance.kernel_info import kernel_info, spill_failures

MARKED, UNMARKED = (CASES / f"stack.sm_90.cuda-{version}.cubin" for version in ("13.0", "12.4"))
NOT_COUNTED = None, None
# For each kernel: stores and loads with its callees', then the space that the spill takes, or a bound on it.
SPILLS = {
    MARKED: {"crowded": (1280, 1328, 816, None), "lookup": (0, 0, 0, None)},
    UNMARKED: {"crowded": (*NOT_COUNTED, None, 840), "lookup": (*NOT_COUNTED, None, 1024)},
    SHIPPED / "cuda-calls-c.fatbin": {
        "bytes": (994, 1356, 704, None), "shorts": (714, 872, 468, None), "doubles": (528, 584, 332, None),
        "also": (8 + 684, 864, 424, None), "calls": (8 + 692, 860, 440, None), "prints": (0, 0, 0, None),
        "recurses": (20, 20, None, None), "indirect": (20, 20, None, None),
    },
    SHIPPED / "cuda-linked-calls-c.fatbin": {
        "bytes": (724, 892, 484, None), "shorts": (700, 828, 464, None), "prints": (0, 0, 0, None),
        "doubles": (536 + 12, 592 + 12, None, 348), "also": (688, 804, None, 464),
        "calls": (20 + 688, 20 + 804, None, 484),
        "recurses": (20, 20, None, None), "indirect": (20, 20, None, None),
    },
    # Before Volta, nothing says which registers a callee saves.
    SHIPPED / "cuda-pascal-calls-c.fatbin": {
        "bytes": (766, 960, 444, None), "shorts": (726, 872, 428, None), "doubles": (512, 600, 312, None),
        "prints": (0, 0, 0, None), **dict.fromkeys(["also", "calls", "recurses", "indirect"], (None,) * 4),
    },
    SHIPPED / "cuda-divides-c.cubin": {"divides": (56, 40, 36, None)},
    # ptxas has 11,268 and 41,940 bytes, and the marks that it kept add up to 10,472 and 9,384.
    SHIPPED / "cuda-too-many-c.fatbin": {"big": (*NOT_COUNTED, None, 10696)},
    CASES / "accumulators.gfx942.o": {"crowded": (*NOT_COUNTED, 0, None)},
}  # fmt: skip


def kernels_of(image, **options):
    (build,) = kernel_info(image, devices=None, **options).builds
    return build.kernels


def spill_of(kernel):
    stores, loads = map(kernel.details.get, ("spill_stores", "spill_loads"))
    return stores, loads, kernel.spill.value, kernel.spill.at_most


@pytest.mark.parametrize("path", SPILLS, ids=lambda path: path.name)
def test_the_compilers_figures(path):
    assert {name: spill_of(kernel) for name, kernel in kernels_of(path).items()} == SPILLS[path]


@pytest.mark.parametrize(
    ("path", "kernel", "limit", "cause"),
    [
        (MARKED, "lookup", 0, None),
        (UNMARKED, "lookup", 0, "may spill up to 1024 bytes"),
        (MARKED, "crowded", 815, "spills 816 bytes"),
        (MARKED, "crowded", 816, None),
        (SHIPPED / "cuda-linked-calls-c.fatbin", "also", 0, "spills up to 464 bytes"),
        (SHIPPED / "cuda-calls-c.fatbin", "recurses", 9999, "unknown"),
        (CASES / "accumulators.gfx942.o", "crowded", 0, None),
    ],
)
def test_the_gate_judges_the_space(path, kernel, limit, cause):
    failures = spill_failures(kernel_info(path, kernels=[kernel], devices=None), limit)

    assert [cause in each for each in failures] == ([True] if cause else [])


def test_the_spill_of_the_compilers_own_routines_is_stated_apart():
    assert kernels_of(SHIPPED / "cuda-divides-c.cubin")["divides"].details["spill_in_routines"] == 16 + 20


def test_cuda_12_5_is_the_last_without_marks():
    version = b"\x04\x37\x04\0"
    image = shipped("cuda-relocatable-a.cubin")

    old, new = (kernels_of(image.replace(version + b"\x82", version + bytes([it]))) for it in (125, 126))

    assert {kernel.spill.text() for kernel in old.values()} == {"0", "at most 192"}
    assert {kernel.spill.text() for kernel in new.values()} == {"0", "192"}


def with_first_mark(kind, offset):
    return MARKED.read_bytes().replace(
        struct.pack("<4I", 1, 0x100, 1, 0x120), struct.pack("<4I", kind, offset, 1, 0x120)
    )


@pytest.mark.parametrize(
    ("kind", "offset", "bound", "why"), [(2, 0x100, 840, "unknown kind"), (1, 0, None, "not a known access")]
)
def test_marks_that_are_not_understood_are_not_counted(kind, offset, bound, why):
    kernel = kernels_of(with_first_mark(kind, offset))["crowded"]

    assert (spill_of(kernel), why in kernel.spill.note) == ((None, None, None, bound), True)


def test_a_mark_outside_the_code_is_refused():
    with pytest.raises(ImageError, match="outside its function"):
        kernels_of(with_first_mark(1, 1 << 20))


def lines_of(path, name):
    return [tuple(vars(line).values()) for line in kernels_of(path, lines=True)[name].lines]


def test_tritons_python_lines():
    assert lines_of(SHIPPED / "cuda-triton-c.fatbin", "softmax") == [
        ("c_triton.py", 16, 92, 76, None),
        ("c_triton.py", 15, 66, 48, None),
        ("triton/language/standard.py", 170, 28, 40, None),
        ("triton/language/standard.py", 263, 20, 32, None),
        ("c_triton.py", 17, 0, 36, None),
        ("c_triton.py", 14, 16, 0, None),
        ("triton/language/standard.py", 191, 4, 4, None),
    ]


@pytest.mark.parametrize(
    ("name", "worst"),
    [
        ("bytes", ("src/c_calls.cu", 6, 680, 708, "src/c_calls.cu:24")),
        ("calls", ("src/c_calls.cu", 6, 400, 256, "src/c_calls.cu:15")),
        ("recurses", ("src/c_calls.cu", 17, 20, 20, None)),
    ],
)
def test_lines_of_inlined_and_called_functions(name, worst):
    assert lines_of(SHIPPED / "cuda-calls-c.fatbin", name)[0] == worst


def test_lines_are_shown_on_request(command):
    plain, text = command(MARKED, "--offline"), command(MARKED, "--offline", "--lines", "--top=2")
    (build,) = command(MARKED, "--offline", "--lines", "--top=2", "--json").builds

    assert "stack.cu" not in plain.out and "  spill loads      1328 B per lane" in plain.out
    assert "     348    912  stack.cu:15\n     632    104  stack.cu:9\n  ... and 2 more" in text.out
    assert [line["line"] for line in build["kernels"]["crowded"]["lines"]] == [15, 9, 12, 10]


def test_what_has_no_lines_says_what_they_need(command):
    assert "-lineinfo" in command(SHIPPED / "cuda-library-a.so", "--lines").out
    assert "-lineinfo" not in command(MARKED, "--offline", "--lines").out


@pytest.fixture
def many(tmp_path):
    for number in range(15):
        shutil.copy(UNMARKED if number else MARKED, tmp_path / f"{number}.cubin")
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "rows"), [([], 20), (["--top=0"], 0), (["--top=3"], 3), (["--top=99"], 30)]
)
def test_the_summary_and_the_worst_kernels(command, many, arguments, rows):
    outcome = command(many, "--max-spill=0", *arguments)

    listed = [line for line in outcome.out.splitlines() if line.endswith(".cubin)")]
    assert (len(listed), f"... and {30 - rows} more" in outcome.out) == (rows, rows < 30)
    assert "sm_90          30      1         28        0         1" in outcome.out
    assert all(line.endswith("crowded  (0.cubin)") for line in listed[:1])
    assert (outcome.status, outcome.err.count("FAILED")) == (1, min(29, rows or 1))


def test_json_has_everything(command, many):
    outcome = command(many, "--max-spill=0", "--top=1", "--json")

    assert (len(outcome.builds), len(json.loads(outcome.out)["failures"])) == (15, 29)


@pytest.mark.skipif(not shutil.which("ptxas"), reason="ptxas is not installed")
def test_the_installed_compiler_agrees():
    script = [sys.executable, ROOT / "benchmarks/against_ptxas.py"]

    finished = subprocess.run(script, capture_output=True, text=True)

    assert (finished.returncode, "'spill': 2" in finished.stdout) == (0, True), finished.stdout
