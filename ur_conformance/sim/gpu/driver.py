"""The structs, result codes and state of a simulated CUDA or HIP driver, and the base of its API areas."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from enum import IntEnum
from inspect import getmembers, isclass
from typing import Annotated, TypeVar

from ur_conformance.base.cdecl import declare
from ur_conformance.base.imports import modules_of
from ur_conformance.errors import InputError
from ur_conformance.sim.exports import Pointer
from ur_conformance.sim.gpu.hardware import Hardware, Product
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.machine import Device, Machine
from ur_conformance.sim.memory import Allocation, Extent, holding
from ur_conformance.sim.models import Model
from ur_conformance.sim.outcomes import Refusal
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import Results, Simulator

NON_BLOCKING = 1
T = TypeVar("T")

# The structs that CUDA and HIP lay out alike.
_LOCATION = "typedef struct { int type, id; } location_t;"
_STRUCTS = """
    typedef struct { int type, handle_types; location_t location; } physical_t;
    typedef struct { location_t location; int flags; } access_t;

    typedef struct { size_t width, height; int format; unsigned channels; } array_2d_t;
    typedef struct { size_t width, height, depth; int format; unsigned channels, flags; } array_3d_t;
    typedef struct {
        int type; union { uintptr_t array, address; }; int format; unsigned channels;
        union { size_t bytes, width; }; size_t height, pitch;
    } resource_t;
    typedef struct {
        int addressing[3], filter; unsigned flags, anisotropy; int level_filter; float bias, lowest, highest;
    } texture_t;

    typedef struct { size_t x, y; int type; uintptr_t host, device, array; size_t pitch; } side_2d_t;
    typedef struct { side_2d_t source, destination; size_t width, height; } copy_2d_t;
    typedef struct { side_3d_t source, destination; size_t width, height, depth; } copy_3d_t;
"""

LocationPointer = Annotated[Pointer, "location_t *"]
PhysicalPointer = Annotated[Pointer, "physical_t *"]
AccessPointer = Annotated[Pointer, "access_t *"]
Array2DPointer = Annotated[Pointer, "array_2d_t *"]
Array3DPointer = Annotated[Pointer, "array_3d_t *"]
ResourcePointer = Annotated[Pointer, "resource_t *"]
TexturePointer = Annotated[Pointer, "texture_t *"]
Copy2DPointer = Annotated[Pointer, "copy_2d_t *"]
Copy3DPointer = Annotated[Pointer, "copy_3d_t *"]


class Status(IntEnum):
    """The result codes, under CUDA's names. HIP gives the same number to the same error."""

    SUCCESS = 0
    INVALID_VALUE = 1
    OUT_OF_MEMORY = 2
    NOT_INITIALIZED = 3
    NO_DEVICE = 100
    INVALID_DEVICE = 101
    INVALID_IMAGE = 200
    INVALID_CONTEXT = 201
    NO_BINARY_FOR_GPU = 209
    PEER_ACCESS_UNSUPPORTED = 217
    INVALID_PTX = 218
    INVALID_HANDLE = 400
    NOT_FOUND = 500
    NOT_READY = 600
    ILLEGAL_ADDRESS = 700
    LAUNCH_OUT_OF_RESOURCES = 701
    PEER_ACCESS_ALREADY_ENABLED = 704
    PEER_ACCESS_NOT_ENABLED = 705
    HOST_MEMORY_ALREADY_REGISTERED = 712
    HOST_MEMORY_NOT_REGISTERED = 713
    LAUNCH_FAILED = 719
    COOPERATIVE_LAUNCH_TOO_LARGE = 720
    NOT_SUPPORTED = 801
    INVALID_CLUSTER_SIZE = 912
    UNKNOWN = 999

    @property
    def description(self) -> str:
        return self.name.lower().replace("_", " ")


class Stream(Handle):
    context: "Context"
    flags: int
    priority: int = 0
    last: Command | None = None


class Context(Handle):
    """A device's primary context."""

    device: Device
    peers: set[Device] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.default_stream = Stream(self, 0)
        self.streams = [self.default_stream]


class _Thread(threading.local):
    # The context that the thread has made current.
    context: Context | None = None


