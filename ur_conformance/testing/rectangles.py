"""Rectangular transfers. Each creates memory, runs one command, and returns (destination, source)."""

from typing import Any

from ur_conformance.testing.byte_model import Tracked, TrackingRig, plain
from ur_conformance.testing.strategies import Box


def read(rig: TrackingRig, to: Box, start: Box) -> tuple[Tracked, Tracked]:
    source, destination = rig.buffer(start.end), _host(rig, to.end)
    rig.run("MemBufferReadRect", source.handle, False, *_where(start, to), destination.handle)
    to.copy(destination, start, source)
    return destination, source


def write(rig: TrackingRig, to: Box, start: Box) -> tuple[Tracked, Tracked]:
    source, destination = _host(rig, start.end), rig.buffer(to.end)
    rig.run("MemBufferWriteRect", destination.handle, False, *_where(to, start), source.handle)
    to.copy(destination, start, source)
    return destination, source


def copy(rig: TrackingRig, to: Box, start: Box) -> tuple[Tracked, Tracked]:
    source, destination = rig.buffer(start.end), rig.buffer(to.end)
    rig.run("MemBufferCopyRect", source.handle, destination.handle, *_where(start, to))
    to.copy(destination, start, source)
    return destination, source


def _host(rig: TrackingRig, size: int) -> Tracked:
    """Returns host memory. It is page-aligned if a known defect breaks regions that cross a page."""
    return plain(size, own_pages=rig.session.has_defect("a rectangle of host memory that crosses a page"))


def _where(first: Box, second: Box) -> tuple[Any, ...]:
    pitches = first.row_pitch, first.slice_pitch, second.row_pitch, second.slice_pitch
    return first.origin, second.origin, first.region, *pitches
