"""Calls as the results file keeps them: complete enough for `repro` to make them again.

A value is null, a number, a string, or an object with one of these keys:

| key | meaning |
|---|---|
| `names` | constants of an enum, or of flags to be joined |
| `at` | the address of a handle or allocation that an earlier call gave, with `offset`, or `native` |
| `host` | the address of host memory, with `offset`, `size`, and its content `before` any call |
| `type`, `count` | with `host`, for the output of a query: the C type and the number of its elements |
| `bytes` | constant data |
| `struct`, `array`, `out` | a C type, with `fields`, `items` or a `count`; an output may start as `garbage` |
| `opaque` | something that C cannot be given, such as a Python callback |

Data is compressed with zlib, then written in base64.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from ur_bindings import Call, Chained, Handle, HostMemory, Out, Pointer, Runtime
from ur_bindings.convert import pointee
from ur_bindings.releases import outputs_that_are_read
from ur_bindings.spec import Spec
from ur_conformance.results import records
from ur_conformance.results.steps import MAX_DATA_BYTES, packed

_NATIVE = "native_handle_t"
_LOWEST_ADDRESS = 1 << 20


def addresses_in(value: object) -> Iterator[int]:
    """Yield the address of each handle and allocation in an argument or output."""
    if isinstance(value, Handle):
        yield value.address
    elif isinstance(value, Pointer):
        yield value.base.address
    elif isinstance(value, int) and value >= _LOWEST_ADDRESS:
        # A native handle is a plain number.
        yield value
    elif isinstance(value, Chained):
        yield from addresses_in(value.fields)
    elif isinstance(value, (dict, list, tuple)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from addresses_in(item)


def is_whole_number(spec: Spec, type: str) -> bool:
    """Whether C compares values of this type as whole numbers, as it does enums, handles and pointers."""
    return type not in ("float", "double") and type not in spec.structs


class CallRecorder:
    def __init__(self, runtime: Runtime, first_contents: Mapping[HostMemory, bytes]) -> None:
        self._runtime = runtime
        self._spec = runtime.spec
        self._first_contents = first_contents
        self._types: dict[Pointer, str] = {}

    def record(self, call: Call) -> records.Call:
        parameters = {each.name: each for each in self._spec.functions[call.function].parameters}
        types = {name: each.type for name, each in parameters.items()}
        self._note_types(call)
        arguments = {name: self._value(types[name], value) for name, value in call.arguments.items()}
        for name in (name for name, value in call.arguments.items() if isinstance(value, Out)):
            is_input = parameters[name].doc.startswith("[in")
            if not is_input and name not in outputs_that_are_read(self._spec, call.function):
                arguments[name]["garbage"] = True
        return records.Call(
            call.function,
            str(call),
            call.result,
            arguments=arguments,
            # A failed link gives a program too.
            outputs={
                name: _output(types[name], value) for name, value in call.outputs.items() if call.ok or value
            },
        )

    def _note_types(self, call: Call) -> None:
        """Note the C types of a query's two outputs: the answer, if it is whole numbers, and its size."""
        name = call.arguments.get("propName")
        if isinstance(name, str) and (query := self._spec.queries_by_function.get((call.function, name))):
            *_, answer, size = call.arguments.values()
            for memory, type in ((answer, query.type), (size, "size_t")):
                if isinstance(memory, HostMemory) and is_whole_number(self._spec, type):
                    self._types[memory] = type

    def _value(self, type: str, value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            if type.endswith(_NATIVE) and value:
                return {"at": value, "native": True}
            return {"at": value} if value and type.endswith(("*", "_handle_t")) else value
        if isinstance(value, Out):
            return {"out": pointee(type), "count": value.count}
        if isinstance(value, Handle):
            return {"at": value.address}
        if isinstance(value, Pointer):
            return self.place(value)
        if type in self._spec.enums:
            names = [value] if isinstance(value, str) else sorted(value)
            return {"names": [self._spec.enums[type][name].constant for name in names]}
        if type in self._spec.structs:
            types = {field.name: field.type for field in self._spec.structs[type].fields}
            fields = self._runtime.converter.struct_fields(type, value)
            values = {name: self._value(types[name], field) for name, field in fields.items()}
            return {"struct": type, "fields": values}
        if isinstance(value, str):
            # JSON cannot hold a driver's broken UTF-8.
            return (
                value
                if value.isascii()
                else self._value(type, value.encode(errors="surrogateescape") + b"\0")
            )
        if isinstance(value, bytes):
            return {"bytes": packed(value)} if len(value) <= MAX_DATA_BYTES else {"opaque": "a large input"}
        if isinstance(value, Chained):
            return self._value(f"{value.type} *", value.fields)
        if type.endswith("*") and isinstance(value, Mapping | list | tuple):
            items = [value] if isinstance(value, Mapping) else value
            element = pointee(type)
            listed = [self._value(element, item) for item in items]
            return {"array": element, "items": listed} if items else None
        return {"opaque": "a callback" if callable(value) else "a cffi value"}

    def place(self, pointer: Pointer) -> dict[str, Any]:
        base = pointer.base
        offset = {"offset": pointer.address - base.address} if pointer != base else {}
        if not isinstance(base, HostMemory):
            return {"at": base.address, **offset}
        if base.size > MAX_DATA_BYTES:
            return {"opaque": "a large block of host memory"}
        before = packed(self._first_contents.get(base) or base.peek())
        place = {"host": base.address, **offset, "size": base.size, "before": before}
        if (type := self._types.get(base)) and base.size:
            count, rest = divmod(base.size, self._runtime.ffi.sizeof(type))
            place |= {} if rest else {"type": type, "count": count}
        return place


def _output(type: str, value: Any) -> list[int | None]:
    """For each element of an output, its address or native handle, or None if it is a plain value."""
    values = value if isinstance(value, list) else [value]
    return [item if pointee(type).endswith(_NATIVE) else getattr(item, "address", None) for item in values]
