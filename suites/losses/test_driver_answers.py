"""The driver gives one other answer from the start, and what the adapter then does otherwise is listed."""

import re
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


def of_scenario(scenario, rig):
    def happenings():
        stop_if_it_spins()
        effect = effect_of(rig.session, scenario)
        return effect and (effect.functions, effect.numbers)

    yield (
        f"what the driver gets for {scenario.case} {scenario.label}".strip(),
        in_a_fork(rig.session, happenings),
    )


def parts_for(session, change):
    """Yield what is to be observed with a change, by name. With no change, that is everything."""
    yield "queries", lambda rig: work.answers_of(rig.device, "urDeviceGetInfo")
    # A real driver can neither build nor run a kernel in a fork.
    if session.target.simulated:
        wanted = "|".join(
            cases for answers, cases in CONCERNED.items() if re.search(answers, change) or not change
        )
        for each in (*scenarios(), *WORK) if wanted else ():
            if re.search(wanted, each.case):
                yield f"{each.case} {each.label}", partial(of_scenario, each)
        is_of_images = OF_IMAGES.search(change)
        if is_of_images or not change:
            yield "images", image_support
        if not is_of_images:
            yield from {"a kernel": of_a_kernel, "work": of_work}.items()
    yield "first calls", of_first_calls


def observed(session, change):
    """Start the adapter. Return its answers and some of what it does, by the part and then by name."""
    found, _ = {}, session.device
    for name, part in parts_for(session, change):
        with suppress(UrError, NotApplicable, Violation):
            found.setdefault(name, {}).update(part(Rig(session)))
    return found


def dependences(usual, now):
    """Yield the merits that show in one thing that is observed, if it is `now` with a change."""
    if now != usual:
        yield "changes"
        if isinstance(now, set | frozenset):
            yield from (f"has {flag}" for flag in now)
        elif now:
            yield "is not empty"


def test_adapter_follows_the_driver(session):
    require_visible_driver(session)
    if session.target.simulated:
        work.use_several_engines(session)
        machine, _ = session.machine, session.runtime
        changes = in_a_fork(session, lambda: (note_other_answers(machine), observed(session, ""))[0])
    else:
        platforms, changes = opencl_platforms(session), OTHER_OPENCL

    def with_change(change):
        with ExitStack() as stack:
            if session.target.simulated:
                give_other_answer(machine, change)
            else:
                for platform in platforms:
                    stack.enter_context(disguised(platform, OPENCL | OTHER_OPENCL.get(change, {})))
            return observed(session, change)

    usual = in_a_fork(session, partial(with_change, ""))
    assert isinstance(usual, dict), f"the queries end with {usual}, though the driver's answers are as usual"

    merits = {name: [] for part in usual.values() for name in part} | {"the adapter": []}
    for change in changes:
        if isinstance(other := in_a_fork(session, partial(with_change, change)), dict):
            merits["the adapter"].append(f"survives if {change}")
            for part, found in other.items():
                for name, value in usual[part].items():
                    merits[name] += (f"{it} if {change}" for it in dependences(value, found.get(name)))
    FOLLOWS.expect_no_loss(merits=merits)
