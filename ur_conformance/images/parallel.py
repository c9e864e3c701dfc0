"""Runs Python jobs in forked processes. The jobs are inherited, and only their results are pickled."""

import multiprocessing
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import TypeVar

from ur_conformance.images.model import ImageError

Result = TypeVar("Result")


def _send(job: Callable[[], Result], pipe: Connection) -> None:
    try:
        pipe.send(job())
    except ImageError as error:
        pipe.send(error)
    except KeyboardInterrupt:
        # The parent has it too, and reports it.
        pass


def run_together(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    """Run the jobs in parallel, the first in this process, which must have no threads. Raises ImageError."""
    context, pipes = multiprocessing.get_context("fork"), []
    with ExitStack() as stack:
        for job in jobs[1:]:
            reading, writing = context.Pipe(duplex=False)
            pipes.append(stack.enter_context(reading))
            with writing:
                process = context.Process(target=_send, args=(job, writing), daemon=True)
                process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        results = [jobs[0]()]
        for pipe in pipes:
            try:
                result = pipe.recv()
            except EOFError:
                raise ImageError("a process that was reading part of it died") from None
            if isinstance(result, ImageError):
                raise result
            results.append(result)
    return results
