"""Calls a CUDA or HIP driver directly, as an adapter would. The driver may be real or simulated."""

import contextlib
import ctypes
from ctypes import byref, c_uint64

from ur_conformance import kernels
from ur_conformance.native.library import is_loaded
from ur_conformance.native.registry import driver_module
from ur_conformance.sim.gpu.driver import Status

# A step, with its function in CUDA and in HIP.
FUNCTIONS = {
    "allocate": ("cuMemAlloc_v2", "hipMalloc"),
    "allocate_pinned": ("cuMemHostAlloc", "hipHostMalloc"),
    "allocate_managed": ("cuMemAllocManaged", "hipMallocManaged"),
    "allocate_pitched": ("cuMemAllocPitch_v2", "hipMemAllocPitch"),
    "free": ("cuMemFree_v2", "hipFree"),
    "free_pinned": ("cuMemFreeHost", "hipHostFree"),
    "register": ("cuMemHostRegister_v2", "hipHostRegister"),
    "unregister": ("cuMemHostUnregister", "hipHostUnregister"),
    "device_pointer": ("cuMemHostGetDevicePointer_v2", "hipHostGetDevicePointer"),
    "range": ("cuMemGetAddressRange_v2", "hipMemGetAddressRange"),
    "free_memory": ("cuMemGetInfo_v2", "hipMemGetInfo"),
    "array": ("cuArray3DCreate_v2", "hipArray3DCreate"),
    "copy_2d": ("cuMemcpy2DAsync_v2", "hipMemcpyParam2DAsync"),
    "copy_3d": ("cuMemcpy3DAsync_v2", "hipDrvMemcpy3DAsync"),
    "to_device": ("cuMemcpyHtoDAsync_v2", "hipMemcpyHtoDAsync"),
    "to_host": ("cuMemcpyDtoHAsync_v2", "hipMemcpyDtoHAsync"),
    "within_device": ("cuMemcpyDtoDAsync_v2", "hipMemcpyDtoDAsync"),
    "fill_2d": ("cuMemsetD2D8Async", "hipMemset2DAsync"),
    "advise": ("cuMemAdvise_v2", "hipMemAdvise"),
    "kernel_node": ("cuGraphAddKernelNode_v2", "hipGraphAddKernelNode"),
    "instantiate": ("cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags"),
    "stream": ("cuStreamCreate", "hipStreamCreateWithFlags"),
    "destroy_stream": ("cuStreamDestroy_v2", "hipStreamDestroy"),
    "priorities": ("cuCtxGetStreamPriorityRange", "hipDeviceGetStreamPriorityRange"),
    "synchronize": ("cuCtxSynchronize", "hipDeviceSynchronize"),
    "event": ("cuEventCreate", "hipEventCreateWithFlags"),
    "destroy_event": ("cuEventDestroy_v2", "hipEventDestroy"),
    "count": ("cuDeviceGetCount", "hipGetDeviceCount"),
    "enable_peer": ("cuCtxEnablePeerAccess", "hipDeviceEnablePeerAccess"),
    "disable_peer": ("cuCtxDisablePeerAccess", "hipDeviceDisablePeerAccess"),
    "global": ("cuModuleGetGlobal_v2", "hipModuleGetGlobal"),
    "launch": ("cuLaunchKernel", "hipModuleLaunchKernel"),
    "best_block": ("cuOccupancyMaxPotentialBlockSize", "hipModuleOccupancyMaxPotentialBlockSize"),
    "blocks": (
        "cuOccupancyMaxActiveBlocksPerMultiprocessor",
        "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor",
    ),
}
NON_BLOCKING = 1
_RESULTS = {int(status): status.name for status in Status}


def load(sonames):
    """Returns the library that a simulator or a virtual GPU has loaded, or else the system's."""
    *others, last = [*filter(is_loaded, sonames)] or sonames
    for soname in others:
        with contextlib.suppress(OSError):
            return ctypes.CDLL(soname)
    return ctypes.CDLL(last)


class Gpu:
    """A step that is not in FUNCTIONS goes by the name that follows the vendor's prefix."""

    def __init__(self, name):
        self.name = name
        self.is_cuda = name == "cuda"
        self.library = load(driver_module(name).TRAITS.sonames)
        self.ok("Init", 0)
        self.use(0)

    def symbol(self, step):
        return self.pick(*FUNCTIONS.get(step, (f"cu{step}", f"hip{step}")))

    def pick(self, cuda, hip):
        return cuda if self.is_cuda else hip

    def call(self, step, *arguments):
        """The result's name, as CUDA would shorten it."""
        words = [c_uint64(value % 2**64) if isinstance(value, int) else value for value in arguments]
        code = self.library[self.symbol(step)](*words)
        return _RESULTS.get(code, f"error {code}")

    def ok(self, step, *arguments):
        result = self.call(step, *arguments)
        assert result == "SUCCESS", f"{self.symbol(step)} returned {result}"

    def get(self, step, *arguments):
        answer = c_uint64()
        self.ok(step, byref(answer), *arguments)
        return answer.value

    def device(self, ordinal):
        """What names a device in calls: its primary context in CUDA, and its number in HIP."""
        return self.get("DevicePrimaryCtxRetain", ordinal) if self.is_cuda else ordinal

    def use(self, ordinal):
        self.ok(self.pick("CtxSetCurrent", "SetDevice"), self.device(ordinal))

    def stream(self, flags=NON_BLOCKING):
        return self.get("stream", flags)

    def module(self, program):
        return self.get("ModuleLoadData", kernels.image(program, self.pick("ptx", "amdgpu")))

    def function(self, name):
        program = kernels.program_of(name.removesuffix(kernels.OFFSET_SUFFIX))
        return self.get("ModuleGetFunction", self.module(program), name.encode())

    def launch(self, function, arguments, stream, *, grid=(1, 1, 1), block=(1, 1, 1), shared=0):
        raw = [value if isinstance(value, bytes) else value.to_bytes(8, "little") for value in arguments]
        pointers = (ctypes.c_char_p * len(raw))(*raw)
        return self.call("launch", function, *grid, *block, shared, stream, pointers, 0)
