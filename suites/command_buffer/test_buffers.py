"""Recorded commands on buffers. An adapter may keep several copies of a buffer, and must use the latest."""

import pytest

from suites.command_buffer.recorder import APPEND_AND_SUBMIT, Recorder
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.byte_model import SIMPLE_STORAGES, TrackingRig, tracking_rig

__all__ = ["tracking_rig"]

STAYS_COHERENT = Rule(
    "command-buffer.buffers.coherent",
    "A command buffer's run sees a buffer's latest content, and later commands see what the run wrote.",
    Basis.GUIDE,
    judges=APPEND_AND_SUBMIT,
)

SIZE = 64


def recorded_copy(rig, source, destination):
    """Records a copy between two buffers, and returns a function that runs it."""
    recorder = Recorder(rig)
    recorder.enqueue("MemBufferCopy", source.handle, destination.handle, 0, 0, SIZE)

    def run():
        recorder.submit(rig.queue, after=rig.history or ()).wait()
        destination.model[:SIZE] = source.model[:SIZE]

    return run


@pytest.mark.parametrize("storage", SIMPLE_STORAGES)
def test_mapped_between_runs(rig, storage):
    source, destination = rig.buffer(SIZE, storage), rig.buffer(SIZE, storage)
    run = recorded_copy(rig, source, destination)

    for _ in range(2):
        rig.write_mapped(source, 0, SIZE)
        run()

        rig.expect_read(STAYS_COHERENT, "map", destination, 0, SIZE)


@pytest.mark.parametrize("storage", ["use-host", "copy-host"])
def test_first_use_is_recorded(rig, storage):
    """A recorded copy must work as the first use of its buffers, which is when adapters allocate them."""
    source, destination = rig.unused_buffer(SIZE, storage), rig.unused_buffer(2 * SIZE, storage)

    recorded_copy(rig, source, destination)()

    rig.expect(STAYS_COHERENT, destination, source)


def test_sub_buffers(rig):
    start = max(rig.device.info("MEM_BASE_ADDR_ALIGN") // 8, SIZE)
    source, destination = rig.buffer(2 * start), rig.buffer(3 * start)

    recorded_copy(rig, source.sub_buffer(start, SIZE), destination.sub_buffer(2 * start, SIZE))()

    rig.expect(STAYS_COHERENT, destination, source)


def test_written_on_another_device_between_runs(session):
    rig, other = TrackingRig.on_two_devices(session)
    rig.history = other.history = []
    source, destination = rig.buffer(SIZE), rig.buffer(SIZE)
    run = recorded_copy(rig, source, destination)

    other.write(source, 0, SIZE)
    run()

    rig.expect(STAYS_COHERENT, destination)
