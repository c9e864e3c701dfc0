"""Converts an update of a recorded launch from Python values to the struct that the header declares."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from ur_bindings.arguments import KernelArgument, classify
from ur_bindings.handle import Handle


def launch_update(
    command: Handle,
    dimensions: int,
    arguments: Mapping[int, KernelArgument] = {},
    *,
    kernel: Handle | None = None,
    size: Sequence[int] | None = None,
    group: Sequence[int] | None = None,
    offset: Sequence[int] | None = None,
) -> dict[str, Any]:
    """Describe an update of one launch. Anything left out is unchanged. `arguments` are keyed by index."""
    lists: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for index, argument in arguments.items():
        kind, fields = _new_argument(argument)
        lists[f"pNew{kind}ArgList"].append({"argIndex": index, **fields})
    shape = {"pNewGlobalWorkOffset": offset, "pNewGlobalWorkSize": size, "pNewLocalWorkSize": group}
    return {"hCommand": command, "hNewKernel": kernel, "newWorkDim": dimensions, **shape, **lists}


def _new_argument(argument: KernelArgument) -> tuple[str, dict[str, Any]]:
    kind, value = classify(argument)
    match kind:
        case "MEM_OBJ":
            return "MemObj", {"hNewMemObjArg": value}
        case "POINTER":
            # Unlike a launch, an update takes the address of the pointer.
            return "Pointer", {"pNewPointerArg": (value.address if value else 0).to_bytes(8, "little")}
        case "LOCAL":
            return "Value", {"argSize": value}
        case "VALUE":
            return "Value", {"argSize": len(value), "pNewValueArg": value}
    raise ValueError("an update cannot change a sampler")
