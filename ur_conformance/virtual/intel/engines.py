"""Runs each hardware queue's jobs in order. A background thread takes over while any job has to wait."""

import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from ur_conformance.virtual.intel.modules import Modules
from ur_conformance.virtual.intel.products import Product
from ur_conformance.virtual.intel.streamer import Streamer
from ur_conformance.virtual.memory import AddressSpace
from ur_conformance.virtual.problems import GPU_PROBLEMS

# The host signals an event with a plain store, which only polling can see.
_POLL_SECONDS = 0.0002
_FINISHED = object()


@dataclass(eq=False)
class Queue:
    streamer: Streamer
    jobs: deque[Iterator[None]] = field(default_factory=deque)
    banned: bool = False


class Engines:
    def __init__(self) -> None:
        self.lock = threading.Condition()
        self.queues: dict[int, Queue] = {}
        self.modules = Modules()
        self._busy: list[Queue] = []
        self._poller: threading.Thread | None = None

    def add(self, number: int, product: Product, space: AddressSpace) -> None:
        self.queues[number] = Queue(Streamer(product, space, self.modules))

    def remove(self, number: int) -> None:
        if (queue := self.queues.pop(number, None)) in self._busy:
            self._busy.remove(queue)

    def submit(self, queue: Queue, batch: int, fences: list[tuple[int, int]]) -> None:
        """Queue the batch at a GPU address. A fence is an address and a value to write there at the end."""
        queue.jobs.append(_job(queue.streamer, batch, fences))
        if queue not in self._busy:
            self._busy.append(queue)
        self._advance()
        if self._busy and not self._poller:
            self._poller = threading.Thread(target=self._poll, name="virtual-gpu", daemon=True)
            self._poller.start()
        self.lock.notify_all()

    def pause(self) -> None:
        """Release the lock for a moment, and then run any job that is no longer blocked."""
        self.lock.wait(_POLL_SECONDS)
        self._advance()

    def _poll(self) -> None:
        with self.lock:
            while self.lock.wait_for(lambda: self._busy):
                self.pause()

    def _advance(self) -> None:
        """Run jobs until every queue is empty or blocked. One queue's progress may unblock another."""
        while sum(map(self._run, self._busy)):
            self._busy = [queue for queue in self._busy if queue.jobs]

    def _run(self, queue: Queue) -> bool:
        before = queue.streamer.executed, len(queue.jobs)
        try:
            while queue.jobs and next(queue.jobs[0], _FINISHED) is _FINISHED:
                queue.jobs.popleft()
        except Exception as error:
            GPU_PROBLEMS.record(error)
            # Stop every queue, since any that waits for the failed job would hang.
            for each in self.queues.values():
                each.banned = True
                each.jobs.clear()
            return True
        return before != (queue.streamer.executed, len(queue.jobs))


def _job(streamer: Streamer, batch: int, fences: list[tuple[int, int]]) -> Iterator[None]:
    yield from streamer.run(batch)
    for address, value in fences:
        streamer.space.store(address, value, 8)
