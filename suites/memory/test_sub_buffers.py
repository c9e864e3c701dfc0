"""A sub-buffer shares its bytes with a region of its parent buffer."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.byte_model import FUNCTIONS_OF, READERS, WRITERS
from ur_conformance.testing.strategies import Span, word_spans

ALIASES_PARENT = Rule(
    "memory.sub-buffer.aliases-parent",
    "A sub-buffer and its region of the parent are the same bytes.",
    judges="urMemBufferPartition",
)

JUDGED = {name: f"urMemBufferPartition {functions}" for name, functions in FUNCTIONS_OF.items()}
steps = st.integers(0, 3)


@pytest.fixture
def step(device):
    """The alignment of a sub-buffer's origin, in bytes. The device reports it in bits."""
    return max(device.info("MEM_BASE_ADDR_ALIGN") // 8, 4)


@pytest.mark.parametrize("writer", WRITERS)
@shared_by(len(WRITERS))
@given(steps=steps, span=word_spans)
@example(steps=1, span=Span(8, 40, 12))
def test_the_parent_sees_a_change(rig, step, writer, steps, span):
    parent = rig.buffer(steps * step + span.total + 20)
    window = parent.sub_buffer(steps * step, span.total)

    WRITERS[writer](rig, window, span.start, span.size)

    rig.expect(ALIASES_PARENT, parent, judges=JUDGED[writer])


@pytest.mark.parametrize("reader", READERS)
@shared_by(len(READERS))
@given(steps=steps, span=word_spans)
@example(steps=1, span=Span(8, 40, 12))
def test_a_sub_buffer_sees_a_change(rig, step, reader, steps, span):
    parent = rig.buffer(steps * step + span.total + 20)
    window = parent.sub_buffer(steps * step, span.total)

    rig.write(parent, 0, len(parent))

    rig.expect_read(ALIASES_PARENT, reader, window, span.start, span.size, judges=JUDGED[reader])


@pytest.mark.parametrize("storage", ["use-host", "copy-host"])
@pytest.mark.parametrize("reader", ["read", "map", "kernel"])
def test_a_parent_created_from_host_memory(rig, step, storage, reader):
    parent = rig.buffer(step + 100, storage)
    window = parent.sub_buffer(step, 100)

    rig.write(parent, step + 20, 40)

    rig.expect_read(ALIASES_PARENT, reader, window, 0, 100, judges=JUDGED[reader])


@pytest.mark.parametrize("access", ["READ_ONLY", "WRITE_ONLY"])
def test_narrower_access_than_the_parent(rig, step, access):
    window = rig.buffer(step + 100).sub_buffer(step, 60, access)

    rig.expect(ALIASES_PARENT, window)


def test_a_copy_between_two_sub_buffers_of_one_parent(rig, step):
    parent = rig.buffer(3 * step)
    source, destination = parent.sub_buffer(0, step), parent.sub_buffer(2 * step, step)

    rig.copy(source, 0, destination, 0, step)

    rig.expect(ALIASES_PARENT, parent)
