"""Runs a generator in a new interpreter, which may crash or hang.

A plain fork is not enough: the caller may have started a GPU driver, which would not work in a fork.
"""

import os
import sys
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from typing import TypeVar

from ur_conformance.base.process import Process, ProcessEnded, discard_output

Message = TypeVar("Message")


def in_worker(work: Callable[[], Iterator[Message]], timeout: float) -> Iterator[Message]:
    """Run the generator `work` in a new process, and yield its items. They must be picklable, and not None.

    Raises ProcessEnded if the worker dies, or is silent for `timeout` seconds.
    """
    process = Process(_restart)
    try:
        process.send(work)
        while (message := process.receive(timeout)) is not None:
            if isinstance(message, ProcessEnded):
                raise message
            yield message
    finally:
        process.kill()


def _restart(connection: Connection) -> None:
    discard_output()
    os.set_inheritable(connection.fileno(), True)
    command = [sys.executable, "-P", "-m", __name__, str(connection.fileno())]
    os.execve(sys.executable, command, {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)})


def _serve(connection: Connection) -> None:
    try:
        for message in connection.recv()():
            connection.send(message)
    except Exception as error:
        connection.send(ProcessEnded("crash", repr(error)))
    connection.send(None)


if __name__ == "__main__":
    _serve(Connection(int(sys.argv[1])))
