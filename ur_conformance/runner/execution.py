"""Runs one test in this process, and says what happened."""

import pickle
import time
import warnings
from collections.abc import Generator
from contextlib import nullcontext
from functools import partial

import pytest
from msgspec import Struct, field

from ur_bindings import UrError
from ur_conformance.base import shipped
from ur_conformance.base.process import ProcessEnded
from ur_conformance.results.records import BEYOND_VIRTUAL_GPU, Outcome, Result
from ur_conformance.runner import direct, examples, own_tests, private
from ur_conformance.runner.call_coverage import CallCoverage, Used
from ur_conformance.runner.collection import TARGET_TEST
from ur_conformance.runner.plan import TargetTest
from ur_conformance.targets.programs import NoImage
from ur_conformance.testing import VALID_CALL_SUCCEEDS, NotApplicable, Session, Violation, current
from ur_conformance.testing.rules import WATCHERS
from ur_conformance.testing.session import Evidence, SimulatorFault
from ur_conformance.text import printable

_RAISED = pytest.StashKey[list[BaseException]]()
_SKIPS = (pytest.skip.Exception, NotApplicable, NoImage)
_EXPLAINED = (Violation, UrError, ProcessEnded, *_SKIPS)


class Attempt(Struct, omit_defaults=True):
    """One run of one test."""

    result: Result
    # What pytest shows beside the message: captured output, and the traceback of an error in the suite.
    sections: list[tuple[str, str]] = []
    # The test's warnings, pickled, since each names its class.
    warnings: bytes = b""
    used: Used = field(default_factory=Used)


def result_of(test: TargetTest, outcome: Outcome, message: str = "", observed: str | None = None) -> Result:
    return Result(
        id=test.id,
        target=test.target,
        outcome=outcome,
        rule=None,
        message=message,
        known=None,
        observed=observed,
        per_install=test.per_install,
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    if call.excinfo and _RAISED in item.stash:
        error = _note(item, call.excinfo.value)
        if isinstance(error, _EXPLAINED) and not item.config.option.usepdb:
            # Formatting a traceback that nobody will see takes longer than most tests.
            with pytest.raises(pytest.skip.Exception) as stand_in:
                pytest.skip()
            call.excinfo = stand_in
    return (yield)


def _note(item: pytest.Item, error: BaseException) -> BaseException:
    # Hypothesis wraps a failure that does not repeat, and pytest groups those of teardown.
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    item.stash[_RAISED].append(error)
    if current.session and not isinstance(error, _SKIPS):
        current.session.attach_evidence(error)
    return error


def execute(
    item: pytest.Item, session: Session, coverage: CallCoverage, *, shrink: bool, directly: bool
) -> Attempt:
    assert isinstance(item, pytest.Function)
    test, began = item.stash[TARGET_TEST], time.perf_counter()
    current.session, current.features, current.test_id = session, test.features, test.id
    current.random.cache_clear()
    if session.started:
        session.surroundings.is_watching = False
    session.balance.turn_to(test.id, is_balanced=session.is_balanced)
    raised = item.stash[_RAISED] = []
    WATCHERS[:] = [coverage.checked]
    scoped = examples.scoped_examples(item, shrink=shrink) if examples.draws_examples(item) else nullcontext()
    with warnings.catch_warnings(record=True) as caught, scoped:
        if directly and test.has_only_our_marks and private.plain_fixtures(item):
            private.capture_output(item.config)
            direct.call_directly(item, partial(_note, item))
            sections = []
        else:
            sections = list(private.run_unreported(item)[-1].sections)
    del item.stash[_RAISED]
    raised = [found for error in raised or (None,) if (found := session.error_to_report(error))]
    result = min([_explain(item, error) for error in raised] or [result_of(test, "pass")], key=_precedence)
    result.duration = round(time.perf_counter() - began, 4)
    for error in raised:
        if not isinstance(error, _EXPLAINED):
            sections.append(("Traceback", str(item.repr_failure(pytest.ExceptionInfo.from_exception(error)))))
    warned = [(str(w.message), w.category, w.filename, w.lineno) for w in caught]
    sections = [(title, printable(text)) for title, text in sections]
    return Attempt(result, sections, pickle.dumps(warned) if warned else b"", coverage.end_test(result))


def _precedence(result: Result) -> tuple[bool, ...]:
    """Orders the outcomes of one test, the one to report first.

    After an error of ours, or a limit of the virtual GPU, the adapter does not answer for what else happened.
    A failure in teardown outweighs a skip.
    """
    is_beyond = result.message.endswith(BEYOND_VIRTUAL_GPU)
    return result.outcome != "error", not is_beyond, result.outcome in ("skip", "pass")


def _explain(item: pytest.Item, error: BaseException) -> Result:
    test = item.stash[TARGET_TEST]
    if isinstance(error, _SKIPS):
        # Other people's suites answer for their own skips.
        unchecked = "unchecked" if item.path.is_relative_to(shipped.SUITES) else None
        cause, defect = getattr(error, "cause", None) or unchecked, getattr(error, "defect", None)
        about = getattr(error, "about", "").split()
        return result_of(test, "skip", str(error)).but(cause=cause, defect=defect, about=about)
    if isinstance(error, ProcessEnded):
        return result_of(test, error.outcome, str(error), error.how)
    violation = VALID_CALL_SUCCEEDS.broken_by(error) if isinstance(error, UrError) else error
    if not isinstance(violation, Violation):
        if assertion := own_tests.failed_assertion(item, error):
            return _failure_of_assertion(test, error, *assertion)
        where = error.where if isinstance(error, SimulatorFault) else type(error).__name__
        return result_of(test, "error", f"{where}: {error}")
    return failure_of(test, violation, error)


def _failure_of_assertion(test: TargetTest, error: BaseException, expected: str, observed: str) -> Result:
    evidence: Evidence = getattr(error, "evidence", Evidence([], None))
    message = f"rule:     {own_tests.ASSERTION}\nexpected: {expected}\nobserved: {observed}"
    return result_of(test, "fail", message, observed).but(
        rule=own_tests.ASSERTION, expected=expected, calls=evidence.calls, simulation=evidence.simulation
    )


def failure_of(test: TargetTest, violation: Violation, error: BaseException) -> Result:
    """The result of a test that broke a rule. `error` was raised: the violation, or the UrError behind it."""
    rule = violation.rule
    evidence: Evidence = getattr(error, "evidence", Evidence([], None))
    failed_call = error.__cause__ if isinstance(error.__cause__, UrError) else error
    judged = "\n          ".join(call.text for call in evidence.calls if call.at_fault)
    lines = {
        "rule": f"{rule.id}: {rule.text} (from {rule.basis})",
        "call": str(failed_call)
        if isinstance(failed_call, UrError)
        else judged or violation.call or "neither the rule nor the check names one",
        "expected": violation.expected,
        "observed": violation.observed,
        "detail": violation.detail,
        "example": " ".join(" ".join(getattr(error, "__notes__", ())).split())[:2000],
    }
    message = "\n".join(f"{label + ':':10}{text}" for label, text in lines.items() if text)
    return result_of(test, "pass" if rule.advisory else "fail", message, violation.observed).but(
        rule=rule.id,
        call=violation.call,
        expected=violation.expected,
        advisory=rule.advisory,
        shortcomings=violation.shortcomings,
        merits=violation.merits,
        calls=evidence.calls,
        simulation=evidence.simulation,
    )
