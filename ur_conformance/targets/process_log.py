"""What a process has asked of the runtime, in memory that its parent can still read after a crash."""

import mmap
import pickle
from contextlib import suppress
from typing import cast

from ur_bindings import Call, Spec
from ur_conformance.results import records

_LAST_CALL_BYTES = 160
_EXCUSE_BYTES = 400
_SAVED_CALLS_BYTES = 8 << 20
_REFUSED, _ANSWERED = 1, 2


class ProcessLog:
    """Make it before the fork. In the child, add it to `Runtime.observers`."""

    def __init__(self, spec: Spec) -> None:
        self._functions = {name: index for index, name in enumerate(spec.functions)}
        self._queries = {(q.function, q.name): index for index, q in enumerate(spec.queries.values())}
        self._function_names = list(spec.functions)
        self._query_ids = list(spec.queries)
        self._called = mmap.mmap(-1, len(self._functions))
        self._asked = mmap.mmap(-1, len(self._queries))
        self._calls = mmap.mmap(-1, _SAVED_CALLS_BYTES)
        # The first byte says whether the call that follows it is still running.
        self._last = mmap.mmap(-1, 1 + _LAST_CALL_BYTES)
        self._excuse = mmap.mmap(-1, _EXCUSE_BYTES)

    def before(self, call: Call) -> None:
        self._last[:] = b"\1" + call.label.encode()[:_LAST_CALL_BYTES].ljust(_LAST_CALL_BYTES)
        self._called[self._functions[call.function]] = 1

    def after(self, call: Call) -> None:
        self._last[0] = 0
        index = self._queries.get((call.function, call.arguments.get("propName", "")))
        if index is not None and (call.ok or not self._asked[index]):
            self._asked[index] = _ANSWERED if call.ok else _REFUSED

    def running(self) -> str:
        """The label of the call that has not returned."""
        return self._last_label() if self._last[0] else records.NO_ONE_CALL

    def position(self) -> str:
        """Such as "in urKernelGetInfo(NUM_REGS)"."""
        name = self._last_label()
        return f"{'in' if self._last[0] else 'after'} {name}" if name else "before any runtime call"

    def _last_label(self) -> str:
        return self._last[1:].rstrip(b"\0 ").decode(errors="replace")

    def save_gpu_failure(self, text: str) -> None:
        """A failure of the virtual GPU. If the process now dies or hangs, that is not the adapter's fault."""
        self._excuse[:] = text.encode()[-_EXCUSE_BYTES:].ljust(_EXCUSE_BYTES)

    def gpu_failure(self) -> str:
        return self._excuse[:].rstrip(b"\0 ").decode(errors="replace")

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
        """The functions called since this was last asked."""
        return [self._function_names[index] for index in _take(self._called, b"\1")]

    def take_queries(self) -> dict[str, bool]:
        """The queries asked since this was last asked, and whether each was answered."""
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
