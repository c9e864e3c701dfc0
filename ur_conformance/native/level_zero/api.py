"""The part of the Level Zero ABI that the direct queries and the simulated driver use.

Enumerations and flags are declared as uint32_t, and handles and opaque pointers as uintptr_t.
"""

from typing import Any

from ur_conformance.base.cdecl import declare

SPIRV, NATIVE = 0, 1
FOREVER = 2**64 - 1
# The order of the `preferred` and `native` vector widths.
VECTOR_TYPES = ("char", "short", "int", "long", "float", "double", "half")

_ERRORS_FROM = {
    0x70000001: """DEVICE_LOST OUT_OF_HOST_MEMORY OUT_OF_DEVICE_MEMORY MODULE_BUILD_FAILURE
        MODULE_LINK_FAILURE DEVICE_REQUIRES_RESET DEVICE_IN_LOW_POWER_STATE""",
    0x70010000: "INSUFFICIENT_PERMISSIONS NOT_AVAILABLE",
    0x70020000: "DEPENDENCY_UNAVAILABLE",
    0x78000001: """UNINITIALIZED UNSUPPORTED_VERSION UNSUPPORTED_FEATURE INVALID_ARGUMENT INVALID_NULL_HANDLE
        HANDLE_OBJECT_IN_USE INVALID_NULL_POINTER INVALID_SIZE UNSUPPORTED_SIZE UNSUPPORTED_ALIGNMENT
        INVALID_SYNCHRONIZATION_OBJECT INVALID_ENUMERATION UNSUPPORTED_ENUMERATION UNSUPPORTED_IMAGE_FORMAT
        INVALID_NATIVE_BINARY INVALID_GLOBAL_NAME INVALID_KERNEL_NAME INVALID_FUNCTION_NAME
        INVALID_GROUP_SIZE_DIMENSION INVALID_GLOBAL_WIDTH_DIMENSION INVALID_KERNEL_ARGUMENT_INDEX
        INVALID_KERNEL_ARGUMENT_SIZE INVALID_KERNEL_ATTRIBUTE_VALUE INVALID_MODULE_UNLINKED
        INVALID_COMMAND_LIST_TYPE OVERLAPPING_REGIONS""",
    0x78000024: """INVALID_GRAPH GRAPH_CAPTURE_UNSUPPORTED GRAPH_CAPTURE_INVALIDATED
        GRAPH_CAPTURE_MERGE_ATTEMPT COMMAND_LIST_NOT_CAPTURING GRAPH_UNJOINED_FORKS GRAPH_INTERNAL_EVENT""",
    0x7FFFFFFE: "UNKNOWN",
}
_ANSWERS = {
    "SUCCESS": 0,
    "NOT_READY": 1,
    "QUERY_TRUE": 0x78000022,
    "QUERY_FALSE": 0x78000023,
    # Intel's experimental graph functions use other numbers for QUERY_TRUE and QUERY_FALSE.
    "QUERY_TRUE_EXP": 0x7FFF0000,
    "QUERY_FALSE_EXP": 0x7FFF0001,
}
RESULTS = {f"ZE_RESULT_{name}": code for name, code in _ANSWERS.items()} | {
    f"ZE_RESULT_ERROR_{name}": code
    for first, names in _ERRORS_FROM.items()
    for code, name in enumerate(names.split(), start=first)
}


