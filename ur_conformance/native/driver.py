"""The base class for asking a driver directly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from ur_conformance.figures import KernelFigures

if TYPE_CHECKING:
    from ur_bindings import Context, Device, Kernel, Platform, Program
    from ur_conformance.native.steps import Caller, Steps


class DriverError(Exception):
    """The driver could not be opened, or refused a question."""


class Place(Protocol):
    """The platform, device and context in which a native object is created. A test's session is one."""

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
        """The driver's figures for a UR kernel, whose program must have only one device."""
        return self.kernel_figures(kernel.native(), device.native())

    def registers_of(self, kernel: Kernel, device: Device) -> int | None:
        """The kernel's register count. Unlike `figures_of`, this may read the kernel's binary."""
        return self.figures_of(kernel, device).registers

    def create_object(self, kind: str, place: Place) -> int | None:
        """Create a small native context, queue, buffer, image, sampler, program, kernel or complete event."""
        return None

    def watch(self, kind: str, native: int) -> None:
        """Prepare for later calls of `is_alive`. It is called while the object is still alive."""

    def is_alive(self, kind: str, native: int, place: Place) -> bool | None:
        return None

    def steps(self, context: Context, device: Device, caller: Caller) -> Steps | None:
        """The driver calls that `bench` times beside the adapter's."""
        return None
