"""With no validation layer, as under SYCL, each function is called with one invalid argument at a time."""

import re
from functools import partial

from suites.losses.arguments import changed, paths_of
from suites.losses.effects import has_refused, listening, place_of
from ur_bindings import OUT, SUCCESS, HostMemory
from ur_conformance.testing import NotApplicable, Rule, installed_spec, kinds, needs
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.conditions import each_scenario, outcome, require_plain_call
from ur_conformance.testing.exiting import in_forks, require_fork, stop_if_it_spins
from ur_conformance.testing.rig import Rig

IS_REFUSED = Rule(
    "losses.refusal",
    "An invalid call gives an error, and does not crash or misuse the driver. Adapters need not validate.",
    advisory=True,
)

PASSES_ON, LEAKS = "does not itself refuse the call", "leaks on its heap"
UNREFUSED = ["gives no error", PASSES_ON]
BEYOND, UNDECLARED = 1 << 20, 1 << 30


class MistakeRig(CallRig):
    """Makes the objects that an invalid call needs."""

    def __init__(self, session, valid_arguments):
        super().__init__(session, "urCommandBufferCreateExp", *place_of(session, __name__))
        self.valid_arguments = valid_arguments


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


def value_of(size, _, arguments):
    value = {"type": "VALUE", "index": 0, "size": size, "value": {"value": HostMemory(BEYOND)}}
    return [value, *arguments[1:]]


def another(rig, handle):
    other = Rig.in_another_context(rig.session)
    return other.context if handle.stem == "Context" else other.unbuilt()


def the_kernel_itself(rig, _):
    return [rig.valid_arguments["hKernel"]]


def unfinalized_command(rig, _):
    rig.output_of("urCommandBufferCreateExp", pCommandBufferDesc={"isUpdatable": True})
    return rig.output_of("urCommandBufferAppendKernelLaunchExp")[-1]


def by(way, **value):
    return {"pProperties": [{"type": way, "value": value}], "PropCount": 1}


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
    ("ImageCopyExp", "pSrcImageDesc.type", "not the destination's", "IMAGE3D"),
    ("MemImageCopy", "hImageSrc", "of another format", lambda rig, _: rig.context.image((4, 1), "FLOAT")),
    ("MemImageCopy", "hImageSrc", "of another type", lambda rig, _: rig.context.image((4, 2, 2))),
    ("MemImage(Read|Write)", "slicePitch", "less than a slice", 1),
    ("MemImageCreate$", "pImageDesc.stype", "another struct's", "SAMPLER_DESC"),
    ("Sampled", "pSamplerDesc.addressingMode|pSamplerDesc.filterMode", "undeclared", UNDECLARED),
    ("USMFree|GetMemAllocInfo|IPC(Get|Close)Mem", "pMem", "not USM", lambda *_: HostMemory(8)),
    ("BufferCreateWithNative", "hNativeMem", "not an allocation", 1 << 32),
    ("Register", "pHostMem", "inside a page", lambda _, given: given.address + 8),
    ("Register", "size", "beyond the last address", 2**64 - 4096),
    ("IPCOpen", r"pIPC\w+Data", "zeros", lambda *_: HostMemory(4096, fill=0)),
    ("EventCreateExp", "pEventDesc.flags", "both IPC and profiling", ["IPC_EXP", "ENABLE_PROFILING"]),
    (
        "QueueCreate$",
        "pProperties.flags",
        "immediate and batched",
        ["SUBMISSION_IMMEDIATE", "SUBMISSION_BATCHED"],
    ),
    (
        "DevicePartition",
        "pProperties",
        "by another domain",
        by("BY_AFFINITY_DOMAIN", affinity_domain="L1_CACHE"),
    ),
    ("DevicePartition", "pProperties", "into no units", by("EQUALLY", equally=0)),
    ("DevicePartition", "pProperties", "by slices of a root device", by("BY_CSLICE", equally=0)),
    ("Partition", "bufferCreateType", "undeclared", UNDECLARED),
    ("PeerAccessExp", "peerDevice", "the same device", lambda rig, _: rig.device),
    ("CreateWithBinary", "pLengths", "0", [0]),
    ("CreateWithBinary", "pProperties", "metadata without a count", {"count": 0, "pMetadatas": [{}]}),
    ("CreateWithBinary", "pProperties", "a count without metadata", {"count": 1}),
    ("CreateWithNativeHandle", "hContext|hProgram", "another", another),
    ("CreateWithNativeHandle", "hNative(Device|Platform)", "unknown", 77),
    ("AppendKernel", "phKernelAlternatives", "the kernel itself", the_kernel_itself),
    ("WithArgs", "pArgs", "an empty value", partial(value_of, 0)),
    ("WithArgs", "pArgs", "too short", lambda _, given: given[:-1]),
    ("WithArgs", "pArgs", "with a gap", lambda _, given: [*given[:-1], given[-1] | {"index": len(given)}]),
    ("WithArgs", "pArgs", "larger than any driver takes", partial(value_of, BEYOND)),
    ("Launch", "pLocalWorkSize", "too large", [BEYOND]),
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
    ("ProgramLink", "phPrograms", "partly compiled", lambda rig, given: [*given, rig.unbuilt()]),
    # urKernelCreate is left out: Level Zero v2 reads beyond a vector, and whether it then fails is chance.
    ("Function|Global", "hProgram", "not built", lambda rig, _: rig.unbuilt()),
    ("AppendKernelLaunch", "phCommand", "asked of a buffer that is not updatable", OUT),
    ("Finalize", "hCommandBuffer", "finalized", finalized),
    ("Update", "hCommandBuffer", "another", another_updatable),
    ("Update", "hCommandBuffer", "not updatable", finalized),
    (
        "Update|EnqueueCommandBuffer",
        "hCommandBuffer",
        "not finalized",
        lambda rig, _: rig.new_command_buffer(isUpdatable=True),
    ),
    ("UpdateKernel", "pUpdateKernelLaunch", "of more dimensions, but no range", one_more_dimension),
    ("Update", "hCommand", "of a buffer that is not finalized", unfinalized_command),
    (
        "UpdateKernel",
        "pUpdateKernelLaunch.hNewKernel",
        "not an alternative",
        lambda rig, _: rig.kernel("copy"),
    ),
    ("UpdateKernel", "pUpdateKernelLaunch.pNewLocalWorkSize", "given without a range", [2]),
    ("UpdateWait", "phEventWaitList", "longer than before", lambda _, given: given * 2),
    ("IPCGetEvent", "hEvent", "not for sharing", lambda rig, _: rig.new_queue().enqueue("EventsWait")),
    ("IPCGetPhys", "hPhysMem", "not for sharing", lambda rig, _: kinds.PHYSICAL_MEMORY.make(rig)),
]


