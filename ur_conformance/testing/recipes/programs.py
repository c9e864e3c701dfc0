"""The part of the table of calls that describes the program and kernel functions."""

from functools import partial
from typing import Any

from ur_bindings import Call, Kernel, Program, kernel_arguments
from ur_conformance import kernels
from ur_conformance.testing import needs, requires, ruled_out
from ur_conformance.testing.operands import DATA, SIZE, new_buffer
from ur_conformance.testing.recipes.row import Arguments, Fresh, Recipe, asks, the
from ur_conformance.testing.rig import Rig, small_program, word


def small_kernel(rig: Rig, program: Program | None = None) -> Kernel:
    """Create the first kernel of the quickest test program. `program` may be the caller's build of it."""
    return (program or rig.program()).kernel(kernels.PROGRAMS[small_program(rig.session)][0])


def affine_arguments(rig: Rig) -> object:
    return kernel_arguments([rig.host(bytes(256)), word(1), word(0)])


def _kernel_name(rig: Rig, call: Call) -> object:
    """Show that a build or link call worked: create a kernel of its program, and return the kernel's name."""
    given = call.arguments.get("phPrograms") or [call.arguments["hProgram"]]
    program = call.value if call.outputs else given[0]
    return program and small_kernel(rig, program).info("FUNCTION_NAME")


def _device_count(rig: Rig, call: Call) -> object:
    return call.arguments["hProgram"].info("NUM_DEVICES")


def _both_names(rig: Rig, call: Call) -> object:
    return [each.info("FUNCTION_NAME") for each in (call.value, call.arguments["hProgram"].kernel("copy"))]


def _from_il(rig: Rig, arguments: Arguments) -> object:
    requires(needs.takes_il(rig.session), ruled_out("the adapter takes no IL"))
    return rig.unbuilt().info("CONTEXT")


def _from_binary(rig: Rig, arguments: Arguments) -> object:
    if not needs.takes_il(rig.session):
        return rig.unbuilt().info("NUM_DEVICES")
    binary = rig.once("binary", lambda: rig.program("basic").binaries()[0])
    return rig.context.program_from_binaries({rig.device: binary}).info("NUM_DEVICES")


def _compile_and_link_for_the_device(rig: Rig, arguments: Arguments) -> object:
    rig.runtime.call("urProgramCompileExp", part := rig.unbuilt(), phDevices=[rig.device])
    return _kernel_name(rig, rig.runtime.attempt("urProgramLinkExp", **arguments | {"phPrograms": [part]}))


def _built_program(rig: Rig) -> Program:
    """Build a new program. A real OpenCL driver compiles slowly, so it gets the shared program's binary."""
    if rig.session.target.adapter.driver == "opencl":
        (binary,) = rig.session.program("basic").binaries()
        return rig.context.program_from_binaries({rig.device: binary}).build(rig.context)
    return rig.unbuilt("basic").build(rig.context)


def _use_program(rig: Rig, program: Program) -> bytes:
    with program.kernel("affine") as kernel:
        return _use_kernel(rig, kernel)


