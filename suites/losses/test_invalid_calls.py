"""With no validation layer, as under SYCL, each function is called with one invalid argument at a time."""

import re
import signal
from functools import partial

from suites.losses.arguments import changed
from ur_bindings import OUT, SUCCESS, pointee
from ur_conformance.testing import Rule, installed_spec, kinds, left_to, needs, requires
from ur_conformance.testing.conditions import each_scenario, outcome, require_plain_call
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.rig import Rig

IS_REFUSED = Rule(
    "losses.refusal",
    "An invalid call gives an error, and does not crash or misuse the driver. Adapters need not validate.",
    advisory=True,
)

BEYOND, UNDECLARED = 1 << 20, 1 << 30
SPIN_SECONDS = 0.5


def other_kind_of_memory(rig, memory):
    # Some adapters make images though the device reports none.
    return rig.context.buffer(64) if "pImageDesc" in memory.made_with else rig.context.image((4, 4))


def foreign_device(rig, _):
    return next(each for each in needs.several_devices(rig.session) if each != rig.device)


def foreign_kernel(rig, kernel):
    return Rig.in_another_context(rig.session).kernel(kernel.info("FUNCTION_NAME"))


def finalized(rig, _):
    return rig.new_command_buffer().finalize()


def another_updatable(rig, _):
    return rig.new_command_buffer(isUpdatable=True).finalize()


def one_more_argument(_, arguments):
    return [*arguments, {"type": "LOCAL", "index": 99, "size": 4}]


def vast_local_memory(_, arguments):
    return [*arguments[:-1], {"type": "LOCAL", "index": len(arguments) - 1, "size": BEYOND}]


def one_more_dimension(_, updates):
    return [updates[0] | {"newWorkDim": 2}]


# The simple error conditions of the header: a pattern for each, what is then wrong, and such a value.
IN_THE_HEADER = [
    (r"NULL == (\w+)", "null", None),
    (r"(\w+) == 0", "0", 0),
    (r"(?:.* && )?UR_\w+(?:_MASK &| <) (\w+(?:->\w+)?)", "undeclared", UNDECLARED),
]
# The others. Each row has the functions, a parameter or its field, what is wrong with it, and the value.
# A function makes the value of the rig and the valid one.
MISTAKES = [
    ("", "workDim|numWorkDim", "0", 0),
    ("", "workDim|numWorkDim", "4", 4),
    ("EnqueueKernelLaunch", "pGlobalWorkSize", "too many groups", [(1 << 44) + 1]),
    ("Pitched", "height|elementSizeBytes", "0", 0),
    ("USM(Host|Device|Shared)Alloc$", "pUSMDesc.align", "3", 3),
    ("BufferFill|USMFill2D", "patternSize", "3", 3),
    ("MemBuffer|Global", "offset|srcOffset|dstOffset", "beyond the end", BEYOND),
    ("USM(Prefetch|Advise)", "size", "beyond the end", BEYOND << 6),
    ("Partition", "pRegion.origin|pRegion.size", "beyond the end", BEYOND),
    ("", r"ipc\w+Size", "too small", 1),
    ("PoolSetInfo", "propSize", "too small", 1),
    ("", "argIndex", "too large", 99),
    ("WithArgs", "pArgs", "too long", one_more_argument),
    ("EnqueueKernelLaunchWithArgs", "pArgs", "more local memory than there is", vast_local_memory),
    ("", "pImageFormat.channelType|pImageFormat.channelOrder", "undeclared", UNDECLARED),
    ("MemBufferCreate$", "flags", "USE_HOST_POINTER without a pointer", "USE_HOST_POINTER"),
    ("ImageCopyExp", "pSrcImageFormat.channelOrder", "not the destination's", "R"),
    ("MemImageCopy", "hImageSrc", "of another format", lambda rig, _: rig.context.image((4, 1), "FLOAT")),
    (
        "Mem(Buffer|Image)",
        r"h(Buffer|Image)\w*|h(Src|Dst)Mem|hMemory",
        "of the other kind",
        other_kind_of_memory,
    ),
    ("Unmap$", "pMappedPtr", "not mapped", lambda _, given: given + 1),
    ("Partition", "hBuffer", "a sub-buffer", lambda _, given: given.sub_buffer(0, 64)),
    ("Partition", "hBuffer", "read-only", lambda rig, _: rig.context.buffer(128, "READ_ONLY")),
    ("BufferCreateWithNative", "hNativeMem", "inside an allocation", lambda _, given: given + 64),
    ("Bindless|USM|Queue|PhysicalMem|Function", "hDevice", "not of the context", foreign_device),
    ("Program", "phDevices", "not of the context", lambda *given: [foreign_device(*given)]),
    ("Launch|Suggested", "hKernel", "of another context", foreign_kernel),
    (
        "Suggested",
        "hQueue",
        "of another context",
        lambda rig, _: Rig.in_another_context(rig.session).new_queue(),
    ),
    ("Program(Build|Compile)", "hProgram", "built", lambda rig, _: rig.program()),
    ("ProgramLink", "phPrograms", "not compiled", lambda rig, _: [rig.unbuilt()]),
    ("urKernelCreate$|Function|Global", "hProgram", "not built", lambda rig, _: rig.unbuilt()),
    ("AppendKernelLaunch", "phCommand", "asked of a buffer that is not updatable", OUT),
    ("Finalize", "hCommandBuffer", "finalized", finalized),
    ("Update", "hCommandBuffer", "another", another_updatable),
    ("UpdateKernel", "pUpdateKernelLaunch", "of more dimensions, but no range", one_more_dimension),
    ("UpdateWait", "phEventWaitList", "longer than before", lambda _, given: given * 2),
    ("IPCGetEvent", "hEvent", "not for sharing", lambda rig, _: rig.new_queue().enqueue("EventsWait")),
    ("IPCGetPhys", "hPhysMem", "not for sharing", lambda rig, _: kinds.PHYSICAL_MEMORY.make(rig)),
]


