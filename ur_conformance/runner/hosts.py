"""Where a test's body runs: in a forked child, or, for debuggers, in this process."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from multiprocessing.connection import Connection

import pytest

from ur_bindings import UrError
from ur_conformance.base.process import Process, ProcessEnded
from ur_conformance.results.records import Result
from ur_conformance.runner import direct, private
from ur_conformance.runner.balancing import is_balanced
from ur_conformance.runner.collection import CASE, Case
from ur_conformance.runner.effects import Effects
from ur_conformance.runner.execution import Attempt, broken, execute, result_of
from ur_conformance.runner.plan import TEARDOWN, Plan
from ur_conformance.targets.process_log import ProcessLog
from ur_conformance.testing import VALID_CALL_SUCCEEDS, Session, Violation

_DEVICE_ERRORS = ("DEVICE_LOST", "DEVICE_REQUIRES_RESET")
# On a GPU these may stand for an error that sticks to the process.
_VAGUE_ERRORS = ("ADAPTER_SPECIFIC", "UNKNOWN")


def leaves_doubt(judged: Result, plan: Plan) -> bool:
    """Whether the process that gave this result may no longer be sound."""
    errors = _DEVICE_ERRORS + _VAGUE_ERRORS if plan.has_real_gpu(judged.target) else _DEVICE_ERRORS
    ended_badly = judged.outcome in ("error", "crash", "timeout") or judged.fails_unexpectedly
    return ended_badly or (judged.observed or "").endswith(errors)


def _session(plan: Plan, case: Case, process_log: ProcessLog) -> tuple[Session, Effects]:
    target = plan.targets[case.target]
    claims, known = plan.claims[case.target], plan.known[case.target]
    session = Session(target, claims, process_log, plan.options.timeout, case.layers, known)
    effects = Effects(plan.spec, lambda: [*session.layers, os.environ.get("UR_ENABLE_LAYERS", "")])
    session.when_opened.append(lambda runtime: runtime.observers.append(effects))
    return session, effects


class Child:
    """A process that runs tests of one target until it is retired, or dies."""

    def __init__(
        self, plan: Plan, config: pytest.Config, items: Mapping[str, pytest.Item], case: Case
    ) -> None:
        # Of the test that it was given last.
        self.case = case
        self.process_log = ProcessLog(plan.spec)
        self.alive = True
        # The tests that it has been given, and that have not been waited for.
        self.queue: deque[pytest.Item] = deque()
        self._plan = plan
        self._config = config
        self._items = items
        self._process = Process(self._serve)

    def begin(self, items: Sequence[pytest.Item], *, mirror: bool = False, shrink: bool = False) -> None:
        """With `mirror`, which is slow, the calls are saved as they are made, and so survive a crash."""
        self.queue += items
        self.case = items[-1].stash[CASE]
        self._process.send([(item.nodeid, mirror, shrink) for item in items])

    def wait(self, timeout: float) -> Attempt:
        """For the first test of the queue."""
        case, began = self.queue.popleft().stash[CASE], time.perf_counter()
        attempt = self._watch(case, lambda: self._process.receive(timeout))
        assert attempt is not None
        if attempt.result.outcome in ("crash", "timeout") and (excuse := self.process_log.gpu_failure()):
            attempt.result = result_of(case, "error", f"{excuse}; then {attempt.result.message}")
        elif attempt.result.outcome in ("crash", "timeout"):
            attempt.result = attempt.result.but(
                message=f"{attempt.result.message} {self.process_log.position()}",
                call=self.process_log.running(),
                calls=self.process_log.saved_calls(),
                duration=attempt.result.duration or round(time.perf_counter() - began, 4),
            )
        return attempt

    def retire(self) -> Attempt | None:
        """Lets the process tear everything down and exit. Gives a result only if that goes wrong."""

        def leave() -> Attempt | None:
            self._process.send(None)
            failure: Attempt | None = self._process.receive(self._plan.process_timeout)
            self._process.join(self._plan.process_timeout)
            return failure

        attempt = self._watch(self._teardown, leave)
        self.kill()
        if attempt and attempt.result.outcome != "fail":
            attempt.result.message += f" at teardown, {self.process_log.position()}"
            attempt.result.call = self.process_log.running()
        return attempt

    def kill(self) -> None:
        self.alive = False
        self._process.kill()
        private.drain_output(self._config)

    @property
    def _teardown(self) -> Case:
        return Case(TEARDOWN, self.case.target)

    def _watch(self, case: Case, wait: Callable[[], Attempt | None]) -> Attempt | None:
        try:
            return wait()
        except ProcessEnded as ended:
            self.alive = False
            return Attempt(
                result_of(case, ended.outcome, ended.how, ended.how), private.drain_output(self._config)
            )

    def _serve(self, connection: Connection) -> None:
        private.mute_reporters(self._config)
        session, effects = _session(self._plan, self.case, self.process_log)
        session.is_balanced = is_balanced(self.case, self._plan)
        judge, directly = self._plan.judge, direct.allows_direct_calls(self._config)
        while requests := connection.recv():
            for node_id, mirror, shrink in requests:
                item = self._items[node_id]
                session.history.save_calls = self.process_log.save_calls if mirror else None
                attempt = execute(item, session, effects, shrink=shrink, directly=directly)
                connection.send(attempt)
                while leaves_doubt(judge.judge(attempt.result), self._plan):
                    # Its parent is about to kill it.
                    signal.pause()
                if mirror:
                    self.process_log.save_calls([])
        private.capture_output(self._config)
        try:
            session.close()
            connection.send(None)
        except UrError as error:
            result = result_of(self._teardown, "fail", f"{error} at teardown", error.brief)
            result.rule, result.call = VALID_CALL_SUCCEEDS.id, error.label
            connection.send(Attempt(result))
        except Violation as leak:
            connection.send(Attempt(broken(self._teardown, leak, leak)))


class ThisProcess:
    """Runs tests with no isolation, so it can hold only one session."""

    def __init__(self, plan: Plan, case: Case) -> None:
        self._judge = plan.judge
        self._session, self._effects = _session(plan, case, ProcessLog(plan.spec))

    def run(self, item: pytest.Item) -> Attempt:
        case = item.stash[CASE]
        if not self._session.started:
            self._session.layers = case.layers
        elif case.own_process or case.layers != self._session.layers:
            return Attempt(result_of(case, "skip", "needs a process of its own: select it alone"))
        shrink = not self._judge.expects_defect(case.id, case.target, case.per_install)
        return execute(item, self._session, self._effects, shrink=shrink, directly=False)
