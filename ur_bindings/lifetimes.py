"""Works out what a call leaves its caller owning, and which call releases it.

The header marks `[retain]` and `[release]` on parameters. The tables here hold only what it leaves to prose.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ur_bindings.call import Call
from ur_bindings.convert import pointee
from ur_bindings.spec import Function, Spec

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
_GIVEN_BACK_BY = {maker: giver for giver, (_, makers) in _PAIRS.items() for maker in makers.split()}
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


@dataclass(eq=False)
class Debt:
    """An obligation to release `thing`, which is met by calling `function` with `arguments`."""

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
        self._given_back = {name: subject for name, (subject, _) in _PAIRS.items()}
        self._given_back |= {name: spec.functions[name].parameters[0].name for name in self.release.values()}
        for name, function in spec.functions.items():
            for parameter in function.parameters:
                if "[retain]" in parameter.doc:
                    self.retain[parameter.type], self._retained[name] = name, parameter.name
                elif "[release]" in parameter.doc and name not in _PAIRS:
                    self.release[parameter.type], self._given_back[name] = name, parameter.name
        self._owned: dict[str, dict[str, str]] = {}

    def gives_back(self, function: str) -> str | None:
        """The parameter that this function releases or frees, or None if it releases nothing."""
        return self._given_back.get(function)

    def owned(self, function: str) -> dict[str, str]:
        """The parameters that the caller owns after the call, each with the function that releases it."""
        if function not in self._owned:
            self._owned[function] = self._find_owned(self._functions[function])
        return self._owned[function]

    def debts(self, call: Call) -> list[Debt]:
        """The things that the caller must release after this successful call."""
        debts, made_with = [], call.arguments
        if call.function == "urIPCGetEventHandleExp":
            made_with = made_with | {"hContext": made_with["hEvent"].info("CONTEXT")}
        for name, giver in self.owned(call.function).items():
            # An output that went into the caller's own memory was not read back: that memory is no handle.
            is_output = any(p.name == name and p.output for p in self._functions[call.function].parameters)
            given = call.outputs.get(name) if is_output else made_with[name]
            if giver == "urBindlessImagesImageFreeExp" and made_with["pImageDesc"].get("numMipLevel", 0) > 1:
                giver = "urBindlessImagesMipmapFreeExp"
            things = given if isinstance(given, list) else [given]
            debts += [self.debt(giver, thing, made_with) for thing in things if thing]
        return debts

    def debt(self, giver: str, thing: Any, made_with: Mapping[str, Any]) -> Debt:
        """Build the call that releases `thing`, with the context, device or size that created it."""
        arguments = {
            parameter.name: None if parameter.output else made_with[parameter.name]
            for parameter in self._functions[giver].parameters
            if parameter.name in made_with and "WaitList" not in parameter.name
        }
        return Debt(thing, giver, arguments | {self._given_back[giver]: thing})

    def _find_owned(self, function: Function) -> dict[str, str]:
        if subject := self._retained.get(function.name):
            return {subject: self.release[function.parameters[0].type]}
        owned = {
            parameter.name: self.release[type]
            for parameter in function.parameters
            if parameter.output
            and (type := pointee(parameter.type)) in self.release
            and (function.name, parameter.name) not in BORROWED
        }
        if giver := _GIVEN_BACK_BY.get(function.name):
            outputs = (p.name for p in function.parameters if p.output and p.type != "void *")
            owned[next(outputs, self._given_back[giver])] = giver
        return owned
