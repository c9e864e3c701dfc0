"""The structs for bindless images, external memory and semaphores, which only the simulator uses."""

from ur_conformance.base.cdecl import declare
from ur_conformance.native.level_zero.api import chain
from ur_conformance.sim.parameters import Pointer

IMPORT_FD, SAMPLER, BINDLESS, PITCHED, SEMAPHORE_FD = 0x19, 0x1F, 0x2001E, 0x2001F, 0x20024
_FIELDS = {
    IMPORT_FD: "uint32_t flags; int fd;",
    SAMPLER: "uint32_t addressMode, filterMode; uint8_t isNormalized;",
    BINDLESS: "uint32_t flags;",
    PITCHED: "uintptr_t ptr;",
    SEMAPHORE_FD: "int fd;",
}
ffi = declare(
    "".join(
        f"typedef struct {{ uint32_t stype; void *pNext; {fields} }} link_{stype}_t;"
        for stype, fields in _FIELDS.items()
    )
    + "typedef struct { uint32_t stype; void *pNext; uint32_t flags; } semaphore_t;"
    + "typedef struct { uint32_t stype; void *pNext; uint64_t value; } semaphore_value_t;"
)


def typed(link: Pointer) -> Pointer:
    return ffi.cast(f"link_{link.stype}_t *", link) if link.stype in _FIELDS else link


def links(description: Pointer) -> dict[int, Pointer]:
    """The extension structs in a description's `pNext` chain, keyed by `stype`."""
    return {link.stype: typed(link) for link in chain(description)}
