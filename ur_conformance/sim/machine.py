"""The simulated machine as a test sees it: its devices, errors to inject, and what the driver was asked."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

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
    """Overrides, by kernel name, for the figures in later modules. Sub-devices inherit their root's."""

    @property
    def root(self) -> "Device":
        return self.parent or self

    def __str__(self) -> str:
        return self.name


@dataclass(slots=True)
class DriverCall:
    function: str
    result: str = ""
    detail: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value!r}" for name, value in self.detail.items())
        return f"{self.function}({facts}) -> {self.result}"


@dataclass(frozen=True)
class Build:
    """A module that the driver was given. It is `native` if the driver had nothing to compile."""

    device: Device
    native: bool
    options: str
    format: str


@dataclass
class _Fault:
    code: str
    after: int
    times: int | None


class Machine:
    def __init__(
        self,
        devices: Sequence[Device],
        functions: frozenset[str],
        results: Mapping[str, int],
        out_of_memory: str,
    ) -> None:
        self.devices = list(devices)
        self.log: list[DriverCall] = []
        self.builds: list[Build] = []
        self.gaps: list[str] = []
        self.errors: list[str] = []
        self.misuse: list[str] = []
        self.on_reset: list[Callable[[], None]] = []
        self._functions = functions
        self._results = results
        self._out_of_memory = out_of_memory
        self._faults: dict[str, _Fault] = {}

    def all_devices(self) -> Iterator[Device]:
        for root in self.devices:
            yield root
            yield from root.sub_devices

    def device(self, native_handle: int) -> Device:
        for device in self.all_devices():
            if device.handle == native_handle:
                return device
        raise LookupError(f"no simulated device has the handle {native_handle:#x}")

    def is_live(self, native_handle: int) -> bool:
        """Whether the driver's object has been made and not yet destroyed."""
        is_live = Handle.is_live(native_handle)
        non_ur_steps.record("live", native_handle, is_live)
        return is_live

    def census(self) -> Counter[str]:
        """The live driver objects and allocations by kind, such as `Event` or `device memory`."""
        counts = LIVE_OBJECTS.count()
        non_ur_steps.record("census", counts)
        return counts

    def fail(
        self, function: str, code: str | None = None, *, after: int = 0, times: int | None = None
    ) -> None:
        """Inject an error: after `after` calls of `function`, return `code` from the next `times`, or all."""
        code = code or self._out_of_memory
        if function not in self._functions:
            raise ValueError(f"the simulated driver has no function {function!r}")
        if code not in self._results:
            raise ValueError(f"the simulated driver has no result {code!r}")
        self._faults[function] = _Fault(code, after, times)
        non_ur_steps.record("arrange", {"fail": function, "code": code, "after": after, "times": times})

    def injected_result(self, function: str) -> str | None:
        """Count one call of `function`, and give the error that it is to return."""
        LIVE_OBJECTS.thread.entry_point = function
        fault = self._faults.get(function)
        if fault is None or fault.times == 0:
            return None
        if fault.after:
            fault.after -= 1
            return None
        if fault.times is not None:
            fault.times -= 1
        return fault.code

    def reset(self) -> None:
        """Clear the injected errors, overridden figures and logs. Live objects stay."""
        for record in (self._faults, self.log, self.builds, self.gaps, self.errors, self.misuse):
            record.clear()
        for device in self.all_devices():
            device.figures.clear()
        for hook in self.on_reset:
            hook()
