"""Runs a decoded launch, of a test kernel or of one of the runtime's own."""

import struct
from typing import Any

from ur_conformance.kernels import DEVICE_GLOBALS, OFFSET_SUFFIX, Launch
from ur_conformance.virtual.amd.dispatch import Dispatch
from ur_conformance.virtual.amd.runtime_kernels import RUNTIME_KERNELS
from ur_conformance.virtual.execution import duration, run_test_kernel, spec_of

_OFFSET = struct.Struct("<3I")
_LOCAL_OFFSET_BYTES = 4


class LocalArray:
    """Words of a group's local memory from a byte offset on. Beyond its end there are only zeros."""

    def __init__(self, memory: list[int], offset: int) -> None:
        self._memory, self._first = memory, offset // 4

    def __getitem__(self, index: int) -> int:
        return self._memory[self._first + index] if self._first + index < len(self._memory) else 0

    def __setitem__(self, index: int, value: int) -> None:
        if self._first + index < len(self._memory):
            self._memory[self._first + index] = value


def seconds_for(dispatch: Dispatch) -> float:
    return duration(dispatch.name.removesuffix(OFFSET_SUFFIX), lambda: dispatch.unpack("8xI")[0])


def execute(dispatch: Dispatch) -> None:
    if dispatch.name in RUNTIME_KERNELS:
        RUNTIME_KERNELS[dispatch.name](dispatch)
        return
    spec = spec_of(dispatch.name.removesuffix(OFFSET_SUFFIX))
    local_memory, end = [0] * (dispatch.local_bytes // 4), 0

    def take(size: int, alignment: int) -> bytes:
        nonlocal end
        end += -end % alignment + size
        return dispatch.argument_bytes(end - size, size)

    arguments: list[Any] = []
    for declared in spec.arguments:
        size = _LOCAL_OFFSET_BYTES if declared.kind == "local" else declared.size
        given = take(size, min(size, 8))
        number = int.from_bytes(given, "little")
        arguments.append(
            {"value": given, "local": LocalArray(local_memory, number)}.get(declared.kind, number)
        )
    offset = (0, 0, 0) if dispatch.name == spec.name else _OFFSET.unpack(take(_OFFSET.size, 4))
    variables = {name: dispatch.address_of(name) for name in DEVICE_GLOBALS.get(spec.program, ())}
    launch = Launch(dispatch.global_size, dispatch.local_size, offset, globals=variables)
    run_test_kernel(spec, dispatch.space, launch, arguments)
