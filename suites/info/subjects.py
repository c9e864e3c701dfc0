"""Real objects to ask, for every Get*Info function.

A provider gives its subjects by label, each as the arguments that come before `propName`.
"""

from contextlib import contextmanager, nullcontext, suppress
from inspect import isgeneratorfunction

from suites import features
from ur_bindings import Context, HostMemory
from ur_conformance.testing import NotApplicable, machine_lacks

PROVIDERS = {}
_BYTES = 4096
_RGBA = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT32"}
_IMAGES = {
    "a 2D image": {"type": "IMAGE2D", "width": 8, "height": 4, "depth": 1},
    "a 3D image": {"type": "IMAGE3D", "width": 8, "height": 4, "depth": 2},
}


def provides(*names):
    """For these functions, or for single queries that need more than the rest of their function.

    What a provider returns is kept for the process. One that yields cleans up after each test.
    """

    def register(provider):
        def opened(session):
            if isgeneratorfunction(provider):
                return contextmanager(provider)(session)
            return nullcontext(session.once(provider, lambda: provider(session)))

        PROVIDERS.update(dict.fromkeys(names, opened))
        return provider

    return register


def subjects_of(session, query):
    provider = PROVIDERS.get(query.id) or PROVIDERS.get(query.function)
    if provider is None:
        raise LookupError(f"{query.function} has no subject to ask: add one to suites/info/subjects.py")
    return provider(session)


def _context(session):
    """Not the shared one, whose tests should not meet what is kept here."""
    return session.once(_context, lambda: Context.create([session.device]))


def says(session, query):
    """False too where the release lacks the query, or the adapter refuses it: that has its own test."""
    if f"DEVICE_INFO_{query}" not in session.runtime.spec.queries:
        return False
    answer = session.device.question(query).ask(8, fill=0)
    return answer.call.ok and any(answer.data)


def _require(session, query):
    if not says(session, query):
        raise machine_lacks(f"a device that reports {query}")


@provides("urLoaderConfigGetInfo")
def loader_config(session):
    return {"a loader config": {"hLoaderConfig": session.adapter.runtime.call("urLoaderConfigCreate")}}


@provides("urAdapterGetInfo")
def adapter(session):
    return {"the adapter": {"hAdapter": session.adapter}}


@provides("urPlatformGetInfo")
def platform(session):
    return {"the platform": {"hPlatform": session.platform}}


@provides("urDeviceGetInfo")
def devices(session):
    subjects = {"the device": {"hDevice": session.device}}
    with suppress(NotApplicable):
        subjects["a sub-device"] = {"hDevice": features.sub_devices(session)[-1]}
    return subjects


@provides("urContextGetInfo")
def contexts(session):
    subjects = {"a context of one device": {"hContext": _context(session)}}
    with suppress(NotApplicable):
        subjects["a context of several"] = {"hContext": Context.create(features.several_devices(session))}
    return subjects


@provides("urQueueGetInfo")
def queues(session):
    flags = {"a plain queue": [], "a profiling queue": ["PROFILING_ENABLE"]}
    return {label: {"hQueue": _context(session).queue(session.device, *flags[label])} for label in flags}


@provides("QUEUE_INFO_SIZE", "QUEUE_INFO_DEVICE_DEFAULT")
def queue_on_device(session):
    if not says(session, "QUEUE_ON_DEVICE_PROPERTIES"):
        raise machine_lacks("queues on the device")
    flags = ("ON_DEVICE", "ON_DEVICE_DEFAULT", "OUT_OF_ORDER_EXEC_MODE_ENABLE")
    queue = _context(session).queue(session.device, *flags)
    # The host cannot finish such a queue, as the ledger would.
    session.ledger.forget(queue)
    with queue:
        yield {"a queue on the device": {"hQueue": queue}}


@provides("urEventGetInfo", "urEventGetProfilingInfo")
def event(session):
    context = _context(session)
    queue = context.queue(session.device, "PROFILING_ENABLE")
    source = HostMemory(_BYTES)
    written = queue.enqueue("MemBufferWrite", context.buffer(_BYTES), False, 0, _BYTES, source)
    written.wait()
    queue.finish()
    return {"a finished write": {"hEvent": written}}


@provides("urMemGetInfo")
def buffers(session):
    buffer = _context(session).buffer(2 * _BYTES)
    region = {"origin": 0, "size": _BYTES}
    part = session.runtime.call("urMemBufferPartition", buffer, "READ_WRITE", "REGION", region)
    return {"a buffer": {"hMemory": buffer}, "a sub-buffer": {"hMemory": part}}


@provides("urMemImageGetInfo")
def images(session):
    features.images.require(session)
    return {
        label: {
            "hMemory": session.runtime.call("urMemImageCreate", _context(session), "READ_WRITE", _RGBA, shape)
        }
        for label, shape in _IMAGES.items()
    }


@provides("urBindlessImagesImageGetInfoExp")
def bindless_image(session):
    _require(session, "BINDLESS_IMAGES_SUPPORT_EXP")
    ur, context, shape = session.runtime, _context(session), _IMAGES["a 3D image"] | {"numMipLevel": 1}
    check = "urBindlessImagesGetImageMemoryHandleTypeSupportExp"
    if check not in ur.spec.functions or not ur.call(
        check, context, session.device, shape, _RGBA, "OPAQUE_HANDLE"
    ):
        raise NotApplicable("the adapter does not confirm that it can allocate such a bindless image")
    image = ur.call("urBindlessImagesImageAllocateExp", context, session.device, _RGBA, shape)
    try:
        yield {"a bindless image": {"hContext": context, "hImageMem": image}}
    finally:
        ur.call("urBindlessImagesImageFreeExp", context, session.device, image)


