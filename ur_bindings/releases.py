"""Hides the differences between releases. Callers write for the newest, and this adapts their calls."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ur_bindings.arguments import classify, kernel_arguments
from ur_bindings.call import Call
from ur_bindings.errors import InstallError
from ur_bindings.spec import Spec

OLDEST = "2025.2.2"
_ADDED_PARAMETERS = {
    "urVirtualMemGranularityGetInfo": "allocationSize",
    "urProgramBuildExp": "flags",
    "urProgramCompileExp": "flags",
    "urProgramLinkExp": "flags",
}
# The functions whose arguments `adapt` may have to change.
CHANGED = {*_ADDED_PARAMETERS, "urPlatformGet"}
# Today's short name of a query, and the one that it had in 2025.2.
FORMER_QUERY_NAMES = {"IMAGE_SUPPORT": "IMAGE_SUPPORTED"}
_SETTERS = {
    "VALUE": ("urKernelSetArgValue", "pArgValue"),
    "POINTER": ("urKernelSetArgPointer", "pArgValue"),
    "MEM_OBJ": ("urKernelSetArgMemObj", "hArgValue"),
    "LOCAL": ("urKernelSetArgLocal", "argSize"),
    "SAMPLER": ("urKernelSetArgSampler", "hArgValue"),
}


def require_supported(header: str, path: Path) -> None:
    """Refuse a header that is too old. This comes before parsing, which would fail on its comments."""
    if "urKernelGetInfo" in header and "UR_KERNEL_INFO_SPILL_MEM_SIZE" not in header:
        raise InstallError(f"{path} is of a release that is too old: the oldest supported is {OLDEST}")


def adapt(spec: Spec, function: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Convert arguments written for the newest release to those that the installed one takes."""
    added = _ADDED_PARAMETERS.get(function)
    if added and all(parameter.name != added for parameter in spec.functions[function].parameters):
        return {name: value for name, value in arguments.items() if name != added}
    if function == "urPlatformGet" and _is_2025_2(spec):
        rest = dict(arguments)
        return {"phAdapters": [rest.pop("hAdapter")], **rest} if "hAdapter" in rest else rest
    return arguments


def outputs_that_are_read(spec: Spec, function: str) -> set[str]:
    """Outputs that must start as zero. Otherwise the Level Zero adapters of 2025.2 find no device."""
    return {"pNumDevices"} if function == "urDeviceGet" and _is_2025_2(spec) else set()


def _is_2025_2(spec: Spec) -> bool:
    return spec.functions["urPlatformGet"].parameters[0].name == "phAdapters"


def launch(
    spec: Spec,
    attempt: Callable[..., Call],
    into: object,
    kernel: object,
    arguments: Sequence[Any],
    named: dict[str, Any],
) -> Call:
    """Launch on a queue or command buffer. If the release has urKernelSetArg*, those set the arguments."""
    is_recorded = "pSyncPointWaitList" in named
    stem = "urCommandBufferAppendKernelLaunch" if is_recorded else "urEnqueueKernelLaunch"
    if "urKernelSetArgValue" not in spec.functions:
        return attempt(f"{stem}WithArgsExp", into, kernel, pArgs=kernel_arguments(arguments), **named)
    for index, (kind, value) in enumerate(map(classify, arguments)):
        setter, parameter = _SETTERS[kind]
        size = {"argSize": len(value)} if kind == "VALUE" else {}
        if not (call := attempt(setter, kernel, index, **size, **{parameter: value})).ok:
            return call
    function = spec.functions[f"{stem}Exp" if is_recorded else stem]
    if any(p.name == "pGlobalWorkOffset" and not p.optional for p in function.parameters):
        named["pGlobalWorkOffset"] = named["pGlobalWorkOffset"] or [0] * named["workDim"]
    return attempt(function.name, into, kernel, **named)
