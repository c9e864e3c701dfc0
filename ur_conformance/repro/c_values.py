"""Recorded values as C expressions. Nothing from a results file enters the program unchecked."""

import base64
import re
import zlib
from collections import Counter
from typing import Any

from ur_conformance.errors import InputError

_MAX_DATA_BYTES = 1 << 20


class NotReproducible(InputError):
    pass


def c_string(text: str) -> str:
    """Question marks are escaped too, since they can form trigraphs."""
    data = text.encode(errors="backslashreplace")
    return (
        '"' + "".join(chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in data) + '"'
    )


def c_name(name: object) -> str:
    """An identifier, or a type made of them."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_]\w*( \w+)*( \*+)?", name, re.ASCII):
        raise InputError(f"the recorded calls are damaged: {name!r} is not a C name")
    return name


def unpacked(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), _MAX_DATA_BYTES)


class Values:
    """Collects the declarations that its expressions need."""

    def __init__(self) -> None:
        self.data: list[str] = []
        self.locals: list[str] = []
        self._counts: Counter[str] = Counter()
        self._known: dict[int, str] = {}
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
            case {"at": address} if address in self._known:
                return _moved(self._known[address], value)
            case {"at": _}:
                raise NotReproducible("it uses a handle or memory that no recorded call gave it")
            case {"host": address, "before": before}:
                if address not in self._known:
                    self._known[address] = self._array("host", unpacked(before))
                return _moved(self._known[address], value)
            case {"bytes": data}:
                return f"(void *){self.constant(unpacked(data))}"
            case {"struct": type, "fields": fields}:
                members = ", ".join(
                    f".{c_name(name)} = {self.expression(item)}" for name, item in fields.items()
                )
                return f"({c_name(type)}){{{members or 0}}}"
            case {"array": type, "items": items}:
                qualified = f"const {c_name(type)}" if type.endswith("*") else c_name(type)
                return f"({qualified}[]){{{', '.join(map(self.expression, items))}}}"
            case {"opaque": what}:
                raise NotReproducible(f"it passes {what}")
        raise InputError("the recorded calls are damaged: a value has no known form")

    def output(self, room: dict[str, Any], addresses: list[int | None]) -> str:
        """Declares room for an output, whose elements later calls may then use."""
        type, count = c_name(room["out"]), max(int(room["count"]), 1)
        name = self._fresh(
            type[3:-9] if type.endswith("_handle_t") else "pointer" if "*" in type else "value"
        )
        self.locals.append(
            f"{'const ' * (type == 'char *')}{type} {name}{f'[{count}]' * (count > 1)} = {{0}};"
        )
        for index, address in enumerate(addresses):
            if address:
                self._known[address] = f"{name}[{index}]" if count > 1 else name
        return name if count > 1 else f"&{name}"

    def constant(self, data: bytes) -> str:
        if data not in self._constants:
            self._constants[data] = self._array("data", data)
        return self._constants[data]

    def _array(self, stem: str, data: bytes) -> str:
        name = self._fresh(stem)
        rows = [", ".join(map(str, data[start : start + 24])) for start in range(0, len(data), 24)]
        if len(set(data)) == 1 and len(data) > 8:
            rows = [f"[0 ... {len(data) - 1}] = {data[0]}"]
        body = "".join(f"\n    {row}," for row in rows) + "\n" if len(rows) > 1 else "".join(rows) or "0"
        self.data.append(f"static _Alignas(64) unsigned char {name}[{max(len(data), 1)}] = {{{body}}};")
        return name

    def _fresh(self, stem: str) -> str:
        self._counts[stem] += 1
        return f"{stem}{self._counts[stem]}"


def _moved(name: str, value: dict[str, Any]) -> str:
    offset = int(value.get("offset", 0))
    if offset:
        return f"(void *)((char *){name} + {offset})"
    return f"(void *){name}" if "host" in value else name
