"""A simulated HIP 6.4 runtime, with devices modelled on an Instinct MI210 (gfx90a)."""

from functools import partial

from ur_conformance.native.hip import HIP_6, HIP_7
from ur_conformance.sim.hip.driver import STRUCTS, HipDriver

DEFAULT_SUB_DEVICES = (0, 0, 0, 0)

# Functions by the symbol version that adapters ask for. A listed function that is not implemented is a gap.
# An implemented function that is not listed has the first version.
_BY_VERSION = {
    "hip_4.2": """
        hipCtxGetCurrent hipCtxSetCurrent hipDevicePrimaryCtxRelease hipDevicePrimaryCtxRetain
        hipGetDeviceProperties hipGetLastError hipIpcCloseMemHandle hipIpcGetMemHandle hipIpcOpenMemHandle
        hipMemcpy hipMemcpyDtoD hipMemcpyParam2D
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

# intel/llvm links the adapter to AMD's code object manager, which it calls only for relocatable code.
_COMGR_SONAMES = ("libamd_comgr.so.2", "libamd_comgr.so.3")
_COMGR = """
    action_data_count action_data_get_data action_info_set_logging create_action_info create_data
    create_data_set data_set_add destroy_action_info destroy_data_set do_action get_data release_data set_data
    set_data_name status_string
"""
COMGR_VERSIONS = {f"amd_comgr_{name}": "amd_comgr_1.8" for name in _COMGR.split()} | {
    "amd_comgr_action_info_set_isa_name": "amd_comgr_2.0"
}

_driver = HipDriver(HIP_6, STRUCTS, __name__)
_functions = _driver.simulator.symbols[HIP_6]
VERSIONS = dict.fromkeys(_functions, "hip_4.2")
VERSIONS |= {name: version for version, names in _BY_VERSION.items() for name in names.split()}
_driver.simulator.not_simulated(name for name in VERSIONS if name not in _functions)
for soname in _COMGR_SONAMES:
    _driver.simulator.not_simulated(COMGR_VERSIONS, soname)
_driver.simulator.alias(HIP_7)
SIMULATOR = _driver.simulator
SIMULATOR.prefixes = {HIP_6: "(__)?hip[A-Z]"} | dict.fromkeys(_COMGR_SONAMES, "amd_comgr_")

start = partial(_driver.start, versions=VERSIONS | COMGR_VERSIONS)
