"""One of the two builds: a pytest process that has collected the tests, and workers that run them on request.

The tests are collected once for each build, since its header decides which tests there are.
"""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, cast

import pytest

from ur_conformance.base.files import memory_file
from ur_conformance.base.process import Process, ProcessEnded
from ur_conformance.errors import InputError
from ur_conformance.plugin import CANDIDATES, PLAN
from ur_conformance.results.records import Result, Run
from ur_conformance.runner.collection import TARGET_TEST, Collector
from ur_conformance.runner.lane import Lane
from ur_conformance.runner.plan import Plan
from ur_conformance.runner.recorder import Recorder
from ur_conformance.targets.trace import Step, Trace
from ur_conformance.testing.rules import rule_records
from ur_conformance.text import printable

_SECONDS_TO_COLLECT = 600
# How long a worker runs tests before it passes their results on.
_SECONDS_PER_DELIVERY = 1.0
_LINES_SHOWN = 30


class Outline(NamedTuple):
    """What a build's pytest process found before running any test."""

    run: Run
    # The id of each selected test, and whether it is a test of the loader.
    tests: dict[str, bool]
    # For each usable target, the tests that a manifest lists or that break a recorded advisory.
    listed: dict[str, set[str]]
    # Whether pytest was given -x.
    stops_at_first: bool


class Worker:
    """Runs tests of one build, in a process of its own. The comparing thread calls it through `Remote`."""

    def __init__(self, plan: Plan, collector: Collector, items: Sequence[pytest.Item]) -> None:
        self._plan, self._collector = plan, collector
        self._by_id = {item.stash[TARGET_TEST].id: item for item in items}
        self._by_address = {id(item): item for item in items}
        self._running: Iterator[Result] = iter(())

    def begin(self, target: str, tests: list[str]) -> None:
        """Start on these tests, and give up any earlier ones. `more` returns the results."""
        self._running = self._results(target, tests)

    def more(self) -> list[Result]:
        """The next results of the tests that were begun. An empty list means that there are no more."""
        results, deadline = [], time.monotonic() + _SECONDS_PER_DELIVERY
        for result in self._running:
            results.append(result)
            if time.monotonic() > deadline:
                break
        return results

    def run(self, target: str, tests: list[str], is_traced: bool = False) -> tuple[list[Result], list[Step]]:
        """Run these tests from the start of a new process. Those that the build lacks are left out."""
        trace = Trace() if is_traced else None
        return list(self._results(target, tests, trace)), trace.take() if trace else []

    def _results(self, target: str, tests: list[str], trace: Trace | None = None) -> Iterator[Result]:
        items = self._collector.pointed_at(target, (self._by_id[id] for id in tests if id in self._by_id))
        lane = Lane(self._plan, self._by_address, items, trace)
        try:
            while lane.upcoming():
                lane.run_ahead()
                result = lane.next_result(self._plan.options.timeout).result
                # A manifest may say that the value is garbage, which differs in every run.
                yield result.but(observed=None) if self._plan.judge.value_varies(result) else result
                if teardown := lane.retire_child(stopping=False):
                    yield teardown.result
        finally:
            lane.kill()

    def serve(self, connection: Connection, _: Connection) -> None:
        with suppress(EOFError):
            while True:
                method, arguments = connection.recv()
                connection.send(getattr(self, method)(*arguments))


class Remote:
    """Calls the methods of a `Worker` in another process."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def __getattr__(self, method: str) -> Any:
        def call(*arguments: object) -> object:
            self._connection.send((method, arguments))
            return self._connection.recv()

        return call


class Build:
    """Starts pytest on one install. `candidates` are the targets to probe, and `jobs` counts the workers."""

    def __init__(self, name: str, arguments: list[str], candidates: list[str], jobs: int) -> None:
        self.name = name
        ours, theirs = zip(*(Pipe() for _ in range(jobs)), strict=True)
        self.workers = [cast(Worker, Remote(connection)) for connection in ours]
        self._log = memory_file(name)
        self._process = Process(partial(self._run_pytest, arguments, candidates, theirs))
        for connection in theirs:
            connection.close()

    def outline(self) -> Outline:
        """Wait until the tests are collected. Raises InputError if pytest stopped before that."""
        try:
            return cast(Outline, self._process.receive(_SECONDS_TO_COLLECT))
        except ProcessEnded:
            raise self.failure() from None

    def failure(self) -> InputError:
        """The error to raise once the build's processes have ended early, with what they last printed."""
        said = printable(os.pread(self._log, os.fstat(self._log).st_size, 0).decode(errors="replace"))
        last_lines = "\n".join(said.strip().splitlines()[-_LINES_SHOWN:])
        return InputError(f"{self.name} could not be tested: {last_lines or 'its process was killed'}")

    def close(self) -> None:
        self._process.kill()

    def _run_pytest(
        self, arguments: list[str], candidates: list[str], pipes: Sequence[Connection], parent: Connection
    ) -> None:
        for descriptor in (1, 2):
            os.dup2(self._log, descriptor)
        # Only the comparison reports to GitHub.
        os.environ.pop("GITHUB_ACTIONS", None)
        pytest.main(arguments, [_Server(candidates, pipes, parent)])
        sys.stdout.flush()


class _Server:
    """The pytest plugin that starts the workers, in place of running the tests."""

    def __init__(self, candidates: list[str], pipes: Sequence[Connection], parent: Connection) -> None:
        self._candidates, self._pipes, self._parent = candidates, pipes, parent

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[CANDIDATES] = self._candidates

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        plugins, plan = session.config.pluginmanager, session.config.stash[PLAN]
        items = [item for item in session.items if TARGET_TEST in item.stash]
        worker = Worker(plan, cast(Collector, plugins.get_plugin("ur-collector")), items)
        run = cast(Recorder, plugins.get_plugin("ur-recorder")).run_record(whole=False)
        tests = {test.id: test.per_install for test in (item.stash[TARGET_TEST] for item in items)}
        expects_defect = plan.judge.expects_defect
        listed = {name: {id for id in tests if expects_defect(id, name, tests[id])} for name in plan.usable}
        for pipe in self._pipes:
            Process(partial(worker.serve, pipe))
        stops_at_first = session.config.option.maxfail == 1
        self._parent.send(Outline(run.but(rules=rule_records()), tests, listed, stops_at_first))
        # A worker ends only if something is wrong. The others then end too, so that nobody waits for them.
        os.wait()
        os._exit(1)
