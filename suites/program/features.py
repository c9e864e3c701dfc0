"""Optional features of programs."""

from suites.program.building import built, failed_link
from ur_bindings import HostMemory
from ur_conformance.testing import feature
from ur_conformance.testing.needs import il_programs
from ur_conformance.testing.target import NoImage


@feature
def program_constants(session):
    return session.device.info("PROGRAM_SET_SPECIALIZATION_CONSTANTS")


@feature
def device_globals(session):
    """Whether device globals work. A read is tried too, since GLOBAL_VARIABLE_SUPPORT may wrongly say no."""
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
    program = session.program("basic")
    call = session.runtime.attempt("urProgramGetFunctionPointer", session.device, program, "empty")
    return call.result != "UNSUPPORTED_FEATURE"


@feature
def link_logs(session):
    """Whether a failed link gives a program that holds the log. The header also allows a null handle."""
    if program := il_programs.is_present(session) and failed_link(session).outputs["phProgram"]:
        program.release()
    return program


@feature
def dynamic_link(session):
    function = "urProgramDynamicLinkExp"
    if function not in session.runtime.spec.functions and not session.header_may_differ:
        return False
    session.runtime.call(function, session.context, phPrograms=[built(session)])
    return True
