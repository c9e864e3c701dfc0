"""The state of a simulated CUDA or HIP driver, and the base class of its API areas."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from ur_conformance.errors import InputError
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.machine import Device
from ur_conformance.sim.memory import Allocation
from ur_conformance.sim.outcomes import Refusal
from ur_conformance.sim.parameters import Pointer
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import Simulator

DEFAULT_SUB_DEVICES = (0, 0, 0, 0)
NON_BLOCKING = 1


@dataclass(frozen=True)
class Hardware:
    """One model of GPU. A unit is a multiprocessor, and a warp is AMD's wavefront."""

    name: str
    architecture: str
    memory_size: int
    page_size: int
    """The granularity of virtual memory."""
    small_alignment: int
    """The alignment of allocations that are too small for a large page of their own."""
    units: int
    warp_size: int
    max_block: tuple[int, int, int]
    max_grid: tuple[int, int, int]
    max_block_threads: int
    unit_threads: int
    unit_blocks: int
    unit_registers: int
    unit_shared: int
    block_shared: int
    block_shared_on_request: int
    block_shared_reserved: int
    max_arrays: tuple[tuple[int, ...], ...]
    """The largest array of one, two and three dimensions."""


@dataclass(eq=False)
class Stream(Handle):
    context: "Context"
    flags: int
    last: Command | None = None


@dataclass(eq=False)
class Context(Handle):
    """A device's primary context."""

    device: Device
    peers: set[Device] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.default_stream = Stream(self, 0)
        self.streams = [self.default_stream]


class Driver:
    def __init__(
        self, simulator: Simulator, prefix: str, names: dict[Status, str], hardware: Hardware
    ) -> None:
        self.simulator = simulator
        self.prefix = prefix
        self.names = names
        self.hardware = hardware
        self.contexts: list[Context] = []
        self.registered: list[Allocation] = []
        self.initialised = False
        self._thread = threading.local()

    def add(self, areas: "Iterable[type[Area]]") -> None:
        for area in areas:
            self.simulator.add(area(self), self.prefix)

    def make_devices(self, sub_devices: Sequence[int]) -> list[Device]:
        """Forget the previous machine, and give the devices of a new one."""
        if any(sub_devices):
            raise InputError(f"the devices of {self.simulator.soname} have no sub-devices")
        model = self.hardware
        devices = [
            Device(
                name=f"Simulated {model.name} #{ordinal}",
                handle=ordinal,
                architecture=model.architecture,
                memory_size=model.memory_size,
            )
            for ordinal in range(len(sub_devices))
        ]
        self.contexts = [Context(device) for device in devices]
        self.registered, self.initialised, self._thread = [], False, threading.local()
        return devices

    def refusal(self, status: Status) -> Refusal:
        return Refusal(self.names[status])

    @property
    def bound(self) -> Context | None:
        """The context that this thread has chosen."""
        return getattr(self._thread, "context", None)

    def bind(self, context: Context | None) -> None:
        self._thread.context = context

    def current(self) -> Context:
        if self.bound is None:
            raise self.refusal(Status.INVALID_CONTEXT)
        return self.bound


class Area:
    """One area of the API, such as streams. Its `@export` methods are the entry points."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.hardware = driver.hardware
        self.sim = driver.simulator

    def require(self, condition: object, otherwise: Status = Status.INVALID_VALUE) -> None:
        if not condition:
            raise self.driver.refusal(otherwise)

    def answer(self, pointer: Pointer, value: object) -> None:
        self.require(pointer)
        pointer[0] = value

    def context_of(self, ordinal: int, otherwise: Status = Status.INVALID_DEVICE) -> Context:
        self.require(0 <= ordinal < len(self.driver.contexts), otherwise)
        return self.driver.contexts[ordinal]

    def stream_or_default(self, stream: Stream | None) -> Stream:
        return stream or self.driver.current().default_stream

    def allocation_at(self, address: int) -> Allocation | None:
        """The allocation at an address. It is None for pageable memory and for an unmapped reservation."""
        found = self.sim.memory.find(address)
        if found is None:
            ranges = self.driver.registered
            return next((each for each in ranges if 0 <= address - each.address < each.size), None)
        return None if found.kind == "reserved" and not self.sim.memory.mappings(address, 1) else found

    def device_at(self, address: int) -> Device:
        """The device that a known address belongs to."""
        found = self.allocation_at(address)
        assert found
        device = found.device or self.sim.memory.mappings(address, 1)[0].physical.device
        assert device
        return device

    def awaited_by(self, stream: Stream) -> list[Command | None]:
        """The commands that a new one waits for. The default and the blocking streams wait for each other."""
        context = stream.context
        if stream is context.default_stream:
            return [each.last for each in context.streams if not each.flags & NON_BLOCKING]
        return [stream.last] if stream.flags & NON_BLOCKING else [stream.last, context.default_stream.last]

    def submit(
        self,
        stream: Stream,
        name: str,
        action: Callable[[], object] | None = None,
        also_after: Command | None = None,
    ) -> Command:
        command = self.sim.scheduler.submit(name, action, [*self.awaited_by(stream), also_after])
        stream.last = command
        if action is None and not command.after:
            # An idle device passes a marker at once, which fixes the time of an event.
            self.sim.scheduler.wait(command)
        return command

    def finish(self, *contexts: Context) -> None:
        scheduler = self.sim.scheduler
        lasts = [stream.last for context in contexts for stream in context.streams]
        scheduler.wait(scheduler.join("a device's work", lasts))


def give_optional(pointer: Pointer, value: object) -> None:
    if pointer:
        pointer[0] = value
