"""For each function that the header calls thread-safe, a call to it whose answer is the same every time.

A recipe takes a rig, makes what the calls share, and gives the call.
"""

import re
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from ur_bindings import Context, Handle, kernel_arguments
from ur_conformance import kernels
from ur_conformance.testing import kinds, requires, ruled_out
from ur_conformance.testing.needs import require_yes, sub_devices, sub_devices_of, takes_il
from ur_conformance.testing.parallel import on_a_new_thread
from ur_conformance.testing.rig import Rig, small_program, word

Recipe = Callable[[Rig], Callable[[], Any]]

# The first kind for each word in the names of functions.
KINDS = {kind.stem: kind for kind in reversed(kinds.KINDS)}
_SHARED: dict[str, Callable[[Rig], Handle]] = {
    "Platform": lambda rig: rig.session.platform,
    "Device": lambda rig: rig.device,
    "Context": lambda rig: rig.context,
    "Program": lambda rig: rig.program("basic"),
    "Kernel": kinds.KERNEL.make,
}
_QUERIES = {
    **{stem: kind.owners for stem, kind in KINDS.items()},
    "LoaderConfig": ["AVAILABLE_LAYERS"],
    "Adapter": ["BACKEND", "VERSION"],
    "Platform": ["NAME", "VERSION"],
    "Device": ["NAME", "MAX_COMPUTE_UNITS", "GLOBAL_MEM_SIZE", "MAX_WORK_ITEM_SIZES", "DRIVER_VERSION"],
    "Context": ["NUM_DEVICES", "DEVICES"],
}


def object_of(rig: Rig, stem: str) -> Any:
    return (_SHARED.get(stem) or KINDS[stem].make_idle)(rig)


def _ask(stem: str, rig: Rig) -> Callable[[], Any]:
    subject = object_of(rig, stem)
    return lambda: [subject.info(query) for query in _QUERIES[stem]]


def _native(rig: Rig, handle: Any) -> Any:
    return handle.native(rig.device) if handle.stem == "Mem" else handle.native()


def _native_handle(stem: str, rig: Rig) -> Callable[[], Any]:
    return partial(_native, rig, object_of(rig, stem))


def _from_native_handle(function: str, stem: str, rig: Rig) -> Callable[[], Any]:
    original = object_of(rig, stem)
    native, named = _native(rig, original), {}
    for parameter in rig.runtime.spec.functions[function].parameters[1:]:
        if parameter.name.startswith("h"):
            named[parameter.name] = object_of(rig, parameter.name[1:])
        elif parameter.name in ("phDevices", "pImageFormat", "pImageDesc"):
            named[parameter.name] = original.made_with[parameter.name]

    def borrow() -> Any:
        borrower = rig.runtime.call(function, native, pProperties={"isNativeHandleOwned": False}, **named)
        # What releasing it does to the native object is a matter for the tests of lifetimes.
        rig.session.ledger.forget(borrower)
        return _native(rig, borrower)

    return borrow


def _calling(function: str, arguments: Callable[[Rig], Any]) -> Recipe:
    return lambda rig: partial(rig.runtime.call, function, *arguments(rig))


def _first_kernel(rig: Rig, program: Any) -> Any:
    return program and program.kernel(kernels.PROGRAMS[small_program(rig.session)][0]).info("FUNCTION_NAME")


def _partition(rig: Rig) -> Callable[[], Any]:
    device = sub_devices(rig.session)[0].info("PARENT_DEVICE")
    return lambda: [part.info("MAX_COMPUTE_UNITS") for part in sub_devices_of(device)]


def _clock_never_goes_back(rig: Rig) -> object:
    first, second = (rig.runtime.call("urDeviceGetGlobalTimestamps", rig.device) for _ in range(2))
    return first[1] <= second[1]


def _from_il(rig: Rig) -> Callable[[], Any]:
    requires(takes_il(rig.session), ruled_out("the adapter takes no IL"))
    return lambda: rig.unbuilt().info("CONTEXT")


def _from_binary(rig: Rig) -> Callable[[], Any]:
    if not takes_il(rig.session):
        return lambda: rig.unbuilt().info("NUM_DEVICES")
    binaries = {rig.device: rig.program("basic").binaries()[0]}
    return lambda: rig.context.program_from_binaries(binaries).info("NUM_DEVICES")


