"""The kernel query NUM_REGS gives the number of registers that the driver's compiler reports."""

from functools import partial

import pytest

from suites.kernel.figures import REGS, driver_figure, driver_figures, expect_driver_error, require_claim
from ur_conformance.figures import KernelFigures
from ur_conformance.testing import Basis, Rule, machine_lacks, requires

count_rule = partial(Rule, basis=Basis.DRIVER, judges="urKernelGetInfo(NUM_REGS)")
REGS_MATCH_DRIVER = count_rule(
    "kernel.regs.matches-driver", "NUM_REGS is the register count that the driver's compiler reports."
)
REGS_IGNORE_ARGUMENTS = Rule(
    "kernel.regs.independent-of-arguments",
    "Arguments that a kernel never uses do not change NUM_REGS.",
    judges="urKernelGetInfo(NUM_REGS)",
)
REGS_FOLLOW_PRESSURE = count_rule(
    "kernel.regs.follows-pressure", "A kernel that keeps more values live uses more registers."
)
REGS_OBEY_LIMIT = count_rule("kernel.regs.obeys-limit", "NUM_REGS stays within --maxrregcount.")
SPILL_IS_PRIVATE = Rule(
    "kernel.regs.spill-is-private",
    "Values that spill because of a register limit count towards PRIVATE_MEM_SIZE.",
    Basis.DRIVER,
    judges="urKernelGetGroupInfo(PRIVATE_MEM_SIZE)",
)
REGS_ERROR_SURFACES = Rule(
    "kernel.regs.driver-error",
    "If the driver cannot give the count, NUM_REGS gives an error.",
    Basis.DRIVER,
)
LIMIT = 32


@pytest.fixture(autouse=True)
def _claimed(session):
    require_claim(session, REGS)


@pytest.mark.parametrize("name", ["light", "heavy"])
def test_count_is_the_drivers(session, build, driver, name):
    kernel = build(name)

    REGS_MATCH_DRIVER.expect(kernel.info(REGS), equals=driver_figure(session, kernel, "registers"))


@pytest.mark.drivers("cuda", "hip")
def test_count_is_that_of_the_kernels_own_device(build, machine, devices):
    for index, device in enumerate(devices):
        machine.device(device.native()).figures["heavy"] = KernelFigures(registers=40 + index)

    counts = [build("heavy", [device]).info(REGS) for device in devices]

    REGS_MATCH_DRIVER.expect(counts, equals=[40 + index for index in range(len(devices))])


def test_unused_arguments_do_not_change_the_count(session, build, driver):
    three, seven = build("three_arguments"), build("seven_arguments")
    stated, with_more = (driver_figures(session, kernel).registers for kernel in (three, seven))
    requires(stated == with_more, machine_lacks("a compiler that gives unused arguments no registers"))

    counts = [seven.info(REGS), three.info(REGS)]

    REGS_IGNORE_ARGUMENTS.require(counts[0] == counts[1], expected="equal counts", observed=counts)
    # An adapter that always gave the same number would pass the check above.
    if stated is not None:
        REGS_MATCH_DRIVER.expect(counts[0], equals=stated)


# An Intel GPU gives every kernel the whole register file.
@pytest.mark.drivers("cuda", "hip")
def test_count_rises_with_pressure(build):
    counts = [build("light").info(REGS), build("heavy").info(REGS)]

    REGS_FOLLOW_PRESSURE.require(counts[0] < counts[1], expected="more in the heavy kernel", observed=counts)


@pytest.mark.drivers("cuda")
def test_count_obeys_the_limit(build):
    count = build("heavy", options=f"--maxrregcount={LIMIT}").info(REGS)

    REGS_OBEY_LIMIT.require(0 < count <= LIMIT, expected=f"1 to {LIMIT}", observed=count)


@pytest.mark.drivers("cuda")
def test_limit_shows_in_private_memory(build, device):
    free, limited = build("heavy"), build("heavy", options=f"--maxrregcount={LIMIT}")

    sizes = [kernel.info("PRIVATE_MEM_SIZE", device) for kernel in (free, limited)]

    SPILL_IS_PRIVATE.require(sizes[0] < sizes[1], expected="more under the limit", observed=sizes)


# The failed call may leak a reference to a program that other tests share.
@pytest.mark.unbalanced
@pytest.mark.drivers("cuda", "hip")
def test_driver_error_surfaces(session, machine):
    function = {"cuda": "cuFuncGetAttribute", "hip": "hipFuncGetAttribute"}[session.target.adapter.driver]

    expect_driver_error(REGS_ERROR_SURFACES, session, session.program("pressure"), REGS, function)
