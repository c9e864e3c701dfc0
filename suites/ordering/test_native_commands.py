"""Native commands. Other files test their order among other commands, as they do for every command."""

import pytest

from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.indirect_commands import NATIVE_COPY_OF_BUFFERS
from ur_conformance.testing.recipes.enqueue import NATIVE_COMMANDS
from ur_conformance.testing.rig import Rig

IS_CALLED_AT_ONCE = Rule(
    "ordering.native.called",
    "A native command's function is called once, with the queue and its data, before the call returns.",
    Basis.GUIDE,
    judges="urEnqueueNativeCommandExp",
)
BUFFERS_FOLLOW = Rule(
    "ordering.native.buffers",
    "The buffers that a native command lists are moved to its device, and keep what the command wrote.",
    judges="urEnqueueNativeCommandExp",
)


@pytest.mark.parametrize("properties", [None, {"flags": 0}], ids=["plain", "with-properties"])
def test_function_is_called(rig, queue, properties):
    rig.require_yes(NATIVE_COMMANDS)
    data, calls = rig.host(bytes(4)), []

    queue.enqueue("NativeCommandExp", lambda *given: calls.append(given), data, pProperties=properties)

    is_right = calls == [(queue, data)]
    observed = "one call, with other arguments" if len(calls) == 1 else f"{len(calls)} calls"
    IS_CALLED_AT_ONCE.require(is_right, expected="one call, with the queue and data", observed=observed)


def test_buffers_of_another_device(rig):
    rig.require_yes(NATIVE_COMMANDS)
    rig, other = Rig.on_two_devices(rig.session)
    prepared, elsewhere = NATIVE_COPY_OF_BUFFERS.on(rig), other.new_queue()
    writes = prepared.prepare(elsewhere)
    elsewhere.finish()

    copied = prepared.enqueue(rig.new_queue(), after=writes)

    BUFFERS_FOLLOW.expect(prepared.result(elsewhere, after=[copied]), equals=prepared.expected)
