"""Builds the test programs for the native CPU adapter, as tables of kernel names and host functions."""

import ctypes
from functools import cache, partial
from typing import Any

from ur_conformance.base.cdecl import declare
from ur_conformance.kernels import FORMATS, KERNELS, PROGRAMS, Argument, KernelSpec, Launch

ffi = declare("""
    typedef struct {
        size_t global_id[3], global_size[3], local_size[3], group_id[3], local_id[3], groups[3], offset[3];
    } work_item;
    typedef void (*function_t)(void **, work_item *);
    typedef struct { const char *name; function_t function; } entry;
""")
_kept_alive: list[object] = []


def _address(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def _decode(declared: Argument, slot: Any) -> object:
    """Read an argument from native CPU's array, which holds pointers directly and values by address."""
    if declared.kind == "value":
        return ffi.buffer(slot, declared.size)[:]
    if declared.kind == "local":
        return ctypes.cast(_address(slot), ctypes.POINTER(ctypes.c_uint32))
    return _address(slot)


def _run(spec: KernelSpec, slots: Any, item: Any) -> None:
    # The adapter calls this for each work-item, or for each group if built with the oneAPI Construction Kit.
    # Running the whole group on its first item suits both, and honours barriers.
    if any(item.local_id):
        return
    launch = Launch(
        tuple(item.global_size), tuple(item.local_size), tuple(item.offset), group=tuple(item.group_id)
    )
    spec.behaviour(launch, *(_decode(declared, slots[i]) for i, declared in enumerate(spec.arguments)))


@cache
def host_image(program: str) -> int:
    """The address of a program's table of kernel names and host functions, which is native CPU's binary."""
    if "host" not in FORMATS[program]:
        raise LookupError(f"the program {program!r} has no host functions")
    entries = [
        (ffi.new("char[]", name.encode()), ffi.callback("function_t", partial(_run, KERNELS[name])))
        for name in PROGRAMS[program]
    ]
    table = ffi.new("entry[]", [*entries, (ffi.NULL, ffi.NULL)])
    _kept_alive.append((table, entries))
    return _address(table)
