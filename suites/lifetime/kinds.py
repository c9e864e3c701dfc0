"""Every kind of reference-counted object: how to make one, and how to show that it still works."""

import struct
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from suites import features
from ur_bindings import Context, Handle, HostMemory
from ur_conformance.testing import Feature, Session

DATA = bytes(range(64))
IMAGE_FORMAT = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT8"}
IMAGE_DESCRIPTION = {"type": "IMAGE2D", "width": 4, "height": 4, "depth": 1}


@dataclass(frozen=True)
class Kind:
    name: str
    make: Callable[[Session, Context], Handle]
    # Gives DATA by way of the object; for an event, whether it completes.
    use: Callable[[Session, Context, Handle], object]
    needs: Feature | None = None

    def works(self, session: Session, context: Context, thing: Handle) -> bool:
        return self.use(session, context, thing) in (DATA, True)

    def case(self, *more_needs: Feature):
        return pytest.param(
            self, id=self.name, marks=[need.mark for need in (self.needs, *more_needs) if need]
        )


def through(queue, buffer):
    queue.write(buffer, DATA)
    return queue.read(buffer, len(DATA))


def _make_image(session, context):
    return context.runtime.call("urMemImageCreate", context, "READ_WRITE", IMAGE_FORMAT, IMAGE_DESCRIPTION)


def _use_image(session, context, image):
    queue, host = context.queue(session.device), HostMemory(len(DATA))
    queue.enqueue("MemImageWrite", image, True, (0, 0, 0), (4, 4, 1), 0, 0, DATA, phEvent=None)
    queue.enqueue("MemImageRead", image, True, (0, 0, 0), (4, 4, 1), 0, 0, host, phEvent=None)
    return host.data


def _make_sampler(session, context):
    description = {"normalizedCoords": False, "addressingMode": "CLAMP", "filterMode": "NEAREST"}
    return context.runtime.call("urSamplerCreate", context, description)


def _use_sampler(session, context, sampler):
    """Level Zero answers no query about a sampler, so that leaves a launch."""
    queue, out = context.queue(session.device), context.buffer(len(DATA))
    format = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT32"}
    description = {**IMAGE_DESCRIPTION, "height": 1}
    image = context.runtime.call("urMemImageCreate", context, "READ_WRITE", format, description)
    queue.enqueue("MemImageWrite", image, True, (0, 0, 0), (4, 1, 1), 0, 0, DATA, phEvent=None)
    coordinates = context.buffer(32)
    queue.write(coordinates, b"".join(struct.pack("2f", x + 0.5, 0.5) for x in range(4)))
    kernel = _built("sampling", session, context).kernel("sample_image")
    queue.launch(kernel, [4], [out, image, sampler, coordinates])
    return queue.read(out, len(DATA))


def sub_buffer_of(buffer):
    region = {"origin": 0, "size": len(DATA)}
    return buffer.runtime.call("urMemBufferPartition", buffer, "READ_WRITE", "REGION", region)


def pending_write(queue, buffer):
    return queue.enqueue("MemBufferWrite", buffer, False, 0, len(DATA), DATA)


def _use_event(session, context, event):
    event.wait()
    return event.info("COMMAND_EXECUTION_STATUS") == "COMPLETE"


def _make_program(session, context):
    """Compiling takes long on a real OpenCL driver, so there it is the shared program's binary again."""
    if session.target.adapter.driver == "opencl":
        (binary,) = session.program("basic").binaries()
        return context.program_from_binaries({session.device: binary}).build(context)
    return session.create_program("basic", context, [session.device]).build(context)


def _use_kernel(session, context, kernel):
    """`affine` with a factor of 1 adds its last argument to each uint32, here 1 to its second byte."""
    queue, buffer = context.queue(session.device), context.buffer(len(DATA))
    queue.write(buffer, bytes(byte - (index % 4 == 1) for index, byte in enumerate(DATA)))
    queue.launch(kernel, [len(DATA) // 4], [buffer, (1).to_bytes(4, "little"), (256).to_bytes(4, "little")])
    return queue.read(buffer, len(DATA))


def _built(name, session, context):
    if context == session.context:
        return session.program(name)
    return session.create_program(name, context, [session.device]).build(context)


def _use_pool(session, context, pool):
    memory = context.allocate("DEVICE", len(DATA), session.device, pool=pool)
    data = through(context.queue(session.device), memory)
    context.free(memory)
    return data


def _page(session, context):
    query = "VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM"
    return context.info(query, hDevice=session.device, allocationSize=len(DATA))


def _make_physical_memory(session, context):
    return context.runtime.call("urPhysicalMemCreate", context, session.device, _page(session, context))


def _use_physical_memory(session, context, physical):
    ur, size = context.runtime, _page(session, context)
    start = ur.call("urVirtualMemReserve", context, None, size)
    ur.call("urVirtualMemMap", context, start, size, physical, 0, "READ_WRITE")
    data = through(context.queue(session.device), start)
    ur.call("urVirtualMemUnmap", context, start, size)
    ur.call("urVirtualMemFree", context, start, size)
    return data


def _use_buffer(session, context, buffer):
    return through(context.queue(session.device), buffer)


def _use_context(session, _, context):
    with context.buffer(len(DATA)) as buffer, context.queue(session.device) as queue:
        return through(queue, buffer)


def _use_program(session, context, program):
    with program.kernel("affine") as kernel:
        return _use_kernel(session, context, kernel)


CONTEXT = Kind("context", lambda session, _: Context.create([session.device]), _use_context)
QUEUE = Kind(
    "queue",
    lambda session, context: context.queue(session.device),
    lambda session, context, queue: through(queue, context.buffer(len(DATA))),
)
BUFFER = Kind("buffer", lambda session, context: context.buffer(len(DATA)), _use_buffer)
SUB_BUFFER = Kind("sub-buffer", lambda _, context: sub_buffer_of(context.buffer(2 * len(DATA))), _use_buffer)
IMAGE = Kind("image", _make_image, _use_image, features.images)
SAMPLER = Kind("sampler", _make_sampler, _use_sampler, features.images)
EVENT = Kind(
    "event",
    lambda session, context: pending_write(context.queue(session.device), context.buffer(len(DATA))),
    _use_event,
)
PROGRAM = Kind("program", _make_program, _use_program)
KERNEL = Kind(
    "kernel", lambda session, context: _built("basic", session, context).kernel("affine"), _use_kernel
)
POOL = Kind(
    "pool",
    lambda _, context: context.runtime.call("urUSMPoolCreate", context, {}),
    _use_pool,
    features.usm_pools,
)
PHYSICAL_MEMORY = Kind(
    "physical-memory", _make_physical_memory, _use_physical_memory, features.virtual_memory
)

KINDS = (CONTEXT, QUEUE, BUFFER, SUB_BUFFER, IMAGE, SAMPLER, EVENT, PROGRAM, KERNEL, POOL, PHYSICAL_MEMORY)
