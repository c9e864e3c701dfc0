"""Each SPIR-V kernel, run by Intel's OpenCL CPU runtime, leaves the bytes that its reference does."""

import ctypes
import json
import os
import struct
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import pytest
from cffi import FFI

from ur_conformance import kernels
from ur_conformance.kernels import KERNELS, RECORD, ImageArgument, Launch, SamplerArgument

RUNTIME = Path(os.environ.get("OCL_ICD_FILENAMES") or Path(sys.prefix, "lib", "libintelocl.so"))
WIDTH, HEIGHT = 4, 2
ADDRESSING = {"clamp_to_edge": 0x1131, "clamp": 0x1132, "repeat": 0x1133, "mirrored_repeat": 0x1134}


@dataclass
class Case:
    """A bytearray is memory, bytes are a value, and an int is a size of local memory."""

    kernel: str
    launch: Launch
    arguments: list = field(default_factory=list)

    def kinds(self):
        return zip(
            (argument.kind for argument in KERNELS[self.kernel].arguments), self.arguments, strict=True
        )

    def memory(self):
        return [given.hex() for given in self.arguments if isinstance(given, bytearray)]


def cases():
    random = Random(1)
    line = Launch((24, 1, 1), (8, 1, 1), (5, 0, 0))

    def memory(words=40):
        return bytearray(random.randbytes(4 * words))

    def word(number=None):
        return random.randbytes(4) if number is None else struct.pack("<I", number)

    def floats(numbers):
        return bytearray(struct.pack(f"<{len(numbers)}f", *numbers))

    def sampling(normalized, addressing):
        scale = 1 / 8 if normalized else 1 / 2
        coordinates = floats([(random.randrange(-12, 20) + 0.5) * scale for _ in range(80)])
        sampler = SamplerArgument(normalized, addressing)
        return Case("sample_image", line, [memory(160), memory(4 * WIDTH * HEIGHT), sampler, coordinates])

    values = [random.randbytes(size) for size in (1, 8, 2)] + [struct.pack("<f", 1.5)]
    constants = {1: word(), 2: random.randbytes(8), 7: b"\xf0"}
    return {
        "empty": Case("empty", line),
        "light": Case("light", line, [floats(range(40)), word(20)]),
        "heavy": Case("heavy", Launch((16, 1, 1), (16, 1, 1)), [floats(range(2800)), word(170)]),
        "three_arguments": Case("three_arguments", line, [memory(), word(), word()]),
        "seven_arguments": Case("seven_arguments", line, [memory(), *(word() for _ in range(6))]),
        "affine": Case("affine", line, [memory(), word(), word()]),
        "copy": Case("copy", line, [memory(), memory()]),
        "delay": Case("delay", line, [memory(), word(12345)]),
        "work_items": Case("work_items", Launch((4, 6, 2), (2, 3, 1), (7, 8, 9)), [memory(21 * 50)]),
        "values": Case("values", line, [memory(), *values, random.randbytes(RECORD.size), word()]),
        "local_arguments": Case("local_arguments", line, [memory(), 32, word(), 32]),
        "static_local": Case("static_local", line, [memory()]),
        "required_size": Case("required_size", Launch((8, 4, 1), (4, 2, 1)), [memory()]),
        "bump_counters": Case("bump_counters", Launch((4, 1, 1), (2, 1, 1)), [memory(), word()]),
        "default_constants": Case("read_constants", line, [memory()]),
        "set_constants": Case(
            "read_constants", Launch((1, 1, 1), (1, 1, 1), constants=constants), [memory()]
        ),
        "call_linked": Case("call_linked", line, [memory()]),
        "sample_edge": sampling(False, "clamp_to_edge"),
        "sample_border": sampling(False, "clamp"),
        "sample_normalized": sampling(True, "clamp_to_edge"),
        "sample_repeat": sampling(True, "repeat"),
        "sample_mirrored": sampling(True, "mirrored_repeat"),
    }


def address(memory):
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


def run_reference(case):
    counters = bytearray(16)
    launch = Launch(**vars(case.launch) | {"globals": {"counters": address(counters)}})
    convert = {
        "pointer": address,
        "image": lambda pixels: ImageArgument(address(pixels), WIDTH, HEIGHT, 16 * WIDTH),
    }
    arguments = [convert[kind](given) if kind in convert else given for kind, given in case.kinds()]
    # Twice, so that the second launch shows what the first left in a device global.
    for _ in range(2 if case.kernel == "bump_counters" else 1):
        KERNELS[case.kernel].run(launch, arguments)


