"""The HIP runtime."""

from collections.abc import Iterator
from contextlib import contextmanager

from ur_conformance.native import Traits
from ur_conformance.native.cuda_family import FamilyDriver
from ur_conformance.native.hip.attributes import ATTRIBUTES, PREFIX

HIP_7, HIP_6 = "libamdhip64.so.7", "libamdhip64.so.6"
TRAITS = Traits(
    (HIP_7, HIP_6),
    companions=("libamd_comgr", "libhsa-runtime"),
    binary_format="amdgpu",
    init_function="hipInit",
)
_RENAMED = {"LaunchKernel": "ModuleLaunchKernel", "EventCreate": "EventCreateWithFlags"}


class HipDriver(FamilyDriver):
    sonames, prefix, attribute_prefix = TRAITS.sonames, "hip", PREFIX
    renamed = _RENAMED
    attributes = ATTRIBUTES
    peer_attributes = (1, 2)
    own_declarations = """
        typedef struct {
            uintptr_t address; unsigned element; size_t height, pitch; unsigned value; size_t width;
        } memset_t;
        int hipGraphAddMemsetNode(uintptr_t *node, uintptr_t graph, void *after, size_t count, memset_t *);
        int hipGetDevice(int *device);
        int hipSetDevice(int device);
    """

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
