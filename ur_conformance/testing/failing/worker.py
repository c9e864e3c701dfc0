"""Runs the trials in a fork, so that a crash ends one trial only, and no later test meets what they leave."""

import gc
import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from ur_bindings import Call, UrError
from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.sim import scheduler
from ur_conformance.testing.failing.stage import Point
from ur_conformance.testing.failing.trials import Run, Scenario, Symptom, evidence_of, rehearse, symptoms
from ur_conformance.testing.heap import overwrite_freed_memory
from ur_conformance.testing.session import Evidence, Session, portable

Scenarios = Mapping[str, Sequence[Scenario]]
# Load cannot make a trial seem to hang: one that spins uses processor time, and one that is stuck sleeps.
_SPIN_SECONDS = 1
_GLANCE_SECONDS, _SLEEPY_GLANCES = 0.02, 12


class Worker:
    """One fork serves until it dies. As an observer, it learns when the session ends."""

    def __init__(self, session: Session, table: Scenarios) -> None:
        _ = session.context
        self._session, self._table = session, table
        self._process: Process | None = None
        self._replacements: dict[str, Any] = {}
        session.runtime.observers.append(self)

    def before(self, call: Call) -> None:
        if call.function == "urLoaderTearDown":
            self._retire()

    def after(self, call: Call) -> None:
        pass

    def rehearse(self, name: str, index: int) -> Run:
        if self._replacements != self._session.runtime.replacements:
            self._retire()
            self._replacements = dict(self._session.runtime.replacements)
        was_used = self._process is not None
        healthy: Run = self._ask(name, index, rehearse)
        if was_used and isinstance(healthy.error, UrError) and "UNSUPPORTED" not in healthy.error.result:
            # What an earlier trial left behind may be in its way.
            self._retire()
            healthy = self._ask(name, index, rehearse)
        return healthy

    def trial(self, name: str, index: int, healthy: Run, point: Point) -> list[tuple[Symptom, str]]:
        if self._process is None:
            self._ask(name, index, rehearse)
        try:
            found: list[tuple[Symptom, str]] = self._ask(name, index, symptoms, healthy, point)
        except ProcessEnded as ended:
            if ended.outcome == "error":
                raise
            hangs = ended.outcome == "timeout" or ended.how == signal.SIGPROF.name
            return [(Symptom.HANG if hangs else Symptom.CRASH, ended.how)]
        return found

    def evidence(self, name: str, index: int, point: Point, symptom: Symptom, detail: str) -> Evidence:
        """Of a trial that showed this symptom. It is slow, since its calls must survive a crash."""
        self._retire()
        self._ask(name, index, rehearse)
        try:
            found: Evidence = self._ask(name, index, evidence_of, point, symptom, detail)
        except ProcessEnded:
            return Evidence(self._session.process_log.saved_calls(), None)
        self._retire()
        return found

    def _ask(self, name: str, index: int, work: Callable[..., object], *trial: object) -> Any:
        if self._process is None:
            self._answers, self._theirs = Pipe(duplex=False)
            self._process = Process(self._serve)
            self._theirs.close()
        self._process.send((name, index, work, trial))
        try:
            answer = self._answer(self._process)
        except ProcessEnded:
            self._process.kill()
            self._process = None
            raise
        if isinstance(answer, BaseException):
            self._retire()
            raise answer
        return answer

    def _answer(self, process: Process) -> Any:
        asleep = 0
        while not self._answers.poll(_GLANCE_SECONDS):
            if asleep == _SLEEPY_GLANCES:
                raise ProcessEnded("timeout", "asleep, with no thread to wake it")
            asleep = asleep + 1 if _is_asleep(process) else 0
        try:
            return self._answers.recv()
        except EOFError:
            # It has died, and this says how.
            return process.receive(self._session.timeout)

    def _retire(self) -> None:
        """It leaves by itself, so that an instrumented adapter writes its counters."""
        if self._process:
            self._process.send(None)
            with suppress(ProcessEnded):
                self._process.join(10 * _SPIN_SECONDS)
        self._process = None

    def _serve(self, requests: Connection) -> None:
        session, answers = self._session, self._theirs
        # The others would count these calls and their refusals as the adapter's ordinary behaviour.
        session.runtime.observers[:] = [session.history, session.cleanup, session.outputs]
        # Or a collection would copy all the pages of a large parent, and seem to spin.
        gc.freeze()
        scheduler.PATIENCE_ALONE = 0
        overwrite_freed_memory()
        discard_output()
        while request := requests.recv():
            name, index, work, trial = request
            session.history.save_calls = session.process_log.save_calls if work is evidence_of else None
            signal.setitimer(signal.ITIMER_PROF, _SPIN_SECONDS * (5 if session.history.save_calls else 1))
            try:
                answers.send(work(session, self._table[name][index], *trial))
            except Exception as error:
                answers.send(portable(error))
        signal.setitimer(signal.ITIMER_PROF, 10 * _SPIN_SECONDS)


def _is_asleep(process: Process) -> bool:
    try:
        states = [path.read_text() for path in Path(f"/proc/{process.pid}/task").glob("*/stat")]
    except OSError:
        return False
    return all(state.rpartition(")")[2].split()[0] == "S" for state in states)
