"""Takes over pytest's loop: gives each target a lane, and reports results from whichever lane has one."""

import gc
import os
from collections import defaultdict, deque
from contextlib import nullcontext
from functools import cached_property, partial
from itertools import zip_longest
from multiprocessing.connection import wait
from typing import Any

import pytest

from ur_conformance.runner import private
from ur_conformance.runner.collection import TARGET_TEST
from ur_conformance.runner.gpu_slots import gpu_slot
from ur_conformance.runner.lane import Lane
from ur_conformance.runner.plan import Plan
from ur_conformance.runner.reporting import Reporter

# Waking for each result would cost more than reporting it, so that is only for a lane with few tests queued.
_NAP_SECONDS, _NAPS_BEFORE_WAITING, _FEW_TESTS = 0.02, 50, 8
_ALLOCATIONS_BETWEEN_COLLECTIONS = 1_000_000


class Supervisor:
    def __init__(self, plan: Plan, session: pytest.Session, reporter: Reporter) -> None:
        self._plan, self._session, self._reporter = plan, session, reporter
        self._is_worker = hasattr(session.config, "workerinput")
        # Children can run unwatched only if all that they print is captured.
        self._runs_ahead = session.config.option.capture == "fd" and not plan.options.in_process
        # The lanes that are running. The first is the one whose test is being reported.
        self._lanes: deque[Lane] = deque()
        self._pid = os.getpid()
        self._limits: dict[pytest.Item, float] = {}

    @cached_property
    def _items(self) -> dict[int, pytest.Item]:
        """The tests by `id`, which is how a forked child is told of them."""
        return {id(item): item for item in self._session.items}

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        # Or each child's garbage collector would walk, and so copy, all the collected tests.
        gc.freeze()
        session.config.add_cleanup(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        gc.enable()

    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        """Returns None where the loop is left to pytest, xdist or another plugin."""
        config = session.config
        has_own_loop = self._is_worker or config.pluginmanager.has_plugin("dsession")
        if has_own_loop or private.has_foreign_hooks(config, ["runtestloop"]):
            return None
        if session.testsfailed or config.option.collectonly:
            return None
        ordinary = [item for item in session.items if TARGET_TEST not in item.stash]
        waiting = self._divide([item for item in session.items if TARGET_TEST in item.stash])
        if len(waiting) > 1 and (terminal := config.pluginmanager.get_plugin("terminalreporter")):
            # The file would change at almost every test.
            terminal.showfspath = False
        # Many tests wait. With one lane a core, a third target on two cores would also run last and alone.
        jobs = self._plan.options.jobs or len(os.sched_getaffinity(0)) + 1
        seen, directly = set(), not private.has_foreign_hooks(config, ["runtest_protocol"])
        while waiting or self._lanes:
            while waiting and len(self._lanes) < jobs:
                self._lanes.append(waiting.popleft())
                self._run_ahead(self._lanes[-1])
            lane = self._turn_to_ready_lane()
            item = lane.upcoming()
            assert isinstance(item, pytest.Function)
            # The hook's wrappers take longer than many tests. One case of a test shows if they matter.
            is_plain = item.function in seen and item.stash[TARGET_TEST].has_only_our_marks
            seen.add(item.function)
            hooks = self if is_plain and directly and not self._limits else config.hook
            hooks.pytest_runtest_protocol(item=item, nextitem=lane.upcoming(1))
            self._stop_if_asked()
            if not lane.upcoming():
                self._lanes.popleft()
        for item, following in zip_longest(ordinary, ordinary[1:]):
            config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            self._stop_if_asked()
        return True

    def _stop_if_asked(self) -> None:
        if self._session.shouldfail:
            raise self._session.Failed(self._session.shouldfail)
        if self._session.shouldstop:
            raise self._session.Interrupted(self._session.shouldstop)

    def _divide(self, items: list[pytest.Item]) -> deque[Lane]:
        """Each target has a lane, but targets on real GPUs share one, since they may share a GPU."""
        plan, groups = self._plan, defaultdict(list)
        keys = {name: name for name in plan.usable if self._runs_ahead and not plan.has_real_gpu(name)}
        for item in items:
            groups[plan.options.jobs != 1 and keys.get(item.stash[TARGET_TEST].target)].append(item)
        return deque(Lane(plan, self._items, tests) for tests in groups.values())

    def _turn_to_ready_lane(self) -> Lane:
        """Put first a lane that has a result. If none has for a second, any will do: its test may hang."""
        for _ in range(_NAPS_BEFORE_WAITING if len(self._lanes) > 1 else 1):
            for _ in range(len(self._lanes)):
                process = self._lanes[0].awaited
                if process is None or process.has_answered():
                    return self._lanes[0]
                self._lanes.rotate(-1)
            nearly_done = [lane.awaited for lane in self._lanes if lane.queued < _FEW_TESTS]
            wait([process.connection for process in nearly_done if process], _NAP_SECONDS)
        self._lanes.rotate(-1)
        return self._lanes[0]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        is_followed = nextitem is not None and TARGET_TEST in nextitem.stash
        if TARGET_TEST not in item.stash:
            # A child must not inherit this test's fixtures, which it would tear down a second time.
            return private.run_as_last(item) if is_followed else None
        if not self._lanes:
            self._lanes.append(Lane(self._plan, self._items))
        lane, options = self._lanes[0], self._plan.options
        lane.expect(item, nextitem if is_followed else None)
        self._reporter.start(item)
        if not lane.awaited:
            self._run_ahead(lane)
        backend = self._shared_gpu(item)
        with gpu_slot(backend, options.gpu_workers) if backend else nullcontext():
            attempt = lane.next_result(self._limits.get(item, options.timeout))
        self._reporter.outcome(item, attempt)
        stopping = bool(self._session.shouldfail or self._session.shouldstop)
        teardown = lane.retire_child(stopping=stopping)
        if not stopping:
            self._run_ahead(lane)
        self._reporter.finish(item, teardown)
        return True

    def _run_ahead(self, lane: Lane) -> None:
        if self._runs_ahead and not any(self._shared_gpu(lane.upcoming(index)) for index in (0, 1)):
            lane.run_ahead()

    def _shared_gpu(self, item: pytest.Item | None) -> str | None:
        """The backend of the real GPU that this test uses, if other xdist workers may use it too."""
        if self._is_worker and item and self._plan.has_real_gpu(target := item.stash[TARGET_TEST].target):
            return self._plan.targets[target].adapter.backend
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        for lane in self._lanes:
            lane.kill()
        # pytest collects garbage five times as it ends, and would walk all the results each time.
        gc.freeze()

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_timeout_set_timer(self, item: pytest.Item, settings: Any) -> bool | None:
        """pytest-timeout's own timer would fire in this process, which only waits for the test."""
        if self._plan.options.in_process or os.getpid() != self._pid or TARGET_TEST not in item.stash:
            return None
        self._limits[item] = settings.timeout
        return True
