"""The CUDA driver as a witness."""

from types import MappingProxyType

from ur_conformance.native.cuda_attributes import ATTRIBUTES, PREFIX
from ur_conformance.native.cuda_family import FamilyDriver, Functions


class CudaDriver(FamilyDriver):
    sonames = ("libcuda.so.1",)
    functions = Functions(
        attribute="cuDeviceGetAttribute",
        name="cuDeviceGetName",
        bus_id="cuDeviceGetPCIBusId",
        uuid="cuDeviceGetUuid_v2",
        total_memory="cuDeviceTotalMem_v2",
        version="cuDriverGetVersion",
        module_function="cuModuleGetFunction",
        function_attribute="cuFuncGetAttribute",
        peer_attribute="cuDeviceGetP2PAttribute",
    )
    attributes = MappingProxyType({PREFIX + name: number for name, number in ATTRIBUTES.items()})
    peer_attributes = (2, 3)
    warp_size = "CU_DEVICE_ATTRIBUTE_WARP_SIZE"


def connect() -> CudaDriver:
    return CudaDriver()
