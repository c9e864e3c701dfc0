"""A launch property works on a device that reports it, and is refused on a device that does not."""

import pytest

from suites.launch.features import CAPABILITIES, PROPERTIES, launch_property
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


def require_property(device, name, *, supported=True):
    """Skips the test unless the device supports this launch property or, with `supported=False`, does not."""
    requires(
        CAPABILITIES in device.runtime.spec.queries,
        release_lacks("core launch properties", about=CAPABILITIES),
    )
    wanted = f"a device {'with' if supported else 'without'} the launch property {name}"
    requires((name in device.info("KERNEL_LAUNCH_CAPABILITIES")) == supported, machine_lacks(wanted))


@pytest.mark.parametrize("name", PROPERTIES)
def test_supported(mirror, ur, device, name):
    require_property(device, name)
    kernel, arguments = mirror.kernel("local_arguments"), [mirror.array(64), Local(32), word(3), Local(32)]

    with mirror.checking(PROPERTY_AS_REPORTED):
        mirror.launch(kernel, [16], arguments, group=[8], properties=launch_property(ur, name))


@pytest.mark.parametrize("name", PROPERTIES)
def test_unsupported(ur, device, queue, build, name):
    require_property(device, name, supported=False)
    # The control: without the property, the launch is accepted.
    queue.launch(build("empty"), [16], group=[8]).wait()

    call = queue.attempt_launch(build("empty"), [16], group=[8], **launch_property(ur, name))

    # The header lists one of these two results for each launch function.
    UNREPORTED_IS_REFUSED.expect_one_of(call.result, {"UNSUPPORTED_FEATURE", "INVALID_OPERATION"})


@pytest.mark.parametrize("size", [(2, 3), (2, 1, 3)], ids=["2D", "3D"])
def test_cluster_along_the_first_dimension(mirror, ur, device, size):
    """A cluster of 2 x 1 x 1 runs. It would not fit this range if the adapter swapped its dimensions."""
    require_property(device, "CLUSTER_DIMENSION")
    kernel, records = mirror.kernel("work_items"), mirror.array(6 * WORK_ITEM_BYTES)
    cluster = launch_property(ur, "CLUSTER_DIMENSION")

    with mirror.checking(PROPERTY_AS_REPORTED):
        mirror.launch(kernel, size, [records], group=[1] * len(size), properties=cluster)
