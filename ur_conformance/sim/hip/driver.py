"""HIP's own structs and result codes, and its differences from CUDA."""

from ur_conformance.figures import KernelFigures
from ur_conformance.native.hip import HIP_6, attributes
from ur_conformance.sim.gpu.driver import Context, Driver, Status, results
from ur_conformance.sim.gpu.structs import declare_with
from ur_conformance.sim.hip.hardware import ATTRIBUTES, PRODUCTS
from ur_conformance.sim.simulator import Simulator

ffi = declare_with("""
    typedef struct {
        size_t x, y, z, level; int type; uintptr_t host, device, array; size_t pitch, height;
    } side_3d_t;
    typedef struct {
        int type, device; uintptr_t device_pointer, host_pointer; int is_managed; unsigned flags;
    } pointer_attributes_t;
    typedef struct {
        char name[256], uuid[16], unused_1[16];
        size_t memory, block_shared;
        int block_registers, warp_size;
        size_t max_pitch;
        int max_block_threads, max_block[3], max_grid[3], clock;
        size_t constant_memory;
        int major, minor;
        char unused_2[20];
        int units;
        char unused_3[768], architecture[256], unused_4[12];
        unsigned features;
        char unused_5[40];
    } properties_t;

    typedef struct {
        unsigned block[3]; uintptr_t extra, function; unsigned grid[3];
        uintptr_t *parameters; unsigned shared;
    } kernel_node_t;
    typedef struct {
        uintptr_t address; unsigned element; size_t height, pitch; unsigned value; size_t width;
    } fill_node_t;
    typedef struct {
        uintptr_t array; size_t origin[3]; uintptr_t address; size_t pitch, width, height;
    } node_side_t;
    typedef struct { node_side_t source, destination; size_t extent[3]; unsigned direction; } copy_node_t;
""")

NAMES = {status: "hipError" + status.name.title().replace("_", "") for status in Status} | {
    Status.SUCCESS: "hipSuccess",
    Status.INVALID_PTX: "hipErrorInvalidKernelFile",
    Status.LAUNCH_FAILED: "hipErrorLaunchFailure",
}
INVALID_PITCH, INVALID_DIRECTION = "hipErrorInvalidPitchValue", "hipErrorInvalidMemcpyDirection"
simulator = Simulator(HIP_6, ffi, results(NAMES, {INVALID_PITCH: 12, INVALID_DIRECTION: 21}))


class HipDriver(Driver):
    prefix = "hip"
    names = NAMES
    products, default_product = PRODUCTS, "mi210"
    attribute_numbers = attributes.ATTRIBUTES
    pci_bus_attribute = "PciBusId"
    first_peer_attribute = 0
    priorities = (1, -1)
    array_type, unified_type = 10, 11
    checks_copies = maps_only_whole_memory = False
    texture_alignment = ATTRIBUTES["TextureAlignment"]
    texture_pitch_alignment = allocated_pitch = ATTRIBUTES["TexturePitchAlignment"]
    misaligned_reservation = Status.OUT_OF_MEMORY
    foreign_function = Status.INVALID_DEVICE

    def blocks_host(self, destination: str, source: str) -> bool:
        return "pageable" in (destination, source) or "device" not in (destination, source)

    def too_many_threads(self, figures: KernelFigures, threads: int) -> Status:
        return Status.LAUNCH_FAILED

    def current(self) -> Context:
        if not self.contexts:
            raise self.refusal(Status.NO_DEVICE)
        return self.bound or self.contexts[0]
