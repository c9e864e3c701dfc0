"""Calls the simulated CUDA and HIP drivers directly, as an adapter would."""

import ctypes
from ctypes import byref, c_uint64

import pytest

from ur_conformance import kernels, sim
from ur_conformance.sim.gpu.driver import Status

# A step, with its function in CUDA and in HIP.
FUNCTIONS = {
    "allocate": ("cuMemAlloc_v2", "hipMalloc"),
    "allocate_pinned": ("cuMemHostAlloc", "hipHostMalloc"),
    "allocate_managed": ("cuMemAllocManaged", "hipMallocManaged"),
    "free": ("cuMemFree_v2", "hipFree"),
    "register": ("cuMemHostRegister_v2", "hipHostRegister"),
    "unregister": ("cuMemHostUnregister", "hipHostUnregister"),
    "free_memory": ("cuMemGetInfo_v2", "hipMemGetInfo"),
    "array": ("cuArray3DCreate_v2", "hipArray3DCreate"),
    "copy_2d": ("cuMemcpy2DAsync_v2", "hipMemcpyParam2DAsync"),
    "copy_3d": ("cuMemcpy3DAsync_v2", "hipDrvMemcpy3DAsync"),
    "to_device": ("cuMemcpyHtoDAsync_v2", "hipMemcpyHtoDAsync"),
    "to_host": ("cuMemcpyDtoHAsync_v2", "hipMemcpyDtoHAsync"),
    "stream": ("cuStreamCreate", "hipStreamCreateWithFlags"),
    "event": ("cuEventCreate", "hipEventCreateWithFlags"),
    "global": ("cuModuleGetGlobal_v2", "hipModuleGetGlobal"),
    "launch": ("cuLaunchKernel", "hipModuleLaunchKernel"),
}
NON_BLOCKING = 1


class Gpu:
    """Other functions go by the name that follows their prefix."""

    def __init__(self, name):
        self.name = name
        self.is_cuda = name == "cuda"
        self.machine = sim.start(name, [0, 0])
        self.library = ctypes.CDLL("libcuda.so.1" if self.is_cuda else "libamdhip64.so.6")
        self.ok("Init", 0)
        self.use(0)

    def symbol(self, step):
        return self.pick(*FUNCTIONS.get(step, (f"cu{step}", f"hip{step}")))

    def pick(self, cuda, hip):
        return cuda if self.is_cuda else hip

    def call(self, step, *arguments):
        """The result's name, as CUDA would shorten it."""
        words = [c_uint64(value % 2**64) if isinstance(value, int) else value for value in arguments]
        return Status(self.library[self.symbol(step)](*words)).name

    def ok(self, step, *arguments):
        assert self.call(step, *arguments) == "SUCCESS", self.machine.log[-1]

    def get(self, step, *arguments):
        answer = c_uint64()
        self.ok(step, byref(answer), *arguments)
        return answer.value

    def use(self, ordinal):
        if self.is_cuda:
            self.ok("CtxSetCurrent", self.get("DevicePrimaryCtxRetain", ordinal))
        else:
            self.ok("SetDevice", ordinal)

    def stream(self, flags=NON_BLOCKING):
        return self.get("stream", flags)

    def holding(self, data):
        """Device memory, which the simulator lets a test read and write at once."""
        address = self.get("allocate", len(data))
        ctypes.memmove(address, data, len(data))
        return address

    def module(self, program):
        return self.get("ModuleLoadData", kernels.image(program, self.pick("ptx", "amdgpu")))

    def function(self, name):
        program = kernels.program_of(name.removesuffix(kernels.OFFSET_SUFFIX))
        return self.get("ModuleGetFunction", self.module(program), name.encode())

    def launch(self, function, arguments, stream, *, groups=1, threads=1, shared=0):
        raw = [value if isinstance(value, bytes) else value.to_bytes(8, "little") for value in arguments]
        pointers = (ctypes.c_char_p * len(raw))(*raw)
        return self.call("launch", function, groups, 1, 1, threads, 1, 1, shared, stream, pointers, 0)


def started(name):
    gpu = Gpu(name)
    yield gpu
    assert gpu.machine.errors + gpu.machine.gaps + gpu.machine.misuse == []


@pytest.fixture(params=["cuda", "hip"])
def gpu(request):
    yield from started(request.param)


@pytest.fixture
def cuda():
    yield from started("cuda")


@pytest.fixture
def hip():
    yield from started("hip")
