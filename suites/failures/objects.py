"""Scenarios that make an object and use it, or use one and give it back."""

from functools import partial

from ur_bindings import HostMemory
from ur_conformance.testing import kinds, needs
from ur_conformance.testing.failing.trials import Scenario
from ur_conformance.testing.kinds import DATA, SIZE, through


def _make(kind, stage):
    if kind.needs:
        kind.needs.require(stage.session)
    with stage.exposed():
        thing = kind.make(stage)
    return kind.use(stage, thing)


def _make_for_two(kind, stage):
    stage.devices = needs.several_devices(stage.session)[:2]
    if kind is kinds.CONTEXT:
        with stage.exposed():
            return kind.use(stage, stage.context)
    return _make(kind, stage)


def _release(kind, stage):
    if kind.needs:
        kind.needs.require(stage.session)
    thing = kind.make(stage)
    kind.use(stage, thing)
    with stage.exposed():
        thing.release()


def _buffer_of_host_data(flag, stage):
    with stage.exposed():
        buffer = stage.context.buffer(SIZE, ["READ_WRITE", flag], HostMemory(DATA))
    return stage.queue.read(buffer, SIZE)


def _image_of_host_data(stage):
    needs.images.require(stage.session)
    flags, pixels = ["READ_WRITE", "ALLOC_COPY_HOST_POINTER"], HostMemory(SIZE)
    with stage.exposed():
        image = stage.context.image((4, 4), flags=flags, host=HostMemory(DATA))
    stage.queue.enqueue("MemImageRead", image, True, (0, 0, 0), (4, 4, 1), 0, 0, pixels, phEvent=None)
    return pixels.data


def _usm(kind, stage):
    with stage.exposed():
        memory = stage.allocate(kind, SIZE)
        data = through(stage.queue, memory)
        stage.context.free(memory)
    return data


def _virtual_memory(stage):
    physical, size = kinds.PHYSICAL_MEMORY.make_idle(stage), stage.page_size
    with stage.exposed():
        start = stage.context.reserve(size)
        mapped = stage.context.map(start, size, physical, access="READ_ONLY")
        stage.runtime.call("urVirtualMemSetAccess", stage.context, start, size, "READ_WRITE")
        facts = stage.context.info("VIRTUAL_MEM_INFO_ACCESS_MODE", start, size), through(stage.queue, start)
        mapped.release()
        start.release()
    return facts


def _hint_for_a_kernel(name, value, stage):
    kernel = kinds.KERNEL.make(stage)
    with stage.exposed():
        stage.runtime.call("urKernelSetExecInfo", kernel, name, len(value), pPropValue=value)
    return kinds.KERNEL.use(stage, kernel)


_MADE_BY = {
    "urContextCreate": kinds.CONTEXT,
    "urQueueCreate": kinds.QUEUE,
    "urMemBufferCreate": kinds.BUFFER,
    "urMemBufferPartition": kinds.SUB_BUFFER,
    "urMemImageCreate": kinds.IMAGE,
    "urSamplerCreate": kinds.SAMPLER,
    "urProgramBuild": kinds.PROGRAM,
    "urKernelCreate": kinds.KERNEL,
    "urUSMPoolCreate": kinds.POOL,
    "urPhysicalMemCreate": kinds.PHYSICAL_MEMORY,
    "urCommandBufferCreateExp": kinds.COMMAND_BUFFER,
}


def _rows():
    for function, kind in _MADE_BY.items():
        yield function, partial(_make, kind), ""
        if kind in (kinds.CONTEXT, kinds.POOL, kinds.BUFFER):
            yield function, partial(_make_for_two, kind), "two devices"
    for kind in kinds.KINDS:
        if kind.use:
            yield kind.function("Release"), partial(_release, kind), kind.name
    for flag in ("ALLOC_COPY_HOST_POINTER", "USE_HOST_POINTER"):
        yield "urMemBufferCreate", partial(_buffer_of_host_data, flag), flag
    yield "urMemImageCreate", _image_of_host_data, "ALLOC_COPY_HOST_POINTER"
    for kind in needs.USM_KINDS:
        yield f"urUSM{kind.title()}Alloc", partial(_usm, kind), ""
        yield "urUSMFree", partial(_usm, kind), kind
    for verb in ("Reserve", "Map", "SetAccess", "GetInfo", "Unmap", "Free"):
        yield f"urVirtualMem{verb}", _virtual_memory, ""
    for name, value in {"USM_INDIRECT_ACCESS": b"\1", "CACHE_CONFIG": bytes(4)}.items():
        yield "urKernelSetExecInfo", partial(_hint_for_a_kernel, name, value), name


def scenarios():
    return [(row[0], Scenario(*row)) for row in _rows()]
