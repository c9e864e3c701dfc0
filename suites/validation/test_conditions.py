"""The validation layer refuses the calls that the header's `@returns` expressions describe, and no others.

Beneath the layer is a stub adapter that only notes that a call arrived. So handles need only be non-null, no
outcome depends on the machine, and an invalid call that slips through is harmless. The "control" is a valid
call, which the layer must pass on. Each invalid call is the control with a few arguments changed, so those
changes are the reason why the layer refuses it.

Conditions in prose, such as an access out of bounds, are not generated.
"""

import re

import pytest

from suites.validation.calls import Unsolved, ValidatingLoader, calls_to
from suites.validation.expressions import Unreadable
from ur_conformance.testing import Rule, installed_spec, release_lacks
from ur_conformance.testing.end_stop import LAYER, PASSED

REFUSES_INVALID = Rule(
    "validation.refuses-invalid",
    "If a call meets an error condition of the header, the validation layer returns that condition's error.",
)
PASSES_VALID = Rule(
    "validation.passes-valid", "The validation layer passes on a call that meets no error condition."
)

# The made-up layer name keeps these tests out of any process that has the real layer over a real adapter.
pytestmark = [pytest.mark.per_install, pytest.mark.layers(LAYER, "end stop")]

CONDITIONS = [
    pytest.param(function.name, condition, id=f"{function.name}:{re.sub(r'[ :]', '', condition.expression)}")
    for function in installed_spec().functions.values()
    for condition in dict.fromkeys(function.conditions)
    if condition.expression
]


@pytest.fixture
def loader(session):
    return session.once("stubbed loader", lambda: ValidatingLoader(session.runtime).start(LAYER))


@pytest.mark.parametrize("function", list(dict.fromkeys(case.values[0] for case in CONDITIONS)))
def test_control_is_passed_on(loader, function):
    calls = calls_to(function)

    for values in calls.valid():
        PASSES_VALID.expect(
            loader.call(calls.function, values), equals=PASSED, detail=calls.describe(values), judges=function
        )


@pytest.mark.parametrize(("function", "condition"), CONDITIONS)
def test_invalid_call_is_refused(loader, function, condition):
    calls = calls_to(function)
    try:
        invalid = calls.invalid(condition)
    except (Unreadable, Unsolved) as reason:
        raise release_lacks(f"form of the condition {condition.text} that can be tested: {reason}") from None

    for values in invalid:
        result = loader.call(calls.function, values)

        allowed = {holding.result for holding in calls.holding(values)}
        REFUSES_INVALID.expect_one_of(result, allowed, detail=calls.describe(values), judges=function)
    # A layer that refuses every call of the function has not checked the condition.
    PASSES_VALID.expect(loader.call(calls.function, calls.control), equals=PASSED, judges=function)
