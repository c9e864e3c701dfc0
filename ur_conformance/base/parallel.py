"""Shares pure computation between this process and forks of it.

`base.process` is not used, because it imports `multiprocessing`, which is slow to import.
"""

import os
import pickle
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TypeVar

# A batch's number is one byte in a pipe, which only one of the processes can take.
BATCHES = 256
Result = TypeVar("Result")


def shared_out(work: Callable[[Iterator[int]], Result], processes: int) -> list[Result]:
    """Call `work` in each of several processes, and return the results, which must be picklable.

    The processes take the numbers below BATCHES from their iterators, each as it is ready for one.
    The caller must have no threads. Raises ChildProcessError if a fork dies or raises an exception.
    """
    tickets, issuing = os.pipe()
    os.write(issuing, bytes(range(BATCHES)))
    os.close(issuing)
    caller = os.getpid()

    def batches() -> Iterator[int]:
        # A fork stops once the caller has been killed.
        while caller in (os.getpid(), os.getppid()) and (ticket := os.read(tickets, 1)):
            yield ticket[0]

    with ExitStack() as stack:
        stack.callback(os.close, tickets)
        answers = []
        for _ in range(processes - 1):
            reading, writing = os.pipe()
            answers.append(stack.enter_context(os.fdopen(reading, "rb")))
            with os.fdopen(writing, "wb") as pipe:
                if not (fork := os.fork()):
                    try:
                        answers[-1].close()
                        pickle.dump(work(batches()), pipe)
                        pipe.flush()
                    finally:
                        os._exit(0)
            stack.callback(_end, fork)
        own = work(batches())
        try:
            return [own, *map(pickle.load, answers)]
        except (EOFError, pickle.UnpicklingError):
            raise ChildProcessError from None


def _end(process: int) -> None:
    os.kill(process, signal.SIGKILL)
    os.waitpid(process, 0)
