"""An info query must give the same value as the driver, wherever the driver can be asked directly."""

from itertools import permutations

import pytest

from suites.meaning.common import LATEST_QUERY, ask_with_call, every_device, on_each
from suites.meaning.facts import cuda_and_hip, level_zero, opencl
from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.testing import Basis, Rule, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import several_devices

MATCHES_DRIVER = Rule(
    "meaning.witness.same-fact",
    "An info query gives the same value as the driver gives when it is asked directly.",
    Basis.DRIVER,
)
FOR_THE_DEVICE_ASKED = Rule(
    "meaning.witness.device-asked",
    "A kernel's figures for a device are the driver's for that device, not for another.",
    Basis.DRIVER,
    judges=LATEST_QUERY,
)
HINT_MATCHES_DRIVER = Rule(
    "meaning.witness.same-hint",
    "A preferred size or vector width equals the driver's, although an adapter may have reason to differ.",
    Basis.DRIVER,
    advisory=True,
)

DRIVERS = {"opencl": opencl, "level_zero": level_zero, "cuda": cuda_and_hip.CUDA, "hip": cuda_and_hip.HIP}
PEER_QUERIES = ["UR_PEER_ACCESS_SUPPORT", "UR_PEER_ATOMICS_SUPPORT"]
# The figure behind each query, and a different value of it for each of two devices.
FIGURES = {
    "WORK_GROUP_SIZE": ("max_group_size", [512, 256]),
    "LOCAL_MEM_SIZE": ("local", [2048, 4096]),
    "PRIVATE_MEM_SIZE": ("private", [96, 160]),
    "MAX_SUB_GROUP_SIZE": ("simd_width", [32, 16]),
}


def queries_of(table):
    """Parametrises a test over the queries of a table in facts/. Each runs on the drivers that list it."""
    drivers = {}
    for driver, facts in DRIVERS.items():
        for query in getattr(facts, table, ()):
            drivers.setdefault(query, []).append(driver)
    cases = [pytest.param(query, marks=pytest.mark.drivers(*names)) for query, names in drivers.items()]
    return pytest.mark.parametrize("query", cases)


@pytest.fixture
def facts(session):
    return DRIVERS[session.target.adapter.driver]


def expect_fact(query, answer, entry, fact, detail=""):
    """Checks that the adapter's `answer`, a value and its call, equals the value that the driver reports."""
    observed, call = answer
    no_fact = f"a driver that reports the same fact as {call.label}"
    try:
        true_value = fact(entry) if isinstance(entry, str) else entry(fact)
    except DriverError as error:
        raise machine_lacks(f"{no_fact}: {error}") from None
    requires(true_value is not None, machine_lacks(no_fact))
    is_hint = query.startswith("PREFERRED_WORK_GROUP") or "VECTOR_WIDTH" in query
    rule = HINT_MATCHES_DRIVER if is_hint else MATCHES_DRIVER
    rule.expect(observed, equals=true_value, detail=detail, judges=call)


def expect_of_devices(session, devices, facts, query, entry):
    def check(device):
        answer = ask_with_call(device, query)
        expect_fact(query, answer, entry, facts.about_device(session, device), detail=repr(device))

    on_each(devices, check)


@queries_of("PLATFORM")
def test_platform(session, platform, facts, query):
    expect_fact(query, ask_with_call(platform, query), facts.PLATFORM[query], facts.about_platform(session))


@queries_of("DEVICE")
def test_device(session, facts, query):
    expect_of_devices(session, every_device(session), facts, query, facts.DEVICE[query])


@pytest.mark.parametrize("shape", ["one-device", "several-devices"])
@queries_of("POWER")
def test_power_limit(session, facts, query, shape):
    """Power limits come from a management library, which has its own handles and order for the devices."""
    devices = [session.device] if shape == "one-device" else several_devices(session)

    expect_of_devices(session, devices, facts, query, facts.POWER[query])


@pytest.mark.drivers("level_zero", "cuda", "hip")
@pytest.mark.parametrize("query", PEER_QUERIES)
def test_peer(session, driver, query):
    several_devices(session)  # Skips the test where there is only one.

    is_ever_supported = False
    for device, peer in permutations(every_device(session), 2):
        supported = driver.peer_access(device.native(), peer.native())[PEER_QUERIES.index(query)]

        # The header counts only 1 as yes.
        answer = ask(device, query, peer)
        agrees = (answer == 1) == supported
        MATCHES_DRIVER.require(agrees, expected=int(supported), observed=answer, judges=LATEST_QUERY)
        is_ever_supported |= supported

    requires(is_ever_supported, machine_lacks(f"two devices for which the driver says yes to {query}"))


@pytest.mark.simulated
@queries_of("READINGS")
def test_device_reading(session, facts, query):
    expect_of_devices(session, every_device(session), facts, query, facts.READINGS[query])


@queries_of("KERNEL")
def test_kernel(session, build, device, facts, query):
    for name in ("light", "heavy", "static_local", "required_size"):
        kernel = build(name)

        answer = ask_with_call(kernel, query, device)

        expect_fact(query, answer, facts.KERNEL[query], facts.about_kernel(session, kernel), detail=name)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("query", FIGURES)
def test_kernel_on_each_device(build, machine, devices, query):
    figure, values = FIGURES[query]
    pair = devices[1:3]
    for device, value in zip(pair, values, strict=True):
        machine.device(device.native()).figures["light"] = KernelFigures(**{figure: value})

    kernel = build("light", pair)

    FOR_THE_DEVICE_ASKED.expect([ask(kernel, query, device) for device in pair], equals=values)
