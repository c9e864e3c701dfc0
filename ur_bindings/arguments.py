"""Converts a kernel's arguments from Python values to the structs that the header declares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ur_bindings.memory import Pointer

_HANDLE_KINDS = {"ur_mem_handle_t": "MEM_OBJ", "ur_sampler_handle_t": "SAMPLER"}


@dataclass(frozen=True)
class Local:
    """A kernel argument that asks for this many bytes of local memory."""

    size: int


class _MemOrSampler(Protocol):
    type: str


KernelArgument = bytes | Pointer | _MemOrSampler | Local | None


def classify(argument: KernelArgument) -> tuple[str, Any]:
    """The argument's kind as the header names it, and the value to pass for it."""
    if isinstance(argument, Local):
        return "LOCAL", argument.size
    if isinstance(argument, bytes):
        return "VALUE", argument
    return _HANDLE_KINDS.get(getattr(argument, "type", ""), "POINTER"), argument


def kernel_arguments(arguments: Sequence[KernelArgument]) -> list[dict[str, Any]]:
    """Build `pArgs`, for the functions that take a kernel's arguments as a parameter."""
    return [_properties(index, *classify(argument)) for index, argument in enumerate(arguments)]


def _properties(index: int, kind: str, value: Any) -> dict[str, Any]:
    size = len(value) if kind == "VALUE" else value if kind == "LOCAL" else 8
    member = {
        "VALUE": {"value": value},
        "POINTER": {"pointer": value},
        "MEM_OBJ": {"memObjTuple": {"hMem": value, "flags": "READ_WRITE"}},
        "LOCAL": {"value": None},
        "SAMPLER": {"sampler": value},
    }[kind]
    return {"type": kind, "index": index, "size": size, "value": member}
