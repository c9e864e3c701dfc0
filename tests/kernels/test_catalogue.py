"""The catalogue, the committed images and the host functions agree."""

import ctypes
import itertools
import struct

import pytest

from ur_conformance import kernels
from ur_conformance.images import read_image
from ur_conformance.kernels import FORMATS, KERNELS, OFFSET_SUFFIX, PROGRAMS, Launch, rebuild
from ur_conformance.kernels.host import host_image

IMAGES = [
    (program, format, architecture)
    for program, formats in FORMATS.items()
    for format in sorted(formats - {"host"})
    for architecture in kernels.architectures(program, format) or [None]
]
HostFunction = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)


class Entry(ctypes.Structure):
    _fields_ = [("name", ctypes.c_char_p), ("function", HostFunction)]


def host_functions(program):
    table = ctypes.cast(host_image(program), ctypes.POINTER(Entry))
    entries = itertools.takewhile(lambda entry: entry.function, (table[i] for i in itertools.count()))
    return {entry.name.decode(): entry.function for entry in entries}


def launch_on_host(name, launch, slots, *, once_a_group):
    """Call a host function as native CPU does."""
    function = host_functions("basic")[name]
    groups = [size // local for size, local in zip(launch.global_size, launch.local_size, strict=True)]
    for group in itertools.product(*map(range, groups)):
        for lane in [(0, 0, 0)] if once_a_group else itertools.product(*map(range, launch.local_size)):
            item = [
                g * n + i + o
                for g, n, i, o in zip(group, launch.local_size, lane, launch.offset, strict=True)
            ]
            state = struct.pack(
                "<21Q", *item, *launch.global_size, *launch.local_size, *group, *lane, *groups, *launch.offset
            )
            function((ctypes.c_void_p * len(slots))(*map(ctypes.addressof, slots)), state)


@pytest.mark.parametrize(("program", "format", "architecture"), IMAGES)
def test_an_image_holds_its_programs_kernels(program, format, architecture):
    expected = {name: len(KERNELS[name].arguments) for name in PROGRAMS[program]}
    if format in ("ptx", "cubin", "amdgpu"):
        expected |= {name + OFFSET_SUFFIX: count + 1 for name, count in expected.items()}

    for variant in read_image(kernels.image(program, format, architecture)).variants:
        assert {name: kernel.argument_count for name, kernel in variant.kernels.items()} == expected
        for name in PROGRAMS[program]:
            if variant.is_native:
                assert variant.kernels[name].figures.local == KERNELS[name].static_local_bytes
            if format in ("spirv", "zebin"):
                assert variant.kernels[name].required_group_size == KERNELS[name].required_group_size


@pytest.mark.parametrize("once_a_group", [False, True])
def test_host_functions_cover_a_range_once(once_a_group):
    launch = Launch((4, 6, 2), (2, 3, 1), (7, 8, 9))
    actual, expected = ((ctypes.c_uint32 * (21 * 48))() for _ in range(2))

    launch_on_host("work_items", launch, [actual], once_a_group=once_a_group)
    KERNELS["work_items"].run(launch, [ctypes.addressof(expected)])

    assert actual[:] == expected[:]


@pytest.mark.parametrize("once_a_group", [False, True])
def test_host_functions_use_the_local_memory_that_they_are_given(once_a_group):
    data, first, second = (ctypes.c_uint32 * 4)(1, 2, 3, 4), (ctypes.c_uint32 * 2)(), (ctypes.c_uint32 * 2)()
    slots = [data, first, ctypes.c_uint32(10), second]

    launch_on_host("local_arguments", Launch((4, 1, 1), (2, 1, 1)), slots, once_a_group=once_a_group)

    assert (data[:], first[:], second[:]) == ([22, 11, 44, 33], [3, 4], [30, 40])


def test_the_host_table_names_every_kernel():
    assert tuple(host_functions("pressure")) == PROGRAMS["pressure"]


def test_program_metadata():
    assert kernels.program_metadata("basic") == {
        "required_size@reqd_work_group_size": struct.pack("<Q3I", 96, 4, 2, 1)
    }
    assert kernels.program_metadata("globals") == {
        "counters@global_id_mapping": struct.pack("<Q", 64) + b"counters"
    }


def test_an_absent_image_lists_those_that_exist():
    with pytest.raises(LookupError, match=r"gfx803.*gfx90a"):
        kernels.image("basic", "amdgpu", "gfx803")


def test_rebuild_names_each_missing_tool(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable, *_ in rebuild.TOOLS.values():
        monkeypatch.delenv(variable, raising=False)

    assert rebuild.main([]) == 2

    message = capsys.readouterr().err
    assert all(f"{tool} is missing" in message for tool in ("clang", "ptxas", "amd-clang", "ocloc"))
