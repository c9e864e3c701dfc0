"""The part of the OpenCL ABI that the direct calls to the driver use."""

# For each kind of object, the word in clRetain... and clGet...Info, and the query for its reference count.
OBJECTS = {
    "context": ("Context", 0x1080),
    "queue": ("CommandQueue", 0x1092),
    "buffer": ("MemObject", 0x1105),
    "image": ("MemObject", 0x1105),
    "sampler": ("Sampler", 0x1150),
    "program": ("Program", 0x1160),
    "kernel": ("Kernel", 0x1192),
    "event": ("Event", 0x11D2),
}
_WORDS = dict.fromkeys(word for word, _ in OBJECTS.values())
_ANSWER = "size_t size, void *value, size_t *needed"
DECLARATIONS = "".join([
    "typedef uintptr_t handle;",
    *(f"int clRetain{word}(handle); int clRelease{word}(handle);" for word in _WORDS),
    *(f"int clGet{word}Info(handle, unsigned query, {_ANSWER});" for word in ("Platform", "Device", *_WORDS)),
    f"""
    int clGetPlatformIDs(unsigned room, handle *platforms, unsigned *count);
    int clGetKernelWorkGroupInfo(handle kernel, handle device, unsigned query, {_ANSWER});
    int clGetKernelSubGroupInfo(handle kernel, handle device, unsigned query, size_t, void *input, {_ANSWER});
    handle clCreateContext(void *, unsigned count, handle *devices, void *notify, void *data, int *error);
    handle clCreateCommandQueue(handle context, handle device, uint64_t properties, int *error);
    handle clCreateBuffer(handle context, uint64_t flags, size_t size, void *host, int *error);
    handle clCreateSubBuffer(handle buffer, uint64_t flags, unsigned type, size_t *region, int *error);
    handle clCreateImage(handle context, uint64_t flags, unsigned *format, void *shape, void *, int *error);
    handle clCreateSampler(handle context, unsigned scaled, unsigned addressing, unsigned filter, int *error);
    handle clCreateProgramWithIL(handle context, void *il, size_t size, int *error);
    handle clCreateProgramWithBinary(handle context, unsigned count, handle *devices,
        size_t *sizes, char **binaries, int *status, int *error);
    int clBuildProgram(handle program, unsigned count, handle *devices, char *options, void *, void *);
    int clCompileProgram(handle program, unsigned, void *, char *, unsigned, void *, void *, void *, void *);
    handle clCreateKernel(handle program, char *name, int *error);
    handle clCreateUserEvent(handle context, int *error);
    int clSetUserEventStatus(handle event, int status);
    int clEnqueueNDRangeKernel(handle queue, handle kernel, unsigned dimensions,
        size_t *offset, size_t *size, size_t *group, unsigned waits, void *events, void *event);
    int clEnqueueCopyBuffer(handle queue, handle, handle, size_t, size_t, size_t, unsigned, void *, void *);
    int clEnqueueReadBuffer(handle queue, handle, unsigned, size_t, size_t, void *, unsigned, void *, void *);
    int clFinish(handle queue);
    void *clGetExtensionFunctionAddressForPlatform(handle platform, char *name);
    typedef int (*clCommandSVMMemFillKHR_fn)(handle buffer, handle queue, void *properties, uintptr_t address,
        char *pattern, size_t pattern_size, size_t size, unsigned waits, void *, void *, void *);
    """,
])  # fmt: skip

_VECTOR_TYPES = "CHAR SHORT INT LONG FLOAT DOUBLE"
_USM_KINDS = "HOST DEVICE SINGLE_DEVICE_SHARED CROSS_DEVICE_SHARED SHARED_SYSTEM"


def _family(first: int, c_type: str, name: str, words: str) -> dict[str, tuple[int, str]]:
    """OpenCL queries with consecutive numbers, named by putting each of `words` into the template `name`."""
    return {name.format(word): (number, c_type) for number, word in enumerate(words.split(), start=first)}


