"""The Level Zero loader's own functions, and the list of functions that are not simulated.

In Intel's wheels each adapter contains a static loader, which calls the functions that end in `Internal`.
An adapter that is built against an installed Level Zero calls the functions without that suffix.
"""

from typing import Annotated

from ur_conformance.sim.exports import U32, Address, Out, Pointer, Size, export
from ur_conformance.sim.level_zero.api import fill, ze
from ur_conformance.sim.level_zero.releases import RELEASES, Release, version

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
# No core UR function needs these. They are exported because the static loader would call a null pointer.
_GAPS = {
    "zeCommandList": """AppendImageCopy AppendLaunchKernelIndirect AppendLaunchKernelWithParameters
        AppendLaunchMultipleKernelsIndirect AppendMemoryCopyFromContext AppendMemoryCopyWithParameters
        AppendMemoryFillWithParameters AppendMemoryRangesBarrier CreateCloneExp GetContextHandle
        GetDeviceHandle GetFlags GetOrdinal ImmediateAppendCommandListsWithParameters ImmediateGetFlags
        ImmediateGetIndex ImmediateGetMode ImmediateGetPriority IsMutableExp
        UpdateMutableCommandSignalEventExp UpdateMutableCommandWaitEventsExp""",
    "zeCommandQueue": "GetFlags GetIndex GetMode GetOrdinal GetPriority",
    "zeContext": "CreateEx EvictImage GetStatus SystemBarrier",
    "zeDevice": """GetAggregatedCopyOffloadIncrementValue GetCounterBasedEventMaxValue GetFabricVertexExp
        GetRuntimeRequirements GetRuntimeRequirementsKey GetStatus ReserveCacheExt SetCacheAdviceExt
        ValidateRuntimeRequirements""",
    "zeDriver": "GetIpcProperties GetLastErrorDescription",
    "zeEvent": """CounterBasedCreate CounterBasedGetDeviceAddress GetCounterBasedFlags GetEventPool
        GetSignalScope GetWaitScope QueryKernelTimestampsExt QueryTimestampsExp""",
    "zeEventPool": "CloseIpcHandle GetContextHandle GetFlags GetIpcHandle OpenIpcHandle PutIpcHandle",
    "zeGraph": "GetPrimaryCommandListExt",
    "zeImage": "GetAllocPropertiesExt GetMemoryPropertiesExp GetProperties ViewCreateExp",
    "zeKernel": "GetAllocationPropertiesExp GetBinaryExp GetIndirectAccess SchedulingHintExp",
    "zeMem": """GetAtomicAccessAttributeExp GetFileDescriptorFromIpcHandleExp
        GetIpcHandleFromFileDescriptorExp GetIpcHandleWithProperties SetAtomicAccessAttributeExp""",
    "zeModule": "InspectLinkageExt",
}
NOT_SIMULATED = [prefix + name for prefix, names in _GAPS.items() for name in names.split()]


def release() -> Release:
    return RELEASES[ze.model.loader or ze.model.driver]


@export(
    "zeLoaderInit",
    "zelLoaderContextTeardown",
    "zelLoaderDriverCheck",
    "zelSetDelayLoaderContextTeardown",
    *(f"{api}Get{table}ProcAddrTable" for api, tables in _TABLES.items() for table in tables.split()),
)
def _nothing_to_do() -> None:
    """Succeed without doing anything. With empty tables, the static loader looks functions up by name."""


@export
def zeLoaderGetTracingHandle() -> Address:
    return 0


@export("zelLoaderGetVersions", "zelLoaderGetVersionsInternal")
def zelLoaderGetVersionsInternal(
    count: Out[Size], versions: Annotated[Pointer, "zel_component_version_t *"]
) -> None:
    count[0] = 1
    if versions:
        fill(versions, component_name=b"loader", component_lib_version=release().loader)
        versions.spec_version = version(1, release().loader_api)


@export("zelLoaderTranslateHandle", "zelLoaderTranslateHandleInternal")
def zelLoaderTranslateHandleInternal(kind: U32, handle: Address, translated: Out[Address]) -> None:
    translated[0] = handle


@export
def zelCheckIsLoaderInTearDown() -> U32:
    return False
