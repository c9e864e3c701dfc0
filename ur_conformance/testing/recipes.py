"""The table of calls: how to make a valid call to a function, and what shows that it worked.

A `Scene` makes the call. It takes each argument from the first of these that has one:

1. the function's row in RECIPES;
2. USUAL, by the name of the parameter;
3. for a handle that the header requires, the scene's object of that type;
4. the bindings, which fill in counts, flags, outputs and optional pointers.

An argument that is a function is called with the scene, and gives the value.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ur_bindings import Call, Chained, HostMemory, kernel_arguments
from ur_bindings.spec import Function
from ur_conformance import kernels
from ur_conformance.testing import host_lacks, kinds, machine_lacks, needs, requires, ruled_out
from ur_conformance.testing.experimental.promises import Promise, says_yes
from ur_conformance.testing.parallel import on_a_new_thread
from ur_conformance.testing.rig import Rig, small_program, word

# It is given the scene, whose module imports this one.
Step = Callable[[Any], Any]
Arguments = dict[str, Any]

SIZE = 4096
DATA = bytes(range(256)) * (SIZE // 256)


class Recipe:
    """One row. Its other keywords are arguments, by the header's names; a release may lack some of them.

    - `before(scene)` makes the calls that must come first, or skips the test.
    - `shows(scene, call)` gives what shows that the call worked. It is true, and the same every time.
    - `undo(scene, call)` undoes a call that has succeeded, where releasing its outputs does not.
    - `through(scene, arguments)` makes the call for `Scene.repeatable`, where the answer takes several calls.
    - `feature` is the claim without which the function may return UNSUPPORTED_FEATURE.
    """

    def __init__(
        self,
        *,
        before: Step | None = None,
        shows: Callable[[Any, Call], object] | None = None,
        undo: Callable[[Any, Call], object] | None = None,
        through: Callable[[Any, Arguments], object] | None = None,
        feature: str | None = None,
        **arguments: Any,
    ) -> None:
        self.before, self.shows, self.undo, self.through = before, shows, undo, through
        self.feature, self.arguments = feature, arguments


@dataclass(frozen=True)
class Fresh:
    """An argument that is made again for each call. Repeated calls share all the others."""

    make: Step


def recipe_of(function: Function) -> Recipe:
    """An experimental function needs no row if the usual arguments suit it."""
    if function.name not in RECIPES and not function.experimental:
        raise LookupError(f"{function.name} has no recipe: add one to {__name__}")
    return RECIPES.get(function.name, Recipe())


def arguments_of(function: Function) -> Arguments:
    """In the header's order, without those that are left to the bindings."""
    own, arguments = recipe_of(function).arguments, {}
    for parameter in function.parameters:
        name, is_result = parameter.name, parameter.output and parameter.type != "void *"
        if name in own:
            arguments[name] = own[name]
        elif name in USUAL and not is_result:
            arguments[name] = USUAL[name]
        elif not parameter.optional and (stem := _stem_of(parameter.type)):
            arguments[name] = _the(stem)
    return arguments


def _stem_of(type: str) -> str | None:
    """Of a handle's type, the word in the names of its functions: `USMPool` for ur_usm_pool_handle_t."""
    name = type.removeprefix("ur_").removesuffix("_handle_t").replace("_", "")
    return next((stem for stem in ("Platform", *kinds.BY_STEM) if stem.lower() == name), None)


# Steps that give an argument, or that come before a call.


def _the(stem: str) -> Step:
    return lambda scene: scene.the(stem)


def _kernel(name: str) -> Step:
    return lambda scene: scene.program(kernels.program_of(name)).kernel(name)


def _needs(query: str) -> Step:
    return lambda scene: needs.require_yes(scene.device, query)


def _of(function: str, index: int | None = None, **given: Any) -> Step:
    """What another function gives, or one of its outputs."""

    def provide(scene: Any) -> Any:
        made = scene.made_by(function, **given)
        return made if index is None else made[index]

    return provide


def _try(function: str) -> Step:
    """For a step that gives no handle: the function can still be called if that was declined."""
    return lambda scene: scene.attempt(function)


def _peer(scene: Any) -> Any:
    others = [device for device in scene.session.devices if device != scene.device]
    if scene.promise("urUsmP2PEnablePeerAccessExp") is not Promise.YES:
        return (others or [scene.device])[0]
    requires(others, machine_lacks("a second root device"))
    return others[0]


