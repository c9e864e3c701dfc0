"""Machines other than the default one, as the driver's caller sees them."""

import subprocess
import sys

import pytest

from tests.sim.level_zero.conftest import Client
from ur_conformance import sim
from ur_conformance.sim.level_zero.devices import Clock
from ur_conformance.sim.models import Model, SecondDriver


def test_an_old_loader_has_no_symbol_for_a_later_function():
    script = """
import ctypes
from ur_conformance import sim
sim.start("level_zero", model=sim.Model(driver="24.39"))
loader = ctypes.CDLL("libze_loader.so.1")
names = "zeCommandListIsImmediate", "zeInitDrivers", "zeDeviceSynchronize"
print([hasattr(loader, name) for name in names])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[True, False, False]\n"


def test_a_new_loader_refuses_what_the_driver_lacks():
    client = Client(sim.start("level_zero", model=Model(driver="24.39", loader="26.31")))

    assert client.result("DeviceSynchronize", client.device) == "UNSUPPORTED_FEATURE"
    assert "ZE_extension_device_vector_sizes" not in client.witness.extensions(client.driver)


@pytest.mark.parametrize(
    ("hierarchy", "count", "knows_card"), [("COMPOSITE", 2, False), ("FLAT", 3, False), ("COMBINED", 3, True)]
)
def test_hierarchies(hierarchy, count, knows_card):
    machine = sim.start("level_zero", [2, 0], Model(hierarchy=hierarchy))
    client = Client(machine)
    found, handles, root = (
        client.array("uint32_t", 3),
        client.array("uintptr_t", 0, 0, 0),
        client.array("uintptr_t", 1),
    )

    client.DeviceGet(client.driver, found, handles)
    client.DeviceGetRootDevice(handles[0], root)

    assert (found[0], root[0]) == (count, machine.devices[0].handle if knows_card else 0)


def test_two_drivers_have_their_own_versions():
    model = Model(driver="26.31", second_driver=SecondDriver("lnl", "24.39"))
    witness = Client(sim.start("level_zero", model=model)).witness

    assert [witness.api_version(driver) for driver in witness.drivers()] == [(1, 17), (1, 6)]


def test_a_short_counter_has_wrapped_and_can_wrap_again():
    clock = Clock(19_200_000, 36, 32)
    clock.rewind()
    assert clock.now() >> 32 == 5

    clock.wraps_in_commands = True
    assert clock.span(10**9, 2 * 10**9) == [2**32 - 1, 19_200_000]
