"""`@export`, which marks a driver's entry points, and the annotations that give them their C types.

`Annotated[Pointer, "thing_t *"]` passes cffi's pointer, and so do `Out[U32]` and `In[U32]`. A `Handle`
subclass passes the live object, `Thing | None` allows a null handle too, and `list[Thing]` stands for a count
followed by an array of handles. A converter may make one argument of several C parameters.
"""

from collections.abc import Callable, Iterator
from functools import cache
from inspect import ismethod
from types import FunctionType, ModuleType, UnionType
from typing import Annotated, Any, Generic, TypeAlias, TypeVar, get_args, get_origin, overload

from ur_conformance.sim.handles import Handle
from ur_conformance.sim.libc import c_text

Pointer: TypeAlias = Any
Converter = Callable[..., object]
Triple = tuple[int, int, int]
Pointee = TypeVar("Pointee")
_Marked = TypeVar("_Marked", bound=Callable[..., Any])
_definitions: dict[tuple[str, str], str] = {}


class Out(Generic[Pointee]):
    """A pointer to a value or an array that the driver writes. `Out[Kernel]` points to a kernel's handle."""

    def __getitem__(self, index: int | slice) -> Any: ...
    def __setitem__(self, index: int | slice, value: object) -> None: ...


# A pointer to a value or an array that the driver reads.
In = Out


def give_optional(pointer: Pointer, value: object) -> None:
    """Write the value to an output pointer, unless the pointer is null."""
    if pointer:
        pointer[0] = value


Int = Annotated[int, "int"]
U8 = Annotated[int, "uint8_t"]
U16 = Annotated[int, "uint16_t"]
U32 = Annotated[int, "uint32_t"]
U64 = Annotated[int, "uint64_t"]
Size = Annotated[int, "size_t"]
Address = Annotated[int, "uintptr_t"]
Float = Annotated[float, "float"]
Text = Annotated[str, "char *", c_text]
Chars = Annotated[Pointer, "char *"]
Xyz = Annotated[Triple, "uint32_t, uint32_t, uint32_t", lambda x, y, z: (x, y, z)]
HostFunction = Annotated[Pointer, "void (*)(uintptr_t)"]


@overload
def export(function: _Marked, /) -> _Marked: ...
@overload
def export(*symbols: str) -> Callable[[_Marked], _Marked]: ...
def export(*symbols: Any) -> Any:
    """Mark a function or method as an entry point: `@export`, or `@export("cuInit", "hipInit")`.

    If the function is declared to return None, the driver returns success unless the function raises an
    exception from `outcomes`. A method that overrides an entry point keeps its symbols.
    """
    if callable(symbols[0]):
        return export(symbols[0].__name__)(symbols[0])

    def mark(function: _Marked) -> _Marked:
        # Python would let a second `def` of the same name replace the first without a word.
        place = place_of(function)
        if (first := _definitions.setdefault((function.__module__, function.__qualname__), place)) != place:
            raise ValueError(f"{function.__name__} is defined twice: at {first} and {place}")
        vars(function)["symbols"] = symbols
        return function

    return mark


def place_of(function: Callable[..., Any]) -> str:
    return f"{function.__code__.co_filename}:{function.__code__.co_firstlineno}"


def exports_of(holder: object) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield the symbol and the function of each entry point in a module or an object."""
    for owner in [holder] if isinstance(holder, ModuleType) else type(holder).__mro__:
        for name, member in vars(owner).items():
            if isinstance(member, FunctionType):
                yield from ((symbol, getattr(holder, name)) for symbol in getattr(member, "symbols", ()))


def parameter_names(function: Callable[..., Any]) -> tuple[str, ...]:
    return function.__code__.co_varnames[ismethod(function) : function.__code__.co_argcount]


def c_signature(function: Callable[..., Any]) -> tuple[str | None, list[tuple[str, Converter | None]]]:
    """Return the C return type (None for a result code), and each parameter's C type and converter."""
    names, annotations = parameter_names(function), function.__annotations__
    if missing := [name for name in (*names, "return") if name not in annotations]:
        raise TypeError(f"no type is given for `{missing[0]}`")
    returned = annotations["return"]
    return returned and _c_parameter(returned)[0], [_c_parameter(annotations[name]) for name in names]


@cache
def _c_parameter(annotation: Any) -> tuple[str, Converter | None]:
    if get_origin(annotation) is Out:
        return f"{_c_parameter(get_args(annotation)[0])[0]} *", None
    if get_origin(annotation) is list:
        return "uint32_t, uintptr_t *", get_args(annotation)[0].find_all
    kind = get_args(annotation)[0] if isinstance(annotation, UnionType) else annotation
    if isinstance(kind, type) and issubclass(kind, Handle):
        find = kind.find
        return "uintptr_t", find if kind is annotation else lambda handle: find(handle) if handle else None
    if not hasattr(annotation, "__metadata__"):
        raise TypeError(f"{annotation!r} gives no C type; use a Handle subclass or a type from {__name__}")
    c_type, *converter = annotation.__metadata__
    return c_type, converter[0] if converter else None
