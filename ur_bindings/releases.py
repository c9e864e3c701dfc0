"""Everything in which the releases differ. Callers write for the newest; the header decides what is done."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ur_bindings.errors import InstallError
from ur_bindings.spec import Spec

if TYPE_CHECKING:
    from ur_bindings.call import Call
    from ur_bindings.objects import Kernel, Queue

OLDEST = "2025.2.2"
_ADDED_PARAMETERS = {
    "urVirtualMemGranularityGetInfo": "allocationSize",
    "urProgramBuildExp": "flags",
    "urProgramCompileExp": "flags",
    "urProgramLinkExp": "flags",
}
# Today's short name of a query, and the one that it had in 2025.2.
FORMER_QUERY_NAMES = {"IMAGE_SUPPORT": "IMAGE_SUPPORTED"}
_LAUNCH_WITH_ARGUMENTS = "urEnqueueKernelLaunchWithArgsExp"


def require_supported(header: str, path: Path) -> None:
    """Asked before the header is parsed, since older ones have comments of another form."""
    if "urKernelGetInfo" in header and "UR_KERNEL_INFO_SPILL_MEM_SIZE" not in header:
        raise InstallError(f"{path} is of a release that is too old: the oldest supported is {OLDEST}")


def adapt(spec: Spec, function: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Arguments for the newest release, as the installed one takes them."""
    added = _ADDED_PARAMETERS.get(function)
    if added and all(parameter.name != added for parameter in spec.functions[function].parameters):
        return {name: value for name, value in arguments.items() if name != added}
    if function == "urPlatformGet" and spec.functions[function].parameters[0].name == "phAdapters":
        rest = dict(arguments)
        return {"phAdapters": [rest.pop("hAdapter")], **rest} if "hAdapter" in rest else rest
    return arguments


def launch(queue: "Queue", kernel: "Kernel", arguments: Sequence[tuple[str, Any]], **shape: Any) -> "Call":
    """Launches with each argument as its kind (VALUE, POINTER, MEM_OBJ, LOCAL, SAMPLER) and its value."""
    runtime = queue.runtime
    if "urKernelSetArgValue" not in runtime.spec.functions:
        described = [argument_properties(index, *argument) for index, argument in enumerate(arguments)]
        return runtime.attempt(_LAUNCH_WITH_ARGUMENTS, queue, kernel, pArgs=described, **shape)
    for index, (kind, value) in enumerate(arguments):
        setter, named = _setter(kind, value)
        call = runtime.attempt(setter, kernel, index, **named)
        if not call.ok:
            return call
    if shape["pGlobalWorkOffset"] is None and _offset_is_required(runtime.spec):
        shape["pGlobalWorkOffset"] = [0] * shape["workDim"]
    return runtime.attempt("urEnqueueKernelLaunch", queue, kernel, **shape)


def _setter(kind: str, value: Any) -> tuple[str, dict[str, Any]]:
    if kind == "VALUE":
        return "urKernelSetArgValue", {"argSize": len(value), "pArgValue": value}
    function, parameter = {
        "POINTER": ("urKernelSetArgPointer", "pArgValue"),
        "MEM_OBJ": ("urKernelSetArgMemObj", "hArgValue"),
        "LOCAL": ("urKernelSetArgLocal", "argSize"),
        "SAMPLER": ("urKernelSetArgSampler", "hArgValue"),
    }[kind]
    return function, {parameter: value}


def _offset_is_required(spec: Spec) -> bool:
    parameters = spec.functions["urEnqueueKernelLaunch"].parameters
    return any(parameter.name == "pGlobalWorkOffset" and not parameter.optional for parameter in parameters)


def argument_properties(index: int, kind: str, value: Any) -> dict[str, Any]:
    """One element of `pArgs`, for the functions that take a kernel's arguments with the call."""
    size = len(value) if kind == "VALUE" else value if kind == "LOCAL" else 8
    member = {
        "VALUE": {"value": value},
        "POINTER": {"pointer": value},
        "MEM_OBJ": {"memObjTuple": {"hMem": value, "flags": "READ_WRITE"}},
        "LOCAL": {"value": None},
        "SAMPLER": {"sampler": value},
    }[kind]
    return {"type": kind, "index": index, "size": size, "value": member}
