"""Runs a sequence of tests in child processes, judges the results, and replaces damaged children."""

from collections import deque
from collections.abc import Iterable, Mapping

import pytest

from ur_conformance.base.process import Process, is_from_outside, is_sanitized
from ur_conformance.results.records import NEEDS_SIMULATOR, Result
from ur_conformance.runner.child import Child, ThisProcess, may_have_damaged_process
from ur_conformance.runner.collection import TARGET_TEST
from ur_conformance.runner.examples import draws_examples
from ur_conformance.runner.execution import Attempt, result_of
from ur_conformance.runner.plan import Plan, TargetTest
from ur_conformance.targets.trace import Trace

# How many tests the children may run ahead of the one that is being reported.
_AHEAD = 256


class Lane:
    """The tests of one lane run in order. Several lanes run at the same time."""

    def __init__(
        self,
        plan: Plan,
        items: Mapping[int, pytest.Item],
        tests: Iterable[pytest.Item] = (),
        trace: Trace | None = None,
    ) -> None:
        self._plan, self._items, self._trace = plan, items, trace
        self._waiting = deque(tests)
        # The tests that have left `_waiting`, each with its child, or with its result if it is not to run.
        self._started: deque[tuple[pytest.Item, Child | Result]] = deque()
        self._latest: TargetTest | None = None
        self._shared = self._new_child()
        self._this_process: ThisProcess | None = None
        # Whether a gap has stopped a test half way, which may have spoiled the shared child.
        self._met_gap = False
        self._reports = None
        if is_sanitized():
            from ur_conformance.runner.sanitizer_reports import SanitizerReports

            self._reports = SanitizerReports(plan.judge)

    def upcoming(self, index: int = 0) -> pytest.Item | None:
        """The test that will be reported next, or `index` places after that one."""
        if index < len(self._started):
            return self._started[index][0]
        index -= len(self._started)
        return self._waiting[index] if index < len(self._waiting) else None

    def expect(self, item: pytest.Item, following: pytest.Item | None) -> None:
        """Make these two the next tests, where xdist or another plugin decides the order."""
        if self.upcoming() not in (item, None):
            self.kill()
        if not self.upcoming():
            self._waiting.append(item)
        if following and not self.upcoming(1):
            self._waiting.append(following)

    @property
    def awaited(self) -> Process | None:
        """The process that is running the next test, or None if that test needs no waiting for yet."""
        child = self._started[0][1] if self._started else None
        return child.process if isinstance(child, Child) else None

    @property
    def queued(self) -> int:
        return len(self._started)

    def run_ahead(self) -> None:
        """Give the children their next tests, so that they work while earlier results are reported."""
        if len(self._started) <= _AHEAD // 2:
            while self._waiting and len(self._started) < _AHEAD and self._may_start(self._waiting[0]):
                self._start_next()
        for child in self._children():
            child.send_queue()

    def next_result(self, timeout: float) -> Attempt:
        """Wait for the next test. An unexpected failure is run once more, in a new process."""
        if not self._started:
            self._start_next()
        item, child = self._started.popleft()
        options = self._plan.options
        if isinstance(child, Result):
            return self._judged(Attempt(child))
        attempt = self._wait(item, child, timeout)
        if item.config.option.setuponly and attempt.result.outcome == "pass":
            skip = result_of(item.stash[TARGET_TEST], "skip", "only the test's fixtures were set up")
            return Attempt(skip, attempt.sections)
        if not (options.no_rerun or options.in_process):
            if is_from_outside(attempt.result.observed) or (self._met_gap and attempt.result.problem):
                attempt = self._run_alone(item, self._new_child(), timeout)
            if attempt.result.fails_unexpectedly:
                self._confirm(item, attempt, timeout)
        self._met_gap |= attempt.result.cause == "gap"
        if attempt.result.is_defect:
            attempt.result.about = self._subjects(attempt.result, item.stash[TARGET_TEST])
            _show_stack(attempt)
        return attempt

    def retire_child(self, *, stopping: bool) -> Attempt | None:
        """End the shared child if the next test cannot use it. Return the failure of its teardown, if any."""
        following = self.upcoming()
        if self._shared.queue or (following and not stopping and self._can_share_process(following)):
            return None
        end, met_gap, self._met_gap = self._shared.retire(), self._met_gap, False
        if not end or met_gap or self._with_reports(self._judged(end)).result.outcome == "pass":
            return None
        _show_stack(end)
        return end

    def kill(self) -> None:
        """End every child at once, and forget the tests that were still to run."""
        for child in self._children():
            child.kill()
            child.queue.clear()
        self._started.clear()
        self._waiting.clear()

    def _children(self) -> list[Child]:
        # A test that has a process to itself is the only one that has started.
        first = self._started[0][1] if self._started else None
        return [self._shared, first] if isinstance(first, Child) else [self._shared]

    def _new_child(self) -> Child:
        options = self._plan.options
        saves_calls = options.show_known and options.no_rerun
        return Child(self._plan, self._items, saves_calls=saves_calls, trace=self._trace)

    def _can_share_process(self, item: pytest.Item) -> bool:
        earlier, later = self._latest, item.stash[TARGET_TEST]
        if earlier is None or earlier.process_kind != later.process_kind:
            return False
        return later.spoils_process or not earlier.spoils_process

    def _may_start(self, item: pytest.Item) -> bool:
        """Whether the test can be queued now. Only one child at a time has tests, so they run in order."""
        if self._latest is None or not self._started:
            return not self._shared.process or self._can_share_process(item)
        runs_alone = self._latest.own_process or item.stash[TARGET_TEST].own_process
        return not runs_alone and self._can_share_process(item)

    def _start_next(self) -> None:
        item = self._waiting.popleft()
        test = self._latest = item.stash[TARGET_TEST]
        if entry := self._plan.judge.do_not_run(test.id, test.target, test.per_install):
            self._started.append((item, result_of(test, "not-run", entry.reason)))
        elif test.skip:
            cause = "target" if test.skip == NEEDS_SIMULATOR else "claim"
            self._started.append((item, result_of(test, "skip", test.skip).but(cause=cause)))
        else:
            child = self._new_child() if test.own_process else self._shared
            child.queue.append(item)
            self._started.append((item, child))

    def _wait(self, item: pytest.Item, child: Child, timeout: float, *, is_rerun: bool = False) -> Attempt:
        test = item.stash[TARGET_TEST]
        if self._plan.options.in_process:
            self._this_process = self._this_process or ThisProcess(self._plan, test)
            return self._judged(self._this_process.run(child.queue.popleft()))
        try:
            attempt = child.next_result(timeout)
            # A test that has a process to itself also answers for that process's end.
            if test.own_process and self._can_end(attempt.result) and (end := child.retire()):
                attempt.sections += end.sections
                if end.result.outcome != "pass":
                    attempt = Attempt(
                        end.result.but(id=test.id, per_install=test.per_install), attempt.sections
                    )
            self._with_reports(self._judged(attempt), is_rerun=is_rerun)
        except BaseException:
            child.kill()
            raise
        if test.own_process or may_have_damaged_process(attempt.result, self._plan):
            child.kill()
        return attempt

    def _can_end(self, result: Result) -> bool:
        """Whether the child can still exit. After an advisory of a lost device, it waits to be killed."""
        is_sound = result.outcome in ("pass", "skip")
        return is_sound and not may_have_damaged_process(self._plan.judge.judge(result), self._plan)

    def _run_alone(self, item: pytest.Item, child: Child, timeout: float) -> Attempt:
        child.queue.append(item)
        attempt = self._wait(item, child, timeout, is_rerun=True)
        child.kill()
        return attempt

    def _confirm(self, item: pytest.Item, attempt: Attempt, timeout: float) -> None:
        """Run a failed test again: to get a crash's calls, shrink an example, and see if it is flaky."""
        result, lacks_calls = attempt.result, not attempt.result.has_calls
        # Only the second run shrinks, so that the first observes what it will once it is listed.
        child = Child(self._plan, self._items, saves_calls=lacks_calls, shrinks=True)
        again = self._run_alone(item, child, timeout).result
        differs = (again.outcome, again.rule) != (result.outcome, result.rule)
        is_shrunk = not differs and again.outcome == "fail" and draws_examples(item)
        if is_shrunk or (lacks_calls and again.outcome == result.outcome):
            result.calls = again.calls
        if again.outcome == result.outcome:
            result.stack = result.stack or again.stack
            result.driver_calls = result.driver_calls or again.driver_calls
        if is_shrunk:
            result.message = again.message
        if differs and not is_from_outside(again.observed):
            result.flaky = True
            result.message += f"\nin a fresh process: {again.outcome} {again.rule or ''}".rstrip()
            if not result.is_sanitizer_report:
                self._judged(attempt)

    def _subjects(self, result: Result, test: TargetTest) -> list[str]:
        """The features that the test needs, and the queries that its check judged."""
        judged = (result.call or "").split(", ")
        queries = self._plan.spec.queries.values() if "(" in (result.call or "") else ()
        asked = [query.id for query in queries if f"{query.function}({query.name})" in judged]
        return [*(feature.name for feature in test.features), *asked]

    def _judged(self, attempt: Attempt) -> Attempt:
        attempt.result = self._plan.judge.judge(attempt.result)
        return attempt

    def _with_reports(self, attempt: Attempt, *, is_rerun: bool = False) -> Attempt:
        if self._reports and attempt.sections:
            attempt.result = self._reports.apply(attempt, is_rerun=is_rerun)
        return attempt


def _show_stack(attempt: Attempt) -> None:
    """Add a crash's stack and last driver calls to what pytest prints for the failure."""
    parts = {"Native stack": attempt.result.stack, "Last driver calls": attempt.result.driver_calls}
    attempt.sections[:0] = [(title, "\n".join(lines)) for title, lines in parts.items() if lines]
