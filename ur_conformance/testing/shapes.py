"""Hypothesis strategies for the ranges and arguments of kernel launches."""

from dataclasses import dataclass
from math import prod
from typing import Any

from hypothesis import strategies as st

from ur_bindings import kernel_arguments
from ur_conformance.testing.mirror import for_runtime
from ur_conformance.testing.rig import word

# Every device accepts work-groups of this many work-items, along any dimension.
SMALL_GROUP = 64

words = st.integers(0, 2**32 - 1).map(word)
_OFFSETS = {count: st.none() | st.tuples(*[st.integers(0, 2**30)] * count) for count in (1, 2, 3)}


@dataclass(frozen=True)
class Shape:
    size: tuple[int, ...]
    group: tuple[int, ...]
    offset: tuple[int, ...] | None

    @property
    def items(self) -> int:
        return prod(self.size)


@st.composite
def shapes(draw: st.DrawFn, dimensions: int) -> Shape:
    """Generates a launch range of a few work-groups in each dimension, each of at most SMALL_GROUP items."""
    group: list[int] = []
    for _ in range(dimensions):
        group.append(draw(st.integers(1, SMALL_GROUP // prod(group))))
    group = draw(st.permutations(group))
    size = [extent * draw(st.integers(1, 5 - dimensions)) for extent in group]
    return Shape(tuple(size), tuple(group), draw(_OFFSETS[dimensions]))


def described(arguments: list[Any]) -> list[dict[str, Any]]:
    """Converts kernel arguments to the structs that a launch function takes in `pArgs`."""
    return kernel_arguments(for_runtime(arguments))
