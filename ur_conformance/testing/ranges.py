"""Reads, writes, copies and fills. Each creates memory, runs one command, and returns the memory.

A `kind` of memory is a buffer's storage from STORAGES, a kind of USM, or PLAIN for ordinary host memory.
"""

from ur_conformance.testing.byte_model import STORAGES, Tracked, TrackingRig, plain
from ur_conformance.testing.strategies import Span


def write(rig: TrackingRig, span: Span, kind: str, blocking: bool = True, **access: str) -> list[Tracked]:
    buffer = rig.buffer(span.total, kind, **access)
    rig.write(buffer, span.start, span.size, blocking)
    return [buffer]


def read(rig: TrackingRig, span: Span, kind: str, skew: int, blocking: bool = True) -> list[Tracked]:
    """Reads the span of a buffer into host memory, at the offset `skew` so that it may be misaligned."""
    buffer, host = rig.buffer(span.total, kind), plain(skew + span.size)
    host.model[skew:] = span.of(buffer)
    rig.run("MemBufferRead", buffer.handle, blocking, span.start, span.size, host.handle + skew)
    return [host, buffer]


def copy(
    rig: TrackingRig, span: Span, kind: str, source_kind: str, source_start: int, blocking: bool = True
) -> list[Tracked]:
    source, destination = _new(rig, source_kind, source_start + span.size), _new(rig, kind, span.total)
    rig.run(*destination.copy_command(span.start, source, source_start, span.size, blocking))
    return [destination, source]


def fill(rig: TrackingRig, span: Span, kind: str, pattern_size: int) -> list[Tracked]:
    """Fills a span of new memory. The span is counted in patterns, not in bytes."""
    memory = _new(rig, kind, span.total * pattern_size)
    rig.fill(memory, span.start * pattern_size, span.size * pattern_size, pattern_size)
    return [memory]


def _new(rig: TrackingRig, kind: str, size: int) -> Tracked:
    return rig.buffer(size, kind) if kind in STORAGES else rig.usm(kind, size)
