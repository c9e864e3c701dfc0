"""The driver gives one other answer from the start, and what the adapter then does otherwise is listed."""

import re
from collections.abc import Set
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product

import pytest

from suites.losses import work
from suites.losses.effects import effect_of, opencl_platforms, require_visible_driver
from ur_bindings import HostMemory, UrError
from ur_conformance.native.opencl.disguise import disguised
from ur_conformance.testing import NO_ONE_CALL, Basis, NotApplicable, Rule, Violation
from ur_conformance.testing.exiting import in_a_fork, stop_if_it_spins
from ur_conformance.testing.other_answers import give_other_answer, note_other_answers
from ur_conformance.testing.pixels import TYPES, ImageShape
from ur_conformance.testing.recipes.programs import small_kernel
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.scenarios import scenarios

FOLLOWS = Rule(
    "losses.driver-answer",
    "What the adapter answers and does depends on each answer of the driver that it has depended on.",
    Basis.DRIVER,
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.own_process, pytest.mark.unbalanced]

IMAGES = (
    [ImageShape.of(type, (8, 8, 2), levels=levels).description for type, levels in product(TYPES, (0, 2))]
    + [{"type": type, "width": 8, "height": 8} for type in ("IMAGE_GATHER_EXP", "IMAGE_CUBEMAP_EXP")]
    + [ImageShape.of().description | {"rowPitch": 512}]
)

# To save time, most work runs only with the answers that may concern it. Both are given as patterns.
CONCERNED = {
    "semaphores": "ImportExternalSemaphore",
    "replay_graph|zeGraph": "urGraph(Create|GetId)Exp",
    "HostFunction": "HostTask",
    "zexDriverImport": "urUSM(Import|Release)Exp",
    "memmap": "HostAlloc(Unr|R)egister",
    "module_program": "two programs",
    "global_offset": "an offset",
    "Peer|p2p": "peers",
    "deviceId": "shared memory",
    "(?i)managed|pageable": "urEnqueueUSM(Prefetch|Advise)",
}
OF_IMAGES = re.compile("(?i)image|texture|surface|pitch")
WORK = [
    work.scenario("", each)._replace(case=name)
    for name, each in {
        "a link of two programs": work.linked_with_another,
        "a launch with an offset": work.launched_with_an_offset,
        "a buffer on peers": work.read_on_two_devices,
        "a copy of shared memory": work.shared_copy,
        "a copy of shared memory in rows": partial(work.shared_copy, in_rows=True),
        "a recorded copy of shared memory": work.recorded_shared_copy,
    }.items()
]

EXTENSIONS = """cl_khr_fp16 cl_khr_subgroups cl_khr_il_program cl_khr_kernel_clock cl_khr_device_uuid
    cl_khr_pci_bus_info cl_khr_command_buffer cl_khr_command_buffer_mutable_dispatch cl_khr_int64_base_atomics
    cl_khr_int64_extended_atomics cl_intel_device_attribute_query cl_intel_bfloat16_conversions
    cl_intel_unified_shared_memory cl_intel_required_subgroup_size cl_intel_program_scope_host_pipe
    cl_intel_global_variable_access cl_intel_mem_channel_property cl_intel_subgroup_2d_block_io"""
BITS = {
    "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR": 3,
    "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR": 3,
    "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR": 5,
}
# An OpenCL device that has everything, and the ways in which others differ from it.
OPENCL = {"CL_DEVICE_EXTENSIONS": " ".join(EXTENSIONS.split())} | {
    name: 2**count - 1 for name, count in BITS.items()
}
OTHER_OPENCL = {
    **{
        f"the device lacks {name}": {"CL_DEVICE_EXTENSIONS": OPENCL["CL_DEVICE_EXTENSIONS"].replace(name, "")}
        for name in EXTENSIONS.split()
    },
    **{
        f"{name} lacks {1 << bit:#x}": {name: OPENCL[name] ^ 1 << bit}
        for name, count in BITS.items()
        for bit in range(count)
    },
    **{f"CL_DEVICE_TYPE is {type}": {"CL_DEVICE_TYPE": type} for type in (4, 8, 16)},
    **{
        f"{name} is {version}": {name: f"OpenCL {version} "}
        for name, version in product(("CL_DEVICE_VERSION", "CL_PLATFORM_VERSION"), ("1.2", "2.0", "2.1"))
    },
}


def image_support(rig):
    for what in ("MemoryHandleType", "UnsampledHandle", "SampledHandle"):
        if (function := f"urBindlessImagesGetImage{what}SupportExp") in rig.runtime.spec.functions:
            for image, memory in product(IMAGES, ("OPAQUE_HANDLE", "USM_POINTER")):
                given = rig.context, rig.device, image, ImageShape.of().format, memory
                yield f"{function} for {memory} of {image}", rig.runtime.attempt(function, *given).value


