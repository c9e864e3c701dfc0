"""Describes a model of GPU, and works out a kernel's occupancy as the vendors' calculators do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ur_conformance.figures import KernelFigures
from ur_conformance.sim.libc import round_up

_REGISTER_FILES, _REGISTER_STEP, _SHARED_STEP = 4, 8, 128


@dataclass(frozen=True)
class Hardware:
    """The limits of one model of GPU. A unit is a multiprocessor, and AMD calls a warp a wavefront."""

    name: str
    architecture: str
    memory_size: int
    page_size: int
    """The granularity of virtual memory."""
    small_alignment: int
    """The alignment of allocations that are too small for a large page of their own."""
    units: int
    warp_size: int
    max_block: tuple[int, int, int]
    unit_threads: int
    unit_blocks: int
    unit_registers: int
    unit_shared: int
    block_shared: int
    block_shared_on_request: int
    block_shared_reserved: int
    max_arrays: tuple[tuple[int, ...], ...]
    """The largest array of one, two and three dimensions."""
    max_grid: tuple[int, int, int] = (2**31 - 1, 65535, 65535)
    max_block_threads: int = 1024

    def resident_threads(self, figures: KernelFigures) -> int:
        """Return how many threads of a kernel fit one unit. Each warp must fit one of its register files."""
        warp_registers = round_up(figures.registers or 1, _REGISTER_STEP) * self.warp_size
        warps = self.unit_registers // _REGISTER_FILES // warp_registers * _REGISTER_FILES
        return min(warps * self.warp_size, self.unit_threads)

    def resident_blocks(self, figures: KernelFigures, threads: int, dynamic_shared: int) -> int:
        """Return how many blocks of a kernel fit one unit, given each block's threads and shared memory."""
        if threads > self.max_block_threads:
            return 0
        shared = round_up((figures.local or 0) + dynamic_shared + self.block_shared_reserved, _SHARED_STEP)
        by_threads = self.resident_threads(figures) // round_up(threads, self.warp_size)
        return min(self.unit_blocks, by_threads, self.unit_shared // max(shared, 1))


@dataclass(frozen=True)
class Product:
    hardware: Hardware
    attributes: Mapping[str, int]
    driver_version: int
    target: str = ""
    """HIP's full name for the architecture."""


def per_axis(prefix: str, axes: Iterable[str], sizes: Iterable[int]) -> dict[str, int]:
    """Return a device attribute for each size, whose name is the prefix followed by that size's axis."""
    return {prefix + axis: size for axis, size in zip(axes, sizes, strict=False)}
