"""Runs a few UR calls (a scenario) while a driver call fails, and compares with a run where none fails."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from ur_bindings import Call, Context, Handle, Pointer, UrError
from ur_conformance.sim import Machine
from ur_conformance.sim.failures import Failure, documented_failure, lost_device
from ur_conformance.testing import NotApplicable, Violation, needs, simulator_lacks
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.internal.comparisons import Symptom
from ur_conformance.testing.scenarios import Scenario
from ur_conformance.testing.session import Evidence, Session, SimulatorFault

# If one of these driver functions fails, its object stays in the driver, and the adapter is not at fault.
_DRIVER_RELEASES = re.compile("Destroy|Free|Release|Unmap|Unload|Unregister|Close.*Handle|Put.*Handle")
# If one of these UR functions fails, its caller cannot know how far it got, and so cannot call it again.
_NOT_REPEATABLE = re.compile("urEnqueueMemUnmap|urProgramBuild|Finalize|Capture|PeerAccessExp|MapExternal")


class Harm(StrEnum):
    """What an adapter may do wrong after a driver call fails. Manifests quote these words."""

    CRASH = "crashes"
    HANG = "hangs"
    MISUSE = "misuses the driver"
    HIDDEN = "hides the error"
    BROKEN = "no longer works"
    LEAK = "leaks"
    WRONG_CODE = "changes the error"


class DriverCall(NamedTuple):
    """Identifies one of the calls that the adapter makes to the driver function `function` during a run."""

    # Which of the scenario's calls to the UR function under test made it, counting from 0.
    ur_call: int
    function: str
    # How many calls to the same driver function that UR call had made before.
    earlier: int
    # Whether it is to report a lost device, in place of its usual error.
    is_lost: bool = False

    @property
    def failure(self) -> Failure:
        failure = (lost_device if self.is_lost else documented_failure)(self.function)
        assert failure
        return failure


def keeping_meaning(code: str) -> set[str] | None:
    """Return the UR results that keep the meaning of a driver's error, or None if any error will do."""
    if code.endswith("DEVICE_LOST"):
        return {"DEVICE_LOST"}
    return (
        {"OUT_OF_HOST_MEMORY", "OUT_OF_DEVICE_MEMORY", "OUT_OF_RESOURCES"}
        if code.upper().endswith("MEMORY")
        else None
    )


class ScenarioAbandoned(Exception):
    """Ends a run early, because the UR call reported the injected driver error and cannot be retried."""


@dataclass
class FailingDriver:
    """Wraps a UR call so that the driver call `failing` fails. If that is None, it lists the driver calls."""

    machine: Machine
    failing: DriverCall | None
    # Whether to repeat a UR call that reports a lack of memory.
    may_retry: bool
    # The driver calls that could be made to fail.
    seen: list[DriverCall] = field(default_factory=list)
    # What the UR call returned when the driver call failed. It is None if that call was never reached.
    result: str | None = None
    _ur_calls: int = 0

    def __call__(self, attempt: Callable[[], Call]) -> Call:
        machine, failing, number, first = self.machine, self.failing, self._ur_calls, len(self.machine.log)
        self._ur_calls += 1
        if failing is None or failing.ur_call != number:
            call, counts = attempt(), Counter[str]()
            for function in filter(documented_failure, [logged.function for logged in machine.log[first:]]):
                self.seen.append(DriverCall(number, function, counts[function]))
                counts[function] += 1
            return call
        failure = failing.failure
        machine.fail(failing.function, failure.code, after=failing.earlier, times=1)
        call = attempt()
        machine.fail(failing.function, times=0)
        if not any("injected" in logged.detail for logged in machine.log[first:]):
            return call
        self.result = call.result
        if call.ok:
            return call
        # A failed link may still return a program, which holds the log.
        if call.function.startswith("urProgramLink") and (program := call.outputs["phProgram"]):
            program.release()
        if not (self.may_retry and failure.is_shortage):
            raise ScenarioAbandoned
        return attempt()


@dataclass
class Run:
    """The results, errors and leftover driver objects of one run of the UR calls under test."""

    values: list[Any] = field(default_factory=list)
    error: Exception | None = None
    driver_calls: list[DriverCall] = field(default_factory=list)
    # What the function under test returned when its driver call failed.
    result: str | None = None
    misuse: list[str] = field(default_factory=list)
    # The kinds of driver object that were left afterwards, and the context's last reference count.
    left: set[str] = field(default_factory=set)
    references: int = 0


