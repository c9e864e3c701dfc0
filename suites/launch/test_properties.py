"""Launch properties: honoured where the device has them, and refused where it does not."""

import pytest

from suites.launch.features import CAPABILITIES, launch_property
from ur_bindings import Local
from ur_conformance.testing import Rule, machine_lacks, release_lacks, requires
from ur_conformance.testing.mirror import LAUNCH, WORK_ITEM_BYTES
from ur_conformance.testing.rig import word

PROPERTY_AS_REPORTED = Rule(
    "launch.property.as-reported",
    "A launch with a property runs if the device reports that property.",
    judges=LAUNCH,
)
UNREPORTED_IS_REFUSED = Rule(
    "launch.property.refused",
    "A launch with a property that the device does not report is refused. Adapters need not validate.",
    advisory=True,
    judges=LAUNCH,
)

VALUES = {
    "COOPERATIVE": 1,
    "OPPORTUNISTIC_QUEUE_SERIALIZE": 1,
    "CLUSTER_DIMENSION": [2, 1, 1],
    "WORK_GROUP_MEMORY": 100,
}


def require_property(device, name, *, supported=True):
    """Skips the test unless the device supports this launch property or, with `supported=False`, does not."""
    requires(CAPABILITIES in device.runtime.spec.queries, release_lacks("core launch properties"))
    wanted = f"a device {'with' if supported else 'without'} the launch property {name}"
    requires((name in device.info("KERNEL_LAUNCH_CAPABILITIES")) == supported, machine_lacks(wanted))


@pytest.mark.parametrize("name", VALUES)
def test_supported(mirror, ur, device, name):
    require_property(device, name)
    kernel, arguments = mirror.kernel("local_arguments"), [mirror.array(64), Local(32), word(3), Local(32)]

    with mirror.checking(PROPERTY_AS_REPORTED):
        mirror.launch(kernel, [16], arguments, group=[8], properties=launch_property(ur, name, VALUES[name]))


@pytest.mark.parametrize("name", VALUES)
def test_unsupported(ur, device, queue, build, name):
    require_property(device, name, supported=False)
    # The control: without the property, the launch is accepted.
    queue.launch(build("empty"), [16], group=[8]).wait()

    call = queue.attempt_launch(build("empty"), [16], group=[8], **launch_property(ur, name, VALUES[name]))

    # The header lists one of these two results for each launch function.
    UNREPORTED_IS_REFUSED.expect_one_of(call.result, {"UNSUPPORTED_FEATURE", "INVALID_OPERATION"})


@pytest.mark.parametrize("size", [(2, 3), (2, 1, 3)], ids=["2D", "3D"])
def test_cluster_along_the_first_dimension(mirror, ur, device, size):
    """Only the first dimension has an even number of groups, so a cluster along another would not fit."""
    require_property(device, "CLUSTER_DIMENSION")
    kernel, records = mirror.kernel("work_items"), mirror.array(6 * WORK_ITEM_BYTES)
    cluster = launch_property(ur, "CLUSTER_DIMENSION", [2, 1, 1])

    with mirror.checking(PROPERTY_AS_REPORTED):
        mirror.launch(kernel, size, [records], group=[1] * len(size), properties=cluster)
