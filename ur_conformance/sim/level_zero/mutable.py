"""Mutable command lists: changing a recorded launch's kernel, arguments and range."""

from typing import Annotated, Any

from ur_conformance.base.cdecl import declare
from ur_conformance.native.level_zero.api import chain
from ur_conformance.sim.level_zero import driver
from ur_conformance.sim.level_zero.api import error
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.kernels import Kernel, Mutation
from ur_conformance.sim.level_zero.lists import CommandList
from ur_conformance.sim.level_zero.properties import DEVICE_EXTENSIONS
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import U32, HandlePointer, Pointer, U64Pointer
from ur_conformance.sim.simulator import export

_ffi = declare("""
    typedef struct { int stype; void *next; uint32_t list_flags, command_flags; } properties_t;
    typedef struct { int stype; void *next; uint32_t flags; } id_t;
    typedef struct {
        int stype; void *next; uint64_t id; uint32_t index; size_t size; uintptr_t value;
    } argument_t;
    typedef struct { int stype; void *next; uint64_t id; uint32_t *counts; } counts_t;
    typedef struct { int stype; void *next; uint64_t id; uint32_t x, y, z; } triple_t;
""")
_PROPERTIES = 0x20015
_ARGUMENTS, _GROUP_COUNT, _GROUP_SIZE, _OFFSET, _KERNEL = 1, 2, 4, 8, 64
_ALL_BUT_KERNEL = _ARGUMENTS | _GROUP_COUNT | _GROUP_SIZE | _OFFSET
# By the type of each struct in an update's chain: what the command id must allow.
_UPDATES = {0x20019: _ARGUMENTS, 0x2001A: _GROUP_COUNT, 0x2001B: _GROUP_SIZE, 0x2001C: _OFFSET}

Description = Annotated[Pointer, "ze_base_properties_t *"]

driver.offer(
    extensions=["ZE_experimental_mutable_command_list"],
    functions=[
        "zeCommandListGetNextCommandIdExp",
        "zeCommandListGetNextCommandIdWithKernelsExp",
        "zeCommandListUpdateMutableCommandKernelsExp",
        "zeCommandListUpdateMutableCommandSignalEventExp",
        "zeCommandListUpdateMutableCommandWaitEventsExp",
        "zeCommandListUpdateMutableCommandsExp",
    ],
)


def _as(c_type: str, struct: Pointer) -> Any:
    return _ffi.cast(f"{c_type} *", struct)


def _describe(device: Gpu, properties: Pointer) -> None:
    for link in chain(properties):
        if link.stype == _PROPERTIES:
            found = _as("properties_t", link)
            found.list_flags, found.command_flags = 0, _ALL_BUT_KERNEL | _KERNEL


DEVICE_EXTENSIONS.append(_describe)


@export
def zeCommandListGetNextCommandIdWithKernelsExp(
    commands: CommandList, description: Description, count: U32, kernels: HandlePointer, id: U64Pointer
) -> None:
    flags = _as("id_t", description).flags or _ALL_BUT_KERNEL
    if commands.mutations is None or commands.closed:
        raise Misuse("the command list is not an open, mutable one")
    if flags & _KERNEL and not count:
        raise error("INVALID_ARGUMENT")
    commands.mutations.append(Mutation(flags, Kernel.find_all(kernels, count)))
    id[0] = len(commands.mutations)


@export
def zeCommandListGetNextCommandIdExp(commands: CommandList, description: Description, id: U64Pointer) -> None:
    zeCommandListGetNextCommandIdWithKernelsExp(commands, description, 0, None, id)


def _to_change(commands: CommandList, id: int, flag: int) -> tuple[Mutation, Kernel]:
    """Find the launch that a command id stands for. The list must be closed again after a change."""
    mutations = commands.mutations or []
    if not 0 < id <= len(mutations) or not (state := mutations[id - 1].state):
        raise Misuse(f"the command list has no launch with the id {id}")
    if not mutations[id - 1].flags & flag:
        raise error("INVALID_ARGUMENT")
    commands.closed = False
    return mutations[id - 1], state


@export
def zeCommandListUpdateMutableCommandsExp(commands: CommandList, description: Description) -> None:
    for link in chain(description):
        if not (flag := _UPDATES.get(link.stype)):
            continue
        triple = _as("triple_t", link)
        mutation, state = _to_change(commands, triple.id, flag)
        if flag == _ARGUMENTS:
            _set_argument(state, _as("argument_t", link))
        elif flag == _GROUP_COUNT:
            x, y, z = _as("counts_t", link).counts[0:3]
            mutation.groups = x, y, z
        elif flag == _GROUP_SIZE:
            state.set_group_size((triple.x, triple.y, triple.z))
        else:
            state.offset = triple.x, triple.y, triple.z


def _set_argument(state: Kernel, argument: Pointer) -> None:
    declared = state.code.spec.arguments[argument.index :] if state.code.spec else ()
    if declared and declared[0].kind == "value" and not argument.value:
        # zeKernelSetArgumentValue takes a null value for zeros. Here Intel's driver copies nothing.
        return
    state.set_argument(argument.index, argument.size, argument.value)


@export
def zeCommandListUpdateMutableCommandKernelsExp(
    commands: CommandList, count: U32, ids: U64Pointer, kernels: HandlePointer
) -> None:
    """The new kernel starts with no arguments and no range."""
    for id, kernel in zip(ids[0:count], Kernel.find_all(kernels, count), strict=True):
        mutation, _ = _to_change(commands, id, _KERNEL)
        if kernel not in mutation.alternatives:
            raise Misuse("the kernel was not given with the command id")
        if kernel.handle != mutation.handle:
            blank = Kernel(kernel.module, kernel.code)
            blank.destroy()
            mutation.handle, mutation.state, mutation.groups = kernel.handle, blank, None
