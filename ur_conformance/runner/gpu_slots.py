"""Limits how many xdist workers on one machine use a real GPU at once."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import pytest

from ur_bindings import cache


@contextmanager
def gpu_slot(backend: str, slots: int) -> Iterator[None]:
    """Wait until fewer than `slots` workers use this backend's GPU, and hold one slot for the block."""
    while True:
        for slot in range(slots):
            with _open(cache.directory() / f"gpu-{backend}-{slot}.lock") as lock:
                try:
                    fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except OSError:
                    continue
                yield
                return
        time.sleep(0.005)


def _open(path: Path) -> TextIO:
    try:
        return path.open("w")
    except OSError as error:
        pytest.exit(f"{path}: cannot write it: {error.strerror}; {cache.ADVICE}", 2)
