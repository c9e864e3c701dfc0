"""Runs the packets of each hardware queue in order.

ROCr submits work with a plain store to memory. HIP's calls that do so are followed by `advance`, and a thread
polls the queues for what ROCr submits by itself and for packets that have to wait.
"""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ur_conformance.virtual.amd.card import Card
from ur_conformance.virtual.amd.events import Events
from ur_conformance.virtual.problems import GPU_PROBLEMS, PageFault

_IDLE_SECONDS, _BLOCKED_SECONDS = 0.001, 0.0002
_ABORT_SECONDS = 5


@dataclass
class Ring:
    """A queue's packets, and pointers to the positions up to which they have been read and written."""

    card: Card
    events: Events
    address: int
    size: int
    read: Any
    write: Any


class Engines:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.events = Events(self.lock)
        # Each queue has a generator that runs its packets, and yields whenever it has to wait.
        self.queues: dict[int, tuple[Ring, Iterator[None]]] = {}
        self._poller: threading.Thread | None = None
        self._has_failed = False

    def add(self, number: int, ring: Ring, packets: Iterator[None]) -> None:
        self.queues[number] = ring, packets
        if not self._poller:
            self._poller = threading.Thread(target=self._poll, name="virtual-gpu", daemon=True)
            self._poller.start()

    def advance(self) -> bool:
        """Run packets until every queue is empty or blocked, and return whether any is blocked."""
        with self.lock:
            while not self._has_failed:
                busy = [queue for queue in self.queues.values() if queue[0].read[0] != queue[0].write[0]]
                # One queue's progress may unblock another.
                if not sum(self._run(*queue) for queue in busy):
                    return bool(busy)
        # ROCr is about to abort. Waiting for that makes the crash fall in the same call each time.
        time.sleep(_ABORT_SECONDS)
        return False

    def _poll(self) -> None:
        while True:
            time.sleep(_BLOCKED_SECONDS if self.advance() else _IDLE_SECONDS)

    def _run(self, ring: Ring, packets: Iterator[None]) -> bool:
        before: int = ring.read[0]
        try:
            next(packets)
        except Exception as error:
            GPU_PROBLEMS.record(error)
            # Whoever waits for the queue would hang, so any failure is reported to ROCr as a page fault.
            self.events.report_fault(ring.card.gpu_id, error.address if isinstance(error, PageFault) else 0)
            self._has_failed = True
        return bool(ring.read[0] != before)
