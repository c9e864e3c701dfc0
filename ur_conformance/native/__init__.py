"""Calls the driver beneath an adapter directly, to check the adapter's answers. Each driver has a module."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from ur_conformance.figures import KernelFigures
from ur_conformance.native.registry import Traits as Traits
from ur_conformance.native.registry import driver_module

if TYPE_CHECKING:
    from ur_bindings import Context, Device, Kernel, Platform, Program
    from ur_conformance.native.maker import Maker, Steps

# Makes a C call, given the function's name, the function and its arguments. `bench` uses this to time calls.
Caller = Callable[..., Any]


class DriverError(Exception):
    """The driver could not be opened, or a call to the driver failed."""


class Place(Protocol):
    """The UR platform, device and context for which a native object is created. A test's Session is one."""

    @property
    def platform(self) -> Platform: ...
    @property
    def device(self) -> Device: ...
    @property
    def context(self) -> Context: ...
    def program(self, name: str) -> Program: ...


class Driver:
    """An open driver. Handles are integers from `ur*GetNativeHandle`. A result of None means "unknown"."""

    # The `pNativeData` that urQueueCreateWithNativeHandle needs for a queue from `create_object`.
    queue_description: bytes | None = None

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        return KernelFigures()

    def figures_of(self, kernel: Kernel, device: Device) -> KernelFigures:
        """The register count, memory sizes and so on of a UR kernel, whose program must have one device."""
        return self.kernel_figures(kernel.native(), device.native())

    def registers_of(self, kernel: Kernel, device: Device) -> int | None:
        """The kernel's register count. Unlike `figures_of`, this may read the kernel's binary."""
        return self.figures_of(kernel, device).registers

    def maker(self, context: Context, device: Device) -> Maker | None:
        """A Maker, which creates native objects for this context and device. Built-in drivers have one."""
        return None

    def create_object(self, kind: str, place: Place) -> int | None:
        """Create a small native context, queue, buffer, image, sampler, program, kernel or complete event."""
        maker = self.maker(place.context, place.device)
        create = maker.small_objects(place).get(kind) if maker else None
        return create() if create else None

    def watch(self, kind: str, native: int) -> None:
        """Start tracking a native object, so that `is_alive` can be asked later. The object must be alive."""

    def is_alive(self, kind: str, native: int, place: Place) -> bool | None:
        return None

    def steps(self, context: Context, device: Device, caller: Caller) -> Steps | None:
        """The driver calls that `bench` times. From now on, this Driver makes its calls through `caller`."""
        if maker := self.maker(context, device):
            maker.library.caller = caller
        return maker


def open_driver(name: str) -> Driver:
    """The driver that this process has loaded, real or simulated, by its name in adapters.yaml."""
    driver: Driver = driver_module(name).connect()
    return driver