def _external(scene: Any, function: str) -> Any:
    """A file in memory stands in where a stand-in takes it, or where the adapter is going to decline.

    Not the process's own exported memory: after mapping that as an image, a later export can fail.
    """
    target = scene.session.target
    is_taken = target.simulated or (target.virtual and "Memory" in function)
    requires(
        is_taken or scene.promise(function) is not Promise.YES,
        host_lacks("another API that exports such an object"),
    )
    return {"pNext": Chained("ur_exp_file_descriptor_t", fd=scene.descriptor())}


def _shared_event(scene: Any) -> Any:
    if scene.promise("urIPCGetEventHandleExp") is Promise.YES:
        return scene.made_by("urEventCreateExp", pEventDesc={"flags": "IPC_EXP"})
    return scene.queue.enqueue("EventsWait")


def _shared_physical_memory(scene: Any) -> Any:
    needs.virtual_memory.require(scene.session)
    flags = ["ENABLE_IPC"] if scene.promise("urIPCGetPhysMemHandleExp") is Promise.YES else []
    return scene.context.physical_memory(scene.device, scene.page_size, {"flags": flags})


def _updatable_command(scene: Any) -> Any:
    scene.made_by("urCommandBufferCreateExp", pCommandBufferDesc={"isUpdatable": True})
    commands = scene.made_by("urCommandBufferCreateExp")
    waits = {"phEventWaitList": [scene.queue.enqueue("EventsWait")]} if commands.offers("phEvent") else {}
    *_, command = scene.made_by("urCommandBufferAppendKernelLaunchExp", **waits)
    scene.made_by("urCommandBufferFinalizeExp")
    return command


def _child(scene: Any) -> Any:
    """A device that has subgraphs needs one for a native command, and any other needs none."""
    scene.made_by("urCommandBufferCreateExp")
    has_subgraphs = says_yes(scene.device, "COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP")
    return scene.context.command_buffer(scene.device) if has_subgraphs else None


def _own_pages(scene: Any) -> Any:
    """Not USM, since these functions are for memory that the runtime does not know."""
    return scene.once("own pages", lambda: HostMemory(DATA, alignment=SIZE))


def _timed_queue(scene: Any) -> Any:
    if scene.session.has_defect("releasing the queue of a timestamp"):
        # It would strike in any later test.
        return scene.once("timed queue", scene.new_queue)
    return scene.queue


def _captured(scene: Any) -> None:
    if scene.attempt("urQueueBeginGraphCaptureExp").ok:
        scene.queue.enqueue("USMMemcpy", False, scene.destination, scene.source, SIZE, phEvent=None)


def _profiled_event(scene: Any) -> Any:
    queue = scene.new_queue("in-order", "PROFILING_ENABLE")
    event = kinds.pending_write(queue, scene.the("Mem"))
    event.wait()
    return event


def _native(scene: Any, handle: Any) -> Any:
    return handle.native(scene.device) if handle.stem == "Mem" else handle.native()


# What shows that a call worked, and what undoes it.


def _first_kernel(scene: Any, call: Call) -> object:
    """Of the program that the call gave, or else of the one that it was given."""
    given = call.arguments.get("phPrograms") or [call.arguments["hProgram"]]
    program = call.value if call.outputs else given[0]
    return program and program.kernel(kernels.PROGRAMS[small_program(scene.session)][0]).info("FUNCTION_NAME")


def _device_count(scene: Any, call: Call) -> object:
    return call.arguments["hProgram"].info("NUM_DEVICES")


def _both_names(scene: Any, call: Call) -> object:
    return [each.info("FUNCTION_NAME") for each in (call.value, call.arguments["hProgram"].kernel("copy"))]


def _borrowed_handle(scene: Any, call: Call) -> object:
    # What releasing it does to the native object is a matter for the tests of lifetimes.
    scene.session.cleanup.forget(call.value)
    return _native(scene, call.value)


def _clock_never_goes_back(scene: Any, call: Call) -> object:
    return call.value[1] <= scene.runtime.call(call.function, scene.device)[1]


def _copied(scene: Any, call: Call) -> object:
    return any(scene.queue.read(scene.destination, SIZE))


def _called_back(scene: Any, call: Call) -> object:
    scene.queue.finish()
    return scene.listener.heard(1, patience=0.5)


def _capturing(scene: Any, call: Call) -> object:
    return scene.attempt("urQueueIsGraphCaptureEnabledExp").outputs["pResult"]


