"""The CUDA driver."""

from typing import Any

from ur_bindings import Device
from ur_conformance.native import Traits
from ur_conformance.native.cuda.attributes import ATTRIBUTES, PREFIX
from ur_conformance.native.cuda_family import FamilyDriver

NVML = "libnvidia-ml.so.1"
TRAITS = Traits(
    ("libcuda.so.1",), companions=("libnvidia-ml",), binary_format="cubin", init_function="cuInit"
)
_RENAMED = {
    name: f"{name}_v2" for name in ("DeviceGetUuid", "DeviceTotalMem", "MemcpyDtoDAsync", "StreamDestroy")
}


class CudaDriver(FamilyDriver):
    sonames, prefix, attribute_prefix = TRAITS.sonames, "cu", PREFIX
    renamed = _RENAMED
    attributes = ATTRIBUTES
    peer_attributes = (2, 3)
    own_declarations = """
        typedef struct {
            uintptr_t address; size_t pitch; unsigned value, element; size_t width, height;
        } memset_t;
        int cuGraphAddMemsetNode(uintptr_t *node, uintptr_t graph, void *, size_t, memset_t *, uintptr_t);
        int cuDevicePrimaryCtxRetain(uintptr_t *context, int device);
        int cuDevicePrimaryCtxRelease_v2(int device);
    """

    def _add_memset_node(self, graph: int, memset: Any, device: Device) -> None:
        context = self.create("DevicePrimaryCtxRetain", ordinal := device.native())
        try:
            self.create("GraphAddMemsetNode", graph, self.ffi.NULL, 0, memset, context)
        finally:
            self.call("DevicePrimaryCtxRelease_v2", ordinal)


connect = CudaDriver
