"""Turns recorded values into C expressions, and declares the variables and data that those need."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from ur_bindings.memory import GUARD_SIZE
from ur_conformance.errors import InputError
from ur_conformance.repro.c_text import c_name, c_number, c_string, helpers
from ur_conformance.repro.data_files import file_name
from ur_conformance.results.steps import unpacked

_GUARD_BYTE, GARBAGE_BYTE = 0xC3, 0xA5
_PAGE = 4096
# In recorded data, a number below this is never treated as an address.
_LOWEST_ADDRESS = 1 << 20
# Longer data goes into a file.
_MAX_INLINE_BYTES = 32
# The parameters and fields that take bytes with no cast.
_TAKE_BYTES = ("", "dst", "src", "host", "pattern", "il", "value", "pointer", "prop_value", "expected")
_LIBC_NAMES = ("index", "free", "clock", "time", "random", "system", "signal", "main", "link", "remove")


class NotReproducible(InputError):
    """The test did something that cannot be written as C."""


def words(data: bytes) -> Iterator[tuple[int, int]]:
    """Yield the offset and the value of each aligned 64-bit number in `data`."""
    for offset in range(0, len(data) - 7, 8):
        yield offset, int.from_bytes(data[offset : offset + 8], "little")


def stem_of(parameter: str) -> str:
    """A variable's name for a parameter of the header: `phNativeKernel` gives `native_kernel`."""
    bare = re.sub(r"^(p[ph]*|h)(?=[A-Z])", "", parameter and c_name(parameter))
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|\W", "_", bare).lower()


class _Known(NamedTuple):
    """The C expression that stands for a recorded address, its variable, and the size of the memory there."""

    expression: str
    variable: str
    size: int = 1
    is_pointer: bool = True


