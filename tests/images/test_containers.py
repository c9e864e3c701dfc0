"""Every byte of a container is read, is padding, or is reported as unread."""

import gzip
import os
import struct
import zlib

import pytest
import zstandard

from tests.images.packing import archive, bundle, fatbin, library, member, shipped, wheel
from ur_conformance import kernels
from ur_conformance.images import ImageError, read_image, read_path
from ur_conformance.images.model import Opened
from ur_conformance.images.reader import _grouped

CUBIN, SPIRV = kernels.image("pressure", "cubin"), kernels.image("pressure", "spirv")
PTX, CODE_OBJECT = shipped("pragma-a.ptx"), kernels.image("pressure", "amdgpu")
PRESSURE = {"light", "heavy"}
BUNDLE = bundle({b"hipv4-amdgcn-amd-amdhsa--gfx90a": CODE_OBJECT})
SYCL = "__CLANG_OFFLOAD_BUNDLE__sycl-spir64"
RELA, SYMTAB = 4, 2


def compressed(version, method, content=BUNDLE):
    packed = (zlib.compress, zstandard.compress)[method](content)
    sizes = {
        1: struct.pack("<I", len(content)),
        2: struct.pack("<II", 24 + len(packed), len(content)),
        3: struct.pack("<QQ", 32 + len(packed), len(content)),
    }
    return b"CCOB" + struct.pack("<HH", version, method) + sizes[version] + bytes(8) + packed


def listing(*images):
    return ".tgtimg", b"".join(struct.pack("<QQ", *image) for image in images)


WHOLE = {
    "cubins in a row": (CUBIN + bytes(5) + shipped("cuda-specific-a.cubin"), 2),
    "ptx after a nul": (PTX + b"\0" + kernels.image("pressure", "ptx"), 2),
    "bundle version 1": (compressed(1, 1) * 2, 2),
    "bundle version 2 zlib": (compressed(2, 0) * 2, 2),
    "bundle version 3": (compressed(3, 1) + bytes(100) + BUNDLE, 2),
    "data of a program": (
        library((".rodata", b"text" + fatbin((2, CUBIN)) + b"." + CUBIN + b"." + BUNDLE)),
        3,
    ),
    "ptx among data": (library((".data", b"\1\0" + kernels.image("pressure", "ptx") + b"\0text")), 1),
    "sycl by relocation": (
        library(
            (SYCL, SPIRV + bytes(8) + SPIRV),
            listing((0, len(SPIRV)), (0x1008 + len(SPIRV), len(SPIRV))),
            (".rela.dyn", struct.pack("<QQq", 0x2000, 8, 0x1000), RELA),
        ),
        2,
    ),
    "sycl in an object": (
        library(
            (SYCL, bytes(16) + SPIRV),
            listing((0, len(SPIRV))),
            (".symtab", bytes(24) + struct.pack("<6xHQ8x", 1, 6), SYMTAB),
            (".rela.tgtimg", struct.pack("<QIIq", 0, 1, 1, 10), RELA, 3, 2),
            kind=1,
        ),
        1,
    ),
    "large file in a wheel": (
        wheel({"a.so": library((".nv_fatbin", fatbin((2, CUBIN)) + bytes(2 << 20)))}),
        1,
    ),
}


@pytest.mark.parametrize("name", WHOLE)
def test_all_is_read(name):
    data, variants = WHOLE[name]

    image = read_image(data)

    assert (len(image.variants), image.unread) == (variants, ())
    assert set(image.kernel_names) >= PRESSURE


PARTLY = {
    "after a cubin": (CUBIN + b"more", f"4 bytes at offset {len(CUBIN):,} of the file"),
    "after a fatbin": (fatbin((2, CUBIN)) + b"\0\0more", "in no known format"),
    "after a library": (library((".nv_fatbin", fatbin((2, CUBIN)))) + b"payload", "7 bytes"),
    "fatbin entry of a new kind": (fatbin((2, CUBIN), (16, b"new")), "unknown kind 16"),
    "fatbin entry in a new codec": (fatbin((2, CUBIN), (2, b"new", 0x4000, 9)), "in no known format"),
    "empty fatbin entry": (fatbin((2, CUBIN), (2, bytes(8))), "is empty"),
    "gap in a bundle": (
        BUNDLE[:32] + struct.pack("<Q", 91) + BUNDLE[40:87] + b"more" + CODE_OBJECT,
        "belong to no image",
    ),
    "sycl image that is not listed": (library((SYCL, SPIRV * 2), listing((0x1000, len(SPIRV)))), "no image"),
    "sycl for a cpu": (library((SYCL, SPIRV), (f"{SYCL}_x86_64", library())), "code for a CPU"),
    "spirv among data": (library((".rodata", CUBIN + SPIRV)), "SPIR-V among the data of .rodata"),
    "bitcode in a static library": (archive({"a.o": CUBIN, "b.o": b"BC\xc0\xde"}), "b.o: LLVM bitcode"),
    "gcc lto": (archive({"a.o": CUBIN, "b.o": library((".gnu.lto_.symtab.1", b"x"))}), "b.o: GCC's"),
    "damage in a wheel": (
        wheel({"a": CUBIN, "lib/b.so": shipped("hip-library-a.so")[:999]}),
        "lib/b.so: trunc",
    ),
    "package in a wheel": (wheel({"a": CUBIN, "b.gz": gzip.compress(CUBIN)}), "b.gz: a compressed file"),
    "misnamed in a wheel": (
        wheel({"a": CUBIN, "b.cubin": b""}),
        "b.cubin: the file is named like device code",
    ),
}


@pytest.mark.parametrize("name", PARTLY)
def test_the_rest_is_reported(name):
    data, reason = PARTLY[name]

    image = read_image(data)

    assert set(image.kernel_names) >= PRESSURE
    assert [reason in str(each) for each in image.unread] == [True]


