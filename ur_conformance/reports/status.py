"""What every report counts a result as."""

from collections import Counter
from collections.abc import Iterable

from ur_conformance.results.records import Result, Run

# Selected in a run that was stopped before it got there.
NOT_RUN = "not run"
STATUSES = ("pass", "advisory", "known", "skip", "unexpected")


def status(result: Result) -> str:
    """One of STATUSES, or NOT_RUN."""
    if result.problem:
        return "unexpected"
    if result.outcome == "pass":
        return "advisory" if result.advisory else "pass"
    if result.outcome == "skip":
        return "skip"
    return "known" if result.known else NOT_RUN if result.outcome == "not-run" else "unexpected"


def shown_statuses(counts: Iterable[Counter[str]]) -> tuple[str, ...]:
    return STATUSES + (NOT_RUN,) * any(each[NOT_RUN] for each in counts)


def release_name(run: Run) -> str:
    return run.install.release or "unreleased build"
