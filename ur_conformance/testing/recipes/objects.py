"""The table of calls for adapters, devices, contexts, queues, events, memory and native handles."""

import struct
from functools import partial
from typing import Any

from ur_bindings import Call, Context, HostMemory
from ur_conformance.testing import needs
from ur_conformance.testing.operands import DATA, ORIGIN, SIZE, UNPOOLED, new_buffer, pending_write, through
from ur_conformance.testing.parallel import Listener, on_a_new_thread
from ur_conformance.testing.recipes.row import Arguments, Recipe, asks, the
from ur_conformance.testing.rig import Rig

IMAGE_FORMAT = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT8"}
IMAGE_DESCRIPTION = {"type": "IMAGE2D", "width": 4, "height": 4, "depth": 1}


def _last_error_of_a_new_thread(rig: Rig, arguments: Arguments) -> object:
    """Call urAdapterGetLastError on a new thread, since this one may still hold an earlier test's error."""
    call = on_a_new_thread(lambda: rig.runtime.attempt("urAdapterGetLastError", **arguments))
    return call.result, call.outputs


def _clock_never_goes_back(rig: Rig, call: Call) -> object:
    return call.value[1] <= rig.runtime.call(call.function, rig.device)[1]


def _use_context(rig: Rig, context: Context) -> bytes:
    with context.buffer(SIZE) as buffer, context.queue(rig.device) as queue:
        return through(queue, buffer)


def profiled_event(rig: Rig) -> Any:
    """Return the event of a finished write on a queue that has profiling enabled."""
    queue = rig.new_queue("in-order", "PROFILING_ENABLE")
    event = pending_write(queue, new_buffer(rig))
    event.wait()
    queue.finish()
    return event


def _callback_is_called(rig: Rig, arguments: Arguments) -> object:
    rig.runtime.call("urEventSetCallback", arguments["hEvent"], "COMPLETE", listener := Listener())
    return bool(listener.heard(1, patience=30))


def _use_memory(rig: Rig, memory: Any) -> bytes:
    return through(rig.new_queue(), memory)


def _buffer_of_host_data(flag: str) -> Recipe:
    return Recipe(
        make=lambda rig: rig.context.buffer(SIZE, ["READ_WRITE", flag], HostMemory(DATA)),
        use=lambda rig, buffer: rig.new_queue().read(buffer, SIZE),
    )


def _image_of_host_data(rig: Rig) -> Any:
    return rig.context.image((4, 4), flags=["READ_WRITE", "ALLOC_COPY_HOST_POINTER"], host=HostMemory(DATA))


def _use_image(rig: Rig, image: Any, *, write: bool = True) -> bytes:
    queue, host = rig.new_queue(), HostMemory(SIZE)
    if write:
        queue.enqueue("MemImageWrite", image, True, ORIGIN, (4, 4, 1), 0, 0, DATA, phEvent=None)
    queue.enqueue("MemImageRead", image, True, ORIGIN, (4, 4, 1), 0, 0, host, phEvent=None)
    return host.data


def _use_sampler(rig: Rig, sampler: Any) -> bytes:
    """Sample an image in a kernel. Level Zero answers no query about a sampler, so only a launch tests it."""
    queue, out, coordinates = rig.new_queue(), new_buffer(rig), new_buffer(rig)
    image = rig.context.image((4, 1), "UNSIGNED_INT32")
    queue.enqueue("MemImageWrite", image, True, ORIGIN, (4, 1, 1), 0, 0, DATA, phEvent=None)
    queue.write(coordinates, b"".join(struct.pack("2f", x + 0.5, 0.5) for x in range(4)))
    rig.launch_on(queue, "sample_image", 4, [out, image, sampler, coordinates])
    return queue.read(out, SIZE)


def _use_and_free(rig: Rig, memory: Any) -> bytes:
    data = _use_memory(rig, memory)
    rig.context.free(memory)
    return data


def _usm(kind: str, **more: Any) -> Recipe:
    return Recipe(make=lambda rig: rig.allocate(kind, SIZE), use=_use_and_free, **more)


