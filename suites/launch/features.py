"""Optional features of kernels and launches."""

from ur_bindings import HostMemory
from ur_conformance.testing import feature


@feature
def cooperative_launch(session):
    """The core form of it: release 2025.2 has only experimental functions."""
    is_declared = "DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES" in session.runtime.spec.queries
    return is_declared and "COOPERATIVE" in session.device.info("KERNEL_LAUNCH_CAPABILITIES")


@feature
def suggested_group_size(session):
    queue = session.context.queue(session.device)
    session.runtime.call(
        "urKernelGetSuggestedLocalWorkSize", session.build("empty"), queue, 1, [0], [1], HostMemory(8)
    )
    return True
