"""Sub-buffers are windows onto their parent."""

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

steps = st.integers(0, 3)


@pytest.fixture
def step(device):
    """The distance between the origins that a sub-buffer may have. The query is in bits."""
    return max(device.info("MEM_BASE_ADDR_ALIGN") // 8, 4)


@pytest.mark.parametrize("writer", WRITERS)
@shared_by(len(WRITERS))
@given(steps=steps, span=word_spans)
@example(steps=1, span=Span(8, 40, 12))
def test_the_parent_sees_a_change(rig, step, writer, steps, span):
    parent = rig.buffer(steps * step + span.total + 20)
    window = parent.sub_buffer(steps * step, span.total)

    WRITERS[writer](rig, window, span.start, span.size)

    rig.expect(ALIASES_PARENT, parent, judges=[ALIASES_PARENT.judges, FUNCTIONS_OF[writer]])


@pytest.mark.parametrize("reader", READERS)
@shared_by(len(READERS))
@given(steps=steps, span=word_spans)
@example(steps=1, span=Span(8, 40, 12))
def test_a_sub_buffer_sees_a_change(rig, step, reader, steps, span):
    parent = rig.buffer(steps * step + span.total + 20)
    window = parent.sub_buffer(steps * step, span.total)

    rig.write(parent, 0, len(parent))

    ALIASES_PARENT.expect(
        READERS[reader](rig, window, span.start, span.size),
        equals=span.of(window),
        judges=[ALIASES_PARENT.judges, FUNCTIONS_OF[reader]],
    )


@pytest.mark.parametrize("storage", ["use-host", "copy-host"])
@pytest.mark.parametrize("reader", ["read", "map", "kernel"])
def test_a_parent_created_from_host_memory(rig, step, storage, reader):
    parent = rig.buffer(step + 100, storage)
    window = parent.sub_buffer(step, 100)

    rig.write(parent, step + 20, 40)

    ALIASES_PARENT.expect(
        READERS[reader](rig, window, 0, 100),
        equals=bytes(window.model),
        judges=[ALIASES_PARENT.judges, FUNCTIONS_OF[reader]],
    )


@pytest.mark.parametrize("access", ["READ_ONLY", "WRITE_ONLY"])
def test_narrower_access_than_the_parent(rig, step, access):
    window = rig.buffer(step + 100).sub_buffer(step, 60, access)

    rig.expect(ALIASES_PARENT, window)


def test_a_copy_between_two_sub_buffers_of_one_parent(rig, step):
    parent = rig.buffer(3 * step)
    source, destination = parent.sub_buffer(0, step), parent.sub_buffer(2 * step, step)

    rig.copy(source, 0, destination, 0, step)

    rig.expect(ALIASES_PARENT, parent)