def mistakes(function):
    """Yield each invalid argument of the function: its path, what is wrong with it, and its value."""
    errors = [way for each in function.conditions for way in (each.expression or "").split(" || ")]
    for pattern, wrong, value in IN_THE_HEADER:
        paths = {found[1].replace("->", ".") for each in errors if (found := re.fullmatch(pattern, each))}
        yield from ((path, wrong, value) for path in paths)
    for functions, names, wrong, value in MISTAKES:
        if re.search(functions, function.name):
            yield from ((path, wrong, value) for path in paths_of(function) if re.fullmatch(names, path))


def shortcomings_of(session, make_call):
    """In a fork: make an invalid call. Return what is amiss with its refusal, and if it left no trace."""
    stop_if_it_spins()
    machine = session.target.simulated and session.machine
    last_error = partial(session.runtime.attempt, "urAdapterGetLastError", session.adapter)
    before = last_error().outputs
    with listening(session) as calls:
        result = make_call().result
    is_error = last_error().outputs != before if result == "ADAPTER_SPECIFIC" else result != SUCCESS
    if not is_error or (machine and (machine.misuse or machine.errors or machine.gaps)):
        return UNREFUSED, False
    found = [PASSES_ON] * has_refused(calls)
    if session.target.library:
        with watching_the_heap(session) as heap, heap.counting():
            sizes = [make_call() and len(heap.blocks) for _ in range(3)]
        found += [LEAKS] * (sizes[0] < sizes[1] < sizes[2])
    return found, not found and last_error().outputs == before


@each_scenario(lambda function: any(mistakes(function)), first_only=True)
def test_invalid_calls_are_refused(session, scenario):
    require_fork(session)
    function, found, valid_calls = installed_spec().functions[scenario.function], [], []
    untried = sorted(mistakes(function), key=lambda mistake: mistake[:2])

    def judged(attempt, path, value):
        rig = MistakeRig(session, attempt.keywords)
        arguments = changed(attempt.keywords, path, partial(value, rig) if callable(value) else value)
        return shortcomings_of(session, partial(attempt, **arguments))

    def with_each_mistake(attempt):
        trials = [partial(judged, attempt, path, value) for path, _, value in untried]
        outcomes = in_forks(session, trials, lambda it: isinstance(it, tuple) and it[1])
        for (path, wrong, _), ended in zip(untried, outcomes, strict=True):
            # A crash or a hang is no worse than a success, since the call's behaviour is undefined.
            amiss = ended[0] if isinstance(ended, tuple) else UNREFUSED
            found.extend(f"{function.name} {each} if {path} is {wrong}" for each in amiss)
        untried.clear()
        valid_calls.append(attempt())
        return valid_calls[-1]

    try:
        require_plain_call(
            scenario, outcome(session, scenario, with_each_mistake, place_of(session, __name__))
        )
    except NotApplicable:
        # What the scenario lacks for its later steps does not matter here.
        if not (valid_calls and valid_calls[0].ok):
            raise

    IS_REFUSED.expect_no_loss(found, judges=function.name)
