"""Flags and extension structs that change no result, so that only the driver's calls show their effect."""

import re
from functools import partial

import pytest

from suites.losses import work
from suites.losses.arguments import with_changes
from suites.losses.choices import judge
from suites.losses.effects import effect_of, place_of, require_visible_driver
from ur_bindings import Chained, HostMemory
from ur_conformance.testing import Basis, Rule, installed_spec, kinds
from ur_conformance.testing.conditions import outcome, require_plain_call
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.scenarios import scenarios

OPTION_IS_HEEDED = Rule(
    "losses.option",
    "A flag or extension struct works, and changes the adapter's calls to the driver.",
    Basis.DRIVER,
    advisory=True,
)

pytestmark = pytest.mark.unbalanced

LAUNCH = "urEnqueueKernelLaunchWithArgsExp"
SUBMISSIONS = ["SUBMISSION_IMMEDIATE", "SUBMISSION_BATCHED"]
READ_ONLY = Chained("ur_usm_device_desc_t", flags="DEVICE_READ_ONLY")
SAMPLER = {"normalizedCoords": True, "addressingMode": "CLAMP", "filterMode": "NEAREST"}


def names(enum, *without):
    return [name for name in installed_spec().enums.get(enum, ()) if name not in without]


def flags(path, enum, *without, besides=()):
    """Choices of each flag of an enum. `path` names a parameter, or one of its fields after a dot."""
    each = [besides, *([*besides, name] for name in names(enum, *without, *besides))]
    return {" with ".join(reversed(value)) or "no flag": {path: value} for value in each}


def values(path, *each):
    return {f"{path.rpartition('.')[2]} = {value}": {path: value} for value in each}


def chained(path, struct, **fields):
    """Choices of an extension struct. Each field has its usual value and another."""
    usual = {name: value for name, (value, _) in fields.items()}
    others = {f"{struct}.{name}": usual | {name: other} for name, (_, other) in fields.items()}
    return {label: {path: Chained(struct, **each)} for label, each in ({struct: usual} | others).items()}


def queue_options():
    yield values("pProperties.flags", *SUBMISSIONS)
    without = "ON_DEVICE", "ON_DEVICE_DEFAULT", *SUBMISSIONS
    for besides in ([], ["SUBMISSION_BATCHED"]):
        yield flags("pProperties.flags", "ur_queue_flags_t", *without, besides=besides)
        indices = chained("pProperties.pNext", "ur_queue_index_properties_t", computeIndex=(0, 1))
        yield {
            " with ".join([key, *besides]): it | {"pProperties.flags": besides} for key, it in indices.items()
        }


def sampler_options(path):
    modes = {"addressingMode": "ur_sampler_addressing_mode_t", "filterMode": "ur_sampler_filter_mode_t"}
    for choices in (values(f"{path}.{field}", *names(enum)) for field, enum in modes.items()):
        yield {label: {path: SAMPLER} | changes for label, changes in choices.items()}
    yield values(f"{path}.normalizedCoords", False, True)


def bindless_sampler_options():
    yield from sampler_options("pSamplerDesc")
    clamps = {"minMipmapLevelClamp": (0, 1), "maxMipmapLevelClamp": (1, 2), "maxAnisotropy": (0, 2)}
    mip = chained("pSamplerDesc.pNext", "ur_exp_sampler_mip_properties_t", **clamps, mipFilterMode=(0, 1))
    modes = chained("pSamplerDesc.pNext", "ur_exp_sampler_addr_modes_t", addrModes=([1, 1, 1], [1, 2, 1]))
    cube = chained("pSamplerDesc.pNext", "ur_exp_sampler_cubemap_properties_t", cubemapFilterMode=(0, 1))
    yield from (mip, modes, cube)


