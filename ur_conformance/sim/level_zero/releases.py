"""The functions and extensions that each simulated release of Intel's driver and loader has."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def _names(text: str, prefix: str = "") -> frozenset[str]:
    return frozenset(prefix + name for name in text.split())


# By the minor version of the API that added them.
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


@dataclass(frozen=True)
class Release:
    version: tuple[int, int, int]
    # The minor version of the API that the driver reports, and of the one whose functions it has.
    api: int
    functions: int
    loader: tuple[int, int, int]
    loader_api: int
    # The only extensions that it lists, and functions whose address it gives. None stands for all.
    offers: frozenset[str] | None = None
    # The minor versions of extensions that other releases do not list, or list as 1.0.
    adds: Mapping[str, int] = field(default_factory=dict)

    def has(self, offered: str) -> bool:
        return self.offers is None or offered in self.offers

    def has_function(self, name: str) -> bool:
        return SINCE.get(name, 0) <= self.functions


_OF_2023 = (
    _names("global_offset module_program relaxed_allocation_limits", "ZE_experimental_")
    | _names("device_ip_version device_memory_properties float_atomics", "ZE_extension_")
    | _names("memory_free_policies pci_properties", "ZE_extension_")
    | _names("zexDriverImportExternalPointer zexDriverReleaseImportedPointer")
)
_OF_2024 = (
    _OF_2023
    | _names("bindless_image event_pool_counter_based", "ZE_experimental_")
    | _names("image_copy kernel_max_group_size_properties", "ZE_extension_")
    | _names("ZE_intel_get_driver_version_string zeIntelGetDriverVersionString")
    | _names("zeImageGetDeviceOffsetExp zeMemGetPitchFor2dImage")
)
_OF_2025 = _OF_2024 | {
    "ZE_experimental_immediate_command_list_append",
    "ZE_extension_external_semaphores",
    "zexCounterBasedEventCreate2",
}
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
    "default": Release((1, 15, 39122), 14, 17, (1, 26, 0), 14),
    "26.31": Release((1, 17, 39395), 17, 17, (1, 32, 0), 17, adds=_OF_2026),
}
