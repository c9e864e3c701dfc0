"""Functions and host pipes, which are looked up by name."""

import pytest

from suites.program.features import function_pointers
from ur_bindings import HostMemory
from ur_conformance.kernels import PROGRAMS
from ur_conformance.testing import Rule, machine_lacks, requires

GET_POINTER = "urProgramGetFunctionPointer"

POINTER_OF_A_FUNCTION = Rule(
    "program.function.pointer",
    "Each function has an address of its own that does not change.",
    judges=GET_POINTER,
)
UNKNOWN_FUNCTION = Rule(
    "program.function.unknown-name", "A name that is not in the program has no address.", judges=GET_POINTER
)
SAYS_WHY_NOT = Rule(
    "program.function.no-address",
    "If the driver gives no address, the error for an existing kernel differs from that for an unknown name.",
    judges=GET_POINTER,
)
NO_SUCH_PIPE = Rule(
    "program.pipe.absent",
    "A command on a host pipe that the program does not have fails, and leaves the host's memory alone.",
)


@function_pointers
def test_addresses(session, ur, device):
    program = session.program("basic")

    calls = [ur.attempt(GET_POINTER, device, program, name) for name in ("affine", "copy", "affine")]

    requires(
        any(call.result != "FUNCTION_ADDRESS_NOT_AVAILABLE" for call in calls),
        machine_lacks("a driver that gives kernels an address"),
    )
    with POINTER_OF_A_FUNCTION.answering():
        first, other, again = (call.value for call in calls)
    holds, expected = first and other and other != first == again, "two addresses, and the first again"
    POINTER_OF_A_FUNCTION.require(holds, expected=expected, observed=[first, other, again])


@function_pointers
@pytest.mark.parametrize("name", ["absent", "affin", "affine;copy"])
def test_unknown_function(session, ur, device, name):
    call = ur.attempt(GET_POINTER, device, session.program("basic"), name)

    # Intel's GPU driver looks for functions other than kernels only in programs built as libraries.
    UNKNOWN_FUNCTION.expect_one_of(call.result, {"INVALID_KERNEL_NAME", "UNSUPPORTED_FEATURE"})


@function_pointers
@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("name", ["empty", "affine", "required_size", "affin", "affine;copy"])
def test_a_driver_that_gives_kernels_no_address(session, ur, device, machine, name):
    """The adapter must give the right error, though older drivers give INVALID_ARGUMENT for any name."""
    program = session.program("basic")
    machine.fail("zeModuleGetFunctionPointer", "ZE_RESULT_ERROR_INVALID_ARGUMENT")

    call = ur.attempt(GET_POINTER, device, program, name)

    due = "FUNCTION_ADDRESS_NOT_AVAILABLE" if name in PROGRAMS["basic"] else "INVALID_KERNEL_NAME"
    SAYS_WHY_NOT.expect(call.result, equals=due)


@pytest.mark.parametrize("function", ["urEnqueueReadHostPipe", "urEnqueueWriteHostPipe"])
def test_absent_pipe(session, ur, queue, function):
    """A command on a host pipe that does not exist fails. Only Intel's FPGA tools can make a real pipe."""
    host = HostMemory(b"pipe")

    call = ur.attempt(function, queue, session.program("basic"), "absent", True, host, host.size)

    NO_SUCH_PIPE.require(not call.ok, expected="an error", observed=call.result, judges=call)
    NO_SUCH_PIPE.expect(host.data, equals=b"pipe", judges=call)
