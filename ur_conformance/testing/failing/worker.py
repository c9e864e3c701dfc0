"""Injects driver errors in a forked process, so that a crash ends only one run and spares later tests."""

import gc
import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from multiprocessing.connection import Connection
from typing import Any

from ur_bindings import Call, UrError
from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.results import records
from ur_conformance.results.steps import Arrange
from ur_conformance.sim import scheduler
from ur_conformance.testing.failing.runs import DriverCall, Harm, Run, baseline, evidence_of, harm_done
from ur_conformance.testing.parallel import receive_unless_stuck
from ur_conformance.testing.scenarios import Scenario
from ur_conformance.testing.session import Evidence, Session, portable
from ur_conformance.testing.target import overwrite_freed_memory

# The scenarios of each test case, by the case's id.
Cases = Mapping[str, Sequence[Scenario]]
# A run hangs if it uses this much processor time, which does not depend on how loaded the machine is.
_SPIN_SECONDS = 1


def harm_of_ending(ended: ProcessEnded) -> tuple[Harm, str]:
    """Return whether a process hung or crashed, and how. Raise the error if it was killed from outside."""
    if ended.outcome == "error":
        raise ended
    hangs = ended.outcome == "timeout" or ended.how == signal.SIGPROF.name
    return Harm.HANG if hangs else Harm.CRASH, ended.how


class Worker:
    """A forked process in which driver calls are made to fail. If it dies, a new one is forked."""

    def __init__(self, session: Session, cases: Cases) -> None:
        _ = session.context
        self._session, self._cases = session, cases
        self._process: Process | None = None
        self._replacements: dict[str, Any] = {}
        session.runtime.observe(self)

    def before(self, call: Call) -> None:
        if call.function == "urLoaderTearDown":
            self._stop()

    def after(self, call: Call) -> None:
        pass

    def baseline(self, scenario: Scenario) -> Run:
        """Run the scenario with no injected error. A new process is forked if the planted faults changed."""
        if self._replacements != self._session.runtime.replacements:
            self._stop()
            self._replacements = dict(self._session.runtime.replacements)
        was_used = self._process is not None
        good: Run = self._ask(baseline, scenario)
        if was_used and isinstance(good.error, UrError) and "UNSUPPORTED" not in good.error.result:
            # An earlier run may have left the adapter broken, so try again in a new process.
            self._stop()
            good = self._ask(baseline, scenario)
        return good

    def harm_done(self, scenario: Scenario, good: Run, failing: DriverCall) -> list[tuple[Harm, str]]:
        if self._process is None:
            self._ask(baseline, scenario)
        try:
            return list(self._ask(harm_done, scenario, good, failing))
        except ProcessEnded as ended:
            return [harm_of_ending(ended)]

    def evidence(self, scenario: Scenario, failing: DriverCall, harm: Harm, detail: str) -> Evidence:
        """Return the calls for a failure's report: the UR call at fault, or all if the runner saves calls."""
        if not self._session.history.save_calls:
            text = f"{scenario.function}, while {failing.function} fails"
            return Evidence([records.Call(scenario.function, text, at_fault=True)], None)
        self._stop()
        self._ask(baseline, scenario)
        try:
            found: Evidence = self._ask(evidence_of, scenario, failing, harm, detail)
        except ProcessEnded:
            found = Evidence(self._session.process_log.saved_calls(), None)
        self._stop()
        for earlier, call in pairwise(found.calls):
            call.at_fault = any(isinstance(s, Arrange) and s.request.get("times") for s in earlier.then)
        return found

    def _ask(self, work: Callable[..., object], scenario: Scenario, *more: object) -> Any:
        """Return `work(session, scenario, *more)`, as computed in the forked process."""
        if self._process is None:
            self._process = Process(self._serve)
        # A scenario cannot be pickled, but the fork has its own copy of the cases.
        self._process.send((work, scenario.case, self._cases[scenario.case].index(scenario), more))
        try:
            answer = receive_unless_stuck(self._process, self._session.timeout)
        except ProcessEnded:
            self._process.kill()
            self._process = None
            raise
        if isinstance(answer, BaseException):
            self._stop()
            raise answer
        return answer

    def _stop(self) -> None:
        """Ask the process to exit normally, so that an adapter built for coverage writes its counters."""
        if self._process:
            self._process.send(None)
            with suppress(ProcessEnded):
                self._process.join(10 * _SPIN_SECONDS)
        self._process = None

    def _serve(self, connection: Connection) -> None:
        session = self._session
        # The other observers would record the injected errors as the adapter's ordinary behaviour.
        session.runtime.observe(session.history, session.cleanup, session.outputs, alone=True)
        # Otherwise garbage collection would copy all the parent's pages, and look like a hang.
        gc.freeze()
        scheduler.PATIENCE_ALONE = 0
        overwrite_freed_memory()
        discard_output()
        while request := connection.recv():
            work, case, index, more = request
            session.history.save_calls = session.process_log.save_calls if work is evidence_of else None
            signal.setitimer(signal.ITIMER_PROF, _SPIN_SECONDS * (5 if session.history.save_calls else 1))
            try:
                connection.send(work(session, self._cases[case][index], *more))
            except Exception as error:
                connection.send(portable(error))
        signal.setitimer(signal.ITIMER_PROF, 10 * _SPIN_SECONDS)