def of_a_kernel(rig):
    kernel = small_kernel(rig)
    for function in ("urKernelGetGroupInfo", "urKernelGetSubGroupInfo"):
        yield from work.answers_of(kernel, function, rig.device)
    function, sizes = "urKernelGetSuggestedLocalWorkSize", HostMemory(24, fill=0)
    rig.runtime.attempt(function, kernel, rig.new_queue(), 3, [0] * 3, [64] * 3, sizes)
    yield function, sizes.data


def of_work(rig):
    for name, each in {"commands": work.commands(), "a command buffer": work.recorded}.items():
        effect = effect_of(rig.session, work.scenario("", each))
        yield f"what the driver gets for {name}", effect and (effect.functions, effect.numbers)


def of_first_calls(rig):
    binaries = [{"pDeviceTargetSpec": f"spir64{each}"} for each in ("", "_x86_64", "_gen", "_fpga")]
    yield "urDeviceSelectBinary", rig.runtime.attempt("urDeviceSelectBinary", rig.device, binaries).outputs
    yield "urQueueCreate", rig.runtime.attempt("urQueueCreate", rig.context, rig.device).ok
    yield "urDeviceGetGlobalTimestamps", rig.runtime.attempt("urDeviceGetGlobalTimestamps", rig.device).ok
    yield "creating a program", bool(rig.unbuilt())


def of_the_start(kind, session):
    """Start the adapter. Return its answers and some of what it does, each under a name."""
    found, parts = dict(work.answers_of(session.device, "urDeviceGetInfo")), [of_first_calls]
    # A real driver can neither build nor run a kernel in a fork.
    if session.target.simulated:
        parts += [image_support] if kind == "image" else [of_a_kernel, of_work]
    for part in parts:
        with suppress(UrError, NotApplicable, Violation):
            found.update(part(Rig(session)))
    return found


def of_scenario(scenario, session):
    stop_if_it_spins()
    effect = effect_of(session, scenario)
    return {f"what the driver gets for {scenario.case}": effect and (effect.functions, effect.numbers)}


def observers(session, change):
    """Yield what is to be observed with a change, each in a process of its own, with a name."""
    kind = "image" if OF_IMAGES.search(change) else "other"
    yield f"{kind} queries", partial(of_the_start, kind)
    wanted = [cases for answers, cases in CONCERNED.items() if re.search(answers, change)]
    for each in (*scenarios(), *WORK) if wanted and session.target.simulated else ():
        if re.search("|".join(wanted), each.case):
            yield each.case, partial(of_scenario, each)


def dependences(usual, now):
    """Yield the merits that show in one thing that is observed, if it is `now` with a change."""
    if isinstance(usual, Set) and isinstance(now, Set):
        yield from (f"{'gains' if flag in now else 'loses'} {flag}" for flag in usual ^ now)
    elif now != usual:
        yield from ["changes", "is not empty"][: 1 + bool(now)]


def merits_of(part, usual, other):
    """Yield each subject with its merits under one change. `other` is text if the process ended early."""
    survives = isinstance(other, dict)
    yield f"in {part}, the adapter", ["survives"] * survives
    for name, value in usual.items():
        yield name, dependences(value, other.get(name)) if survives else ()


def test_adapter_follows_the_driver(session):
    require_visible_driver(session)
    if session.target.simulated:
        work.use_several_engines(session)
        machine, _ = session.machine, session.runtime
        starts = [partial(of_the_start, kind, session) for kind in ("image", "other")]
        changes = in_a_fork(session, lambda: (note_other_answers(machine), *(it() for it in starts))[0])
    else:
        platforms, changes = opencl_platforms(session), OTHER_OPENCL

    def with_change(change, observe):
        with ExitStack() as stack:
            if session.target.simulated:
                give_other_answer(machine, change)
            else:
                for platform in platforms:
                    stack.enter_context(disguised(platform, OPENCL | OTHER_OPENCL.get(change, {})))
            return observe(session)

    usual, merits = {}, {}
    for change in changes:
        for part, observe in observers(session, change):
            if part not in usual:
                usual[part] = in_a_fork(session, partial(with_change, "", observe))
            if isinstance(usual[part], dict):
                other = in_a_fork(session, partial(with_change, change, observe))
                for subject, found in merits_of(part, usual[part], other):
                    merits.setdefault(subject, []).extend(f"{each} if {change}" for each in found)

    assert merits, f"the queries end with {usual}, though the driver's answers are as usual"
    FOLLOWS.expect_no_loss(merits=merits)
