"""The file that `bench` writes, its table, and its comparison with an earlier one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from ur_conformance.results.records import FORMAT, DeviceRecord, InstallRecord
from ur_conformance.results.text import one_line

# Less than this cannot be told from the cost of the Python call that is taken out.
RESOLUTION_NS = 10


class Timing(Struct):
    """One C function, in nanoseconds a call. The Python call's cost, `python_ns`, is already taken out."""

    function: str
    median_ns: float
    # The first and the third quartile.
    low_ns: float
    high_ns: float
    python_ns: float
    samples: int


class Cost(Struct, omit_defaults=True):
    operation: str
    adapter: Timing | None = None
    # None where the driver has no such call.
    driver: Timing | None = None
    # The adapter's result, where it did not succeed.
    refused: str | None = None


class TargetCosts(Struct, kw_only=True):
    name: str
    device: DeviceRecord | None = None
    costs: list[Cost] = []
    notes: list[str] = []
    # Why a target that started did not finish.
    error: str | None = None


class Bench(Struct, kw_only=True):
    format: int = FORMAT
    install: InstallRecord
    started: str
    processor: str
    bench: list[TargetCosts]


def duration(nanoseconds: float) -> str:
    if nanoseconds < RESOLUTION_NS:
        return f"<{RESOLUTION_NS} ns"
    for unit, size in (("ns", 1), ("us", 1e3), ("ms", 1e6)):
        if nanoseconds < 999.5 * size:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds / 1e9:,.2f} s"


def table(target: TargetCosts) -> Iterator[str]:
    device = f": {target.device.name}, driver {target.device.driver}" if target.device else ""
    yield one_line(f"{target.name}{device}")
    rows = [("", "adapter", "spread", "driver", "spread", "Python", "driver's call")]
    for cost in target.costs:
        if cost.adapter:
            call = cost.driver.function if cost.driver else ""
            python = duration(cost.adapter.python_ns)
            rows.append((cost.operation, *_cells(cost.adapter), *_cells(cost.driver), python, call))
    if target.costs:
        yield from _aligned(rows)
    for result in dict.fromkeys(cost.refused for cost in target.costs if cost.refused):
        operations = (cost.operation for cost in target.costs if cost.refused == result)
        yield f"  {result}: {', '.join(operations)}"
    yield from (f"  {one_line(note)}" for note in target.notes)
    if target.error:
        yield f"  FAILED: {one_line(target.error)}"


def _cells(timing: Timing | None) -> tuple[str, str]:
    if timing is None:
        return "-", ""
    return duration(timing.median_ns), duration(timing.high_ns - timing.low_ns)


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first and the last column hold words, the others figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *figures, last in rows:
        middle = (figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=False))
        yield f"  {'  '.join((first.ljust(widths[0]), *middle, last))}".rstrip()


@dataclass(frozen=True)
class CostChange:
    """The adapter's cost of one operation, on one target and device."""

    place: str
    operation: str
    before: Timing
    after: Timing

    @property
    def ratio(self) -> float:
        return max(self.after.median_ns, RESOLUTION_NS) / max(self.before.median_ns, RESOLUTION_NS)

    @property
    def is_within_spread(self) -> bool:
        gap = max(self.before.low_ns, self.after.low_ns) - min(self.before.high_ns, self.after.high_ns)
        return gap < RESOLUTION_NS


def cost_changes(current: Iterable[Bench], baseline: Iterable[Bench]) -> list[CostChange]:
    """Each target against the baseline's run on the same device: of the same release, or else the latest."""
    earlier = [(bench, target) for bench in baseline for target in bench.bench if target.device]
    changes = []
    for bench in current:
        for target in bench.bench:
            peers = [(old, peer) for old, peer in earlier if _subject(peer) == _subject(target)]
            if not peers:
                continue
            release = bench.install.release
            old, peer = max(peers, key=lambda pair: (pair[0].install.release == release, pair[0].started))
            releases = " to ".join(dict.fromkeys(each.install.release or "a build" for each in (old, bench)))
            place = one_line(", ".join((*_subject(target), releases)))
            before = {cost.operation: cost.adapter for cost in peer.costs}
            changes += [
                CostChange(place, one_line(cost.operation), timing, cost.adapter)
                for cost in target.costs
                if cost.adapter and (timing := before.get(cost.operation))
            ]
    return changes


def _subject(target: TargetCosts) -> tuple[str, str]:
    return target.name, target.device.name if target.device else ""
