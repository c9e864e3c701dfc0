"""An adapter works with an old and a new Level Zero driver at once, though their functions differ."""

import pytest

from ur_bindings import Context
from ur_conformance.testing import Basis, Rule, left_to, requires
from ur_conformance.testing.machines import Model, SecondDriver, use_machine
from ur_conformance.testing.mirror import LAUNCH, Mirror
from ur_conformance.testing.rig import word

EACH_IS_ITS_OWN = Rule(
    "machines.two-drivers",
    "Each driver is one platform, which reports that driver's version and runs commands on that driver.",
    Basis.DRIVER,
)

pytestmark = [pytest.mark.simulated, pytest.mark.drivers("level_zero")]


def expect_each_platform_works(session):
    platforms = session.adapter.platforms()
    versions = ["{}.{}".format(*session.driver.api_version(each)) for each in session.driver.drivers()]
    EACH_IS_ITS_OWN.expect(
        [platform.info("VERSION") for platform in platforms],
        equals=versions,
        judges="urPlatformGet urPlatformGetInfo(VERSION)",
    )

    for device in [platform.devices()[0] for platform in platforms]:
        with EACH_IS_ITS_OWN.answering():
            mirror = Mirror(session, Context.create([device]), device)
            kernel = mirror.kernel("affine", mirror.unbuilt("basic").build(mirror.context))
            for kind in ("BUFFER", "DEVICE", "HOST"):
                mirror.launch(kernel, [16], [mirror.array(64, kind), word(3), word(5)])
        mirror.check(EACH_IS_ITS_OWN, judges=LAUNCH)


def test_the_machines_drivers(session):
    requires(session.target.machine.second_driver, left_to("on a simulated machine that has a second driver"))

    expect_each_platform_works(session)


@pytest.mark.own_process
def test_a_new_driver_after_an_old_one(session):
    use_machine(session, Model("tgl", "24.39", "26.31", second_driver=SecondDriver("arl", "26.31")), [0])

    expect_each_platform_works(session)
