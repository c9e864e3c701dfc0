"""Forked processes that may crash or hang, and never outlive their parent."""

import contextlib
import ctypes
import faulthandler
import os
import pickle
import resource
import select
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, Literal, NoReturn

from ur_conformance.base import counters, crash_handler

# The environment variable that names the sanitizers which this process was restarted for.
SANITIZERS = "UR_CONFORMANCE_SANITIZERS"
_PR_SET_PDEATHSIG = 1
_POLL_MILLISECONDS = 50
# A bug in a process never raises these signals. They come from a person, a supervisor or the OOM killer.
_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
_KILLED = "killed from outside by "
_libc = ctypes.CDLL(None)


class ProcessEnded(Exception):
    """A process ended, or was killed for taking too long, before it had done its work."""

    def __init__(self, outcome: Literal["crash", "timeout", "error"], how: str) -> None:
        super().__init__(outcome, how)
        self.outcome = outcome
        self.how = how

    def __str__(self) -> str:
        return self.how


class Process:
    """Runs `body` in a forked child. The child ends with libc's `exit`, to reveal crashes in destructors.

    With `saves_stack`, `body` installs a CrashHandler, and a child that times out is asked for its stack.
    """

    def __init__(self, body: Callable[[Connection], object], *, saves_stack: bool = False) -> None:
        self._saves_stack = saves_stack
        self.connection, theirs = Pipe()
        self._status: int | None = None
        parent = os.getpid()
        sys.stdout.flush()
        sys.stderr.flush()
        with warnings.catch_warnings():
            # An xdist worker has a messaging thread, which the fork never uses.
            warnings.simplefilter("ignore", DeprecationWarning)
            self.pid = os.fork()
        if self.pid == 0:
            self.connection.close()
            _run_child(body, theirs, parent)
        theirs.close()
        self._poll = select.poll()
        self._poll.register(self.connection, select.POLLIN)

    def send(self, message: object) -> None:
        # If the process has died, `receive` says how.
        with contextlib.suppress(OSError):
            self.connection.send(message)

    def has_answered(self, timeout: float = 0) -> bool:
        """Whether the child has sent a message or closed its pipe, waiting up to `timeout` seconds."""
        return bool(self._poll.poll(1000 * timeout))

    def receive(self, timeout: float, decode: Callable[[bytes], Any] = pickle.loads) -> Any:
        """Return the child's next message. Raises ProcessEnded if the child ends or times out first."""
        deadline = time.monotonic() + timeout
        with contextlib.suppress(EOFError, OSError):
            # Also check whether the child has ended, since a grandchild may keep the pipe open.
            while not (is_ready := self._poll.poll(_POLL_MILLISECONDS)):
                if self._has_ended() or time.monotonic() > deadline:
                    break
            if is_ready or self.has_answered():
                return decode(self.connection.recv_bytes())
        raise _ended(self._wait(deadline, timeout))

    def join(self, timeout: float) -> None:
        """Wait for the child to end. Raises ProcessEnded unless it exits with status 0 in time."""
        if status := self._wait(time.monotonic() + timeout, timeout):
            raise _ended(status)

    def kill(self) -> None:
        """Kill the child and every process that the child has started."""
        if self.connection.closed:
            return
        if counters.are_wanted() and not self._has_ended():
            os.kill(self.pid, counters.SAVE_AND_DIE)
            self._ends_by(time.monotonic() + counters.SECONDS_TO_SAVE)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        if self._status is None:
            os.kill(self.pid, signal.SIGKILL)
            self._status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        self.connection.close()

    def _ends_by(self, deadline: float) -> bool:
        while not self._has_ended() and time.monotonic() < deadline:
            time.sleep(0.001)
        return self._has_ended()

    def _has_ended(self) -> bool:
        if self._status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status is not None

    def _wait(self, deadline: float, timeout: float) -> int:
        try:
            if not self._ends_by(deadline):
                if self._saves_stack:
                    os.kill(self.pid, crash_handler.SAVE_STACK)
                    self._ends_by(time.monotonic() + crash_handler.SECONDS_TO_SAVE)
                raise ProcessEnded("timeout", f"no answer within {timeout:g} s")
        finally:
            self.kill()
        return self._status or 0


def end_with_parent(how: signal.Signals) -> None:
    _libc.prctl(_PR_SET_PDEATHSIG, how)


def is_sanitized() -> bool:
    return SANITIZERS in os.environ


def discard_output() -> None:
    """Send this process's stdout and stderr to /dev/null, since drivers and compilers print a lot."""
    # Sanitizers report on stderr.
    for descriptor in (1,) if is_sanitized() else (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def is_from_outside(how: str | None) -> bool:
    return how is not None and how.startswith(_KILLED)


def _ended(status: int) -> ProcessEnded:
    if status >= 0:
        return ProcessEnded("crash", f"exit({status})")
    if -status in _FROM_OUTSIDE:
        return ProcessEnded("error", _KILLED + signal.Signals(-status).name)
    known = -status in set(signal.Signals)
    return ProcessEnded("crash", signal.Signals(-status).name if known else f"signal {-status}")


def _run_child(body: Callable[[Connection], object], connection: Connection, parent: int) -> NoReturn:
    try:
        # In a process group of its own the child does not get Ctrl-C, which the parent handles.
        os.setpgid(0, 0)
        end_with_parent(signal.SIGKILL)
        if os.getppid() == parent:
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                signal.signal(number, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
            faulthandler.disable()
            if counters.are_wanted():
                counters.save_before_dying()
            body(connection)
            _libc.exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(70)
