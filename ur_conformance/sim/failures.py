"""For each driver function, an error that its vendor documents for it."""

import re
from functools import cache
from typing import NamedTuple


class Failure(NamedTuple):
    code: str
    # Whether the code means no memory, so a retry may work. After other errors a program can only clean up.
    is_shortage: bool


def _any_of(names: str) -> str:
    return rf"({'|'.join(names.split())})(_v\d)?$"


# Each key is a pattern for a function's name. The first that matches is used.
_DOCUMENTED = {
    # The loader's own functions, and Intel's that have no list of results. The experimental forms of graphs
    # and of counter-based events take the list of their standard forms.
    r"ze(l|t|r|Loader|Intel|xDriver|DriverGetDefaultContext)|\w+ProcAddrTable": None,
    "ze": Failure("ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY", True),
    _any_of(
        """cuArray3DCreate cuCtxCreate cuDevicePrimaryCtxRetain cuEventCreate cuGraphCreate cuIpcGet.*
        cuLinkAddData cuLinkComplete cuLinkCreate cuMemAddressReserve cuMemAlloc.* cuMemCreate cuMemHostAlloc
        cuMemHostRegister cuMemHostUnregister cuMemMap cuMemPoolCreate cuMipmappedArrayCreate
        cuModuleLoadData.* cuStreamCreate.* cuStreamGetFlags"""
    ): Failure("CUDA_ERROR_OUT_OF_MEMORY", True),
    _any_of(
        """cuIpcClose.* cuIpcOpen.* cuMemAddressFree cuMemFreeAsync cuMemGetAccess
        cuMemGetAllocationGranularity cuMemPool.* cuSurfObject.* cuTensorMap.* cuTexObject.*"""
    ): Failure("CUDA_ERROR_INVALID_VALUE", False),
    # These have no error to inject. cuDriverGetVersion needs no context, so no failed launch affects it.
    _any_of(
        "cuDriverGetVersion cuGetError.* cuGraphInstantiateWithFlags cuLinkDestroy nvmlErrorString"
    ): None,
    # CUDA's other functions may return the error of an earlier launch.
    "cu": Failure("CUDA_ERROR_LAUNCH_FAILED", False),
    "nvml": Failure("NVML_ERROR_UNKNOWN", False),
    _any_of(
        """hipEventCreate.* hipGraphCreate hipGraphInstantiate hipHostGetDevicePointer hipHostMalloc
        hipHostRegister hipIpcGetMemHandle hipMalloc hipMallocAsync hipMallocManaged hipModuleLoadData.*"""
    ): Failure("hipErrorOutOfMemory", True),
    _any_of("hipEvent.* hipModuleLaunchCooperativeKernel"): Failure("hipErrorLaunchFailure", False),
    _any_of("hipMemcpy hipMemcpyAsync"): Failure("hipErrorUnknown", False),
    # hipPointerGetAttribute(s) is left out, since from it this code only means that the memory is not HIP's.
    _any_of(
        """hipArray.* hip(Create|Destroy)SurfaceObject hip.*External.* hipDeviceEnablePeerAccess
        hipDeviceGetAttribute hipDeviceGetUuid hipDrvMemcpy3D.* hipFreeArray
        hipFreeAsync hipFunc[GS]etAttribute hipGetDevice hipGraphAdd.* hipGraphDestroy
        hipGraphExecKernelNodeSetParams hipGraphInstantiateWithFlags hipGraphLaunch hipHostFree hipInit
        hipIpcOpenMemHandle hipLaunchHostFunc hipMemAddress.* hipMemAdvise hipMemCreate hipMemGetAccess
        hipMemGetAllocationGranularity hipMemGetInfo hipMemMap hipMemPrefetchAsync hipMemPtrGetInfo
        hipMemRelease hipMemSetAccess hipMemUnmap hipMemcpy.+ hipMemset.* hipMipmappedArray.* hipModuleGet.*
        hipModuleLaunchKernel hipModuleOccupancy.* hipStreamCreate.* hipStreamGetFlags hipStreamWaitEvent
        hipTexObject.*"""
    ): Failure("hipErrorInvalidValue", False),
}


@cache
def documented_failure(function: str) -> Failure | None:
    """Return the error to inject into a function, or None if its vendor documents none."""
    return next((failure for pattern, failure in _DOCUMENTED.items() if re.match(pattern, function)), None)


def lost_device(function: str) -> Failure | None:
    """Return the error of a device that has failed, for a function whose usual error is a lack of memory."""
    usual = documented_failure(function)
    code = {"ze": "ZE_RESULT_ERROR_DEVICE_LOST", "cu": "CUDA_ERROR_LAUNCH_FAILED"}.get(function[:2])
    return Failure(code, False) if code and usual and usual.is_shortage else None
