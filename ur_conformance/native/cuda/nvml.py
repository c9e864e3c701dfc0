"""Direct queries to NVML, NVIDIA's management library."""

from ur_conformance.base.cdecl import declare
from ur_conformance.native.cuda import NVML
from ur_conformance.native.library import Library

_DECLARATIONS = """
    int nvmlInit_v2(void);
    int nvmlShutdown(void);
    int nvmlDeviceGetHandleByPciBusId_v2(char *address, uintptr_t *device);
    int nvmlDeviceGetPowerManagementLimitConstraints(uintptr_t device, unsigned *least, unsigned *most);
"""


def power_limits(pci_address: str) -> tuple[int, int]:
    """The minimum and maximum power limits, in milliwatts, of the GPU at this PCI address."""
    nvml = Library(declare(_DECLARATIONS), [NVML])
    limits = nvml.ffi.new("unsigned[2]")
    nvml.call("nvmlInit_v2")
    try:
        device = nvml.output("nvmlDeviceGetHandleByPciBusId_v2", pci_address.encode(), ...)
        nvml.call("nvmlDeviceGetPowerManagementLimitConstraints", device, limits, limits + 1)
    finally:
        nvml.call("nvmlShutdown")
    return limits[0], limits[1]
