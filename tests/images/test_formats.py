"""Containers, text as people save it, and what SPIR-V says about linking."""

from array import array

import pytest

from tests.images.packing import bundle, member
from ur_conformance import kernels
from ur_conformance.images import ImageError, read_image, read_path

PTX = """// .entry in_a_comment() {
.version 8.0
.target sm_90a
.file 1 "a//b{.py"
.extern .entry declared(.param .u32 a);
.visible .entry tiled(
    .param .u64 .ptr .global .align 1 p, /* .param gone, */
    .param .align 8 .b8 s[24]
)
.reqntid 64, 2
{ { .param .b32 call_argument; } ret; }
.entry bounded // .reqntid 1 {
.pragma "nounroll"; .maxntid 256, 1, 1 { ret; }
"""


def test_an_archive_has_a_variant_for_each_device():
    image = read_image(kernels.image("pressure", "zebin", "pvc+dg2"))

    assert (image.format, image.kernel_names) == ("zebin-archive", ("light", "heavy"))
    assert [(v.architecture, v.ip_version, v.kernels["heavy"].figures.spill) for v in image.variants] == [
        ("pvc", "12.60.7", 2432),
        ("dg2-g10", "12.55.8", 16832),
    ]


def test_generic_ir_in_an_archive_is_a_fallback_for_every_member():
    native = b"!<arch>\n" + member("64.12.60.7", kernels.image("pressure", "zebin", "pvc-no-ir"))
    with_ir = native + member("generic_ir", kernels.image("pressure", "spirv"))

    assert [variant.has_ir for variant in read_image(native).variants] == [False]
    assert [(v.is_native, v.has_ir) for v in read_image(with_ir).variants] == [(True, True), (False, True)]


def test_an_offload_bundle_leaves_out_the_host():
    entries = {b"host-x86_64-unknown-linux--": b""} | {
        f"hipv4-amdgcn-amd-amdhsa--{name}".encode(): kernels.image("pressure", "amdgpu", name)
        for name in ("gfx90a", "gfx1100")
    }

    image = read_image(bundle(entries))

    assert image.format == "offload-bundle"
    assert [variant.architecture for variant in image.variants] == ["gfx90a", "gfx1100"]


@pytest.mark.parametrize(
    "saved",
    [
        PTX,
        "\ufeff" + PTX.replace("\n", "\r\n"),
        PTX + "\0\0",
        PTX.replace("/* .param gone, */", "").replace("256, 1, 1 {", "256, 1, 1 { // }\n // {\n"),
    ],
    ids=["plain", "windows", "nul", "only line comments"],
)
def test_ptx(saved):
    (variant,) = read_image(saved.encode()).variants

    assert variant.architecture == "sm_90a"
    assert {
        name: (kernel.argument_count, kernel.required_group_size, kernel.figures.max_group_size)
        for name, kernel in variant.kernels.items()
    } == {"tiled": (2, (64, 2, 1), 128), "bounded": (0, None, 256)}


def test_spirv_in_the_other_byte_order():
    words = array("I", kernels.image("basic", "spirv"))
    words.byteswap()

    assert read_image(words.tobytes()) == read_image(kernels.image("basic", "spirv"))


def test_spirv_linkage_and_constants():
    importer, exporter, constants = (
        read_image(kernels.image(name, "spirv")).variants[0] for name in ("importer", "exporter", "constants")
    )

    assert importer.imports == exporter.exports == {"linked_function"}
    assert constants.constants == {key: len(default) for key, default in kernels.CONSTANTS.items()}


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file"), ("empty", "is empty")])
def test_a_bad_file_is_named(tmp_path, name, cause):
    (tmp_path / "empty").touch()

    with pytest.raises(ImageError, match=f"^{tmp_path / name}: .*{cause}"):
        read_path(tmp_path / name)
