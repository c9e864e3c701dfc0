"""Where a test's body runs: in a forked child, or, for debuggers, in pytest's own process."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Mapping
from itertools import islice
from multiprocessing.connection import Connection

import msgspec
import pytest

from ur_bindings import UrError
from ur_conformance.base import counters
from ur_conformance.base.process import Process, ProcessEnded, is_sanitized
from ur_conformance.results.records import Result
from ur_conformance.runner import direct, private
from ur_conformance.runner.call_coverage import CallCoverage
from ur_conformance.runner.collection import TARGET_TEST
from ur_conformance.runner.execution import Attempt, execute, failure_of, result_of
from ur_conformance.runner.output import Output
from ur_conformance.runner.plan import TEARDOWN, Plan, TargetTest
from ur_conformance.sim import call_text
from ur_conformance.targets.process_log import ProcessLog
from ur_conformance.targets.sanitizers import recover_from_aligned_alloc
from ur_conformance.targets.trace import Trace
from ur_conformance.testing import VALID_CALL_SUCCEEDS, Session, Violation
from ur_conformance.testing.gaps import GapLog

_DEVICE_ERRORS = ("DEVICE_LOST", "DEVICE_REQUIRES_RESET")
# On a GPU these may stand for an error that sticks to the process.
_VAGUE_ERRORS = ("ADAPTER_SPECIFIC", "UNKNOWN")
_encode, _decode = msgspec.msgpack.encode, msgspec.msgpack.Decoder(Attempt | None).decode


def may_have_damaged_process(judged: Result, plan: Plan) -> bool:
    """Whether the process that gave this result should not be trusted with another test."""
    if judged.outcome in ("error", "crash", "timeout") or judged.fails_unexpectedly:
        return True
    if not judged.observed:
        return False
    return judged.observed.endswith(_DEVICE_ERRORS + _VAGUE_ERRORS * plan.has_real_gpu(judged.target))


def _session(plan: Plan, test: TargetTest, process_log: ProcessLog) -> tuple[Session, CallCoverage]:
    target = plan.targets[test.target]
    claims, known = plan.claims[test.target], plan.known[test.target]
    session = Session(target, claims, process_log, plan.options.timeout, test.layers, known)
    coverage = CallCoverage(plan.spec, lambda: [*session.layers, os.environ.get("UR_ENABLE_LAYERS", "")])
    session.when_opened.append(lambda runtime: runtime.observe(coverage))
    return session, coverage


class Child:
    """Runs a queue of tests of one target in a forked process. If that dies, a new one runs the rest.

    With `saves_calls`, which is slow, each call is saved as it is made, and so survives a crash.
    With a `trace`, the process writes each UR call and driver call there.
    With either, a crash's result has the last driver calls.
    """

    def __init__(
        self,
        plan: Plan,
        items: Mapping[int, pytest.Item],
        *,
        saves_calls: bool = False,
        shrinks: bool = False,
        trace: Trace | None = None,
    ) -> None:
        self._plan, self._items, self._trace = plan, items, trace
        self._saves_calls, self._shrinks = saves_calls, shrinks
        self._is_thorough = saves_calls or trace is not None
        # The tests whose results have not been taken yet, and how many of them the process has been sent.
        self.queue: deque[pytest.Item] = deque()
        self._sent = 0
        self.process: Process | None = None

    def send_queue(self) -> None:
        """Start the process if there is none, and send it the tests that it does not have yet."""
        if self._sent == len(self.queue):
            return
        if self.process is None:
            self._first = self.queue[0].stash[TARGET_TEST]
            self._log, self._output = ProcessLog(), Output(self.queue[0].config)
            # A known crash needs no stack, and in a run for coverage the signals save the counters.
            first = self._first
            is_known = self._plan.judge.expects_crash(first.id, first.target, first.per_install)
            is_wanted = self._is_thorough or not is_known
            self._saves_stack = is_wanted and not counters.are_wanted()
            self._gaps = GapLog()
            self.process = Process(self._serve, saves_stack=self._saves_stack)
        self.process.send([id(item) for item in islice(self.queue, self._sent, None)])
        self._sent = len(self.queue)

    def next_result(self, timeout: float) -> Attempt:
        """Wait for the first test of the queue."""
        self.send_queue()
        self._sent -= 1
        test, began = self.queue.popleft().stash[TARGET_TEST], time.perf_counter()
        attempt = self._watch(test, lambda process: process.receive(timeout, _decode))
        assert attempt is not None
        result = attempt.result
        if result.outcome in ("crash", "timeout") and self._gaps:
            gap = self._gaps.as_skip()
            attempt.result = result_of(test, "skip", str(gap)).but(cause="gap", about=gap.about.split())
        elif result.outcome in ("crash", "timeout") and (gpu_failure := self._log.gpu_failure()):
            attempt.result = result_of(test, "error", f"{gpu_failure}; then {result.message}")
        elif result.outcome in ("crash", "timeout"):
            attempt.result = result.but(
                message=f"{result.message} {self._log.position()}",
                call=self._log.running(),
                calls=self._log.saved_calls(),
                driver_calls=self._log.driver_calls(),
                duration=result.duration or round(time.perf_counter() - began, 4),
            )
            self._add_stack(attempt.result)
        return attempt

    def retire(self) -> Attempt | None:
        """Let the process tear everything down and exit. Return a result only if that goes wrong.

        Under sanitizers a clean exit has a result too, for the sake of the reports in its output.
        """

        def leave(process: Process) -> Attempt | None:
            process.send(None)
            failure: Attempt | None = process.receive(self._plan.process_timeout, _decode)
            process.join(self._plan.process_timeout)
            return failure

        if not self.process:
            return None
        teardown = TargetTest(TEARDOWN, self._first.target)
        attempt = self._watch(teardown, leave)
        if self.process and is_sanitized():
            attempt = attempt or Attempt(result_of(teardown, "pass"))
            attempt.sections += self._output.take()
        self.kill()
        if attempt and attempt.result.outcome not in ("fail", "pass"):
            attempt.result.message += f" at teardown, {self._log.position()}"
            attempt.result.call = self._log.running()
            attempt.result.driver_calls = self._log.driver_calls()
            self._add_stack(attempt.result)
        return attempt

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self._output.close()
        self.process, self._sent = None, 0

    def _add_stack(self, result: Result) -> None:
        frames = self._log.crash_handler.take()
        if frames and (self._is_thorough or self._plan.judge.judge(result).problem):
            from ur_conformance.base.symbols import describe

            result.stack = result.but(stack=describe(frames)).stack

    def _watch(self, test: TargetTest, wait: Callable[[Process], Attempt | None]) -> Attempt | None:
        assert self.process is not None
        try:
            return wait(self.process)
        except ProcessEnded as ended:
            attempt = Attempt(result_of(test, ended.outcome, ended.how, ended.how), self._output.take())
            self.kill()
            return attempt

    def _serve(self, connection: Connection) -> None:
        config, plan = self.queue[0].config, self._plan
        private.mute_reporters(config)
        self._output.redirect()
        if self._saves_stack:
            # The driver-failure tests crash many forks on purpose.
            self._log.crash_handler.install(in_forks=self._is_thorough)
        if is_sanitized():
            recover_from_aligned_alloc()
        session, coverage = _session(plan, self._first, self._log)
        session.is_balanced, session.gaps = self._first.checks_leaks, self._gaps
        session.history.save_calls = self._log.save_calls if self._saves_calls else None
        if self._trace:
            session.when_opened.append(self._trace.follow)
        if self._is_thorough:
            session.when_opened.append(lambda _: call_text.LISTENERS.append(self._log.save_driver_call))
        directly = direct.allows_direct_calls(config)
        while keys := connection.recv():
            for key in keys:
                attempt = execute(
                    self._items[key], session, coverage, shrink=self._shrinks, directly=directly
                )
                attempt.sections[:0] = self._output.take()
                connection.send_bytes(_encode(attempt))
                while may_have_damaged_process(plan.judge.judge(attempt.result), plan):
                    # Its parent is about to kill it.
                    signal.pause()
                if self._saves_calls:
                    self._log.save_calls([])
        private.capture_output(config)
        connection.send_bytes(_encode(_close(session, TargetTest(TEARDOWN, self._first.target))))


def _close(session: Session, teardown: TargetTest) -> Attempt | None:
    try:
        session.close()
    except UrError as error:
        result = result_of(teardown, "fail", f"{error} at teardown", error.brief)
        return Attempt(result.but(rule=VALID_CALL_SUCCEEDS.id, call=error.label))
    except Violation as leak:
        return Attempt(failure_of(teardown, leak, leak))
    return None


class ThisProcess:
    """Runs tests with no isolation, so it can hold only one session."""

    def __init__(self, plan: Plan, test: TargetTest) -> None:
        self._judge = plan.judge
        self._session, self._coverage = _session(plan, test, ProcessLog())

    def run(self, item: pytest.Item) -> Attempt:
        test = item.stash[TARGET_TEST]
        if not self._session.started:
            self._session.layers = test.layers
        elif test.own_process or test.layers != self._session.layers:
            return Attempt(result_of(test, "skip", "this test needs a new process, so select it alone"))
        shrink = not self._judge.expects_defect(test.id, test.target, test.per_install)
        return execute(item, self._session, self._coverage, shrink=shrink, directly=False)
