"""What a compiled kernel needs, as an image or a driver states it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KernelFigures:
    """Each figure is in its vendor's own unit, and None where the source does not state it."""

    registers: int | None = None
    spill: int | None = None
    private: int | None = None
    local: int | None = None
    simd_width: int | None = None
    max_group_size: int | None = None
