"""Limits how many xdist workers on one machine use a real GPU at once."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ur_bindings import cache


@contextmanager
def gpu_slot(backend: str, slots: int) -> Iterator[None]:
    """The locks are the process's own: children do not inherit them, and they end with it."""
    while True:
        for slot in range(slots):
            with (cache.directory() / f"gpu-{backend}-{slot}.lock").open("w") as lock:
                try:
                    fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except OSError:
                    continue
                yield
                return
        time.sleep(0.005)
