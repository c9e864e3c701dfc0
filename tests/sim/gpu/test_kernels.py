import ctypes
import struct
from ctypes import addressof, byref, c_int, c_uint64, create_string_buffer, string_at
from dataclasses import replace

import pytest

from ur_conformance import kernels
from ur_conformance.figures import KernelFigures
from ur_conformance.images import read_image
from ur_conformance.native import open_driver
from ur_conformance.sim import modules
from ur_conformance.sim.cuda.hardware import H100

MAX_REGISTERS, ERROR_LOG, ERROR_LOG_SIZE, PTX = 0, 5, 6, 1


def figures(gpu, module, name):
    witness = open_driver(gpu.name)
    return witness.kernel_figures(witness.find_kernel(module, name, 0), 0)


def stated(name, *image):
    return read_image(kernels.image(kernels.program_of(name), *image)).variants[0].kernels[name].figures


def load_with(cuda, image, options):
    module, values = c_uint64(), (c_uint64 * len(options))(*options.values())
    names = (c_int * len(options))(*options)
    return cuda.call("ModuleLoadDataEx", byref(module), image, len(options), names, values), module.value


def words(*values):
    return struct.pack(f"{len(values)}I", *values)


@pytest.mark.parametrize("name", ["light", "heavy", "static_local"])
def test_figures_come_from_the_compiler(gpu, name):
    seen, expected = (
        figures(gpu, gpu.module(kernels.program_of(name)), name),
        stated(name, gpu.pick("cubin", "amdgpu")),
    )

    assert (seen.registers, seen.private, seen.local) == (
        expected.registers,
        expected.private,
        expected.local,
    )


def test_a_device_overrides_one_figure(gpu):
    gpu.machine.devices[0].figures["heavy"] = KernelFigures(registers=77)

    seen = figures(gpu, gpu.module("pressure"), "heavy")

    assert (seen.registers, seen.private) == (77, stated("heavy", gpu.pick("cubin", "amdgpu")).private)


@pytest.mark.parametrize(("asked", "registers"), [(1, 24), (32, 32), (64, 64)])
def test_a_limit_moves_registers_to_the_stack(cuda, asked, registers):
    _, module = load_with(cuda, kernels.image("pressure", "ptx"), {MAX_REGISTERS: asked})

    seen = figures(cuda, module, "heavy")

    assert seen.registers == registers
    assert (seen.private >= stated("heavy", "cubin", "sm_90-maxreg32").private) == (registers <= 32)
    assert figures(cuda, module, "light").private == 0 < seen.private


def test_a_limit_does_not_change_a_cubin(cuda):
    _, module = load_with(cuda, kernels.image("pressure", "cubin"), {MAX_REGISTERS: 32})

    assert figures(cuda, module, "heavy").registers == stated("heavy", "cubin").registers


BAD_IMAGES = {
    "text": (b"nonsense", "INVALID_IMAGE", True),
    "spirv": (kernels.image("basic", "spirv"), "INVALID_IMAGE", True),
    "cut-ptx": (kernels.image("basic", "ptx").rpartition(b"}")[0], "INVALID_PTX", True),
    "new-ptx": (kernels.image("basic", "ptx").replace(b"sm_50", b"sm_100"), "INVALID_PTX", True),
    "endless-elf": (b"\x7fELF" + b"\xff" * 60, "INVALID_IMAGE", True),
    "other-gpu": (kernels.image("basic", "cubin", "sm_80"), "NO_BINARY_FOR_GPU", False),
}


@pytest.mark.parametrize(("image", "result", "logged"), BAD_IMAGES.values(), ids=BAD_IMAGES)
def test_cuda_refuses_a_bad_image(cuda, image, result, logged):
    log = create_string_buffer(20)

    assert load_with(cuda, image, {ERROR_LOG: addressof(log), ERROR_LOG_SIZE: 16})[0] == result
    assert len(log.value) == (15 if logged else 0)


def test_other_ptx_is_a_gap_and_not_a_guess(cuda):
    assert load_with(cuda, kernels.image("basic", "ptx").replace(b"ret;", b"no;"), {})[0] == "NOT_SUPPORTED"
    assert "own PTX" in cuda.machine.gaps.pop()


