"""Runs a part of a test in a fork, to see how that process ends."""

import ctypes
import mmap
import os
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection

from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.testing.parallel import receive_unless_stuck
from ur_conformance.testing.session import Session
from ur_conformance.testing.skips import left_to, requires

CLEAN = "exit(0)"
_SPIN_SECONDS = 0.5
_libc = ctypes.CDLL(None)


def how_it_exits(
    session: Session, body: Callable[[], object], in_destructor: Callable[[], object] = lambda: None
) -> str:
    """Start the target in a new process, run `body`, and call `exit` with nothing released.

    `in_destructor` runs after the destructors of the adapter's static objects, as that of a library would.
    Returns CLEAN, or else the signal, the hang, the failed call or the misuse of a simulated driver.
    """
    complaint = mmap.mmap(-1, 1024)

    def last_of_all(_: object) -> None:
        try:
            in_destructor()
        except Exception as error:
            complaint.write(getattr(error, "brief", str(error)).encode()[:1024])
        else:
            if session.target.simulated:
                complaint.write(session.machine.first_misuse.encode())

    def run_and_exit() -> None:
        # Handlers run newest first, and the adapter is not loaded yet.
        handler = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(last_of_all)
        _libc["__cxa_atexit"](handler, None, None)
        body()
        if session.target.simulated:
            session.machine.misuse.clear()
        _libc.exit(0)

    try:
        session.in_new_process(run_and_exit)
    except ProcessEnded as ended:
        if ended.outcome == "error":
            raise
        how = "a hang" if ended.outcome == "timeout" else ended.how
    return complaint.read().rstrip(b"\0").decode(errors="replace") or how


def require_fork(session: Session) -> None:
    is_forkable = session.target.simulated or session.device.info("TYPE") == "CPU"
    requires(is_forkable, left_to("on simulators and CPU devices, since no GPU's driver survives a fork"))


def stop_if_it_spins() -> None:
    """In a fork: end the process once it has used more processor time than any one call needs."""
    signal.setitimer(signal.ITIMER_PROF, _SPIN_SECONDS)


def in_a_fork(session: Session, body: Callable[[], object]) -> object:
    """Run `body` in a fork of this process as it is. Returns its value, or its error, or how it died."""

    def run(connection: Connection) -> None:
        discard_output()
        # The parent's log and coverage are in shared memory, and must not get these calls.
        session.runtime.observe(session.history, alone=True)
        try:
            connection.send(body())
        except Exception as error:
            connection.send(getattr(error, "brief", str(error)))
        os._exit(0)

    process = Process(run)
    try:
        return receive_unless_stuck(process, session.timeout)
    except ProcessEnded as ended:
        if ended.outcome == "error":
            raise
        return ended.how
    finally:
        process.kill()