def mistakes(function):
    """Yield each invalid argument of the function: its path, what is wrong with it, and its value."""
    errors = [way for each in function.conditions for way in (each.expression or "").split(" || ")]
    for pattern, wrong, value in IN_THE_HEADER:
        paths = {found[1].replace("->", ".") for each in errors if (found := re.fullmatch(pattern, each))}
        # The loader reads the first handle, to find the adapter.
        yield from ((path, wrong, value) for path in paths - {function.parameters[0].name})
    paths = [parameter.name for parameter in function.parameters]
    for parameter in function.parameters:
        if struct := installed_spec().structs.get(pointee(parameter.type)):
            paths += [f"{parameter.name}.{each.name}" for each in struct.fields]
    for functions, names, wrong, value in MISTAKES:
        if re.search(functions, function.name):
            yield from ((path, wrong, value) for path in paths if re.fullmatch(names, path))


@each_scenario(lambda function: any(mistakes(function)), first_only=True)
def test_invalid_calls_are_refused(session, rig, scenario):
    is_forkable = session.target.simulated or session.device.info("TYPE") == "CPU"
    requires(is_forkable, left_to("on simulators and CPU devices, since no GPU's driver survives a fork"))
    function, accepted = installed_spec().functions[scenario.function], []

    def last_error():
        return session.runtime.attempt("urAdapterGetLastError", session.adapter).outputs

    def is_refused(attempt, path, value):
        arguments = changed(attempt.keywords, path, partial(value, rig) if callable(value) else value)
        # Some invalid calls spin for ever.
        signal.setitimer(signal.ITIMER_PROF, SPIN_SECONDS)
        before = last_error()
        result = attempt(**arguments).result
        machine = session.target.simulated and session.machine
        is_error = last_error() != before if result == "ADAPTER_SPECIFIC" else result != SUCCESS
        return is_error and not (machine and (machine.misuse or machine.errors or machine.gaps))

    def with_each_mistake(attempt):
        while untried:
            path, wrong, value = untried.pop()
            if in_a_fork(session, partial(is_refused, attempt, path, value)) is not True:
                accepted.append(f"no error from {function.name} if {path} is {wrong}")
        return attempt()

    untried = sorted(mistakes(function), key=lambda mistake: mistake[:2])
    require_plain_call(scenario, outcome(session, scenario, with_each_mistake))

    IS_REFUSED.expect_no_new(accepted, judges=function.name)
