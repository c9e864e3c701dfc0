"""With no environment variable set, a GPU's generation decides which Level Zero adapter offers the GPU."""

import os

import pytest

from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.machines import Model, use_machine
from ur_conformance.testing.target import SELECTOR, let_loader_find_adapters

OFFERED_ONCE = Rule(
    "machines.offered-once",
    "Exactly one of a backend's adapters offers each device.",
    Basis.GUIDE,
    judges="urAdapterGet urPlatformGet",
)

# For each version of the adapter, a GPU that this version should offer.
PRODUCTS = {1: "arl", 2: "bmg"}


@pytest.mark.own_process
@pytest.mark.simulated
@pytest.mark.drivers("level_zero")
def test_a_device_is_offered_once(session):
    use_machine(session, Model(PRODUCTS.get(session.target.adapter.version)), [0])
    ur = session.runtime
    for name in ("UR_LOADER_USE_LEVEL_ZERO_V2", "SYCL_UR_USE_LEVEL_ZERO_V2"):
        os.environ.pop(name, None)
    os.environ[SELECTOR] = "level_zero:*"
    let_loader_find_adapters(ur, session.target)

    adapters = [adapter for adapter in ur.start() if adapter.info("BACKEND") == "LEVEL_ZERO"]

    devices = [device for adapter in adapters for each in adapter.platforms() for device in each.devices()]
    OFFERED_ONCE.expect(len(devices), equals=1)
