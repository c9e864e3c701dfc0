"""Chooses the driver calls to fail in a test case or during start-up, and collects the harm that follows."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ur_bindings import UrError
from ur_conformance.base.process import ProcessEnded, discard_output
from ur_conformance.sim.failures import documented_failure
from ur_conformance.targets.start import only_adapter
from ur_conformance.testing import NotApplicable, machine_lacks, requires
from ur_conformance.testing.call_rig import DECLINED
from ur_conformance.testing.failing.runs import Harm, Run
from ur_conformance.testing.failing.worker import Cases, Worker, harm_of_ending
from ur_conformance.testing.session import Evidence, Session

# If a UR call uses one driver function many times, only this many first calls and the last are failed.
_FIRST_FEW = 3


class Finding(NamedTuple):
    """One harm that followed when the driver function `function` failed."""

    function: str
    harm: Harm
    detail: str
    where: str
    # Returns the record of the calls that led to the harm.
    evidence: Callable[[], Evidence] = lambda: Evidence([], None)

    @property
    def effect(self) -> str:
        """The harm in words that are the same on every machine, for manifests to match."""
        return f"leaks {self.detail}" if self.harm is Harm.LEAK else str(self.harm)


def findings_of(
    session: Session, cases: Cases, case: str, wanted: Callable[[str], object] = bool
) -> list[Finding]:
    """Fail each call to a `wanted` driver function in the case's scenarios. Skip the test if none is made."""
    worker = session.once(("worker", id(cases)), lambda: Worker(session, cases))
    findings, skips, runs = [], [], 0
    for scenario in cases[case]:
        try:
            good = _require_success(worker.baseline(scenario))
        except NotApplicable as skip:
            skips.append(skip)
            continue
        last = {(call.ur_call, call.function): call for call in good.driver_calls}.values()
        for failing in good.driver_calls:
            if not wanted(failing.function) or (failing.earlier >= _FIRST_FEW and failing not in last):
                continue
            runs += 1
            where = f"{scenario.label} {failing.function} #{failing.earlier + 1}".strip()
            for harm, detail in worker.harm_done(scenario, good, failing):
                evidence = partial(worker.evidence, scenario, failing, harm, detail)
                findings.append(Finding(failing.function, harm, detail, where, evidence))
    if len(skips) == len(cases[case]):
        raise skips[-1]
    requires(runs, machine_lacks(f"a driver call made by {case} that the simulator can make fail"))
    return findings


def _require_success(good: Run) -> Run:
    """Raise the run's error, or skip if the adapter declined the call. Other tests judge whether it may."""
    if isinstance(error := good.error, UrError):
        is_declined = error.result in DECLINED or error.result.startswith("UNSUPPORTED_")
        requires(not is_declined, machine_lacks(f"support for a call that this test needs: {error.brief}"))
    if error:
        raise error
    return good


def findings_of_start_up(session: Session) -> list[Finding]:
    """Fail the first call to each driver function that the adapter uses to start, each in a new process.

    The adapter may then find fewer devices or none, so only crashes, hangs and misuse count as harm.
    """
    functions, usual_misuse = session.in_new_process(partial(_discover_devices, session, None))
    findings = []
    for function in filter(documented_failure, functions):
        try:
            _, misuse = session.in_new_process(partial(_discover_devices, session, function))
            found = [(Harm.MISUSE, each) for each in misuse if each not in usual_misuse]
        except ProcessEnded as ended:
            found = [harm_of_ending(ended)]
        findings += [Finding(function, harm, detail, function) for harm, detail in found]
    return findings


def _discover_devices(session: Session, failing: str | None) -> tuple[list[str], list[str]]:
    """Start the adapter and list its devices. Return the driver functions that it called, and any misuse."""
    discard_output()
    runtime, machine = session.runtime, session.machine
    # The observers would record the injected errors as the adapter's ordinary behaviour.
    runtime.observers.clear()
    if failing and (failure := documented_failure(failing)):
        machine.fail(failing, failure.code, times=1)
    with suppress(UrError):
        with only_adapter(runtime, session.target):
            adapters = runtime.start()
        for adapter in adapters:
            for platform in adapter.platforms():
                for device in platform.devices():
                    device.info("NAME")
    return list(dict.fromkeys(call.function for call in machine.log)), machine.misuse[:]
