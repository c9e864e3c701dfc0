"""Has each test run in a child, judges what came of it, and replaces children that are in doubt."""

import gc
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property

import pytest

from ur_conformance.results.records import FAILURES, Result
from ur_conformance.runner.collection import CASE, Case
from ur_conformance.runner.execution import Attempt, result_of
from ur_conformance.runner.gpu_slots import gpu_slot
from ur_conformance.runner.hosts import Child, ThisProcess
from ur_conformance.runner.plan import Plan
from ur_conformance.runner.reporting import Reporter
from ur_conformance.targets.journal import Journal

_DEVICE_ERRORS = ("DEVICE_LOST", "DEVICE_REQUIRES_RESET", "ADAPTER_SPECIFIC", "UNKNOWN")


class Supervisor:
    def __init__(self, plan: Plan, session: pytest.Session, reporter: Reporter) -> None:
        self._plan = plan
        self._session = session
        self._reporter = reporter
        self._shared: Child | None = None
        self._this_process: ThisProcess | None = None

    @cached_property
    def _items(self) -> dict[str, pytest.Item]:
        return {item.nodeid: item for item in self._session.items}

    def pytest_collection_finish(self) -> None:
        # Or each child's garbage collector would walk, and so copy, all the collected tests.
        gc.freeze()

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
        teardown = None
        shared = self._shared
        if (
            shared
            and not shared.busy
            and (stopping or not nextitem or not _can_share(shared.case, nextitem.stash[CASE]))
        ):
            teardown = self._retire(shared)
            self._shared = None
        self._reporter.finish(item, teardown)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if self._shared:
            self._shared.kill()

    def _slot(self, case: Case) -> AbstractContextManager[None]:
        backend = self._plan.targets[case.target].adapter.backend
        return gpu_slot(backend, self._plan.options.gpu_workers) if self._shares_gpu(case) else nullcontext()

    def _shares_gpu(self, case: Case) -> bool:
        target = self._plan.probes[case.target].record
        is_worker = hasattr(self._session.config, "workerinput")
        return is_worker and not target.simulated and target.devices[0].type == "gpu"

    def _give_head_start(self, item: pytest.Item) -> None:
        """The child runs the next test while this one is reported, which takes about as long."""
        case = item.stash[CASE]
        is_plain = not (case.own_process or case.skip or self._shares_gpu(case))
        may_run = is_plain and not self._plan.judge.do_not_run(case.id, case.target, case.per_install)
        is_quiet = self._session.config.option.capture == "fd"
        if may_run and is_quiet and self._shared and _can_share(self._shared.case, case):
            self._begin(self._shared, item)

    def _begin(self, child: Child, item: pytest.Item, *, mirror: bool = False) -> None:
        # Shrinking a known failure would only find what the manifest already says.
        case = item.stash[CASE]
        is_listed = self._plan.judge.lists(case.id, case.target, case.per_install)
        child.begin(item, shrink=not (is_listed or self._plan.options.no_rerun), mirror=mirror)

    def _decide(self, item: pytest.Item, case: Case) -> Attempt:
        if entry := self._plan.judge.do_not_run(case.id, case.target, case.per_install):
            return self._judged(Attempt(result_of(case, "not-run", entry.reason)))
        if case.skip:
            return self._judged(Attempt(result_of(case, "skip", case.skip)))
        attempt = self._attempt(item, case)
        options = self._plan.options
        if _is_unexpected_failure(attempt.result) and not (options.no_rerun or options.in_process):
            again = self._attempt(item, case, mirror=attempt.result.outcome == "crash").result
            if again.outcome == attempt.result.outcome == "crash":
                attempt.result.calls = again.calls
            if (again.outcome, again.rule) != (attempt.result.outcome, attempt.result.rule):
                attempt.result.flaky = True
                attempt.result.message += f"\nin a fresh process: {again.outcome} {again.rule or ''}".rstrip()
                self._judged(attempt)
        return attempt

    def _attempt(self, item: pytest.Item, case: Case, *, mirror: bool = False) -> Attempt:
        if self._plan.options.in_process:
            self._this_process = self._this_process or ThisProcess(self._plan, case)
            return self._noted(self._this_process.run(item), self._this_process.journal)
        child = None if case.own_process else self._shared
        child = child or Child(self._plan, item.config, self._items, case)
        try:
            if not child.busy:
                self._begin(child, item, mirror=mirror)
            attempt = child.wait(case)
            if case.own_process and child.alive and attempt.result.outcome in ("pass", "skip"):
                attempt = _blamed_on(case, child.retire()) or attempt
            self._noted(attempt, child.journal)
        except BaseException:
            child.kill()
            raise
        if case.own_process or _leaves_doubt(attempt.result):
            child.kill()
        if not case.own_process:
            self._shared = child if child.alive else None
        return attempt

    def _noted(self, attempt: Attempt, journal: Journal) -> Attempt:
        functions, queries = journal.take_functions(), journal.take_queries()
        if attempt.result.outcome in ("pass", "fail"):
            self._reporter.note_calls(attempt.result.target, functions, queries)
        return self._judged(attempt)

    def _retire(self, child: Child) -> Attempt | None:
        attempt = child.retire()
        return attempt and self._judged(attempt)

    def _judged(self, attempt: Attempt) -> Attempt:
        attempt.result = self._plan.judge.judge(attempt.result)
        return attempt


def _can_share(one: Case, other: Case) -> bool:
    return (one.target, one.layers) == (other.target, other.layers)


def _blamed_on(case: Case, teardown: Attempt | None) -> Attempt | None:
    """A test that had a process to itself also answers for that process's end."""
    if teardown:
        teardown.result.id, teardown.result.per_install = case.id, case.per_install
    return teardown


def _is_unexpected_failure(result: Result) -> bool:
    return result.problem is not None and result.outcome in FAILURES


def _leaves_doubt(result: Result) -> bool:
    device_error = (result.observed or "").endswith(_DEVICE_ERRORS)
    return device_error or result.outcome in ("error", "crash", "timeout") or _is_unexpected_failure(result)