def _written(parameter: str) -> Callable[[Any, Call], object]:
    return lambda scene, call: set(call.arguments[parameter].data) != {0xA5}


def _end_capture(scene: Any, call: Call) -> None:
    if "urQueueEndGraphCaptureExp" not in scene.called:
        ended = scene.runtime.attempt("urQueueEndGraphCaptureExp", scene.queue)
        if ended.ok and "hGraph" in call.arguments:
            # It is the graph that the case already owns.
            scene.session.cleanup.forget(ended.value)


def _disable_peer(scene: Any, call: Call) -> None:
    if "urUsmP2PDisablePeerAccessExp" not in scene.called:
        scene.runtime.attempt("urUsmP2PDisablePeerAccessExp", **call.arguments)


# Answers that take more than one call.


def _last_error_of_a_new_thread(scene: Any, arguments: Arguments) -> object:
    """Each thread has its own, and the test's may hold that of an earlier test."""
    call = on_a_new_thread(lambda: scene.runtime.attempt("urAdapterGetLastError", **arguments))
    return call.result, call.outputs


def _partition(scene: Any, arguments: Arguments) -> object:
    return [part.info("MAX_COMPUTE_UNITS") for part in needs.sub_devices_of(arguments["hDevice"])]


def _from_il(scene: Any, arguments: Arguments) -> object:
    requires(needs.takes_il(scene.session), ruled_out("the adapter takes no IL"))
    return scene.unbuilt().info("CONTEXT")


def _from_binary(scene: Any, arguments: Arguments) -> object:
    if not needs.takes_il(scene.session):
        return scene.unbuilt().info("NUM_DEVICES")
    binary = scene.once("binary", lambda: scene.program("basic").binaries()[0])
    return scene.context.program_from_binaries({scene.device: binary}).info("NUM_DEVICES")


def _compile_and_link_for_the_device(scene: Any, arguments: Arguments) -> object:
    scene.runtime.call("urProgramCompileExp", part := scene.unbuilt(), phDevices=[scene.device])
    call = scene.runtime.attempt("urProgramLinkExp", **arguments | {"phPrograms": [part]})
    return _first_kernel(scene, call)


def _is_called_back(scene: Any, arguments: Arguments) -> object:
    called = threading.Event()
    scene.runtime.call("urEventSetCallback", arguments["hEvent"], "COMPLETE", lambda *_: called.set())
    return called.wait(30)


# Rows that several functions have in common.


def _asks(*queries: str, **arguments: Any) -> Recipe:
    def ask(scene: Any, arguments: Arguments) -> object:
        handle, *others = arguments.values()
        return [handle.info(query, *others) for query in queries]

    return Recipe(through=ask, **arguments)


def _asks_once(query: str | int, **arguments: Any) -> Recipe:
    return Recipe(
        propName=query, pPropValue=lambda scene: HostMemory(8), shows=_written("pPropValue"), **arguments
    )


def _borrows(stem: str, feature: str, **arguments: Any) -> Recipe:
    """Makes an object from the native handle of the scene's own."""
    arguments[f"hNative{stem.removesuffix('Image')}"] = lambda scene: _native(scene, scene.the(stem))
    return Recipe(
        pProperties={"isNativeHandleOwned": False}, shows=_borrowed_handle, feature=feature, **arguments
    )


_IMAGE = {"type": "IMAGE2D", "width": 128, "height": 8, "depth": 0, "numMipLevel": 1}
_MIPMAP = _of("urBindlessImagesImageAllocateExp", pImageDesc=_IMAGE | {"numMipLevel": 2})
_CONSTANTS = [{"id": 1, "size": len(kernels.CONSTANTS[1]), "pValue": kernels.CONSTANTS[1]}]
_NATIVE = ("Platform", "Device", "Context", "Queue", "Sampler", "Event", "Program", "Kernel")
_UNBUILT = Fresh(Rig.unbuilt)
_COMPILED = Fresh(lambda scene: [scene.unbuilt().compile(scene.context)])
_AFFINE = _kernel("affine")

