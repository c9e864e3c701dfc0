"""What the static loader inside each adapter asks of the dynamic one, and the gaps."""

from typing import Annotated

from ur_conformance.sim.level_zero.api import fill, version, ze
from ur_conformance.sim.parameters import U32, Address, AddressPointer, Pointer, SizePointer

API_VERSION = version(1, 14)

_TABLES = {
    "ze": """CommandList CommandListExp CommandQueue Context Device DeviceExp Driver DriverExp Event EventExp
        EventPool ExecutableGraph FabricEdgeExp FabricVertexExp Fence Global Graph Image ImageExp Kernel
        KernelExp Mem MemExp Module ModuleBuildLog PhysicalMem RTASBuilder RTASBuilderExp
        RTASParallelOperation RTASParallelOperationExp Sampler VirtualMem""",
    "zel": "TracerApi",
    "zer": "Global",
    "zes": """Device DeviceExp Diagnostics Driver DriverExp Engine FabricPort Fan Firmware FirmwareExp
        Frequency Global Led Memory Overclock PerformanceFactor Power Psu Ras RasExp Scheduler Standby
        Temperature VFManagementExp""",
    "zet": """CommandList CommandListExp Context Debug Device DeviceExp Kernel Metric MetricDecoderExp
        MetricExp MetricGroup MetricGroupExp MetricProgrammableExp MetricQuery MetricQueryPool
        MetricStreamer MetricTracerExp Module TracerExp""",
}
# The adapters call these for experimental UR functions only.
_EXPERIMENTAL = {
    "zeCommandList": """AppendGraphExt AppendHostFunction AppendSignalExternalSemaphoreExt
        AppendWaitExternalSemaphoreExt BeginCaptureIntoGraphExt BeginGraphCaptureExt EndGraphCaptureExt
        GetGraphExt GetNextCommandIdExp GetNextCommandIdWithKernelsExp IsGraphCaptureEnabledExt
        UpdateMutableCommandKernelsExp UpdateMutableCommandSignalEventExp UpdateMutableCommandWaitEventsExp
        UpdateMutableCommandsExp""",
    "zeDevice": "GetVectorWidthPropertiesExt ImportExternalSemaphoreExt ReleaseExternalSemaphoreExt",
    "zeEventCounterBased": "CloseIpcHandle GetIpcHandle OpenIpcHandle",
    "zeExecutableGraph": "DestroyExt",
    "zeGraph": "CreateExt DestroyExt DumpContentsExt InstantiateExt IsEmptyExt SetDestructionCallbackExt",
    "zeImage": "GetDeviceOffsetExp ViewCreateExt",
    "zeMem": "CloseIpcHandle GetIpcHandle GetPitchFor2dImage OpenIpcHandle PutIpcHandle",
    "zePhysicalMem": "GetProperties",
}
NOT_SIMULATED = [prefix + name for prefix, names in _EXPERIMENTAL.items() for name in names.split()]


def _nothing_to_do() -> None:
    """The tables may stay empty, because the static loader then looks each function up by name."""


ze.export(
    _nothing_to_do,
    "zeLoaderInit",
    "zelLoaderDriverCheck",
    *(f"{api}Get{table}ProcAddrTable" for api, tables in _TABLES.items() for table in tables.split()),
)


@ze.entry
def zeLoaderGetTracingHandle() -> Address:
    return 0


@ze.entry
def zelLoaderGetVersionsInternal(
    count: SizePointer, versions: Annotated[Pointer, "zel_component_version_t *"]
) -> None:
    count[0] = 1
    if versions:
        fill(versions, component_name=b"loader", spec_version=API_VERSION, component_lib_version=[1, 26, 0])


@ze.entry
def zelLoaderTranslateHandleInternal(kind: U32, handle: Address, translated: AddressPointer) -> None:
    translated[0] = handle
