"""Creating buffers, and reading, writing and copying ranges of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ur_bindings import HostMemory
from ur_conformance.testing import Rule, ranges, shared_by
from ur_conformance.testing.byte_model import (
    FROM_HOST,
    FUNCTIONS_OF,
    READERS,
    SIMPLE_STORAGES,
    WRITERS,
    maybe_uninitialised,
    noise,
)
from ur_conformance.testing.strategies import accesses, sizes, spans, storages
from ur_conformance.testing.target import scheduler

STARTS_WITH_HOST_BYTES = Rule(
    "memory.buffer.initial-content",
    "A buffer created from host memory starts with its bytes.",
    judges="urMemBufferCreate",
)
COPY_IS_SEPARATE = Rule(
    "memory.buffer.copy-is-separate",
    "A buffer that copied host memory neither reads nor writes that memory again.",
    judges="urMemBufferCreate",
)
TRANSFERS = Rule(
    "memory.buffer.transfer",
    "A command on a buffer reads or changes the bytes that it names, and no others.",
    judges="urEnqueueMemBufferWrite",
)


@pytest.mark.parametrize("storage", FROM_HOST)
@shared_by(3)
@given(size=sizes, access=accesses)
def test_a_buffer_starts_with_the_host_bytes(rig, storage, size, access):
    buffer = rig.unused_buffer(size, storage, access)

    with maybe_uninitialised():
        rig.expect(STARTS_WITH_HOST_BYTES, buffer, buffer.host)


@pytest.mark.parametrize("reader", READERS)
def test_a_copy_does_not_follow_the_host_memory(rig, reader):
    buffer = rig.unused_buffer(256, "copy-host")

    buffer.host.overwrite()

    rig.expect_read(COPY_IS_SEPARATE, reader, buffer, 0, 256)


@pytest.mark.parametrize("writer", WRITERS)
def test_the_host_memory_does_not_follow_a_copy(rig, writer):
    buffer = rig.unused_buffer(256, "copy-host")

    WRITERS[writer](rig, buffer, 0, 256)
    rig.expect(TRANSFERS, buffer, judges=FUNCTIONS_OF[writer])
    buffer.handle.release()

    buffer.host.expect_on_host(COPY_IS_SEPARATE)


@given(span=spans, storage=storages, access=accesses, blocking=st.booleans())
def test_write(rig, span, storage, access, blocking):
    rig.expect(TRANSFERS, *ranges.write(rig, span, storage, blocking, access=access))


@given(span=spans, storage=storages, blocking=st.booleans(), skew=st.integers(0, 17))
def test_read(rig, span, storage, blocking, skew):
    rig.expect(TRANSFERS, *ranges.read(rig, span, storage, skew, blocking), judges="urEnqueueMemBufferRead")


@given(span=spans, source_start=st.integers(0, 70), storage=storages, source_storage=storages)
def test_copy(rig, span, source_start, storage, source_storage):
    memories = ranges.copy(rig, span, storage, source_storage, source_start)

    rig.expect(TRANSFERS, *memories, judges="urEnqueueMemBufferCopy")


@pytest.mark.parametrize("storage", SIMPLE_STORAGES)
def test_a_kernel_changes_a_buffer(rig, storage):
    buffer = rig.buffer(400, storage)

    rig.run_kernel(buffer, 0, 260)

    rig.expect(TRANSFERS, buffer, judges="urEnqueueKernelLaunch*")


@pytest.mark.parametrize("writer", [name for name in WRITERS if name != "kernel"])
def test_the_first_command_on_a_buffer_takes_effect(rig, writer):
    """Adapters allocate a buffer's memory only on first use, so the first command takes a different path."""
    buffer = rig.unused_buffer(256)

    WRITERS[writer](rig, buffer, 0, 256)

    rig.expect(TRANSFERS, buffer, judges=FUNCTIONS_OF[writer])


def test_a_buffer_too_large_for_a_pool(rig):
    size = (4 << 20) + 3
    buffer = rig.buffer(size)

    rig.write(buffer, size - 5000, 4999)

    rig.expect(TRANSFERS, buffer)


@pytest.mark.drivers("cuda")
def test_a_buffer_has_its_first_bytes_while_the_device_is_busy(session, rig):
    """A kernel reads a new buffer at once, while large copies keep the device's copy engine busy."""
    size, load, queue = 256 << 10, 4 if session.target.simulated else 256 << 20, rig.new_queue()
    busy, ends = rig.new_queue(), [rig.allocate(kind, load) for kind in ("DEVICE", "HOST")]
    data, seen = noise(size), rig.host(bytes(64))
    rig.launch_on(queue, "copy", 1, [seen, seen]).wait()
    scheduler.slow_down()
    for _ in range(8):
        busy.enqueue("USMMemcpy", False, *ends, load, phEvent=None)

    buffer = rig.context.buffer(size, ["READ_WRITE", "ALLOC_COPY_HOST_POINTER"], HostMemory(data))
    rig.launch_on(queue, "copy", 16, [seen, buffer]).wait()

    # Late bytes must not land in memory that has been freed.
    scheduler.catch_up()
    STARTS_WITH_HOST_BYTES.require(
        seen.read(64) == data[:64], expected="the host's bytes", observed="other bytes"
    )
