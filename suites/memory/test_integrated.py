"""Buffers on an integrated GPU, which the Level Zero adapters keep in host memory, by separate code."""

import pytest

from suites.memory.host_memory import check_host_memory_is_current
from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import FUNCTIONS_OF, READERS, WRITERS, TrackingRig, expect_on_host

BEHAVES_ALIKE = Rule(
    "memory.integrated.same-bytes",
    "Commands on a buffer move the same bytes on an integrated GPU as on a discrete one.",
    judges="urEnqueueMemBufferMap urEnqueueMemUnmap",
)

# An adapter asks what a device is like only once.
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
        BEHAVES_ALIKE.expect(
            rig.read(buffer, 0, 200),
            equals=bytes(buffer.model),
            detail=f"after {name}",
            judges=FUNCTIONS_OF[name],
        )
    for name, read in READERS.items():
        BEHAVES_ALIKE.expect(
            read(rig, buffer, 40, 60),
            equals=bytes(buffer.model[40:100]),
            detail=name,
            judges=FUNCTIONS_OF[name],
        )


def test_a_mapping_brings_the_host_memory_up_to_date(rig):
    check_host_memory_is_current(rig)


def test_a_mapping_for_writing_keeps_earlier_writes(rig):
    buffer = rig.buffer(200, "use-host")
    rig.write(buffer, 0, 200)

    rig.unmap(buffer, rig.map(buffer, "WRITE", 0, 200))

    rig.expect(BEHAVES_ALIKE, buffer)


def test_the_host_memory_does_not_follow_a_copy(rig):
    buffer = rig.buffer(200, "copy-host")

    rig.write_mapped(buffer, 0, 200)

    expect_on_host(BEHAVES_ALIKE, buffer.host)
    rig.expect(BEHAVES_ALIKE, buffer)
