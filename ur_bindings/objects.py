"""Small typed objects for the common calls. `Runtime.call` reaches all the rest."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any, cast

from ur_bindings import releases
from ur_bindings.arguments import KernelArgument
from ur_bindings.call import Call
from ur_bindings.convert import Chained
from ur_bindings.handle import Handle
from ur_bindings.loader import Loader
from ur_bindings.memory import AddressRange, HostMemory, Pointer
from ur_bindings.updates import launch_update


class LoaderConfig(Handle):
    stem = "LoaderConfig"


class Adapter(Handle):
    stem = "Adapter"

    def platforms(self) -> list["Platform"]:
        return self.runtime.listed("urPlatformGet", hAdapter=self)


class Platform(Handle):
    stem = "Platform"

    def devices(self, type: str = "ALL") -> list["Device"]:
        return self.runtime.listed("urDeviceGet", self, type)

    def selected_devices(self, type: str = "ALL") -> list["Device"]:
        """The devices that ONEAPI_DEVICE_SELECTOR allows."""
        return self.runtime.listed("urDeviceGetSelected", self, type)


class Device(Handle):
    stem = "Device"

    def partition(self, type: str, **value: Any) -> list["Device"]:
        """Create sub-devices, as in `partition("EQUALLY", equally=1)`."""
        properties = {"pProperties": [{"type": type, "value": value}]}
        return self.runtime.listed("urDevicePartition", self, properties)


class Context(Handle):
    stem = "Context"

    @staticmethod
    def create(devices: Sequence[Device]) -> "Context":
        return cast(Context, devices[0].runtime.call("urContextCreate", phDevices=list(devices)))

    def program_from_il(self, il: bytes, properties: dict[str, Any] | None = None) -> "Program":
        return cast(Program, self.runtime.call("urProgramCreateWithIL", self, il, len(il), properties))

    def program_from_binaries(
        self, binaries: dict[Device, bytes] | dict[Device, Pointer], properties: dict[str, Any] | None = None
    ) -> "Program":
        """Create a program from a binary for each device. For native CPU, pass a pointer to its table."""
        images: list[Any] = list(binaries.values())
        program = self.runtime.call(
            "urProgramCreateWithBinary",
            self,
            phDevices=list(binaries),
            pLengths=[len(image) if isinstance(image, bytes) else 1 for image in images],
            ppBinaries=images,
            pProperties=properties,
        )
        return cast(Program, program)

    def link(self, *programs: "Program") -> "Program":
        return cast(Program, self.runtime.call("urProgramLink", self, phPrograms=programs))

    def queue(self, device: Device, *flags: str) -> "Queue":
        return cast(Queue, self.runtime.call("urQueueCreate", self, device, {"flags": flags}))

    def buffer(
        self, size: int, flags: str | Collection[str] = "READ_WRITE", host: Pointer | None = None
    ) -> "Mem":
        properties = {"pHost": host} if host else None
        return cast(Mem, self.runtime.call("urMemBufferCreate", self, flags, size, properties))

    def image(
        self,
        size: Sequence[int],
        channel: str = "UNSIGNED_INT8",
        flags: str | Collection[str] = "READ_WRITE",
        host: Pointer | None = None,
        order: str = "RGBA",
        **description: Any,
    ) -> "Mem":
        """Create an image with as many dimensions as `size` has, unless `description` gives a `type`."""
        width, height, depth = (*size, 1, 1)[:3]
        shape = {"type": f"IMAGE{len(size)}D", "width": width, "height": height, "depth": depth} | description
        format = {"channelOrder": order, "channelType": channel}
        return cast(Mem, self.runtime.call("urMemImageCreate", self, flags, format, shape, host))

    def sampler(
        self, normalized: bool = False, addressing: str = "CLAMP", filter: str = "NEAREST"
    ) -> "Sampler":
        description = {"normalizedCoords": normalized, "addressingMode": addressing, "filterMode": filter}
        return cast(Sampler, self.runtime.call("urSamplerCreate", self, description))

    def command_buffer(self, device: Device, **description: bool) -> "CommandBuffer":
        """Create a command buffer, as in `command_buffer(device, isInOrder=True)`."""
        return cast(CommandBuffer, self.runtime.call("urCommandBufferCreateExp", self, device, description))

    def allocate(self, kind: str, size: int, device: Device | None = None, **named: Any) -> Pointer:
        """Allocate USM. `kind` is HOST, DEVICE or SHARED."""
        if kind != "HOST":
            named["hDevice"] = device
        return cast(Pointer, self.runtime.call(f"urUSM{kind.title()}Alloc", self, size=size, **named))

    def free(self, pointer: Pointer) -> None:
        self.runtime.call("urUSMFree", self, pointer)

    def pool(self, *flags: str, **limits: int) -> "UsmPool":
        """Create a USM pool, as in `pool("ZERO_INITIALIZE_BLOCK", maxPoolableSize=4096)`."""
        chained = Chained("ur_usm_pool_limits_desc_t", **limits) if limits else None
        return cast(UsmPool, self.runtime.call("urUSMPoolCreate", self, {"flags": flags, "pNext": chained}))

    def page_size(self, device: Device) -> int:
        """The smallest granularity of virtual memory."""
        return cast(int, self.info("VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", device, allocationSize=1))

    def physical_memory(self, device: Device, size: int, properties: Any = None) -> "PhysicalMem":
        return cast(PhysicalMem, self.runtime.call("urPhysicalMemCreate", self, device, size, properties))

    def reserve(self, size: int) -> AddressRange:
        start = self.runtime.call("urVirtualMemReserve", self, None, size)
        return AddressRange(start, size, lambda: self.runtime.call("urVirtualMemFree", self, start, size))

    def map(
        self, start: Pointer, size: int, memory: "PhysicalMem", offset: int = 0, access: str = "READ_WRITE"
    ) -> AddressRange:
        self.runtime.call("urVirtualMemMap", self, start, size, memory, offset, access)
        return AddressRange(start, size, lambda: self.runtime.call("urVirtualMemUnmap", self, start, size))


class Program(Handle):
    stem = "Program"

    def build(self, context: Context, options: str | None = None) -> "Program":
        self.runtime.call("urProgramBuild", context, self, options)
        return self

    def compile(self, context: Context, options: str | None = None) -> "Program":
        self.runtime.call("urProgramCompile", context, self, options)
        return self

    def build_for(self, devices: Sequence[Device], options: str | None = None) -> "Program":
        self.runtime.call("urProgramBuildExp", self, phDevices=list(devices), pOptions=options)
        return self

    def binaries(self) -> list[bytes]:
        """The binary for each device, from PROGRAM_INFO_BINARIES."""
        sizes = self.question("BINARY_SIZES")
        rooms = [HostMemory(size) for size in sizes.value()]
        if len(rooms) != self.info("NUM_DEVICES"):
            self.runtime.on_misfit(sizes, "not one size for each device")
        pointers = b"".join(room.address.to_bytes(8, "little") for room in rooms)
        self.question("BINARIES").ask(pointers, with_size=False).call.check()
        return [room.data for room in rooms]

    def kernel(self, name: str) -> "Kernel":
        return cast(Kernel, self.runtime.call("urKernelCreate", self, name))


class Kernel(Handle):
    stem = "Kernel"


class Mem(Handle):
    """A buffer or an image."""

    stem = "Mem"

    def sub_buffer(self, origin: int, size: int, flags: str | Collection[str] = "READ_WRITE") -> "Mem":
        region = {"origin": origin, "size": size}
        return cast(Mem, self.runtime.call("urMemBufferPartition", self, flags, "REGION", region))


class Sampler(Handle):
    stem = "Sampler"


class UsmPool(Handle):
    stem = "USMPool"


class PhysicalMem(Handle):
    stem = "PhysicalMem"


class Event(Handle):
    stem = "Event"

    def wait(self) -> None:
        self.runtime.call("urEventWait", phEventWaitList=[self])


class Queue(Handle):
    stem = "Queue"

    def flush(self) -> None:
        self.runtime.call("urQueueFlush", self)

    def finish(self) -> None:
        self.runtime.call("urQueueFinish", self)

    def enqueue(self, command: str, *leading: Any, after: Sequence[Event] = (), **named: Any) -> Any:
        """Calls `urEnqueue<command>` with a wait list, and gives its outputs: usually just its event."""
        if after:
            named["phEventWaitList"] = list(after)
        return self.runtime.call(f"urEnqueue{command}", self, *leading, **named)

    def write(self, destination: Mem | Pointer, data: bytes) -> None:
        """Blocks until the data is in the buffer or in USM."""
        if isinstance(destination, Mem):
            self.enqueue("MemBufferWrite", destination, True, 0, len(data), data, phEvent=None)
        else:
            self.enqueue("USMMemcpy", True, destination, data, len(data), phEvent=None)

    def read(self, source: Mem | Pointer, size: int, after: Sequence[Event] = ()) -> bytes:
        host = HostMemory(size)
        if isinstance(source, Mem):
            self.enqueue("MemBufferRead", source, True, 0, size, host, after=after, phEvent=None)
        else:
            self.enqueue("USMMemcpy", True, host, source, size, after=after, phEvent=None)
        return host.data

    def attempt_launch(
        self,
        kernel: Kernel,
        size: Sequence[int],
        arguments: Sequence[KernelArgument] = (),
        *,
        group: Sequence[int] | None = None,
        offset: Sequence[int] | None = None,
        after: Sequence[Event] = (),
        **named: Any,
    ) -> Call:
        """Launch with whichever function this release has. An argument of bytes is passed by value."""
        named = _launching(size, group, offset, phEventWaitList=list(after), **named)
        return releases.launch(self.runtime.spec, self.runtime.attempt, self, kernel, arguments, named)

    def launch(
        self, kernel: Kernel, size: Sequence[int], arguments: Sequence[KernelArgument] = (), **named: Any
    ) -> Event:
        return cast(Event, self.attempt_launch(kernel, size, arguments, **named).value)


class CommandBuffer(Handle):
    """A command buffer. Each appended command returns a sync point, which later ones can wait for."""

    stem = "CommandBuffer"

    def offers(self, output: str) -> bool:
        """Whether this output may be asked for. A command's handle and event both need support."""
        description, device = self.made_with.get("pCommandBufferDesc"), self.made_with.get("hDevice")
        if output == "phCommand" and isinstance(description, dict):
            return bool(description.get("isUpdatable"))
        if output == "phEvent" and isinstance(device, Device):
            return bool(device.info("COMMAND_BUFFER_EVENT_SUPPORT_EXP"))
        return True

    def append(self, command: str, *leading: Any, after: Sequence[int] = (), **named: Any) -> Any:
        """Calls `urCommandBufferAppend<command>Exp`, and gives its sync point and what else was asked for."""
        named = named if command == "NativeCommand" else _UNASKED | named
        function = f"urCommandBufferAppend{command}Exp"
        return self.runtime.call(function, self, *leading, pSyncPointWaitList=list(after), **named)

    def launch(
        self, kernel: Kernel, size: Sequence[int], arguments: Sequence[KernelArgument] = (), **named: Any
    ) -> Any:
        """Append a launch, like `Queue.launch`. `after` takes sync points, and one is returned."""
        named = _launching(size, pSyncPointWaitList=list(named.pop("after", ())), **_UNASKED | named)
        return releases.launch(self.runtime.spec, self.runtime.attempt, self, kernel, arguments, named).value

    def finalize(self) -> "CommandBuffer":
        """Finalize the buffer. Then `queue.enqueue("CommandBufferExp", commands)` runs it."""
        self.runtime.call("urCommandBufferFinalizeExp", self)
        return self

    def update(self, changes: Mapping[Handle, Mapping[str, Any]]) -> None:
        """Changes recorded launches, by their command handles. `launch_update` names what can change."""
        updates = [launch_update(command, **change) for command, change in changes.items()]
        self.runtime.call("urCommandBufferUpdateKernelLaunchExp", self, pUpdateKernelLaunch=updates)


def _launching(size: Sequence[int], group: Any = None, offset: Any = None, **named: Any) -> dict[str, Any]:
    shape = {"pGlobalWorkOffset": offset, "pGlobalWorkSize": size, "pLocalWorkSize": group}
    return {"workDim": len(size), **shape, **named}


_UNASKED: dict[str, Any] = {"phEvent": None, "phCommand": None}
_CLASSES = {f"ur{kind.stem.lower()}handlet": kind for kind in Handle.__subclasses__()}


@cache
def _class_of(type: str) -> Callable[[Loader, str, int], Handle]:
    return _CLASSES.get(type.replace("ur_exp_", "ur_").replace("_", ""), Handle)


def make_handle(runtime: Loader, type: str, address: int) -> Handle:
    return _class_of(type)(runtime, type, address)
