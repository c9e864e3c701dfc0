"""Each driver call that a function makes is made to fail in turn, with an error that the vendor documents."""

import re

import pytest

from suites.failures.cases import CASES, KEEPS_ITS_MEANING
from ur_conformance.testing import NO_ONE_CALL, Rule, Violation, current, left_to, release_lacks, requires
from ur_conformance.testing.failing.findings import findings_of, findings_of_start_up
from ur_conformance.testing.failing.runs import Harm

SURVIVES = Rule(
    "failures.survives", "A failing driver call leads to no crash, no hang and no misuse of the driver."
)
SURFACES = Rule("failures.surfaces", "If a driver call fails, the function fails too or its result is right.")
RECOVERS = Rule(
    "failures.recovers", "A call that failed for lack of memory works once memory is available again."
)
KEEPS_NOTHING = Rule("failures.keeps-nothing", "A call that fails for lack of memory leaks nothing.")

# The most serious harm comes first.
RULES = {
    Harm.CRASH: SURVIVES,
    Harm.HANG: SURVIVES,
    Harm.MISUSE: SURVIVES,
    Harm.HIDDEN: SURFACES,
    Harm.BROKEN: RECOVERS,
    Harm.LEAK: KEEPS_NOTHING,
    Harm.WRONG_CODE: KEEPS_ITS_MEANING,
}

# On Level Zero, the default run has time for only these cases. The variant `failures` runs them all.
QUICK = re.compile(
    "urEnqueue(KernelLaunch|USMFill)|urQueue(Create|Finish)|urEventWait|ur(Kernel|PhysicalMem)Create"
    "|urUSMDeviceAlloc|urProgramBuild"
)

# These tests judge the leaks that follow a failure themselves.
pytestmark = [pytest.mark.simulated, pytest.mark.unbalanced]


def require_variant(session, *, quick):
    """Skip the test unless this variant runs it. A slow test on Level Zero needs the variant `failures`."""
    variant = session.target.name.partition("+")[2]
    requires(
        variant in ("", "failures"),
        left_to("in the default mode and on the default machine, for which the known defects are described"),
    )
    requires(
        quick or variant or session.target.adapter.driver != "level_zero",
        left_to("under the variant 'failures', because it is slow on Level Zero"),
    )


def judge(session, case, findings, defect=None):
    """Fail the test with the worst effect of a failed driver call, unless a known defect explains it.

    The effects of `defect` are not excused, since the test is there to show them.
    """
    __tracebackhide__ = True
    function = CASES[case][0].function if case in CASES else NO_ONE_CALL
    findings = [found for found in findings if defect in (explaining(session, case, found) or [defect])]
    detail = "; ".join(f"{found.where}: {found.harm}, {found.detail}" for found in findings)
    for harm, rule in RULES.items():
        alike = [found for found in findings if found.harm is harm]
        shown = "; ".join(sorted({f"{found.effect} if {found.function} fails" for found in alike}))
        try:
            rule.require(not shown, expected="no harm", observed=shown, detail=detail, judges=function)
        except Violation as violation:
            violation.evidence = alike[0].evidence()
            raise


def explaining(session, case, found):
    """Return the ids of the known defects that explain this mishandled driver error."""
    return [
        defect
        for defect, entry in session.known.entries.items()
        if entry.driver_failure and entry.driver_failure.explains(case, found.function, found.effect)
    ]


@pytest.mark.parametrize("case", CASES)
def test_each_driver_call_fails(session, case):
    require_variant(session, quick=QUICK.fullmatch(case))

    judge(session, case, findings_of(session, CASES, case))


def case_of(defect):
    """Return a defect's pytest parameter. Where an earlier error may be reported, it gets its own process."""
    effects = current.driver_failures[defect].effects.split("|")
    is_stale = effects[0] == Harm.HIDDEN or f"{Harm.WRONG_CODE} to .*" in effects
    return pytest.param(defect, marks=[pytest.mark.own_process] if is_stale else [])


@pytest.mark.parametrize("defect", [case_of(defect) for defect in current.driver_failures])
def test_weak_point(session, defect):
    """Reproduce one known defect in handling driver errors, so that a manifest can list it by this test."""
    entry = session.known.entries.get(defect)
    known = (entry and entry.driver_failure) or current.driver_failures[defect]
    require_variant(session, quick=known.effects != "hangs" and known.case != "urDeviceGetInfo")
    requires(known.case in CASES, release_lacks(known.case))
    requires(entry, left_to("on a target that has this defect; test_each_driver_call_fails covers the rest"))

    judge(session, known.case, findings_of(session, CASES, known.case, known.concerns), defect)


@pytest.mark.own_process
def test_each_driver_call_of_start_up_fails(session):
    require_variant(session, quick=False)

    judge(session, "start-up", findings_of_start_up(session))
