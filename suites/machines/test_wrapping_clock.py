"""A GPU's timestamp counter wraps round, often every few minutes, and may do so during a command."""

import time

import pytest

from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.rig import Rig

SURVIVES_WRAP = Rule(
    "machines.clock-wraps",
    "COMMAND_END minus COMMAND_START is a command's duration, even if the timestamp counter wrapped.",
    judges="urEventGetProfilingInfo(COMMAND_START) urEventGetProfilingInfo(COMMAND_END)",
)

# Adapters convert ticks in floating point.
ROUNDING = 10_000

pytestmark = pytest.mark.drivers("level_zero")


@pytest.fixture
def rig(session):
    """In a shared context, v1 may reuse an event of another test, which has no timestamps."""
    return Rig.in_new_context(session)


@pytest.fixture
def queue(rig, machine):
    """A profiling queue, on a device whose timestamp counter wraps during every command."""
    clock = machine.device(rig.device.native()).clock
    requires(clock.kernel_bits != 64, machine_lacks("a timestamp counter of fewer than 64 bits"))
    clock.wraps_in_commands = True
    return rig.new_queue("in-order", "PROFILING_ENABLE")


def expect_duration(event, began):
    event.wait()
    duration = ask(event, "COMMAND_END") - ask(event, "COMMAND_START")
    is_possible = 0 <= duration <= time.monotonic_ns() - began + ROUNDING
    observed = "an end before the start" if duration < 0 else "more time than has passed"
    SURVIVES_WRAP.require(is_possible, expected="a duration", observed=observed, detail=f"{duration} ns")


@pytest.mark.parametrize("name", ["KernelLaunch", "USMMemcpy"])
def test_command(rig, queue, name):
    began = time.monotonic_ns()

    expect_duration(BY_NAME[name].on(rig).enqueue(queue), began)


def test_command_buffer(rig, queue):
    commands, began = rig.new_command_buffer(enableProfiling=True), time.monotonic_ns()
    commands.append("MemBufferFill", rig.context.buffer(8), b"a", 1, 0, 8)

    expect_duration(queue.enqueue("CommandBufferExp", commands.finalize()), began)
