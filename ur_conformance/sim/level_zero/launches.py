"""Kernel launches, and mutable command lists, in which a recorded launch can be changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from ur_conformance.native.level_zero.api import STYPES
from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, U64, Address, In, Out, Pointer, Triple, export
from ur_conformance.sim.level_zero.api import Description, chain, error, extension, ze
from ur_conformance.sim.level_zero.devices import COMPUTE
from ur_conformance.sim.level_zero.kernels import Kernel
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.outcomes import Misuse

_Groups = Annotated[Pointer, "ze_group_count_t *"]
_KERNEL = 64
# For each kind of update, the flag that the command id must have been created with.
_UPDATES = {
    "mutable_argument_t": 1,
    "mutable_group_count_t": 2,
    "mutable_group_size_t": 4,
    "mutable_offset_t": 8,
}


@dataclass
class Mutation:
    """The changeable state of one launch in a mutable command list: the launch that follows a command id."""

    flags: int
    alternatives: list[Kernel]
    handle: int = 0
    """The handle of the kernel that `state` was copied from."""
    state: Kernel | None = None
    groups: Triple | None = None


def launch_action(commands: CommandList, kernel: Kernel, groups: Triple) -> Callable[[], None]:
    """Validate a launch, and return a function that runs it with the arguments that the kernel has now."""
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
    shape = _range(kernel, groups), kernel.group_size, kernel.offset
    return code.launch(ze.memory, *shape, arguments, module.globals, module.constants)


def _range(kernel: Kernel, groups: Triple) -> Triple:
    x, y, z = (count * size for count, size in zip(groups, kernel.group_size, strict=True))
    return x, y, z


def _run_as_mutated(commands: CommandList, mutation: Mutation) -> None:
    """Run a launch of a mutable list with its latest updates, even those made after it was submitted."""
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


@export
def zeCommandListAppendLaunchKernelWithArguments(
    commands: CommandList,
    kernel: Kernel,
    groups: Annotated[Any, "ze_group_count_t"],
    size: Annotated[Any, "ze_group_size_t"],
    arguments: In[Address],
    extensions: Description,
    sync: Sync,
) -> None:
    # `extensions` is the first struct of a chain, not a description that points to it.
    mode = extension(ze.ffi.new("description_t *", {"pNext": extensions}), "cooperative_launch_t")
    if mode and mode.is_cooperative:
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


@export
def zeCommandListGetNextCommandIdWithKernelsExp(
    commands: CommandList, description: Description, kernels: list[Kernel], id: Out[U64]
) -> None:
    flags = description.flags or sum(_UPDATES.values())
    if commands.mutations is None or commands.closed:
        raise Misuse("the command list is not an open, mutable one")
    if flags & _KERNEL and not kernels:
        raise error("INVALID_ARGUMENT")
    commands.mutations.append(Mutation(flags, kernels))
    id[0] = len(commands.mutations)


@export
def zeCommandListGetNextCommandIdExp(commands: CommandList, description: Description, id: Out[U64]) -> None:
    zeCommandListGetNextCommandIdWithKernelsExp(commands, description, [], id)


def _to_change(commands: CommandList, id: int, flag: int) -> tuple[Mutation, Kernel]:
    """Return the launch that has this command id, and its kernel. This reopens the command list."""
    mutations = commands.mutations or []
    if not 0 < id <= len(mutations) or not (state := mutations[id - 1].state):
        raise Misuse(f"the command list has no launch with the id {id}")
    if not mutations[id - 1].flags & flag:
        raise error("INVALID_ARGUMENT")
    commands.closed = False
    return mutations[id - 1], state


@export
def zeCommandListUpdateMutableCommandsExp(commands: CommandList, description: Description) -> None:
    types = {STYPES[c_type]: c_type for c_type in _UPDATES}
    for link in chain(description):
        if not (c_type := types.get(link.stype)):
            continue
        update = ze.ffi.cast(f"{c_type} *", link)
        mutation, state = _to_change(commands, update.id, _UPDATES[c_type])
        if c_type == "mutable_argument_t":
            _set_argument(state, update)
        elif c_type == "mutable_group_count_t":
            mutation.groups = tuple(update.counts[0:3])
        elif c_type == "mutable_group_size_t":
            state.set_group_size(tuple(update.size))
        else:
            state.offset = tuple(update.offset)


def _set_argument(state: Kernel, argument: Pointer) -> None:
    declared = state.code.spec.arguments[argument.index :] if state.code.spec else ()
    if declared and declared[0].kind == "value" and not argument.value:
        # zeKernelSetArgumentValue takes a null value for zeros. Here Intel's driver copies nothing.
        return
    state.set_argument(argument.index, argument.size, argument.value)


@export
def zeCommandListUpdateMutableCommandKernelsExp(
    commands: CommandList, count: U32, ids: In[U64], kernels: In[Kernel]
) -> None:
    """Replace the kernels of recorded launches. A new kernel starts with no arguments and no range."""
    for id, kernel in zip(ids[0:count], Kernel.find_all(count, kernels), strict=True):
        mutation, _ = _to_change(commands, id, _KERNEL)
        if kernel not in mutation.alternatives:
            raise Misuse("the kernel is not one of those that were listed when the command id was created")
        if kernel.handle != mutation.handle:
            blank = Kernel(kernel.module, kernel.code).internal()
            mutation.handle, mutation.state, mutation.groups = kernel.handle, blank, None
