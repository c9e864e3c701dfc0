"""Has each test run in a child, judges what came of it, and replaces children that are in doubt."""

import gc
import os
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any

import pytest

from ur_conformance.base.process import is_from_outside
from ur_conformance.results.records import NEEDS_SIMULATOR, Result
from ur_conformance.runner.balancing import is_balanced
from ur_conformance.runner.collection import CASE, Case
from ur_conformance.runner.examples import draws_examples
from ur_conformance.runner.execution import Attempt, result_of
from ur_conformance.runner.gpu_slots import gpu_slot
from ur_conformance.runner.hosts import Child, ThisProcess, leaves_doubt
from ur_conformance.runner.plan import Plan
from ur_conformance.runner.reporting import Reporter

# How many tests a child is given at a time.
_BATCH = 32


class Supervisor:
    def __init__(self, plan: Plan, session: pytest.Session, reporter: Reporter) -> None:
        self._plan = plan
        self._session = session
        self._reporter = reporter
        self._is_worker = hasattr(session.config, "workerinput")
        # By whether they answer for their leaks. Only one at a time has tests to run.
        self._shared: dict[bool, Child] = {}
        self._this_process: ThisProcess | None = None
        self._pid = os.getpid()
        self._limits: dict[pytest.Item, float] = {}

    @cached_property
    def _items(self) -> dict[str, pytest.Item]:
        return {item.nodeid: item for item in self._session.items}

    @cached_property
    def _positions(self) -> dict[pytest.Item, int]:
        return {item: position for position, item in enumerate(self._session.items)}

    def pytest_collection_finish(self) -> None:
        # Or each child's garbage collector would walk, and so copy, all the collected tests.
        gc.freeze()
        gc.enable()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        case = item.stash[CASE]
        self._reporter.start(item)
        with self._slot(case):
            attempt = self._decide(item, case)
        if nextitem and not attempt.result.problem:
            self._give_head_start(nextitem)
        self._reporter.outcome(item, attempt)
        stopping = self._session.shouldfail or self._session.shouldstop
        teardowns = [
            self._retire(self._shared.pop(balanced))
            for balanced, child in list(self._shared.items())
            if not child.queue
            and (stopping or not nextitem or not _can_share(child.case, nextitem.stash[CASE]))
        ]
        # A test has room for one such result, so a known one must not hide another.
        worst = max(filter(None, teardowns), key=lambda each: bool(each.result.problem), default=None)
        self._reporter.finish(item, worst)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        for child in self._shared.values():
            child.kill()

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_timeout_set_timer(self, item: pytest.Item, settings: Any) -> bool | None:
        """pytest-timeout's own timer would fire in this process, which only waits for the test."""
        if self._plan.options.in_process or os.getpid() != self._pid:
            return None
        self._limits[item] = settings.timeout
        return True

    def _slot(self, case: Case) -> AbstractContextManager[None]:
        backend = self._plan.targets[case.target].adapter.backend
        return gpu_slot(backend, self._plan.options.gpu_workers) if self._shares_gpu(case) else nullcontext()

    def _shares_gpu(self, case: Case) -> bool:
        return self._is_worker and self._plan.has_real_gpu(case.target)

    def _give_head_start(self, following: pytest.Item) -> None:
        """The child runs the next tests while this one is reported."""
        balanced = is_balanced(following.stash[CASE], self._plan)
        child = self._shared.get(balanced)
        if not child or len(child.queue) > _BATCH // 2 or self._session.config.option.capture != "fd":
            return
        position, batch, latest = self._positions[following], [], child.case
        # An xdist worker knows only its next test.
        for item in self._session.items[position : position + (1 if self._is_worker else _BATCH)]:
            case = item.stash[CASE]
            if case.own_process or self._shares_gpu(case) or not _can_share(latest, case):
                break
            if item in child.queue or self._unattempted(case):
                continue
            if is_balanced(case, self._plan) != balanced:
                break
            batch.append(item)
            latest = case
        if batch:
            child.begin(batch)

    def _unattempted(self, case: Case) -> Result | None:
        if entry := self._plan.judge.do_not_run(case.id, case.target, case.per_install):
            return result_of(case, "not-run", entry.reason)
        cause = "target" if case.skip == NEEDS_SIMULATOR else "claim"
        return result_of(case, "skip", case.skip).but(cause=cause) if case.skip else None

    def _decide(self, item: pytest.Item, case: Case) -> Attempt:
        if result := self._unattempted(case):
            return self._judged(Attempt(result))
        options = self._plan.options
        attempt = self._attempt(item, case, mirror=options.show_known and options.no_rerun)
        if is_from_outside(attempt.result.observed) and not options.no_rerun:
            attempt = self._attempt(item, case)
        if item.config.option.setuponly and attempt.result.outcome == "pass":
            return Attempt(result_of(case, "skip", "only its fixtures were set up"), attempt.sections)
        if attempt.result.fails_unexpectedly and not (options.no_rerun or options.in_process):
            lacks_calls = not attempt.result.has_calls
            # Only the second run shrinks, so that the first observes what it will once it is listed.
            again = self._attempt(item, case, mirror=lacks_calls, shrink=True).result
            differs = (again.outcome, again.rule) != (attempt.result.outcome, attempt.result.rule)
            is_shrunk = not differs and again.outcome == "fail" and draws_examples(item)
            if is_shrunk or (lacks_calls and again.outcome == attempt.result.outcome):
                attempt.result.calls = again.calls
            if is_shrunk:
                attempt.result.message = again.message
            if differs and not is_from_outside(again.observed):
                attempt.result.flaky = True
                attempt.result.message += f"\nin a fresh process: {again.outcome} {again.rule or ''}".rstrip()
                self._judged(attempt)
        if attempt.result.is_defect:
            attempt.result.about = self._subjects(attempt.result, case)
        return attempt

    def _subjects(self, result: Result, case: Case) -> list[str]:
        """The features that the test needs, and the queries that its check judged."""
        judged = (result.call or "").split(", ")
        queries = self._plan.spec.queries.values()
        asked = [query.id for query in queries if f"{query.function}({query.name})" in judged]
        return [*(feature.name for feature in case.features), *asked]

    def _attempt(
        self, item: pytest.Item, case: Case, *, mirror: bool = False, shrink: bool = False
    ) -> Attempt:
        if self._plan.options.in_process:
            self._this_process = self._this_process or ThisProcess(self._plan, case)
            return self._judged(self._this_process.run(item))
        for key, shared in list(self._shared.items()):
            if shared.queue and shared.queue[0] is not item:
                # Another plugin has changed the order since the child was given its tests.
                self._shared.pop(key).kill()
        balanced = is_balanced(case, self._plan)
        child = None if case.own_process else self._shared.pop(balanced, None)
        child = child or Child(self._plan, item.config, self._items, case)
        try:
            if not child.queue:
                child.begin([item], mirror=mirror, shrink=shrink)
            attempt = child.wait(self._limits.get(item, self._plan.options.timeout))
            if case.own_process and child.alive and attempt.result.outcome in ("pass", "skip"):
                attempt = _blamed_on(case, child.retire()) or attempt
            self._judged(attempt)
        except BaseException:
            child.kill()
            raise
        if case.own_process or leaves_doubt(attempt.result, self._plan):
            child.kill()
        if child.alive:
            self._shared[balanced] = child
        return attempt

    def _retire(self, child: Child) -> Attempt | None:
        attempt = child.retire()
        return attempt and self._judged(attempt)

    def _judged(self, attempt: Attempt) -> Attempt:
        attempt.result = self._plan.judge.judge(attempt.result)
        return attempt


def _can_share(earlier: Case, later: Case) -> bool:
    is_alike = (earlier.target, earlier.layers) == (later.target, later.layers)
    return is_alike and (later.spoils_process or not earlier.spoils_process)


def _blamed_on(case: Case, teardown: Attempt | None) -> Attempt | None:
    """A test that had a process to itself also answers for that process's end."""
    if teardown:
        teardown.result.id, teardown.result.per_install = case.id, case.per_install
    return teardown