_PLAIN = {
    "zel_component_version_t": """char component_name[64]; uint32_t spec_version;
        int component_lib_version[3];""",
    "ze_driver_extension_properties_t": "char name[256]; uint32_t version;",
    "ze_module_constants_t": "uint32_t numConstants; uint32_t *pConstantIds; uintptr_t *pConstantValues;",
    "ze_group_count_t": "uint32_t groupCountX, groupCountY, groupCountZ;",
    "ze_group_size_t": "uint32_t groupSizeX, groupSizeY, groupSizeZ;",
    "ze_copy_region_t": "uint32_t originX, originY, originZ, width, height, depth;",
    "ze_image_format_t": "uint32_t layout, type, x, y, z, w;",
    "ze_pci_address_ext_t": "uint32_t domain, bus, device, function;",
    "ze_pci_speed_ext_t": "int32_t genVersion, width; int64_t maxBandwidth;",
    "zes_uuid_t": "uint8_t id[16];",
}
# The structs that start with `stype` and `pNext`, each with its name, its `stype` and its other fields.
# The `stype` is None where nothing here sets or reads it. Sysman (zes) numbers its structs separately.
_CHAINED = {
    ("ze_driver_properties_t", None): "uint8_t uuid[16]; uint32_t driverVersion;",
    ("ze_device_properties_t", 0x3): """uint32_t type, vendorId, deviceId, flags, subdeviceId, coreClockRate;
        uint64_t maxMemAllocSize; uint32_t maxHardwareContexts, maxCommandQueuePriority, numThreadsPerEU,
        physicalEUSimdWidth, numEUsPerSubslice, numSubslicesPerSlice, numSlices; uint64_t timerResolution;
        uint32_t timestampValidBits, kernelTimestampValidBits; uint8_t uuid[16]; char name[256];""",
    ("ze_device_ip_version_ext_t", 0x1000F): "uint32_t ipVersion;",
    ("ze_device_luid_ext_properties_t", 0x1000D): "uint8_t luid[8]; uint32_t nodeMask;",
    ("ze_eu_count_ext_t", 0x10005): "uint32_t numTotalEUs;",
    ("ze_intel_xe_device_exp_properties_t", 0x30021): """uint32_t numXeStacks, numXeRegionsPerStack,
        numXeClustersPerRegion, numXeCorePerCluster, numExecutionEnginesPerXeCore,
        maxNumHwThreadsPerExecutionEngine, maxNumLanesPerHwThread;""",
    ("ze_device_vector_width_properties_ext_t", 0x20029): """uint32_t vector_width_size, preferred[7],
        native[7];""",
    ("ze_device_compute_properties_t", 0x4): """uint32_t maxTotalGroupSize, maxGroupSizeX, maxGroupSizeY,
        maxGroupSizeZ, maxGroupCountX, maxGroupCountY, maxGroupCountZ, maxSharedLocalMemory, numSubGroupSizes,
        subGroupSizes[8];""",
    ("ze_device_module_properties_t", 0x5): """uint32_t spirvVersionSupported, flags, fp16flags, fp32flags,
        fp64flags, maxArgumentsSize, printfBufferSize; uint8_t nativeKernelSupported[16];""",
    ("ze_float_atomic_ext_properties_t", 0x10003): "uint32_t fp16Flags, fp32Flags, fp64Flags;",
    ("ze_command_queue_group_properties_t", 0x6): """uint32_t flags; size_t maxMemoryFillPatternSize;
        uint32_t numQueues;""",
    ("ze_device_memory_properties_t", 0x7): """uint32_t flags, maxClockRate, maxBusWidth; uint64_t totalSize;
        char name[256];""",
    ("ze_device_memory_ext_properties_t", 0x1000E): """uint32_t type; uint64_t physicalSize;
        uint32_t readBandwidth, writeBandwidth, bandwidthUnit;""",
    ("ze_device_memory_access_properties_t", 0x8): """uint32_t hostAllocCapabilities, deviceAllocCapabilities,
        sharedSingleDeviceAllocCapabilities, sharedCrossDeviceAllocCapabilities,
        sharedSystemAllocCapabilities;""",
    ("ze_device_cache_properties_t", 0x9): "uint32_t flags; size_t cacheSize;",
    ("ze_device_cache_line_size_ext_t", 0x20028): "size_t cacheLineSize;",
    ("ze_device_image_properties_t", 0xA): """uint32_t maxImageDims1D, maxImageDims2D, maxImageDims3D;
        uint64_t maxImageBufferSize; uint32_t maxImageArraySlices, maxSamplers, maxReadImageArgs,
        maxWriteImageArgs;""",
    ("ze_device_pitched_alloc_exp_properties_t", 0x2001D): """size_t maxImageLinearWidth,
        maxImageLinearHeight;""",
    ("ze_pitched_alloc_2dimage_linear_pitch_exp_info_t", 0x20038): "size_t pitchAlign, maxSupportedPitch;",
    ("ze_device_external_memory_properties_t", None): """uint32_t memoryAllocationImportTypes,
        memoryAllocationExportTypes, imageImportTypes, imageExportTypes;""",
    ("ze_device_p2p_properties_t", 0xB): "uint32_t flags;",
    ("ze_pci_ext_properties_t", 0x10008): "ze_pci_address_ext_t address; ze_pci_speed_ext_t maxSpeed;",
    ("ze_context_desc_t", 0xD): "uint32_t flags;",
    ("ze_command_queue_desc_t", 0xE): "uint32_t ordinal, index, flags, mode, priority;",
    ("ze_command_list_desc_t", 0xF): "uint32_t commandQueueGroupOrdinal, flags;",
    ("ze_event_pool_desc_t", 0x10): "uint32_t flags, count;",
    ("ze_event_desc_t", 0x11): "uint32_t index, signal, wait;",
    ("ze_image_desc_t", 0x13): """uint32_t flags, type; ze_image_format_t format; uint64_t width;
        uint32_t height, depth, arraylevels, miplevels;""",
    ("ze_sampler_desc_t", 0x1F): "uint32_t addressMode, filterMode; uint8_t isNormalized;",
    ("ze_device_mem_alloc_desc_t", 0x15): "uint32_t flags, ordinal;",
    ("ze_host_mem_alloc_desc_t", 0x16): "uint32_t flags;",
    ("ze_memory_allocation_properties_t", 0x17): "uint32_t type; uint64_t id, pageSize;",
    ("ze_physical_mem_desc_t", None): "uint32_t flags; size_t size;",
    ("ze_module_desc_t", 0x1B): """uint32_t format; size_t inputSize; char *pInputModule; char *pBuildFlags;
        ze_module_constants_t *pConstants;""",
    ("ze_module_program_exp_desc_t", 0x20002): """uint32_t count; size_t *inputSizes; char **pInputModules;
        char **pBuildFlags; ze_module_constants_t **pConstants;""",
    ("ze_module_properties_t", None): "uint32_t flags;",
    ("ze_kernel_desc_t", 0x1D): "uint32_t flags; char *pKernelName;",
    ("ze_kernel_properties_t", 0x1E): """uint32_t numKernelArgs, requiredGroupSizeX, requiredGroupSizeY,
        requiredGroupSizeZ, requiredNumSubGroups, requiredSubgroupSize, maxSubgroupSize, maxNumSubgroups,
        localMemSize, privateMemSize, spillMemSize; uint8_t uuid[32];""",
    ("ze_kernel_max_group_size_properties_ext_t", 0x10013): "uint32_t maxGroupSize;",
    ("ze_kernel_preferred_group_size_properties_t", 0x21): "uint32_t preferredMultiple;",
    ("ze_kernel_register_file_size_t", 0x30012): "uint32_t registerFileSize;",
    ("zes_mem_properties_t", None): """uint32_t type; uint8_t onSubdevice; uint32_t subdeviceId, location;
        uint64_t physicalSize; int32_t busWidth, numChannels;""",
    ("zes_mem_state_t", None): "uint32_t health; uint64_t free, size;",
    ("zes_freq_properties_t", None): """uint32_t type; uint8_t onSubdevice; uint32_t subdeviceId;
        uint8_t canControl, isThrottleEventSupported; double min, max;""",
    ("zes_freq_state_t", 0x1B): """double currentVoltage, request, tdp, efficient, actual;
        uint32_t throttleReasons;""",
    ("zes_power_properties_t", 0xD): """uint8_t onSubdevice; uint32_t subdeviceId; uint8_t canControl,
        isEnergyThresholdSupported; int32_t defaultLimit, minLimit, maxLimit;""",
    # Only the simulated driver uses the rest, which have shorter names than in Level Zero's header.
    ("description_t", None): "uint32_t flags;",
    ("semaphore_value_t", None): "uint64_t value;",
    ("physical_properties_t", None): "uint64_t id, size;",
    ("export_memory_t", 0x18): "uint32_t flags;",
    ("import_fd_t", 0x19): "uint32_t flags; int fd;",
    ("export_fd_t", 0x1A): "uint32_t flags; int fd;",
    ("relaxed_limits_t", 0x20001): "uint32_t flags;",
    ("counter_based_pool_t", 0x20014): "uint32_t flags;",
    ("mutable_properties_t", 0x20015): "uint32_t list_flags, command_flags;",
    ("mutable_list_t", 0x20016): "",
    ("mutable_argument_t", 0x20019): "uint64_t id; uint32_t index; size_t size; uintptr_t value;",
    ("mutable_group_count_t", 0x2001A): "uint64_t id; uint32_t *counts;",
    ("mutable_group_size_t", 0x2001B): "uint64_t id; uint32_t size[3];",
    ("mutable_offset_t", 0x2001C): "uint64_t id; uint32_t offset[3];",
    ("bindless_image_t", 0x2001E): "uint32_t flags;",
    ("pitched_image_t", 0x2001F): "uintptr_t ptr;",
    ("semaphore_fd_t", 0x20024): "int fd;",
    ("cooperative_launch_t", 0x20036): "uint8_t is_cooperative;",
    ("system_memory_t", 0x20037): "uintptr_t address; uint64_t size;",
    ("custom_pitch_t", 0x20042): "size_t row, slice;",
    ("graph_properties_t", 0x20047): "uint32_t flags;",
    ("sync_mode_t", 0x30016): "uint32_t flags;",
    ("copy_offload_t", 0x3001B): "uint8_t is_enabled;",
    ("counter_based_event_t", None): "uint32_t flags, signal, wait;",
    ("experimental_graph_properties_t", 0x30029): "uint32_t flags;",
}
STYPES = {name: stype for name, stype in _CHAINED if stype}
_NAMES = {stype: name for name, stype in reversed(STYPES.items())}
_STRUCTS = _PLAIN | {name: f"uint32_t stype; void *pNext; {fields}" for (name, _), fields in _CHAINED.items()}

