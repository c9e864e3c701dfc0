"""Every kind of reference-counted object. Several areas make their cases from this table."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pytest

from ur_bindings import (
    CommandBuffer,
    Context,
    Event,
    Handle,
    HostMemory,
    Kernel,
    Mem,
    Pointer,
    Program,
    Queue,
    UsmPool,
)
from ur_conformance.kernels import PROGRAMS
from ur_conformance.testing import needs
from ur_conformance.testing.features import Feature
from ur_conformance.testing.rig import Rig, small_program, word

DATA = bytes(range(64))
SIZE = len(DATA)
IMAGE_FORMAT = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT8"}
IMAGE_DESCRIPTION = {"type": "IMAGE2D", "width": 4, "height": 4, "depth": 1}
KINDS: list["Kind"] = []


@dataclass(frozen=True)
class Kind:
    """Declaring one adds it to KINDS."""

    name: str
    # The word in the names of its functions, such as `Sampler` in urSamplerGetInfo.
    stem: str
    make: Callable[[Rig], Handle]
    # Gives DATA by way of the object, or else whether it works.
    use: Callable[[Rig, Any], object] | None = None
    needs: Feature | None = None
    # Its queries that give the rig's context or device.
    owners: tuple[str, ...] = ("CONTEXT",)
    # Where `make` is slow or leaves work pending, this makes the one that is only asked about.
    idle: Callable[[Rig], Handle] | None = None
    experimental: bool = False

    def __post_init__(self) -> None:
        KINDS.append(self)

    def function(self, verb: str) -> str:
        # An image is retained and released as a buffer is.
        stem = self.stem.removesuffix("Image") if verb in ("Retain", "Release") else self.stem
        return f"ur{stem}{verb}{'Exp' if self.experimental else ''}"

    def make_idle(self, rig: Rig) -> Handle:
        if self.needs:
            self.needs.require(rig.session)
        return (self.idle or self.make)(rig)

    def works(self, rig: Rig, thing: Handle) -> bool:
        return self.use is not None and self.use(rig, thing) in (DATA, True)

    def case(self, *more_needs: Feature) -> Any:
        marks = [need.mark for need in (self.needs, *more_needs) if need]
        return pytest.param(self, id=self.name, marks=marks)


def through(queue: Queue, memory: Mem | Pointer) -> bytes:
    queue.write(memory, DATA)
    return queue.read(memory, SIZE)


def pending_write(queue: Queue, buffer: Mem) -> Any:
    return queue.enqueue("MemBufferWrite", buffer, False, 0, SIZE, DATA)


def references_gained(thing: Handle, *steps: Callable[[], object]) -> list[int]:
    """The reference count after each step, less what it was at first."""
    first, counts = thing.info("REFERENCE_COUNT"), []
    for step in steps:
        step()
        counts.append(thing.info("REFERENCE_COUNT") - first)
    return counts


def _buffer(rig: Rig) -> Mem:
    return rig.context.buffer(SIZE)


def _use_memory(rig: Rig, memory: Mem | Pointer) -> bytes:
    return through(rig.new_queue(), memory)


def _use_context(rig: Rig, context: Context) -> bytes:
    with context.buffer(SIZE) as buffer, context.queue(rig.device) as queue:
        return through(queue, buffer)


def _use_image(rig: Rig, image: Mem) -> bytes:
    queue, host = rig.new_queue(), HostMemory(SIZE)
    queue.enqueue("MemImageWrite", image, True, (0, 0, 0), (4, 4, 1), 0, 0, DATA, phEvent=None)
    queue.enqueue("MemImageRead", image, True, (0, 0, 0), (4, 4, 1), 0, 0, host, phEvent=None)
    return host.data


def _use_sampler(rig: Rig, sampler: Handle) -> bytes:
    """Level Zero answers no query about a sampler, so that leaves a launch."""
    queue, out, coordinates = rig.new_queue(), _buffer(rig), _buffer(rig)
    image = rig.context.image((4, 1), "UNSIGNED_INT32")
    queue.enqueue("MemImageWrite", image, True, (0, 0, 0), (4, 1, 1), 0, 0, DATA, phEvent=None)
    queue.write(coordinates, b"".join(struct.pack("2f", x + 0.5, 0.5) for x in range(4)))
    rig.launch_on(queue, "sample_image", 4, [out, image, sampler, coordinates])
    return queue.read(out, SIZE)


def _finished_event(rig: Rig) -> Handle:
    queue = rig.new_queue()
    event: Event = pending_write(queue, _buffer(rig))
    queue.finish()
    return event


def _use_event(rig: Rig, event: Event) -> object:
    event.wait()
    return event.info("COMMAND_EXECUTION_STATUS") == "COMPLETE"


def _built_program(rig: Rig) -> Program:
    """Compiling takes long on a real OpenCL driver, so there it is the shared program's binary again."""
    if rig.session.target.adapter.driver == "opencl":
        (binary,) = rig.session.program("basic").binaries()
        return rig.context.program_from_binaries({rig.device: binary}).build(rig.context)
    return rig.unbuilt("basic").build(rig.context)


