"""Runs a decoded launch, of a test kernel or of one of the driver's own."""

from ur_conformance.kernels import DEVICE_GLOBALS, Argument, Launch
from ur_conformance.virtual.execution import run_test_kernel, spec_of
from ur_conformance.virtual.intel.driver_kernels import DRIVER_KERNELS
from ur_conformance.virtual.intel.walker import Dispatch
from ur_conformance.virtual.problems import Limit


def execute(dispatch: Dispatch) -> None:
    kernel = dispatch.kernel
    if kernel.name in DRIVER_KERNELS:
        DRIVER_KERNELS[kernel.name](dispatch)
        return
    spec = spec_of(kernel.name)
    if spec.program == "constants" and kernel.constants is None:
        raise Limit("a way to run a linked module with specialisation constants")
    variables = dict.fromkeys(DEVICE_GLOBALS.get(spec.program, ()), dispatch.globals_address)
    if not all(variables.values()):
        raise Limit("a way to find variables that are patched into a kernel's code")
    ranges = dispatch.global_size, dispatch.local_size, dispatch.offset
    arguments = [_argument(dispatch, index, declared) for index, declared in enumerate(spec.arguments)]
    run_test_kernel(spec, dispatch.space, Launch(*ranges, kernel.constants or {}, variables), arguments)


def _argument(dispatch: Dispatch, index: int, declared: Argument) -> int | bytes:
    if declared.kind == "value":
        return dispatch.arguments.get(index, b"").ljust(declared.size, b"\0")
    return 4 * dispatch.local_size[0] if declared.kind == "local" else dispatch.number(index)
