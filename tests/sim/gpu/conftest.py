import ctypes

import pytest

from tests.sim.gpu.direct import Gpu
from ur_conformance import sim


class SimulatedGpu(Gpu):
    def __init__(self, name):
        self.machine = sim.start(name, [0, 0])
        super().__init__(name)

    def holding(self, data):
        """Device memory, which the simulator lets a test read and write at once."""
        address = self.get("allocate", len(data))
        ctypes.memmove(address, data, len(data))
        return address


def started(name):
    gpu = SimulatedGpu(name)
    yield gpu
    assert gpu.machine.errors + gpu.machine.gaps + gpu.machine.misuse == []


@pytest.fixture(params=["cuda", "hip"])
def gpu(request):
    yield from started(request.param)


@pytest.fixture
def cuda():
    yield from started("cuda")


@pytest.fixture
def hip():
    yield from started("hip")
