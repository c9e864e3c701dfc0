"""Kernel launches, which run the reference behaviour of the project's test kernels."""

import struct
from collections.abc import Callable
from functools import partial
from math import prod

from ur_conformance.kernels import OFFSET_SUFFIX, KernelSpec
from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, In, Triple, Xyz, export
from ur_conformance.sim.gpu.driver import Area, Context, Stream
from ur_conformance.sim.gpu.modules import Function
from ur_conformance.sim.gpu.virtual import access_of
from ur_conformance.sim.outcomes import Gap, Misuse

_OFFSET = struct.Struct("<3I")
_LOCAL_OFFSET_BYTES = 4


class Launches(Area):
    @export("cuLaunchKernel", "hipModuleLaunchKernel")
    def launch(
        self, function: Function, grid: Xyz, block: Xyz, shared: U32, stream: Stream | None,
        parameters: In[Address], extra: Address,
    ) -> None:  # fmt: skip
        if extra:
            raise Gap("arguments packed in a buffer")
        name = function.code.name
        stream = self.stream_or_default(stream)
        self.sim.note(device=stream.context.device.name, kernel=name, grid=grid, block=block, shared=shared)
        if stream.priority:
            self.sim.note(runs_at="high" if stream.priority < 0 else "low")
        self.require(function.module.context is stream.context, self.driver.foreign_function)
        self.submit(stream, f"kernel {name}", self.action(function, grid, block, shared, parameters))

    def action(
        self, function: Function, grid: Triple, block: Triple, shared: int, parameters: In[Address]
    ) -> Callable[[], None]:
        """Check a launch, copy its arguments, and return a function that runs it."""
        name, module = function.code.name, function.module
        self.check_shape(function, grid, block, shared)
        code = module.functions.get(name.removesuffix(OFFSET_SUFFIX), function).code
        spec = code.spec
        if spec is None:
            raise Gap(f"only the project's test kernels can run, and {name!r} is not one")
        arguments = self._arguments(spec, parameters, shared)
        offset = (0, 0, 0)
        if name != spec.name:
            offset = _OFFSET.unpack(self._parameter(parameters, len(arguments), _OFFSET.size))
        size = grid[0] * block[0], grid[1] * block[1], grid[2] * block[2]
        check = partial(self._check_reach, module.context)
        return code.launch(self.sim.memory, size, block, offset, arguments, module.globals, {}, check)

    def check_shape(self, function: Function, grid: Triple, block: Triple, shared: int) -> None:
        model = self.hardware
        limits = zip(grid + block, model.max_grid + model.max_block, strict=True)
        self.require(all(0 < size <= limit for size, limit in limits))
        self.require(prod(block) <= model.max_block_threads and shared <= function.max_dynamic_shared)
        declared = function.code.figures.max_group_size or model.max_block_threads
        self.require(prod(block) <= declared, self.driver.over_declared_size)
        self.require(prod(block) <= function.max_threads, self.driver.over_registers)

    def _parameter(self, parameters: In[Address], index: int, size: int) -> bytes:
        self.require(parameters and parameters[index])
        return libc.read(parameters[index], size)

    def _arguments(self, spec: KernelSpec, parameters: In[Address], shared: int) -> list[int | bytes]:
        """Read a launch's arguments. A local memory argument is an offset into its dynamic shared memory."""
        arguments: list[int | bytes] = []
        local_offsets = {}
        for index, declared in enumerate(spec.arguments):
            is_local = declared.kind == "local"
            raw = self._parameter(parameters, index, _LOCAL_OFFSET_BYTES if is_local else declared.size)
            arguments.append(raw if declared.kind == "value" else int.from_bytes(raw, "little"))
            if is_local:
                local_offsets[index] = int.from_bytes(raw, "little")
        end = shared
        for index in sorted(local_offsets, key=local_offsets.__getitem__, reverse=True):
            if local_offsets[index] >= end:
                raise Misuse(f"local argument {index} of {spec.name} has no shared memory of its own")
            arguments[index], end = end - local_offsets[index], local_offsets[index]
        return arguments

    def _check_reach(self, context: Context, address: int) -> None:
        """Record misuse for a pointer argument that would be an illegal address on a real device."""
        self.sim.memory.check(address, 1)
        found = self.allocation_at(address)
        if found is None:
            raise Misuse("an argument points to pageable memory, which the device cannot reach")
        if found.kind == "device" and found.device not in (context.device, *context.peers):
            raise Misuse(f"an argument points to memory of {found.device}, and peer access is not enabled")
        mappings = self.sim.memory.mappings(address, 1) if found.kind == "reserved" else []
        if mappings and not access_of(mappings[0], context.device):
            raise Misuse("an argument points to a mapping to which the device has no access")
