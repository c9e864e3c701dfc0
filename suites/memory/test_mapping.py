"""Mapping buffers into the host's address space."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ur_bindings import Context
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.byte_model import SIMPLE_STORAGES, TrackingRig, maybe_uninitialised, noise
from ur_conformance.testing.strategies import Span, spans, storages

SHOWS_CONTENT = Rule(
    "memory.map.shows-content",
    "A mapping for reading holds the bytes of its range.",
    judges="urEnqueueMemBufferMap",
)
WRITES_BACK = Rule(
    "memory.map.writes-back",
    "After an unmap, the buffer holds what the host wrote to the mapping, and is otherwise unchanged.",
    judges="urEnqueueMemBufferMap urEnqueueMemUnmap",
)
WRITE_KEEPS_THE_REST = Rule(
    "memory.map.write-keeps-the-rest",
    "Only WRITE_INVALIDATE_REGION discards a range: under WRITE, bytes that the host leaves alone stay.",
    judges="urEnqueueMemBufferMap urEnqueueMemUnmap",
)
HOST_MEMORY_IS_STORAGE = Rule(
    "memory.map.host-memory-is-storage",
    "Under USE_HOST_POINTER, a mapping leaves each byte of the buffer at its own place in the host memory.",
    judges="urEnqueueMemBufferMap urEnqueueMemUnmap",
)
IS_CURRENT_WHILE_MAPPED = Rule(
    "memory.map.host-memory-is-current",
    "While a USE_HOST_POINTER buffer is mapped, its host memory is up to date. OpenCL says so; UR does not.",
    advisory=True,
    judges="urEnqueueMemBufferMap",
)
MAPS_TWICE = Rule(
    "memory.map.twice",
    "One range can be mapped for reading twice at a time.",
    advisory=True,
    judges="urEnqueueMemBufferMap",
)

reading_flags = st.sampled_from(["READ", ("READ", "WRITE")])


@given(span=spans, storage=storages, blocking=st.booleans(), flags=reading_flags)
def test_a_mapping_shows_the_buffer(rig, span, storage, blocking, flags):
    buffer = rig.unused_buffer(span.total, storage)
    rig.write(buffer, 0, span.total)

    mapped = rig.map(buffer, flags, span.start, span.size, blocking)
    shown = mapped.handle.read(span.size)
    rig.unmap(buffer, mapped)

    SHOWS_CONTENT.expect(shown, equals=span.of(buffer))


@pytest.mark.parametrize("flags", ["READ+WRITE", "WRITE", "WRITE_INVALIDATE_REGION"])
@shared_by(2)
@given(span=spans, storage=storages, blocking=st.booleans())
def test_an_unmap_writes_back(rig, flags, span, storage, blocking):
    buffer = rig.buffer(span.total, storage)

    rig.write_mapped(buffer, span.start, span.size, flags.split("+"), blocking)

    rig.expect(WRITES_BACK, buffer)


def test_a_new_buffer_is_filled_through_a_discarding_mapping(rig):
    buffer = rig.unused_buffer(256)

    rig.write_mapped(buffer, 0, 256, "WRITE_INVALIDATE_REGION")

    with maybe_uninitialised():
        rig.expect(WRITES_BACK, buffer)


@pytest.mark.parametrize("flags", ["READ+WRITE", "WRITE"])
@shared_by(3)
@given(span=spans)
@example(span=Span(40, 8, 40))
def test_bytes_that_the_host_leaves_alone_stay(rig, flags, span):
    buffer = rig.buffer(span.total)

    mapped = rig.map(buffer, flags.split("+"), 0, span.total)
    data = mapped.model[span.start : span.start + span.size] = noise(span.size)
    (mapped.handle + span.start).write(data)
    rig.unmap(buffer, mapped)

    with maybe_uninitialised():
        rig.expect(WRITE_KEEPS_THE_REST, buffer)


@pytest.mark.parametrize("storage", SIMPLE_STORAGES)
def test_two_ranges_are_mapped_at_once(rig, storage):
    buffer = rig.buffer(300, storage)

    mappings = [rig.map(buffer, ("READ", "WRITE"), start, 100) for start in (20, 150)]
    for mapped in mappings:
        mapped.overwrite()
    for mapped in mappings:
        rig.unmap(buffer, mapped)

    rig.expect(WRITES_BACK, buffer)


@pytest.mark.parametrize("storage", SIMPLE_STORAGES)
def test_one_range_is_mapped_twice(rig, storage):
    buffer = rig.buffer(100, storage)

    with MAPS_TWICE.answering():
        for mapped in [rig.map(buffer, "READ", 0, 100) for _ in range(2)]:
            mapped.expect_on_host(MAPS_TWICE)
            rig.unmap(buffer, mapped)


@shared_by(3)
@given(span=spans)
@example(span=Span(40, 20, 10))
def test_a_mapping_does_not_move_bytes_in_the_host_memory(rig, span):
    buffer = rig.buffer(span.total, "use-host")

    shown = rig.read_mapped(buffer, span.start, span.size)

    buffer.host.expect_on_host(HOST_MEMORY_IS_STORAGE)
    SHOWS_CONTENT.expect(shown, equals=span.of(buffer))


def test_a_mapping_brings_the_host_memory_up_to_date(rig):
    buffer = rig.buffer(200, "use-host")
    rig.write(buffer, 30, 100)

    mapped = rig.map(buffer, "READ", 0, 200)
    held = buffer.host.handle.read(200)
    rig.unmap(buffer, mapped)

    IS_CURRENT_WHILE_MAPPED.expect(held, equals=bytes(buffer.model))


@pytest.mark.simulated
def test_a_pending_unmap_keeps_its_memory(session, device):
    """While an unmap is pending, the adapter must not hand the mapping's memory to a new allocation."""
    # A new context starts with empty pools.
    rig = TrackingRig(session, Context.create([device]))
    buffer = rig.buffer(256)
    mapped = rig.map(buffer, ("READ", "WRITE"), 0, 256)
    mapped.overwrite()

    unmapped = rig.queue.enqueue("MemUnmap", buffer.handle, mapped.handle)
    rig.context.allocate("HOST", 256).write(noise(256))
    unmapped.wait()

    rig.expect(WRITES_BACK, buffer)
