"""The objects that each Get*Info function is asked about: one of each kind, and the special ones here."""

from functools import partial

from ur_bindings import Context, HeaderMismatch
from ur_conformance.testing import NotApplicable, kinds, machine_lacks, needs, requires
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.experimental import says_yes
from ur_conformance.testing.recipes.objects import profiled_event
from ur_conformance.testing.rig import OUT_OF_ORDER, Rig

_BYTES = 4096


def _require(rig, query):
    may_ask = f"DEVICE_INFO_{query}" in rig.runtime.spec.queries or rig.session.header_may_differ
    is_reported = may_ask and says_yes(rig.device, query)
    requires(is_reported, machine_lacks(f"a device that reports {query}"))


def _queue_on_device(rig):
    _require(rig, "QUEUE_ON_DEVICE_PROPERTIES")
    queue = rig.context.queue(rig.device, "ON_DEVICE", "ON_DEVICE_DEFAULT", OUT_OF_ORDER)
    # Keep it from the automatic clean-up, which calls urQueueFinish: the host cannot finish a device queue.
    rig.session.cleanup.forget(queue)
    return queue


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
    return {"hImageMem": ur.call("urBindlessImagesImageAllocateExp", context, device, format, shape)}


def _allocations(*usm_kinds, pooled=False):
    def allocate(kind, rig):
        has_pool = pooled and says_yes(rig.device, "USM_POOL_SUPPORT")
        pool = rig.once("pool", rig.context.pool) if has_pool else None
        return {"pMem": rig.allocate(kind, _BYTES, pool=pool)}

    return {f"{kind.lower()} USM": partial(allocate, kind) for kind in usm_kinds}


def _asynchronous_pool(rig):
    _require(rig, "ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    description = {"flags": "USE_NATIVE_MEMORY_POOL_EXP"}
    return rig.runtime.call("urUSMPoolCreateExp", rig.context, rig.device, description)


def _mapped_range(rig):
    memory, size = kinds.PHYSICAL_MEMORY.make_idle(rig), rig.page_size
    return {"pStart": rig.context.map(rig.context.reserve(size), size, memory), "size": size}


def _peers(rig):
    if "DEVICE_INFO_USM_P2P_SUPPORT_EXP" in rig.runtime.spec.queries:
        _require(rig, "USM_P2P_SUPPORT_EXP")
    devices = rig.session.devices
    requires(len(devices) > 1, machine_lacks("a second root device"))
    return {"commandDevice": devices[0], "peerDevice": devices[1]}


_KERNELS = {
    "kernel": lambda rig: rig.session.build("affine"),
    "kernel with a required size": lambda rig: rig.session.build("required_size"),
}
_BASIC_PROGRAM = {"program": lambda rig: rig.session.program("basic")}
# A key is a function, or a query that needs other objects than the rest of its function's queries.
# Each provider returns the function's first argument, or a dict of arguments. The function's row in the table
# of calls gives the other arguments. A provider with the name of a kind of object replaces that kind's own.
PROVIDERS = {
    "urPlatformGetInfo": {"platform": lambda rig: rig.session.platform},
    "urDeviceGetInfo": {"device": lambda rig: rig.device},
    "urContextGetInfo": {
        "context of several": lambda rig: Context.create(needs.several_devices(rig.session))
    },
    "urQueueGetInfo": {"profiling queue": lambda rig: rig.new_queue("in-order", "PROFILING_ENABLE")},
    "QUEUE_INFO_SIZE": {"queue on the device": _queue_on_device},
    "QUEUE_INFO_DEVICE_DEFAULT": {"queue on the device": _queue_on_device},
    "urEventGetInfo": {"event": profiled_event},
    "urEventGetProfilingInfo": {"event": profiled_event},
    "urMemImageGetInfo": {"3D image": _volume},
    "urBindlessImagesImageGetInfoExp": {"bindless image": _bindless_image},
    "urUSMGetMemAllocInfo": _allocations(*needs.USM_KINDS),
    "USM_ALLOC_INFO_DEVICE": _allocations("DEVICE", "SHARED"),
    "USM_ALLOC_INFO_POOL": _allocations(*needs.USM_KINDS, pooled=True),
    "urUSMPoolGetInfoExp": {"asynchronous pool": _asynchronous_pool},
    "urVirtualMemGranularityGetInfo": {"device": lambda rig: {"allocationSize": _BYTES}},
    "urVirtualMemGetInfo": {"mapped range": _mapped_range},
    "urProgramGetInfo": _BASIC_PROGRAM,
    "urProgramGetBuildInfo": _BASIC_PROGRAM,
    **{f"urKernelGet{level}Info": _KERNELS for level in ("", "Group", "SubGroup")},
    "urUsmP2PPeerAccessGetInfoExp": {"two devices": _peers},
}
for _kind in kinds.KINDS:
    PROVIDERS.setdefault(_kind.function("GetInfo"), {}).setdefault(_kind.name, _kind.make_idle)


def subjects_of(session, query):
    """Return, by label, the arguments that name each object to ask. Skip the test if none can be created."""
    name = query.id if query.id in PROVIDERS else query.function
    if name not in PROVIDERS:
        advice = "add one to suites/info/subjects.py"
        raise HeaderMismatch(query.function, f"{query.function} has no object to ask about: {advice}")
    if name == "QUEUE_INFO_DEVICE_DEFAULT":
        # Intel's CPU driver forgets a device's default queue when any other test partitions that device.
        return _make(session, query, PROVIDERS[name])
    return session.once(("subjects", name), lambda: _make(session, query, PROVIDERS[name]))


def _make(session, query, providers):
    # These objects last for the process, so they stay out of the context that other tests share.
    context = Rig.in_another_context(session, "context of the subjects").context
    names = [parameter.name for parameter in session.runtime.spec.functions[query.function].parameters]
    subjects, reasons = {}, []
    for label, provide in providers.items():
        try:
            made = provide(rig := CallRig(session, query.function, context))
            arguments = rig.prepare(query.function, **made if isinstance(made, dict) else {names[0]: made})
        except NotApplicable as reason:
            reasons.append(reason)
        else:
            subjects[label] = {name: arguments[name] for name in names[: names.index("propName")]}
    if not subjects:
        raise reasons[0]
    return subjects