# One argument for all the names in a key.
_USUAL: dict[str, Any] = {
    "hDevice commandDevice": _the("Device"),
    "phDevices": lambda scene: [scene.device],
    "peerDevice": _peer,
    "pfnCallback pfnHostTask pfnNativeCommand pfnNativeEnqueue": lambda scene: scene.listener,
    # Memory
    "hBuffer hSrcMem hDstMem": lambda scene: scene.context.buffer(SIZE),
    "pSrc": lambda scene: scene.source,
    "pDst pMemory": lambda scene: scene.destination,
    "pHostMem": _own_pages,
    "hPool": _of("urUSMPoolCreateExp"),
    "size newThreshold": SIZE,
    "offset srcOffset dstOffset alignment minBytesToKeep": 0,
    "srcOrigin dstOrigin bufferOffset hostOffset": (0, 0, 0),
    "region": (64, 2, 1),
    "srcRowPitch dstRowPitch bufferRowPitch hostRowPitch": 64,
    "srcSlicePitch dstSlicePitch bufferSlicePitch hostSlicePitch": 128,
    "pPattern": DATA[:4],
    "patternSize": 4,
    "handleTypeToExport memHandleType semHandleType": "OPAQUE_FD",
    # Launches
    "workDim numWorkDim": 1,
    "pGlobalWorkSize pLocalWorkSize": [1],
    "pGlobalWorkOffset": [0],
    "dynamicSharedMemorySize": 0,
    # Between processes
    "pIPCMemHandleData": _of("urIPCGetMemHandleExp", 0),
    "ipcMemHandleDataSize": _of("urIPCGetMemHandleExp", 1),
    "pIPCPhysMemHandleData": _of("urIPCGetPhysMemHandleExp", 0),
    "ipcPhysMemHandleDataSize": _of("urIPCGetPhysMemHandleExp", 1),
    "pIPCEventHandleData": _of("urIPCGetEventHandleExp", 0),
    "ipcEventHandleDataSize": _of("urIPCGetEventHandleExp", 1),
    # Bindless images
    "pImageFormat pSrcImageFormat pDstImageFormat": kinds.IMAGE_FORMAT,
    "pImageDesc": _IMAGE,
    "pSrcImageDesc pDstImageDesc": _IMAGE | {"rowPitch": SIZE // 8},
    "imageMemHandleType": "OPAQUE_HANDLE",
    "hImageMem": _of("urBindlessImagesImageAllocateExp"),
    "pExternalMemDesc": lambda scene: _external(scene, "urBindlessImagesImportExternalMemoryExp"),
    "hExternalMem": _of("urBindlessImagesImportExternalMemoryExp"),
    "pExternalSemaphoreDesc": lambda scene: _external(scene, "urBindlessImagesImportExternalSemaphoreExp"),
    "hSemaphore hExternalSemaphore": _of("urBindlessImagesImportExternalSemaphoreExp"),
    "hasWaitValue hasSignalValue": False,
    "waitValue signalValue": 1,
    # Command buffers and graphs
    "pEventDesc pSamplerDesc pCommandBufferDesc": {},
    "hCommandBuffer": _of("urCommandBufferCreateExp"),
    "hCommand": _updatable_command,
    "hGraph": _of("urGraphCreateExp"),
    "hExecutableGraph": _of("urGraphInstantiateGraphExp"),
}
USUAL = {name: argument for names, argument in _USUAL.items() for name in names.split()}

RECIPES: dict[str, Recipe] = {
    # Each kind of object is asked for its owners, unless a later row says otherwise.
    **{kind.function("GetInfo"): _asks(*kind.owners) for kind in kinds.BY_STEM.values()},
    # Adapters, platforms, devices and contexts
    "urLoaderConfigGetInfo": _asks("AVAILABLE_LAYERS"),
    "urAdapterGetInfo": _asks("BACKEND", "VERSION"),
    "urAdapterGetLastError": Recipe(through=_last_error_of_a_new_thread),
    "urPlatformGet": Recipe(through=lambda scene, _: scene.session.adapter.platforms()),
    "urPlatformGetInfo": _asks("NAME", "VERSION"),
    "urPlatformGetApiVersion": Recipe(),
    "urPlatformGetBackendOption": Recipe(pFrontendOption="-O2"),
    "urDeviceGet": Recipe(through=lambda scene, _: scene.session.platform.devices()),
    "urDeviceGetSelected": Recipe(through=lambda scene, _: scene.session.platform.selected_devices()),
    "urDeviceGetInfo": _asks(
        "NAME", "MAX_COMPUTE_UNITS", "GLOBAL_MEM_SIZE", "MAX_WORK_ITEM_SIZES", "DRIVER_VERSION"
    ),
    "urDevicePartition": Recipe(
        hDevice=lambda scene: needs.sub_devices(scene.session)[0].info("PARENT_DEVICE"), through=_partition
    ),
    "urDeviceSelectBinary": Recipe(
        pBinaries=[{"pDeviceTargetSpec": target} for target in ("spir64", "nvptx64", "amdgcn", "native_cpu")]
    ),
    "urDeviceGetGlobalTimestamps": Recipe(shows=_clock_never_goes_back, feature="global-timestamps"),
    "urContextCreate": Recipe(shows=lambda scene, call: call.value.info("DEVICES")),
    "urContextGetInfo": _asks("NUM_DEVICES", "DEVICES"),
    # Native handles
    **{f"ur{stem}GetNativeHandle": Recipe(feature=f"native-{stem.lower()}") for stem in _NATIVE},
    **{f"ur{stem}CreateWithNativeHandle": _borrows(stem, f"native-{stem.lower()}") for stem in _NATIVE},
    "urKernelCreateWithNativeHandle": _borrows("Kernel", "native-kernel", hProgram=_the("Program")),
    "urMemGetNativeHandle": Recipe(feature="native-buffer"),
    "urMemBufferCreateWithNativeHandle": _borrows("Mem", "native-buffer"),
    "urMemImageCreateWithNativeHandle": _borrows(
        "MemImage", "native-image", pImageDesc=kinds.IMAGE_DESCRIPTION
    ),
    # Programs
    "urProgramCreateWithIL": Recipe(through=_from_il),
    "urProgramCreateWithBinary": Recipe(through=_from_binary),
    "urProgramBuild": Recipe(hProgram=_UNBUILT, shows=_first_kernel),
    "urProgramCompile": Recipe(hProgram=_UNBUILT, shows=_device_count),
    "urProgramLink": Recipe(phPrograms=_COMPILED, shows=_first_kernel),
    "urProgramBuildExp": Recipe(hProgram=_UNBUILT, shows=_first_kernel, feature="build-for-devices"),
    "urProgramCompileExp": Recipe(hProgram=_UNBUILT, shows=_device_count, feature="build-for-devices"),
    # A single call links what urProgramCompile gave, and so reaches an adapter that declines the extension.
    "urProgramLinkExp": Recipe(
        phPrograms=_COMPILED, through=_compile_and_link_for_the_device, feature="build-for-devices"
    ),
    # The programs import nothing, since how to build one that does is the backend's own matter.
    "urProgramDynamicLinkExp": Recipe(
        phPrograms=Fresh(lambda scene: [scene.unbuilt().build(scene.context) for _ in range(2)]),
        shows=_first_kernel,
        feature="dynamic-link",
    ),
    "urProgramGetBuildInfo": _asks("LOG"),
    "urProgramGetFunctionPointer": Recipe(pFunctionName="affine", feature="function-pointers"),
    "urProgramGetGlobalVariablePointer": Recipe(
        before=_needs("GLOBAL_VARIABLE_SUPPORT"),
        hProgram=lambda scene: scene.program("globals"),
        pGlobalVariableName="counters",
    ),
    # The header lets threads set constants at once on different objects, and arguments on one kernel.
    "urProgramSetSpecializationConstants": Recipe(
        before=_needs("PROGRAM_SET_SPECIALIZATION_CONSTANTS"), hProgram=_UNBUILT, pSpecConstants=_CONSTANTS
    ),
    # Kernels
    "urKernelSetSpecializationConstants": Recipe(
        before=_needs("KERNEL_SET_SPECIALIZATION_CONSTANTS"),
        hKernel=Fresh(kinds.KERNEL.make_idle),
        pSpecConstants=_CONSTANTS,
    ),
    "urKernelSetArgValue": Recipe(hKernel=_AFFINE, argIndex=1, argSize=4, pArgValue=word(1)),
    "urKernelSetArgLocal": Recipe(hKernel=_kernel("local_arguments"), argIndex=1, argSize=64),
    "urKernelSetArgPointer": Recipe(hKernel=_AFFINE, argIndex=0, pArgValue=lambda scene: scene.host(word(1))),
    "urKernelSetArgMemObj": Recipe(hKernel=_AFFINE, argIndex=0, hArgValue=_the("Mem")),
    # The sampler comes first, since a device that has no samplers does not build their kernel either.
    "urKernelSetArgSampler": Recipe(before=_the("Sampler"), hKernel=_kernel("sample_image"), argIndex=2),
    "urKernelCreate": Recipe(pKernelName="affine", shows=_both_names),
    "urKernelGetInfo": _asks("CONTEXT", hKernel=_AFFINE),
    "urKernelGetGroupInfo": _asks("WORK_GROUP_SIZE", hKernel=_AFFINE),
    "urKernelGetSubGroupInfo": _asks("MAX_SUB_GROUP_SIZE", hKernel=_AFFINE),
    "urKernelGetSuggestedLocalWorkSize": Recipe(pGlobalWorkSize=[1024], feature="suggested-group-size"),
    # Setting a kernel's arguments is not thread-safe, so each call has a kernel of its own.
    "urKernelGetSuggestedLocalWorkSizeWithArgs": Recipe(
        hKernel=Fresh(_AFFINE),
        pGlobalWorkSize=[64],
        pArgs=lambda scene: kernel_arguments([scene.host(bytes(4)), word(1), word(0)]),
        feature="suggested-group-size",
    ),
    "urKernelSuggestMaxCooperativeGroupCount": Recipe(pLocalWorkSize=[32]),
    # Events, and the experimental commands. The table in `commands` shows when a command ran.
    "urEventGetProfilingInfo": _asks("COMMAND_END", hEvent=_profiled_event),
    "urEventSetCallback": Recipe(through=_is_called_back, feature="event-callbacks"),
    "urEnqueueKernelLaunchCustomExp": Recipe(launchPropList=[{"id": "IGNORE"}]),
    # One adapter reads three sizes whatever the dimension, and would answer by what lies beyond.
    "urEnqueueCooperativeKernelLaunchExp": Recipe(pLocalWorkSize=[1, 1, 1]),
    "urEnqueueTimestampRecordingExp": Recipe(hQueue=_timed_queue, blocking=False),
    "urEnqueueHostTaskExp": Recipe(shows=_called_back),
    "urEnqueueNativeCommandExp": Recipe(shows=_called_back),
    # Memory
    "urMemImageGetInfo": _asks("CONTEXT", hMemory=_the("MemImage")),
    "urUSMGetMemAllocInfo": _asks("TYPE", pMem=lambda scene: scene.allocate("DEVICE", kinds.SIZE)),
    "urVirtualMemGranularityGetInfo": _asks(
        "VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM",
        before=lambda scene: needs.virtual_memory.require(scene.session),
        allocationSize=1,
    ),
    "urUSMPitchedAllocExp": Recipe(widthInBytes=64, height=4, elementSizeBytes=4),
    "urUSMContextMemcpyExp": Recipe(shows=_copied),
    "urUSMImportExp": Recipe(pMem=_own_pages),
    "urUSMReleaseExp": Recipe(before=_try("urUSMImportExp"), pMem=_own_pages),
    "urUSMHostAllocUnregisterExp": Recipe(before=_try("urUSMHostAllocRegisterExp")),
    "urEnqueueUSMFreeExp": Recipe(pMem=_of("urEnqueueUSMDeviceAllocExp", 0)),
    "urUSMPoolGetInfo": _asks("CONTEXT", hPool=_the("USMPool")),
    "urUSMPoolCreateExp": Recipe(pPoolDesc={"flags": "USE_NATIVE_MEMORY_POOL_EXP"}),
    "urUSMPoolGetInfoExp": _asks_once("RELEASE_THRESHOLD_EXP"),
    "urUSMPoolSetInfoExp": Recipe(
        propName="RELEASE_THRESHOLD_EXP", pPropValue=SIZE.to_bytes(8, "little"), propSize=8
    ),
    # Any other pool would outlast the test as the device's pool.
    "urUSMPoolSetDevicePoolExp": Recipe(hPool=_of("urUSMPoolGetDefaultDevicePoolExp")),
    # Between devices and processes
    "urUsmP2PEnablePeerAccessExp": Recipe(undo=_disable_peer),
    "urUsmP2PDisablePeerAccessExp": Recipe(before=_try("urUsmP2PEnablePeerAccessExp")),
    "urUsmP2PPeerAccessGetInfoExp": _asks_once(0, propSize=4),
    "urMemoryExportExportMemoryHandleExp": Recipe(
        pMem=_of("urMemoryExportAllocExportableMemoryExp"),
        pMemHandleRet=lambda scene: HostMemory(8),
        shows=_written("pMemHandleRet"),
    ),
    "urMemoryExportFreeExportableMemoryExp": Recipe(pMem=_of("urMemoryExportAllocExportableMemoryExp")),
    "urIPCGetMemHandleExp": Recipe(pMem=lambda scene: scene.destination),
    "urIPCCloseMemHandleExp": Recipe(pMem=_of("urIPCOpenMemHandleExp")),
    "urIPCGetPhysMemHandleExp": Recipe(hPhysMem=_shared_physical_memory),
    "urIPCClosePhysMemHandleExp": Recipe(hPhysMem=_of("urIPCOpenPhysMemHandleExp")),
    "urIPCGetEventHandleExp": Recipe(hEvent=_shared_event),
    # Bindless images
    "urBindlessImagesImageGetInfoExp": _asks_once("WIDTH"),
    "urBindlessImagesImageCopyExp": Recipe(
        pCopyRegion={"copyExtent": (128, 8, 1)},
        imageCopyFlags="HOST_TO_DEVICE",
        imageCopyInputTypes="MEM_TO_MEM",
        shows=_copied,
    ),
    "urBindlessImagesSampledImageCreateExp": Recipe(hSampler=lambda scene: scene.context.sampler()),
    "urBindlessImagesSampledImageHandleDestroyExp": Recipe(
        hImage=_of("urBindlessImagesSampledImageCreateExp")
    ),
    "urBindlessImagesUnsampledImageHandleDestroyExp": Recipe(
        hImage=_of("urBindlessImagesUnsampledImageCreateExp")
    ),
    "urBindlessImagesMipmapGetLevelExp": Recipe(hImageMem=_MIPMAP, mipmapLevel=1),
    "urBindlessImagesMipmapFreeExp": Recipe(hMem=_MIPMAP),
    "urBindlessImagesFreeMappedLinearMemoryExp": Recipe(
        pMem=_of("urBindlessImagesMapExternalLinearMemoryExp")
    ),
    "urBindlessImagesWaitExternalSemaphoreExp": Recipe(
        before=_of("urBindlessImagesSignalExternalSemaphoreExp")
    ),
    # Command buffers
    "urCommandBufferGetInfoExp": _asks_once("REFERENCE_COUNT", propSize=4),
    "urCommandBufferAppendMemBufferReadExp": Recipe(pDst=lambda scene: scene.source),
    "urCommandBufferAppendMemBufferReadRectExp": Recipe(pDst=lambda scene: scene.source),
    # The lowest flag, which the releases name differently.
    "urCommandBufferAppendUSMPrefetchExp": Recipe(
        pMemory=lambda scene: scene.allocate("SHARED", SIZE), flags=1
    ),
    "urCommandBufferAppendUSMAdviseExp": Recipe(
        pMemory=lambda scene: scene.allocate("SHARED", SIZE), advice="DEFAULT"
    ),
    "urCommandBufferAppendNativeCommandExp": Recipe(hChildCommandBuffer=_child),
    "urCommandBufferFinalizeExp": Recipe(before=_of("urCommandBufferAppendKernelLaunchExp")),
    "urEnqueueCommandBufferExp": Recipe(before=_of("urCommandBufferFinalizeExp")),
    "urCommandBufferUpdateKernelLaunchExp": Recipe(
        before=_updatable_command,
        pUpdateKernelLaunch=lambda scene: [{"hCommand": _updatable_command(scene), "newWorkDim": 1}],
    ),
    "urCommandBufferUpdateWaitEventsExp": Recipe(
        phEventWaitList=lambda scene: [scene.queue.enqueue("EventsWait")]
    ),
    # Graphs
    "urQueueBeginGraphCaptureExp": Recipe(
        before=lambda scene: (scene.source, scene.destination), shows=_capturing, undo=_end_capture
    ),
    "urQueueBeginCaptureIntoGraphExp": Recipe(shows=_capturing, undo=_end_capture),
    "urQueueEndGraphCaptureExp": Recipe(before=_captured),
    "urQueueGetGraphExp": Recipe(before=_captured),
    "urGraphInstantiateGraphExp": Recipe(hGraph=_of("urQueueEndGraphCaptureExp")),
    "urEnqueueGraphExp": Recipe(hGraph=_of("urGraphInstantiateGraphExp")),
    "urGraphDumpContentsExp": Recipe(filePath=lambda scene: f"{scene.folder()}/graph.dot"),
}
