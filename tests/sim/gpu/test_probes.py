"""Holds the simulated CUDA and HIP drivers to what the real drivers answered."""

import pytest

from tests.sim.gpu.probes import answers
from tests.sim.gpu.probes.rows import PROBES
from ur_conformance.config.adapters import Target

_NAMED = {"device": "A simulated device says so in its name."}
# Where a simulator answers otherwise on purpose, and why.
DIFFERENT = {
    "hip": _NAMED
    | {
        "fill of a mapping with access 0": "The GPU faults. The simulator refuses the call.",
        "kernel on a peer's memory": "The GPU faults. The simulator records misuse.",
        "wait with flags 1": "The flag is for stream capture, which is a gap.",
    },
}


@pytest.mark.parametrize("driver", DIFFERENT)
def test_the_simulator_answers_as_the_real_driver(driver):
    real = answers.recorded(driver)

    simulated = dict(answers.ask(Target(driver, simulated=True), PROBES))

    assert all(simulated.pop(name) != real.pop(name) for name in DIFFERENT[driver])
    assert simulated == real
