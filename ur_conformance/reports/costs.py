"""Tables of the timings that `bench` measured, alone or compared with earlier timings."""

from collections.abc import Iterator, Sequence

from ur_conformance.results.bench import Bench, TargetCosts, Timing
from ur_conformance.text import aligned

# A shorter time is lost in the noise of the Python call, whose cost is subtracted from each timing.
RESOLUTION_NS = 10

# A table, whose first row is the header.
Rows = list[list[str]]


def duration(nanoseconds: float) -> str:
    if nanoseconds < RESOLUTION_NS:
        return f"<{RESOLUTION_NS} ns"
    for unit, size in (("ns", 1), ("us", 1e3), ("ms", 1e6)):
        if nanoseconds < 999.5 * size:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds / 1e9:,.2f} s"


def table(target: TargetCosts) -> Iterator[str]:
    device = f": {target.device.name}, driver {target.device.driver}" if target.device else ""
    yield f"{target.name}{device}"
    if target.costs:
        yield from (f"  {line}" for line in aligned(_cost_rows(target)))
    for result in dict.fromkeys(cost.refused for cost in target.costs if cost.refused):
        yield f"  {result}: {', '.join(cost.operation for cost in target.costs if cost.refused == result)}"
    yield from (f"  {note}" for note in target.notes)
    if target.error:
        yield f"  FAILED: {target.error}"


def _cost_rows(target: TargetCosts) -> Rows:
    rows = [["operation", "adapter", "spread", "driver", "spread", "Python", "driver's call"]]
    for cost in target.costs:
        if cost.adapter:
            figures = *_cells(cost.adapter), *_cells(cost.driver), duration(cost.adapter.python_ns)
            rows.append([cost.operation, *figures, cost.driver.function if cost.driver else ""])
    return rows


def _cells(timing: Timing | None) -> tuple[str, str]:
    return (duration(timing.median_ns), duration(timing.spread_ns)) if timing else ("-", "")


def cost_tables(current: Sequence[Bench], baseline: Sequence[Bench]) -> dict[str, Rows]:
    """A table of timings for each target, by title. It shows ratios if the baseline has the same device."""
    tables = {}
    earlier = [(old, peer) for old in baseline for peer in old.bench if peer.costs]
    for bench, target in ((new, each) for new in current for each in new.bench if each.costs):
        title = f"Host cost on {target.label}, {_run_name(bench)}"
        if peers := [(old, peer) for old, peer in earlier if peer.label == target.label]:
            # Prefer the same release, and then the latest run.
            release = bench.install.release
            old, peer = max(peers, key=lambda pair: (pair[0].install.release == release, pair[0].started))
            tables[f"{title}, against {_run_name(old)}"] = _ratio_rows(target, peer)
        else:
            lacking = " (the baseline has no such target and device)" if baseline else ""
            tables[title + lacking] = _cost_rows(target)
    return tables


def _run_name(bench: Bench) -> str:
    return f"{bench.install.release or 'a build'} at {bench.started}"


def _ratio_rows(target: TargetCosts, earlier: TargetCosts) -> Rows:
    rows = [["operation", "before", "now", "ratio", "change"]]
    timings = {cost.operation: cost.adapter for cost in earlier.costs}
    for cost in target.costs:
        if (before := timings.get(cost.operation)) and (now := cost.adapter):
            ratio = max(now.median_ns, RESOLUTION_NS) / max(before.median_ns, RESOLUTION_NS)
            noise = max(before.spread_ns, now.spread_ns, RESOLUTION_NS)
            is_noise = abs(now.median_ns - before.median_ns) <= noise
            change = "within the spread" if is_noise else "slower" if ratio > 1 else "faster"
            medians = duration(before.median_ns), duration(now.median_ns)
            rows.append([cost.operation, *medians, f"{ratio:.2f}x", change])
    return rows
