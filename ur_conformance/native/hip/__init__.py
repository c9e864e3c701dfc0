"""The HIP runtime."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import MappingProxyType

from ur_conformance.native.cuda_family import FamilyDriver
from ur_conformance.native.hip.attributes import ATTRIBUTES, PREFIX
from ur_conformance.native.traits import Traits

HIP_7, HIP_6 = "libamdhip64.so.7", "libamdhip64.so.6"
TRAITS = Traits(
    (HIP_7, HIP_6),
    companions=("libamd_comgr", "libhsa-runtime"),
    binary_format="amdgpu",
    init_function="hipInit",
)


class HipDriver(FamilyDriver):
    sonames, prefix, attribute_prefix = TRAITS.sonames, "hip", PREFIX
    renamed = MappingProxyType({"LaunchKernel": "ModuleLaunchKernel", "EventCreate": "EventCreateWithFlags"})
    attributes = MappingProxyType({PREFIX + name: number for name, number in ATTRIBUTES.items()})
    peer_attributes = (1, 2)
    warp_size = "hipDeviceAttributeWarpSize"
    own_declarations = "int hipGetDevice(int *device); int hipSetDevice(int device);"

    @contextmanager
    def _on(self, device: int) -> Iterator[None]:
        """Make `device` current for this block, then restore the device that the adapter had chosen."""
        previous = self.output("GetDevice", ...)
        self.call("SetDevice", device)
        try:
            yield
        finally:
            self.call("SetDevice", previous)


connect = HipDriver
