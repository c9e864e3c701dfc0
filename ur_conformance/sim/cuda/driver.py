"""CUDA's structs, result codes, devices and contexts, and the facts in which it differs from HIP."""

from math import prod

from ur_conformance.native.cuda import attributes
from ur_conformance.sim import libc
from ur_conformance.sim.cuda.hardware import ATTRIBUTES, PRODUCTS
from ur_conformance.sim.exports import U32, Address, Chars, Int, Out, export
from ur_conformance.sim.gpu.devices import Devices
from ur_conformance.sim.gpu.driver import Context, Driver, Status
from ur_conformance.sim.memory import Extent

STRUCTS = """
    typedef struct {
        size_t x, y, z, level; int type; uintptr_t host, device, array, reserved; size_t pitch, height;
    } side_3d_t;
    typedef struct { int id, padding, value[16]; } launch_attribute_t;
    typedef struct {
        unsigned grid[3], block[3], shared; uintptr_t stream; launch_attribute_t *attributes; unsigned count;
    } launch_t;
    typedef struct { int type, handle_types; location_t location; void *security; size_t max_size; } pool_t;

    typedef struct {
        uintptr_t function; unsigned grid[3], block[3], shared; uintptr_t *parameters, extra;
    } kernel_node_t;
    typedef struct {
        uintptr_t address; size_t pitch; unsigned value, element; size_t width, height;
    } fill_node_t;
    typedef struct { int type, reserved[3]; uintptr_t graph; int ownership; } child_node_t;

    typedef struct { int type; union { int file; void *named[2]; }; uint64_t size; } external_source_t;
    typedef struct { uint64_t offset, size; unsigned flags; } external_buffer_t;
    typedef struct { uint64_t offset, shape[5]; unsigned levels; } external_mipmap_t;
"""

NAMES = {status: f"CUDA_ERROR_{status.name}" for status in Status} | {Status.SUCCESS: "CUDA_SUCCESS"}
NVML_RESULTS = {
    "NVML_ERROR_UNINITIALIZED": 1,
    "NVML_ERROR_INVALID_ARGUMENT": 2,
    "NVML_ERROR_NOT_SUPPORTED": 3,
    "NVML_ERROR_UNKNOWN": 999,
}

# Some build of the adapter or of UMF links against these, and no test reaches them.
NOT_SIMULATED = """
    cuGraphAddNode cuGraphInstantiate cuGraphInstantiate_v2 cuTensorMapEncodeIm2col cuTensorMapEncodeTiled
    cuIpcGetEventHandle cuIpcOpenEventHandle cuCtxCreate_v2 cuCtxDestroy_v2 cuCtxPopCurrent_v2
    cuCtxPushCurrent_v2 cuCtxSynchronize_v2 cuMemcpy2D_v2 cuMemcpyDtoD_v2 cuPointerGetAttributes
"""
_STAGING_BYTES = 2 << 20


class CudaDriver(Driver):
    prefix = "cu"
    names, own_results = NAMES, NVML_RESULTS
    products = PRODUCTS
    attribute_numbers = attributes.ATTRIBUTES
    peer_attributes, first_peer_attribute = (0, 1, 1, 1), 1
    priorities = (0, -5)
    array_type, unified_type = 3, 4
    checks_copies = stages_blocking_copies = maps_only_whole_memory = orders_graph_launches = True
    texture_alignment = allocated_pitch = ATTRIBUTES["TEXTURE_ALIGNMENT"]
    texture_pitch_alignment = ATTRIBUTES["TEXTURE_PITCH_ALIGNMENT"]
    misaligned_reservation = Status.INVALID_VALUE
    foreign_function = Status.INVALID_HANDLE
    over_declared_size, over_registers = Status.INVALID_VALUE, Status.LAUNCH_OUT_OF_RESOURCES

    def blocks_host(self, destination: str, source: str, extent: Extent) -> bool:
        if source == "pageable" and prod(extent) > _STAGING_BYTES:
            return True
        return destination == "pageable" or (destination == "host" and source in ("host", "pageable"))


class CudaDevices(Devices):
    def context_of(self, ordinal: int, otherwise: Status = Status.INVALID_DEVICE) -> Context:
        self.require(self.driver.initialised, Status.NOT_INITIALIZED)
        return super().context_of(ordinal, otherwise)

    def get_count(self, count: Out[Int]) -> None:
        self.require(self.driver.initialised, Status.NOT_INITIALIZED)
        super().get_count(count)

    @export
    def cuDeviceGetLuid(self, luid: Chars, node_mask: Out[U32], ordinal: Int) -> None:
        """Return NOT_SUPPORTED, since only devices on Windows have a LUID."""
        raise self.driver.refusal(Status.NOT_SUPPORTED)

    @export
    def cuDevicePrimaryCtxRetain(self, context: Out[Context], ordinal: Int) -> None:
        self.answer(context, self.context_of(ordinal).handle)

    @export
    def cuDevicePrimaryCtxRelease_v2(self, ordinal: Int) -> None:
        """Wait for the context's work but keep the context, which the adapter holds until it unloads."""
        self.finish(self.context_of(ordinal))

    @export
    def cuCtxSetCurrent(self, context: Context | None) -> None:
        self.driver.thread.context = context

    @export
    def cuCtxGetCurrent(self, context: Out[Context]) -> None:
        current = self.driver.thread.context
        self.answer(context, current.handle if current else 0)

    @export
    def cuCtxEnablePeerAccess(self, peer: Context, flags: U32) -> None:
        self.enable_peer(peer, flags, Status.PEER_ACCESS_UNSUPPORTED)

    @export
    def cuCtxDisablePeerAccess(self, peer: Context) -> None:
        self.disable_peer(peer)

    @export
    def cuGetErrorName(self, code: Int, text: Out[Address]) -> None:
        self.answer(text, 0)
        self.require(code in NAMES)
        text[0] = libc.lasting_text(NAMES[Status(code)])

    @export
    def cuGetErrorString(self, code: Int, text: Out[Address]) -> None:
        self.cuGetErrorName(code, text)
        text[0] = libc.lasting_text(Status(code).description)
