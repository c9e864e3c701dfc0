"""CUDA's own structs and result codes, its differences from HIP, and what is not simulated."""

from ur_conformance.figures import KernelFigures
from ur_conformance.native.cuda import TRAITS, attributes
from ur_conformance.sim.cuda.hardware import ATTRIBUTES, PRODUCTS
from ur_conformance.sim.gpu.driver import Driver, Status, results
from ur_conformance.sim.gpu.structs import declare_with
from ur_conformance.sim.simulator import Simulator

ffi = declare_with("""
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
""")

NAMES = {status: f"CUDA_ERROR_{status.name}" for status in Status} | {Status.SUCCESS: "CUDA_SUCCESS"}
NVML_RESULTS = {
    "NVML_ERROR_UNINITIALIZED": 1,
    "NVML_ERROR_INVALID_ARGUMENT": 2,
    "NVML_ERROR_NOT_SUPPORTED": 3,
    "NVML_ERROR_UNKNOWN": 999,
}
simulator = Simulator(TRAITS.sonames[0], ffi, results(NAMES, NVML_RESULTS))

# Some build of the adapter or of UMF links against these, and no test reaches them.
NOT_SIMULATED = """
    cuGraphAddNode cuGraphInstantiate cuGraphInstantiate_v2 cuTensorMapEncodeIm2col cuTensorMapEncodeTiled
    cuIpcGetEventHandle cuIpcOpenEventHandle cuCtxCreate_v2 cuCtxDestroy_v2 cuCtxPopCurrent_v2
    cuCtxPushCurrent_v2 cuCtxSynchronize_v2 cuMemcpy2D_v2 cuMemcpyDtoD_v2 cuPointerGetAttributes
"""


class CudaDriver(Driver):
    prefix = "cu"
    names = NAMES
    products, default_product = PRODUCTS, "h100"
    attribute_numbers = attributes.ATTRIBUTES
    pci_bus_attribute = "PCI_BUS_ID"
    first_peer_attribute = 1
    priorities = (0, -5)
    array_type, unified_type = 3, 4
    checks_copies = maps_only_whole_memory = True
    texture_alignment = allocated_pitch = ATTRIBUTES["TEXTURE_ALIGNMENT"]
    texture_pitch_alignment = ATTRIBUTES["TEXTURE_PITCH_ALIGNMENT"]
    misaligned_reservation = Status.INVALID_VALUE
    foreign_function = Status.INVALID_HANDLE

    def blocks_host(self, destination: str, source: str) -> bool:
        return destination == "pageable" or (destination == "host" and source in ("host", "pageable"))

    def too_many_threads(self, figures: KernelFigures, threads: int) -> Status:
        over_declared = threads > (figures.max_group_size or threads)
        return Status.INVALID_VALUE if over_declared else Status.LAUNCH_OUT_OF_RESOURCES
