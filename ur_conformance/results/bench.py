"""The records in the file that `ur-conformance bench` writes."""

from ur_conformance.base.files import FORMAT
from ur_conformance.results.records import DeviceRecord, InstallRecord, Safe


class Timing(Safe):
    """The time of one call to a C function, in nanoseconds. `python_ns` is already subtracted from it."""

    function: str
    median_ns: float
    # The first and the third quartile.
    low_ns: float
    high_ns: float
    python_ns: float
    samples: int

    @property
    def spread_ns(self) -> float:
        return self.high_ns - self.low_ns


class Cost(Safe, omit_defaults=True):
    operation: str
    adapter: Timing | None = None
    # None if the driver has no matching function.
    driver: Timing | None = None
    # The error code, if the adapter's call did not succeed.
    refused: str | None = None


class TargetCosts(Safe, kw_only=True):
    name: str
    device: DeviceRecord | None = None
    costs: list[Cost] = []
    notes: list[str] = []
    # Why the benchmark of this target stopped before its end.
    error: str | None = None

    @property
    def label(self) -> str:
        return f"{self.name}, {self.device.name if self.device else ''}"


class Bench(Safe, kw_only=True):
    format: int = FORMAT
    install: InstallRecord
    started: str
    processor: str
    bench: list[TargetCosts]
