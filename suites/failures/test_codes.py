"""One driver function is made to fail with each general error code that its vendor lists for it."""

import pytest

from suites.failures.cases import KEEPS_ITS_MEANING
from ur_conformance.testing import needs
from ur_conformance.testing.failing.runs import keeping_meaning

_LEVEL_ZERO = """UNINITIALIZED DEVICE_LOST OUT_OF_HOST_MEMORY OUT_OF_DEVICE_MEMORY INVALID_ARGUMENT
    UNSUPPORTED_FEATURE DEPENDENCY_UNAVAILABLE INSUFFICIENT_PERMISSIONS NOT_AVAILABLE DEVICE_REQUIRES_RESET
    DEVICE_IN_LOW_POWER_STATE UNKNOWN INVALID_NULL_HANDLE INVALID_NULL_POINTER INVALID_ENUMERATION
    UNSUPPORTED_ENUMERATION UNSUPPORTED_SIZE UNSUPPORTED_ALIGNMENT"""
_CUDA = "INVALID_VALUE OUT_OF_MEMORY INVALID_DEVICE NOT_INITIALIZED NOT_SUPPORTED"
_HIP = "NotInitialized InvalidValue LaunchFailure OutOfMemory"


def physical_memory(rig):
    needs.virtual_memory.require(rig.session)
    size = rig.page_size
    return lambda: rig.runtime.attempt("urPhysicalMemCreate", rig.context, rig.device, size)


def event(rig):
    queue = rig.new_queue()
    return lambda: rig.runtime.attempt("urEnqueueEventsWait", queue)


def cases(driver, prepare, function, prefix, names):
    marks = pytest.mark.drivers(driver)
    return [pytest.param(prepare, function, prefix + n, id=prefix + n, marks=marks) for n in names.split()]


# The failed call may leak, which test_in_turn.py judges.
@pytest.mark.unbalanced
@pytest.mark.parametrize(
    ("prepare", "function", "code"),
    cases("level_zero", physical_memory, "zePhysicalMemCreate", "ZE_RESULT_ERROR_", _LEVEL_ZERO)
    + cases("cuda", physical_memory, "cuMemCreate", "CUDA_ERROR_", _CUDA)
    + cases("hip", event, "hipEventCreateWithFlags", "hipError", _HIP),
)
def test_error_code(rig, machine, prepare, function, code):
    call, allowed = prepare(rig), keeping_meaning(code)
    machine.fail(function, code, times=1)

    failed = call()

    result = failed.result
    holds = result in allowed if allowed else result != "SUCCESS"
    KEEPS_ITS_MEANING.require(holds, expected=allowed or "an error", observed=result, judges=failed)