def _use_kernel(rig: Rig, kernel: Kernel) -> bytes:
    """Launch the `affine` kernel so that it adds 256 to each uint32 of a buffer, which then holds DATA."""
    queue, buffer = rig.new_queue(), new_buffer(rig)
    queue.write(buffer, bytes(byte - (index % 4 == 1) for index, byte in enumerate(DATA)))
    queue.launch(kernel, [SIZE // 4], [buffer, word(1), word(256)])
    return queue.read(buffer, SIZE)


def _exec_info(name: str, value: bytes, **more: Any) -> Recipe:
    def set_and_launch(rig: Rig, kernel: Kernel) -> bytes:
        rig.runtime.call("urKernelSetExecInfo", kernel, name, len(value), pPropValue=value)
        return _use_kernel(rig, kernel)

    return Recipe(make=_AFFINE, use=set_and_launch, **more)


_CONSTANTS = [{"id": 1, "size": len(kernels.CONSTANTS[1]), "pValue": kernels.CONSTANTS[1]}]
_UNBUILT = Fresh(Rig.unbuilt)
_COMPILED = Fresh(lambda rig: [rig.unbuilt().compile(rig.context)])
_AFFINE = partial(Rig.kernel, name="affine")
_SAMPLE_IMAGE = partial(Rig.kernel, name="sample_image")

ROWS = {
    "urProgramCreateWithIL": Recipe(answer=_from_il),
    "urProgramCreateWithBinary": Recipe(answer=_from_binary),
    "urProgramBuild": Recipe(hProgram=_UNBUILT, shows=_kernel_name, make=_built_program, use=_use_program),
    "urProgramCompile": Recipe(hProgram=_UNBUILT, shows=_device_count),
    "urProgramLink": Recipe(phPrograms=_COMPILED, shows=_kernel_name),
    "urProgramBuildExp": Recipe(hProgram=_UNBUILT, shows=_kernel_name, claim="build-for-devices"),
    "urProgramCompileExp": Recipe(hProgram=_UNBUILT, shows=_device_count, claim="build-for-devices"),
    # `phPrograms` comes from urProgramCompile, so that the call reaches an adapter without the extension.
    "urProgramLinkExp": Recipe(
        phPrograms=_COMPILED, answer=_compile_and_link_for_the_device, claim="build-for-devices"
    ),
    # The programs import no symbol, since each backend has its own way to build a program that does.
    "urProgramDynamicLinkExp": Recipe(
        phPrograms=Fresh(lambda rig: [rig.unbuilt().build(rig.context) for _ in range(2)]),
        shows=_kernel_name,
        claim="dynamic-link",
    ),
    "urProgramGetInfo": asks("CONTEXT"),
    "urProgramGetBuildInfo": asks("LOG"),
    "urProgramGetFunctionPointer": Recipe(pFunctionName="affine", claim="function-pointers"),
    "urProgramGetGlobalVariablePointer": Recipe(
        needs="GLOBAL_VARIABLE_SUPPORT",
        hProgram=lambda rig: rig.program("globals"),
        pGlobalVariableName="counters",
    ),
    # Threads may set constants at the same time only on different objects, so each call gets a new one.
    "urProgramSetSpecializationConstants": Recipe(
        needs="PROGRAM_SET_SPECIALIZATION_CONSTANTS", hProgram=_UNBUILT, pSpecConstants=_CONSTANTS
    ),
    "urKernelSetSpecializationConstants": Recipe(
        needs="KERNEL_SET_SPECIALIZATION_CONSTANTS", hKernel=Fresh(small_kernel), pSpecConstants=_CONSTANTS
    ),
    "urKernelSetArgValue": Recipe(hKernel=_AFFINE, argIndex=1, argSize=4, pArgValue=word(1)),
    "urKernelSetArgLocal": Recipe(hKernel=lambda rig: rig.kernel("local_arguments"), argIndex=1, argSize=64),
    "urKernelSetArgPointer": Recipe(hKernel=_AFFINE, argIndex=0, pArgValue=lambda rig: rig.host(word(1))),
    "urKernelSetArgMemObj": Recipe(hKernel=_AFFINE, argIndex=0, hArgValue=the("Mem")),
    # The sampler is created first, since a device that has no samplers cannot build this kernel.
    "urKernelSetArgSampler": Recipe(before=the("Sampler"), hKernel=_SAMPLE_IMAGE, argIndex=2),
    "urKernelSetExecInfo": _exec_info(
        "USM_INDIRECT_ACCESS", b"\1", variants={"CACHE_CONFIG": _exec_info("CACHE_CONFIG", bytes(4))}
    ),
    "urKernelCreate": Recipe(pKernelName="affine", shows=_both_names, make=_AFFINE, use=_use_kernel),
    "urKernelGetInfo": asks("CONTEXT", hKernel=_AFFINE),
    "urKernelGetGroupInfo": asks("WORK_GROUP_SIZE", hKernel=_AFFINE),
    "urKernelGetSubGroupInfo": asks("MAX_SUB_GROUP_SIZE", hKernel=_AFFINE),
    "urKernelGetSuggestedLocalWorkSize": Recipe(pGlobalWorkSize=[1024], claim="suggested-group-size"),
    # Setting a kernel's arguments is not thread-safe, so each call has a kernel of its own.
    "urKernelGetSuggestedLocalWorkSizeWithArgs": Recipe(
        hKernel=Fresh(_AFFINE),
        pGlobalWorkSize=[64],
        pArgs=affine_arguments,
        claim="suggested-group-size",
    ),
    "urKernelSuggestMaxCooperativeGroupCount": Recipe(pLocalWorkSize=[32]),
    "urEnqueueKernelLaunchCustomExp": Recipe(launchPropList=[{"id": "IGNORE"}]),
    # One adapter reads three sizes whatever the number of dimensions, so it is given three.
    "urEnqueueCooperativeKernelLaunchExp": Recipe(pLocalWorkSize=[1, 1, 1]),
}