_FUNCTIONS = """
    int zeInit(uint32_t);
    int zeDriverGet(uint32_t *, uintptr_t *);
    int zeDeviceGet(uintptr_t, uint32_t *, uintptr_t *);
    int zeModuleBuildLogGetString(uintptr_t, size_t *, char *);
    int zeDriverGetApiVersion(uintptr_t, uint32_t *);
    int zeDriverGetExtensionProperties(uintptr_t, uint32_t *, ze_driver_extension_properties_t *);
    int zeDeviceGetProperties(uintptr_t, ze_device_properties_t *);
    int zeDeviceGetComputeProperties(uintptr_t, ze_device_compute_properties_t *);
    int zeDeviceGetModuleProperties(uintptr_t, ze_device_module_properties_t *);
    int zeDeviceGetImageProperties(uintptr_t, ze_device_image_properties_t *);
    int zeDeviceGetMemoryAccessProperties(uintptr_t, ze_device_memory_access_properties_t *);
    int zeDeviceGetMemoryProperties(uintptr_t, uint32_t *, ze_device_memory_properties_t *);
    int zeDeviceGetCacheProperties(uintptr_t, uint32_t *, ze_device_cache_properties_t *);
    int zeDeviceGetVectorWidthPropertiesExt(uintptr_t, uint32_t *, ze_device_vector_width_properties_ext_t *);
    int zeDeviceGetCommandQueueGroupProperties(uintptr_t, uint32_t *, ze_command_queue_group_properties_t *);
    int zeDeviceGetP2PProperties(uintptr_t, uintptr_t, ze_device_p2p_properties_t *);
    int zeDeviceGetSubDevices(uintptr_t, uint32_t *, uintptr_t *);
    int zeDevicePciGetPropertiesExt(uintptr_t, ze_pci_ext_properties_t *);
    int zeModuleCreate(uintptr_t, uintptr_t, ze_module_desc_t *, uintptr_t *, uintptr_t *);
    int zeModuleGetNativeBinary(uintptr_t, size_t *, char *);
    int zeKernelCreate(uintptr_t, ze_kernel_desc_t *, uintptr_t *);
    int zeKernelGetProperties(uintptr_t, ze_kernel_properties_t *);
    int zeKernelGetName(uintptr_t, size_t *, char *);
    int zeKernelSuggestMaxCooperativeGroupCount(uintptr_t, uint32_t *);
    int zeKernelSetGroupSize(uintptr_t, uint32_t, uint32_t, uint32_t);
    int zeContextCreate(uintptr_t, ze_context_desc_t *, uintptr_t *);
    int zeCommandListCreateImmediate(uintptr_t, uintptr_t, ze_command_queue_desc_t *, uintptr_t *);
    int zeCommandQueueCreate(uintptr_t, uintptr_t, ze_command_queue_desc_t *, uintptr_t *);
    int zeCommandQueueExecuteCommandLists(uintptr_t, uint32_t, uintptr_t *, uintptr_t);
    int zeCommandQueueSynchronize(uintptr_t, uint64_t);
    int zeCommandListCreate(uintptr_t, uintptr_t, ze_command_list_desc_t *, uintptr_t *);
    int zeCommandListClose(uintptr_t);
    int zeCommandListGetGraphExt(uintptr_t, uintptr_t *);
    int zeExecutableGraphGetSourceGraphExt(uintptr_t, uintptr_t *);
    int zeCommandListAppendMemoryCopy(uintptr_t, uintptr_t, uintptr_t, size_t, uintptr_t, uint32_t, void *);
    int zeCommandListAppendMemoryFill(uintptr_t, uintptr_t, char *, size_t, size_t,
        uintptr_t, uint32_t, void *);
    int zeCommandListAppendLaunchKernel(uintptr_t, uintptr_t, void *, uintptr_t, uint32_t, void *);
    int zeCommandListHostSynchronize(uintptr_t, uint64_t);
    int zeMemAllocDevice(uintptr_t, ze_device_mem_alloc_desc_t *, size_t, size_t, uintptr_t, uintptr_t *);
    int zeMemAllocHost(uintptr_t, ze_host_mem_alloc_desc_t *, size_t, size_t, uintptr_t *);
    int zeMemAllocShared(uintptr_t, void *, void *, size_t, size_t, uintptr_t, uintptr_t *);
    int zeMemFree(uintptr_t, uintptr_t);
    int zeMemGetAllocProperties(uintptr_t, uintptr_t, ze_memory_allocation_properties_t *, uintptr_t *);
    int zeImageCreate(uintptr_t, uintptr_t, ze_image_desc_t *, uintptr_t *);
    int zeEventPoolCreate(uintptr_t, ze_event_pool_desc_t *, uint32_t, uintptr_t *, uintptr_t *);
    int zeEventCreate(uintptr_t, ze_event_desc_t *, uintptr_t *);
    int zeEventHostSignal(uintptr_t);
    int zesInit(uint32_t);
    int zesDriverGet(uint32_t *, uintptr_t *);
    int zesDriverGetDeviceByUuidExp(uintptr_t, zes_uuid_t, uintptr_t *, uint8_t *, uint32_t *);
    int zesDeviceGetCardPowerDomain(uintptr_t, uintptr_t *);
    int zesPowerGetProperties(uintptr_t, zes_power_properties_t *);
    int zesDeviceEnumFans(uintptr_t, uint32_t *, uintptr_t *);
    int zesFanGetState(uintptr_t, uint32_t, int *);
    int zesDeviceEnumFrequencyDomains(uintptr_t, uint32_t *, uintptr_t *);
    int zesFrequencyGetState(uintptr_t, zes_freq_state_t *);
"""
_DESTROYABLE = "Context CommandQueue CommandList Image Module ModuleBuildLog Kernel EventPool Event"

ffi = declare(
    "".join(f"typedef struct {{ {fields} }} {name};\n" for name, fields in _STRUCTS.items())
    + "".join(f"int ze{kind}Destroy(uintptr_t);" for kind in _DESTROYABLE.split())
    + _FUNCTIONS
)


def chained(struct: Any) -> Any:
    """The extension struct that `pNext` points to, as its own type if that is declared here."""
    link = ffi.cast("description_t *", struct.pNext)
    return ffi.cast(f"{_NAMES.get(link.stype, 'description_t')} *", link)


def described(name: str, **fields: object) -> Any:
    """Allocate a struct with its `stype` set, such as a ze_module_desc_t for the name "module_desc"."""
    return ffi.new(f"ze_{name}_t *", {"stype": STYPES[f"ze_{name}_t"], **fields})
