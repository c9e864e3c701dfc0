"""The driver gives one other answer from the start, and what the adapter then does otherwise is listed."""

from contextlib import ExitStack, suppress
from functools import partial
from itertools import product

import pytest

from suites.losses import work
from suites.losses.effects import effect_of, opencl_platforms, require_visible_driver
from ur_bindings import HostMemory, UrError
from ur_conformance.native.opencl.disguise import disguised
from ur_conformance.testing import NO_ONE_CALL, Basis, NotApplicable, Rule, Violation
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.other_answers import give_other_answer, note_other_answers
from ur_conformance.testing.pixels import TYPES, ImageShape
from ur_conformance.testing.recipes.programs import small_kernel
from ur_conformance.testing.rig import Rig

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


def observed(session):
    """Start the adapter, and return its answers and some of what it does, each under a name."""
    found = dict(work.answers_of(session.device, "urDeviceGetInfo"))
    # A real driver can neither build nor run a kernel in a fork.
    for part in [of_first_calls, *[image_support, of_a_kernel, of_work] * session.target.simulated]:
        with suppress(UrError, NotApplicable, Violation):
            found.update(part(Rig(session)))
    return found


def dependences(usual, other, change):
    """Yield the merits that show in what is observed with a change. `other` is text if the process ended."""
    if not isinstance(other, dict):
        return
    yield f"survives if {change}"
    for name, value in usual.items():
        if (now := other.get(name)) != value:
            yield f"changes {name} if {change}"
            if isinstance(now, set | frozenset):
                yield from (f"has {flag} in {name} if {change}" for flag in now)
            elif now:
                yield f"has some {name} if {change}"


def test_adapter_follows_the_driver(session):
    require_visible_driver(session)
    if session.target.simulated:
        work.use_several_engines(session)
        machine, _ = session.machine, session.runtime
        changes = in_a_fork(session, lambda: (note_other_answers(machine), observed(session))[0])
    else:
        platforms, changes = opencl_platforms(session), OTHER_OPENCL

    def with_change(change):
        if session.target.simulated:
            give_other_answer(machine, change)
            return observed(session)
        with ExitStack() as stack:
            for platform in platforms:
                stack.enter_context(disguised(platform, OPENCL | OTHER_OPENCL.get(change, {})))
            return observed(session)

    usual = in_a_fork(session, partial(with_change, ""))
    assert isinstance(usual, dict), f"the queries end with {usual}, though the driver's answers are as usual"

    found = (dependences(usual, in_a_fork(session, partial(with_change, each)), each) for each in changes)
    FOLLOWS.expect_no_loss(merits={"the adapter": (item for items in found for item in items)})
