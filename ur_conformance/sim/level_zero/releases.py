"""The functions and extensions that each simulated release of Intel's driver and loader has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

# The functions that each minor version of the API added.
_FUNCTIONS_SINCE = {
    9: """zeCommandListGetNextCommandIdExp zeCommandListImmediateAppendCommandListsExp
        zeCommandListIsImmediate zeCommandListUpdateMutableCommandSignalEventExp
        zeCommandListUpdateMutableCommandWaitEventsExp zeCommandListUpdateMutableCommandsExp
        zeImageGetDeviceOffsetExp zeMemGetPitchFor2dImage zesDriverGetDeviceByUuidExp""",
    10: """zeCommandListGetNextCommandIdWithKernelsExp zeCommandListUpdateMutableCommandKernelsExp
        zeInitDrivers""",
    12: """zeCommandListAppendSignalExternalSemaphoreExt zeCommandListAppendWaitExternalSemaphoreExt
        zeDeviceImportExternalSemaphoreExt zeDeviceReleaseExternalSemaphoreExt""",
    13: "zeDeviceGetVectorWidthPropertiesExt",
    14: "zeCommandListAppendLaunchKernelWithArguments zeDeviceSynchronize zeDriverGetDefaultContext",
    15: """zeEventCounterBasedCloseIpcHandle zeEventCounterBasedGetIpcHandle zeEventCounterBasedOpenIpcHandle
        zePhysicalMemGetProperties""",
    17: """zeCommandListAppendGraphExt zeCommandListAppendHostFunction zeCommandListBeginCaptureIntoGraphExt
        zeCommandListBeginGraphCaptureExt zeCommandListEndGraphCaptureExt zeCommandListGetGraphExt
        zeCommandListIsGraphCaptureEnabledExt zeExecutableGraphDestroyExt zeExecutableGraphGetSourceGraphExt
        zeGraphCreateExt zeGraphDestroyExt zeGraphDumpContentsExt zeGraphInstantiateExt zeGraphIsEmptyExt
        zeGraphSetDestructionCallbackExt""",
}
SINCE = {name: minor for minor, names in _FUNCTIONS_SINCE.items() for name in names.split()}


def version(major: int, minor: int) -> int:
    return major << 16 | minor


@dataclass(frozen=True)
class Release:
    version: tuple[int, int, int]
    # The minor version of the API that the driver reports, and the one whose functions it really has.
    api: int
    functions: int
    loader: tuple[int, int, int]
    loader_api: int
    # The extensions that the driver lists, and the functions whose address it gives by name.
    offers: str
    # The minor versions of extensions that other releases do not list, or list as 1.0.
    adds: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def extensions(self) -> dict[str, int]:
        """The minor version of each extension that the driver lists."""
        return {name: 0 for name in self.offers.split() if name.startswith("ZE_")} | dict(self.adds)

    @property
    def is_recent(self) -> bool:
        """Whether the driver knows the later extension structs. An old driver leaves them untouched."""
        return self.offers == _LATEST

    def has_function(self, name: str) -> bool:
        return SINCE.get(name, 0) <= self.functions


_OF_2023 = """
    ZE_experimental_global_offset ZE_experimental_module_program ZE_experimental_relaxed_allocation_limits
    ZE_extension_device_ip_version ZE_extension_device_memory_properties ZE_extension_float_atomics
    ZE_extension_memory_free_policies ZE_extension_pci_properties
    zexDriverImportExternalPointer zexDriverReleaseImportedPointer"""
_OF_2024 = f"""{_OF_2023}
    ZE_experimental_bindless_image ZE_experimental_event_pool_counter_based ZE_extension_image_copy
    ZE_extension_kernel_max_group_size_properties ZE_intel_get_driver_version_string
    zeImageGetDeviceOffsetExp zeIntelGetDriverVersionString zeMemGetPitchFor2dImage"""
_OF_2025 = f"""{_OF_2024}
    ZE_experimental_immediate_command_list_append ZE_extension_external_semaphores
    zexCounterBasedEventCreate2"""
_LATEST = f"""{_OF_2025}
    ZE_experimental_mutable_command_list ZE_experimental_record_replay_graph
    ZE_extension_device_cache_line_size ZE_extension_device_vector_sizes ZE_extension_eu_count
    ZE_extension_external_memmap_sysmem ZE_extension_record_replay_graph
    ZE_intel_experimental_xe_device_properties
    zeCommandListAppendGraphExp zeCommandListAppendHostFunction zeCommandListBeginCaptureIntoGraphExp
    zeCommandListBeginGraphCaptureExp zeCommandListEndGraphCaptureExp zeCommandListGetGraphExp
    zeCommandListGetNextCommandIdExp zeCommandListGetNextCommandIdWithKernelsExp
    zeCommandListInstantiateGraphExp zeCommandListIsGraphCaptureEnabledExp
    zeCommandListUpdateMutableCommandKernelsExp zeCommandListUpdateMutableCommandSignalEventExp
    zeCommandListUpdateMutableCommandWaitEventsExp zeCommandListUpdateMutableCommandsExp
    zeExecutableGraphDestroyExp zeGraphCreateExp zeGraphDestroyExp zeGraphDumpContentsExp zeGraphGetIdExt
    zeGraphIsEmptyExp zeGraphSetDestructionCallbackExp"""
LUID = "ZE_extension_device_luid"
_OF_2026 = {
    LUID: 0,
    "ZE_experimental_mutable_command_list": 1,
    "ZE_extension_bfloat16_conversions": 0,
    "ZEX_intel_experimental_queue_copy_operations_offload_hint": 0,
}
RELEASES = {
    "23.43": Release((1, 3, 27642), 3, 7, (1, 14, 0), 7, _OF_2023),
    "24.39": Release((1, 6, 31294), 6, 9, (1, 17, 44), 9, _OF_2024),
    "25.18": Release((1, 6, 33578), 6, 12, (1, 21, 9), 12, _OF_2025),
    # The adapters choose their paths by the version: from 1.14.36035 a launch carries its own arguments.
    "default": Release((1, 15, 39122), 14, 17, (1, 26, 0), 14, _LATEST),
    "26.31": Release((1, 17, 39395), 17, 17, (1, 32, 0), 17, _LATEST, _OF_2026),
}
