"""Fills of buffers and of USM."""

import pytest
from hypothesis import given

from ur_bindings import HostMemory
from ur_conformance.testing import Rule, ranges, shared_by
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.needs import USM_KINDS
from ur_conformance.testing.strategies import Span, pattern_sizes, short_spans, storages

REPEATS = Rule(
    "memory.fill.repeats",
    "A fill repeats its pattern over its range, and changes nothing else.",
    judges="urEnqueue*Fill",
)
TAKES_THE_PATTERN = Rule(
    "memory.fill.pattern-is-copied",
    "A fill has copied its pattern when the call returns. The header is silent; OpenCL promises it.",
    advisory=True,
    judges="urEnqueueUSMFill",
)


@given(span=short_spans, pattern_size=pattern_sizes, storage=storages)
def test_buffer_fill(rig, span, pattern_size, storage):
    rig.expect(REPEATS, *ranges.fill(rig, span, storage, pattern_size))


@pytest.mark.parametrize("kind", USM_KINDS)
@shared_by(2)
@given(span=short_spans, pattern_size=pattern_sizes)
def test_usm_fill(rig, kind, span, pattern_size):
    rig.expect(REPEATS, *ranges.fill(rig, span, kind, pattern_size))


@pytest.mark.parametrize("kind", ["device", "DEVICE"], ids=["buffer", "DEVICE"])
@pytest.mark.parametrize("pattern_size", [2, 8, 128, 256, 1024])
def test_each_length_of_pattern(rig, kind, pattern_size):
    """A fill must work with short patterns, and with those too long for the driver's own fill command."""
    rig.expect(REPEATS, *ranges.fill(rig, Span(1, 3, 1), kind, pattern_size))


@pytest.mark.parametrize("pattern_size", [2, 4, 16])
def test_usm_fill_at_an_odd_address(rig, pattern_size):
    """A USM fill must work at any address. Only for buffers does the header require an aligned offset."""
    memory = rig.usm("DEVICE", 100)

    rig.fill(memory, 1, 64, pattern_size)

    rig.expect(REPEATS, memory)


@pytest.mark.parametrize("kind", ["DEVICE", "HOST"])
@pytest.mark.parametrize("pattern_size", [3, 6, 12, 200])
def test_usm_fill_with_a_pattern_that_is_no_power_of_two(rig, kind, pattern_size):
    """A USM fill must take a pattern of any size, as SYCL needs. The header restricts only buffer fills."""
    memory = rig.usm(kind, 8 + 6 * pattern_size)
    rig.queue = rig.new_queue("immediate")

    with REPEATS.answering():
        rig.fill(memory, 8, 5 * pattern_size, pattern_size)

    rig.expect(REPEATS, memory)


@pytest.mark.simulated
@pytest.mark.parametrize("pattern_size", [4, 12, 64])
def test_the_pattern_is_overwritten_after_the_call(rig, pattern_size):
    memory, pattern = rig.usm("DEVICE", 4 * pattern_size), HostMemory(noise(pattern_size))
    memory.model[:] = pattern.data * 4

    filled = rig.queue.enqueue("USMFill", memory.handle, pattern_size, pattern, len(memory))

    pattern.write(noise(pattern_size))
    filled.wait()
    rig.expect(TAKES_THE_PATTERN, memory)