class Driver:
    """The state of the driver. A subclass gives the facts in which CUDA and HIP differ."""

    prefix: str
    names: Mapping[Status, str]
    own_results: dict[str, int]  # The result codes that are not in `Status`.
    products: Mapping[str, Product]  # The default comes first.
    attribute_numbers: Mapping[str, int]
    # The values of the peer attributes: the link's rank, then support for access, atomics and arrays.
    peer_attributes: tuple[int, ...]
    first_peer_attribute: int
    # The lowest and the highest priority of a stream.
    priorities: tuple[int, int]
    # The numbers of two memory types in the description of a copy.
    array_type: int
    unified_type: int
    # Whether the driver checks a copy's direction and alignment, and that an offset region fits its pitch.
    checks_copies: bool
    # Whether a blocking copy from pageable memory may return before its data has reached the device.
    stages_blocking_copies: bool
    maps_only_whole_memory: bool
    # Whether a graph's launch waits for the same graph's previous launch, even on another stream.
    orders_graph_launches: bool
    # The multiple to which a pitched allocation rounds its rows, and the alignments that a texture needs.
    allocated_pitch: int
    texture_alignment: int
    texture_pitch_alignment: int
    # The errors for reserving addresses that are not whole pages, and for launching another device's kernel.
    misaligned_reservation: Status
    foreign_function: Status
    # The errors for a block with more threads than its kernel declares, and than there are registers for.
    over_declared_size: Status
    over_registers: Status

    def __init__(self, soname: str, structs: str, package: str) -> None:
        """Export each shared API area, or its subclass in `package`. `structs` must declare `side_3d_t`."""
        results = Results(
            {name: int(status) for status, name in self.names.items()} | self.own_results,
            success=self.names[Status.SUCCESS],
            unsupported=self.names[Status.NOT_SUPPORTED],
            invalid=self.names[Status.INVALID_HANDLE],
            out_of_memory=self.names[Status.OUT_OF_MEMORY],
            failed=self.names[Status.UNKNOWN],
        )
        self.simulator = Simulator(soname, declare(_LOCATION + structs + _STRUCTS), results)
        modules = modules_of("ur_conformance.sim.gpu") + modules_of(package)
        classes = (found for module in modules for _, found in getmembers(module, isclass))
        areas = dict.fromkeys(found for found in classes if issubclass(found, Area))
        self._areas = [area(self) for area in areas if areas.keys().isdisjoint(area.__subclasses__())]
        for area in self._areas:
            self.simulator.add(area, self.prefix)

    def area(self, kind: type[T]) -> T:
        """Return this driver's own form of an API area."""
        return next(area for area in self._areas if isinstance(area, kind))

    def start(
        self, sub_devices: Sequence[int], model: Model, versions: Mapping[str, str] | None = None
    ) -> Machine:
        """Start a new machine in place of the previous one. A process keeps its first model of GPU."""
        if any(sub_devices):
            raise InputError(f"the devices of {self.simulator.soname} have no sub-devices")
        if not self.simulator.paths:
            default = next(iter(self.products))
            self.product = self.products[model.product or default]
        hardware = self.product.hardware
        devices = [
            Device(
                name=f"Simulated {hardware.name} #{ordinal}",
                handle=ordinal,
                architecture=hardware.architecture,
                memory_size=hardware.memory_size,
            )
            for ordinal in range(len(sub_devices))
        ]
        self.contexts = [Context(device) for device in devices]
        self.registered: list[Allocation] = []
        self.initialised, self.thread = False, _Thread()
        return self.simulator.start(devices, versions)

    def blocks_host(self, destination: str, source: str, extent: Extent) -> bool:
        """Whether an asynchronous copy between these kinds of memory has finished when its call returns."""
        raise NotImplementedError

    def refusal(self, status: Status) -> Refusal:
        return Refusal(self.names[status])

    def current(self) -> Context:
        """Return the calling thread's context, or make the call fail if the thread has none."""
        if self.thread.context is None:
            raise self.refusal(Status.INVALID_CONTEXT)
        return self.thread.context


class Area:
    """One area of the API, such as streams. Its `@export` methods are the entry points."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.sim = driver.simulator

    @property
    def hardware(self) -> Hardware:
        return self.driver.product.hardware

    def require(self, condition: object, otherwise: Status = Status.INVALID_VALUE) -> None:
        """Make the call return the error `otherwise`, unless the condition holds."""
        if not condition:
            raise self.driver.refusal(otherwise)

    def answer(self, pointer: Pointer, value: object) -> None:
        """Write the value to an output pointer, or return INVALID_VALUE if the pointer is null."""
        self.require(pointer)
        pointer[0] = value

    def present(self, value: T | None, otherwise: Status = Status.INVALID_VALUE) -> T:
        """Return the value, or make the call return the error `otherwise` if the value is None."""
        if value is None:
            raise self.driver.refusal(otherwise)
        return value

    def context_of(self, ordinal: int, otherwise: Status = Status.INVALID_DEVICE) -> Context:
        self.require(0 <= ordinal < len(self.driver.contexts), otherwise)
        return self.driver.contexts[ordinal]

    def stream_or_default(self, stream: Stream | None) -> Stream:
        return stream or self.driver.current().default_stream

    def allocation_at(self, address: int) -> Allocation | None:
        """Return the allocation at an address, or None for pageable memory or an unmapped reservation."""
        found = self.sim.memory.find(address)
        if found is None:
            return holding(self.driver.registered, address)
        return None if found.kind == "reserved" and not self.sim.memory.mappings(address, 1) else found

    def known(self, address: int) -> Allocation:
        """Return the allocation that holds an address, or make the call return INVALID_VALUE."""
        return self.present(self.allocation_at(address))

    def device_at(self, address: int) -> Device:
        """Return the device of the allocation or mapping that holds an address."""
        found = self.known(address)
        return self.present(found.device or self.sim.memory.mappings(address, 1)[0].physical.device)

    def awaited_by(self, stream: Stream) -> list[Command | None]:
        """Return what a stream's next command waits for. Default and blocking streams wait for each other."""
        context = stream.context
        if stream is context.default_stream:
            return [each.last for each in context.streams if not each.flags & NON_BLOCKING]
        return [stream.last] if stream.flags & NON_BLOCKING else [stream.last, context.default_stream.last]

    def submit(
        self,
        stream: Stream | None,
        name: str,
        action: Callable[[], object] | None = None,
        also_after: Command | None = None,
    ) -> Command:
        stream = self.stream_or_default(stream)
        command = self.sim.scheduler.submit(name, action, [*self.awaited_by(stream), also_after])
        stream.last = command
        if action is None and not command.after:
            # An idle device completes an empty command at once, so an event gets the present time.
            self.sim.scheduler.wait(command)
        return command

    def all_work(self, *contexts: Context) -> Command:
        """Return a command that waits for the work on every stream of these contexts."""
        lasts = [stream.last for context in contexts for stream in context.streams]
        return self.sim.scheduler.join("a device's work", lasts)

    def finish(self, *contexts: Context) -> None:
        self.sim.scheduler.wait(self.all_work(*contexts))
