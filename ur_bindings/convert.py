"""Python values to C and back, by the types that the header declares.

| C | Python |
|---|---|
| handle | a `Handle`, or None |
| enum | its short name; a value that the header does not declare stays an int |
| flags | a name or a collection of names; read back as a frozenset |
| struct or union | a dict, with `stype` and array counts filled in; `Chained` behind a `void *` |
| array | a list or tuple |
| `char *` | a str |
| `void *` | a `Pointer`, or bytes |
| function pointer | a callable |

An int is accepted for any of these but a struct, and is passed as it is.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Any

from ur_bindings.memory import HostMemory, Pointer
from ur_bindings.spec import Parameter, Spec


class Chained:
    """A struct that is passed behind a `void *`, such as `pNext`, and so must name its type."""

    def __init__(self, type: str, /, **fields: Any) -> None:
        self.type = type
        self.fields = fields

    def __repr__(self) -> str:
        return f"{self.type}{self.fields}"


def pointee(type: str) -> str:
    return type.removesuffix("*").rstrip()


def with_counts(declared: Iterable[Parameter], given: Mapping[str, Any]) -> dict[str, Any]:
    """Return `given`, with the count of each array filled in where the caller left it out."""
    counts = {p.count: len(given[p.name]) for p in declared if p.count and _is_array(given.get(p.name))}
    return {**counts, **given}


def _header_name(cffi_name: str) -> str:
    return cffi_name.removeprefix("struct ").removeprefix("enum ").replace("_t_ *", "_t")


def _is_array(value: object) -> bool:
    return isinstance(value, list | tuple)


class Converter:
    def __init__(self, ffi: Any, spec: Spec, make_handle: Callable[[str, int], object]) -> None:
        self._ffi = ffi
        self._spec = spec
        self._make_handle = make_handle
        self._names = {
            enum: {member.value: name for name, member in reversed(members.items())}
            for enum, members in spec.enums.items()
        }
        # The runtime may call back at any later time, so callbacks are never freed.
        self._callbacks: list[Any] = []

    def name_of(self, enum: str, value: int) -> str | int:
        return self._names[enum].get(value, value)

    def to_c(self, type: str, value: Any, keep: list[Any]) -> Any:
        """Convert a value to `type` for cffi. Memory that the result points to is added to `keep`."""
        ffi = self._ffi
        if value is None:
            return ffi.NULL if ffi.typeof(type).kind in ("pointer", "function") else 0
        if isinstance(value, int):
            return ffi.cast(type, value) if ffi.typeof(type).kind in ("pointer", "function") else value
        if hasattr(value, "address"):
            return ffi.cast(type, value.address)
        if type in self._spec.enums:
            return self._enum_value(type, value)
        if type in self._spec.structs:
            return self._struct(type, value, keep)
        if callable(value):
            self._callbacks.append(self._callback(type, value))
            return self._callbacks[-1]
        if type.endswith("*"):
            return self._pointer(type, value, keep)
        return value

    def _enum_value(self, enum: str, value: str | Iterable[str]) -> int:
        members = self._spec.enums[enum]
        names = [value] if isinstance(value, str) else list(value)
        if unknown := [name for name in names if name not in members]:
            raise ValueError(f"{enum} has no {', '.join(unknown)}; it has {', '.join(members)}")
        return reduce(or_, (members[name].value for name in names), 0)

    def struct_fields(self, type: str, value: Mapping[str, Any] | Iterable[Any]) -> dict[str, Any]:
        """The field values of a struct, which the caller gave as a mapping or as a sequence."""
        struct = self._spec.structs[type]
        if not isinstance(value, Mapping):
            value = dict(zip((field.name for field in struct.fields), value, strict=True))
        stype = {"stype": struct.stype.removeprefix("UR_STRUCTURE_TYPE_")} if struct.stype else {}
        return stype | with_counts(struct.fields, value)

    def _struct(self, type: str, value: Any, keep: list[Any]) -> dict[str, Any]:
        types = {field.name: field.type for field in self._spec.structs[type].fields}
        fields = self.struct_fields(type, value)
        return {name: self.to_c(types[name], item, keep) for name, item in fields.items()}

    def _pointer(self, type: str, value: Any, keep: list[Any]) -> Any:
        ffi = self._ffi
        if isinstance(value, str):
            value = value.encode(errors="surrogateescape") + b"\0"
        if isinstance(value, bytes):
            keep.append(HostMemory(value))
            return ffi.cast(type, keep[-1].address)
        if isinstance(value, ffi.CData):
            return value
        element = pointee(type)
        if isinstance(value, Chained):
            element, value = value.type, value.fields
        items = [self.to_c(element, item, keep) for item in (value if _is_array(value) else [value])]
        if not items:
            return ffi.NULL
        keep.append(ffi.new(ffi.getctype(element, "[]"), items))
        return ffi.cast(type, keep[-1])

    def _callback(self, type: str, function: Callable[..., Any]) -> Any:
        signature = self._ffi.typeof(type)
        types = [_header_name(argument.cname) for argument in signature.args]

        def forward(*arguments: Any) -> Any:
            answer = function(*map(self.to_python, types, arguments))
            return (
                None
                if answer is None
                else self.to_c(_header_name(signature.result.cname), answer, self._callbacks)
            )

        return self._ffi.callback(signature, forward)

    def to_python(self, type: str, value: Any) -> Any:
        if type.endswith("_flags_t"):
            bits = (1 << shift for shift in range(32) if value >> shift & 1)
            return frozenset(self._names[type].get(bit, hex(bit)) for bit in bits)
        if type in self._names:
            return self.name_of(type, value)
        if type in self._spec.structs:
            return {
                field.name: self.to_python(field.type, getattr(value, field.name))
                for field in self._spec.structs[type].fields
            }
        if type == "ur_bool_t":
            return {0: False, 1: True}.get(value, value)
        if not isinstance(value, self._ffi.CData):
            return value
        address = int(self._ffi.cast("uintptr_t", value))
        if not address:
            return None
        if type == "char *":
            return self._ffi.string(value).decode(errors="surrogateescape")
        return self._make_handle(type, address) if type.endswith("_handle_t") else Pointer(address)
