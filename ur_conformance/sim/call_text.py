"""Describes a call to a simulated driver in words that are the same in every run, and for every build."""

from collections.abc import Callable, Iterable
from typing import Any

from ur_conformance.native.level_zero.api import STYPES
from ur_conformance.sim.handles import TOP_BYTE, Handle, number_of
from ur_conformance.sim.machine import Device
from ur_conformance.sim.memory import Memory

# While a test is traced, each of these is given the text of every driver call, and of every error.
LISTENERS: list[Callable[[str], None]] = []
# No size or flag of a test is this large, and no address is smaller.
_LOWEST_ADDRESS = 1 << 40
# Level Zero's structs by their `stype`. No other driver chains structs.
_EXTENSIONS = {stype: name for name, stype in reversed(STYPES.items())}


def call_text(function: str, arguments: Iterable[object], ffi: Any, memory: Memory) -> str:
    def text(value: Any) -> str:
        match value:
            case Handle():
                return f"{type(value).__name__} #{number_of(value.handle)}"
            case int() if value >> 56 == TOP_BYTE:
                return f"handle #{number_of(value)}"
            case int() if allocation := memory.find(value):
                offset = value - allocation.address
                return f"{allocation.kind} memory @{allocation.id}" + f" + {offset}" * bool(offset)
            case int():
                return "an address" if _LOWEST_ADDRESS <= value < 1 << 48 else str(value)
            case list() | tuple():
                return f"[{', '.join(map(text, value))}]"
            case str() | float() | Device():
                return repr(str(value)) if isinstance(value, str) else str(value)
            case ffi.CData():
                return c_text(value, ffi.typeof(value))
        return "null" if value is None else type(value).__name__

    def field_text(struct: Any, name: str) -> str:
        if name != "pNext" or not struct.pNext:
            return text(getattr(struct, name))
        stype = ffi.cast("uint32_t *", struct.pNext)[0]
        return text(ffi.cast(f"{_EXTENSIONS[stype]} *", struct.pNext)) if stype in _EXTENSIONS else hex(stype)

    def c_text(value: Any, kind: Any) -> str:
        if kind.kind == "struct":
            return "{" + ", ".join(f"{name}={field_text(value, name)}" for name, _ in kind.fields) + "}"
        if kind.kind == "array":
            return text(list(value))
        # Plain values, and the structs of a query, are outputs as a rule, and hold garbage before the call.
        is_input = kind.kind == "pointer" and kind.item.kind == "struct" and "Get" not in function
        return "null" if not value else text(value[0]) if is_input and kind.item.fields else "a pointer"

    return f"{function}({', '.join(map(text, arguments))})"
