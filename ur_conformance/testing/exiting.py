"""Runs a part of a test in a fork, to see how that process ends."""

import ctypes
import mmap
import os
import signal
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection

from ur_bindings import HeaderMismatch, UrError
from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.targets.programs import NoImage
from ur_conformance.targets.start import Unusable
from ur_conformance.testing.parallel import receive_unless_stuck
from ur_conformance.testing.rules import Violation
from ur_conformance.testing.session import Session, portable
from ur_conformance.testing.skips import NotApplicable, left_to, requires

CLEAN = "exit(0)"
_SPIN_SECONDS = 0.5
_OUTCOMES = UrError, Violation, NotApplicable, HeaderMismatch, NoImage, Unusable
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
    """Run `body` in a fork of this process as it is. Returns its value, its failure, or how it died."""
    return in_forks(session, [body])[0]


def in_forks(
    session: Session, bodies: Sequence[Callable[[], object]], is_harmless: Callable[[object], object] = bool
) -> list[object]:
    """Like `in_a_fork` for each body. To save time, a fork goes on to the next after a harmless result."""
    found: list[object] = []

    def run(connection: Connection) -> None:
        discard_output()
        # The parent's log and coverage are in shared memory, and must not get these calls.
        session.runtime.observe(session.history, alone=True)
        for body in bodies[len(found) :]:
            try:
                value = body()
            except _OUTCOMES as error:
                value = getattr(error, "brief", str(error))
            except Exception as error:
                # A mistake in the test must not pass for something that the adapter did.
                connection.send(portable(error))
                break
            connection.send(value)
            if not is_harmless(value):
                break
        os._exit(0)

    while (first := len(found)) < len(bodies):
        process = Process(run)
        try:
            while len(found) == first or (len(found) < len(bodies) and is_harmless(found[-1])):
                found.append(receive_unless_stuck(process, session.timeout))
                if isinstance(found[-1], Exception):
                    raise found[-1]
        except ProcessEnded as ended:
            if ended.outcome == "error":
                raise
            # An earlier body may have done the damage, so only the first is blamed.
            found += [ended.how] * (len(found) == first)
        finally:
            process.kill()
    return found