def usm_options(kind):
    yield values("pUSMDesc.hints", "DEFAULT", "SET_READ_MOSTLY", "BIAS_UNCACHED")
    yield values("pUSMDesc.align", 0, 1 << 16)
    for side in {"HOST": ["host"], "DEVICE": ["device"], "SHARED": ["host", "device"]}[kind]:
        struct = f"ur_usm_{side}_desc_t"
        each = {name: Chained(struct, flags=name) for name in names(f"ur_usm_{side}_mem_flags_t")}
        yield {"no extension": {}} | {
            f"{struct} with {name}": {"pUSMDesc.pNext": to} for name, to in each.items()
        }
    if kind == "SHARED":
        second = Chained("ur_usm_host_desc_t", pNext=READ_ONLY)
        yield {"no extension": {}, "DEVICE_READ_ONLY, second in the chain": {"pUSMDesc.pNext": second}}


def cluster_options(dimensions):
    sizes = [[1 + (axis == wide) for axis in range(3)] for wide in (None, *range(dimensions))]
    struct, ranges = "ur_kernel_launch_cluster_property_t", {"workDim": dimensions, "pGlobalWorkOffset": None}
    ranges |= {"pGlobalWorkSize": [2] * dimensions, "pLocalWorkSize": [1] * dimensions}
    return {
        f"{dimensions}D clusterDim = {each}": ranges
        | {"launchPropList.pNext": Chained(struct, clusterDim=each)}
        for each in sizes
    }


def launch_options():
    yield flags("launchPropList.flags", "ur_kernel_launch_flags_t")
    yield chained("launchPropList.pNext", "ur_kernel_launch_workgroup_property_t", workgroup_mem_size=(4, 64))


def access(flags):
    """The change that declares this access for each buffer among a kernel's arguments."""

    def declared(argument):
        buffer = argument["value"].get("memObjTuple")
        return argument | {"value": {"memObjTuple": buffer | {"flags": flags}}} if buffer else argument

    return {"pArgs": lambda arguments: [*map(declared, arguments)]}


def on_the_host(flag):
    return {"flags": ["READ_WRITE", flag], "pProperties.pHost": HostMemory(64) if "USE" in flag else None}


LIMITS = {"maxPoolableSize": (1 << 20, 1 << 10), "minDriverAllocSize": (1 << 18, 1 << 22)}
POOL_LIMITS = chained("pPoolDesc.pNext", "ur_usm_pool_limits_desc_t", **LIMITS)
ACCESSES = values("flags", "READ_WRITE", "READ_ONLY", "WRITE_ONLY")
BUFFERS = ACCESSES | {flag: on_the_host(flag) for flag in ("USE_HOST_POINTER", "ALLOC_HOST_POINTER")}
NATIVE = ["USE_NATIVE_MEMORY_POOL_EXP"]
DESCRIPTIONS = [
    values(f"pCommandBufferDesc.{name}", False, True) for name in ("isInOrder", "enableProfiling")
]

