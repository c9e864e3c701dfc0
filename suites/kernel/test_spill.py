"""The kernel query SPILL_MEM_SIZE gives the spill that the driver reports, for a kernel on one device."""

import pytest

from suites.kernel import figures
from suites.kernel.figures import SPILL, SPILL_MATCHES_DRIVER, driver_figure, driver_figures, require_claim
from ur_bindings import Context
from ur_conformance import kernels
from ur_conformance.testing import Basis, machine_lacks, requires

FOLLOWS_PRESSURE = figures.spill_rule(
    "kernel.spill.follows-pressure", "A kernel that spills shows more spill than a plain one.", Basis.DRIVER
)
LARGE_FILE_LOWERS_SPILL = figures.spill_rule(
    "kernel.spill.large-register-file", "Building for the large register file lowers the spill.", Basis.DRIVER
)


@pytest.fixture(autouse=True)
def _claimed(session):
    require_claim(session, SPILL)


@pytest.mark.parametrize("name", ["light", "heavy"])
def test_spill_is_the_drivers(session, build, driver, name):
    kernel = build(name)

    SPILL_MATCHES_DRIVER.expect(kernel.info(SPILL), equals=[driver_figure(session, kernel, "spill")])


def native_program(session):
    """Returns a new context, a module that the driver itself builds there, and the program that wraps it."""
    context, il = Context.create([session.device]), kernels.image("pressure", "spirv")
    module = session.driver.create_module(context.native(), session.device.native(), il)
    borrowed = {"isNativeHandleOwned": False}
    return context, module, session.runtime.call("urProgramCreateWithNativeHandle", module, context, borrowed)


@pytest.mark.drivers("level_zero")
def test_spill_of_a_native_program(session):
    *_, program = native_program(session)

    kernel = program.kernel("heavy")

    SPILL_MATCHES_DRIVER.expect(kernel.info(SPILL), equals=[driver_figures(session, kernel).spill])


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("owned", [False, True], ids=["borrowed", "owned"])
def test_spill_of_a_native_kernel(session, ur, driver, owned):
    context, module, program = native_program(session)
    native, properties = driver.create_kernel(module, "heavy"), {"isNativeHandleOwned": owned}

    kernel = ur.call("urKernelCreateWithNativeHandle", native, context, program, properties)

    SPILL_MATCHES_DRIVER.expect(kernel.info(SPILL), equals=[driver_figures(session, kernel).spill])


def test_spilling_kernel_shows_more_than_a_plain_one(session, build, driver):
    light, heavy = build("light"), build("heavy")
    requires(driver_figures(session, heavy).spill, machine_lacks("a device on which the heavy kernel spills"))

    spills = light.info(SPILL) + heavy.info(SPILL)

    FOLLOWS_PRESSURE.require(spills[0] < spills[-1], expected="more in the heavy kernel", observed=spills)


@pytest.mark.drivers("level_zero")
def test_large_register_file_lowers_spill(session, build):
    small = build("heavy")
    requires(driver_figures(session, small).spill, machine_lacks("a device on which the heavy kernel spills"))
    requires(figures.has_large_register_file(session), machine_lacks("a device with a large register file"))

    spills = build("heavy", options=figures.LARGE_REGISTER_FILE).info(SPILL) + small.info(SPILL)

    LARGE_FILE_LOWERS_SPILL.require(spills[0] < spills[-1], expected="less with the option", observed=spills)
