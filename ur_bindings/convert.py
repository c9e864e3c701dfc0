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
from functools import cache
from typing import Any

from ur_bindings.errors import HeaderMismatch
from ur_bindings.memory import HostMemory, Pointer
from ur_bindings.spec import Declared, Enumerator, Spec

ToC = Callable[[Any, list[Any]], Any]


class Chained:
    """A struct that is passed behind a `void *`, such as `pNext`, and so must name its type."""

    def __init__(self, type: str, /, **fields: Any) -> None:
        self.type = type
        self.fields = fields

    def __repr__(self) -> str:
        return f"{self.type}{self.fields}"


@cache
def pointee(type: str) -> str:
    return type.removesuffix("*").rstrip()


def _enum_value(enum: str, members: Mapping[str, Enumerator], names: str | Iterable[str]) -> int:
    value = 0
    for name in [names] if isinstance(names, str) else names:
        if name not in members:
            member = f"{enum.replace('_flags_t', '_flag_t')}.{name}"
            raise HeaderMismatch(member, f"{enum} has no {name}; it has {', '.join(members)}")
        value |= members[name].value
    return value


def _header_name(cffi_name: str) -> str:
    return cffi_name.removeprefix("struct ").removeprefix("enum ").replace("_t_ *", "_t")


def _is_array(value: object) -> bool:
    return isinstance(value, (list, tuple))


class Converter:
    def __init__(self, ffi: Any, spec: Spec, make_handle: Callable[[str, int], object]) -> None:
        self._ffi = ffi
        self._spec = spec
        self._make_handle = make_handle
        self._names = spec.enum_names
        # The runtime may call back at any later time, so callbacks are never freed.
        self._callbacks: list[Any] = []
        # Returns the function that converts a Python value to this C type.
        self.for_type = cache(self._conversion)
        self._address_type = ffi.typeof("uintptr_t")
        self._array_type = cache(lambda element: ffi.typeof(ffi.getctype(element, "[]")))
        self._implied = cache(self._find_implied)
        self._fields = cache(
            lambda struct: Declared({each.name: each.type for each in spec.structs[struct].fields}).within(
                struct
            )
        )

    def name_of(self, enum: str, value: int) -> str | int:
        return self._names[enum].get(value, value)

    def array(self, element: str, content: int | list[Any]) -> Any:
        """A new C array of that many zeroed elements, or of these C values."""
        return self._ffi.new(self._array_type(element), content)

    def to_c(self, type: str, value: Any, keep: list[Any]) -> Any:
        """Convert a value to `type` for cffi. Memory that the result points to is added to `keep`."""
        return self.for_type(type)(value, keep)

    def _conversion(self, type: str) -> ToC:
        ffi, ctype = self._ffi, self._ffi.typeof(type)
        cast, is_pointer = ffi.cast, ctype.kind in ("pointer", "function")
        members, is_struct = self._spec.enums.get(type), type in self._spec.structs

        def to_c(value: Any, keep: list[Any]) -> Any:
            if value is None:
                return ffi.NULL if is_pointer else 0
            if isinstance(value, int):
                return cast(ctype, value) if is_pointer else value
            if hasattr(value, "address"):
                return cast(ctype, value.address)
            if members is not None:
                known = isinstance(value, str) and members.get(value)
                return known.value if known else _enum_value(type, members, value)
            if is_struct:
                return self._struct(type, value, keep)
            if callable(value):
                self._callbacks.append(self._callback(type, value))
                return self._callbacks[-1]
            return self._pointer(type, value, keep) if type.endswith("*") else value

        return to_c

    def struct_fields(self, type: str, value: dict[str, Any] | Iterable[Any]) -> dict[str, Any]:
        """The field values of a struct, which the caller gave as a dict or as a sequence."""
        try:
            fields = value if isinstance(value, dict) else dict(zip(self._fields(type), value, strict=True))
        except ValueError:
            raise HeaderMismatch(type, f"{type} has the fields {', '.join(self._fields(type))}") from None
        stype, arrays = self._implied(type)
        implied: dict[str, Any] = {"stype": stype} if stype else {}
        for array, count in arrays:
            if _is_array(fields.get(array)):
                implied[count] = len(fields[array])
        return implied | fields

    def _find_implied(self, type: str) -> tuple[str, list[tuple[str, str]]]:
        """A struct's `stype`, if it has one, and each of its arrays with the field that holds the length."""
        struct = self._spec.structs[type]
        stype = (struct.stype or "").removeprefix("UR_STRUCTURE_TYPE_")
        return stype, [(each.name, each.count) for each in struct.fields if each.count]

    def _struct(self, type: str, value: Any, keep: list[Any]) -> dict[str, Any]:
        types, fields = self._fields(type), self.struct_fields(type, value)
        return {name: self.for_type(types[name])(item, keep) for name, item in fields.items()}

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
            element, value = self._spec.structs[value.type].name, value.fields
        to_c = self.for_type(element)
        items = [to_c(item, keep) for item in value] if _is_array(value) else [to_c(value, keep)]
        if not items:
            return ffi.NULL
        keep.append(self.array(element, items))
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
            fields = self._fields(type).items()
            return Declared({name: self.to_python(of, getattr(value, name)) for name, of in fields}).within(
                type
            )
        if type == "ur_bool_t":
            return {0: False, 1: True}.get(value, value)
        if not isinstance(value, self._ffi.CData):
            return value
        address = int(self._ffi.cast(self._address_type, value))
        if not address:
            return None
        if type == "char *":
            return self._ffi.string(value).decode(errors="surrogateescape")
        return self._make_handle(type, address) if type.endswith("_handle_t") else Pointer(address)