def _use_program(rig: Rig, program: Program) -> bytes:
    with program.kernel("affine") as kernel:
        return _use_kernel(rig, kernel)


def _use_kernel(rig: Rig, kernel: Kernel) -> bytes:
    """`affine` with a factor of 1 adds its last argument to each uint32, here 1 to its second byte."""
    queue, buffer = rig.new_queue(), _buffer(rig)
    queue.write(buffer, bytes(byte - (index % 4 == 1) for index, byte in enumerate(DATA)))
    queue.launch(kernel, [SIZE // 4], [buffer, word(1), word(256)])
    return queue.read(buffer, SIZE)


def _use_pool(rig: Rig, pool: UsmPool) -> bytes:
    memory = rig.allocate("DEVICE", SIZE, pool=pool)
    data = _use_memory(rig, memory)
    rig.context.free(memory)
    return data


def _use_physical_memory(rig: Rig, physical: Any) -> bytes:
    with rig.context.reserve(rig.page_size) as start, rig.context.map(start, start.size, physical):
        return _use_memory(rig, start)


def _use_command_buffer(rig: Rig, commands: CommandBuffer) -> bytes:
    queue, source, destination = rig.new_queue(), _buffer(rig), _buffer(rig)
    queue.write(source, DATA)
    commands.append("MemBufferCopy", source, destination, 0, 0, SIZE)
    queue.enqueue("CommandBufferExp", commands.finalize()).wait()
    return queue.read(destination, SIZE)


LOADER_CONFIG = Kind(
    "loader-config", "LoaderConfig", lambda rig: rig.runtime.call("urLoaderConfigCreate"), owners=()
)
ADAPTER = Kind("adapter", "Adapter", lambda rig: rig.session.adapter, owners=())
SUB_DEVICE = Kind("sub-device", "Device", lambda rig: needs.sub_devices(rig.session)[-1], owners=())
CONTEXT = Kind("context", "Context", lambda rig: Context.create([rig.device]), _use_context, owners=())
QUEUE = Kind(
    "queue", "Queue", Rig.new_queue, lambda rig, it: through(it, _buffer(rig)), owners=("CONTEXT", "DEVICE")
)
BUFFER = Kind("buffer", "Mem", _buffer, _use_memory)
SUB_BUFFER = Kind(
    "sub-buffer", "Mem", lambda rig: rig.context.buffer(2 * SIZE).sub_buffer(0, SIZE), _use_memory
)
IMAGE = Kind("image", "MemImage", lambda rig: rig.context.image((4, 4)), _use_image, needs.images)
SAMPLER = Kind("sampler", "Sampler", lambda rig: rig.context.sampler(), _use_sampler, needs.images)
EVENT = Kind(
    "event",
    "Event",
    lambda rig: pending_write(rig.new_queue(), _buffer(rig)),
    _use_event,
    idle=_finished_event,
)
PROGRAM = Kind("program", "Program", _built_program, _use_program, idle=Rig.unbuilt)
KERNEL = Kind(
    "kernel",
    "Kernel",
    lambda rig: rig.program("basic").kernel("affine"),
    _use_kernel,
    idle=lambda rig: rig.program().kernel(PROGRAMS[small_program(rig.session)][0]),
)
POOL = Kind("pool", "USMPool", lambda rig: rig.context.pool(), _use_pool, needs.usm_pools)
PHYSICAL_MEMORY = Kind(
    "physical-memory",
    "PhysicalMem",
    lambda rig: rig.context.physical_memory(rig.device, rig.page_size, {}),
    _use_physical_memory,
    needs.virtual_memory,
    owners=("CONTEXT", "DEVICE"),
)
COMMAND_BUFFER = Kind(
    "command-buffer",
    "CommandBuffer",
    lambda rig: rig.new_command_buffer(isInOrder=True),
    _use_command_buffer,
    owners=(),
    experimental=True,
)
# The first kind for each word in the names of functions.
BY_STEM = {kind.stem: kind for kind in reversed(KINDS)}
