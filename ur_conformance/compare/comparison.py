"""Runs the tests on HEAD, runs on BASE those that need it, and gathers the differences as they are found."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import nullcontext
from itertools import takewhile
from queue import SimpleQueue

from ur_conformance.compare.build import Build, Outline, Worker
from ur_conformance.compare.differences import Classifier, Kind, target_differences
from ur_conformance.compare.findings import Finding, Group, findings_of
from ur_conformance.compare.reruns import Reruns, counterpart
from ur_conformance.compare.selection import Batch, batches_of
from ur_conformance.errors import InputError
from ur_conformance.reports.defects import is_notable
from ur_conformance.results.records import PROCESS, Observation, Result

# An adapter is tested no further once this many of its results are worse, or they have taken this long.
_MOST_WORSE, _MOST_SECONDS = 200, 45.0
_SECONDS_BETWEEN_LINES = 20


class Comparison:
    """With `everything`, BASE runs every test, and no adapter is given up however broken it is."""

    def __init__(
        self,
        base: Outline,
        head: Outline,
        api_changes: Mapping[str, str],
        on_regression: Callable[[Finding], object],
        *,
        everything: bool,
        allow_losses: bool,
    ) -> None:
        self.base, self.head = base, head
        self._classifier = Classifier(base.run, head.run, api_changes, allow_losses=allow_losses)
        self._on_regression, self._everything = on_regression, everything
        # HEAD's results, and for each target how many tests ran on BASE.
        self.results: list[Result] = []
        self.run_on_base = Counter[str]()
        self.given_up: set[str] = set()
        self._groups: dict[tuple[Kind, str], Group] = {}
        # By adapter, the results that are worse.
        self._worse: dict[str, list[Result]] = defaultdict(list)
        # By target and test, what both builds showed.
        self._agreed: dict[tuple[str, str], Observation] = {}
        self._lock, self._real_gpu = threading.RLock(), threading.Lock()

    @property
    def findings(self) -> list[Finding]:
        with self._lock:
            return findings_of(self._groups.values())

    def run(
        self,
        affects: Mapping[str, list[str]],
        base: Build,
        head: Build,
        on_progress: Callable[[float], object],
    ) -> None:
        """Compare the targets, as many at once as the builds have workers. `affects` limits some of them."""
        for difference in target_differences(self.base.run.targets, self.head.run.targets):
            self._add(Group([difference]))
        usable = [
            each for each in self.head.run.targets if not each.reason and each.name in self.base.run.usable
        ]
        batches = list(batches_of(usable, self.base.tests | self.head.tests, affects, len(base.workers)))
        idle = SimpleQueue[tuple[Worker, Worker]]()
        for pair in zip(base.workers, head.workers, strict=True):
            idle.put(pair)

        def compare(batch: Batch) -> None:
            target, pair = batch.target, idle.get()
            with (
                self._real_gpu
                if (target.driver_kind, target.device.type) == ("real", "gpu")
                else nullcontext()
            ):
                self._compare(batch, *pair)
            idle.put(pair)

        threads = ThreadPoolExecutor(len(base.workers))
        try:
            running = {threads.submit(compare, batch) for batch in batches}
            while running:
                finished, running = wait(running, _SECONDS_BETWEEN_LINES, FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                if running:
                    on_progress(len(self.results) / sum(len(batch.tests) for batch in batches))
        except (EOFError, ConnectionError):
            raise InputError(f"{base.failure()}\n{head.failure()}") from None
        finally:
            # After an interruption, the threads end when the builds are stopped.
            threads.shutdown(wait=False, cancel_futures=True)

    def _add(self, group: Group, adapter: str = "") -> None:
        """Record a difference, and tell of it at once if it is a regression with a new cause."""
        difference = group.first
        with self._lock:
            is_new = difference.kind == Kind.WORSE and not self._is_confirmed(group)
            known = self._groups.setdefault((difference.kind, difference.title), group)
            if known is not group:
                known.differences.append(difference)
            elif is_new:
                self._on_regression(Finding([group]))
            if difference.kind == Kind.WORSE:
                (worse := self._worse[adapter]).append(difference.result)
                is_broken = len(worse) >= _MOST_WORSE or sum(each.duration for each in worse) >= _MOST_SECONDS
                if is_broken and not self._everything:
                    self.given_up.add(adapter)
                if self.head.stops_at_first:
                    self.given_up.update(target.adapter for target in self.head.run.targets)

    def _is_confirmed(self, group: Group) -> bool:
        with self._lock:
            return any(map(group.shares_cause_with, self._groups.values()))

    def _compare(self, batch: Batch, base: Worker, head: Worker) -> None:
        target, adapter = batch.target.name, batch.target.adapter
        with self._lock:
            # These would only fail again.
            failing = set() if self._everything else {result.id for result in self._worse[adapter]}
        head.begin(target, [id for id in batch.tests if id not in failing])
        reruns = Reruns(base, head, self._classifier, self._is_confirmed)
        done: list[Result] = []
        while adapter not in self.given_up and (results := head.more()):
            places = range(len(done), len(done) + len(results))
            done += results
            self.results += results
            self._against_base(batch, done, [at for at in places if done[at].problem], base, reruns)
        head.begin(target, [])
        # These are as the manifests expect, but may still differ from BASE's.
        others = [at for at, new in enumerate(done) if not new.problem and self._needs_base(new)]
        self._against_base(batch, done, others, base, reruns)
        if gone := [id for id in batch.tests if id not in self.head.tests]:
            for old in base.run(target, gone)[0]:
                self._consider(batch, old, None, [], reruns)

    def _needs_base(self, new: Result) -> bool:
        """A test that passes on HEAD is no worse. It can be better only if it failed, as a listed one did."""
        is_listed = new.id in self.base.listed[new.target]
        # An expected result on a variant is nothing new if both builds gave it without the variant.
        is_old = self._agreed.get((new.target.partition("+")[0], new.id)) == new.observation
        is_plain_pass = not (is_listed or new.outcome == "skip" or is_notable(new))
        return self._everything or not (is_plain_pass or (is_old and new.outcome != "pass"))

    def _against_base(
        self, batch: Batch, done: list[Result], places: list[int], base: Worker, reruns: Reruns
    ) -> None:
        if not places or batch.target.adapter in self.given_up:
            return
        target, ids = batch.target.name, [result.id for result in done]
        found = {old.id: old for old in base.run(target, [ids[at] for at in places])[0]}
        with self._lock:
            self.run_on_base[target] += len(found)
        for at in takewhile(lambda _: batch.target.adapter not in self.given_up, places):
            new, so_far = done[at], ids[: at + 1]
            # What goes wrong at the end of a process depends on all the tests that it has run.
            is_at_end = new.id.startswith(PROCESS)
            old = counterpart(new, base.run(target, so_far)[0]) if is_at_end else found.get(new.id)
            self._consider(batch, old, new, so_far, reruns)

    def _consider(
        self, batch: Batch, old: Result | None, new: Result | None, so_far: list[str], reruns: Reruns
    ) -> None:
        if not (difference := self._classifier.difference(old, new)):
            if new:
                self._agreed[new.target, new.id] = new.observation
            return
        group = Group([difference])
        if difference.needs_rerun and (difference.kind, difference.title) not in self._groups:
            group = reruns.confirmed(difference, so_far) or Group([difference._replace(kind=Kind.UNSTEADY)])
        self._add(group, batch.target.adapter)
