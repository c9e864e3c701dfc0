"""With no validation layer, as under SYCL, each function is called with one invalid argument at a time."""

import re
from functools import partial

from suites.losses.arguments import changed
from ur_bindings import OUT, pointee
from ur_conformance.testing import NotApplicable, Rule, installed_spec, kinds, left_to, requires
from ur_conformance.testing.conditions import each_scenario, outcome, require_plain_call
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.rig import Rig

IS_REFUSED = Rule(
    "losses.refusal",
    "An invalid call gives an error, and does not crash or misuse the driver. Adapters need not validate.",
    advisory=True,
)

BEYOND, UNDECLARED = 1 << 20, 1 << 30


def other_kind_of_memory(rig, memory):
    is_image = "pImageDesc" in memory.made_with
    return rig.context.buffer(64) if is_image else kinds.IMAGE.make_idle(rig)


def foreign_device(rig, _):
    requires(others := [each for each in rig.session.devices if each != rig.device], NotApplicable())
    return others[0]


def foreign_kernel(rig, kernel):
    return Rig.in_another_context(rig.session).kernel(kernel.info("FUNCTION_NAME"))


# Each row has the functions, a parameter or its field, what is wrong with it, and the value. A function
# makes that of the rig and the valid value. The header says what must not be null or 0.
MISTAKES = [
    ("", "workDim|numWorkDim", "0", 0),
    ("", "workDim|numWorkDim", "4", 4),
    ("Pitched", "height|elementSizeBytes", "0", 0),
    ("USM(Host|Device|Shared)Alloc$", "pUSMDesc.align", "3", 3),
    ("BufferFill|USMFill2D", "patternSize", "3", 3),
    ("MemBuffer|Global", "offset|srcOffset|dstOffset", "beyond the end", BEYOND),
    ("USM(Prefetch|Advise)", "size", "beyond the end", BEYOND << 6),
    ("Partition", "pRegion.origin|pRegion.size", "beyond the end", BEYOND),
    ("", r"ipc\w+Size", "too small", 1),
    ("PoolSetInfo", "propSize", "too small", 1),
    ("", "argIndex", "too large", 99),
    ("WithArgs", "pArgs", "too long", lambda _, given: [*given, {"type": "LOCAL", "index": 99, "size": 4}]),
    (
        "",
        r"bufferCreateType|imageCopyFlags|handleTypeToExport|\w+HandleType|pImageDesc.type",
        "undeclared",
        UNDECLARED,
    ),
    ("", r"pImageFormat.channelType|pImageFormat.channelOrder|pEventDesc.flags", "undeclared", UNDECLARED),
    ("Sampler|Sampled", r"p\w*Desc.addressingMode|p\w*Desc.filterMode", "undeclared", UNDECLARED),
    ("MemBufferCreate$", "flags", "USE_HOST_POINTER without a pointer", "USE_HOST_POINTER"),
    ("ImageCopyExp", "pSrcImageFormat.channelOrder", "not the destination's", "R"),
    (
        "",
        r"hBuffer\w*|hImage(Src|Dst)|h(Src|Dst)Mem|hMemory",
        "the other kind of memory",
        other_kind_of_memory,
    ),
    ("MemImage", "hImage", "a buffer", other_kind_of_memory),
    ("Unmap$", "pMappedPtr", "not mapped", lambda _, given: given + 1),
    ("Partition", "hBuffer", "a sub-buffer", lambda _, given: given.sub_buffer(0, 64)),
    ("Bindless|USM|Queue|PhysicalMem", "hDevice", "not of the context", foreign_device),
    ("Program", "phDevices", "not of the context", lambda *given: [foreign_device(*given)]),
    ("Launch|Suggested", "hKernel", "of another context", foreign_kernel),
    ("AppendKernelLaunch", "phCommand", "asked of a buffer that is not updatable", OUT),
    ("Append|Finalize", "hCommandBuffer", "finalized", lambda rig, _: rig.new_command_buffer().finalize()),
    (
        "Update",
        "hCommandBuffer",
        "another",
        lambda rig, _: rig.new_command_buffer(isUpdatable=True).finalize(),
    ),
    (
        "UpdateKernel",
        "pUpdateKernelLaunch",
        "of more dimensions, but no range",
        lambda _, given: [given[0] | {"newWorkDim": 2}],
    ),
]


def mistakes(function):
    """Yield each invalid argument of the function: its path, what is wrong with it, and its value."""
    errors = {way for each in function.conditions for way in (each.expression or "").split(" || ")}
    paths = []
    # The loader reads the first handle, to find the adapter.
    for name in (parameter.name for parameter in function.parameters[1:]):
        yield from [(name, "null", None)] * (f"NULL == {name}" in errors)
        yield from [(name, "0", 0)] * (f"{name} == 0" in errors)
    for parameter in function.parameters:
        struct = installed_spec().structs.get(pointee(parameter.type))
        paths += [
            parameter.name,
            *(f"{parameter.name}.{each.name}" for each in (struct.fields if struct else ())),
        ]
    for functions, names, wrong, value in MISTAKES:
        if re.search(functions, function.name):
            yield from ((path, wrong, value) for path in paths if re.fullmatch(names, path))


@each_scenario(lambda function: any(mistakes(function)), first_only=True)
def test_invalid_calls_are_refused(session, rig, scenario):
    is_forkable = session.target.simulated or not session.target.adapter.driver
    requires(
        is_forkable, left_to("on simulated targets and native CPU, since no real driver survives a fork")
    )
    function, accepted = installed_spec().functions[scenario.function], []

    def is_refused(attempt, path, value):
        arguments = changed(attempt.keywords, path, partial(value, rig) if callable(value) else value)
        is_error, machine = not attempt(**arguments).ok, session.target.simulated and session.machine
        return is_error and not (machine and (machine.misuse or machine.errors or machine.gaps))

    def with_each_mistake(attempt):
        while untried:
            path, wrong, value = untried.pop()
            if in_a_fork(session, partial(is_refused, attempt, path, value)) is not True:
                accepted.append(f"no error from {function.name} if {path} is {wrong}")
        return attempt()

    untried = list(mistakes(function))
    require_plain_call(scenario, outcome(session, scenario, with_each_mistake))

    IS_REFUSED.expect_no_new(accepted, judges=function.name)
