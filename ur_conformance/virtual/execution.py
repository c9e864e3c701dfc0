"""Runs a test kernel on the virtual GPU, by calling its reference behaviour instead of its GPU code."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from math import prod
from typing import Any

from ur_conformance.kernels import KERNELS, KernelSpec, Launch
from ur_conformance.virtual.memory import AddressSpace
from ur_conformance.virtual.problems import Limit

_MAX_WORK_ITEMS = 1 << 22
_SECONDS_PER_DELAY_STEP = 20e-9


def spec_of(name: str) -> KernelSpec:
    if name not in KERNELS:
        raise Limit(f"a way to run the kernel {name}")
    return KERNELS[name]


def duration(name: str, steps: Callable[[], int]) -> float:
    """How many seconds a launch should take. Only the kernel `delay`, which blocks a queue, takes any.

    `steps` reads that kernel's second argument.
    """
    return steps() * _SECONDS_PER_DELAY_STEP if name == "delay" else 0.0


def run_test_kernel(spec: KernelSpec, space: AddressSpace, launch: Launch, arguments: Sequence[Any]) -> None:
    """Like `spec.run`, but the pointers among the arguments and in `launch.globals` are the GPU's."""
    if spec.arguments and prod(launch.global_size) > _MAX_WORK_ITEMS:
        raise Limit(f"a way to run more than {_MAX_WORK_ITEMS:,} work-items")
    if any(declared.kind in ("image", "sampler") for declared in spec.arguments):
        raise Limit("a way to sample an image")
    # A GPU faults only on an access, and `light` makes none if its count is 0.
    if spec.name == "light" and not any(arguments[1]):
        return
    with ExitStack() as windows:

        def host(address: int) -> int:
            return address and windows.enter_context(space.window(address))

        values = [
            host(given) if declared.kind == "pointer" else given
            for declared, given in zip(spec.arguments, arguments, strict=True)
        ]
        variables = {name: host(address) for name, address in launch.globals.items()}
        spec.run(replace(launch, globals=variables), values)
