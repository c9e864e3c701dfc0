"""Traces a child's UR calls and simulated driver calls into a file in memory, which survives a crash."""

import os
import threading
from typing import Literal

import msgspec

from ur_bindings import Call, HostMemory, Runtime
from ur_conformance.base.files import memory_file
from ur_conformance.sim import call_text

_LONGEST_ANSWER = 64
_LARGEST_NUMBER = 1 << 40


class Step(msgspec.Struct, frozen=True, array_like=True):
    """One line of a trace: the start of a UR call, a driver call inside it, or the UR call's result."""

    kind: Literal["start", "driver", "result"]
    # The UR function that was running. It is empty for a driver call that the test made itself.
    function: str
    text: str


class Trace:
    """Create it before the fork, and call `follow` in the child. Only the test's own thread is traced."""

    def __init__(self) -> None:
        self._file = memory_file("trace")
        self._thread = 0
        self._running: list[str] = []

    def follow(self, runtime: Runtime) -> None:
        self._queries, self._thread = runtime.spec.queries_by_function, threading.get_ident()
        runtime.observe(self)
        call_text.LISTENERS[:] = [lambda text: self._write("driver", str(text))]

    def before(self, call: Call) -> None:
        if threading.get_ident() == self._thread:
            self._running.append(call.function)
            self._write("start", call.label)

    def after(self, call: Call) -> None:
        if threading.get_ident() == self._thread:
            self._write("result", " ".join([str(call.result), *self._outputs(call)]))
            self._running.pop()

    def take(self) -> list[Step]:
        """Return the steps, and close the trace."""
        with os.fdopen(self._file, "rb") as file:
            file.seek(0)
            # Any text after the last line break is a step that a crash cut short.
            return msgspec.json.Decoder(Step).decode_lines(file.read().rpartition(b"\n")[0])

    def _outputs(self, call: Call) -> list[str]:
        """The outputs that are plain numbers or null, and a query's answer unless it holds addresses."""
        numbers = {name: value for name, value in call.outputs.items() if isinstance(value, int)}
        found = [f"{name}={value}" for name, value in numbers.items() if value < _LARGEST_NUMBER]
        found += [f"{name}=null" for name, value in call.outputs.items() if value is None]
        query = self._queries.get((call.function, call.arguments.get("propName", "")))
        answer = call.arguments.get("pPropValue")
        if query and isinstance(answer, HostMemory) and not query.type.endswith(("*", "_handle_t")):
            found.append(f"{query.name}=0x{answer.peek()[:_LONGEST_ANSWER][::-1].hex()}")
        return found if call.ok else []

    def _write(self, kind: Literal["start", "driver", "result"], text: str) -> None:
        if threading.get_ident() == self._thread:
            step = Step(kind, "".join(self._running[-1:]), text)
            os.write(self._file, msgspec.json.encode(step) + b"\n")