def _a_global(rig: Rig) -> tuple[Any, ...]:
    require_yes(rig.device, "GLOBAL_VARIABLE_SUPPORT")
    return rig.device, rig.program("globals"), "counters"


def _create_kernels(rig: Rig) -> Callable[[], Any]:
    program = rig.program("basic")
    return lambda: [program.kernel(name).info("FUNCTION_NAME") for name in ("affine", "copy")]


def _suggested_size_with_arguments(rig: Rig) -> Callable[[], Any]:
    arguments = kernel_arguments([rig.host(bytes(4)), word(1), word(0)])
    suggest = partial(rig.runtime.call, "urKernelGetSuggestedLocalWorkSizeWithArgs", pArgs=arguments)
    queue, program = rig.new_queue(), rig.program("basic")
    # Setting a kernel's arguments is not thread-safe, so each call has a kernel of its own.
    return lambda: suggest(program.kernel("affine"), queue, 1, [0], [64])


def _for_the_device(rig: Rig, function: str, program: Any, **named: Any) -> Any:
    made = rig.runtime.call(function, program, phDevices=[rig.device], **named)
    return made or program


def _link_for_the_device(rig: Rig) -> Any:
    part = _for_the_device(rig, "urProgramCompileExp", rig.unbuilt())
    return _first_kernel(rig, _for_the_device(rig, "urProgramLinkExp", rig.context, phPrograms=[part]))


def _link_dynamically(rig: Rig) -> Any:
    """Programs that import nothing, since how to build one that does is the backend's own matter."""
    programs = [rig.unbuilt().build(rig.context) for _ in range(2)]
    rig.runtime.call("urProgramDynamicLinkExp", rig.context, phPrograms=programs)
    return _first_kernel(rig, programs[0])


def _set_constant(function: str, make: Callable[[Rig], Handle], query: str, rig: Rig) -> Callable[[], Any]:
    """The header allows it on different objects of one device."""
    require_yes(rig.device, query)
    constant = {"id": 1, "size": len(kernels.CONSTANTS[1]), "pValue": kernels.CONSTANTS[1]}
    make(rig)
    return lambda: rig.runtime.call(function, make(rig), pSpecConstants=[constant])


def _set_callback(rig: Rig) -> Callable[[], Any]:
    event = kinds.EVENT.make_idle(rig)

    def is_called_back() -> bool:
        called = threading.Event()
        rig.runtime.call("urEventSetCallback", event, "COMPLETE", lambda *_: called.set())
        return called.wait(30)

    return is_called_back


def _set_argument(
    function: str, name: str, index: int, arguments: Callable[[Rig], Any], rig: Rig
) -> Callable[[], Any]:
    """The header allows it on one kernel."""
    # First, since a device that has no samplers does not build their kernel either.
    named = arguments(rig)
    return partial(
        rig.runtime.call, function, rig.program(kernels.program_of(name)).kernel(name), index, **named
    )


def _last_error_of_a_new_thread(rig: Rig) -> object:
    """Each thread has its own, and the test's may hold that of an earlier test."""
    call = on_a_new_thread(partial(rig.runtime.attempt, "urAdapterGetLastError", rig.session.adapter))
    return call.result, call.outputs