@provides("urSamplerGetInfo")
def sampler(session):
    features.images.require(session)
    description = {"normalizedCoords": True, "addressingMode": "REPEAT", "filterMode": "NEAREST"}
    return {
        "a sampler": {"hSampler": session.runtime.call("urSamplerCreate", _context(session), description)}
    }


def _allocations(session, kinds, **named):
    context = _context(session)
    support = {
        "HOST": "USM_HOST_SUPPORT",
        "DEVICE": "USM_DEVICE_SUPPORT",
        "SHARED": "USM_SINGLE_SHARED_SUPPORT",
    }
    kinds = [kind for kind in kinds if says(session, support[kind])]
    if not kinds:
        raise machine_lacks("USM")
    return {
        f"{kind.lower()} USM": {
            "hContext": context,
            "pMem": context.allocate(kind, _BYTES, session.device, **named),
        }
        for kind in kinds
    }


@provides("urUSMGetMemAllocInfo")
def allocations(session):
    return _allocations(session, ["HOST", "DEVICE", "SHARED"])


@provides("USM_ALLOC_INFO_DEVICE")
def allocations_with_a_device(session):
    return _allocations(session, ["DEVICE", "SHARED"])


@provides("USM_ALLOC_INFO_POOL")
def allocations_from_a_pool(session):
    named = {"pool": _pool(session)} if says(session, "USM_POOL_SUPPORT") else {}
    return _allocations(session, ["HOST", "DEVICE", "SHARED"], **named)


def _pool(session):
    return session.once(_pool, lambda: session.runtime.call("urUSMPoolCreate", _context(session), {}))


@provides("urUSMPoolGetInfo")
def pool(session):
    features.usm_pools.require(session)
    return {"a pool": {"hPool": _pool(session)}}


@provides("urUSMPoolGetInfoExp")
def asynchronous_pool(session):
    _require(session, "ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    ur, context = session.runtime, _context(session)
    pool = ur.call("urUSMPoolCreateExp", context, session.device, {"flags": "USE_NATIVE_MEMORY_POOL_EXP"})
    session.ledger.forget(pool)
    try:
        yield {"a pool for asynchronous allocation": {"hPool": pool}}
    finally:
        ur.call("urUSMPoolDestroyExp", context, session.device, pool)


@provides("urVirtualMemGranularityGetInfo")
def granularity(session):
    features.virtual_memory.require(session)
    return {
        "the device": {"hContext": _context(session), "hDevice": session.device, "allocationSize": _BYTES}
    }


def _page(session):
    """A page of physical memory, and its size."""
    features.virtual_memory.require(session)
    context = _context(session)
    size = context.info("VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", session.device, allocationSize=_BYTES)
    return session.runtime.call("urPhysicalMemCreate", context, session.device, size, {}), size


@provides("urPhysicalMemGetInfo")
def physical_memory(session):
    return {"physical memory": {"hPhysicalMem": _page(session)[0]}}


@provides("urVirtualMemGetInfo")
def mapped_range(session):
    memory, size = _page(session)
    ur, context = session.runtime, _context(session)
    start = ur.call("urVirtualMemReserve", context, None, size)
    ur.call("urVirtualMemMap", context, start, size, memory, 0, "READ_WRITE")
    try:
        yield {"a mapped range": {"hContext": context, "pStart": start, "size": size}}
    finally:
        ur.call("urVirtualMemUnmap", context, start, size)
        ur.call("urVirtualMemFree", context, start, size)


@provides("urProgramGetInfo")
def program(session):
    return {"a built program": {"hProgram": session.program("basic")}}


@provides("urProgramGetBuildInfo")
def build(session):
    return {"a built program": {"hProgram": session.program("basic"), "hDevice": session.device}}


@provides("urKernelGetInfo")
def kernels(session):
    return {f"the kernel {name}": {"hKernel": session.build(name)} for name in ("affine", "required_size")}


@provides("urKernelGetGroupInfo", "urKernelGetSubGroupInfo")
def kernels_on_the_device(session):
    return {label: kernel | {"hDevice": session.device} for label, kernel in kernels(session).items()}


@provides("urUsmP2PPeerAccessGetInfoExp")
def peers(session):
    if "DEVICE_INFO_USM_P2P_SUPPORT_EXP" in session.runtime.spec.queries:
        _require(session, "USM_P2P_SUPPORT_EXP")
    if len(session.devices) < 2:
        raise machine_lacks("a second root device")
    return {"two devices": {"commandDevice": session.devices[0], "peerDevice": session.devices[1]}}


@provides("urCommandBufferGetInfoExp")
def command_buffer(session):
    _require(session, "COMMAND_BUFFER_SUPPORT_EXP")
    ur = session.runtime
    commands = ur.call("urCommandBufferCreateExp", _context(session), session.device, {"isInOrder": True})
    try:
        yield {"a command buffer": {"hCommandBuffer": commands}}
    finally:
        ur.call("urCommandBufferReleaseExp", commands)
