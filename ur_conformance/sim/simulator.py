"""Turns typed Python functions into a driver's library, and keeps the state that they share."""

import re
import threading
import traceback
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ur_conformance.sim import library
from ur_conformance.sim.call_text import LISTENERS, call_text
from ur_conformance.sim.exports import Converter, c_signature, exports_of, parameter_names, place_of
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.machine import Device, DriverCall, Machine
from ur_conformance.sim.memory import Memory
from ur_conformance.sim.outcomes import Deadlock, Gap, Misuse, OutOfMemory, Refusal
from ur_conformance.sim.scheduler import Scheduler
from ur_conformance.sim.wanted import Wanted

_thread = LIVE_OBJECTS.thread
# A constant that a simulator lacks is never zero, negative or so large. Such a number is an unset variable.
_GARBAGE = re.compile(r" (0|-\d+|\d{7,}|0x[0-9a-f]{7,})$")


@dataclass(frozen=True)
class Results:
    """A driver's result codes by name, and which codes to return for success and for each kind of failure."""

    codes: Mapping[str, int]
    success: str
    unsupported: str
    invalid: str
    out_of_memory: str
    failed: str


class Simulator:
    """One simulated driver. Its entry points run one at a time, except that others may run during a wait."""

    machine: Machine
    memory: Memory
    scheduler: Scheduler

    def __init__(self, soname: str, ffi: Any, results: Results) -> None:
        self.soname = soname
        self.ffi = ffi
        self.results = results
        self.paths: dict[str, Path] = {}
        """The loaded file of each soname. It is empty until `start` is called."""
        self.symbols: dict[str, dict[str, Callable[..., Any]]] = {soname: {}}
        """The functions of each library, by soname and then by symbol."""
        self.prefixes: dict[str, str] = {}
        """For each soname, a pattern that matches the start of its functions' names."""
        self.versions: dict[str, str] = {}
        """The GNU symbol version of each function that has one."""
        self.added: set[str] = set()
        """The functions that come from a user's file."""
        self.withheld: Container[str] = ()
        """The symbols to leave out of the libraries, to imitate an older release."""
        self.garbage_writers: dict[str, Callable[..., None]] = {}
        """For some functions, a callback that writes garbage to their outputs when an error is injected."""
        # These are made before the runner forks, so that its many child processes need not make them.
        self._callbacks: dict[str, Any] = {}
        self._lock = threading.RLock()

    def add(self, holder: object, prefix: str = "", soname: str | None = None) -> None:
        """Put the `@export` functions of a module or an object in the library, or in the library `soname`.

        Only symbols that start with `prefix` are taken, since CUDA and HIP share their classes.
        """
        symbols = self.symbols.setdefault(soname or self.soname, {})
        for symbol, function in exports_of(holder):
            if not symbol.startswith(prefix):
                continue
            if symbols.setdefault(symbol, function) != function:
                places = f"{place_of(symbols[symbol])} and {place_of(function)}"
                raise ValueError(f"{symbol} is defined twice: at {places}")
            self._callbacks[symbol] = self._callback(function, symbol)

    def not_simulated(self, names: Iterable[str], soname: str | None = None) -> None:
        """Export functions that are not implemented, and record a gap if called. Call this after `add`."""
        symbols = self.symbols.setdefault(soname or self.soname, {})
        for name in names:
            if symbols.setdefault(name, _gap) is not _gap:
                raise ValueError(
                    f"{name} is listed as a gap, but is implemented at {place_of(symbols[name])}"
                )
            self._callbacks[name] = self._callback(_gap, name)

    def offer(self, wanted: Iterable[Wanted]) -> None:
        """Export each wanted function that looks like this driver's. One that is not simulated is a gap."""
        for name, version in wanted:
            for soname in self._libraries_of(name):
                self.symbols[soname].setdefault(name, self.stand_in(name))
                if name not in self._callbacks:
                    self._callbacks[name] = self._callback(self.stand_in(name), name)
                if version:
                    self.versions[name] = version

    def stand_in(self, name: str) -> Callable[[], None]:
        """Return what to run for a function that is not simulated."""
        return _gap

    def extend(self, module: object) -> None:
        """Export the `@export` functions of a user's module. They replace functions of the same name."""
        for name, function in exports_of(module):
            if not (sonames := self._libraries_of(name)):
                raise TypeError(f"{name} is not named like a function of {self.soname}")
            self._callbacks[name] = self._callback(function, name)
            self.added.add(name)
            for soname in sonames:
                self.symbols[soname][name] = function

    def _libraries_of(self, name: str) -> list[str]:
        return [soname for soname, prefix in self.prefixes.items() if re.match(prefix, name)]

    def alias(self, soname: str) -> None:
        """Offer the same functions under a second soname."""
        self.symbols[soname] = self.symbols[self.soname]

    def start(self, devices: Sequence[Device], versions: Mapping[str, str] | None = None) -> Machine:
        """Load the libraries, with GNU symbol `versions` by function. A later call replaces the machine."""
        functions = frozenset(name for name in self._callbacks if name not in self.withheld)
        self.machine = Machine([*devices], functions, self.results.codes, self.results.out_of_memory)
        self.memory = Memory()
        self.scheduler = Scheduler(threading.Condition(self._lock), self._record)
        self.machine.on_reset.append(self.scheduler.abandon)
        versions = {**(versions or {}), **self.versions}
        for soname, exports in self.symbols.items():
            if soname not in self.paths:
                callbacks = {name: self._callbacks[name] for name in exports if name in functions}
                versioned = {name: version for name, version in versions.items() if name in exports}
                self.paths[soname] = library.load(soname, callbacks, versioned)
        return self.machine

    def address(self, function: str) -> int:
        """Return the address of an exported function, for drivers that hand out function pointers."""
        return library.address(self.paths[self.soname], function)

    def note(self, **facts: object) -> None:
        """Add details, such as a size, to the log's record of the driver call in progress."""
        _thread.call.detail.update(facts)

    def with_checks(self, function: Callable[..., Any], name: str) -> Callable[..., Any]:
        """Return the function to call for an entry point. A subclass may wrap it to check each call."""
        return function

    def _callback(self, function: Callable[..., Any], name: str) -> Any:
        """Return a C function pointer that logs a call, converts its arguments and runs the entry point."""
        try:
            returned, parameters = c_signature(function)
            c_type = self.ffi.typeof(
                f"{returned or 'int'}(*)({', '.join(each for each, _ in parameters) or 'void'})"
            )
        except (TypeError, self.ffi.error) as error:
            raise TypeError(f"{name} has a bad annotation: {error}") from error
        # Convert from last to first, so that merging C arguments does not move the unconverted ones.
        converters: list[tuple[int, int, Converter]] = []
        start = 0
        for c_types, convert in parameters:
            width = c_types.count(",") + 1
            if convert:
                converters.insert(0, (start, width, convert))
            start += width
        lock, codes, success = self._lock, self.results.codes, self.results.success

        def invoke(*raw: Any) -> Any:
            call, value = DriverCall(name, "", {}), 0
            outer, _thread.call = _thread.call, call
            machine = self.machine
            if machine.on_call:
                machine.on_call(name, raw)
            with lock:
                machine.log.append(call)
                try:
                    if name in machine.injected and (code := next(machine.injected[name], None)):
                        call.detail["injected"] = True
                        if write_garbage := self.garbage_writers.get(name):
                            write_garbage(*raw)
                        raise Refusal(code)
                    arguments = [*raw]
                    for first, width, convert in converters:
                        if width == 1:
                            arguments[first] = convert(raw[first])
                        else:
                            arguments[first : first + width] = [convert(*raw[first : first + width])]
                    for listener in LISTENERS:
                        named = dict(zip(parameter_names(function), arguments, strict=True))
                        listener(call_text(name, named, self.ffi, self.memory))
                    value = checked(*arguments)
                    if machine.on_answer:
                        machine.on_answer(name, dict(zip(parameter_names(function), arguments, strict=True)))
                    call.result = success
                except Exception as error:
                    call.result = self._record(name, error)
                    for listener in LISTENERS:
                        listener(f"{name} -> {call.result}")
            _thread.call = outer
            return codes[call.result] if returned is None else value

        checked = self.with_checks(function, name)
        failure = {"error": codes[self.results.failed]} if returned is None else {}
        return self.ffi.callback(
            c_type, invoke, onerror=lambda _, error, __: self._note_error(name, error), **failure
        )

    def _record(self, where: str, error: Exception) -> str:
        """Record an exception as a gap, misuse or error, and return the name of the call's result."""
        match error:
            case Refusal() if str(error) in self.results.codes:
                return str(error)
            case OutOfMemory():
                return self.results.out_of_memory
            case Gap() if _GARBAGE.search(str(error)):
                self.machine.misuse.append(f"{where}: {error} was never set")
                return self.results.invalid
            case Gap():
                self.machine.gaps.append(f"{where}: {error}" if error.args else where)
                self.machine.on_gap(self.machine.gaps[-1])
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
