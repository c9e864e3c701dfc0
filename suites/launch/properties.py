"""Launch properties, named as in KERNEL_LAUNCH_CAPABILITIES, in the form that the release takes."""

from ur_bindings import Chained
from ur_conformance.testing import release_lacks, requires

# The field that holds each property's value, and the struct that has it where it is not a mere flag.
_FORMS = {
    "COOPERATIVE": ("cooperative", None),
    "OPPORTUNISTIC_QUEUE_SERIALIZE": ("opportunistic_queue_serialize", None),
    "CLUSTER_DIMENSION": ("clusterDim", "ur_kernel_launch_cluster_property_t"),
    "WORK_GROUP_MEMORY": ("workgroup_mem_size", "ur_kernel_launch_workgroup_property_t"),
}


def capabilities(device) -> frozenset[str]:
    requires(
        "DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES" in device.runtime.spec.queries,
        release_lacks("launch properties but experimental ones"),
    )
    return device.info("KERNEL_LAUNCH_CAPABILITIES")


def launch_property(ur, name: str, value: object = 1) -> dict:
    field, struct = _FORMS[name]
    if "ur_kernel_launch_property_t" in ur.spec.structs:
        return {"launchPropList": [{"id": name, "value": {field: value}}]}
    return {"launchPropList": {"pNext": Chained(struct, **{field: value})} if struct else {"flags": name}}
