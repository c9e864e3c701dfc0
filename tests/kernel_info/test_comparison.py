"""What got worse since a baseline."""

import json
import shutil

import pytest

from tests.images.packing import SHIPPED, fatbin, library, shipped, wheel
from ur_conformance import kernels
from ur_conformance.kernel_info import kernel_info, regressions
from ur_conformance.kernels import BUILT

FREE, LIMITED, OLDER = (
    kernels.image("pressure", "cubin", name) for name in ("sm_90", "sm_90-maxreg32", "sm_80")
)
SPILLS = [
    "heavy (sm_90): spill went from 0 to 596 B per lane",
    "heavy (sm_90): private memory went from 0 to 600 B per lane",
    "heavy (sm_90): spill stores went from 0 to 596 B per lane",
    "heavy (sm_90): spill loads went from 0 to 596 B per lane",
]
CASES = {
    "the same": (LIMITED, LIMITED, []),
    "spill": (FREE, LIMITED, SPILLS),
    "registers": (LIMITED, FREE, ["heavy (sm_90): registers went from 32 to 168 per lane"]),
    "a lost architecture": (
        fatbin((2, FREE), (2, OLDER)),
        FREE,
        ["heavy (sm_80): code went from native to none"],
    ),
    "a new fallback": (
        FREE,
        fatbin((2, FREE), (1, kernels.image("pressure", "ptx"))),
        ["compilation went from aot-only to aot-with-fallback"],
    ),
    "a new build that spills": (
        OLDER,
        OLDER + LIMITED,
        ["heavy (sm_90): spill went from no such build to 596 B per lane"],
    ),
    "a renamed file": (
        wheel({"a": FREE}),
        wheel({"b": LIMITED}),
        [each.replace("90)", "90, b)") for each in SPILLS],
    ),
    "a new version beside a worse kernel": (
        wheel({"a-1.0": FREE, "b": LIMITED}),
        wheel({"a-1.1": LIMITED, "b": LIMITED}),
        [each.replace("90)", "90, a-1.1)") for each in SPILLS],
    ),
    "two new versions that swap": (
        wheel({"a-1.9": FREE, "b-0123abcd.so.1": LIMITED}),
        wheel({"a-1.10": LIMITED, "b-ef456789.so.2": FREE}),
        [
            *(each.replace("90)", "90, a-1.10)") for each in SPILLS),
            "heavy (sm_90, b-ef456789.so.2): registers went from 32 to 168 per lane",
        ],
    ),
    "files that cannot be told apart": (
        wheel({"a": FREE, "b": LIMITED}),
        wheel({"c": LIMITED, "d": FREE}),
        [],
    ),
    "one of those got worse": (
        wheel({"a": FREE, "b": LIMITED}),
        wheel({"c": LIMITED, "d": LIMITED}),
        [each.replace("90)", "90, d)") for each in SPILLS],
    ),
    "a library that is gone": (
        wheel({"a": FREE, "b": FREE}),
        wheel({"a": FREE}),
        ["b: kernels went from 4 to none"],
    ),
    "an architecture that one library lost": (
        wheel({"a": FREE + OLDER, "b": FREE + OLDER}),
        wheel({"a": FREE + OLDER, "b": FREE}),
        ["heavy (sm_80): code went from native to none"],
    ),
    "one of two files": (
        wheel({"a": LIMITED, "b": FREE}),
        wheel({"a": LIMITED, "b": LIMITED}),
        [each.replace("90)", "90, b)") for each in SPILLS],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_what_got_worse(name):
    before, now, expected = CASES[name]

    worse = regressions(kernel_info(now, kernels=["heavy"], devices=None), kernel_info(before, devices=None))

    assert list(map(str, worse)) == expected


def test_a_device_that_now_compiles():
    before, now = (
        kernel_info(SHIPPED / f"sycl-{name}-a.exe", for_devices=["bmg"]) for name in ("zstd", "aot")
    )

    assert "meadow::Halve (bmg): code went from native to jit" in map(str, regressions(now, before))


def test_tritons_builds_are_matched_by_configuration(tmp_path):
    cache = shutil.copytree(SHIPPED / "triton", tmp_path / "cache")
    (metadata,) = (path for path in cache.glob("*/*.json") if '"shared": 1024' in path.read_text())
    metadata.write_text(metadata.read_text().replace('"shared": 1024', '"shared": 2048'))
    metadata.parent.rename(cache / "NEW")

    (worse,) = regressions(kernel_info(cache), kernel_info(SHIPPED / "triton"))

    assert (worse.figure, worse.before, worse.now) == ("local memory", "1024", "2048 B per group")


def test_the_command_lists_it_and_fails_only_if_asked(command):
    arguments = (
        BUILT / "pressure.sm_90-maxreg32.cubin",
        "--baseline",
        BUILT / "pressure.sm_90.cubin",
        "--offline",
    )

    listed, gated = command(*arguments), command(*arguments, "--fail-if-worse", "--json")

    assert (listed.status, gated.status) == (0, 1)
    assert f"\n  {SPILLS[0]}\n" in listed.out
    assert [each["figure"] for each in json.loads(gated.out)["worse"]][:2] == ["spill", "private memory"]


@pytest.mark.parametrize(
    ("name", "status"), [("cuda-object-a.o", 0), ("cuda-lto-a.fatbin", 1), ("sycl-jit-a.exe", 1)]
)
def test_the_gate_passes_only_on_what_was_compared(command, tmp_path, name, status):
    (tmp_path / name).write_bytes(shipped(name))

    assert command(tmp_path, "--baseline", SHIPPED / name, "--fail-if-worse", "--offline").status == status


OTHER = kernels.image("basic", "cubin", "sm_90")


@pytest.mark.parametrize(
    ("before", "now", "arguments", "cause"),
    [
        ({"a.so": FREE, "b.so": OTHER}, {"a.so": FREE, "b.so": library()}, [], "b.so: kernels went from"),
        ({"a.so": FREE, "b.so": OTHER}, {"a.so": FREE, "b.so": OTHER}, ["--kernel=heavy"], None),
        ({"a.so": OTHER}, {"a.so": FREE}, [], "no kernel has a build in"),
        ({"a.so": OTHER}, {"a.so": FREE + OTHER}, ["--kernel=heavy"], "no kernel has a build in"),
        ({"a.so": OTHER}, {"a.so": FREE + OTHER}, [], None),
        ({"a-1.0": FREE, "b": LIMITED}, {"a-1.1": LIMITED, "b": LIMITED}, [], "a-1.1): spill went from 0"),
        (
            {"a": shipped("amd-callee-a.hsaco").replace(b"dynamic_stack\xc2", b"dynamic_stack\xc3")},
            {"a": shipped("amd-callee-a.hsaco")},
            [],
            "its spill in the baseline is unknown",
        ),
    ],
)
def test_what_was_not_compared_fails_the_gate(command, tmp_path, before, now, arguments, cause):
    (tmp_path / "before").write_bytes(wheel(before))
    (tmp_path / "now").write_bytes(wheel(now))

    outcome = command(tmp_path / "now", "--baseline", tmp_path / "before", "--fail-if-worse", *arguments)

    assert (outcome.status, (cause or "") in outcome.err) == (bool(cause), True)
