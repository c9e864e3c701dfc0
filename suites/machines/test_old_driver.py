"""Level Zero drivers and loaders that lack functions which an adapter would like to call."""

from dataclasses import replace

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.machines import Model, use_machine

WORKS_ON_OLD_DRIVER = Rule(
    "machines.old-driver",
    "On an old driver, the devices are found, a queue can be made with any hint, and a command buffer "
    "can be made if the device reports support for them.",
)

pytestmark = [pytest.mark.own_process, pytest.mark.simulated, pytest.mark.drivers("level_zero")]


def test_a_new_gpu_under_an_old_loader(session):
    """Devices are found when the Level Zero loader, as a Linux distribution ships it, predates the driver."""
    use_machine(session, Model("bmg", "25.18", loader="23.43"), [0, 0])

    WORKS_ON_OLD_DRIVER.expect(len(session.devices), equals=2, judges="urDeviceGet")


def test_what_is_promised_can_be_made(session):
    """Queues and command buffers can be made on a driver that cannot append one command list to another."""
    use_machine(session, Model("lnl", "24.39"), [0])
    # If a variant forces that path anyway, the adapter logs why it cannot take it and aborts on purpose.
    not_forced = {**session.target.environment, "UR_L0_CMD_BUFFER_USE_IMMEDIATE_APPEND_PATH": "0"}
    session.target = replace(session.target, environment=not_forced)
    ur, context, device = session.runtime, session.context, session.device

    calls = [ur.attempt("urQueueCreate", context, device, {"flags": "SUBMISSION_BATCHED"})]
    if ask(device, "COMMAND_BUFFER_SUPPORT_EXP"):
        calls.append(ur.attempt("urCommandBufferCreateExp", context, device, {}))

    refused = [call for call in calls if not call.ok]
    errors = [f"{call.function} returned {call.result}" for call in refused]
    WORKS_ON_OLD_DRIVER.expect(errors, equals=[], judges=refused or calls)
