"""Kernel launches."""

import struct
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from ur_conformance.sim import libc
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.devices import COMPUTE
from ur_conformance.sim.level_zero.kernels import Kernel, Mutation
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.modules import Triple
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import Address, AddressPointer, Pointer
from ur_conformance.sim.simulator import export

_Groups = Annotated[Pointer, "ze_group_count_t *"]
_COOPERATIVE_DESC = 0x20036
# The start of a struct in a `pNext` chain: its type, the next one, and its first byte.
_LINK = struct.Struct("<I4xQB")


def launch_action(commands: CommandList, kernel: Kernel, groups: Triple) -> Callable[[], None]:
    """The kernel's state is taken now: later changes do not reach this launch."""
    module, code = kernel.module, kernel.code
    if not commands.group.flags & COMPUTE:
        raise Misuse("a copy engine cannot run a kernel")
    if module.device.root is not commands.device.root:
        raise Misuse(f"a kernel built for {module.device} cannot run on {commands.device}")
    if code.spec and len(kernel.arguments) < code.argument_count:
        raise Misuse(
            f"{code.name} has only {len(kernel.arguments)} of its {code.argument_count} arguments set"
        )
    arguments = [kernel.arguments[index] for index in sorted(kernel.arguments)]
    local_memory = (code.figures.local or 0) + sum(value for value in arguments if isinstance(value, int))
    if local_memory > commands.device.local_memory:
        raise error("OUT_OF_DEVICE_MEMORY")
    return code.launch(
        ze.memory,
        _range(kernel, groups),
        kernel.group_size,
        kernel.offset,
        arguments,
        constants=module.constants,
        globals=module.globals,
    )


def _range(kernel: Kernel, groups: Triple) -> Triple:
    x, y, z = (count * size for count, size in zip(groups, kernel.group_size, strict=True))
    return x, y, z


def _run_as_mutated(commands: CommandList, mutation: Mutation) -> None:
    """A driver changes the list in place, so an update also reaches a run that is still pending."""
    if not (mutation.state and mutation.groups):
        raise Misuse("the launch has had no group count since its kernel was changed")
    launch_action(commands, mutation.state, mutation.groups)()


@export("zeCommandListAppendLaunchKernel")
def _launch(commands: CommandList, kernel: Kernel, counts: _Groups, sync: Sync) -> None:
    groups, name = (counts.groupCountX, counts.groupCountY, counts.groupCountZ), kernel.code.name
    ze.note(kernel=name, size=_range(kernel, groups), group_size=kernel.group_size, offset=kernel.offset)
    action = launch_action(commands, kernel, groups)
    if commands.mutations and not (mutation := commands.mutations[-1]).state:
        mutation.handle, mutation.state, mutation.groups = kernel.handle, kernel.snapshot(), groups
        action = partial(_run_as_mutated, commands, mutation)
    commands.append(f"a launch of {name}", action, sync)


@export
def zeCommandListAppendLaunchCooperativeKernel(
    commands: CommandList, kernel: Kernel, groups: _Groups, sync: Sync
) -> None:
    ze.note(cooperative=True)
    _launch(commands, kernel, groups, sync)


def _is_cooperative(link: int) -> bool:
    while link:
        stype, link, flag = _LINK.unpack(libc.read(link, _LINK.size))
        if stype == _COOPERATIVE_DESC:
            return bool(flag)
    return False


@export
def zeCommandListAppendLaunchKernelWithArguments(
    commands: CommandList,
    kernel: Kernel,
    groups: Annotated[Any, "ze_group_count_t"],
    size: Annotated[Any, "ze_group_size_t"],
    arguments: AddressPointer,
    extensions: Address,
    sync: Sync,
) -> None:
    if _is_cooperative(extensions):
        ze.note(cooperative=True)
    kernel.set_group_size((size.groupSizeX, size.groupSizeY, size.groupSizeZ))
    if kernel.code.argument_count and not arguments:
        raise error("INVALID_NULL_POINTER")
    for index, declared in enumerate(kernel.code.spec.arguments if kernel.code.spec else ()):
        if declared.kind == "local":
            kernel.set_argument(index, int.from_bytes(libc.read(arguments[index], 8), "little"), 0)
        else:
            kernel.set_argument(index, declared.size, arguments[index])
    _launch(commands, kernel, groups, sync)
