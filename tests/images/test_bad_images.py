"""Whatever is done to a real image, reading it gives an Image or an ImageError, in bounded memory."""

import struct
import tracemalloc
from contextlib import suppress

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.images.packing import archive, bundle, fatbin, library, shipped, wheel
from ur_conformance import kernels
from ur_conformance.images import ImageError, limits, read_image, read_path
from ur_conformance.images.containers import open_fatbin
from ur_conformance.images.elf import Elf

CUBIN = kernels.image("globals", "cubin")
CODE_OBJECT = kernels.image("globals", "amdgpu")
CALLS = memoryview(shipped("cuda-calls-c.fatbin"))
FIRST_ENTRY = next(open_fatbin(CALLS, limits.Budget()).parts)
IMAGES = {
    "spirv": kernels.image("basic", "spirv"),
    "zebin": kernels.image("pressure", "zebin"),
    "archive": kernels.image("pressure", "zebin", "pvc+dg2"),
    "ptx": kernels.image("globals", "ptx"),
    "cubin": CUBIN,
    "cubin with calls and lines": FIRST_ENTRY.codec(FIRST_ENTRY.member.data, FIRST_ENTRY.size),
    "amdgpu": CODE_OBJECT,
    "fatbin": fatbin((2, CUBIN)),
    "bundle": bundle({b"hip-": CODE_OBJECT}),
    "zstd fatbin": shipped("cuda-zstd-a.fatbin"),
    "lz4 fatbin": shipped("cuda-lz4-a.fatbin"),
    "zstd bundle": shipped("hip-zstd-a.hipfb"),
    "cuda object": shipped("cuda-rdc-a.o"),
    "hip library": shipped("hip-library-a.so"),
    "sycl program": shipped("sycl-zstd-a.exe"),
    "static library": archive({"a.o": shipped("hip-object-b.o")}),
    "wheel": wheel({"a.so": shipped("hip-object-b.o")}),
    "among data": library((".rodata", shipped("cuda-zstd-a.fatbin") + CODE_OBJECT)),
}
PTX_HEADER = b".version 8.0\n.target sm_90\n"
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)
NASTY = st.sampled_from(
    [b"\xff" * 8, b"\0" * 8, b"\xff\xff\xff\x7f", b"\n", b"&a [*a]", b"\xdd\xff\xff\xff\xff"]
)


def metadata_ranges(data):
    """Where a change matters: most of an image is machine code that no reader looks at."""
    ranges = [(0, 128), (0, len(data) - 1), (max(0, len(data) - 2048), len(data) - 1)]
    if data.startswith(b"\x7fELF"):
        sections = Elf(memoryview(data), limits.Budget()).sections
        ranges += [
            (section.offset, section.offset + section.size)
            for name, section in sections.items()
            if name.startswith(
                (".ze_info", ".note", ".nv.info", ".symtab", ".strtab", ".tgtimg", "__", ".hip_fatbin")
            )
            or name.endswith((".debug_line", ".debug_frame", ".nv.callgraph"))
        ]
    return ranges


def with_section(data, name, content):
    """The ELF file, with one section's content replaced."""
    old = Elf(memoryview(data), limits.Budget()).sections[name]
    place = struct.pack("<QQ", old.offset, old.size)
    return data.replace(place, struct.pack("<QQ", len(data), len(content))) + content


def with_ze_info(text):
    return with_section(IMAGES["zebin"], ".ze_info", text)


def with_amd_metadata(packed):
    return with_section(CODE_OBJECT, ".note", struct.pack("<III8s", 7, len(packed), 32, b"AMDGPU") + packed)


@pytest.mark.parametrize("name", IMAGES)
def test_the_unchanged_image_is_read(name):
    assert read_image(IMAGES[name]).kernel_names


@pytest.mark.parametrize("name", IMAGES)
@SEEDED
@given(st.data())
def test_corruption_raises_nothing_but_image_error(name, data):
    image = bytearray(IMAGES[name])
    places = st.sampled_from(metadata_ranges(IMAGES[name])).flatmap(lambda bounds: st.integers(*bounds))
    for place, patch in data.draw(
        st.lists(st.tuples(places, NASTY | st.binary(min_size=1, max_size=4)), min_size=1, max_size=4)
    ):
        image[place : place + len(patch)] = patch

    with suppress(ImageError):
        for variant in read_image(bytes(image), lines=True).variants:
            for kernel in variant.kernels.values():
                assert all(figure is None or figure >= 0 for figure in vars(kernel.figures).values())


@pytest.mark.parametrize("name", IMAGES)
@SEEDED
@given(st.data())
def test_a_truncated_image_is_refused(name, data):
    whole = IMAGES[name]
    kept = whole[: data.draw(st.integers(0, len(whole) - 1))]
    # A module cut before or between its kernels, and an archive cut between members, are complete.
    between_functions = name == "ptx" and kept.count(b"}") == kept.count(b".entry") > 0
    between_members = name == "archive" and whole[len(kept) :].startswith(b"pad_1")

    if not (between_functions or between_members):
        with suppress(ImageError):
            image = read_image(kept)
            assert name in ("ptx", "spirv") and not image.kernel_names


