"""The remaining experimental functions in the table of calls, and default values for their arguments."""

import os
from collections.abc import Callable
from tempfile import TemporaryDirectory
from typing import Any

from ur_bindings import Call, Chained, HostMemory
from ur_conformance.base.files import memory_file
from ur_conformance.testing import host_lacks, machine_lacks, needs, operands, requires
from ur_conformance.testing.experimental import Promise, says_yes
from ur_conformance.testing.recipes.objects import IMAGE_FORMAT
from ur_conformance.testing.recipes.programs import affine_arguments
from ur_conformance.testing.recipes.row import Recipe, Step, output_of, the

SIZE = 4096
_DATA = bytes(range(256)) * (SIZE // 256)


def _source(rig: Any) -> Any:
    return rig.cached("source", lambda: rig.host(_DATA))


def _destination(rig: Any) -> Any:
    def zeroed() -> Any:
        memory = rig.allocate("DEVICE", SIZE)
        rig.queue.write(memory, bytes(SIZE))
        rig.queue.finish()
        return memory

    return rig.cached("destination", zeroed)


def _shared_usm(rig: Any) -> Any:
    return rig.allocate("SHARED", SIZE)


def _plain_host_memory(rig: Any) -> Any:
    """Return host pages that are not USM, for functions that register memory unknown to the runtime.

    A driver may still have them registered after the test, so no other test gets them and they are kept.
    """
    pages = rig.cached("own pages", lambda: HostMemory(_DATA, alignment=SIZE))
    rig.session.once("host ranges", list).append(pages)
    return pages


def _try(function: str) -> Step:
    """Return a set-up step that calls the UR function `function`, and ignores an error from that call."""
    return lambda rig: rig.attempt(function)


def _peer(rig: Any) -> Any:
    others = [device for device in rig.session.devices if device != rig.device]
    if rig.promise("urUsmP2PEnablePeerAccessExp") is not Promise.YES:
        return (others or [rig.device])[0]
    requires(others, machine_lacks("a second root device"))
    return others[0]


def _external_object(rig: Any, function: str) -> Any:
    """Return an import descriptor for a plain in-memory file. Skip if a real driver would try to use it.

    Memory that this process exports is no substitute: once that is mapped as an image, exports can fail.
    """
    target = rig.session.target
    takes_any_file = target.simulated or (target.virtual and "Memory" in function)
    will_decline = rig.promise(function) is not Promise.YES
    requires(takes_any_file or will_decline, host_lacks("another API that can export an object to import"))
    # A successful import owns the descriptor. After a failed import it stays open until the process ends.
    descriptor = memory_file("external")
    os.ftruncate(descriptor, SIZE)
    return {"pNext": Chained("ur_exp_file_descriptor_t", fd=descriptor)}


def _shared_event(rig: Any) -> Any:
    if rig.promise("urIPCGetEventHandleExp") is Promise.YES:
        return rig.output_of("urEventCreateExp", pEventDesc={"flags": "IPC_EXP"})
    return rig.queue.enqueue("EventsWait")


def _shared_physical_memory(rig: Any) -> Any:
    needs.virtual_memory.require(rig.session)
    flags = ["ENABLE_IPC"] if rig.promise("urIPCGetPhysMemHandleExp") is Promise.YES else []
    return rig.context.physical_memory(rig.device, rig.page_size, {"flags": flags})


def _updatable_command(rig: Any) -> Any:
    commands = rig.output_of("urCommandBufferCreateExp", pCommandBufferDesc={"isUpdatable": True})
    waits = {"phEventWaitList": [rig.queue.enqueue("EventsWait")]} if commands.offers("phEvent") else {}
    *_, command = rig.output_of("urCommandBufferAppendKernelLaunchExp", **waits)
    rig.output_of("urCommandBufferFinalizeExp")
    return command


def _child_command_buffer(rig: Any) -> Any:
    """Return a command buffer for a native command if the device has subgraphs, and otherwise None."""
    rig.output_of("urCommandBufferCreateExp")
    has_subgraphs = says_yes(rig.device, "COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP")
    return rig.context.command_buffer(rig.device) if has_subgraphs else None


def _record_and_run_a_copy(rig: Any, commands: Any) -> object:
    queue, source, destination = rig.new_queue(), operands.new_buffer(rig), operands.new_buffer(rig)
    queue.write(source, operands.DATA)
    commands.append("MemBufferCopy", source, destination, 0, 0, operands.SIZE)
    queue.enqueue("CommandBufferExp", commands.finalize()).wait()
    return queue.read(destination, operands.SIZE)


def _recording(**more: Any) -> Recipe:
    """Describe how to test a command buffer function: record a buffer copy, run it, and read the result."""
    return Recipe(make=lambda rig: rig.new_command_buffer(isInOrder=True), use=_record_and_run_a_copy, **more)


def _capture_a_copy(rig: Any) -> None:
    if rig.attempt("urQueueBeginGraphCaptureExp").ok:
        rig.queue.enqueue("USMMemcpy", False, _destination(rig), _source(rig), SIZE, phEvent=None)


def _is_capturing(rig: Any, call: Call) -> object:
    return rig.attempt("urQueueIsGraphCaptureEnabledExp").outputs["pResult"]


def _end_capture(rig: Any, call: Call) -> None:
    if "urQueueEndGraphCaptureExp" not in rig.called:
        ended = rig.runtime.attempt("urQueueEndGraphCaptureExp", rig.queue)
        if ended.ok and "hGraph" in call.arguments:
            # The call returned the graph that the test already owns, which must be destroyed only once.
            rig.session.cleanup.forget(ended.value)


def _disable_peer_access(rig: Any, call: Call) -> None:
    if "urUsmP2PDisablePeerAccessExp" not in rig.called:
        rig.runtime.attempt("urUsmP2PDisablePeerAccessExp", **call.arguments)


def _destination_is_written(rig: Any, call: Call) -> object:
    return any(rig.queue.read(_destination(rig), SIZE))


def _is_written(parameter: str) -> Callable[[Any, Call], object]:
    return lambda rig, call: set(call.arguments[parameter].data) != {0xA5}


def _asks_once(query: str | int, **more: Any) -> Recipe:
    return Recipe(propName=query, pPropValue=lambda _: HostMemory(8), shows=_is_written("pPropValue"), **more)


_IMAGE = {"type": "IMAGE2D", "width": 128, "height": 8, "depth": 0, "numMipLevel": 1}
_MIPMAP = output_of("urBindlessImagesImageAllocateExp", pImageDesc=_IMAGE | {"numMipLevel": 2})
_EXPORTABLE = output_of("urMemoryExportAllocExportableMemoryExp")

# Each key lists the names of the parameters that take its value.
USUAL: dict[str, Any] = {
    "commandDevice": the("Device"),
    "peerDevice": _peer,
    "pfnCallback pfnHostTask pfnNativeCommand pfnNativeEnqueue": lambda rig: rig.listener,
    # Memory
    "hBuffer hSrcMem hDstMem": lambda rig: rig.context.buffer(SIZE),
    "pSrc": _source,
    "pDst pMemory": _destination,
    "pHostMem": _plain_host_memory,
    "hPool": output_of("urUSMPoolCreateExp"),
    "size newThreshold": SIZE,
    "minBytesToKeep": 0,
    "handleTypeToExport memHandleType semHandleType": "OPAQUE_FD",
    # Between processes
    "pIPCMemHandleData": output_of("urIPCGetMemHandleExp", 0),
    "ipcMemHandleDataSize": output_of("urIPCGetMemHandleExp", 1),
    "pIPCPhysMemHandleData": output_of("urIPCGetPhysMemHandleExp", 0),
    "ipcPhysMemHandleDataSize": output_of("urIPCGetPhysMemHandleExp", 1),
    "pIPCEventHandleData": output_of("urIPCGetEventHandleExp", 0),
    "ipcEventHandleDataSize": output_of("urIPCGetEventHandleExp", 1),
    # Bindless images
    "pImageFormat pSrcImageFormat pDstImageFormat": IMAGE_FORMAT,
    "pImageDesc": _IMAGE,
    "pSrcImageDesc pDstImageDesc": _IMAGE | {"rowPitch": SIZE // 8},
    "imageMemHandleType": "OPAQUE_HANDLE",
    "hImageMem": output_of("urBindlessImagesImageAllocateExp"),
    "pExternalMemDesc": lambda rig: _external_object(rig, "urBindlessImagesImportExternalMemoryExp"),
    "hExternalMem": output_of("urBindlessImagesImportExternalMemoryExp"),
    "pExternalSemaphoreDesc": lambda rig: _external_object(rig, "urBindlessImagesImportExternalSemaphoreExp"),
    "hSemaphore hExternalSemaphore": output_of("urBindlessImagesImportExternalSemaphoreExp"),
    "hasWaitValue hasSignalValue": False,
    "waitValue signalValue": 1,
    # Command buffers and graphs
    "pEventDesc pSamplerDesc pCommandBufferDesc": {},
    "hCommandBuffer": output_of("urCommandBufferCreateExp"),
    "hCommand": _updatable_command,
    "hGraph": output_of("urGraphCreateExp"),
    "hExecutableGraph": output_of("urGraphInstantiateGraphExp"),
}

ROWS = {
    # Memory
    "urUSMPitchedAllocExp": Recipe(widthInBytes=64, height=4, elementSizeBytes=4),
    "urUSMContextMemcpyExp": Recipe(shows=_destination_is_written),
    "urUSMImportExp": Recipe(pMem=_plain_host_memory),
    "urUSMReleaseExp": Recipe(before=_try("urUSMImportExp"), pMem=_plain_host_memory),
    "urUSMHostAllocUnregisterExp": Recipe(before=_try("urUSMHostAllocRegisterExp")),
    "urEnqueueUSMFreeExp": Recipe(pMem=output_of("urEnqueueUSMDeviceAllocExp", 0)),
    "urUSMPoolCreateExp": Recipe(pPoolDesc={"flags": "USE_NATIVE_MEMORY_POOL_EXP"}),
    "urUSMPoolGetInfoExp": _asks_once("RELEASE_THRESHOLD_EXP"),
    "urUSMPoolSetInfoExp": Recipe(
        propName="RELEASE_THRESHOLD_EXP", pPropValue=SIZE.to_bytes(8, "little"), propSize=8
    ),
    # The default pool is set, since any other pool would remain the device's pool after the test.
    "urUSMPoolSetDevicePoolExp": Recipe(hPool=output_of("urUSMPoolGetDefaultDevicePoolExp")),
    # Between devices and processes
    "urUsmP2PEnablePeerAccessExp": Recipe(undo=_disable_peer_access),
    "urUsmP2PDisablePeerAccessExp": Recipe(before=_try("urUsmP2PEnablePeerAccessExp")),
    "urUsmP2PPeerAccessGetInfoExp": _asks_once(0, propSize=4),
    "urMemoryExportExportMemoryHandleExp": Recipe(
        pMem=_EXPORTABLE, pMemHandleRet=lambda rig: HostMemory(8), shows=_is_written("pMemHandleRet")
    ),
    "urMemoryExportFreeExportableMemoryExp": Recipe(pMem=_EXPORTABLE),
    "urIPCGetMemHandleExp": Recipe(pMem=_destination),
    "urIPCCloseMemHandleExp": Recipe(pMem=output_of("urIPCOpenMemHandleExp")),
    "urIPCGetPhysMemHandleExp": Recipe(hPhysMem=_shared_physical_memory),
    "urIPCClosePhysMemHandleExp": Recipe(hPhysMem=output_of("urIPCOpenPhysMemHandleExp")),
    "urIPCGetEventHandleExp": Recipe(hEvent=_shared_event),
    # Bindless images
    "urBindlessImagesImageGetInfoExp": _asks_once("WIDTH"),
    "urBindlessImagesImageCopyExp": Recipe(
        pCopyRegion={"copyExtent": (128, 8, 1)},
        imageCopyFlags="HOST_TO_DEVICE",
        imageCopyInputTypes="MEM_TO_MEM",
        shows=_destination_is_written,
    ),
    "urBindlessImagesSampledImageCreateExp": Recipe(hSampler=lambda rig: rig.context.sampler()),
    "urBindlessImagesSampledImageHandleDestroyExp": Recipe(
        hImage=output_of("urBindlessImagesSampledImageCreateExp")
    ),
    "urBindlessImagesUnsampledImageHandleDestroyExp": Recipe(
        hImage=output_of("urBindlessImagesUnsampledImageCreateExp")
    ),
    "urBindlessImagesMipmapGetLevelExp": Recipe(hImageMem=_MIPMAP, mipmapLevel=1),
    "urBindlessImagesMipmapFreeExp": Recipe(hMem=_MIPMAP),
    "urBindlessImagesFreeMappedLinearMemoryExp": Recipe(
        pMem=output_of("urBindlessImagesMapExternalLinearMemoryExp")
    ),
    "urBindlessImagesWaitExternalSemaphoreExp": Recipe(
        before=output_of("urBindlessImagesSignalExternalSemaphoreExp")
    ),
    # Command buffers
    "urCommandBufferCreateExp": _recording(),
    **dict.fromkeys(
        ["urCommandBufferAppendKernelLaunchWithArgsExp", "urEnqueueKernelLaunchWithArgsExp"],
        Recipe(hKernel=lambda rig: rig.kernel("affine"), pArgs=affine_arguments),
    ),
    "urCommandBufferAppendMemBufferCopyExp": _recording(),
    "urCommandBufferGetInfoExp": _asks_once("REFERENCE_COUNT", propSize=4),
    "urCommandBufferAppendMemBufferReadExp": Recipe(pDst=_source),
    "urCommandBufferAppendMemBufferReadRectExp": Recipe(pDst=_source),
    # The releases have different names for the lowest flag, which migrates to the device.
    "urCommandBufferAppendUSMPrefetchExp": Recipe(pMemory=_shared_usm, flags=1),
    "urCommandBufferAppendUSMAdviseExp": Recipe(pMemory=_shared_usm),
    "urCommandBufferAppendNativeCommandExp": Recipe(hChildCommandBuffer=_child_command_buffer),
    "urCommandBufferFinalizeExp": _recording(before=output_of("urCommandBufferAppendKernelLaunchExp")),
    "urEnqueueCommandBufferExp": _recording(before=output_of("urCommandBufferFinalizeExp")),
    "urCommandBufferUpdateKernelLaunchExp": Recipe(
        before=_updatable_command,
        pUpdateKernelLaunch=lambda rig: [{"hCommand": _updatable_command(rig), "newWorkDim": 1}],
    ),
    "urCommandBufferUpdateWaitEventsExp": Recipe(
        phEventWaitList=lambda rig: [rig.queue.enqueue("EventsWait")]
    ),
    # Graphs
    "urQueueBeginGraphCaptureExp": Recipe(
        before=lambda rig: (_source(rig), _destination(rig)), shows=_is_capturing, undo=_end_capture
    ),
    "urQueueBeginCaptureIntoGraphExp": Recipe(shows=_is_capturing, undo=_end_capture),
    "urQueueEndGraphCaptureExp": Recipe(before=_capture_a_copy),
    "urQueueGetGraphExp": Recipe(before=_capture_a_copy),
    "urGraphInstantiateGraphExp": Recipe(hGraph=output_of("urQueueEndGraphCaptureExp")),
    "urGraphDumpContentsExp": Recipe(
        filePath=lambda rig: f"{rig.closing.enter_context(TemporaryDirectory())}/graph.dot"
    ),
}

# These functions need only the usual arguments. A function that is neither here nor in a row is new to the
# suite, which does not guess how to call it.
_PLAIN = {
    "urBindlessImages": """GetImageMemoryHandleTypeSupport GetImageSampledHandleSupport
        GetImageUnsampledHandleSupport ImageAllocate ImageFree ImportExternalMemory ImportExternalSemaphore
        MapExternalArray MapExternalLinearMemory ReleaseExternalMemory ReleaseExternalSemaphore
        SignalExternalSemaphore SupportsImportingHandleType UnsampledImageCreate""",
    "urCommandBuffer": """AppendKernelLaunch AppendMemBufferCopyRect
        AppendMemBufferFill AppendMemBufferWrite AppendMemBufferWriteRect AppendUSMFill AppendUSMMemcpy
        GetNativeHandle Release Retain UpdateSignalEvent""",
    "urEnqueue": "USMDeviceAlloc USMHostAlloc USMSharedAlloc",
    "urGraph": """Create Destroy ExecutableGraphDestroy ExecutableGraphGetNativeHandle GetId GetNativeHandle
        IsEmpty SetDestructionCallback""",
    "urIPC": "OpenEventHandle OpenMemHandle OpenPhysMemHandle PutEventHandle PutMemHandle PutPhysMemHandle",
    "urUSM": """HostAllocRegister PoolDestroy PoolGetDefaultDevicePool PoolGetDevicePool PoolSetThreshold
        PoolTrimTo""",
    "ur": """DeviceWait EventCreate KernelSuggestMaxCooperativeGroupCount MemoryExportAllocExportableMemory
        QueueIsGraphCaptureEnabled""",
}
WITHOUT_ROW = {f"{prefix}{name}Exp" for prefix, names in _PLAIN.items() for name in names.split()}
