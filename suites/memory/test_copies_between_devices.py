"""Non-blocking USM copies between two devices. An adapter may stage them through the host."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.rig import batched, word

ARRIVES = Rule(
    "memory.devices.pending-copy",
    "When a copy between devices is complete, it has moved the bytes that its wait list left in the source.",
    judges="urEnqueueUSMMemcpy",
)

SIZE = 256


@pytest.mark.parametrize("by", ["source", "destination"])
@pytest.mark.parametrize("kind", ["immediate", batched("batched")])
def test_a_copy_after_a_fill(session, kind, by):
    first, second = TrackingRig.on_two_devices(session)
    source, destination = first.usm("DEVICE", SIZE), second.usm("DEVICE", 2 * SIZE)
    filling = first.new_queue(kind)
    filled = filling.enqueue("USMFill", source.handle, 4, word(7), SIZE)
    filling.flush()
    queue = (first if by == "source" else second).new_queue(kind)

    with ARRIVES.answering():
        queue.enqueue("USMMemcpy", False, destination.handle + 8, source.handle, SIZE, after=[filled]).wait()

    destination.model[8 : 8 + SIZE] = word(7) * (SIZE // 4)
    second.expect(ARRIVES, destination)