# The number and the C type of each query that can be asked.
DEVICE = {
    "CL_DEVICE_TYPE": (0x1000, "uint64_t"),
    "CL_DEVICE_VENDOR_ID": (0x1001, "uint32_t"),
    "CL_DEVICE_MAX_COMPUTE_UNITS": (0x1002, "uint32_t"),
    "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS": (0x1003, "uint32_t"),
    "CL_DEVICE_MAX_WORK_GROUP_SIZE": (0x1004, "size_t"),
    "CL_DEVICE_MAX_WORK_ITEM_SIZES": (0x1005, "size_t[]"),
    **_family(0x1006, "uint32_t", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_{}", _VECTOR_TYPES),
    "CL_DEVICE_MAX_CLOCK_FREQUENCY": (0x100C, "uint32_t"),
    "CL_DEVICE_ADDRESS_BITS": (0x100D, "uint32_t"),
    "CL_DEVICE_MAX_READ_IMAGE_ARGS": (0x100E, "uint32_t"),
    "CL_DEVICE_MAX_WRITE_IMAGE_ARGS": (0x100F, "uint32_t"),
    "CL_DEVICE_MAX_MEM_ALLOC_SIZE": (0x1010, "uint64_t"),
    "CL_DEVICE_IMAGE2D_MAX_WIDTH": (0x1011, "size_t"),
    "CL_DEVICE_IMAGE2D_MAX_HEIGHT": (0x1012, "size_t"),
    "CL_DEVICE_IMAGE3D_MAX_WIDTH": (0x1013, "size_t"),
    "CL_DEVICE_IMAGE3D_MAX_HEIGHT": (0x1014, "size_t"),
    "CL_DEVICE_IMAGE3D_MAX_DEPTH": (0x1015, "size_t"),
    "CL_DEVICE_IMAGE_SUPPORT": (0x1016, "uint32_t"),
    "CL_DEVICE_MAX_PARAMETER_SIZE": (0x1017, "size_t"),
    "CL_DEVICE_MAX_SAMPLERS": (0x1018, "uint32_t"),
    "CL_DEVICE_MEM_BASE_ADDR_ALIGN": (0x1019, "uint32_t"),
    "CL_DEVICE_SINGLE_FP_CONFIG": (0x101B, "uint64_t"),
    "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE": (0x101C, "uint32_t"),
    "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE": (0x101D, "uint32_t"),
    "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE": (0x101E, "uint64_t"),
    "CL_DEVICE_GLOBAL_MEM_SIZE": (0x101F, "uint64_t"),
    "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE": (0x1020, "uint64_t"),
    "CL_DEVICE_MAX_CONSTANT_ARGS": (0x1021, "uint32_t"),
    "CL_DEVICE_LOCAL_MEM_TYPE": (0x1022, "uint32_t"),
    "CL_DEVICE_LOCAL_MEM_SIZE": (0x1023, "uint64_t"),
    "CL_DEVICE_ERROR_CORRECTION_SUPPORT": (0x1024, "uint32_t"),
    "CL_DEVICE_PROFILING_TIMER_RESOLUTION": (0x1025, "size_t"),
    "CL_DEVICE_ENDIAN_LITTLE": (0x1026, "uint32_t"),
    "CL_DEVICE_AVAILABLE": (0x1027, "uint32_t"),
    "CL_DEVICE_COMPILER_AVAILABLE": (0x1028, "uint32_t"),
    "CL_DEVICE_EXECUTION_CAPABILITIES": (0x1029, "uint64_t"),
    "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES": (0x102A, "uint64_t"),
    "CL_DEVICE_NAME": (0x102B, "char[]"),
    "CL_DEVICE_VENDOR": (0x102C, "char[]"),
    "CL_DRIVER_VERSION": (0x102D, "char[]"),
    "CL_DEVICE_PROFILE": (0x102E, "char[]"),
    "CL_DEVICE_VERSION": (0x102F, "char[]"),
    "CL_DEVICE_EXTENSIONS": (0x1030, "char[]"),
    "CL_DEVICE_DOUBLE_FP_CONFIG": (0x1032, "uint64_t"),
    "CL_DEVICE_HALF_FP_CONFIG": (0x1033, "uint64_t"),
    "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF": (0x1034, "uint32_t"),
    "CL_DEVICE_HOST_UNIFIED_MEMORY": (0x1035, "uint32_t"),
    **_family(0x1036, "uint32_t", "CL_DEVICE_NATIVE_VECTOR_WIDTH_{}", f"{_VECTOR_TYPES} HALF"),
    "CL_DEVICE_OPENCL_C_VERSION": (0x103D, "char[]"),
    "CL_DEVICE_LINKER_AVAILABLE": (0x103E, "uint32_t"),
    "CL_DEVICE_BUILT_IN_KERNELS": (0x103F, "char[]"),
    "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE": (0x1040, "size_t"),
    "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE": (0x1041, "size_t"),
    "CL_DEVICE_PARTITION_MAX_SUB_DEVICES": (0x1043, "uint32_t"),
    "CL_DEVICE_PARTITION_AFFINITY_DOMAIN": (0x1045, "uint64_t"),
    "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC": (0x1048, "uint32_t"),
    "CL_DEVICE_PRINTF_BUFFER_SIZE": (0x1049, "size_t"),
    "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS": (0x104C, "uint32_t"),
    "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES": (0x104E, "uint64_t"),
    "CL_DEVICE_IL_VERSION": (0x105B, "char[]"),
    "CL_DEVICE_MAX_NUM_SUB_GROUPS": (0x105C, "uint32_t"),
    "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS": (0x105D, "uint32_t"),
    "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES": (0x1063, "uint64_t"),
    "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES": (0x1064, "uint64_t"),
    "CL_DEVICE_UUID_KHR": (0x106A, "uint8_t[]"),
    "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR": (0x1076, "uint64_t"),
    "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR": (0x12A9, "uint64_t"),
    "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR": (0x12B0, "uint64_t"),
    "CL_DEVICE_SUB_GROUP_SIZES_INTEL": (0x4108, "size_t[]"),
    "CL_DEVICE_PCI_BUS_INFO_KHR": (0x410F, "uint32_t[]"),
    **_family(0x4190, "uint64_t", "CL_DEVICE_{}_MEM_CAPABILITIES_INTEL", _USM_KINDS),
    "CL_DEVICE_IP_VERSION_INTEL": (0x4250, "uint32_t"),
    "CL_DEVICE_ID_INTEL": (0x4251, "uint32_t"),
    "CL_DEVICE_NUM_SLICES_INTEL": (0x4252, "uint32_t"),
    "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL": (0x4253, "uint32_t"),
    "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL": (0x4254, "uint32_t"),
    "CL_DEVICE_NUM_THREADS_PER_EU_INTEL": (0x4255, "uint32_t"),
}
PLATFORM = _family(0x0900, "char[]", "CL_PLATFORM_{}", "PROFILE VERSION NAME VENDOR EXTENSIONS")
KERNEL = {
    "CL_KERNEL_FUNCTION_NAME": (0x1190, "char[]"),
    "CL_KERNEL_NUM_ARGS": (0x1191, "uint32_t"),
    "CL_KERNEL_REFERENCE_COUNT": (0x1192, "uint32_t"),
    "CL_KERNEL_CONTEXT": (0x1193, "uintptr_t"),
    "CL_KERNEL_PROGRAM": (0x1194, "uintptr_t"),
    "CL_KERNEL_ATTRIBUTES": (0x1195, "char[]"),
}
KERNEL_WORK_GROUP = {
    "CL_KERNEL_WORK_GROUP_SIZE": (0x11B0, "size_t"),
    "CL_KERNEL_COMPILE_WORK_GROUP_SIZE": (0x11B1, "size_t[]"),
    "CL_KERNEL_LOCAL_MEM_SIZE": (0x11B2, "uint64_t"),
    "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE": (0x11B3, "size_t"),
    "CL_KERNEL_PRIVATE_MEM_SIZE": (0x11B4, "uint64_t"),
    "CL_KERNEL_SPILL_MEM_SIZE_INTEL": (0x4109, "uint64_t"),
}
KERNEL_SUB_GROUP = {
    "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE": (0x2033, "size_t"),
    "CL_KERNEL_MAX_NUM_SUB_GROUPS": (0x11B9, "size_t"),
    "CL_KERNEL_COMPILE_NUM_SUB_GROUPS": (0x11BA, "size_t"),
    "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL": (0x410A, "size_t"),
}
QUERIES = DEVICE | PLATFORM | KERNEL | KERNEL_WORK_GROUP | KERNEL_SUB_GROUP

# The OpenCL query for each of UR's kernel queries. All but three have the same name after the prefix.
_UR_PREFIXES = {"KERNEL": KERNEL, "KERNEL_GROUP": KERNEL_WORK_GROUP, "KERNEL_SUB_GROUP": KERNEL_SUB_GROUP}
_UR_NAMES = {
    "CL_KERNEL_SPILL_MEM_SIZE_INTEL": "KERNEL_INFO_SPILL_MEM_SIZE",
    "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE": "KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE",
    "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL": "KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL",
}
UR_KERNEL_QUERIES = {
    _UR_NAMES.get(name) or name.replace("CL_KERNEL", f"{prefix}_INFO"): name
    for prefix, queries in _UR_PREFIXES.items()
    for name in queries
}
