"""How many threads of a kernel fit a unit, by the rules of the vendors' occupancy calculators."""

from ur_conformance.figures import KernelFigures
from ur_conformance.sim.gpu.driver import Hardware
from ur_conformance.sim.libc import round_up

_REGISTER_FILES, _REGISTER_STEP, _SHARED_STEP = 4, 8, 128


def resident_threads(hardware: Hardware, figures: KernelFigures) -> int:
    """The threads that fit one multiprocessor. It has four register files, and a warp lies within one."""
    warp_registers = round_up(figures.registers or 1, _REGISTER_STEP) * hardware.warp_size
    warps = hardware.unit_registers // _REGISTER_FILES // warp_registers * _REGISTER_FILES
    return min(warps * hardware.warp_size, hardware.unit_threads)


def resident_blocks(hardware: Hardware, figures: KernelFigures, threads: int, dynamic_shared: int) -> int:
    if threads > hardware.max_block_threads:
        return 0
    shared = round_up((figures.local or 0) + dynamic_shared + hardware.block_shared_reserved, _SHARED_STEP)
    return min(
        hardware.unit_blocks,
        resident_threads(hardware, figures) // round_up(threads, hardware.warp_size),
        hardware.unit_shared // max(shared, 1),
    )
