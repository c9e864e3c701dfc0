"""An argument for each parameter of the experimental functions, and the steps before and after a call."""

import re
from collections.abc import Callable
from typing import Any

from ur_bindings import Call, Chained, HostMemory
from ur_bindings.spec import Function, Parameter
from ur_conformance.testing import host_lacks, machine_lacks, needs, requires
from ur_conformance.testing.experimental.promises import Promise, says_yes
from ur_conformance.testing.kinds import IMAGE_FORMAT

# It is given the scene, whose module imports this one.
_Step = Callable[[Any], Any]
SIZE = 4096
DATA = bytes(range(256)) * (SIZE // 256)
_IMAGE = {"type": "IMAGE2D", "width": 128, "height": 8, "depth": 0, "numMipLevel": 1}
_ROWS = _IMAGE | {"rowPitch": SIZE // 8}
_ORIGIN = (0, 0, 0)


def _of(function: str, index: int | None = None, **given: Any) -> _Step:
    """What another function gives, or one of its outputs."""

    def provide(scene: Any) -> Any:
        made = scene.made_by(function, **given)
        return made if index is None else made[index]

    return provide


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


_IMAGE_MEMORY = _of("urBindlessImagesImageAllocateExp")
_MIPMAP = _of("urBindlessImagesImageAllocateExp", pImageDesc=_IMAGE | {"numMipLevel": 2})
_SEMAPHORE = _of("urBindlessImagesImportExternalSemaphoreExp")

# By a pattern for `function.parameter`; the first that fits counts. A callable is given the scene.
REQUIRED: dict[str, Any] = {
    r"\.hContext$": lambda scene: scene.context,
    r"\.(hDevice|commandDevice)$": lambda scene: scene.device,
    r"\.phDevices$": lambda scene: [scene.device],
    r"\.peerDevice$": _peer,
    r"TimestampRecordingExp\.hQueue$": _timed_queue,
    r"\.hQueue$": lambda scene: scene.queue,
    r"\.hKernel$": lambda scene: scene.kernel,
    r"\.(hBuffer|hSrcMem|hDstMem)$": lambda scene: scene.context.buffer(SIZE),
    r"\.pSrc$": lambda scene: scene.source,
    r"MemBufferRead.*\.pDst$": lambda scene: scene.source,
    r"(Prefetch|Advise)Exp\.pMemory$": lambda scene: scene.allocate("SHARED", SIZE),
    r"\.(pDst|pMemory)$": lambda scene: scene.destination,
    r"\.pfn": lambda scene: scene.listener,
    r"\.(size|newThreshold)$": SIZE,
    r"\.(workDim|mipmapLevel|waitValue|signalValue)$": 1,
    r"\.p(Global|Local)WorkSize$": [1],
    r"\.pGlobalWorkOffset$": [0],
    r"\.(offset|srcOffset|dstOffset|alignment|minBytesToKeep|dynamicSharedMemorySize)$": 0,
    r"\.(blocking|hasWaitValue|hasSignalValue)$": False,
    r"\.launchPropList$": [{"id": "IGNORE"}],
    # Programs
    r"(Build|Compile)Exp\.hProgram$": lambda scene: scene.unbuilt(),
    r"ProgramLinkExp\.phPrograms$": lambda scene: [scene.unbuilt().compile(scene.context)],
    r"DynamicLinkExp\.phPrograms$": lambda scene: [scene.unbuilt().build(scene.context)],
    # Memory
    r"EnqueueUSMFreeExp\.pMem$": _of("urEnqueueUSMDeviceAllocExp", 0),
    r"\.pPoolDesc$": {"flags": "USE_NATIVE_MEMORY_POOL_EXP"},
    # Any other would outlast the case as the device's pool.
    r"SetDevicePoolExp\.hPool$": _of("urUSMPoolGetDefaultDevicePoolExp"),
    r"\.hPool$": _of("urUSMPoolCreateExp"),
    r"USMPool.*\.propName$": "RELEASE_THRESHOLD_EXP",
    r"SetInfoExp\.pPropValue$": SIZE.to_bytes(8, "little"),
    r"PeerAccessGetInfoExp\.propName$": 0,
    r"(PeerAccess|CommandBuffer)GetInfoExp\.propSize$": 4,
    r"\.propSize$": 8,
    r"\.widthInBytes$": 64,
    r"\.(height|elementSizeBytes)$": 4,
    r"\.pHostMem$|USM(Import|Release)Exp\.pMem$": _own_pages,
    r"\.(handleTypeToExport|memHandleType|semHandleType)$": "OPAQUE_FD",
    r"MemoryExport.*\.pMem$": _of("urMemoryExportAllocExportableMemoryExp"),
    r"\.pMemHandleRet$": lambda scene: HostMemory(8),
    # Between processes
    r"IPCGetMemHandleExp\.pMem$": lambda scene: scene.destination,
    r"\.pIPCMemHandleData$": _of("urIPCGetMemHandleExp", 0),
    r"\.ipcMemHandleDataSize$": _of("urIPCGetMemHandleExp", 1),
    r"IPCCloseMemHandleExp\.pMem$": _of("urIPCOpenMemHandleExp"),
    r"IPCGetPhysMemHandleExp\.hPhysMem$": _shared_physical_memory,
    r"\.pIPCPhysMemHandleData$": _of("urIPCGetPhysMemHandleExp", 0),
    r"\.ipcPhysMemHandleDataSize$": _of("urIPCGetPhysMemHandleExp", 1),
    r"IPCClosePhysMemHandleExp\.hPhysMem$": _of("urIPCOpenPhysMemHandleExp"),
    r"IPCGetEventHandleExp\.hEvent$": _shared_event,
    r"\.pIPCEventHandleData$": _of("urIPCGetEventHandleExp", 0),
    r"\.ipcEventHandleDataSize$": _of("urIPCGetEventHandleExp", 1),
    r"\.(pEventDesc|pSamplerDesc|pCommandBufferDesc)$": {},
    # Bindless images
    r"ImageFormat$": IMAGE_FORMAT,
    r"\.pImageDesc$": _IMAGE,
    r"\.p(Src|Dst)ImageDesc$": _ROWS,
    r"\.pCopyRegion$": {"copyExtent": (128, 8, 1)},
    r"\.imageCopyInputTypes$": "MEM_TO_MEM",
    r"\.imageMemHandleType$": "OPAQUE_HANDLE",
    r"ImageGetInfoExp\.propName$": "WIDTH",
    r"\.hSampler$": lambda scene: scene.context.sampler(),
    r"Mipmap.*\.(hImageMem|hMem)$": _MIPMAP,
    r"\.hImageMem$": _IMAGE_MEMORY,
    r"Unsampled.*\.hImage$": _of("urBindlessImagesUnsampledImageCreateExp"),
    r"\.hImage$": _of("urBindlessImagesSampledImageCreateExp"),
    r"\.pExternalMemDesc$": lambda scene: _external(scene, "urBindlessImagesImportExternalMemoryExp"),
    r"\.hExternalMem$": _of("urBindlessImagesImportExternalMemoryExp"),
    r"FreeMappedLinearMemoryExp\.pMem$": _of("urBindlessImagesMapExternalLinearMemoryExp"),
    r"\.pExternalSemaphoreDesc$": lambda scene: _external(
        scene, "urBindlessImagesImportExternalSemaphoreExp"
    ),
    r"\.h(External)?Semaphore$": _SEMAPHORE,
    # Command buffers
    r"\.hCommandBuffer$": _of("urCommandBufferCreateExp"),
    r"\.hCommand$": _updatable_command,
    r"\.pUpdateKernelLaunch$": lambda scene: [{"hCommand": _updatable_command(scene), "newWorkDim": 1}],
    r"\.numKernelUpdates$": 1,
    r"CommandBufferGetInfoExp\.propName$": "REFERENCE_COUNT",
    r"\.pPattern$": DATA[:4],
    r"\.patternSize$": 4,
    r"\.(srcOrigin|dstOrigin|bufferOffset|hostOffset)$": _ORIGIN,
    r"\.region$": (64, 2, 1),
    r"RowPitch$": 64,
    r"SlicePitch$": 128,
    # Graphs
    r"EnqueueGraphExp\.hGraph$|\.hExecutableGraph$": _of("urGraphInstantiateGraphExp"),
    r"GraphInstantiateGraphExp\.hGraph$": _of("urQueueEndGraphCaptureExp"),
    r"\.hGraph$": _of("urGraphCreateExp"),
    r"\.filePath$": lambda scene: f"{scene.folder()}/graph.dot",
}
# Parameters that the bindings would leave empty, and that a valid call here needs.
ALSO: dict[str, Any] = {
    r"GetInfoExp\.pPropValue$": lambda scene: HostMemory(8),
    r"\.pGlobalWorkOffset$": [0],
    # One adapter reads three sizes whatever the dimension, and would answer by what lies beyond.
    r"CooperativeKernelLaunchExp\.pLocalWorkSize$": [1, 1, 1],
    r"\.pLocalWorkSize$": [1],
    r"\.imageCopyFlags$": "HOST_TO_DEVICE",
    # The lowest flag, which the releases name differently.
    r"PrefetchExp\.flags$": 1,
    r"\.hChildCommandBuffer$": _child,
    r"\.advice$": "DEFAULT",
    r"UpdateWaitEventsExp\.phEventWaitList$": lambda scene: [scene.queue.enqueue("EventsWait")],
}


def _is_left_to_the_bindings(function: Function, parameter: Parameter) -> bool:
    is_count = any(other.count == parameter.name for other in function.parameters)
    is_output = parameter.output and parameter.type != "void *"
    return is_count or is_output or parameter.optional or parameter.type.endswith("_flags_t")


def row_for(function: Function, parameter: Parameter) -> Any:
    """The entry of the tables, or None where the bindings fill the parameter in."""
    is_left, key = _is_left_to_the_bindings(function, parameter), f"{function.name}.{parameter.name}"
    for pattern, row in (ALSO if is_left else REQUIRED).items():
        if re.search(pattern, key):
            return row
    if is_left:
        return None
    raise LookupError(f"{key} has no argument: add one to {__name__}")


def argument_for(scene: Any, function: Function, parameter: Parameter) -> Any:
    row = row_for(function, parameter)
    return row(scene) if callable(row) else row


def _try(function: str) -> _Step:
    """For a step that gives no handle: the function can still be called if that was declined."""
    return lambda scene: scene.attempt(function)


def _recorded(scene: Any) -> None:
    scene.made_by("urCommandBufferAppendKernelLaunchExp")


def _captured(scene: Any) -> None:
    if scene.attempt("urQueueBeginGraphCaptureExp").ok:
        scene.queue.enqueue("USMMemcpy", False, scene.destination, scene.source, SIZE, phEvent=None)


def _end_capture(scene: Any, call: Call) -> None:
    if "urQueueEndGraphCaptureExp" not in scene.called:
        ended = scene.runtime.attempt("urQueueEndGraphCaptureExp", scene.queue)
        if ended.ok and "hGraph" in call.arguments:
            # It is the graph that the case already owns.
            scene.session.ledger.forget(ended.value)


def _disable_peer(scene: Any, call: Call) -> None:
    if "urUsmP2PDisablePeerAccessExp" not in scene.called:
        scene.runtime.attempt("urUsmP2PDisablePeerAccessExp", **call.arguments)


# By a pattern in the function's name.
BEFORE: dict[str, _Step] = {
    "CommandBufferFinalize": _recorded,
    "EnqueueCommandBuffer": _of("urCommandBufferFinalizeExp"),
    "CommandBufferUpdateKernelLaunch": _updatable_command,
    "BeginGraphCapture": lambda scene: (scene.source, scene.destination),
    "EndGraphCapture|QueueGetGraph": _captured,
    "DisablePeerAccess": _try("urUsmP2PEnablePeerAccessExp"),
    "HostAllocUnregister": _try("urUSMHostAllocRegisterExp"),
    "USMRelease": _try("urUSMImportExp"),
    "WaitExternalSemaphore": _of("urBindlessImagesSignalExternalSemaphoreExp"),
}
# What undoes a call that has succeeded, where releasing what it gave does not.
AFTER = {
    "urQueueBeginGraphCaptureExp": _end_capture,
    "urQueueBeginCaptureIntoGraphExp": _end_capture,
    "urUsmP2PEnablePeerAccessExp": _disable_peer,
}
