"""The driver as a witness: where it has the same fact, the adapter must give the driver's value."""

import pytest

from suites.meaning.asking import ask, every_device, on_each
from suites.meaning.facts import cuda, hip, level_zero, opencl
from suites.meaning.objects import KERNEL, PROGRAM
from suites.meaning.rules import MATCHES_DRIVER
from ur_bindings import Context
from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.testing import Basis, NotApplicable, Rule

FOR_THE_DEVICE_ASKED = Rule(
    "meaning.witness.device-asked",
    "A kernel's figures for a device are the driver's for that device, not for another.",
    Basis.DRIVER,
)

DRIVERS = {"opencl": opencl, "level_zero": level_zero, "cuda": cuda, "hip": hip}
# The figure behind each query, and a different value of it for each of two devices.
FIGURES = {
    "WORK_GROUP_SIZE": ("max_group_size", [512, 256]),
    "LOCAL_MEM_SIZE": ("local", [2048, 4096]),
    "PRIVATE_MEM_SIZE": ("private", [96, 160]),
    "MAX_SUB_GROUP_SIZE": ("simd_width", [32, 16]),
}


def queries_of(table):
    """Each query that is in that table of some driver, for the drivers that have it."""
    drivers = {}
    for driver, facts in DRIVERS.items():
        for query in getattr(facts, table, ()):
            drivers.setdefault(query, []).append(driver)
    cases = [pytest.param(query, marks=pytest.mark.drivers(*names)) for query, names in drivers.items()]
    return pytest.mark.parametrize("query", cases)


@pytest.fixture
def facts(session):
    return DRIVERS[session.target.adapter.driver]


def expect_fact(observed, entry, fact, detail=""):
    try:
        true_value = fact(entry) if isinstance(entry, str) else entry(fact)
    except DriverError as error:
        raise NotApplicable(f"the driver does not say: {error}") from None
    if true_value is None:
        raise NotApplicable("the driver does not say")
    MATCHES_DRIVER.expect(observed, equals=true_value, detail=detail)


def expect_of_every_device(session, facts, query, entry):
    def check(device):
        expect_fact(ask(device, query), entry, facts.about_device(session, device), detail=repr(device))

    on_each(every_device(session), check)


@queries_of("PLATFORM")
def test_platform(session, platform, facts, query):
    expect_fact(ask(platform, query), facts.PLATFORM[query], facts.about_platform(session))


@queries_of("DEVICE")
def test_device(session, facts, query):
    expect_of_every_device(session, facts, query, facts.DEVICE[query])


@pytest.mark.simulated
@queries_of("READINGS")
def test_device_reading(session, facts, query):
    expect_of_every_device(session, facts, query, facts.READINGS[query])


@queries_of("KERNEL")
def test_kernel(session, build, device, facts, query):
    for name in ("light", "heavy", "static_local", "required_size"):
        kernel = build(name)

        observed = ask(kernel, query, device)

        expect_fact(observed, facts.KERNEL[query], facts.about_kernel(session, kernel, name), detail=name)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("query", FIGURES)
def test_kernel_on_each_device(session, machine, devices, query):
    figure, values = FIGURES[query]
    pair = devices[1:3]
    for device, value in zip(pair, values, strict=True):
        machine.device(device.native()).figures[KERNEL] = KernelFigures(**{figure: value})
    context = Context.create(pair)

    kernel = session.create_program(PROGRAM, context, pair).build(context).kernel(KERNEL)

    FOR_THE_DEVICE_ASKED.expect([ask(kernel, query, device) for device in pair], equals=values)