# For each function: the work, or None for its scenario in the table of calls, and then sets of choices.
OPTIONS = {
    "urQueueCreate": (work.commands(), *queue_options()),
    "urQueueCreateWithNativeHandle": (
        work.on_an_adopted_queue,
        chained("pProperties.pNext.pNext", "ur_queue_properties_t", flags=(0, "PROFILING_ENABLE")),
    ),
    "urMemBufferCreate": (None, BUFFERS),
    "urMemImageCreate": (kinds.IMAGE.make_idle, ACCESSES),
    "urEnqueueMemBufferMap": (work.mapped, values("mapFlags", "WRITE", "READ", "WRITE_INVALIDATE_REGION")),
    "urSamplerCreate": (kinds.SAMPLER.make_idle, *sampler_options("pDesc")),
    "urBindlessImagesSampledImageCreateExp": (None, *bindless_sampler_options()),
    **{
        f"urUSM{kind.title()}Alloc": (work.usm(kind), *usm_options(kind))
        for kind in ("HOST", "DEVICE", "SHARED")
    },
    "urUSMSharedAlloc-pooled": (
        work.two_shared_allocations,
        {"no extension": {}, "DEVICE_READ_ONLY": {"pUSMDesc": lambda given: given and {"pNext": READ_ONLY}}},
    ),
    "urUSMPoolCreate": (work.pooled, flags("pPoolDesc.flags", "ur_usm_pool_flags_t", *NATIVE), POOL_LIMITS),
    "urUSMPoolCreateExp": (
        work.pooled_in_order,
        flags("pPoolDesc.flags", "ur_usm_pool_flags_t", besides=NATIVE),
        POOL_LIMITS,
    ),
    "urBindlessImagesUnsampledImageCreateExp": (
        work.handle_of_usm,
        chained(
            "pImageDesc.pNext",
            "ur_exp_image_user_pitch_desc_t",
            rowPitch=(512, 1024),
            slicePitch=(8192, 16384),
        ),
    ),
    "urEnqueueUSMPrefetch": (None, values("flags", *names("ur_usm_migration_flags_t"))),
    "urCommandBufferAppendUSMPrefetchExp": (None, values("flags", *names("ur_usm_migration_flags_t"))),
    "urEnqueueUSMAdvise": (None, flags("advice", "ur_usm_advice_flags_t")),
    "urVirtualMemMap": (work.mapped_page, values("flags", "NONE", "READ_WRITE", "READ_ONLY")),
    "urPhysicalMemCreate": (None, flags("pProperties.flags", "ur_physical_mem_flags_t")),
    "urUSMHostAllocRegisterExp": (None, flags("pProperties.flags", "ur_exp_usm_host_alloc_register_flags_t")),
    "urEnqueueEventsWaitWithBarrierExt": (None, flags("pProperties.flags", "ur_exp_enqueue_ext_flags_t")),
    "urEventCreateExp": (None, flags("pEventDesc.flags", "ur_exp_event_flags_t")),
    "urCommandBufferCreateExp": (work.recorded, *DESCRIPTIONS),
    LAUNCH: (work.with_local_memory, *launch_options()),
    f"{LAUNCH}-clusters": (
        lambda rig: rig.launch_on(rig.queue, "empty", 1, []).wait(),
        *map(cluster_options, (1, 2, 3)),
    ),
    f"{LAUNCH}-buffers": (
        work.read_on_two_devices,
        {flag: access(flag) for flag in ("READ_WRITE", "READ_ONLY")},
        flags("launchPropList.flags", "ur_kernel_launch_flags_t"),
    ),
    "urProgramBuild": (work.made_and_used(kinds.PROGRAM), values("pOptions", None, "--maxrregcount=32 -g")),
    "urProgramCompile": (work.compiled_and_linked, values("pOptions", "", "--maxrregcount=32 -g")),
}


def choosing(changes):
    return lambda attempt: attempt(**with_changes(attempt.keywords, changes))


CASES = [
    pytest.param(case, marks=[pytest.mark.own_process] * (case == "urQueueCreate"))
    for case in OPTIONS
    if case.split("-")[0] in installed_spec().functions
]


@pytest.mark.parametrize("case", CASES)
def test_options_reach_the_driver(session, case):
    require_visible_driver(session)
    function, (body, *sets) = case.split("-")[0], OPTIONS[case]
    scenario = (
        work.scenario(function, body) if body else next(s for s in scenarios() if s.function == function)
    )
    if function == "urQueueCreate":
        work.use_several_engines(session)
    place = place_of(session, __name__)
    require_plain_call(scenario, outcome(session, scenario, None, place))

    def effect_with(changes):
        run = partial(effect_of, session, scenario, choosing(changes), place)
        # Each choice starts from the same caches and pools. OpenCL has none, and cannot work in a fork.
        return in_a_fork(session, run) if session.target.simulated else run()

    effects = [{f"{label} in {function}": effect_with(each) for label, each in part.items()} for part in sets]

    judge(OPTION_IS_HEEDED, *effects, are_hints=not re.search("Launch|Image|Pool", function), judges=function)