# Of the releases that have them: a kernel, the index of such an argument, and the function's other arguments.
_SETTERS: dict[str, tuple[str, int, Callable[[Rig], Any]]] = {
    "urKernelSetArgValue": ("affine", 1, lambda rig: {"argSize": 4, "pArgValue": word(1)}),
    "urKernelSetArgLocal": ("local_arguments", 1, lambda rig: {"argSize": 64}),
    "urKernelSetArgPointer": ("affine", 0, lambda rig: {"pArgValue": rig.host(word(1))}),
    "urKernelSetArgMemObj": ("affine", 0, lambda rig: {"hArgValue": kinds.BUFFER.make(rig)}),
    "urKernelSetArgSampler": ("sample_image", 2, lambda rig: {"hArgValue": kinds.SAMPLER.make_idle(rig)}),
}
_BINARIES = [{"pDeviceTargetSpec": target} for target in ("spir64", "nvptx64", "amdgcn", "native_cpu")]
# Of the functions whose outputs are their answer.
_ARGUMENTS: dict[str, Callable[[Rig], Any]] = {
    "urPlatformGetApiVersion": lambda rig: [rig.session.platform],
    "urPlatformGetBackendOption": lambda rig: [rig.session.platform, "-O2"],
    "urDeviceSelectBinary": lambda rig: [rig.device, _BINARIES],
    "urProgramGetFunctionPointer": lambda rig: [rig.device, rig.program("basic"), "affine"],
    "urProgramGetGlobalVariablePointer": _a_global,
    "urKernelGetSuggestedLocalWorkSize": lambda rig: [
        rig.program("basic").kernel("empty"),
        rig.new_queue(),
        1,
        [0],
        [1024],
    ],
}
RECIPES: dict[str, Recipe] = {
    **{function: _calling(function, arguments) for function, arguments in _ARGUMENTS.items()},
    **{function: partial(_set_argument, function, *row) for function, row in _SETTERS.items()},
    "urAdapterGetLastError": lambda rig: partial(_last_error_of_a_new_thread, rig),
    "urPlatformGet": lambda rig: rig.session.adapter.platforms,
    "urDeviceGet": lambda rig: rig.session.platform.devices,
    "urDeviceGetSelected": lambda rig: rig.session.platform.selected_devices,
    "urDevicePartition": _partition,
    "urDeviceGetGlobalTimestamps": lambda rig: partial(_clock_never_goes_back, rig),
    "urContextCreate": lambda rig: lambda: Context.create([rig.device]).info("DEVICES"),
    "urProgramCreateWithIL": _from_il,
    "urProgramCreateWithBinary": _from_binary,
    "urProgramBuild": lambda rig: lambda: _first_kernel(rig, rig.unbuilt().build(rig.context)),
    "urProgramLink": lambda rig: (
        lambda: _first_kernel(rig, rig.context.link(rig.unbuilt().compile(rig.context)))
    ),
    "urProgramCompile": lambda rig: lambda: rig.unbuilt().compile(rig.context).info("NUM_DEVICES"),
    "urProgramBuildExp": lambda rig: lambda: _first_kernel(rig, rig.unbuilt().build_for([rig.device])),
    "urProgramCompileExp": lambda rig: (
        lambda: _for_the_device(rig, "urProgramCompileExp", rig.unbuilt()).info("NUM_DEVICES")
    ),
    "urProgramLinkExp": lambda rig: partial(_link_for_the_device, rig),
    "urProgramDynamicLinkExp": lambda rig: partial(_link_dynamically, rig),
    "urProgramSetSpecializationConstants": partial(
        _set_constant,
        "urProgramSetSpecializationConstants",
        Rig.unbuilt,
        "PROGRAM_SET_SPECIALIZATION_CONSTANTS",
    ),
    "urKernelSetSpecializationConstants": partial(
        _set_constant,
        "urKernelSetSpecializationConstants",
        kinds.KERNEL.make_idle,
        "KERNEL_SET_SPECIALIZATION_CONSTANTS",
    ),
    "urEventSetCallback": _set_callback,
    "urKernelCreate": _create_kernels,
    "urKernelGetSuggestedLocalWorkSizeWithArgs": _suggested_size_with_arguments,
}
for _stem in _QUERIES:
    _suffix = "Exp" if _stem in KINDS and KINDS[_stem].experimental else ""
    RECIPES[f"ur{_stem}GetInfo{_suffix}"] = partial(_ask, _stem)
    RECIPES[f"ur{_stem}GetNativeHandle{_suffix}"] = partial(_native_handle, _stem)
    _function = f"ur{'MemBuffer' if _stem == 'Mem' else _stem}CreateWithNativeHandle{_suffix}"
    RECIPES[_function] = partial(_from_native_handle, _function, _stem)

# The feature without which a function may answer UNSUPPORTED_FEATURE.
_FEATURES = {
    "GlobalTimestamps": "global-timestamps",
    "SuggestedLocalWorkSize": "suggested-group-size",
    "FunctionPointer": "function-pointers",
    "EventSetCallback": "event-callbacks",
    "DynamicLink": "dynamic-link",
    "Program(Build|Compile|Link)Exp": "build-for-devices",
    "MemImage.*NativeHandle": "native-image",
    "Mem.*NativeHandle": "native-buffer",
    **{f"{stem}.*NativeHandle": f"native-{stem.lower()}" for stem in _QUERIES if "Mem" not in stem},
}


def feature_of(function: str) -> str | None:
    return next((feature for pattern, feature in _FEATURES.items() if re.search(pattern, function)), None)