class Values:
    """Writes C expressions and declarations, with the program's variables in place of recorded addresses."""

    def __init__(self, guarded: set[int]) -> None:
        """`guarded` has the addresses of the host buffers that need guard bytes, to detect an overrun."""
        self.files: dict[str, bytes] = {}
        # The statements so far, and the variables that they use. The caller empties both as it goes.
        self.statements: list[str] = []
        self.used: set[str] = set()
        # The names of the structs that the current function has declared, by their type and content.
        self.structs: dict[tuple[str, str], str] = {}
        # The name of the query that is being asked, for the variables that take its answer.
        self.query = ""
        # Whether the program puts an address into memory, from where a kernel or a driver may follow it.
        self.stores_addresses = False
        self.imports_a_file = False
        self._guarded = guarded
        self._names = {*helpers(), *_LIBC_NAMES}
        self._declared: dict[str, list[str]] = defaultdict(list)
        self._initialised: list[str] = []
        self._known: dict[int, _Known] = {}
        self._hosts: dict[int, _Known] = {}
        # For each host buffer that was declared with the type of its query: whether it is an array.
        self._typed: dict[int, bool] = {}
        # What to say if one of these expressions is null, which is checked before its first use.
        self._unchecked: dict[str, str] = {}
        self._constants: dict[bytes, str] = {}

    @property
    def declarations(self) -> list[str]:
        plain = (f"static {type} {', '.join(names)};" for type, names in self._declared.items())
        return [*plain, *self._initialised]

    @property
    def host_variables(self) -> set[str]:
        return {known.variable for known in self._hosts.values()}

    def expression(self, value: Any, parameter: str = "") -> str:
        """`parameter` is the header's name for the parameter or field that takes the value."""
        stem, where = stem_of(parameter), f", as {parameter}" * bool(parameter)
        cast = "" if stem in _TAKE_BYTES else "(void *)"
        match value:
            case None:
                return "NULL" if re.match("p[ph]*[A-Z]", parameter) else "0"
            case bool():
                return str(value).lower()
            case int() if parameter == "fd" and value >= 0:
                self.imports_a_file = True
                return "new_file()"
            case int():
                return c_number(value)
            case float():
                return str(value)
            case str():
                return c_string(value)
            case {"names": names}:
                return " | ".join(map(c_name, names)) or "0"
            case {"at": int(address)} if address in self._known:
                known = self._use(self._known[address])
                # A native handle is a number, and may be the address of memory.
                cast = "(uintptr_t)" if known.is_pointer else "(void *)"
                return _with_offset(known.expression, value, cast * (known.is_pointer == ("native" in value)))
            case {"at": int(address)} if address < _PAGE:
                return str(address) if "native" in value else f"(void *){address}"
            case {"at": int(address)} if inside := self.address(address):
                return f"{'' if 'native' in value else '(void *)'}({inside} + {int(value.get('offset', 0))})"
            case {"at": _}:
                raise NotReproducible(f"the test passes an address that no recorded call gave{where}")
            case {"host": int(address)}:
                if address not in self._hosts and (output := self._declare_host(value, stem)):
                    return output
                expression = self._use(self._hosts[address]).expression
                return _with_offset(expression, value, "" if address in self._typed else cast)
            case {"bytes": data}:
                return cast + self.constant(unpacked(data), stem)
            case {"struct": type}:
                return f"({c_name(type)}){self._initialiser(value)}"
            case {"array": type, "items": [{"struct": _}, *_] as items}:
                return self._structs(c_name(type), stem, list(map(self._initialiser, items)))
            case {"array": type, "items": items}:
                texts = [self.expression(item, parameter if item else "") for item in items]
                if (
                    len(items) == 1
                    and type.endswith("_handle_t")
                    and re.fullmatch(r"[a-z][\w\[\]]*", texts[0])
                ):
                    return f"&{texts[0]}"
                qualified = f"const {c_name(type)}" if type.endswith("*") else c_name(type)
                return f"({qualified}[]){{{', '.join(texts)}}}"
            case {"opaque": what}:
                raise NotReproducible(f"the test passes {what}{where}")
        raise InputError("the recorded calls are damaged: an argument is of an unknown kind")

    def element(self, place: dict[str, Any], type: str, index: int = 0) -> str:
        """An expression for one number in memory. `type` is used if the memory was declared with none."""
        pointer = self.expression(place)
        if (is_array := self._typed.get(place.get("host", 0))) is not None and "offset" not in place:
            return f"{pointer}[{index}]" if is_array else pointer.removeprefix("&")
        return f"(({c_name(type)} *){pointer})[{index}]"

    def address(self, number: int) -> str | None:
        """A uintptr_t expression for a recorded address, or None if the program has no such object."""
        if number < _LOWEST_ADDRESS:
            return None
        inside = (start for start, known in reversed(self._known.items()) if 0 <= number - start < known.size)
        if (start := number if number in self._known else next(inside, None)) is None:
            return None
        offset = f" + {number - start}" * (number > start)
        return f"(uintptr_t){self._use(self._known[start]).expression}{offset}"

    def addresses(self, type: str) -> list[str]:
        """Expressions for all the program's handles of this type, or for all addresses if it has none."""
        names = {re.sub(r"\[.*", "", each) for each in self._declared.get(type, ())}
        chosen = [known for known in self._known.values() if known.variable in names or not names]
        self.used.update(known.variable for known in chosen)
        return [f"(uintptr_t){known.expression}" for known in chosen]

    def variable(self, type: str, stem: str, length: int | None = None) -> str:
        base, star, _ = type.partition(" *")
        name = self.fresh(stem)
        declarator = "*" * type.count("*") + name + ("" if length is None else f"[{int(length)}]")
        self._declared["const char" if star and base == "char" else base].append(declarator)
        return name

    def bind(
        self, address: int, expression: str, variable: str, size: int = 1, is_pointer: bool = True
    ) -> None:
        """Use `expression` from now on for an address that a call gave."""
        self._known.pop(address, None)
        self._known[address] = _Known(expression, variable, size, is_pointer)

    def need(self, expression: str, otherwise: str) -> None:
        """Have the program stop, and say this, if `expression` is null when it is first used."""
        self._unchecked[expression] = otherwise

    def constant(self, data: bytes, stem: str = "") -> str:
        """A pointer to bytes that nothing changes."""
        stem = "image" if file_name(data).startswith("image") else stem or "data"
        if any(self.address(word) for _, word in words(data)):
            return self.block(stem, data)
        if len(data) in (4, 8):
            return f"&(uint{8 * len(data)}_t){{{c_number(int.from_bytes(data, 'little'))}}}"
        if re.fullmatch(rb"[ -~]{2,80}\0", data):
            return c_string(data[:-1].decode())
        if data not in self._constants:
            self._constants[data] = self.block(stem, data)
        return self._constants[data]

    def block(self, stem: str, data: bytes, alignment: int = 64) -> str:
        """Declare an array with this content, with recorded addresses replaced by the program's own."""
        type, content = f"_Alignas({alignment}) unsigned char", bytearray(data)
        addresses = {offset: address for offset, word in words(data) if (address := self.address(word))}
        for offset in addresses:
            content[offset : offset + 8] = bytes(8)
        given = content.rstrip(b"\0")
        if given and len(given) <= _MAX_INLINE_BYTES and len(set(content)) > 1:
            name, numbers = self.fresh(stem), ", ".join(f"0x{byte:02x}" for byte in given)
            self._initialised.append(f"static {type} {name}[{len(data)}] = {{{numbers}}};")
        else:
            name = self.variable(type, stem, max(len(data), 1))
            if len(set(content)) > 1:
                self.files[path := file_name(bytes(content))] = bytes(content)
                self.statements.append(f"load({name}, sizeof {name}, {c_string(path)});")
            elif given:
                self.statements.append(f"memset({name}, 0x{given[0]:02X}, sizeof {name});")
        self.statements += (f"put({name} + {offset}, {address});" for offset, address in addresses.items())
        self.stores_addresses |= bool(addresses)
        return name

    def fresh(self, stem: str) -> str:
        stem = stem if stem[:1].isalpha() else f"value{stem}"
        name = next(name for n in count(1) if (name := f"{stem}{n if n > 1 else ''}") not in self._names)
        self._names.add(name)
        return name

    def _initialiser(self, struct: dict[str, Any]) -> str:
        members = []
        for name, item in struct["fields"].items():
            is_struct = isinstance(item, dict) and "struct" in item
            text = self._initialiser(item) if is_struct else self.expression(item, name)
            if text not in ("0", "NULL", "{0}"):
                is_short = is_struct and len(item["fields"]) == 1
                members.append(f".{c_name(name)}{text[1:-1]}" if is_short else f".{c_name(name)} = {text}")
        return f"{{{', '.join(members) or 0}}}"

    def _structs(self, type: str, stem: str, items: list[str]) -> str:
        if len(items) == 1:
            # Each import takes a descriptor of its own.
            if (type, items[0]) not in self.structs or self.imports_a_file:
                self.structs[type, items[0]] = self.fresh(stem)
                self.statements.append(f"{type} {self.structs[type, items[0]]} = {items[0]};")
            return f"&{self.structs[type, items[0]]}"
        name = self.fresh(stem)
        self.statements += [f"{type} {name}[] = {{", *(f"    {item}," for item in items[:-1])]
        self.statements.append(f"    {items[-1]}}};")
        return name

    def _declare_host(self, place: dict[str, Any], stem: str) -> str | None:
        """Declare a block of host memory. If it is a query's output, return the argument that passes it."""
        address, content, output = place["host"], unpacked(place["before"]), None
        is_size = stem.endswith("size_ret")
        named = (
            f"{self.query}{'_size' * is_size}" if self.query and stem.startswith(("prop", "value")) else ""
        )
        if address in self._guarded:
            name = self.variable("_Alignas(64) unsigned char", "guarded", len(content) + 2 * GUARD_SIZE)
            expression = f"({name} + {GUARD_SIZE})"
            self.statements.append(f"memset({name}, 0x{_GUARD_BYTE:02X}, sizeof {name});")
            self.statements.append(f"memcpy({expression}, {self.constant(content)}, {len(content)});")
        elif named and set(content) == {GARBAGE_BYTE} and "offset" not in place:
            type, length = c_name(place.get("type", "unsigned char")), place.get("count", len(content))
            is_array = length > 1 or type.endswith("char")
            name = self.variable(type, named, length if is_array else None)
            expression, output = name if is_array else f"&{name}", f"OUT({name})"
            if "type" in place:
                self._typed[address] = is_array
        else:
            name = expression = self.block(named or "host", content, 64 if address % _PAGE else _PAGE)
        self._known[address] = self._hosts[address] = self._use(_Known(expression, name, len(content)))
        return output

    def _use(self, known: _Known) -> _Known:
        self.used.add(known.variable)
        if otherwise := self._unchecked.pop(known.expression, None):
            self.statements.append(f"NEED({known.expression}, {c_string(otherwise)});")
        return known


def _with_offset(name: str, value: dict[str, Any], cast: str) -> str:
    if offset := int(value.get("offset", 0)):
        return f"(void *)((char *){name} + {offset})"
    return cast + name
