"""What `kernel_info` finds out. `kernel-info --json` prints these records."""

from dataclasses import dataclass, field
from typing import Literal

Source = Literal["adapter", "driver", "image"]
Compilation = Literal["jit-only", "aot-with-fallback", "aot-only"]


@dataclass(frozen=True)
class Figure:
    """`value` and `source` are None where the figure is unknown, unless `at_most` bounds it."""

    value: int | None = None
    unit: str | None = None
    source: Source | None = None
    at_most: int | None = None
    # Why the adapter's own answer is not the one given, or how the figure was derived.
    note: str = ""


@dataclass(frozen=True)
class KernelReport:
    registers: Figure
    spill: Figure
    private: Figure
    local: Figure
    simd_width: Figure
    max_group_size: Figure
    # What only one vendor's images state, such as AMD's scalar registers.
    details: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Build:
    """The kernels on one device under one set of options, or else as the image states them."""

    kernels: dict[str, KernelReport]
    architecture: str | None = None
    # Both are None where no device was used.
    target: str | None = None
    device: str | None = None
    options: str = ""
    # The image has ahead-of-time code, but none for this device, so the driver compiled its IR.
    fell_back: bool = False
    # Why the device did not build the image. All figures are then unknown.
    error: str | None = None

    @property
    def place(self) -> str:
        return f"{self.target}: {self.device}" if self.target else self.architecture or "no device"

    @property
    def label(self) -> str:
        return f"{self.place}, {self.options}" if self.options else self.place


@dataclass(frozen=True)
class ImageReport:
    name: str
    format: str
    compilation: Compilation
    # The architectures for which the image has ahead-of-time code.
    architectures: list[str]
    builds: list[Build]
    # Such as why a target was not used.
    notes: list[str]
