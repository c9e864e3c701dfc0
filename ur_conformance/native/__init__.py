"""Direct questions to the driver beneath an adapter: the witness for what the adapter says."""

from importlib import import_module
from typing import Protocol

from ur_conformance.figures import KernelFigures


class DriverError(Exception):
    """The driver could not be opened, or refused a question."""


class Driver(Protocol):
    """Handles are the integers that the `ur*GetNativeHandle` functions give."""

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures: ...


def open_driver(name: str) -> Driver:
    """The `opencl`, `level_zero`, `cuda` or `hip` driver that this process has loaded, real or simulated."""
    driver: Driver = import_module(f"{__name__}.{name}").connect()
    return driver