def _physical_memory(rig: Rig) -> Any:
    return rig.context.physical_memory(rig.device, rig.page_size, {})


def _use_physical_memory(rig: Rig, physical: Any) -> bytes:
    with rig.context.reserve(rig.page_size) as start, rig.context.map(start, start.size, physical):
        return _use_memory(rig, start)


def _use_every_virtual_memory_function(rig: Rig, physical: Any) -> object:
    start = rig.context.reserve(size := rig.page_size)
    mapped = rig.context.map(start, size, physical, access="READ_ONLY")
    rig.runtime.call("urVirtualMemSetAccess", rig.context, start, size, "READ_WRITE")
    results = rig.context.info("VIRTUAL_MEM_INFO_ACCESS_MODE", start, size), _use_memory(rig, start)
    mapped.release()
    start.release()
    return results


def _native_handle(rig: Rig, handle: Any) -> Any:
    return handle.native(rig.device) if handle.stem == "Mem" else handle.native()


def _native_handle_of_output(rig: Rig, call: Call) -> object:
    # The new object is never released: suites/lifetime tests what that does to the native object.
    rig.session.cleanup.forget(call.value)
    return _native_handle(rig, call.value)


def _from_native(stem: str, claim: str, **arguments: Any) -> Recipe:
    """Describe how to call a CreateWithNativeHandle function, with an existing object's native handle."""
    arguments.setdefault(
        f"hNative{stem.removesuffix('Image')}", lambda rig: _native_handle(rig, rig.the(stem))
    )
    not_owned = {"isNativeHandleOwned": False}
    return Recipe(pProperties=not_owned, shows=_native_handle_of_output, claim=claim, **arguments)


_NATIVE = ("Platform", "Device", "Context", "Queue", "Sampler", "Event", "Program", "Kernel")
_HOST_POINTER_FLAGS = ("ALLOC_COPY_HOST_POINTER", "USE_HOST_POINTER")
_PREFILLED_IMAGE = Recipe(needs=needs.images, make=_image_of_host_data, use=partial(_use_image, write=False))
_VIRTUAL = Recipe(needs=needs.virtual_memory, make=_physical_memory, use=_use_every_virtual_memory_function)

