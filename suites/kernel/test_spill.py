"""What SPILL_MEM_SIZE says of a kernel on one device."""

import pytest

from suites.kernel.builders import SPILL, SPILL_MATCHES_DRIVER, from_native_kernel, of_native_program
from suites.kernel.claimed import require_claim
from suites.kernel.witness import LARGE_REGISTER_FILE, driver_figures, has_large_register_file, stated_figure
from ur_conformance.testing import Basis, Rule, machine_lacks, requires

SPILL_FOLLOWS_PRESSURE = Rule(
    "kernel.spill.follows-pressure",
    "A kernel that spills shows more spill than a plain one.",
    Basis.DRIVER,
    judges="urKernelGetInfo(SPILL_MEM_SIZE)",
)
LARGE_FILE_LOWERS_SPILL = Rule(
    "kernel.spill.large-register-file",
    "Building for the large register file lowers the spill.",
    Basis.DRIVER,
    judges="urKernelGetInfo(SPILL_MEM_SIZE)",
)


@pytest.fixture(autouse=True)
def _claimed(session):
    require_claim(session, SPILL)


@pytest.mark.parametrize("name", ["light", "heavy"])
def test_spill_is_the_drivers(session, build, driver, name):
    kernel = build(name)

    SPILL_MATCHES_DRIVER.expect(kernel.info(SPILL), equals=[stated_figure(session, kernel, "spill")])


@pytest.mark.drivers("level_zero")
def test_spill_of_a_native_program(session, device):
    kernel = of_native_program(session, [device])

    SPILL_MATCHES_DRIVER.expect(kernel.info(SPILL), equals=[driver_figures(session, kernel).spill])


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("owned", [False, True], ids=["borrowed", "owned"])
def test_spill_of_a_native_kernel(session, device, owned):
    kernel = from_native_kernel(session, [device], owned=owned)

    SPILL_MATCHES_DRIVER.expect(kernel.info(SPILL), equals=[driver_figures(session, kernel).spill])


def test_spilling_kernel_shows_more_than_a_plain_one(session, build, driver):
    light, heavy = build("light"), build("heavy")
    requires(driver_figures(session, heavy).spill, machine_lacks("a device on which the heavy kernel spills"))

    spills = light.info(SPILL) + heavy.info(SPILL)

    SPILL_FOLLOWS_PRESSURE.require(spills[0] < spills[-1], expected="light below heavy", observed=spills)


@pytest.mark.drivers("level_zero")
def test_large_register_file_lowers_spill(session, build):
    small = build("heavy")
    requires(driver_figures(session, small).spill, machine_lacks("a device on which the heavy kernel spills"))
    requires(has_large_register_file(session), machine_lacks("a device with a large register file"))

    spills = build("heavy", options=LARGE_REGISTER_FILE).info(SPILL) + small.info(SPILL)

    LARGE_FILE_LOWERS_SPILL.require(spills[0] < spills[-1], expected="large below default", observed=spills)
