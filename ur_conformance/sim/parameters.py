"""Annotations that give the parameters of an entry point their C types.

`Annotated[Pointer, "thing_t *"]` passes cffi's pointer. A `Handle` subclass passes the live object,
and `Thing | None` allows a null handle too. A converter may make one argument of several C parameters.
"""

from collections.abc import Callable
from inspect import ismethod, unwrap
from types import UnionType
from typing import Annotated, Any, TypeAlias, get_args

from ur_conformance.sim.handles import Handle
from ur_conformance.sim.libc import ffi

Pointer: TypeAlias = Any
Converter = Callable[..., object]


def c_text(pointer: Pointer) -> str:
    return str(ffi.string(pointer).decode(errors="replace")) if pointer else ""


Int = Annotated[int, "int"]
U8 = Annotated[int, "uint8_t"]
U16 = Annotated[int, "uint16_t"]
U32 = Annotated[int, "uint32_t"]
U64 = Annotated[int, "uint64_t"]
Size = Annotated[int, "size_t"]
Address = Annotated[int, "uintptr_t"]
Text = Annotated[str, "char *", c_text]
"""A null pointer reads as the empty string."""

Chars = Annotated[Pointer, "char *"]
IntPointer = Annotated[Pointer, "int *"]
U8Pointer = Annotated[Pointer, "uint8_t *"]
U32Pointer = Annotated[Pointer, "uint32_t *"]
U64Pointer = Annotated[Pointer, "uint64_t *"]
SizePointer = Annotated[Pointer, "size_t *"]
FloatPointer = Annotated[Pointer, "float *"]
AddressPointer = Annotated[Pointer, "uintptr_t *"]
HandlePointer = AddressPointer


def c_signature(function: Callable[..., Any]) -> tuple[str | None, list[tuple[str, Converter | None]]]:
    """The function's C return type (None for a result code), and each parameter's C type and converter."""
    code, annotations = unwrap(function).__code__, function.__annotations__
    names = code.co_varnames[ismethod(function) : code.co_argcount]
    if missing := [name for name in (*names, "return") if name not in annotations]:
        raise TypeError(f"there is none for `{missing[0]}`")
    returned = annotations["return"]
    return returned and _c_parameter(returned)[0], [_c_parameter(annotations[name]) for name in names]


def _c_parameter(annotation: Any) -> tuple[str, Converter | None]:
    kind = get_args(annotation)[0] if isinstance(annotation, UnionType) else annotation
    if isinstance(kind, type) and issubclass(kind, Handle):
        find = kind.find
        return "uintptr_t", find if kind is annotation else lambda handle: find(handle) if handle else None
    if not hasattr(annotation, "__metadata__"):
        raise TypeError(f"{annotation!r} gives no C type; use a Handle subclass or a type from {__name__}")
    c_type, *converter = annotation.__metadata__
    return c_type, converter[0] if converter else None
