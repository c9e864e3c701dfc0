"""Optional features of kernels and launches, and the launch properties that ask for them."""

from ur_bindings import Chained, HostMemory
from ur_conformance.testing import feature

CAPABILITIES = "DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES"
# For each launch property: the field for its value, and that field's struct if it is more than a flag.
_FORMS = {
    "COOPERATIVE": ("cooperative", None),
    "OPPORTUNISTIC_QUEUE_SERIALIZE": ("opportunistic_queue_serialize", None),
    "CLUSTER_DIMENSION": ("clusterDim", "ur_kernel_launch_cluster_property_t"),
    "WORK_GROUP_MEMORY": ("workgroup_mem_size", "ur_kernel_launch_workgroup_property_t"),
}


def launch_property(ur, name: str, value: object = 1) -> dict:
    """The launch function's arguments for one property, in the form that the release takes."""
    field, struct = _FORMS[name]
    if "ur_kernel_launch_property_t" in ur.spec.structs:
        return {"launchPropList": [{"id": name, "value": {field: value}}]}
    return {"launchPropList": {"pNext": Chained(struct, **{field: value})} if struct else {"flags": name}}


@feature
def cooperative_launch(session):
    """Only the core API counts. Release 2025.2 has nothing but experimental functions for this."""
    is_declared = CAPABILITIES in session.runtime.spec.queries
    return is_declared and "COOPERATIVE" in session.device.info("KERNEL_LAUNCH_CAPABILITIES")


@feature
def suggested_group_size(session):
    queue, kernel = session.context.queue(session.device), session.build("empty")
    session.runtime.call("urKernelGetSuggestedLocalWorkSize", kernel, queue, 1, [0], [1], HostMemory(8))
    return True
