"""Real objects to ask, for every Get*Info function: one of each kind that it takes, and the rows here."""

from functools import partial

from ur_bindings import Context
from ur_conformance.testing import NotApplicable, kinds, machine_lacks, needs, requires
from ur_conformance.testing.rig import OUT_OF_ORDER, Rig

_BYTES = 4096
_ON_DEVICE = ("ON_DEVICE", "ON_DEVICE_DEFAULT", OUT_OF_ORDER)
_KERNELS = {"kernel": "affine", "kernel with a required size": "required_size"}


def says(session, query):
    """False too where the release lacks the query, or the adapter refuses it: that has its own test."""
    if f"DEVICE_INFO_{query}" not in session.runtime.spec.queries:
        return False
    answer = session.device.question(query).ask(8, fill=0)
    return answer.call.ok and any(answer.data)


def _require(rig, query):
    requires(says(rig.session, query), machine_lacks(f"a device that reports {query}"))


def _queue_on_device(rig):
    _require(rig, "QUEUE_ON_DEVICE_PROPERTIES")
    queue = rig.once("on device", lambda: rig.context.queue(rig.device, *_ON_DEVICE))
    # The host cannot finish such a queue, as the cleanup would.
    rig.session.cleanup.forget(queue)
    return queue


def _profiled_write(rig):
    queue = rig.new_queue("in-order", "PROFILING_ENABLE")
    written = kinds.pending_write(queue, rig.context.buffer(_BYTES))
    written.wait()
    queue.finish()
    return written


def _volume(rig):
    needs.images.require(rig.session)
    return rig.context.image((8, 4, 2), "UNSIGNED_INT32")


def _bindless_image(rig):
    _require(rig, "BINDLESS_IMAGES_SUPPORT_EXP")
    ur, context, device = rig.runtime, rig.context, rig.device
    format = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT32"}
    shape = {"type": "IMAGE3D", "width": 8, "height": 4, "depth": 2, "numMipLevel": 1}
    check = "urBindlessImagesGetImageMemoryHandleTypeSupportExp"
    needs.require_functions(check)
    requires(
        ur.call(check, context, device, shape, format, "OPAQUE_HANDLE"),
        machine_lacks("a device that offers a 3D bindless image of RGBA UNSIGNED_INT32 as an opaque handle"),
    )
    image = ur.call("urBindlessImagesImageAllocateExp", context, device, format, shape)
    return {"hContext": context, "hImageMem": image}


def _allocations(*usm_kinds, pooled=False):
    def allocate(kind, rig):
        pool = (
            rig.once("pool", rig.context.pool) if pooled and says(rig.session, "USM_POOL_SUPPORT") else None
        )
        return {"hContext": rig.context, "pMem": rig.allocate(kind, _BYTES, pool=pool)}

    return {f"{kind.lower()} USM": partial(allocate, kind) for kind in usm_kinds}


def _asynchronous_pool(rig):
    _require(rig, "ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    description = {"flags": "USE_NATIVE_MEMORY_POOL_EXP"}
    return rig.runtime.call("urUSMPoolCreateExp", rig.context, rig.device, description)


def _granularity(rig):
    needs.virtual_memory.require(rig.session)
    return {"hContext": rig.context, "hDevice": rig.device, "allocationSize": _BYTES}


def _mapped_range(rig):
    memory, size = kinds.PHYSICAL_MEMORY.make_idle(rig), rig.page_size
    start = rig.context.map(rig.context.reserve(size), size, memory)
    return {"hContext": rig.context, "pStart": start, "size": size}


def _kernel(name, rig):
    return rig.session.build(name)


def _kernel_on_device(name, rig):
    return {"hKernel": _kernel(name, rig), "hDevice": rig.device}


def _peers(rig):
    if "DEVICE_INFO_USM_P2P_SUPPORT_EXP" in rig.runtime.spec.queries:
        _require(rig, "USM_P2P_SUPPORT_EXP")
    devices = rig.session.devices
    requires(len(devices) > 1, machine_lacks("a second root device"))
    return {"commandDevice": devices[0], "peerDevice": devices[1]}


# By function, or by a query that needs more than the rest of its function, and then by label. Each gives a
# handle, or the arguments before `propName`. One that has the name of a kind stands in for that kind.
PROVIDERS = {
    "urPlatformGetInfo": {"platform": lambda rig: rig.session.platform},
    "urDeviceGetInfo": {"device": lambda rig: rig.device},
    "urContextGetInfo": {
        "context of several": lambda rig: Context.create(needs.several_devices(rig.session))
    },
    "urQueueGetInfo": {"profiling queue": lambda rig: rig.new_queue("in-order", "PROFILING_ENABLE")},
    "QUEUE_INFO_SIZE": {"queue on the device": _queue_on_device},
    "QUEUE_INFO_DEVICE_DEFAULT": {"queue on the device": _queue_on_device},
    "urEventGetInfo": {"event": _profiled_write},
    "urEventGetProfilingInfo": {"event": _profiled_write},
    "urMemImageGetInfo": {"3D image": _volume},
    "urBindlessImagesImageGetInfoExp": {"bindless image": _bindless_image},
    "urUSMGetMemAllocInfo": _allocations(*needs.USM_KINDS),
    "USM_ALLOC_INFO_DEVICE": _allocations("DEVICE", "SHARED"),
    "USM_ALLOC_INFO_POOL": _allocations(*needs.USM_KINDS, pooled=True),
    "urUSMPoolGetInfoExp": {"asynchronous pool": _asynchronous_pool},
    "urVirtualMemGranularityGetInfo": {"device": _granularity},
    "urVirtualMemGetInfo": {"mapped range": _mapped_range},
    "urProgramGetInfo": {"program": lambda rig: rig.session.program("basic")},
    "urProgramGetBuildInfo": {
        "program": lambda rig: {"hProgram": rig.session.program("basic"), "hDevice": rig.device}
    },
    "urKernelGetInfo": {label: partial(_kernel, name) for label, name in _KERNELS.items()},
    "urKernelGetGroupInfo": {label: partial(_kernel_on_device, name) for label, name in _KERNELS.items()},
    "urKernelGetSubGroupInfo": {label: partial(_kernel_on_device, name) for label, name in _KERNELS.items()},
    "urUsmP2PPeerAccessGetInfoExp": {"two devices": _peers},
}
for _kind in kinds.KINDS:
    PROVIDERS.setdefault(_kind.function("GetInfo"), {}).setdefault(_kind.name, _kind.make_idle)


def subjects_of(session, query):
    """Their arguments by label, made once a process. The test is skipped where this machine has none."""
    name = query.id if query.id in PROVIDERS else query.function
    if name not in PROVIDERS:
        raise LookupError(f"{query.function} has no subject to ask: add one to suites/info/subjects.py")
    return session.once(("subjects", name), lambda: _make(session, query, PROVIDERS[name]))


def _make(session, query, providers):
    # Not in the shared context, whose tests should not meet what is kept here.
    rig = Rig.in_another_context(session, "context of the subjects")
    parameter = rig.runtime.spec.functions[query.function].parameters[0].name
    subjects, reasons = {}, []
    for label, provide in providers.items():
        try:
            made = provide(rig)
        except NotApplicable as reason:
            reasons.append(reason)
        else:
            subjects[label] = made if isinstance(made, dict) else {parameter: made}
    if not subjects:
        raise reasons[0]
    return subjects
