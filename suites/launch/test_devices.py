"""One kernel on several devices of a context."""

import pytest

from ur_bindings import Context
from ur_conformance.figures import KernelFigures
from ur_conformance.testing import Rule
from ur_conformance.testing.mirror import LAUNCH, Mirror
from ur_conformance.testing.needs import il_programs, several_devices, sub_devices
from ur_conformance.testing.rig import word

RUNS_ON_EACH = Rule(
    "launch.devices.each", "A kernel runs on each device that its program was built for.", judges=LAUNCH
)
GROUP_SUITS_DEVICE = Rule(
    "launch.devices.chosen-group",
    "The group size that the adapter chooses suits the queue's device.",
    judges=LAUNCH,
)

pytestmark = il_programs.mark


def mirrors_with(session, program_name, devices):
    context = Context.create(devices)
    program = session.create_program(program_name, context, devices).build(context)
    return program, [Mirror(session, context, device) for device in devices]


@pytest.mark.parametrize("choose", [several_devices, sub_devices])
def test_runs_on_each_device(session, choose):
    program, mirrors = mirrors_with(session, "constants", choose(session)[:-3:-1])
    kernel = program.kernel("read_constants")

    with RUNS_ON_EACH.answering():
        for mirror in mirrors:
            mirror.launch(kernel, [1], [mirror.array(24)])

    for mirror in mirrors:
        mirror.check(RUNS_ON_EACH)


def test_devices_with_different_limits(session, machine, devices):
    for limits in (64, 1024), (1024, 64):
        for device, limit in zip(devices, limits, strict=False):
            machine.device(device.native()).figures["affine"] = KernelFigures(max_group_size=limit)
        program, mirrors = mirrors_with(session, "basic", devices[:2])

        for mirror in mirrors:
            with mirror.checking(GROUP_SUITS_DEVICE):
                arguments = [mirror.array(4096), word(3), word(1)]
                mirror.launch(mirror.kernel("affine", program), [1024], arguments)
