"""Runs a launch on the virtual GPU, by calling the kernel's reference behaviour instead of its GPU code."""

from contextlib import ExitStack
from math import prod

from ur_conformance.kernels import DEVICE_GLOBALS, KERNELS, KernelSpec, Launch
from ur_conformance.virtual.driver_kernels import DRIVER_KERNELS
from ur_conformance.virtual.problems import Limit
from ur_conformance.virtual.walker import Dispatch

_MAX_WORK_ITEMS = 1 << 22
_SECONDS_PER_DELAY_STEP = 20e-9


def duration(dispatch: Dispatch) -> float:
    """How many seconds a launch should take. Only the kernel `delay`, which blocks a queue, takes any."""
    return dispatch.number(1) * _SECONDS_PER_DELAY_STEP if dispatch.kernel.name == "delay" else 0.0


def execute(dispatch: Dispatch) -> None:
    name = dispatch.kernel.name
    if name in KERNELS:
        _run_test_kernel(KERNELS[name], dispatch)
    elif name in DRIVER_KERNELS:
        DRIVER_KERNELS[name](dispatch)
    else:
        raise Limit(f"a way to run the kernel {name}")


def _run_test_kernel(spec: KernelSpec, dispatch: Dispatch) -> None:
    if spec.arguments and prod(dispatch.global_size) > _MAX_WORK_ITEMS:
        raise Limit(f"a way to run more than {_MAX_WORK_ITEMS:,} work-items")
    if spec.program == "constants" and dispatch.kernel.constants is None:
        raise Limit("a way to run a linked module with specialisation constants")
    with ExitStack() as windows:

        def host(address: int) -> int:
            return address and windows.enter_context(dispatch.space.window(address))

        values: list[int | bytes] = []
        for index, declared in enumerate(spec.arguments):
            match declared.kind:
                case "pointer":
                    values.append(host(dispatch.number(index)))
                case "value":
                    values.append(dispatch.arguments.get(index, b"").ljust(declared.size, b"\0"))
                case "local":
                    values.append(4 * dispatch.local_size[0])
                case _:
                    raise Limit("a way to sample an image")
        variables = {name: host(dispatch.globals_address) for name in DEVICE_GLOBALS.get(spec.program, ())}
        if not all(variables.values()):
            raise Limit("a way to find variables that are patched into a kernel's code")
        ranges = dispatch.global_size, dispatch.local_size, dispatch.offset
        spec.run(Launch(*ranges, dispatch.kernel.constants or {}, variables), values)
