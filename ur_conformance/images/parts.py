"""The records that the reader of one format returns to `reader`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ur_conformance.images.limits import after_padding
from ur_conformance.images.model import Unread, Variant


@dataclass(frozen=True)
class Member:
    """Bytes within a container, to be recognised by their content. `name` is for messages."""

    name: str
    data: memoryview
    # A file of its own, which need not hold device code. Its name becomes part of the origin.
    is_file: bool = False
    # A runtime loads only one of the sibling members that have this flag.
    is_alternative: bool = False
    # If it is damaged, it is reported as unread and the rest of the container is still read.
    is_independent: bool = False
    # Adds what only the container knows.
    amend: Callable[[Variant], Variant] | None = None


Part = Member | Variant | Unread


class Opened(NamedTuple):
    """A container or image that takes up `size` bytes. Its parts are produced lazily, to save memory."""

    format: str
    size: int
    parts: Iterable[Part]


def unclaimed(data: memoryview, spans: Iterable[tuple[int, int]], what: str) -> Iterator[Unread]:
    """Report as unread each range that is not padding and is not covered by an (offset, size) in `spans`."""
    covered = 0
    for offset, size in [*sorted(spans), (len(data), 0)]:
        if covered < offset and (start := after_padding(data[:offset], covered)) < offset:
            yield Unread(f"{offset - start:,} bytes at offset {start:,} of {what} belong to no image")
        covered = max(covered, offset + size)
