"""The calls that led to a failure."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ur_bindings import Call, HostMemory, Pointer, Runtime
from ur_conformance.results import records
from ur_conformance.testing.call_records import MAX_DATA_BYTES, CallRecorder, addresses_in

MAX_CALLS = 400
# These change an object that another call made, so whoever needs the object needs them too.
_PREPARES = ("urLoaderConfigEnableLayer", "urProgramBuild", "urProgramCompile", "urProgramSet", "urEnqueue")


class Trail:
    """An observer of the runtime. It also keeps alive the host memory that queued commands still use."""

    def __init__(self) -> None:
        self.runtime: Runtime | None = None
        self.calls: list[Call] = []
        # If set, it is given the records before each call, so that they survive a crash.
        self.mirror: Callable[[list[records.Call]], None] | None = None
        # Calls that made what tests share: the device, the context, built programs.
        self._shared: list[Call] = []
        self._current = self.calls
        self._first_contents: dict[HostMemory, bytes] = {}

    def before(self, call: Call) -> None:
        self._current.append(call)
        for value in call.arguments.values():
            base = value.base if isinstance(value, Pointer) else None
            if (
                isinstance(base, HostMemory)
                and base.size <= MAX_DATA_BYTES
                and base not in self._first_contents
            ):
                self._first_contents[base] = base.data
        if self.mirror:
            self.mirror(self.records())

    def after(self, call: Call) -> None:
        pass

    def forget_from(self, first_call: int) -> None:
        del self.calls[first_call:]
        if not self.calls:
            self._first_contents.clear()

    @contextmanager
    def kept(self) -> Iterator[None]:
        previous, self._current = self._current, self._shared
        try:
            yield
        finally:
            self._current = previous

    def records(self) -> list[records.Call]:
        """The test's latest calls, after those shared calls that they depend on."""
        if self.runtime is None:
            return []
        own = self.calls[-MAX_CALLS:]
        if self._shared and not self._shared[-1].ok and self._current is self._shared:
            own = self._shared[-1:]
        needed = {address for call in own for address in addresses_in(call.arguments)}
        earlier = []
        for call in reversed(self._shared):
            prepares = call.function.startswith(_PREPARES) and not needed.isdisjoint(_subject(call))
            made = not needed.isdisjoint(addresses_in(call.outputs))
            if call.ok and (made or prepares or call.function == "urLoaderInit"):
                earlier.append(call)
                needed.update(addresses_in(call.arguments))
        recorder = CallRecorder(self.runtime, self._first_contents)
        return [recorder.record(call) for call in [*reversed(earlier), *own]]


def _subject(call: Call) -> Iterator[int]:
    """What a call works on, apart from the context that everything shares."""
    return addresses_in({name: value for name, value in call.arguments.items() if name != "hContext"})
