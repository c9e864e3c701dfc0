"""Hypothesis strategies for sizes, byte ranges and pitched regions."""

from dataclasses import dataclass

from hypothesis import strategies as st

from ur_conformance.testing.byte_model import SIMPLE_STORAGES, Tracked
from ur_conformance.testing.needs import USM_KINDS

Triple = tuple[int, int, int]

storages = st.sampled_from(SIMPLE_STORAGES)
usm_kinds = st.sampled_from(USM_KINDS)
pointer_kinds = st.sampled_from([*USM_KINDS, "PLAIN"])
accesses = st.sampled_from(["READ_WRITE", "READ_ONLY", "WRITE_ONLY"])
# A size is small, or within one byte of the size of a pool's bucket, a page or a slab.
sizes = st.integers(1, 300) | st.sampled_from([2**power + off for power in (9, 12, 16) for off in (-1, 0, 1)])
pattern_sizes = st.sampled_from([2**power for power in range(8)])


@dataclass(frozen=True)
class Span:
    """A range of `size` bytes at offset `start`, in memory that has `tail` more bytes after the range."""

    start: int
    size: int
    tail: int

    @property
    def total(self) -> int:
        return self.start + self.size + self.tail

    def of(self, memory: Tracked) -> bytes:
        """The bytes that the memory should hold in this range."""
        return bytes(memory.model[self.start : self.start + self.size])


margins = st.integers(0, 70)
spans = st.builds(Span, margins, sizes, margins)
short_spans = st.builds(Span, margins, st.integers(1, 70), margins)
word_spans = short_spans.map(lambda span: Span(4 * span.start, 4 * span.size, 4 * span.tail))


@dataclass(frozen=True)
class Box:
    """A region of pitched memory, in bytes. A pitch of 0 means that there is no padding."""

    region: Triple
    origin: Triple = (0, 0, 0)
    row_pitch: int = 0
    slice_pitch: int = 0

    @property
    def rows(self) -> list[slice]:
        (width, height, depth), (x, y, z) = self.region, self.origin
        row_pitch = self.row_pitch or width
        slice_pitch = self.slice_pitch or row_pitch * height
        starts = (
            x + (y + j) * row_pitch + (z + k) * slice_pitch for k in range(depth) for j in range(height)
        )
        return [slice(start, start + width) for start in starts]

    @property
    def end(self) -> int:
        return int(self.rows[-1].stop)

    def copy(self, memory: Tracked, source_box: "Box", source: Tracked) -> None:
        """Updates `memory`'s expected bytes for a copy from `source_box` to this box. No UR command runs."""
        for to, start in zip(self.rows, source_box.rows, strict=True):
            memory.model[to] = source.model[start]


def _box(region: Triple, padding: tuple[int, int, int, int, int, bool]) -> Box:
    (width, height, _), (x, y, z, right, below, implicit) = region, padding
    row_pitch = x + width + right
    slice_pitch = (y + height + below) * row_pitch
    return Box(
        region,
        (x, y, z),
        0 if implicit and row_pitch == width else row_pitch,
        0 if implicit and slice_pitch == row_pitch * height else slice_pitch,
    )


_regions = st.tuples(st.integers(1, 40), st.integers(1, 5), st.integers(1, 4))
_few = st.integers(0, 3)
# The padding before a region in x, y and z, and after it in x and y; and whether an unpadded pitch is 0.
_paddings = st.tuples(st.integers(0, 9), _few, _few, st.integers(0, 9), _few, st.booleans())
# The destination and the source of a rectangular transfer: one region, with different origins and pitches.
boxes = st.builds(lambda size, to, start: (_box(size, to), _box(size, start)), _regions, _paddings, _paddings)
