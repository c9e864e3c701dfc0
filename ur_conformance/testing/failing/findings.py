"""Chooses which driver calls to make fail, and collects the crashes, leaks and other harm that follow."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ur_bindings import UrError
from ur_conformance.base.process import ProcessEnded, discard_output
from ur_conformance.sim.failures import documented_failure, lost_device
from ur_conformance.targets.start import only_adapter
from ur_conformance.testing import NotApplicable, machine_lacks, requires
from ur_conformance.testing.call_rig import DECLINED
from ur_conformance.testing.failing.runs import Harm
from ur_conformance.testing.failing.worker import Cases, Worker, harm_of_ending
from ur_conformance.testing.session import Evidence, Session

# If a UR call uses one driver function many times, only this many first calls and the last are failed.
_FIRST_FEW = 3


class Finding(NamedTuple):
    """One thing that the adapter did wrong, such as a leak, when the driver function `function` failed."""

    function: str
    harm: Harm
    detail: str
    where: str
    # Returns the record of the calls that led to the harm.
    evidence: Callable[[], Evidence] = lambda: Evidence([], None)

    @property
    def effect(self) -> str:
        """What the adapter did wrong, in words that are the same on every machine, for manifests to match."""
        if self.harm is Harm.WRONG_CODE:
            return f"{self.harm} to {self.detail}"
        return f"leaks {self.detail}" if self.harm is Harm.LEAK else str(self.harm)


def findings_of(
    session: Session, cases: Cases, case: str, wanted: Callable[[str], object] = bool
) -> list[Finding]:
    """Make each `wanted` driver call of a test case fail in turn, and return what the adapter did wrong."""
    worker = session.once(("worker", id(cases)), lambda: Worker(session, cases))
    findings, skips, runs = [], [], 0
    for scenario in cases[case]:
        good = worker.baseline(scenario)
        error = good.error
        # Other tests judge whether the adapter may decline the call.
        if isinstance(error, UrError) and error.result.startswith((*DECLINED, "UNSUPPORTED_")):
            error = machine_lacks(f"support for a call that this test needs: {error.brief}")
        if isinstance(error, NotApplicable):
            skips.append(error)
            continue
        if error:
            raise error
        last = {(call.ur_call, call.function): call for call in good.driver_calls}.values()
        chosen = [call for call in good.driver_calls if call.earlier < _FIRST_FEW or call in last]
        chosen += [call._replace(is_lost=True) for call in last if lost_device(call.function)]
        for failing in (call for call in chosen if wanted(call.function)):
            runs += 1
            where = (
                f"{scenario.label} {failing.function} #{failing.earlier + 1} {failing.failure.code}".strip()
            )
            for harm, detail in worker.harm_done(scenario, good, failing):
                evidence = partial(worker.evidence, scenario, failing, harm, detail)
                findings.append(Finding(failing.function, harm, detail, where, evidence))
    if len(skips) == len(cases[case]):
        raise skips[-1]
    requires(runs, machine_lacks(f"a driver call made by {case} that the simulator can make fail"))
    return findings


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
    runtime.observe(alone=True)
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
