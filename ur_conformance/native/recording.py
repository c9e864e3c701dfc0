"""Records a fill in a driver's own command buffer, as an application's native command does."""

from collections.abc import Callable

from ur_conformance.base.cdecl import declare
from ur_conformance.native.driver import DriverError, Place
from ur_conformance.native.library import Library
from ur_conformance.native.registry import driver_module

_DECLARATIONS = """
    typedef uintptr_t handle;
    int zeCommandListAppendMemoryFill(
        handle list, uintptr_t address, char *pattern, size_t pattern_size, size_t size,
        handle signal, uint32_t count, void *waits);

    void *clGetExtensionFunctionAddressForPlatform(handle platform, char *name);
    typedef int (*cl_fill_t)(
        handle buffer, handle queue, void *properties, uintptr_t address, char *pattern, size_t pattern_size,
        size_t size, uint32_t count, void *waits, void *sync_point, void *command);

    typedef struct {
        uintptr_t address; size_t pitch; unsigned value, element; size_t width, height;
    } cu_fill_t;
    int cuDevicePrimaryCtxRetain(handle *context, int device);
    int cuDevicePrimaryCtxRelease_v2(int device);
    int cuGraphAddMemsetNode(handle *node, handle graph, void *after, size_t count, cu_fill_t *, handle);

    typedef struct {
        uintptr_t address; unsigned element; size_t height, pitch; unsigned value; size_t width;
    } hip_fill_t;
    int hipGraphAddMemsetNode(handle *node, handle graph, void *after, size_t count, hip_fill_t *);
"""


def record_fill(driver: str, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
    """Record a fill of USM with one byte. `native` comes from urCommandBufferGetNativeHandleExp."""
    library = Library(declare(_DECLARATIONS), driver_module(driver).TRAITS.sonames)
    FILLS[driver](library, place, native, address, byte, size)


def _level_zero(library: Library, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
    library.call("zeCommandListAppendMemoryFill", native, address, byte, 1, size, 0, 0, library.ffi.NULL)


def _opencl(library: Library, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
    name, null = "clCommandSVMMemFillKHR", library.ffi.NULL
    found = library.functions.clGetExtensionFunctionAddressForPlatform(place.platform.native(), name.encode())
    if not found:
        raise DriverError(f"the platform has no {name}")
    fill = library.ffi.cast("cl_fill_t", found)
    library.check(name, fill(native, 0, null, address, byte, 1, size, 0, null, null, null))


def _row(address: int, byte: bytes, size: int) -> dict[str, int]:
    return {"address": address, "pitch": size, "value": byte[0], "element": 1, "width": size, "height": 1}


def _cuda(library: Library, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
    device, fill = place.device.native(), library.ffi.new("cu_fill_t *", _row(address, byte, size))
    context = library.output("cuDevicePrimaryCtxRetain", ..., device)
    try:
        library.output("cuGraphAddMemsetNode", ..., native, library.ffi.NULL, 0, fill, context)
    finally:
        library.call("cuDevicePrimaryCtxRelease_v2", device)


def _hip(library: Library, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
    fill = library.ffi.new("hip_fill_t *", _row(address, byte, size))
    library.output("hipGraphAddMemsetNode", ..., native, library.ffi.NULL, 0, fill)


FILLS: dict[str, Callable[[Library, Place, int, int, bytes, int], None]] = {
    "level_zero": _level_zero,
    "opencl": _opencl,
    "cuda": _cuda,
    "hip": _hip,
}
