"""The Level Zero structs that only the simulator uses, and helpers to read and fill structs."""

from functools import cache
from typing import Annotated

from ur_conformance.base.cdecl import declare
from ur_conformance.native.level_zero.api import STRUCTS, STYPES, chain
from ur_conformance.sim.exports import Pointer
from ur_conformance.sim.outcomes import Gap

# The extension structs, each with its `stype` and the fields that follow `pNext`.
_EXTENSIONS = {
    "export_memory_t": (0x18, "uint32_t flags;"),
    "import_fd_t": (0x19, "uint32_t flags; int fd;"),
    "export_fd_t": (0x1A, "uint32_t flags; int fd;"),
    "sampled_image_t": (0x1F, "uint32_t addressMode, filterMode; uint8_t isNormalized;"),
    "relaxed_limits_t": (0x20001, ""),
    "counter_based_pool_t": (0x20014, ""),
    "mutable_properties_t": (0x20015, "uint32_t list_flags, command_flags;"),
    "mutable_list_t": (0x20016, ""),
    "mutable_argument_t": (0x20019, "uint64_t id; uint32_t index; size_t size; uintptr_t value;"),
    "mutable_group_count_t": (0x2001A, "uint64_t id; uint32_t *counts;"),
    "mutable_group_size_t": (0x2001B, "uint64_t id; uint32_t size[3];"),
    "mutable_offset_t": (0x2001C, "uint64_t id; uint32_t offset[3];"),
    "bindless_image_t": (0x2001E, "uint32_t flags;"),
    "pitched_image_t": (0x2001F, "uintptr_t ptr;"),
    "semaphore_fd_t": (0x20024, "int fd;"),
    "cooperative_launch_t": (0x20036, "uint8_t is_cooperative;"),
    "system_memory_t": (0x20037, "uintptr_t address; uint64_t size;"),
    "graph_properties_t": (0x20047, "uint32_t flags;"),
    "experimental_graph_properties_t": (0x30029, "uint32_t flags;"),
}
_NAMES = {stype: name for name, (stype, _) in _EXTENSIONS.items()}
_CHAINED = {name: fields for name, (_, fields) in _EXTENSIONS.items()} | {
    "description_t": "uint32_t flags;",
    "semaphore_value_t": "uint64_t value;",
    "physical_properties_t": "uint64_t id, size;",
}
_PLAIN = STRUCTS | {"counters_t": "uint64_t submitted, finished;"}
_ALL = _PLAIN | {name: f"uint32_t stype; void *pNext; {fields}" for name, fields in _CHAINED.items()}
ffi = declare("".join(f"typedef struct {{ {fields} }} {name};" for name, fields in _ALL.items()))

# Any description of which the simulator reads only the flags and the extension structs.
Description = Annotated[Pointer, "description_t *"]


@cache
def _stype(c_type: str) -> int:
    return _EXTENSIONS[c_type][0] if c_type in _EXTENSIONS else STYPES[c_type]


def extension(struct: Pointer, c_type: str) -> Pointer | None:
    """Return the extension struct of this type from the `pNext` chain of `struct`, if it has one."""
    while struct.pNext:
        struct = ffi.cast("description_t *", struct.pNext)
        if struct.stype == _stype(c_type):
            return ffi.cast(f"{c_type} *", struct)
    return None


def extensions(struct: Pointer) -> list[tuple[str, Pointer]]:
    """Return, in order, the type and address of each struct in the chain that `_EXTENSIONS` lists."""
    named = [(_NAMES.get(link.stype), link) for link in chain(struct)]
    return [(c_type, ffi.cast(f"{c_type} *", link)) for c_type, link in named if c_type]


def allow_only(struct: Pointer, *c_types: str) -> None:
    """Record a gap if the chain of `struct` has an extension struct of any other type than these."""
    if unknown := [link.stype for link in chain(struct) if _NAMES.get(link.stype) not in c_types]:
        raise Gap(f"the extension struct {min(unknown):#x}")


def fill(struct: Pointer, **fields: object) -> None:
    for name, value in fields.items():
        setattr(struct, name, value)


def fill_extension(struct: Pointer, c_type: str, **fields: object) -> None:
    """Set fields of the extension struct of this type, if the caller has put one in the chain."""
    if found := extension(struct, c_type):
        fill(found, **fields)
