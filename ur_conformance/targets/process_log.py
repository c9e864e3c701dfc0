"""Notes a child process's UR calls in shared memory, which the parent can still read after a crash."""

import mmap
import pickle
from contextlib import suppress
from typing import cast

from ur_bindings import Call, Spec
from ur_conformance.results import records

_LAST_CALL_BYTES = 160
_GPU_FAILURE_BYTES = 400
_SAVED_CALLS_BYTES = 8 << 20
_REFUSED, _ANSWERED = 1, 2


class ProcessLog:
    """A child's UR calls. Create the log before the fork, and add it to `Runtime.observers` in the child."""

    def __init__(self, spec: Spec) -> None:
        self._functions = {name: index for index, name in enumerate(spec.functions)}
        self._queries = {(q.function, q.name): index for index, q in enumerate(spec.queries.values())}
        self._function_names = list(spec.functions)
        self._query_ids = list(spec.queries)
        self._called = mmap.mmap(-1, len(self._functions))
        self._asked = mmap.mmap(-1, len(self._queries))
        self._calls = mmap.mmap(-1, _SAVED_CALLS_BYTES)
        # The first byte says whether the last call is still running, and that call's label follows.
        self._last = mmap.mmap(-1, 1 + _LAST_CALL_BYTES)
        self._gpu_failure = mmap.mmap(-1, _GPU_FAILURE_BYTES)

    def before(self, call: Call) -> None:
        self._last[:] = b"\1" + call.label.encode()[:_LAST_CALL_BYTES].ljust(_LAST_CALL_BYTES)
        self._called[self._functions[call.function]] = 1

    def after(self, call: Call) -> None:
        self._last[0] = 0
        index = self._queries.get((call.function, call.arguments.get("propName", "")))
        if index is not None and (call.ok or not self._asked[index]):
            self._asked[index] = _ANSWERED if call.ok else _REFUSED

    def running(self) -> str:
        """The label of the UR call that the child is still in, or NO_ONE_CALL if there is none."""
        return self._last_label() if self._last[0] else records.NO_ONE_CALL

    def position(self) -> str:
        """How far the child got, such as "in urKernelGetInfo(NUM_REGS)" or "after urQueueFinish"."""
        name = self._last_label()
        return f"{'in' if self._last[0] else 'after'} {name}" if name else "before any runtime call"

    def _last_label(self) -> str:
        return self._last[1:].rstrip(b"\0 ").decode(errors="replace")

    def save_gpu_failure(self, text: str) -> None:
        """Note a failure of the virtual GPU, so that a later crash or hang is not blamed on the adapter."""
        self._gpu_failure[:] = text.encode()[-_GPU_FAILURE_BYTES:].ljust(_GPU_FAILURE_BYTES)

    def gpu_failure(self) -> str:
        return self._gpu_failure[:].rstrip(b"\0 ").decode(errors="replace")

    def save_calls(self, calls: list[records.Call]) -> None:
        data = pickle.dumps(calls)
        if len(data) <= len(self._calls):
            self._calls[: len(data)] = data

    def saved_calls(self) -> list[records.Call]:
        # The process may have died while it was saving.
        with suppress(pickle.UnpicklingError, EOFError, ValueError):
            return cast(list[records.Call], pickle.loads(self._calls))
        return []

    def take_functions(self) -> list[str]:
        """Return the UR functions that the child has called, and clear the list."""
        return [self._function_names[index] for index in _take(self._called, b"\1")]

    def take_queries(self) -> dict[str, bool]:
        """Return the info queries that the child has asked, with whether each succeeded, and clear them."""
        return {
            self._query_ids[index]: state == _ANSWERED
            for state in (_REFUSED, _ANSWERED)
            for index in _take(self._asked, bytes([state]))
        }


def _take(table: mmap.mmap, mark: bytes) -> list[int]:
    found = []
    while (index := table.find(mark, 0)) >= 0:
        table[index] = 0
        found.append(index)
    return found