def run(
    session: Session, scenario: Scenario, failing: DriverCall | None, at_end: Callable[[], object] = bool
) -> Run:
    """Run the scenario's UR calls while the driver call `failing` fails, and return what happened.

    Each run has a new context, so caches are empty and leaks show. `at_end` runs before the logs are cleared.
    """
    machine, first_call, seen = session.machine, len(session.history.calls), Run()
    before, context = machine.census(), None
    may_retry = not (_is_release(session, scenario) or _NOT_REPEATABLE.search(scenario.function))
    driver = FailingDriver(machine, failing, may_retry)
    try:
        devices = needs.several_devices(session)[:2] if scenario.two_devices else [session.device]
        with session.cleanup.kept():
            context = Context.create(devices)
        rig = CallRig(session, scenario.function, context, private=True)
        rig.condition = driver
        with session.cleanup.scope(), suppress(ScenarioAbandoned), rig.closing:
            values = _without_addresses(scenario.run(rig))
            seen.values = values if isinstance(values, list) else [values]
    except (UrError, Violation, NotApplicable) as error:
        seen.error = error
    try:
        if context:
            with context:
                seen.references = context.info("REFERENCE_COUNT")
    except UrError as error:
        seen.error = seen.error or error
    seen.error, session.outputs.first_wrong = seen.error or session.outputs.first_wrong, None
    seen.driver_calls, seen.result, seen.misuse = driver.seen, driver.result, machine.misuse[:]
    seen.left = set(machine.census() - before)
    at_end()
    gaps, errors = machine.gaps[:], machine.errors[:]
    machine.reset()
    session.history.forget_from(first_call)
    if errors:
        raise SimulatorFault("; ".join(errors))
    if gaps and failing:
        session.gaps.add(*gaps)
    if gaps:
        seen.error = simulator_lacks(gaps[0])
    return seen


def baseline(session: Session, scenario: Scenario) -> Run:
    """Run the scenario's UR calls twice with no injected error, and return the second run as the norm.

    Values that differ between the two runs, such as times, are replaced by `...` and never compared.
    """
    first = run(session, scenario, None)
    if first.error:
        return first
    second = run(session, scenario, None)
    second.values = [a if a == b else ... for a, b in zip(first.values, second.values, strict=False)]
    return second


def harm_done(session: Session, scenario: Scenario, good: Run, failing: DriverCall) -> list[tuple[Harm, str]]:
    """Make one driver call fail, and return what the adapter does wrong that it did not in the `good` run.

    Each item is a kind of harm and a detail. That of a leak is the kind of object, and that of a wrong code
    is the code.
    """
    seen, found = run(session, scenario, failing), []
    failure = failing.failure
    if seen.result is None:
        return []
    is_release, object_stays = _is_release(session, scenario), _DRIVER_RELEASES.search(failing.function)
    if seen.misuse and not (good.misuse or object_stays):
        found.append((Harm.MISUSE, seen.misuse[0]))
    if (wrong := _difference(seen, good)) and not (seen.error and is_release):
        if seen.result == "SUCCESS":
            found.append((Harm.HIDDEN, f"SUCCESS, then {wrong}"))
        elif failure.is_shortage:
            found.append((Harm.BROKEN, f"{seen.result}, then {wrong}"))
    if failure.is_shortage and not (is_release or object_stays or seen.error):
        found += [(Harm.LEAK, kind) for kind in sorted(seen.left - good.left)]
        if seen.references > max(good.references, 1):
            found.append((Harm.LEAK, "a reference to the context"))
    # After ADAPTER_SPECIFIC the caller can ask for the driver's code, and an optional query may be declined.
    allowed = keeping_meaning(failure.code)
    if allowed and seen.result not in (*allowed, "SUCCESS", "ADAPTER_SPECIFIC", "UNSUPPORTED_ENUMERATION"):
        found.append((Harm.WRONG_CODE, seen.result))
    return found


def evidence_of(
    session: Session, scenario: Scenario, failing: DriverCall, harm: Harm, detail: str
) -> Evidence:
    """Repeat a run in which the adapter mishandled a driver error, and return its calls for the report."""
    taken = []

    def take() -> None:
        if harm is Harm.MISUSE:
            session.history.note("misused")
        # Only the detail of a leak may name a kind of driver object. Of the others, keep the result codes.
        observed = detail if harm is Harm.LEAK else " ".join(re.findall(r"\b[A-Z_]+\b", detail))
        taken.append(session.evidence(Symptom(observed, is_whole=True)))

    run(session, scenario, failing, take)
    return taken[0]


def _difference(seen: Run, good: Run) -> str | None:
    """Describe the run's error, or its first value that differs from the good run's. None if all is well."""
    if seen.error:
        return seen.error.brief if isinstance(seen.error, UrError) else str(seen.error)
    for value, right in zip(seen.values, good.values, strict=False):
        if right is not ... and value != right:
            return f"{value!r:.80} in place of {right!r:.80}"
    return None


def _is_release(session: Session, scenario: Scenario) -> bool:
    return session.runtime.lifetimes.gives_back(scenario.function) is not None


def _without_addresses(value: object) -> Any:
    """Replace each handle and pointer by the name of its type, since addresses differ between runs."""
    if isinstance(value, Handle | Pointer):
        return type(value).__name__
    return [_without_addresses(part) for part in value] if isinstance(value, list | tuple) else value
