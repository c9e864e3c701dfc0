"""The records that `kernel_info` returns. `kernel-info --json` prints their fields."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, get_args

from ur_conformance.images.intel_devices import exact_name
from ur_conformance.images.model import SpillLine

Source = Literal["adapter", "driver", "image"]
# Both of these are listed from best to worst.
Compilation = Literal["aot-only", "aot-with-fallback", "jit-only", "unlinked", "unknown"]
Verdict = Literal["native", "jit", "unknown", "cannot-run"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
# The vendor whose GPUs take each format.
VENDORS = {"zebin": "Intel", "ptx": "NVIDIA", "cubin": "NVIDIA", "amdgpu": "AMD"}
# The label that is printed for each figure of a KernelReport.
LABELS = {
    "registers": "registers",
    "spill": "spill",
    "private": "private memory",
    "local": "local memory",
    "simd_width": "SIMD width",
    "max_group_size": "largest group",
}
# The same for the bytes that spill instructions move. Only cubins state them, so they are among the details.
TRAFFIC_LABELS = {"spill_stores": "spill stores", "spill_loads": "spill loads"}
_ABBREVIATIONS = {
    "general registers (GRF) ": "",
    "32-bit registers ": "",
    "bytes": "B",
    "hardware": "hw",
    "work-group": "group",
}


@dataclass(frozen=True)
class Figure:
    """One number about a kernel, with its unit and source. If `value` is unknown, `at_most` may bound it."""

    value: int | None = None
    unit: str | None = None
    source: Source | None = None
    at_most: int | None = None
    # Why the adapter's own answer was not used, or how the figure was derived.
    note: str = ""

    @property
    def bound(self) -> int | None:
        """The value, or else its upper bound, or None if both are unknown."""
        return self.at_most if self.value is None else self.value

    @property
    def short_unit(self) -> str:
        unit = self.unit or ""
        for long, short in _ABBREVIATIONS.items():
            unit = unit.replace(long, short)
        return unit

    def text(self, *, with_unit: bool = False) -> str:
        if self.bound is None:
            return "unknown"
        amount = f"at most {self.at_most}" if self.value is None else str(self.value)
        return f"{amount} {self.short_unit}" if with_unit else amount


@dataclass(frozen=True)
class KernelReport:
    """The figures of one kernel in one build."""

    registers: Figure
    spill: Figure
    private: Figure
    local: Figure
    simd_width: Figure
    max_group_size: Figure
    # Figures that only one vendor's images state, such as AMD's scalar registers.
    details: dict[str, int] = field(default_factory=dict)
    # With --lines: the source lines that spill, the one with the most first.
    lines: tuple[SpillLine, ...] = ()

    @property
    def spills(self) -> bool:
        """Whether the kernel is known to spill, even if the space that this takes is not."""
        return bool(self.spill.value or self.details.get("spill_stores"))

    def traffic(self, name: str) -> Figure | None:
        """Return one of the figures of TRAFFIC_LABELS, if the image states it."""
        return Figure(self.details[name], self.spill.unit, "image") if name in self.details else None

    def spill_rank(self) -> tuple[int, float]:
        """A sort key: the largest spill per lane first, then what may spill, is unknown, and has no spill."""
        if not (size := self.spill.bound or self.details.get("spill_stores")):
            return (2 if self.spill.bound is None else 3), 0
        lanes = self.simd_width.value if str(self.spill.unit).endswith("thread") else 1
        return (0 if self.spills else 1), -size / (lanes or 1)


UNKNOWN_KERNEL = KernelReport(Figure(), Figure(), Figure(), Figure(), Figure(), Figure())


@dataclass(frozen=True)
class Build:
    """The kernels as one device built them with one set of options, or as the image's metadata has them."""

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
    # The file that has these kernels, within a folder, a wheel or a static library.
    origin: str = ""
    # The Triton settings, such as num_warps, that distinguish the builds of one kernel.
    configuration: str = ""
    # Intel's number for the architecture, which ends with the stepping.
    ip_version: str | None = None

    @property
    def place(self) -> str:
        if self.target:
            return f"{self.target}: {self.device}"
        return exact_name(self.architecture, self.ip_version) if self.architecture else "no device"

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.place, self.options, self.configuration, self.origin)))


@dataclass(frozen=True)
class Fit:
    """Whether a GPU named with --for would run each kernel's native code, compile its IR, or fail."""

    device: str
    kernels: dict[str, Verdict]
    notes: list[str]


@dataclass(frozen=True)
class ImageReport:
    """All that `kernel-info` says about one file or folder."""

    name: str
    format: str
    compilation: Compilation
    # The architectures for which the image has ahead-of-time code.
    architectures: list[str]
    builds: list[Build]
    # Remarks for the reader, such as why a target was not used.
    notes: list[str]
    # The parts of the file that could not be read, and may hold more kernels. Any of these fails the checks.
    unread: list[str] = field(default_factory=list)
    # The demangled name of each kernel whose symbol is mangled, keyed by symbol.
    source_names: dict[str, str] = field(default_factory=dict)
    # One for each GPU that was named with --for.
    fits: list[Fit] = field(default_factory=list)

    def name_of(self, symbol: str) -> str:
        """Return a kernel's name in the source code, given its symbol."""
        return self.source_names.get(symbol, symbol)

    def each_kernel(self) -> Iterator[tuple[str, Build, KernelReport]]:
        """Yield the source name, the build and the figures of each kernel of each build."""
        for build in self.builds:
            for symbol, kernel in build.kernels.items():
                yield self.name_of(symbol), build, kernel


@dataclass(frozen=True)
class Regression:
    """One thing that is worse than in the baseline. `kernel` is empty for a whole image or file."""

    kernel: str
    build: str
    figure: str
    before: str
    now: str

    def __str__(self) -> str:
        subject = f"{self.kernel} ({self.build})" if self.kernel else self.build
        return f"{subject and f'{subject}: '}{self.figure} went from {self.before} to {self.now}"
