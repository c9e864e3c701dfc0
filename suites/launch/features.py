"""Optional features of kernels and launches, and the launch properties that ask for them."""

from ur_bindings import Chained, HostMemory
from ur_conformance.testing import feature

CAPABILITIES = "DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES"
# For each launch property: the value that tests give it, its field, and its struct unless it is only a flag.
PROPERTIES = {
    "COOPERATIVE": (1, "cooperative", None),
    "OPPORTUNISTIC_QUEUE_SERIALIZE": (1, "opportunistic_queue_serialize", None),
    "CLUSTER_DIMENSION": ([2, 1, 1], "clusterDim", "ur_kernel_launch_cluster_property_t"),
    "WORK_GROUP_MEMORY": (100, "workgroup_mem_size", "ur_kernel_launch_workgroup_property_t"),
}


def launch_property(ur, name: str) -> dict:
    """Returns the keyword arguments that give a launch this property, in the form that the release takes."""
    value, field, struct = PROPERTIES[name]
    if "ur_kernel_launch_property_t" in ur.spec.structs:
        return {"launchPropList": [{"id": name, "value": {field: value}}]}
    return {"launchPropList": {"pNext": Chained(struct, **{field: value})} if struct else {"flags": name}}


@feature
def cooperative_launch(session):
    """Whether the device reports cooperative launches in the core API, which release 2025.2 lacks."""
    is_declared = CAPABILITIES in session.runtime.spec.queries or session.header_may_differ
    return is_declared and "COOPERATIVE" in session.device.info("KERNEL_LAUNCH_CAPABILITIES")


@feature
def suggested_group_size(session):
    queue, kernel = session.context.queue(session.device), session.build("empty")
    session.runtime.call("urKernelGetSuggestedLocalWorkSize", kernel, queue, 1, [0], [1], HostMemory(8))
    return True
