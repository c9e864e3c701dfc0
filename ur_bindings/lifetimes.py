"""Works out what a call leaves its caller owning, and which call releases it.

The header marks `[retain]` and `[release]` on parameters. The tables here hold only what it leaves to prose.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from ur_bindings.call import Call
from ur_bindings.convert import pointee
from ur_bindings.spec import Spec

_UNMARKED_RELEASES = {
    "ur_exp_graph_handle_t": "urGraphDestroyExp",
    "ur_exp_executable_graph_handle_t": "urGraphExecutableGraphDestroyExp",
}
# For cases that the type does not decide: each releasing function, the parameter that it releases, and the
# functions whose first output (or, if they have none, whose argument of that name) it releases.
_PAIRS = {
    "urUSMFree": ("pMem", "urUSMHostAlloc urUSMDeviceAlloc urUSMSharedAlloc urUSMPitchedAllocExp"),
    "urEnqueueUSMFreeExp": (
        "pMem",
        "urEnqueueUSMHostAllocExp urEnqueueUSMDeviceAllocExp urEnqueueUSMSharedAllocExp",
    ),
    "urUSMPoolDestroyExp": ("hPool", "urUSMPoolCreateExp"),
    "urUSMReleaseExp": ("pMem", "urUSMImportExp"),
    "urUSMHostAllocUnregisterExp": ("pHostMem", "urUSMHostAllocRegisterExp"),
    "urVirtualMemFree": ("pStart", "urVirtualMemReserve"),
    "urVirtualMemUnmap": ("pStart", "urVirtualMemMap"),
    "urMemoryExportFreeExportableMemoryExp": ("pMem", "urMemoryExportAllocExportableMemoryExp"),
    "urIPCPutMemHandleExp": ("pIPCMemHandleData", "urIPCGetMemHandleExp"),
    "urIPCPutPhysMemHandleExp": ("pIPCPhysMemHandleData", "urIPCGetPhysMemHandleExp"),
    "urIPCPutEventHandleExp": ("pIPCEventHandleData", "urIPCGetEventHandleExp"),
    "urIPCCloseMemHandleExp": ("pMem", "urIPCOpenMemHandleExp"),
    "urIPCClosePhysMemHandleExp": ("hPhysMem", "urIPCOpenPhysMemHandleExp"),
    "urBindlessImagesImageFreeExp": (
        "hImageMem",
        "urBindlessImagesImageAllocateExp urBindlessImagesMapExternalArrayExp",
    ),
    "urBindlessImagesMipmapFreeExp": ("hMem", ""),
    "urBindlessImagesUnsampledImageHandleDestroyExp": ("hImage", "urBindlessImagesUnsampledImageCreateExp"),
    "urBindlessImagesSampledImageHandleDestroyExp": ("hImage", "urBindlessImagesSampledImageCreateExp"),
    "urBindlessImagesFreeMappedLinearMemoryExp": ("pMem", "urBindlessImagesMapExternalLinearMemoryExp"),
}
_RELEASED_BY = {maker: releaser for releaser, (_, makers) in _PAIRS.items() for maker in makers.split()}
# Types, and outputs of single functions, that another object owns and the caller must not release.
BORROWED = {
    "ur_native_handle_t",
    "ur_platform_handle_t",
    "ur_exp_command_buffer_command_handle_t",
    ("urEnqueueMemBufferMap", "ppRetMap"),
    ("urProgramGetFunctionPointer", "ppFunctionPointer"),
    ("urProgramGetGlobalVariablePointer", "ppGlobalVariablePointerRet"),
    ("urUSMPoolGetDefaultDevicePoolExp", "pPool"),
    ("urUSMPoolGetDevicePoolExp", "pPool"),
    ("urBindlessImagesMipmapGetLevelExp", "phImageMem"),
    ("urQueueGetGraphExp", "phGraph"),
}


@dataclass(eq=False, slots=True)
class Release:
    """A call that the owner of `thing` must make in the end, to release or free it."""

    thing: Any
    function: str
    arguments: dict[str, Any]


class Lifetimes:
    def __init__(self, spec: Spec) -> None:
        self._functions = spec.functions
        # By the type of handle.
        self.retain: dict[str, str] = {}
        self.release = {type: name for type, name in _UNMARKED_RELEASES.items() if name in spec.functions}
        # For each function that retains or releases, the parameter that it acts on.
        self._retained: dict[str, str] = {}
        self._released = {name: subject for name, (subject, _) in _PAIRS.items()}
        self._released |= {name: spec.functions[name].parameters[0].name for name in self.release.values()}
        for name, function in spec.functions.items():
            for parameter in function.parameters:
                if "[retain]" in parameter.doc:
                    self.retain[parameter.type], self._retained[name] = name, parameter.name
                elif "[release]" in parameter.doc and name not in _PAIRS:
                    self.release[parameter.type], self._released[name] = name, parameter.name
        self.owned = cache(self._owned)
        self._outputs = cache(
            lambda name: [each.name for each in spec.functions[name].parameters if each.output]
        )

    def gives_back(self, function: str) -> str | None:
        """The parameter that this function releases or frees, or None if it releases nothing."""
        return self._released.get(function)

    def releases_after(self, call: Call) -> list[Release]:
        """The calls that release what this successful call has left its caller owning."""
        releases, made_with = [], call.arguments
        if call.function == "urIPCGetEventHandleExp":
            made_with = made_with | {"hContext": made_with["hEvent"].info("CONTEXT")}
        for name, releaser in self.owned(call.function).items():
            # An output that went into the caller's own memory was not read back: that memory is no handle.
            is_output = name in self._outputs(call.function)
            given = call.outputs.get(name) if is_output else made_with[name]
            if (
                releaser == "urBindlessImagesImageFreeExp"
                and made_with["pImageDesc"].get("numMipLevel", 0) > 1
            ):
                releaser = "urBindlessImagesMipmapFreeExp"
            for thing in given if isinstance(given, list) else [given]:
                if thing:
                    releases.append(self.release_of(releaser, thing, made_with))
        return releases

    def release_of(self, releaser: str, thing: Any, made_with: Mapping[str, Any]) -> Release:
        """Build the call that releases `thing`, with the context, device or size that created it."""
        arguments = {}
        for parameter in self._functions[releaser].parameters:
            if parameter.name in made_with and "WaitList" not in parameter.name:
                arguments[parameter.name] = None if parameter.output else made_with[parameter.name]
        arguments[self._released[releaser]] = thing
        return Release(thing, releaser, arguments)

    def _owned(self, name: str) -> dict[str, str]:
        """The parameters that the caller owns after the call, each with the function that releases it."""
        function = self._functions[name]
        if subject := self._retained.get(function.name):
            return {subject: self.release[function.parameters[0].type]}
        owned = {
            parameter.name: self.release[type]
            for parameter in function.parameters
            if parameter.output
            and (type := pointee(parameter.type)) in self.release
            and (function.name, parameter.name) not in BORROWED
        }
        if releaser := _RELEASED_BY.get(function.name):
            outputs = (p.name for p in function.parameters if p.output and p.type != "void *")
            owned[next(outputs, self._released[releaser])] = releaser
        return owned
