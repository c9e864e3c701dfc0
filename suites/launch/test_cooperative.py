"""Cooperative launches, in which all groups run at once."""

import pytest

from suites.launch.features import cooperative_launch, launch_property
from ur_conformance.testing import Basis, Rule, machine_lacks, release_lacks, requires
from ur_conformance.testing.mirror import LAUNCH
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import SMALL_GROUP

SUGGEST = "urKernelSuggestMaxCooperativeGroupCount"

COUNT_RUNS = Rule(
    "launch.cooperative.count-runs",
    "A cooperative launch of the suggested number of groups runs.",
    judges=f"{SUGGEST} {LAUNCH}",
)
COUNT_FALLS = Rule(
    "launch.cooperative.count-follows-needs",
    "Fewer groups fit a device at once when each has far more work-items or local memory.",
    judges=SUGGEST,
)
COUNT_AS_SUPPORTED = Rule(
    "launch.cooperative.unsupported",
    "A device without cooperative launches answers UNSUPPORTED_FEATURE when asked for a group count.",
    judges=SUGGEST,
)
DRIVER_IS_TOLD = Rule(
    "launch.cooperative.reaches-driver",
    "The driver is told which launches are cooperative.",
    Basis.DRIVER,
    judges=LAUNCH,
)


def group_count(session, kernel, group, local_bytes=0) -> int:
    return session.runtime.call(SUGGEST, kernel, session.device, len(group), group, local_bytes)


@cooperative_launch
def test_suggested_count_runs(session, mirror, ur):
    kernel = mirror.kernel("affine")
    items = SMALL_GROUP * group_count(session, kernel, [SMALL_GROUP])
    COUNT_RUNS.require(items, expected="at least one group", observed=0)
    arguments, cooperative = [mirror.array(4 * items), word(3), word(1)], launch_property(ur, "COOPERATIVE")

    with mirror.checking(COUNT_RUNS):
        mirror.launch(kernel, [items], arguments, group=[SMALL_GROUP], properties=cooperative)


@cooperative_launch
@pytest.mark.parametrize("need", ["width", "height", "depth", "local-memory"])
def test_count_falls(session, device, build, need):
    kernel = build("affine")
    if session.target.adapter.driver == "level_zero":
        # On dg2 and earlier GPUs, Intel's driver suggests one group for every kernel.
        most = session.driver.cooperative_groups(build("affine").native(), 32)
        requires(most != 1, machine_lacks("a device that runs more than one cooperative group at once"))
    group = {"width": [512], "height": [32, 16], "depth": [32, 1, 16], "local-memory": [32]}[need]
    local_bytes = device.info("LOCAL_MEM_SIZE") // 2 if need == "local-memory" else 0

    many, few = group_count(session, kernel, [32]), group_count(session, kernel, group, local_bytes)

    COUNT_FALLS.require(
        many > few, expected="fewer groups", observed="no fewer", detail=f"{many}, then {few}"
    )
    COUNT_FALLS.require(few, expected="at least one group", observed=0)


def test_count_without_support(session, ur, device, build):
    requires(SUGGEST in ur.spec.functions, release_lacks(SUGGEST))
    requires(
        not cooperative_launch.is_present(session), machine_lacks("a device without cooperative launches")
    )

    call = ur.attempt(SUGGEST, build("affine"), device, 1, [1], 0)

    COUNT_AS_SUPPORTED.expect(call.result, equals="UNSUPPORTED_FEATURE")


@cooperative_launch
def test_driver_is_told(ur, machine, queue, build):
    kernel = build("empty")

    for properties in {}, launch_property(ur, "COOPERATIVE"), {}:
        queue.launch(kernel, [SMALL_GROUP], group=[SMALL_GROUP], **properties)

    launches = [call.detail for call in machine.log if "Launch" in call.function and "kernel" in call.detail]
    DRIVER_IS_TOLD.expect([each.get("cooperative", False) for each in launches], equals=[False, True, False])
