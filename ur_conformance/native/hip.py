"""The HIP runtime as a witness."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import MappingProxyType

from ur_conformance.figures import KernelFigures
from ur_conformance.native.cuda_family import FamilyDriver, Functions
from ur_conformance.native.hip_attributes import ATTRIBUTES, PREFIX


class HipDriver(FamilyDriver):
    sonames = ("libamdhip64.so.7", "libamdhip64.so.6")
    functions = Functions(
        attribute="hipDeviceGetAttribute",
        name="hipDeviceGetName",
        bus_id="hipDeviceGetPCIBusId",
        uuid="hipDeviceGetUuid",
        total_memory="hipDeviceTotalMem",
        version="hipDriverGetVersion",
        module_function="hipModuleGetFunction",
        function_attribute="hipFuncGetAttribute",
        peer_attribute="hipDeviceGetP2PAttribute",
    )
    attributes = MappingProxyType({PREFIX + name: number for name, number in ATTRIBUTES.items()})
    peer_attributes = (1, 2)
    warp_size = "hipDeviceAttributeWarpSize"
    own_declarations = "int hipGetDevice(int *device); int hipSetDevice(int device);"

    def find_kernel(self, program: int, name: str, device: int) -> int:
        with self._on(device):
            return super().find_kernel(program, name, device)

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        with self._on(device):
            return super().kernel_figures(kernel, device)

    @contextmanager
    def _on(self, device: int) -> Iterator[None]:
        """HIP answers for the thread's current device. The adapter must find that as it left it."""
        previous = self._number("hipGetDevice")
        self._call("hipSetDevice", device)
        try:
            yield
        finally:
            self._call("hipSetDevice", previous)


def connect() -> HipDriver:
    return HipDriver()
