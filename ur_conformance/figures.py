"""The resources that a compiled kernel needs, as an image or a driver states them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KernelFigures:
    """A kernel's registers, memory and size limits, in its vendor's units. An unknown figure is None."""

    registers: int | None = None
    spill: int | None = None
    private: int | None = None
    local: int | None = None
    simd_width: int | None = None
    max_group_size: int | None = None
