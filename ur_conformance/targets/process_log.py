"""Logs a child process's UR calls in shared memory, which its parent can still read after a crash."""

import mmap
import pickle
from contextlib import suppress
from functools import cache
from typing import cast

from ur_bindings import Call
from ur_conformance.base.crash_handler import CrashHandler
from ur_conformance.results import records

_LABEL_BYTES = 160
_GPU_FAILURE_BYTES = 400
_SAVED_CALLS_BYTES = 8 << 20
_DRIVER_CALLS, _DRIVER_CALL_BYTES = 12, 300


class ProcessLog:
    """A child's UR calls. Create the log before the fork, and pass it to `Runtime.observe` in the child."""

    def __init__(self) -> None:
        self._calls = mmap.mmap(-1, _SAVED_CALLS_BYTES)
        # The first byte says whether the call whose label follows is still running.
        self._last = mmap.mmap(-1, 1 + _LABEL_BYTES)
        self._gpu_failure = mmap.mmap(-1, _GPU_FAILURE_BYTES)
        self._driver_calls = mmap.mmap(-1, _DRIVER_CALLS * _DRIVER_CALL_BYTES)
        self.crash_handler = CrashHandler()

    def before(self, call: Call) -> None:
        self._last[:] = _as_running(call.label)

    def after(self, call: Call) -> None:
        self._last[0] = 0

    def running(self) -> str:
        """Return the label of the UR call that the child is in, or NO_ONE_CALL if it is in none."""
        return _text(self._last[1:]) if self._last[0] else records.NO_ONE_CALL

    def position(self) -> str:
        """Describe where the child is, as in "in urKernelGetInfo(NUM_REGS)" or "after urQueueFinish"."""
        label = _text(self._last[1:])
        return f"{'in' if self._last[0] else 'after'} {label}" if label else "before any runtime call"

    def save_gpu_failure(self, text: str) -> None:
        """Note a failure of the virtual GPU, so that a later crash or hang is not blamed on the adapter."""
        self._gpu_failure[:] = text.encode()[-_GPU_FAILURE_BYTES:].ljust(_GPU_FAILURE_BYTES)

    def gpu_failure(self) -> str:
        return _text(self._gpu_failure[:])

    def save_driver_call(self, text: str) -> None:
        line = text.encode()[:_DRIVER_CALL_BYTES].ljust(_DRIVER_CALL_BYTES)
        self._driver_calls[:] = self._driver_calls[_DRIVER_CALL_BYTES:] + line

    def driver_calls(self) -> list[str]:
        """The last calls to a simulated driver, oldest first."""
        starts = range(0, len(self._driver_calls), _DRIVER_CALL_BYTES)
        return list(filter(None, (_text(self._driver_calls[at : at + _DRIVER_CALL_BYTES]) for at in starts)))

    def save_calls(self, calls: list[records.Call]) -> None:
        data = pickle.dumps(calls)
        if len(data) <= len(self._calls):
            self._calls[: len(data)] = data

    def saved_calls(self) -> list[records.Call]:
        # The process may have died while it was saving.
        with suppress(pickle.UnpicklingError, EOFError, ValueError):
            return cast(list[records.Call], pickle.loads(self._calls))
        return []


@cache
def _as_running(label: str) -> bytes:
    return b"\1" + label.encode()[:_LABEL_BYTES].ljust(_LABEL_BYTES)


def _text(padded: bytes) -> str:
    return padded.rstrip(b"\0 ").decode(errors="replace")
