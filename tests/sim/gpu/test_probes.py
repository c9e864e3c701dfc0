"""Holds the simulated CUDA and HIP drivers to what the real drivers answered."""

import subprocess
import sys

import pytest

from tests.sim.gpu.probes import answers
from tests.sim.gpu.probes.rows import PROBES
from ur_conformance.base import shipped
from ur_conformance.config.adapters import Target

_BOTH = {
    "device": "A simulated device says so in its name.",
    "wait with flags 1": "The flag is for stream capture, which is a gap.",
}
# Where a simulator answers otherwise on purpose, and why.
DIFFERENT = {
    "cuda": {**_BOTH, "a kernel node on a new thread": "The driver crashes. The simulator records misuse."},
    "hip": {
        **_BOTH,
        "fill of a mapping with access 0": "The GPU faults. The simulator refuses the call.",
        "kernel on a peer's memory": "The GPU faults. The simulator records misuse.",
    },
}


@pytest.mark.parametrize("driver", DIFFERENT)
def test_the_simulator_answers_as_the_real_driver(driver):
    real = answers.recorded(driver)

    simulated = dict(answers.ask(Target(driver, simulated=True), PROBES))

    assert [name for name in DIFFERENT[driver] if simulated.pop(name) == real.pop(name)] == []
    assert {name: simulated.pop(name, None) for name in real} == real
    # CUDA's answers were recorded with one GPU.
    assert [name for name in simulated if "peer" not in name] == []


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["hip-sim", "-k", "strided"], 0, "0 of 8 answers are not as recorded"),
        (["hip-sim", "-k", "flags 1"], 1, "(recorded: dies with SIGSEGV)"),
        (["hip-sim", "-k", "no such"], 2, "no probe"),
        (["hip-sim", "--record"], 2, "only a real driver"),
    ],
)
def test_the_command(arguments, status, text):
    command = [sys.executable, "-m", "tests.sim.gpu.probes", *arguments]

    ended = subprocess.run(command, cwd=shipped.ROOT, capture_output=True, text=True, check=False)

    assert (ended.returncode, text in ended.stdout + ended.stderr) == (status, True)
