"""Runs work on new threads, and records callbacks that arrive from other threads."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import Any

THREADS = 4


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
