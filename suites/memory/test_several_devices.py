"""Memory that is used from several devices of one context."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ur_conformance.testing import NO_ONE_CALL, Basis, Rule, shared_by
from ur_conformance.testing.byte_model import FUNCTIONS_OF, READERS, WRITERS, TrackingRig, maybe_uninitialised
from ur_conformance.testing.strategies import spans

MIGRATES = Rule(
    "memory.devices.buffer-migrates",
    "A buffer has one content, whichever device of its context wrote it or reads it.",
    Basis.GUIDE,
    judges="urEnqueueMemBufferRead",
)
USM_CROSSES = Rule(
    "memory.devices.usm-copy",
    "A copy moves bytes between the allocations of two devices.",
    judges="urEnqueueUSMMemcpy",
)

SIZE = 128


def two_rigs(session):
    """Returns the rigs of two devices. Each command of either rig waits for the last command of both."""
    first, second = TrackingRig.on_two_devices(session)
    first.history = second.history = []
    return first, second


@pytest.mark.parametrize("reader", READERS)
def test_another_device_reads(session, reader):
    first, second = two_rigs(session)
    buffer = first.buffer(SIZE)

    with maybe_uninitialised():
        second.expect_read(MIGRATES, reader, buffer, 0, SIZE, judges=FUNCTIONS_OF[reader])


@pytest.mark.parametrize("storage", ["use-host", "copy-host"])
def test_each_device_sees_the_initial_content(session, storage):
    first, second = two_rigs(session)
    buffer = first.buffer(SIZE, storage)

    second.expect(MIGRATES, buffer, judges="urMemBufferCreate")
    first.expect(MIGRATES, buffer, judges="urMemBufferCreate")


def test_a_kernel_sees_the_copy_and_not_the_host_memory(session):
    """A kernel on either device must see the bytes copied at creation, not later changes on the host."""
    for rig in reversed(two_rigs(session)):
        buffer = rig.buffer(SIZE, "copy-host")

        buffer.host.overwrite()

        rig.expect_read(MIGRATES, "kernel", buffer, 0, SIZE, judges=FUNCTIONS_OF["kernel"])


def test_another_device_reads_a_sub_buffer(session):
    first, second = two_rigs(session)

    with maybe_uninitialised():
        second.expect(MIGRATES, first.buffer(SIZE).sub_buffer(0, SIZE // 2))


def test_a_sub_buffer_at_the_end_moves_only_its_own_bytes(session):
    first, second = two_rigs(session)
    origin = max(rig.device.info("MEM_BASE_ADDR_ALIGN") for rig in (first, second))
    part = first.buffer(origin + SIZE).sub_buffer(origin, SIZE)
    first.write(part, 0, SIZE)

    second.expect_read(MIGRATES, "kernel", part, 0, SIZE, judges=FUNCTIONS_OF["kernel"])


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(("start", "size"), [(0, SIZE), (32, 48)], ids=["all", "part"])
def test_another_device_writes(session, writer, start, size):
    first, second = two_rigs(session)
    buffer = first.buffer(SIZE)

    WRITERS[writer](second, buffer, start, size)

    with maybe_uninitialised():
        first.expect(MIGRATES, buffer, judges=FUNCTIONS_OF[writer])


@pytest.mark.parametrize("writer", ["write", "kernel"])
def test_a_write_after_another_device_has_read(session, writer):
    first, second = two_rigs(session)
    buffer = first.buffer(SIZE)
    second.read(buffer, 0, SIZE)

    WRITERS[writer](first, buffer, 0, SIZE)

    second.expect(MIGRATES, buffer, judges=FUNCTIONS_OF[writer])
    first.expect(MIGRATES, buffer, judges=FUNCTIONS_OF[writer])


steps = st.tuples(st.integers(0, 1), st.sampled_from(list(WRITERS)), st.integers(0, 15), st.integers(1, 16))


@shared_by(3)
@given(steps=st.lists(steps, min_size=2, max_size=6))
@example(steps=[(1, "write", 8, 12), (0, "kernel", 0, 16)])
@example(steps=[(0, "write", 0, 1), (0, "map", 0, 1)])
def test_devices_take_turns(session, steps):
    rigs = two_rigs(session)
    buffer = rigs[0].buffer(SIZE)

    for device, writer, first_word, words in steps:
        WRITERS[writer](rigs[device], buffer, 4 * first_word, 4 * words)

    with maybe_uninitialised():
        for rig in rigs:
            rig.expect(MIGRATES, buffer, judges=NO_ONE_CALL)


@shared_by(2)
@given(span=spans, pushed=st.booleans(), kind=st.sampled_from(["DEVICE", "SHARED"]))
def test_a_copy_between_devices(session, span, pushed, kind):
    first, second = two_rigs(session)
    source, destination = first.usm(kind, span.size), second.usm(kind, span.total)

    (first if pushed else second).copy(source, 0, destination, span.start, span.size)

    second.expect(USM_CROSSES, destination)
