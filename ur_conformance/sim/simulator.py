"""Turns typed Python functions into a driver's library, and keeps the state that they share."""

import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeVar, overload

from ur_conformance.sim import library
from ur_conformance.sim.machine import Device, DriverCall, Machine
from ur_conformance.sim.memory import Memory
from ur_conformance.sim.outcomes import Deadlock, Gap, Misuse, OutOfMemory, Refusal
from ur_conformance.sim.parameters import Converter, c_signature
from ur_conformance.sim.scheduler import Scheduler

Function = TypeVar("Function", bound=Callable[..., Any])
_definitions: dict[tuple[str, str], str] = {}


@overload
def export(function: Function, /) -> Function: ...
@overload
def export(*symbols: str) -> Callable[[Function], Function]: ...
def export(*symbols: Any) -> Any:
    """Mark a function or method as an entry point: `@export`, or `@export("cuInit", "hipInit")`.

    Its annotations give the C types (see `parameters`). If it is declared to return None, the driver returns
    success unless it raises an exception from `outcomes`. A method that overrides it keeps its symbols.
    """
    if callable(symbols[0]):
        return export(symbols[0].__name__)(symbols[0])

    def mark(function: Function) -> Function:
        # Python would let a second `def` of the same name replace the first before `add` saw it.
        place = _place(function)
        if (first := _definitions.setdefault((function.__module__, function.__qualname__), place)) != place:
            raise ValueError(f"{function.__name__} is defined twice: at {first} and {place}")
        vars(function)["symbols"] = symbols
        return function

    return mark


def _place(function: Callable[..., Any]) -> str:
    return f"{function.__code__.co_filename}:{function.__code__.co_firstlineno}"


def _exports_of(holder: object) -> Iterator[tuple[str, Callable[..., Any]]]:
    for owner in [holder] if isinstance(holder, ModuleType) else type(holder).__mro__:
        for name, member in vars(owner).items():
            if isinstance(member, FunctionType):
                yield from ((symbol, getattr(holder, name)) for symbol in getattr(member, "symbols", ()))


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
        self.symbols: dict[str, dict[str, Callable[..., Any]]] = {}
        """The functions of each library, by soname and then by symbol."""
        self.garbage_writers: dict[str, Callable[..., None]] = {}
        """For some functions, a callback that writes garbage to their outputs when an error is injected."""
        self._lock = threading.Condition()
        self._thread = threading.local()

    def add(self, holder: object, prefix: str = "", soname: str | None = None) -> None:
        """Put the `@export` functions of a module or an object in the library, or in the library `soname`.

        Only symbols that start with `prefix` are taken, since CUDA and HIP share their classes.
        """
        symbols = self.symbols.setdefault(soname or self.soname, {})
        for symbol, function in _exports_of(holder):
            if symbol.startswith(prefix) and symbols.setdefault(symbol, function) != function:
                places = f"{_place(symbols[symbol])} and {_place(function)}"
                raise ValueError(f"{symbol} is defined twice: at {places}")

    def not_simulated(self, names: Iterable[str], soname: str | None = None) -> None:
        """Add functions that only record a gap. Call this after `add`."""
        symbols = self.symbols.setdefault(soname or self.soname, {})
        for name in names:
            if symbols.setdefault(name, _gap) is not _gap:
                raise ValueError(f"{name} is listed as a gap, but is implemented at {_place(symbols[name])}")

    def alias(self, soname: str) -> None:
        """Offer the same functions under a second soname."""
        self.symbols[soname] = self.symbols[self.soname]

    def start(self, devices: Sequence[Device], versions: Mapping[str, str] | None = None) -> Machine:
        """Load the libraries, with GNU symbol `versions` by function. A later call replaces the machine."""
        functions = frozenset(name for exports in self.symbols.values() for name in exports)
        self.machine = Machine(devices, functions, self.results.codes, self.results.out_of_memory)
        self.memory = Memory()
        self.scheduler = Scheduler(self._lock, self._record)
        self.machine.on_reset.append(self.scheduler.abandon)
        for soname, exports in self.symbols.items():
            if soname not in self.paths:
                callbacks = {name: self._callback(function, name) for name, function in exports.items()}
                versioned = {name: version for name, version in (versions or {}).items() if name in exports}
                self.paths[soname] = library.load(soname, callbacks, versioned)
        return self.machine

    def address(self, function: str) -> int:
        """The address of an exported function, for drivers that hand out function pointers."""
        return library.address(self.paths[self.soname], function)

    def note(self, **facts: object) -> None:
        """Add details to the log's record of the call in progress."""
        self._thread.call.detail.update(facts)

    def _callback(self, function: Callable[..., Any], name: str) -> Any:
        """A C function pointer for an entry point. The caller keeps it alive."""
        try:
            returned, parameters = c_signature(function)
            c_type = self.ffi.typeof(
                f"{returned or 'int'}(*)({', '.join(each for each, _ in parameters) or 'void'})"
            )
        except (TypeError, self.ffi.error) as error:
            raise TypeError(f"{name} has a bad annotation: {error}") from error
        converters: list[tuple[slice, Converter]] = []
        start = 0
        for c_types, convert in parameters:
            width = c_types.count(",") + 1
            if convert:
                # Convert from last to first, so that merging several C arguments shifts none still to come.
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
                        if write_garbage := self.garbage_writers.get(name):
                            write_garbage(*raw)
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

        failure = {"error": self.results.codes[self.results.failed]} if returned is None else {}
        return self.ffi.callback(
            c_type, invoke, onerror=lambda _, error, __: self._note_error(name, error), **failure
        )

    def _record(self, where: str, error: Exception) -> str:
        """Record an exception as a gap, misuse or error, and return the name of the call's result."""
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
