"""Which run a case belongs to. On Level Zero, the default run has time for only a few."""

import re

from ur_conformance.testing import left_to, requires

VARIANT = "failures"
_QUICK = re.compile(
    "urEnqueue(KernelLaunch|USMFill)|urQueue(Create|Finish)|urEventWait|ur(Kernel|PhysicalMem)Create"
    "|urUSMDeviceAlloc|urProgramBuild"
)


def is_quick(case):
    return _QUICK.fullmatch(case)


def is_slow(weak_point):
    return weak_point.effects == "hangs" or weak_point.case == "urDeviceGetInfo"


def require_its_turn(session, *, quick):
    variant = session.target.name.partition("+")[2]
    requires(
        variant in ("", VARIANT),
        left_to("in the default mode and on the default machine, for which the known defects are described"),
    )
    requires(
        quick or variant or session.target.adapter.driver != "level_zero",
        left_to(f"under the variant '{VARIANT}', which has the slower trials of Level Zero"),
    )