def test_a_link_joins_programs_but_not_one_with_itself(cuda):
    linker, size = c_uint64(), c_uint64()
    cuda.ok("LinkCreate_v2", 0, 0, 0, byref(linker))

    def add(program):
        ptx = kernels.image(program, "ptx")
        return cuda.call("LinkAddData_v2", linker, PTX, ptx, len(ptx), 0, 0, 0, 0)

    assert add("basic") == add("pressure") == "SUCCESS"
    image = c_uint64()
    cuda.ok("LinkComplete", linker, byref(image), byref(size))
    module = cuda.get("ModuleLoadData", string_at(image.value, size.value))
    for name in ("affine", "heavy"):
        assert figures(cuda, module, name).registers == stated(name, "cubin").registers
    assert add("basic") == "UNKNOWN"


# Registers, static and dynamic shared bytes, threads, and what driver 580 answered on a Hopper GPU.
@pytest.mark.parametrize(
    ("registers", "static", "dynamic", "threads", "blocks"),
    [(8, 0, 0, 1, 32), (8, 0, 0, 96, 21), (8, 0, 0, 1025, 0), (8, 0, 20000, 32, 11), (10, 256, 20000, 32, 10),
     (126, 0, 0, 1, 16), (126, 0, 0, 96, 5), (126, 0, 0, 1024, 0)],
)  # fmt: skip
def test_occupancy_matches_the_real_driver(registers, static, dynamic, threads, blocks):
    kernel = KernelFigures(registers=registers, local=static)

    assert H100.resident_blocks(kernel, threads, dynamic) == blocks


def test_a_twin_takes_the_offset_last(gpu):
    data = gpu.holding(words(1, 2, 3, 4))

    gpu.launch(gpu.function("affine_with_offset"), [data, 10, 5, words(1, 0, 0)], 0, grid=(2, 1, 1))
    gpu.ok("StreamSynchronize", 0)

    assert string_at(data, 16) == words(1, 25, 35, 4)


def test_local_arguments_are_offsets_that_may_not_overlap(gpu):
    data, function = gpu.holding(words(1, 2)), gpu.function("local_arguments")

    gpu.launch(function, [data, 0, 10, 8], 0, block=(2, 1, 1), shared=16)
    gpu.ok("StreamSynchronize", 0)

    assert string_at(data, 8) == words(22, 11)
    gpu.launch(function, [data, 0, 10, 0], 0, block=(2, 1, 1), shared=16)
    assert "no shared memory of its own" in gpu.machine.misuse.pop()


def test_each_module_has_its_own_globals(gpu):
    modules = gpu.module("globals"), gpu.module("globals")

    gpu.launch(gpu.get("ModuleGetFunction", modules[0], b"bump_counters"), [gpu.holding(bytes(16)), 3], 0)
    gpu.ok("StreamSynchronize", 0)

    counters = [string_at(gpu.get("global", 0, module, b"counters"), 4) for module in modules]
    assert counters == [words(3), words(0)]


def test_hip_unloads_a_module_after_its_pending_kernel(hip):
    module, out, stream = hip.module("globals"), hip.holding(words(7)), hip.stream()
    hip.launch(hip.get("ModuleGetFunction", module, b"bump_counters"), [out, 3], stream)

    hip.ok("ModuleUnload", module)

    assert string_at(out, 4) == words(7)
    hip.ok("StreamSynchronize", stream)
    assert string_at(out, 4) == words(0)


@pytest.mark.parametrize(("feature", "result"), [("xnack-", "SUCCESS"), ("xnack+", "NO_BINARY_FOR_GPU")])
def test_hip_loads_only_code_for_its_own_features(hip, monkeypatch, feature, result):
    data = kernels.image("basic", "amdgpu")
    image = read_image(data)
    variant = replace(image.variants[0], architecture=f"gfx90a:{feature}")
    monkeypatch.setattr(modules, "read", lambda _: replace(image, variants=(variant,)))

    assert hip.call("ModuleLoadData", byref(c_uint64()), data) == result


def test_a_kernel_reaches_another_device_only_as_a_peer(gpu):
    data = gpu.holding(words(1))
    gpu.use(1)

    def add_one():
        gpu.launch(gpu.function("affine"), [data, 1, 1], 0)
        gpu.ok("StreamSynchronize", 0)
        return ctypes.c_uint32.from_address(data).value

    assert add_one() == 1
    assert "peer access" in gpu.machine.misuse.pop()
    gpu.ok("enable_peer", gpu.device(0), 0)
    assert add_one() == 2
