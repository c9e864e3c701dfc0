"""Turns typed Python functions into a driver's library, and keeps the state that they share."""

import threading
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ur_conformance.sim import library
from ur_conformance.sim.machine import Device, DriverCall, Machine
from ur_conformance.sim.memory import Memory
from ur_conformance.sim.outcomes import Deadlock, Gap, Misuse, OutOfMemory, Refusal
from ur_conformance.sim.parameters import Converter, c_parameter
from ur_conformance.sim.scheduler import Scheduler

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Results:
    """A driver's result codes by name, and the names of those that the core returns by itself."""

    codes: Mapping[str, int]
    success: str
    unsupported: str
    invalid: str
    out_of_memory: str
    failed: str


class Simulator:
    """One driver. Its entry points run one at a time; a wait lets other threads in."""

    machine: Machine
    memory: Memory
    scheduler: Scheduler

    def __init__(self, soname: str, ffi: Any, results: Results) -> None:
        self.soname = soname
        self.ffi = ffi
        self.results = results
        self.paths: dict[str, Path] = {}
        """The file behind each soname, once started."""
        self._exports: dict[str, dict[str, Callable[..., Any]]] = {}
        self.spoilers: dict[str, Callable[..., None]] = {}
        """By function: what writes garbage through its C arguments when it is made to fail."""
        self._lock = threading.Condition()
        self._thread = threading.local()

    def entry(self, function: Function) -> Function:
        """Export a function under its own name. See `parameters` for its annotations.

        One that returns None gives the driver's success, or raises one of `outcomes`.
        One with a C return type gives its value.
        """
        self.export(function, function.__name__)
        return function

    def export(self, function: Callable[..., Any], *names: str, soname: str | None = None) -> None:
        """Export a function under other names, or from a companion library."""
        self._exports.setdefault(soname or self.soname, {}).update(dict.fromkeys(names, function))

    def not_simulated(self, names: Iterable[str], soname: str | None = None) -> None:
        """Export those of `names` that have no entry point, as gaps."""
        for name in names:
            self._exports.setdefault(soname or self.soname, {}).setdefault(name, _gap)

    def alias(self, soname: str) -> None:
        """Offer the same functions under a second soname."""
        self._exports[soname] = self._exports[self.soname]

    def start(self, devices: Sequence[Device], versions: Mapping[str, str] | None = None) -> Machine:
        """Load the libraries, with GNU symbol `versions` by function. Again, it replaces the machine."""
        functions = frozenset(name for exports in self._exports.values() for name in exports)
        self.machine = Machine(devices, functions, self.results.codes, self.results.out_of_memory)
        self.memory = Memory()
        self.scheduler = Scheduler(self._lock, self._record)
        self.machine.on_reset.append(self.scheduler.abandon)
        for soname, exports in self._exports.items():
            if soname not in self.paths:
                callbacks = {name: self.callback(function, name) for name, function in exports.items()}
                versioned = {name: version for name, version in (versions or {}).items() if name in exports}
                self.paths[soname] = library.load(soname, callbacks, versioned)
        return self.machine

    def address(self, function: str) -> int:
        """Where the started library has `function`, for drivers that hand out function pointers."""
        return library.address(self.paths[self.soname], function)

    def note(self, **facts: object) -> None:
        """Add telling facts to the log's record of the call in progress."""
        self._thread.call.detail.update(facts)

    def callback(self, function: Callable[..., Any], name: str) -> Any:
        """A C function pointer for an entry point. The caller keeps it alive."""
        annotations = dict(function.__annotations__)
        returned = annotations.pop("return")
        parameters = [c_parameter(annotation) for annotation in annotations.values()]
        converters: list[tuple[slice, Converter]] = []
        start = 0
        for c_types, convert in parameters:
            width = c_types.count(",") + 1
            if convert:
                # From the last, so that joining several moves none that is still to come.
                converters.insert(0, (slice(start, start + width), convert))
            start += width

        def invoke(*raw: Any) -> Any:
            call = DriverCall(name)
            value = 0
            with self._lock:
                self.machine.log.append(call)
                outer, self._thread.call = getattr(self._thread, "call", None), call
                try:
                    if injected := self.machine.injected_result(name):
                        call.detail["injected"] = True
                        if spoil := self.spoilers.get(name):
                            spoil(*raw)
                        raise Refusal(injected)
                    arguments = list(raw)
                    for span, convert in converters:
                        arguments[span] = [convert(*raw[span])]
                    value = function(*arguments)
                    call.result = self.results.success
                except Exception as error:
                    call.result = self._record(name, error)
                self._thread.call = outer
            return self.results.codes[call.result] if returned is None else value

        result_type = "int" if returned is None else c_parameter(returned)[0]
        signature = f"{result_type}({', '.join(c_type for c_type, _ in parameters) or 'void'})"
        failure = {"error": self.results.codes[self.results.failed]} if returned is None else {}
        return self.ffi.callback(
            signature, invoke, onerror=lambda _, error, __: self._note_error(name, error), **failure
        )

    def _record(self, where: str, error: Exception) -> str:
        """File an exception under gaps, misuse or errors, and name the result that it stands for."""
        match error:
            case Refusal(code=code) if code in self.results.codes:
                return code
            case OutOfMemory():
                return self.results.out_of_memory
            case Gap():
                self.machine.gaps.append(f"{where}: {error}" if error.args else where)
                return self.results.unsupported
            case Misuse(code=code):
                self.machine.misuse.append(f"{where}: {error}")
                return code or self.results.invalid
            case Deadlock():
                self.machine.misuse.append(f"{where}: {error}")
            case _:
                self._note_error(where, error)
        return self.results.failed

    def _note_error(self, where: str, error: BaseException) -> None:
        self.machine.errors.append(f"{where}: {''.join(traceback.format_exception(error))}")


def _gap() -> None:
    raise Gap
