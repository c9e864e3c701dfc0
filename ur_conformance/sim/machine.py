"""The simulated machine as a test sees it: its devices, errors to inject, and the log of driver calls."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, repeat

from msgspec import Struct

from ur_conformance.base import non_ur_steps
from ur_conformance.figures import KernelFigures
from ur_conformance.sim.handles import LIVE_OBJECTS, Handle


@dataclass(eq=False, kw_only=True)
class Device:
    name: str
    handle: int
    """The handle that urDeviceGetNativeHandle returns for this device."""
    architecture: str
    memory_size: int
    parent: "Device | None" = field(default=None, repr=False)
    sub_devices: "list[Device]" = field(default_factory=list, repr=False)
    figures: dict[str, KernelFigures] = field(default_factory=dict, repr=False)
    """Figures such as spill size, by kernel name, for modules loaded later. Sub-devices inherit them."""

    @property
    def root(self) -> "Device":
        return self.parent or self

    def __str__(self) -> str:
        return self.name


class DriverCall(Struct):
    function: str
    result: str = ""
    detail: dict[str, object] = {}

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value!r}" for name, value in self.detail.items())
        return f"{self.function}({facts}) -> {self.result}"


@dataclass(frozen=True)
class Build:
    """The record of one module that the driver loaded. `native` says that it needed no compiling."""

    device: Device
    native: bool
    options: str
    format: str


@dataclass(eq=False, repr=False)
class Machine:
    """A running simulated driver: its devices, the errors to inject, and a log of the calls to it."""

    devices: list[Device]
    _functions: frozenset[str]
    _results: Mapping[str, int]
    _out_of_memory: str
    log: list[DriverCall] = field(default_factory=list)
    builds: list[Build] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    misuse: list[str] = field(default_factory=list)
    # For each function, the error of each of its coming calls, or None for a call that is to succeed.
    injected: dict[str, Iterator[str | None]] = field(default_factory=dict)
    # Told of each gap at once, since the adapter may crash on the error that it gets.
    on_gap: Callable[[str], object] = bool
    # Called at the start of each driver call, with its name and C arguments. Other threads can still enter.
    on_call: Callable[[str, tuple[object, ...]], object] | None = None
    # Called after each driver call that succeeds, with its name and arguments. It may alter the outputs.
    on_answer: Callable[[str, dict[str, object]], object] | None = None
    on_reset: list[Callable[[], None]] = field(default_factory=list)

    def all_devices(self) -> Iterator[Device]:
        for root in self.devices:
            yield root
            yield from root.sub_devices

    def device(self, native_handle: int) -> Device:
        for device in self.all_devices():
            if device.handle == native_handle:
                return device
        raise LookupError(f"no simulated device has the handle {native_handle:#x}")

    @property
    def first_misuse(self) -> str:
        """The first misuse by its function alone, since its handles vary, or else an empty text."""
        return f"a misuse of {self.misuse[0].partition(':')[0]}" if self.misuse else ""

    def is_live(self, native_handle: int) -> bool:
        """Whether the driver object with this handle has been created and not yet destroyed."""
        is_live = any(each.handle == native_handle for each in Handle.all())
        non_ur_steps.record("live", native_handle, is_live)
        return is_live

    def census(self) -> Counter[str]:
        """Count the live driver objects and allocations by kind, such as `Event` or `device memory`."""
        counts = LIVE_OBJECTS.count()
        non_ur_steps.record("census", counts)
        return counts

    def fail(
        self, function: str, code: str | None = None, *, after: int = 0, times: int | None = None
    ) -> None:
        """Let `after` calls of `function` succeed, then make the next `times` (or all) return `code`."""
        code = code or self._out_of_memory
        if function not in self._functions:
            raise ValueError(f"the simulated driver has no function {function!r}")
        if code not in self._results:
            raise ValueError(f"the simulated driver has no result {code!r}")
        errors = repeat(code) if times is None else repeat(code, times)
        self.injected[function] = chain(repeat(None, after), errors)
        non_ur_steps.record("arrange", {"fail": function, "code": code, "after": after, "times": times})

    def reset(self) -> None:
        """Clear the injected errors, the overridden kernel figures and the logs. Driver objects stay live."""
        for record in (self.injected, self.log, self.builds, self.gaps, self.errors, self.misuse):
            record.clear()
        self.on_call = self.on_answer = None
        for device in self.all_devices():
            device.figures.clear()
        for hook in self.on_reset:
            hook()
