"""Times each real target, one after another, in a process of its own."""

import platform
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.bench.script import measure
from ur_conformance.errors import InputError
from ur_conformance.results.bench import Bench, TargetCosts
from ur_conformance.targets.selection import Selection
from ur_conformance.targets.start import Target, Unusable, install_record


def run_bench(selection: Selection, samples: int, show: Callable[[TargetCosts], object]) -> Bench:
    """Time each target and pass its costs to `show`. Raises InputError if a named target cannot run."""
    _, targets = selection.resolve()
    started = datetime.now(UTC).isoformat(timespec="seconds")
    measured, unused = [], []
    for target in targets:
        try:
            measured.append(time_target(target, samples, selection.timeout))
        except Unusable as unusable:
            if selection.targets:
                raise InputError(f"the target {target.name} cannot be used: {unusable}") from None
            unused.append(TargetCosts(name=target.name, notes=[f"not run: {unusable}"]))
        else:
            show(measured[-1])
    install = targets[0].install
    if not measured:
        reasons = "".join(f"\n  {target.name}: {target.notes[0]}" for target in unused)
        raise InputError(f"no real target can run in {install.prefix}:{reasons}")
    return Bench(
        install=install_record(install), started=started, processor=_processor(), bench=measured + unused
    )


def time_target(target: Target, samples: int, timeout: float) -> TargetCosts:
    """Time one target in a worker process. Raises Unusable if the target does not start."""
    target.require_present()
    step = "starting"
    try:
        for message in in_worker(partial(measure, target, samples), timeout):
            if isinstance(message, Unusable):
                raise message
            if isinstance(message, TargetCosts):
                return message
            step = message
    except ProcessEnded as ended:
        return TargetCosts(name=target.name, error=f"{ended.outcome} ({ended}) while {step}")
    raise AssertionError("the worker always ends with the costs")


def _processor() -> str:
    model = re.search(r"^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text(errors="replace"), re.M)
    return model[1] if model else platform.machine()
