"""libcuda's own structs, its result codes, and the entry points that are not simulated."""

from ur_conformance.native.cuda import TRAITS
from ur_conformance.sim.gpu.driver import Area
from ur_conformance.sim.gpu.status import Status, results
from ur_conformance.sim.gpu.structs import declare_with, lasting_text
from ur_conformance.sim.parameters import AddressPointer, Int
from ur_conformance.sim.simulator import Simulator, export

ffi = declare_with("""
    typedef struct {
        size_t x, y, z, level; int type; uintptr_t host, device, array, reserved; size_t pitch, height;
    } side_3d_t;
    typedef struct { int id, padding, value[16]; } launch_attribute_t;
    typedef struct {
        unsigned grid[3], block[3], shared; uintptr_t stream; launch_attribute_t *attributes; unsigned count;
    } launch_t;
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


class Errors(Area):
    @export
    def cuGetErrorName(self, code: Int, text: AddressPointer) -> None:
        self.answer(text, 0)
        self.require(code in NAMES)
        text[0] = lasting_text(NAMES[Status(code)])

    @export
    def cuGetErrorString(self, code: Int, text: AddressPointer) -> None:
        self.cuGetErrorName(code, text)
        text[0] = lasting_text(Status(code).description)