class OpenCL:
    def __init__(self):
        self.ffi = ffi = FFI()
        ffi.cdef("""
            typedef void *P; typedef unsigned U; typedef size_t S;
            int clGetPlatformIDs(U, P, P); int clGetDeviceIDs(P, S, U, P, P); int clFinish(P);
            P clCreateContext(P, U, P, P, P, int *); P clCreateCommandQueue(P, P, S, int *);
            P clCreateProgramWithIL(P, char *, S, int *); P clCreateKernel(P, char *, int *);
            int clSetProgramSpecializationConstant(P, U, S, char *);
            int clCompileProgram(P, U, P, P, U, P, P, P, P); P clLinkProgram(P, U, P, P, U, P *, P, P, int *);
            P clCreateBuffer(P, S, S, P, int *); P clCreateImage2D(P, S, U *, S, S, S, P, int *);
            P clCreateSampler(P, U, U, U, int *); int clSetKernelArg(P, U, S, P);
            int clEnqueueNDRangeKernel(P, P, U, S *, S *, S *, U, P, P);
            int clEnqueueReadBuffer(P, P, U, S, S, P, U, P, P);
        """)
        self.library, self.programs = ffi.dlopen(str(RUNTIME)), {}
        platform, device = ffi.new("P *"), ffi.new("P *")
        self.call("GetPlatformIDs", 1, platform, None)
        self.call("GetDeviceIDs", platform[0], 2, 1, device, None)
        self.context = self.create("CreateContext", None, 1, device, None, None)
        self.queue = self.create("CreateCommandQueue", self.context, device[0], 0)

    def raw(self, name, *arguments):
        return getattr(self.library, f"cl{name}")(*(self.ffi.NULL if a is None else a for a in arguments))

    def call(self, name, *arguments):
        assert self.raw(name, *arguments) == 0, name

    def create(self, name, *arguments):
        status = self.ffi.new("int *")
        handle = self.raw(name, *arguments, status)
        assert status[0] == 0, (name, status[0])
        return handle

    def program(self, name, constants):
        key = name, bool(constants)
        if key not in self.programs:
            parts = []
            for part in [name, "exporter"] if name == "importer" else [name]:
                spirv = kernels.image(part, "spirv")
                parts.append(self.create("CreateProgramWithIL", self.context, spirv, len(spirv)))
                for number, value in constants.items():
                    self.call("SetProgramSpecializationConstant", parts[-1], number, len(value), value)
                self.call("CompileProgram", parts[-1], 0, None, None, 0, None, None, None, None)
            link = (self.context, 0, None, None, len(parts), parts, None, None)
            self.programs[key] = self.create("LinkProgram", *link)
        return self.programs[key]

    def handle(self, kind, given):
        copy_host_memory, rgba_uint32, nearest = 0x20, [0x10B5, 0x10DC], 0x1140
        if kind == "sampler":
            mode = ADDRESSING[given.addressing]
            return self.create("CreateSampler", self.context, given.normalized, mode, nearest)
        shape = (rgba_uint32, WIDTH, HEIGHT, 0) if kind == "image" else (len(given),)
        function = "CreateImage2D" if kind == "image" else "CreateBuffer"
        return self.create(function, self.context, copy_host_memory, *shape, self.ffi.from_buffer(given))

    def run(self, case):
        launch, buffers = case.launch, []
        program = self.program(kernels.program_of(case.kernel), launch.constants)
        kernel = self.create("CreateKernel", program, case.kernel.encode())
        for index, (kind, given) in enumerate(case.kinds()):
            if kind == "local":
                self.call("SetKernelArg", kernel, index, given, None)
            elif kind == "value":
                self.call("SetKernelArg", kernel, index, len(given), self.ffi.from_buffer(given))
            else:
                handle = self.handle(kind, given)
                self.call("SetKernelArg", kernel, index, 8, self.ffi.new("P *", handle))
                buffers += [(handle, given)] if kind == "pointer" else []
        sizes = (launch.offset, launch.global_size, launch.local_size)
        for _ in range(2 if case.kernel == "bump_counters" else 1):
            self.call("EnqueueNDRangeKernel", self.queue, kernel, 3, *sizes, 0, None, None)
        for handle, given in buffers:
            self.call(
                "EnqueueReadBuffer",
                self.queue,
                handle,
                1,
                0,
                len(given),
                self.ffi.from_buffer(given),
                0,
                None,
                None,
            )
        self.call("Finish", self.queue)
        return case.memory()


@pytest.fixture(scope="module")
def memory_after_device():
    if not RUNTIME.is_file():
        pytest.skip("Intel's OpenCL CPU runtime is not installed")
    # In a process of its own: other tests fork, which can hang once a runtime is loaded.
    environment = os.environ | {"PYTHONPATH": str(Path(kernels.__file__).parents[2])}
    done = subprocess.run(
        [sys.executable, __file__], env=environment, capture_output=True, timeout=120, check=False
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", cases())
def test_the_device_agrees_with_the_reference(name, memory_after_device):
    case = cases()[name]
    before = case.memory()

    run_reference(case)

    assert case.memory() == memory_after_device[name]
    assert case.memory() != before or name == "empty"


def test_every_kernel_has_a_case():
    assert {case.kernel for case in cases().values()} == {
        name for name, spec in KERNELS.items() if "spirv" in kernels.FORMATS[spec.program]
    }


if __name__ == "__main__":
    device = OpenCL()
    print(json.dumps({name: device.run(case) for name, case in cases().items()}))
