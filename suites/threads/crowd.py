"""Runs one piece of work on several new threads at once."""

import threading
from concurrent.futures import ThreadPoolExecutor

THREADS = 4


def on_threads(work, count=THREADS):
    """What `work(index)` gave on each. None has called the runtime before, so none has a driver context."""
    start = threading.Barrier(count)

    def run(index):
        start.wait()
        return work(index)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))
