"""libamdhip64's own structs and its result codes."""

from ur_conformance.native.hip import HIP_6
from ur_conformance.sim.gpu.driver import Area
from ur_conformance.sim.gpu.status import Status, results
from ur_conformance.sim.gpu.structs import declare_with, lasting_text
from ur_conformance.sim.parameters import Address, Int
from ur_conformance.sim.simulator import Simulator, export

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
""")

NAMES = {status: "hipError" + status.name.title().replace("_", "") for status in Status} | {
    Status.SUCCESS: "hipSuccess",
    Status.INVALID_PTX: "hipErrorInvalidKernelFile",
    Status.LAUNCH_FAILED: "hipErrorLaunchFailure",
}
INVALID_PITCH, INVALID_DIRECTION = "hipErrorInvalidPitchValue", "hipErrorInvalidMemcpyDirection"
simulator = Simulator(HIP_6, ffi, results(NAMES, {INVALID_PITCH: 12, INVALID_DIRECTION: 21}))


class Errors(Area):
    @export
    def hipGetErrorName(self, code: Int) -> Address:
        names = {value: name for name, value in self.sim.results.codes.items()}
        return lasting_text(names.get(code, NAMES[Status.UNKNOWN]))

    @export
    def hipGetErrorString(self, code: Int) -> Address:
        return lasting_text(Status(code).description) if code in NAMES else self.hipGetErrorName(code)
