"""Turns recorded values into C expressions. All text from a results file is checked or quoted first."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from ur_bindings.memory import GUARD_SIZE
from ur_conformance.errors import InputError
from ur_conformance.results.steps import unpacked

GUARD_BYTE = 0xC3
_PAGE = 4096
# In recorded data, a number below this is never treated as an address.
_LOWEST_ADDRESS = 1 << 20


class NotReproducible(InputError):
    """The test did something that cannot be written as C."""


def c_string(text: str) -> str:
    """Quote text as a C string. Question marks are escaped too, since they can form trigraphs."""
    data = text.encode(errors="backslashreplace")
    return '"' + "".join(map(_c_character, data)) + '"'


def _c_character(byte: int) -> str:
    if chr(byte) in '"\\':
        return f"\\{chr(byte)}"
    return chr(byte) if 32 <= byte < 127 and chr(byte) != "?" else f"\\{byte:03o}"


def c_name(name: object) -> str:
    """Return `name` if it is a C identifier or type, and otherwise raise InputError."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_]\w*( \w+)*( \*+)?", name, re.ASCII):
        raise InputError(f"the recorded calls are damaged: {name!r} is not a C name")
    return name


def words(data: bytes) -> Iterator[tuple[int, int]]:
    """Yield the offset and the value of each aligned 64-bit number in `data`."""
    for offset in range(0, len(data) - 7, 8):
        yield offset, int.from_bytes(data[offset : offset + 8], "little")


class _Known(NamedTuple):
    """The C expression that stands for a recorded address, and the size of the memory there."""

    expression: str
    size: int = 1
    is_pointer: bool = True


