"""The calls that led to a failure."""

from collections.abc import Iterator
from contextlib import contextmanager

from ur_bindings import Call
from ur_conformance.results import records

MAX_CALLS = 400


class Trail:
    """An observer of the runtime. It also keeps alive the host memory that queued commands still use."""

    def __init__(self) -> None:
        # Calls that made what tests share: the device, the context, built programs.
        self.shared: list[Call] = []
        self.calls: list[Call] = []
        self._current = self.calls

    def before(self, call: Call) -> None:
        self._current.append(call)

    def after(self, call: Call) -> None:
        pass

    @contextmanager
    def kept(self) -> Iterator[None]:
        previous, self._current = self._current, self.shared
        try:
            yield
        finally:
            self._current = previous

    def records(self) -> list[records.Call]:
        return [records.Call(call.function, str(call), call.result) for call in self.calls[-MAX_CALLS:]]