ROWS = {
    # Adapters, platforms, devices and contexts
    "urLoaderConfigCreate": Recipe(make=lambda rig: rig.runtime.call("urLoaderConfigCreate")),
    "urLoaderConfigGetInfo": asks("AVAILABLE_LAYERS"),
    "urAdapterGet": Recipe(make=lambda rig: rig.session.adapter),
    "urAdapterGetInfo": asks("BACKEND", "VERSION"),
    "urAdapterGetLastError": Recipe(answer=_last_error_of_a_new_thread),
    "urPlatformGet": Recipe(answer=lambda rig, _: rig.session.adapter.platforms()),
    "urPlatformGetInfo": asks("NAME", "VERSION"),
    "urPlatformGetApiVersion": Recipe(),
    "urPlatformGetBackendOption": Recipe(pFrontendOption="-O2"),
    "urDeviceGet": Recipe(answer=lambda rig, _: rig.session.platform.devices()),
    "urDeviceGetSelected": Recipe(answer=lambda rig, _: rig.session.platform.selected_devices()),
    "urDeviceGetInfo": asks(
        "NAME", "MAX_COMPUTE_UNITS", "GLOBAL_MEM_SIZE", "MAX_WORK_ITEM_SIZES", "DRIVER_VERSION"
    ),
    "urDevicePartition": Recipe(
        hDevice=lambda rig: needs.sub_devices(rig.session)[0].info("PARENT_DEVICE"),
        answer=lambda _, given: [d.info("MAX_COMPUTE_UNITS") for d in needs.sub_devices_of(given["hDevice"])],
        make=lambda rig: needs.sub_devices(rig.session)[-1],
    ),
    "urDeviceSelectBinary": Recipe(
        pBinaries=[{"pDeviceTargetSpec": target} for target in ("spir64", "nvptx64", "amdgcn", "native_cpu")]
    ),
    "urDeviceGetGlobalTimestamps": Recipe(shows=_clock_never_goes_back, claim="global-timestamps"),
    "urContextCreate": Recipe(
        shows=lambda rig, call: call.value.info("DEVICES"),
        make=lambda rig: Context.create([rig.device]),
        use=_use_context,
    ),
    "urContextGetInfo": asks("NUM_DEVICES", "DEVICES"),
    # Queues and events
    "urQueueCreate": Recipe(make=Rig.new_queue, use=lambda rig, queue: through(queue, new_buffer(rig))),
    "urQueueGetInfo": asks("CONTEXT", "DEVICE"),
    "urEventGetInfo": asks("CONTEXT"),
    "urEventGetProfilingInfo": asks("COMMAND_END", hEvent=profiled_event),
    "urEventSetCallback": Recipe(answer=_callback_is_called, claim="event-callbacks"),
    # Buffers, images and samplers
    "urMemBufferCreate": Recipe(
        make=new_buffer,
        use=_use_memory,
        variants={flag: _buffer_of_host_data(flag) for flag in _HOST_POINTER_FLAGS},
    ),
    "urMemBufferPartition": Recipe(
        make=lambda rig: rig.context.buffer(2 * SIZE).sub_buffer(0, SIZE), use=_use_memory
    ),
    "urMemImageCreate": Recipe(
        needs=needs.images,
        make=lambda rig: rig.context.image((4, 4)),
        use=_use_image,
        variants={"ALLOC_COPY_HOST_POINTER": _PREFILLED_IMAGE},
    ),
    "urMemGetInfo": asks("CONTEXT"),
    "urMemImageGetInfo": asks("CONTEXT", hMemory=the("MemImage")),
    "urSamplerCreate": Recipe(needs=needs.images, make=lambda rig: rig.context.sampler(), use=_use_sampler),
    "urSamplerGetInfo": asks("CONTEXT"),
    # USM and virtual memory
    **{f"urUSM{kind.title()}Alloc": _usm(kind) for kind in needs.USM_KINDS},
    "urUSMFree": _usm("HOST", variants={kind: _usm(kind) for kind in ("DEVICE", "SHARED")}),
    "urUSMGetMemAllocInfo": asks("TYPE", pMem=lambda rig: rig.allocate("DEVICE", SIZE)),
    "urUSMPoolCreate": Recipe(
        needs=needs.usm_pools,
        make=lambda rig: rig.context.pool(),
        use=lambda rig, pool: _use_and_free(rig, rig.allocate("DEVICE", SIZE, pool=pool)),
    ),
    "urUSMPoolGetInfo": asks("CONTEXT", hPool=the("USMPool")),
    "urPhysicalMemCreate": Recipe(
        needs=needs.virtual_memory, make=_physical_memory, use=_use_physical_memory
    ),
    "urPhysicalMemGetInfo": asks("CONTEXT", "DEVICE"),
    **{
        f"urVirtualMem{verb}": _VIRTUAL
        for verb in ("Reserve", "Map", "SetAccess", "GetInfo", "Unmap", "Free")
    },
    "urVirtualMemGranularityGetInfo": asks(
        "VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", needs=needs.virtual_memory, allocationSize=1
    ),
    # Native handles
    **{f"ur{stem}GetNativeHandle": Recipe(claim=f"native-{stem.lower()}") for stem in _NATIVE},
    **{f"ur{stem}CreateWithNativeHandle": _from_native(stem, f"native-{stem.lower()}") for stem in _NATIVE},
    "urKernelCreateWithNativeHandle": _from_native("Kernel", "native-kernel", hProgram=the("Program")),
    "urMemGetNativeHandle": Recipe(claim="native-buffer"),
    # Level Zero takes only a whole allocation of the driver, and a small buffer is a part of one.
    "urMemBufferCreateWithNativeHandle": _from_native(
        "Mem", "native-buffer", hNativeMem=lambda rig: rig.context.buffer(UNPOOLED).native(rig.device)
    ),
    "urMemImageCreateWithNativeHandle": _from_native(
        "MemImage", "native-image", pImageDesc=IMAGE_DESCRIPTION
    ),
}