def test_a_loaders_constants_are_no_device_code():
    constants = b"__CLANG_OFFLOAD_BUNDLE__\0CCOB\0\x50\xed\x55\xba\0\x03\x02\x23\x07\x7fELF .version %d"

    with pytest.raises(ImageError, match="the shared library holds no device code"):
        read_image(library((".rodata", constants)))


@pytest.mark.parametrize("order", ["<", ">"])
@pytest.mark.parametrize("word", ["I", "Q"], ids=["32-bit", "64-bit"])
def test_a_host_file_may_have_any_word_size_and_byte_order(word, order):
    header, section = struct.Struct(f"{order}16sHHI3{word}I6H"), struct.Struct(f"{order}II4{word}II2{word}")
    names, code = b"\0.nv_fatbin\0.shstrtab\0", fatbin((2, CUBIN))
    table = bytes(section.size)
    table += section.pack(1, 1, 2, 0, header.size + len(names), len(code), 0, 0, 1, 0)
    table += section.pack(12, 3, 0, 0, header.size, len(names), 0, 0, 1, 0)
    identity = b"\x7fELF" + bytes([1 + (word == "Q"), 1 + (order == ">"), 1])
    start = header.size + len(names + code)
    first = header.pack(identity, 3, 20, 1, 0, 0, start, 0, header.size, 0, 0, section.size, 3, 2)

    image = read_image(first + names + code + table)

    assert (image.format, image.unread) == ("shared-library", ())
    assert image.kernel_names == read_image(CUBIN).kernel_names


def test_origins_name_each_file_on_the_way():
    name = "a-name-that-does-not-fit-in-the-header.o"
    static = (
        b"!<arch>\n" + member("/", f"{name}/\n".encode()) + member("/0", CUBIN).replace(b"/0/", b"/0 ", 1)
    )

    image = read_image(wheel({"lib/x.a": static, "x.py": b"pass", "plain.so": library()}))

    assert (image.format, image.other_files) == ("zip", 2)
    assert [variant.origin for variant in image.variants] == [f"lib/x.a/{name}"]


def test_a_folder_counts_each_file_once(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/x.so.1").write_bytes(shipped("hip-library-a.so"))
    (tmp_path / "a-link.so").symlink_to("lib/x.so.1")
    (tmp_path / "lib/loop").symlink_to("..")
    (tmp_path / "dangling").symlink_to("gone")
    (tmp_path / "notes.txt").write_text("PTX starts with .version 8.0")
    os.mkfifo(tmp_path / "pipe")

    _, image = read_path(tmp_path)

    assert ({variant.origin for variant in image.variants}, image.other_files) == ({"lib/x.so.1"}, 1)
    assert list(map(str, image.unread)) == ["dangling: No such file or directory"]


def test_a_folder_without_device_code_is_refused(tmp_path):
    with pytest.raises(ImageError, match=f"^{tmp_path}: the folder holds no device code"):
        read_path(tmp_path)


def large_library(tmp_path, *sections):
    path = tmp_path / "large.so"
    units = shipped("cuda-joined-a.fatbin") + shipped("cuda-lto-a.fatbin") + shipped("cuda-zstd-a.fatbin")
    path.write_bytes(library((".nv_fatbin", units * 2), *sections, (".bulk", bytes(5 << 20))))
    return path


@pytest.mark.parametrize(
    "data", [BUNDLE + fatbin((2, CUBIN)), fatbin((2, CUBIN[:999]))], ids=["whole", "cut"]
)
def test_several_processes_read_what_one_reads(tmp_path, data):
    path = large_library(tmp_path, (".rodata", data))

    def read(processes):
        # Only the grouping into units matters, not their numbers.
        image, units = read_path(path, processes)[1], {}
        variants = [each.changed(unit=units.setdefault(each.unit, len(units))) for each in image.variants]
        return variants, image.unread

    assert read(3) == read(1)


def test_many_parts_of_one_size_are_still_shared_out():
    parts = [(Opened("fatbin", size, []), None, unit) for unit, size in enumerate([10] * 20 + [0, 0, 50, 50])]

    sizes = [[part[0].size for part in group] for group in _grouped(parts, 2)]

    assert sizes == [[50], [50], [10] * 7, [10] * 7, [10] * 6, [0, 0]]


def test_damage_that_another_process_finds_is_refused(tmp_path):
    path = large_library(tmp_path, ("__nv_relfatbin", fatbin((2, CUBIN[:999]))))

    with pytest.raises(ImageError, match="__nv_relfatbin: the fatbin's entry for sm_0: truncated"):
        read_path(path, processes=9)


def packed_ptx(text):
    return fatbin((1, zstandard.compress(text), 0x8000, len(text)))


TABLES = b".version 8.0\n.target sm_80\n.global .b8 table[2] = {1, 2};\n\0"


def test_only_an_exact_copy_stands_for_a_compressed_image_without_kernels():
    first, other = packed_ptx(TABLES), packed_ptx(TABLES.replace(b"sm_80", b"sm_90"))
    assert len(first) == len(other)

    image = read_image(library((".nv_fatbin", first * 2 + other), (".rodata", other)))

    found = [(each.architecture, each.is_registered) for each in image.variants]
    assert found == [("sm_80", True), ("sm_80", True), ("sm_90", True), ("sm_90", False)]
    assert len({each.unit for each in image.variants}) == 4


def test_what_follows_compressed_ptx_is_unread_in_each_copy():
    image = read_image(packed_ptx(TABLES + b".entry hidden() {} /*") * 2)

    assert (image.kernel_names, len(image.unread)) == ((), 2)
