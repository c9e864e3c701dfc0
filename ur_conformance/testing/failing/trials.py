"""One run of a scenario, and what shows when it is compared with a run in which nothing failed."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from ur_bindings import Handle, Pointer, UrError
from ur_conformance.sim.failures import documented_failure
from ur_conformance.testing import looks
from ur_conformance.testing.failing.stage import GivenUp, Point, Stage
from ur_conformance.testing.rules import Violation
from ur_conformance.testing.session import Evidence, Session, SimulatorFault
from ur_conformance.testing.skips import NotApplicable, simulator_lacks

# A driver function that fails to give something back leaves it there.
_GIVES_BACK = re.compile("Destroy|Free|Release|Unmap|Unload|Unregister|Close.*Handle|Put.*Handle")
# Who is told that one of these has failed cannot know how far it got, and so cannot call it again.
_ONE_WAY = re.compile("urEnqueueMemUnmap|urProgramBuild|Finalize|Capture|PeerAccessExp|MapExternal")


class Symptom(StrEnum):
    CRASH = "crashes"
    HANG = "hangs"
    MISUSE = "misuses the driver"
    HIDDEN = "hides the error"
    SPOILT = "no longer works"
    LEAK = "leaks"


@dataclass(frozen=True)
class Scenario:
    """`play` calls `function` while the stage is exposed, and gives facts that show whether it worked."""

    function: str
    play: Callable[[Stage], object]
    label: str = ""


@dataclass
class Run:
    facts: list[Any] | None = None
    error: Exception | None = None
    points: list[Point] = field(default_factory=list)
    result: str | None = None
    misuse: list[str] = field(default_factory=list)
    left: set[str] = field(default_factory=set)
    references: int = 0


def run(
    session: Session, scenario: Scenario, point: Point | None = None, at_end: Callable[[], object] = bool
) -> Run:
    """`at_end` is called while the history and the machine still hold the run."""
    machine, first_call, seen = session.machine, len(session.history.calls), Run()
    before = machine.census()
    may_retry = not (_gives_back(session, scenario) or _ONE_WAY.search(scenario.function))
    stage = Stage(session, scenario.function, point, may_retry=may_retry)
    try:
        with session.cleanup.scope(), suppress(GivenUp), stage.closing:
            facts = _plain(scenario.play(stage))
            seen.facts = facts if isinstance(facts, list) else [facts]
    except (UrError, Violation, NotApplicable) as error:
        seen.error = error
    try:
        seen.references = stage.close()
    except UrError as error:
        seen.error = seen.error or error
    seen.error, session.outputs.first_wrong = seen.error or session.outputs.first_wrong, None
    seen.points, seen.result, seen.misuse = stage.points, stage.result, machine.misuse[:]
    seen.left = set(machine.census() - before)
    at_end()
    gaps, errors = machine.gaps[:], machine.errors[:]
    machine.reset()
    session.history.forget_from(first_call)
    if errors or (gaps and point):
        raise SimulatorFault("; ".join([*errors, *(f"not simulated: {gap}" for gap in gaps)]))
    if gaps:
        seen.error = simulator_lacks(gaps[0])
    return seen


def rehearse(session: Session, scenario: Scenario) -> Run:
    """Runs twice. The first run fills the caches of the process, so earlier tests do not affect the second.

    Facts in which the two runs differ, such as times, are left out.
    """
    first = run(session, scenario)
    if first.error:
        return first
    second = run(session, scenario)
    if first.facts and second.facts:
        second.facts = [a if a == b else ... for a, b in zip(first.facts, second.facts, strict=True)]
    return second


def symptoms(session: Session, scenario: Scenario, healthy: Run, point: Point) -> list[tuple[Symptom, str]]:
    """Each with its details. That of a leak is the kind of thing that is left."""
    seen, found = run(session, scenario, point), []
    failure = documented_failure(point.function)
    assert failure
    if seen.result is None:
        return []
    gives_back, is_stuck = _gives_back(session, scenario), _GIVES_BACK.search(point.function)
    if seen.misuse and not (healthy.misuse or is_stuck):
        found.append((Symptom.MISUSE, seen.misuse[0]))
    if (wrong := _wrong(seen, healthy)) and not (seen.error and gives_back):
        if seen.result == "SUCCESS":
            found.append((Symptom.HIDDEN, f"SUCCESS, then {wrong}"))
        elif failure.is_shortage:
            found.append((Symptom.SPOILT, f"{seen.result}, then {wrong}"))
    if failure.is_shortage and not (gives_back or is_stuck or seen.error):
        found += [(Symptom.LEAK, kind) for kind in sorted(seen.left - healthy.left)]
        if seen.references > max(healthy.references, 1):
            found.append((Symptom.LEAK, "a reference to the context"))
    return found


def evidence_of(
    session: Session, scenario: Scenario, point: Point, symptom: Symptom, detail: str
) -> Evidence:
    """Runs a trial again, for its calls."""
    taken = []

    def take() -> None:
        if symptom is Symptom.MISUSE:
            session.history.note("misused")
        # Only a leak's detail may name a kind of driver object.
        observed = detail if symptom is Symptom.LEAK else " ".join(re.findall(r"\b[A-Z_]+\b", detail))
        taken.append(session.evidence(looks.Symptom(observed, is_whole=True)))

    run(session, scenario, point, take)
    return taken[0]


def _wrong(seen: Run, healthy: Run) -> str | None:
    if seen.error:
        return seen.error.brief if isinstance(seen.error, UrError) else str(seen.error)
    for fact, right in zip(seen.facts or (), healthy.facts or (), strict=False):
        if right is not ... and fact != right:
            return f"{fact!r:.80} in place of {right!r:.80}"
    return None


def _gives_back(session: Session, scenario: Scenario) -> bool:
    return session.runtime.lifetimes.gives_back(scenario.function) is not None


def _plain(fact: object) -> Any:
    """Without addresses, which may or may not repeat."""
    if isinstance(fact, Handle | Pointer):
        return type(fact).__name__
    return [_plain(part) for part in fact] if isinstance(fact, list | tuple) else fact
