from hypothesis import given
from hypothesis import strategies as st

from ur_conformance.testing import Rule

FILL_REPEATS = Rule(
    "example.fill.repeats", "A fill repeats its pattern over the range.", judges="urEnqueueMemBufferFill"
)


@given(repeats=st.integers(1, 100))
def test_fill(context, queue, repeats):
    buffer = context.buffer(2 * repeats)

    queue.enqueue("MemBufferFill", buffer, b"ab", 2, 0, 2 * repeats).wait()

    FILL_REPEATS.expect(queue.read(buffer, 2 * repeats), equals=b"ab" * repeats)
