"""Every trial of a case: which driver calls are failed, and what is found."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from ur_bindings import UrError
from ur_conformance.results import records
from ur_conformance.results.steps import Arrange
from ur_conformance.testing.failing.stage import Point
from ur_conformance.testing.failing.trials import Run, Scenario, Symptom
from ur_conformance.testing.failing.worker import Scenarios, Worker
from ur_conformance.testing.rules import Violation
from ur_conformance.testing.scene import DECLINED
from ur_conformance.testing.session import Evidence, Session
from ur_conformance.testing.skips import NotApplicable, machine_lacks, requires

# Of a driver function that one call uses more often, as in a loop, these and the last are failed.
_FIRST_FEW = 3


class Finding(NamedTuple):
    function: str
    symptom: Symptom
    detail: str
    where: str
    # Gives the calls of its trial.
    evidence: Callable[[], Evidence] = lambda: Evidence([], None)

    @property
    def effect(self) -> str:
        """The same on every machine."""
        return f"leaks {self.detail}" if self.symptom is Symptom.LEAK else str(self.symptom)


def survey(
    session: Session, table: Scenarios, name: str, wanted: Callable[[str], object] = bool
) -> list[Finding]:
    """Fails each call of a `wanted` driver function in the scenarios of that name. Skips if there is none."""
    worker = session.once(("worker", id(table)), lambda: Worker(session, table))
    findings, lacks, trials = [], [], 0
    for index, scenario in enumerate(table[name]):
        try:
            healthy = _supported(worker.rehearse(name, index))
        except NotApplicable as lack:
            lacks.append(lack)
            continue
        for point in _chosen([point for point in healthy.points if wanted(point.function)]):
            trials += 1
            where = f"{scenario.label} {point.function} #{point.earlier + 1}".strip()
            found = worker.trial(name, index, healthy, point)
            for what, how in found:
                evidence = partial(_evidence, session, worker, scenario, name, index, point, what, how)
                findings.append(Finding(point.function, what, how, where, evidence))
    if len(lacks) == len(table[name]):
        raise lacks[-1]
    requires(trials, machine_lacks(f"a driver call that can fail in the scenarios of {name}"))
    return findings


def _evidence(
    session: Session, worker: Worker, scenario: Scenario, name: str, index: int, point: Point, *shown: Any
) -> Evidence:
    """Only the call at fault, unless the runner asks for calls that survive a crash."""
    if not session.history.save_calls:
        text = f"{scenario.function}, while {point.function} fails"
        return Evidence([records.Call(scenario.function, text, at_fault=True)], None)
    evidence = worker.evidence(name, index, point, *shown)
    for earlier, call in pairwise(evidence.calls):
        call.at_fault = any(isinstance(step, Arrange) and step.request.get("times") for step in earlier.then)
    return evidence


def _supported(healthy: Run) -> Run:
    """Whether an adapter may decline a call is for the tests of claims and promises to judge."""
    error = healthy.error
    if isinstance(error, UrError):
        is_declined = error.result in DECLINED or error.result.startswith("UNSUPPORTED_")
        requires(not is_declined, machine_lacks(f"support for the scenario: {error.brief}"))
    if error:
        raise error
    return healthy


def _chosen(points: list[Point]) -> Iterator[Point]:
    counts = Counter(point[:2] for point in points)
    return (p for p in points if p.earlier < _FIRST_FEW or p.earlier == counts[p[:2]] - 1)


@contextmanager
def shown_by(findings: Sequence[Finding]) -> Iterator[None]:
    """A rule that is broken inside it has the first of these as its evidence."""
    try:
        yield
    except Violation as violation:
        vars(violation)["evidence"] = findings[0].evidence()
        raise
