"""Passes the calls of a real OpenCL driver through Python, by way of its table for the ICD loader."""

import ctypes
import mmap
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from ur_conformance.base import non_ur_steps
from ur_conformance.base.cdecl import declare
from ur_conformance.native.opencl.api import DECLARATIONS

# Each function's name after "cl", its number of arguments, and its place in the table, unless it is of an
# extension. Only those that the adapter calls are listed.
_FUNCTIONS = """
    GetPlatformInfo:5:1 GetDeviceIDs:5:2 GetDeviceInfo:5:3 CreateContext:6:4 RetainContext:1:6
    ReleaseContext:1:7 GetContextInfo:5:8 CreateCommandQueue:4:9 RetainCommandQueue:1:10
    ReleaseCommandQueue:1:11 GetCommandQueueInfo:5:12 CreateBuffer:5:14 RetainMemObject:1:17
    ReleaseMemObject:1:18 GetMemObjectInfo:5:20 GetImageInfo:5:21 CreateSampler:5:22 RetainSampler:1:23
    ReleaseSampler:1:24 GetSamplerInfo:5:25 CreateProgramWithBinary:7:27 RetainProgram:1:28
    ReleaseProgram:1:29 BuildProgram:6:30 GetProgramInfo:5:32 GetProgramBuildInfo:6:33 CreateKernel:3:34
    RetainKernel:1:36 ReleaseKernel:1:37 SetKernelArg:4:38 GetKernelInfo:5:39 GetKernelWorkGroupInfo:6:40
    WaitForEvents:2:41 GetEventInfo:5:42 RetainEvent:1:43 ReleaseEvent:1:44 GetEventProfilingInfo:5:45
    Flush:1:46 Finish:1:47 EnqueueReadBuffer:9:48 EnqueueWriteBuffer:9:49 EnqueueCopyBuffer:9:50
    EnqueueReadImage:11:51 EnqueueWriteImage:11:52 EnqueueCopyImage:9:53 EnqueueMapBuffer:10:56
    EnqueueUnmapMemObject:6:58 EnqueueNDRangeKernel:9:59 SetEventCallback:4:81 CreateSubBuffer:5:82
    EnqueueReadBufferRect:14:86 EnqueueWriteBufferRect:14:87 EnqueueCopyBufferRect:13:88 CreateSubDevices:5:93
    CreateImage:6:96 CompileProgram:9:98 LinkProgram:9:99 EnqueueFillBuffer:9:102
    EnqueueMarkerWithWaitList:4:105 EnqueueBarrierWithWaitList:4:106
    GetExtensionFunctionAddressForPlatform:2:107 CreateCommandQueueWithProperties:4:123
    SetKernelExecInfo:4:135 CreateProgramWithIL:4:138 GetDeviceAndHostTimer:3:140 GetHostTimer:2:141
    GetKernelSubGroupInfo:8:142 SetProgramSpecializationConstant:4:145
    CreateBufferWithPropertiesINTEL:6 HostMemAllocINTEL:5 DeviceMemAllocINTEL:6 SharedMemAllocINTEL:6
    MemBlockingFreeINTEL:2 GetMemAllocInfoINTEL:6 EnqueueMemAdviseINTEL:7 EnqueueMemFillINTEL:8
    EnqueueMemcpyINTEL:8 EnqueueMigrateMemINTEL:7 SetKernelArgMemPointerINTEL:3 CreateCommandBufferKHR:4
    RetainCommandBufferKHR:1 ReleaseCommandBufferKHR:1 FinalizeCommandBufferKHR:1 EnqueueCommandBufferKHR:6
"""
_ROWS = {f"cl{name}": [*map(int, rest)] for name, *rest in (row.split(":") for row in _FUNCTIONS.split())}
_LOOK_UP = "clGetExtensionFunctionAddressForPlatform"
_libc = ctypes.CDLL(None)
ffi = declare(DECLARATIONS)

# It is given a function's name, the driver's own function and the arguments, and returns the result. Each
# value is a whole register, whose upper half is garbage if the C type has 32 bits.
Wrapper = Callable[[str, Callable[..., int], Sequence[int]], int]
# The adapter may keep a function of an extension, so each lasts as long as the process.
_callbacks: dict[tuple[str, int], Any] = {}
_own: set[int] = set()
_wrappers: list[Wrapper] = []


def _call(name: str, real: Callable[..., int], *arguments: int) -> int:
    result = _wrappers[-1](name, real, arguments) if _wrappers else real(*arguments)
    if name == _LOOK_UP and result:
        return _replacement(ffi.string(ffi.cast("char *", arguments[1])).decode(), result)
    return result


def _replacement(name: str, address: int) -> int:
    if name not in _ROWS or address in _own:
        return address
    if (name, address) not in _callbacks:
        c_type = f"uintptr_t (*)({', '.join(['uintptr_t'] * _ROWS[name][0])})"
        _callbacks[name, address] = ffi.callback(c_type, partial(_call, name, ffi.cast(c_type, address)))
    _own.add(replacement := int(ffi.cast("uintptr_t", _callbacks[name, address])))
    return replacement


@contextmanager
def intercepted(handle: int, wrapper: Wrapper) -> Iterator[None]:
    """In this block `wrapper` gets each call to the driver of an object, such as a platform.

    It gets those of an extension only for a context that is created in such a block.
    """
    non_ur_steps.record("beyond", "the test intercepts the calls to the driver")
    table = ffi.cast("uintptr_t **", handle)[0]
    places = {row[1]: name for name, row in _ROWS.items() if row[1:]}
    with ExitStack() as undo:
        for page in {int(ffi.cast("uintptr_t", table + place)) & -mmap.PAGESIZE for place in places}:
            _libc.mprotect(ctypes.c_void_p(page), mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE)
        for place, name in places.items():
            undo.callback(table.__setitem__, place, table[place])
            table[place] = table[place] and _replacement(name, table[place])
        _wrappers.append(wrapper)
        undo.callback(_wrappers.pop)
        yield
