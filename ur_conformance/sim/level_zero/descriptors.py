"""The extension structs that export or import memory as a file descriptor."""

import os
from collections.abc import Callable

from ur_conformance.base.cdecl import declare
from ur_conformance.native.level_zero.api import chain
from ur_conformance.sim.level_zero.api import error
from ur_conformance.sim.parameters import Pointer

ffi = declare("""
    typedef struct { uint32_t stype; void *pNext; uint32_t flags; int fd; } descriptor_t;
    typedef struct { uint32_t stype; void *pNext; uint64_t id, size; } physical_properties_t;
""")

EXPORT_DESCRIPTION, _IMPORTED_DESCRIPTOR, _EXPORTED_DESCRIPTOR = 0x18, 0x19, 0x1A
_OPAQUE_FD, _DMA_BUF = 1, 2


def _find(struct: Pointer, stype: int) -> Pointer | None:
    found = next((ffi.cast("descriptor_t *", link) for link in chain(struct) if link.stype == stype), None)
    if found and not found.flags & (_OPAQUE_FD | _DMA_BUF):
        raise error("UNSUPPORTED_ENUMERATION")
    return found


def is_wanted(description: Pointer) -> bool:
    """Whether memory is to be exportable. Kinds of handle that Linux lacks are refused."""
    return bool(_find(description, EXPORT_DESCRIPTION))


def give_descriptor(properties: Pointer, make: Callable[[], int]) -> None:
    if asked := _find(properties, _EXPORTED_DESCRIPTOR):
        asked.fd = make()


def imported_descriptor(description: Pointer) -> int | None:
    given = _find(description, _IMPORTED_DESCRIPTOR)
    if not given:
        return None
    try:
        os.fstat(given.fd)
    except OSError:
        raise error("OUT_OF_DEVICE_MEMORY") from None
    return int(given.fd)
