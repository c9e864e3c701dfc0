"""Loads AMD's runtime, without initialising it, on top of a libdrm whose functions are filled in later."""

import ctypes
import os
from collections.abc import Mapping
from pathlib import Path

from ur_conformance.base.files import in_memory
from ur_conformance.base.shared_object import shared_object
from ur_conformance.native.hip import TRAITS

ROCR, LIBDRM = "libhsa-runtime64.so.1", "libdrm_amdgpu.so.1"
# The libraries that must not be loaded yet, and those whose absence means that the system has no driver.
CONFLICTS = (*TRAITS.sonames, ROCR, LIBDRM)
SYSTEM = TRAITS.sonames
LIBDRM_FUNCTIONS = (
    "drmOpenRender", "drmClose", "drmCommandWriteRead", "amdgpu_device_initialize",
    "amdgpu_device_deinitialize", "amdgpu_device_get_fd", "amdgpu_get_marketing_name",
    "amdgpu_query_gpu_info", "amdgpu_bo_import", "amdgpu_bo_export", "amdgpu_bo_va_op", "amdgpu_bo_free",
    "amdgpu_bo_cpu_map",
)  # fmt: skip


def load(own: Mapping[str, str]) -> ctypes.CDLL:
    """Load the unpacked libraries `own`, or else the system's ROCm. Returns HIP."""
    for soname, functions in ((LIBDRM, LIBDRM_FUNCTIONS), ("libdrm.so.2", ())):
        ctypes.CDLL(str(in_memory(soname, shared_object(soname, functions, {}))), os.RTLD_NODELETE)
    if own:
        return [ctypes.CDLL(path, os.RTLD_NODELETE) for path in own.values()][-1]
    # AMD's own packages put ROCm where the dynamic linker may not look.
    rocm = Path(os.environ.get("ROCM_PATH") or "/opt/rocm", "lib")
    *others, last = [*filter(os.path.exists, (str(rocm / soname) for soname in SYSTEM)), *SYSTEM]
    for name in others:
        try:
            return ctypes.CDLL(name, os.RTLD_NODELETE)
        except OSError as error:
            if not str(error).startswith(f"{name}: cannot open"):
                raise
    return ctypes.CDLL(last, os.RTLD_NODELETE)
