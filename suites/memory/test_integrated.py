"""Buffers on an integrated GPU. The Level Zero adapters have separate code that keeps them in host memory."""

import pytest

from suites.memory import test_mapping
from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import FUNCTIONS_OF, READERS, WRITERS, TrackingRig

BEHAVES_ALIKE = Rule(
    "memory.integrated.same-bytes",
    "Commands on a buffer move the same bytes on an integrated GPU as on a discrete one.",
    judges="urEnqueueMemBufferMap urEnqueueMemUnmap",
)

# An adapter reads a device's properties only once, so each test needs a new process.
pytestmark = [pytest.mark.own_process, pytest.mark.simulated, pytest.mark.drivers("level_zero")]


@pytest.fixture
def rig(session, machine):
    for gpu in machine.devices:
        gpu.integrated = True
    return TrackingRig(session)


def test_each_command_keeps_to_its_range(rig):
    buffer = rig.buffer(200)

    for name, write in WRITERS.items():
        write(rig, buffer, 40, 60)
        rig.expect(BEHAVES_ALIKE, buffer, judges=FUNCTIONS_OF[name])
    for name in READERS:
        rig.expect_read(BEHAVES_ALIKE, name, buffer, 40, 60, judges=FUNCTIONS_OF[name])


def test_a_mapping_brings_the_host_memory_up_to_date(rig):
    test_mapping.test_a_mapping_brings_the_host_memory_up_to_date(rig)


def test_a_mapping_for_writing_keeps_earlier_writes(rig):
    buffer = rig.buffer(200, "use-host")
    rig.write(buffer, 0, 200)

    rig.unmap(buffer, rig.map(buffer, "WRITE", 0, 200))

    rig.expect(BEHAVES_ALIKE, buffer)


def test_the_host_memory_does_not_follow_a_copy(rig):
    buffer = rig.buffer(200, "copy-host")

    rig.write_mapped(buffer, 0, 200)

    buffer.host.expect_on_host(BEHAVES_ALIKE)
    rig.expect(BEHAVES_ALIKE, buffer)
