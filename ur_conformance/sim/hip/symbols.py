"""Lists HIP's functions by the symbol version that adapters ask for. Any not implemented is a gap."""

_BY_VERSION = {
    "hip_4.2": """
        hipArray3DCreate hipCreateSurfaceObject hipCtxGetCurrent hipCtxSetCurrent hipDestroySurfaceObject
        hipDeviceComputeCapability hipDeviceDisablePeerAccess hipDeviceEnablePeerAccess hipDeviceGet
        hipDeviceGetAttribute hipDeviceGetName hipDeviceGetP2PAttribute hipDeviceGetPCIBusId
        hipDeviceGetStreamPriorityRange hipDevicePrimaryCtxRelease hipDevicePrimaryCtxRetain
        hipDeviceSynchronize hipDeviceTotalMem hipDriverGetVersion hipDrvMemcpy3D hipDrvMemcpy3DAsync
        hipEventCreate hipEventCreateWithFlags hipEventDestroy hipEventElapsedTime hipEventQuery
        hipEventRecord hipEventSynchronize hipFree hipFreeArray hipFuncGetAttribute hipFuncSetAttribute
        hipGetDevice hipGetDeviceCount hipGetDeviceProperties hipGetErrorName hipGetErrorString
        hipGetLastError hipHostFree hipHostGetDevicePointer hipHostMalloc hipHostRegister hipHostUnregister
        hipInit hipIpcCloseMemHandle hipIpcGetMemHandle hipIpcOpenMemHandle hipMalloc hipMallocManaged
        hipMemAdvise hipMemAllocPitch hipMemGetAddressRange hipMemGetInfo hipMemPrefetchAsync
        hipMemPtrGetInfo hipMemcpy hipMemcpy2DAsync hipMemcpyAsync hipMemcpyAtoH hipMemcpyDtoD
        hipMemcpyDtoDAsync hipMemcpyDtoH hipMemcpyDtoHAsync hipMemcpyHtoA hipMemcpyHtoD hipMemcpyHtoDAsync
        hipMemcpyParam2D hipMemcpyParam2DAsync hipMemset2DAsync hipMemsetD16Async hipMemsetD32Async
        hipMemsetD8Async hipMipmappedArrayCreate hipMipmappedArrayDestroy hipMipmappedArrayGetLevel
        hipModuleGetFunction hipModuleGetGlobal hipModuleLaunchKernel hipModuleLoadData hipModuleLoadDataEx
        hipModuleOccupancyMaxActiveBlocksPerMultiprocessor hipModuleOccupancyMaxPotentialBlockSize
        hipModuleUnload hipPointerGetAttributes hipRuntimeGetVersion hipSetDevice hipStreamCreateWithFlags
        hipStreamCreateWithPriority hipStreamDestroy hipStreamGetFlags hipStreamQuery hipStreamSynchronize
        hipStreamWaitEvent hipTexObjectCreate hipTexObjectDestroy
    """,
    "hip_4.3": """
        hipArrayDestroy hipDestroyExternalMemory hipDestroyExternalSemaphore
        hipExternalMemoryGetMappedBuffer hipGraphAddKernelNode hipGraphAddMemcpyNode hipGraphAddMemcpyNode1D
        hipGraphAddMemsetNode hipGraphCreate hipGraphDestroy hipGraphExecDestroy hipGraphInstantiate
        hipGraphLaunch hipImportExternalMemory hipImportExternalSemaphore hipSignalExternalSemaphoresAsync
        hipWaitExternalSemaphoresAsync
    """,
    "hip_4.4": "hipGraphAddEmptyNode hipGraphExecKernelNodeSetParams",
    "hip_4.5": """
        hipGraphAddChildGraphNode hipGraphAddEventRecordNode hipGraphAddEventWaitNode
        hipGraphInstantiateWithFlags
    """,
    "hip_5.0": "hipPointerGetAttribute",
    "hip_5.1": """
        hipDeviceGetUuid hipFreeAsync hipMallocAsync hipMemAddressFree hipMemAddressReserve hipMemCreate
        hipMemGetAccess hipMemGetAllocationGranularity hipMemMap hipMemRelease hipMemSetAccess hipMemUnmap
    """,
    "hip_5.3": "hipLaunchHostFunc",
    "hip_5.5": "hipModuleLaunchCooperativeKernel",
    "hip_5.6": "hipArray3DGetDescriptor hipArrayGetDescriptor",
    "hip_6.0": "hipGetDevicePropertiesR0600",
    "hip_6.2": "hipMemcpyAtoHAsync hipMemcpyHtoAAsync",
}
VERSIONS = {name: version for version, names in _BY_VERSION.items() for name in names.split()}

# intel/llvm links the adapter to AMD's code object manager, which it calls only for relocatable code.
COMGR_SONAMES = ("libamd_comgr.so.2", "libamd_comgr.so.3")
_COMGR = """
    action_data_count action_data_get_data action_info_set_logging create_action_info create_data
    create_data_set data_set_add destroy_action_info destroy_data_set do_action get_data release_data set_data
    set_data_name status_string
"""
COMGR_VERSIONS = {f"amd_comgr_{name}": "amd_comgr_1.8" for name in _COMGR.split()} | {
    "amd_comgr_action_info_set_isa_name": "amd_comgr_2.0"
}
