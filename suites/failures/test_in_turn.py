"""Each driver call that a function makes is failed in turn, with an error that the vendor documents."""

import pytest

from suites.failures.scenarios import SCENARIOS, function_of
from suites.failures.turns import is_quick, is_slow, require_its_turn
from ur_conformance.testing import NO_ONE_CALL, Rule, current, left_to, release_lacks, requires
from ur_conformance.testing.failing.start_up import survey_start_up
from ur_conformance.testing.failing.survey import shown_by, survey
from ur_conformance.testing.failing.trials import Symptom

SURVIVES = Rule(
    "failures.survives", "A failing driver call leads to no crash, no hang and no misuse of the driver."
)
SURFACES = Rule("failures.surfaces", "If a driver call fails, the function fails too or its result is right.")
RECOVERS = Rule(
    "failures.recovers", "A call that failed for want of memory works when there is memory again."
)
KEEPS_NOTHING = Rule("failures.keeps-nothing", "A call that fails for want of memory leaks nothing.")

# The gravest first.
RULES = {
    Symptom.CRASH: SURVIVES,
    Symptom.HANG: SURVIVES,
    Symptom.MISUSE: SURVIVES,
    Symptom.HIDDEN: SURFACES,
    Symptom.SPOILT: RECOVERS,
    Symptom.LEAK: KEEPS_NOTHING,
}

# The trials judge the leaks that follow a failure themselves.
pytestmark = [pytest.mark.simulated, pytest.mark.unbalanced]


def judge(findings, function):
    __tracebackhide__ = True
    detail = "; ".join(f"{found.where}: {found.symptom}, {found.detail}" for found in findings)
    for symptom, rule in RULES.items():
        alike = [found for found in findings if found.symptom is symptom]
        shown = "; ".join(sorted({f"{found.effect} if {found.function} fails" for found in alike}))
        with shown_by(alike):
            rule.require(not shown, expected="no harm", observed=shown, detail=detail, judges=function)


def explaining(session, case, found):
    """The target's known defects that describe this finding."""
    return [
        defect
        for defect, entry in session.known.entries.items()
        if entry.driver_failure and entry.driver_failure.explains(case, found.function, found.effect)
    ]


@pytest.mark.parametrize("case", SCENARIOS)
def test_each_driver_call_fails(session, case):
    require_its_turn(session, quick=is_quick(case))

    findings = survey(session, SCENARIOS, case)

    judge([found for found in findings if not explaining(session, case, found)], function_of(case))


def weak_point(defect):
    """That an error is hidden can depend on the last error which the thread has had."""
    hides = current.driver_failures[defect].effects == Symptom.HIDDEN
    return pytest.param(defect, marks=[pytest.mark.own_process] if hides else [])


@pytest.mark.parametrize("defect", [weak_point(defect) for defect in current.driver_failures])
def test_weak_point(session, defect):
    """One cause shows in many functions, so a manifest lists the defect by its case of this test."""
    entry = session.known.entries.get(defect)
    point = (entry and entry.driver_failure) or current.driver_failures[defect]
    require_its_turn(session, quick=not is_slow(point))
    requires(point.case in SCENARIOS, release_lacks(point.case))
    requires(entry, left_to("on a target that has this defect; elsewhere the function's own test is strict"))

    findings = survey(session, SCENARIOS, point.case, point.concerns)

    def is_its_own(found):
        defects = explaining(session, point.case, found)
        return defect in defects or not defects

    judge(list(filter(is_its_own, findings)), function_of(point.case))


@pytest.mark.own_process
def test_each_driver_call_of_start_up_fails(session):
    require_its_turn(session, quick=False)

    findings = survey_start_up(session)

    judge([found for found in findings if not explaining(session, "start-up", found)], NO_ONE_CALL)
