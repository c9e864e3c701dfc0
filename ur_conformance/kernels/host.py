"""The test programs as native CPU takes them: a table of names and host functions."""

import ctypes
from functools import cache, partial
from typing import Any

from cffi import FFI

from ur_conformance.kernels.catalogue import FORMATS, KERNELS, PROGRAMS, Argument, KernelSpec
from ur_conformance.kernels.launch import Launch, Triple

ffi = FFI()
ffi.cdef("""
    typedef struct {
        size_t global_id[3], global_size[3], local_size[3], group_id[3], local_id[3], groups[3], offset[3];
    } work_item;
    typedef struct { const char *name; void (*function)(void **, work_item *); } entry;
""")


def _address(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def _triple(array: Any) -> Triple:
    return array[0], array[1], array[2]


def _decode(declared: Argument, slot: Any) -> object:
    """Read one argument. The slot holds a pointer or local argument directly, but a value by its address."""
    if declared.kind == "value":
        return ffi.buffer(slot, declared.size)[:]
    if declared.kind == "local":
        return ctypes.cast(_address(slot), ctypes.POINTER(ctypes.c_uint32))
    return _address(slot)


def _run(spec: KernelSpec, slots: Any, item: Any) -> None:
    # The adapter calls once a work-item, or, built with the oneAPI Construction Kit, once a work-group.
    # Running the whole group on its first item suits both, and honours barriers.
    if any(item.local_id):
        return
    sizes = map(_triple, (item.global_size, item.local_size, item.offset))
    launch = Launch(next(sizes), next(sizes), next(sizes), group=_triple(item.group_id))
    spec.behaviour(launch, *(_decode(declared, slots[i]) for i, declared in enumerate(spec.arguments)))


@cache
def _table(program: str) -> tuple[Any, object]:
    """Build the null-terminated table. Also return the objects that it points to, which must stay alive."""
    if "host" not in FORMATS[program]:
        raise LookupError(f"the program {program!r} has no host functions")
    entries = [
        (
            ffi.new("char[]", name.encode()),
            ffi.callback("void(void **, work_item *)", partial(_run, KERNELS[name])),
        )
        for name in PROGRAMS[program]
    ]
    return ffi.new("entry[]", [*entries, (ffi.NULL, ffi.NULL)]), entries


def table_address(program: str) -> int:
    return _address(_table(program)[0])
