"""Optional features of programs."""

from ur_bindings import HostMemory
from ur_conformance import kernels
from ur_conformance.targets.programs import NoImage
from ur_conformance.testing import feature


@feature
def il_programs(session):
    spirv = kernels.image("constants", "spirv")
    call = session.runtime.attempt("urProgramCreateWithIL", session.context, spirv, len(spirv))
    return call.result != "COMPILER_NOT_AVAILABLE" and call.value


@feature
def program_constants(session):
    return session.device.info("PROGRAM_SET_SPECIALIZATION_CONSTANTS")


@feature
def device_globals(session):
    """By trying it: GLOBAL_VARIABLE_SUPPORT is false on some devices where it works."""
    if session.device.info("GLOBAL_VARIABLE_SUPPORT"):
        return True
    try:
        program = session.program("globals")
    except NoImage:
        return False
    queue = session.context.queue(session.device)
    return queue.enqueue("DeviceGlobalVariableRead", program, "counters", True, 4, 0, HostMemory(4))


@feature
def function_pointers(session):
    call = session.runtime.attempt(
        "urProgramGetFunctionPointer", session.device, session.program("basic"), "empty"
    )
    return call.result != "UNSUPPORTED_FEATURE"
