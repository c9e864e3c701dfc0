"""Each driver call that a function makes is failed in turn, with an error that the vendor documents."""

import pytest

from suites.failures.scenarios import SCENARIOS
from suites.failures.turns import is_quick, require_its_turn
from suites.failures.weak_points import WEAK_POINTS
from ur_conformance.testing import Rule, machine_lacks, release_lacks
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

pytestmark = pytest.mark.simulated


def judge(findings):
    __tracebackhide__ = True
    detail = "; ".join(f"{found.where}: {found.symptom}, {found.detail}" for found in findings)
    for symptom, rule in RULES.items():
        alike = [found for found in findings if found.symptom is symptom]
        shown = sorted({f"{found.effect} if {found.function} fails" for found in alike})
        with shown_by(alike):
            rule.require(not shown, expected="no harm", observed="; ".join(shown), detail=detail)


def unexplained(session, case, findings):
    known = [point for point in WEAK_POINTS if session.has_defect(point.defect)]
    return [found for found in findings if not any(point.explains(case, found) for point in known)]


@pytest.mark.parametrize("case", SCENARIOS)
def test_each_driver_call_fails(session, case):
    require_its_turn(session, quick=is_quick(case))

    findings = survey(session, SCENARIOS, case)

    judge(unexplained(session, case, findings))


@pytest.mark.parametrize("point", WEAK_POINTS, ids=lambda point: point.defect)
def test_weak_point(session, point):
    require_its_turn(session, quick=not point.is_slow)
    if point.case not in SCENARIOS:
        raise release_lacks(point.case)
    if not session.has_defect(point.defect):
        raise machine_lacks("this defect, so the test of each function is strict")

    findings = survey(session, SCENARIOS, point.case, point.concerns)

    judge([found for found in findings if point.explains(point.case, found)])


@pytest.mark.own_process
def test_each_driver_call_of_start_up_fails(session):
    require_its_turn(session, quick=False)

    findings = survey_start_up(session)

    judge(unexplained(session, "start-up", findings))
