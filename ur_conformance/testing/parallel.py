"""Runs work on new threads, and records callbacks that arrive from other threads."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from ur_conformance.base.process import Process, ProcessEnded

THREADS = 4
# A thread that spins on a lock never sleeps, so it is left after a while.
_POLL_SECONDS, _SPIN_SECONDS = 0.0003, 0.2
_STUCK_POLL_SECONDS, _STUCK_POLLS = 0.02, 12


def on_threads(work: Callable[[int], Any], count: int = THREADS) -> list[Any]:
    """Runs `work(index)` on `count` new threads at the same time, and returns their results in order."""
    start = threading.Barrier(count)

    def run(index: int) -> Any:
        start.wait()
        return work(index)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def on_a_new_thread(work: Callable[[], Any]) -> Any:
    return on_threads(lambda _: work(), 1)[0]


def is_asleep(task: Path) -> bool:
    """Whether a thread, named by its folder in /proc, is blocked. One that waits for a core is not."""
    return (task / "stat").read_bytes().rpartition(b") ")[2].startswith(b"S")


def receive_unless_stuck(process: Process, timeout: float) -> Any:
    """Return the process's next message. Raises ProcessEnded early if all its threads stay asleep."""
    asleep, deadline = 0, time.monotonic() + timeout
    while not process.has_answered(_STUCK_POLL_SECONDS) and time.monotonic() < deadline:
        if asleep == _STUCK_POLLS:
            raise ProcessEnded("timeout", "asleep, with no thread to wake it")
        # The files go when the process ends.
        with suppress(OSError):
            asleep = asleep + 1 if all(map(is_asleep, Path(f"/proc/{process.pid}/task").iterdir())) else 0
    return process.receive(max(deadline - time.monotonic(), 0))


def run_until_blocked(work: Callable[[], Any]) -> Callable[[], Any]:
    """Start `work` on a new thread, and return once that has ended or is waiting, as it would for a lock.

    The function that is returned waits for the end of the work, and gives its result.
    """
    results, ended = [], threading.Event()

    def run() -> None:
        try:
            results.append(work())
        finally:
            ended.set()

    (thread := threading.Thread(target=run, daemon=True)).start()
    last, deadline = None, time.monotonic() + _SPIN_SECONDS
    while not ended.wait(_POLL_SECONDS) and time.monotonic() < deadline:
        # The files go when the thread ends.
        with suppress(OSError):
            task = Path(f"/proc/self/task/{thread.native_id}")
            # The thread's processor time shows whether it has run since the last look.
            state = is_asleep(task), (task / "schedstat").read_bytes()
            if state == last and state[0]:
                break
            last = state

    def result() -> Any:
        thread.join()
        return results[0]

    return result


class Listener:
    """A callback that records its arguments. The runtime may call it from any thread, at any time."""

    def __init__(self) -> None:
        self._calls = SimpleQueue[tuple[Any, ...]]()

    def __call__(self, *arguments: Any) -> None:
        self._calls.put(arguments)

    def heard(self, awaited: int = 0, patience: float = 5.0) -> list[tuple[Any, ...]]:
        """Returns the arguments of each callback not yet reported, after waiting for `awaited` of them."""
        calls: list[tuple[Any, ...]] = []
        try:
            while True:
                calls.append(self._calls.get(block=len(calls) < awaited, timeout=patience))
        except Empty:
            return calls