def nested(depth):
    return wheel({"inner.zip": nested(depth - 1)}) if depth else CUBIN


def zeros(size):
    compressor = zstandard.ZstdCompressor().compressobj()
    return b"".join(compressor.compress(bytes(1 << 20)) for _ in range(size >> 20)) + compressor.flush()


def claiming(size, zipped):
    """The zip file, with another size for its last member in the directory."""
    place = zipped.rindex(b"PK\x01\x02") + 24
    return zipped[:place] + struct.pack("<I", size) + zipped[place + 4 :]


ALIASES = b"".join(b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"*a%d," % n * 9) for n in range(40))
HOSTILE = {
    "entry too large": (
        lambda: fatbin((2, b"x", 0x8000, limits.MAX_IMAGE_BYTES + 1)),
        "larger than 1024 MiB",
    ),
    "zstd bomb": (lambda: fatbin(*[(2, zeros(1 << 20), 0x8000, 200 << 20)] * 9), "expands to more than"),
    "zstd beyond its size": (lambda: fatbin((2, zeros(200 << 20), 0x8000, 64)), "corrupt zstd"),
    "zstd of no size": (lambda: fatbin((2, zeros(200 << 20), 0x8000, 0)), "corrupt zstd"),
    "lz4 short of its size": (lambda: fatbin((2, b"\x10a", 0x2000, 64)), "corrupt lz4"),
    "zip bomb": (
        lambda: claiming(4_000_000_000, wheel({"a": CUBIN + bytes(1 << 17)})),
        "a: the input expands to more",
    ),
    "nesting": (lambda: nested(limits.MAX_NESTING + 1), "nested more than 8 deep"),
    "overlapping members": (
        lambda: (
            b"__CLANG_OFFLOAD_BUNDLE__"
            + struct.pack("<Q", 900)
            + struct.pack("<QQQ", 21_632, len(CUBIN), 0) * 900
            + CUBIN
        ),
        "records",
    ),
    "fatbin header": (lambda: b"\x50\xed\x55\xba" + bytes(12), "too short"),
    "spirv modules in a row": (lambda: IMAGES["spirv"] * 2, "SPIR-V"),
    "kernel left out of ze_info": (
        lambda: with_ze_info(b"version: '1.0'\nkernels:\n"),
        "leaves out the kernel",
    ),
    "kernel left out of amd metadata": (
        lambda: with_amd_metadata(b"\x81\xaeamdhsa.kernels\x90"),
        "leaves out",
    ),
    "windows program": (lambda: b"MZ" + bytes(99), "Windows"),
    "thin archive": (lambda: b"!<thin>\n", "only the names"),
    "ptx entries": (lambda: PTX_HEADER + b".entry a(){}\n" * 10_000, "records"),
    "ptx open comments": (lambda: PTX_HEADER + b".entry a() {" + b"/* " * 40_000, "unfinished"),
    "spirv instruction of no words": (lambda: IMAGES["spirv"] + bytes(4), "bad instruction"),
    "archive members": (lambda: b"!<arch>\n" + b"%-48s%-10d`\n" % (b"pad_0", 0) * 10_000, "records"),
    "bundle count": (lambda: b"__CLANG_OFFLOAD_BUNDLE__" + b"\xff" * 8, "truncated"),
    "yaml aliases": (lambda: with_ze_info(b"a0: &a0 x\n" + ALIASES + b"kernels:\n  - *a40\n"), "no name"),
    "yaml nesting": (lambda: with_ze_info(b"kernels:\n  - " + b"[" * 1_000_000), "no name"),
    "yaml items": (lambda: with_ze_info(b"kernels:" + b"\n- a" * 1_000_000), "records"),
    "yaml number": (lambda: IMAGES["zebin"].replace(b"2432\n", b"-432\n"), "spill_size is '-432'"),
    "msgpack length": (
        lambda: with_amd_metadata(b"\x81\xaeamdhsa.kernels\xdd\xff\xff\xff\xff"),
        "AMDGPU metadata",
    ),
    "msgpack nesting": (lambda: with_amd_metadata(b"\x81\xa1x" + b"\x91" * 1_000_000), "AMDGPU metadata"),
    "host program": (lambda: library((".text", b"code")), "holds no device code"),
    "source code": (lambda: b"kernel void k() {}", "not SPIR-V"),
    "compressed bundle": (lambda: b"CCOB" + bytes(60), "unknown version 0"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_image_is_refused_with_its_cause_in_bounded_memory(name, monkeypatch):
    # Tracing memory makes each record slow.
    monkeypatch.setattr(limits, "BASE_RECORDS", 5_000)
    make, cause = HOSTILE[name]
    data = make()

    tracemalloc.start()
    try:
        with pytest.raises(ImageError, match=cause):
            read_image(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert peak < 100 << 20


def test_a_file_beyond_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)

    with pytest.raises(ImageError, match="huge: the file is larger than 8192 MiB"):
        read_path(tmp_path / "huge")