class Values:
    """Writes C expressions and declarations, with the program's variables in place of recorded addresses."""

    def __init__(self, guarded: set[int]) -> None:
        """`guarded` has the addresses of the host buffers that need guard bytes, to detect an overrun."""
        # The global declarations, and the statements of main().
        self.data: list[str] = []
        self.statements: list[str] = []
        self._guarded = guarded
        self._counts: Counter[str] = Counter()
        self._known: dict[int, _Known] = {}
        self._unchecked: set[str] = set()
        self._constants: dict[bytes, str] = {}

    def expression(self, value: Any) -> str:
        match value:
            case None:
                return "0"
            case bool():
                return str(value).lower()
            case int() | float():
                return f"{value}{'u' if isinstance(value, int) and value >> 63 > 0 else ''}"
            case str():
                return c_string(value)
            case {"names": names}:
                return " | ".join(map(c_name, names)) or "0"
            case {"at": int(address)} if address in self._known:
                known = self._used(address)
                is_pointer = "native" not in value and "offset" not in value
                return _with_offset(known.expression, value, cast=is_pointer and not known.is_pointer)
            case {"at": int(address)} if address < _PAGE:
                return str(address) if "native" in value else f"(void *){address}"
            case {"at": int(address)} if inside := self.address(address):
                return f"{'' if 'native' in value else '(void *)'}({inside} + {int(value.get('offset', 0))})"
            case {"at": _}:
                raise NotReproducible("the test uses a handle or memory that no recorded call returned")
            case {"host": int(address), "before": before}:
                if address not in self._known:
                    self._declare_host(address, unpacked(before))
                return _with_offset(self._known[address].expression, value, cast=True)
            case {"bytes": data}:
                return f"(void *){self.constant(unpacked(data))}"
            case {"struct": type, "fields": fields}:
                members = (f".{c_name(name)} = {self.expression(item)}" for name, item in fields.items())
                return f"({c_name(type)}){{{', '.join(members) or 0}}}"
            case {"array": type, "items": items}:
                qualified = f"const {c_name(type)}" if type.endswith("*") else c_name(type)
                return f"({qualified}[]){{{', '.join(map(self.expression, items))}}}"
            case {"opaque": what}:
                raise NotReproducible(f"the test passes {what}")
        raise InputError("the recorded calls are damaged: an argument is of an unknown kind")

    def address(self, number: int) -> str | None:
        """A uintptr_t expression for a recorded address, or None if the program has no such object."""
        if number < _LOWEST_ADDRESS:
            return None
        inside = (start for start, known in reversed(self._known.items()) if 0 <= number - start < known.size)
        if (start := number if number in self._known else next(inside, None)) is None:
            return None
        return f"(uintptr_t){self._used(start).expression}" + f" + {number - start}" * (number > start)

    def all_addresses(self) -> list[str]:
        return [f"(uintptr_t){known.expression}" for known in self._known.values()]

    def output(self, output: dict[str, Any], addresses: list[int | None], size: int) -> str:
        """Declare a variable for an output parameter, and return the argument that points to it."""
        type, count = c_name(output["out"]), max(int(output["count"]), 1)
        name = self.fresh(type[3:-9] if type.endswith("_handle_t") else "pointer" if "*" in type else "value")
        qualifier, extent = "const " * (type == "char *"), f"[{count}]" * (count > 1)
        self.statements.append(f"{qualifier}{type} {name}{extent} = {{0}};")
        for index, address in enumerate(addresses):
            if address:
                element = f"{name}[{index}]" if count > 1 else name
                self._known.pop(address, None)
                self._known[address] = _Known(element, max(size, 1) if "*" in type else 1)
                # Small handles are not checked for null, since a driver may number its devices from 0.
                self._unchecked.update([element] * (address >= _PAGE))
        return name if count > 1 else f"&{name}"

    def bind(self, address: int, expression: str) -> None:
        """Use `expression` from now on for an address that the driver or a query returned."""
        self._known[address] = _Known(expression, is_pointer=False)
        self._unchecked.add(expression)

    def constant(self, data: bytes) -> str:
        if any(self.address(word) for _, word in words(data)):
            return self.block("data", data)
        if data not in self._constants:
            self._constants[data] = self.block("data", data)
        return self._constants[data]

    def block(self, stem: str, data: bytes, alignment: int = 64) -> str:
        """Declare an array with this content, with recorded addresses replaced by the program's own."""
        name, content = self.fresh(stem), bytearray(data)
        for offset, word in words(data):
            if address := self.address(word):
                content[offset : offset + 8] = bytes(8)
                self.statements.append(f"put({name} + {offset}, {address});")
        rows = [", ".join(map(str, content[start : start + 24])) for start in range(0, len(data), 24)]
        if len(set(content)) == 1 and len(data) > 8:
            rows = [f"[0 ... {len(data) - 1}] = {content[0]}"]
        body = "".join(f"\n    {row}," for row in rows) + "\n" if len(rows) > 1 else "".join(rows) or "0"
        size = max(len(data), 1)
        self.data.append(f"static _Alignas({alignment}) unsigned char {name}[{size}] = {{{body}}};")
        return name

    def fresh(self, stem: str) -> str:
        self._counts[stem] += 1
        return f"{stem}{self._counts[stem]}"

    def _declare_host(self, address: int, content: bytes) -> None:
        if address in self._guarded:
            guard = bytes([GUARD_BYTE]) * GUARD_SIZE
            name = f"({self.block('host', guard + content + guard)} + {GUARD_SIZE})"
        else:
            name = self.block("host", content, 64 if address % _PAGE else _PAGE)
        self._known[address] = _Known(name, len(content))

    def _used(self, address: int) -> _Known:
        """Return the C variable for a recorded address, and emit a null check before its first use."""
        known = self._known[address]
        if known.expression in self._unchecked:
            self._unchecked.remove(known.expression)
            self.statements.append(f"NEED({known.expression});")
        return known


def _with_offset(name: str, value: dict[str, Any], *, cast: bool) -> str:
    if offset := int(value.get("offset", 0)):
        return f"(void *)((char *){name} + {offset})"
    return f"(void *){name}" if cast else name
