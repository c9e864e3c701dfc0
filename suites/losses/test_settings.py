"""Environment variables that change no result, so that only the driver's calls show their effect."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import pytest

from suites.losses import work
from suites.losses.choices import judge
from suites.losses.effects import effect_of
from suites.losses.leftovers import leftovers
from suites.losses.work import MIXED, commands
from ur_bindings import UrError
from ur_conformance.testing import (
    NO_ONE_CALL,
    Basis,
    ProcessEnded,
    Rule,
    installed_spec,
    kinds,
    left_to,
    machine_lacks,
    requires,
)
from ur_conformance.testing.rig import OUT_OF_ORDER

SETTING_IS_HEEDED = Rule(
    "losses.setting",
    "Each value of an adapter's environment variable works, and changes its calls to the driver.",
    Basis.GUIDE,
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.simulated, pytest.mark.own_process, pytest.mark.unbalanced]

V1, V2 = "level_zero_v1", "level_zero_v2"
BATCHED = "SUBMISSION_BATCHED"
# The releases have different names for this flag.
LOW_POWER = [name for name in installed_spec().enums["ur_queue_flags_t"] if "LOW_POWER" in name]
IN_ORDER = {"UR_L0_USE_DRIVER_INORDER_LISTS": "1"}
INTEGRATED = {"product": "lnl"}
BARRIERS = "KernelLaunch MemBufferWrite EventsWaitWithBarrier KernelLaunch"
IN_BATCHES = {
    "UR_L0_IMMEDIATE_COMMANDLISTS_BATCH_EVENT_COMPLETIONS": "1",
    "UR_L0_IMMEDIATE_COMMANDLISTS_EVENT_CLEANUP_THRESHOLD": "2",
}


class Setting(NamedTuple):
    """Values are compared with each other, and not with the default, which a sound change may alter."""

    adapters: str
    variable: str
    work: object = commands()
    # A dash leaves the variable unset.
    values: str = "0 1"
    # The other settings without which this one has no effect.
    given: Mapping = MappingProxyType({})
    label: str = ""
    machine: Mapping = MappingProxyType({})


SETTINGS = [
    # Engines
    Setting(V1, "UR_L0_USE_COPY_ENGINE", values="1 0 0:0"),
    Setting(V1, "UR_L0_USE_COPY_ENGINE", work.recorded_transfers, label="recorded"),
    Setting(V1, "UR_L0_USE_COPY_ENGINE_FOR_IN_ORDER_QUEUE"),
    Setting(V1, "UR_L0_USE_COPY_ENGINE_FOR_FILL", work.byte_fill),
    Setting(V1, "UR_L0_USE_COPY_ENGINE_FOR_FILL", work.recorded, label="recorded"),
    Setting(V1, "UR_L0_USE_COPY_ENGINE_FOR_D2D_COPY", commands("USMMemcpy")),
    Setting(V1, "UR_L0_USE_COPY_ENGINE_FOR_D2D_COPY", commands("MemBufferCopy"), label="buffers"),
    Setting(V1, "UR_L0_USE_COMPUTE_ENGINE", values="0 1 -1"),
    Setting(V2, "UR_L0_V2_FORCE_DISABLE_COPY_OFFLOAD"),
    Setting(V2, "UR_L0_V2_FORCE_DISABLE_COPY_OFFLOAD", work.recorded, label="recorded"),
    # Lists and batches
    Setting(V1, "UR_L0_USE_IMMEDIATE_COMMANDLISTS"),
    Setting(V1, "UR_L0_USE_IMMEDIATE_COMMANDLISTS", work.on_two_threads, "1 2", label="threads"),
    Setting(V1, "UR_L0_USE_DRIVER_INORDER_LISTS"),
    Setting(V1, "UR_L0_QUEUE_SYNCHRONIZE_NON_BLOCKING", commands(MIXED, OUT_OF_ORDER)),
    Setting(V1, "UR_L0_QUEUE_FINISH_HOLD_LOCK", commands(MIXED, BATCHED)),
    Setting(V1, "UR_L0_EAGER_INIT", commands(MIXED, BATCHED), label="batched"),
    Setting(V1, "UR_L0_CMD_BUFFER_USE_IMMEDIATE_APPEND_PATH", work.recorded),
    Setting(V1, "UR_L0_EAGER_INIT"),
    Setting(
        V1,
        "UR_L0_BATCH_SIZE",
        commands("KernelLaunch", BATCHED, times=24),
        "64 2 0:2:8:2:1:1 0:3:8:2:1:1 0:2:4:2:1:1 0:2:8:1:1:1 0:2:8:2:1:3",
    ),
    Setting(V1, "UR_L0_COPY_BATCH_SIZE", commands("MemBufferWrite", BATCHED, times=8), "64 2"),
    Setting(V2, "UR_L0_V2_FORCE_BATCHED"),
    Setting(V2, "UR_L0_V2_DISABLE_ZE_LAUNCH_KERNEL_WITH_ARGS"),
    # Events and barriers
    Setting(V1, "UR_L0_USE_DRIVER_COUNTER_BASED_EVENTS", given=IN_ORDER),
    Setting(V1, "UR_L0_DEVICE_SCOPE_EVENTS", commands(MIXED, BATCHED), "0 1 2"),
    Setting(
        V1, "UR_L0_DEVICE_SCOPE_EVENTS", commands(MIXED, BATCHED, "DISCARD_EVENTS"), "0 2", label="discarded"
    ),
    Setting(V1, "UR_L0_DISABLE_EVENTS_CACHING"),
    *(
        Setting(
            V1,
            "UR_L0_USE_DRIVER_COUNTER_BASED_EVENTS",
            commands(MIXED, how, *LOW_POWER),
            given=IN_ORDER,
            label=how,
        )
        for how in ("SUBMISSION_IMMEDIATE", BATCHED)
    ),
    Setting(
        V1, "UR_L0_OOQ_INTEGRATED_SIGNAL_EVENT", commands(MIXED, OUT_OF_ORDER, BATCHED), machine=INTEGRATED
    ),
    Setting(
        V1,
        "UR_L0_MAX_NUMBER_OF_EVENTS_PER_EVENT_POOL",
        values="256 2",
        given={"UR_L0_DISABLE_EVENTS_CACHING": "1"},
    ),
    Setting(
        V1, "UR_L0_REUSE_DISCARDED_EVENTS", commands(MIXED, BATCHED, "DISCARD_EVENTS", times=2, phEvent=None)
    ),
    Setting(V1, "SYCL_PI_LEVEL_ZERO_FILTER_EVENT_WAIT_LIST", work.after_a_complete_event),
    Setting(V1, "UR_L0_IN_ORDER_BARRIER_BY_SIGNAL", work.after_a_complete_event),
    Setting(V1, "UR_L0_USE_MULTIPLE_COMMANDLIST_BARRIERS", commands(BARRIERS, OUT_OF_ORDER)),
    Setting(
        V1,
        "UR_L0_IMMEDIATE_COMMANDLISTS_EVENT_CLEANUP_THRESHOLD",
        commands(MIXED, OUT_OF_ORDER, times=2),
        "1024 2",
    ),
    Setting(
        V1,
        "UR_L0_IMMEDIATE_COMMANDLISTS_EVENTS_PER_BATCH",
        commands("KernelLaunch", OUT_OF_ORDER, times=12),
        "2 4",
        IN_BATCHES,
    ),
    Setting(
        V1,
        "UR_L0_IMMEDIATE_COMMANDLISTS_BATCH_MAX",
        commands("KernelLaunch", OUT_OF_ORDER, times=12),
        "1 10",
        IN_BATCHES | {"UR_L0_IMMEDIATE_COMMANDLISTS_EVENTS_PER_BATCH": "2"},
    ),
    Setting(
        V1,
        "UR_L0_COMMANDLISTS_CLEANUP_THRESHOLD",
        commands("KernelLaunch", BATCHED, times=8),
        "-1 2",
        {"UR_L0_BATCH_SIZE": "1"},
    ),
    Setting(V1, "UR_L0_SERIALIZE", values="0 2"),
    # Memory and programs
    Setting(f"{V1} {V2}", "UR_L0_DISABLE_USM_ALLOCATOR", work.usm("DEVICE", 64), "- 1"),
    Setting(
        f"{V1} {V2}",
        "UR_L0_USM_ALLOCATOR",
        work.usm("DEVICE", 64),
        "1;32M;device:1M,4,64K 1;32M;device:1M,4,2M",
    ),
    Setting(V1, "UR_L0_USM_ALLOCATOR", work.made_and_used(kinds.BUFFER), "1 0", label="buffers"),
    *(
        Setting(adapters, variable, work.buffer_of_host_data, given=given, label=label, machine=machine)
        for label, machine in {"": {}, "integrated": INTEGRATED}.items()
        for adapters, variable, given in (
            (f"{V1} {V2}", "SYCL_USM_HOSTPTR_IMPORT", {}),
            (V1, "UR_L0_TRACK_INDIRECT_ACCESS_MEMORY", {"UR_L0_USM_ALLOCATOR": "0"}),
        )
    ),
    Setting(V1, "UR_L0_TRACK_INDIRECT_ACCESS_MEMORY", label="commands"),
    Setting(
        V1,
        "UR_L0_TRACK_INDIRECT_ACCESS_MEMORY",
        commands("KernelLaunch", OUT_OF_ORDER, times=3),
        label="chained",
    ),
    *(
        Setting(V1, "UR_L0_USM_RESIDENT", work.usm(kind), f"0 0x1{zeros} 0x2{zeros}", label=kind)
        for kind, zeros in {"DEVICE": "", "SHARED": "0", "HOST": "00"}.items()
    ),
    Setting(V2, "SYCL_UR_L0_RESTRICT_USM_RESIDENCY_TO_P2P", work.with_peer_access),
    Setting(f"{V1} {V2}", "UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS", work.made_and_used(kinds.PROGRAM)),
    Setting(f"{V1} {V2}", "UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS", work.compiled_and_linked, label="linked"),
    Setting("cuda", "UR_CUDA_MAX_LOCAL_MEM_SIZE", work.with_local_memory, "1024 2048"),
    Setting("hip", "UR_HIP_MAX_LOCAL_MEM_SIZE", work.with_local_memory, "1024 2048"),
    # Start-up
    Setting(f"{V1} {V2}", "UR_L0_DEBUG", work.loader_settings, "0 1 2"),
    Setting(f"{V1} {V2}", "UR_L0_ENABLE_SYSMAN_ENV_DEFAULT", work.loader_settings),
    Setting(f"{V1} {V2}", "UR_L0_LEAKS_DEBUG", work.loader_settings),
    Setting(
        f"{V1} {V2}",
        "UR_L0_EXPOSE_CSLICE_IN_AFFINITY_PARTITIONING",
        work.devices_described,
        machine={"sub_devices": [2]},
    ),
    Setting(V2, "UR_L0_INIT_ALL_DRIVERS", bool),
    Setting(V1, "UR_L0_ENABLE_ZESINIT_DEFAULT", bool, given={"UR_L0_ENABLE_SYSMAN_ENV_DEFAULT": "0"}),
]


def case(setting):
    driver = setting.adapters.split()[0].removesuffix("_v1").removesuffix("_v2")
    return pytest.param(
        setting, id=f"{setting.variable}-{setting.label}".rstrip("-"), marks=pytest.mark.drivers(driver)
    )


@pytest.mark.parametrize("setting", [*map(case, SETTINGS)])
def test_setting_reaches_the_driver(session, setting):
    requires(session.target.adapter_name in setting.adapters.split(), left_to(f"on {setting.adapters}"))
    work.use_several_engines(session, **setting.machine)
    scenario, effects, leaks = work.scenario("", setting.work), {}, []

    def run():
        effect = effect_of(session, scenario)
        return effect, leftovers(session, scenario) if effect else ()

    for value in setting.values.split():
        choice, variables = f"{setting.variable}={value}", {} if value == "-" else {setting.variable: value}
        try:
            effects[choice], left = session.in_new_process(run, env=setting.given | variables)
        except (ProcessEnded, UrError):
            effects[choice], left = None, ()
        leaks += [f"with {choice}, the adapter leaks a {kind}" for kind in left]

    requires(
        any(effects.values()), machine_lacks(f"a value of {setting.variable} with which the work succeeds")
    )
    judge(SETTING_IS_HEEDED, effects, shortcomings=leaks)
