"""Describes a call to a simulated driver in words that are the same in every run, and for every build."""

from collections.abc import Callable, Mapping
from typing import Any

from ur_conformance.native.level_zero.api import STYPES, chained
from ur_conformance.sim.handles import TOP_BYTE, Handle, number_of
from ur_conformance.sim.machine import Device
from ur_conformance.sim.memory import Memory

# While a test is traced, each of these is given the text of every driver call, and of every error.
LISTENERS: list[Callable[[str], None]] = []
# No size or flag of a test is this large, and no address is smaller.
_LOWEST_ADDRESS = 1 << 40
_LARGEST_STYPE = 0xFFFFF


class CallText(str):
    """A call's text. Each of its `arguments` is a plain number, other text, a list, or a struct's dict."""

    function: str
    arguments: Mapping[str, object]

    def __new__(cls, function: str, arguments: Mapping[str, object]) -> "CallText":
        text = super().__new__(cls, f"{function}({', '.join(map(_text, arguments.values()))})")
        text.function, text.arguments = function, arguments
        return text


def _text(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}={_text(field)}" for name, field in value.items()) + "}"
    return f"[{', '.join(map(_text, value))}]" if isinstance(value, list) else str(value)


def call_text(function: str, arguments: Mapping[str, object], ffi: Any, memory: Memory) -> CallText:
    # Plain values, and the structs of a query, are outputs as a rule, and hold garbage before the call.
    is_query = "Get" in function

    def described(value: Any) -> object:
        match value:
            case Handle():
                return f"{type(value).__name__} #{number_of(value.handle)}"
            case int() if value >> 56 == TOP_BYTE:
                return f"handle #{number_of(value)}"
            case int() if allocation := memory.find(value):
                offset = value - allocation.address
                return f"{allocation.kind} memory @{allocation.id}" + f" + {offset}" * bool(offset)
            case int() | float():
                return "an address" if _LOWEST_ADDRESS <= value < 1 << 48 else value
            case list() | tuple():
                return [*map(described, value)]
            case str() | Device():
                return repr(str(value)) if isinstance(value, str) else str(value)
            case ffi.CData():
                return c_value(value, ffi.typeof(value))
        return "null" if value is None else type(value).__name__

    def field(struct: Any, name: str) -> object:
        if name != "pNext" or not struct.pNext:
            return described(getattr(struct, name))
        # An adapter may leave the struct of a query uninitialised, where the driver does not follow pNext.
        if struct.stype > _LARGEST_STYPE or int(ffi.cast("uintptr_t", struct.pNext)) >> 48:
            return "garbage"
        link = chained(struct)
        return described(link) if link.stype in STYPES.values() else {"stype": link.stype}

    def c_value(value: Any, kind: Any) -> object:
        if kind.kind == "array":
            return described(list(value))
        if kind.kind == "struct":
            names = [name for name, _ in kind.fields or () if not is_query or name in ("stype", "pNext")]
            return {name: field(value, name) for name in names} or "a pointer"
        is_struct = kind.kind == "pointer" and kind.item.kind == "struct" and kind.item.fields
        return "null" if not value else described(value[0]) if is_struct else "a pointer"

    return CallText(function, {name: described(value) for name, value in arguments.items()})
