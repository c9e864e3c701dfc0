"""A second process on the same target, in which the test can call the methods of an object."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from ur_conformance.base.process import Process
from ur_conformance.testing.session import Session

_PIDFD_OPEN, _PIDFD_GETFD = 434, 438


class SecondProcess:
    """A proxy for an object in the second process. Arguments, results and exceptions are pickled.

    Only one of the two processes is in a runtime call at a time, so a crash is blamed on the right call.
    """

    def __init__(self, session: Session, make: Callable[[Session], object]) -> None:
        self._timeout = session.timeout
        self._process = Process(partial(_serve, session, make))

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return lambda *arguments: self._ask((method, arguments))

    def lends_descriptors(self) -> bool:
        """Whether this process may duplicate the second one's file descriptors. Containers may forbid it."""
        libc = ctypes.CDLL(None)
        process = libc.syscall(_PIDFD_OPEN, self._process.pid, 0)
        duplicate = libc.syscall(_PIDFD_GETFD, process, 1, 0)
        for descriptor in (process, duplicate):
            if descriptor >= 0:
                os.close(descriptor)
        return bool(duplicate >= 0)

    def _ask(self, request: object) -> Any:
        self._process.send(request)
        value, error = self._process.receive(self._timeout)
        if error:
            raise error
        return value


@contextmanager
def second_process(session: Session, make: Callable[[Session], object]) -> Iterator[SecondProcess]:
    """Forks a second process, and yields a proxy for the object that `make(session)` creates there.

    `make` runs at the first method call, so an unused process starts no driver. The test needs the
    `own_process` mark and a session that has not started. In a fixture, the calls would count as set-up.
    """
    session.require_not_started("second_process")
    other = SecondProcess(session, make)
    session.history.note("past", "the test uses a second process, but a C reproducer has only one")
    try:
        yield other
        other._ask(None)
        other._process.join(session.timeout)
    finally:
        other._process.kill()


def _serve(session: Session, make: Callable[[Session], object], connection: Connection) -> None:
    def answer_requests() -> None:
        served = None
        while request := connection.recv():
            served = served or make(session)
            method, arguments = request
            connection.send((getattr(served, method)(*arguments), session.error_to_report(None)))

    session.run_in_fork(answer_requests, connection)
