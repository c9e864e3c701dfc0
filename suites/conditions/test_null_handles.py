"""With no validation layer, each handle of each function is made null in turn."""

import pytest

from suites.conditions.table import outcome
from ur_bindings import Handle
from ur_conformance.testing import NO_ONE_CALL, NotApplicable, Rule, installed_spec
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.scenarios import marks_of, scenarios

NULL_IS_REFUSED = Rule(
    "conditions.null-handle",
    "A null handle gives INVALID_NULL_HANDLE. An adapter may leave that check to the validation layer.",
    advisory=True,
    judges=NO_ONE_CALL,
)


def required_handles(function):
    """The loader reads the first handle, to find the adapter, so only the others can reach one as null."""
    inputs = [each for each in function.parameters[1:] if not each.optional]
    return [each.name for each in inputs if each.type.endswith("_handle_t") and "native" not in each.type]


@pytest.mark.simulated
@pytest.mark.own_process
@pytest.mark.unbalanced
def test_checks_that_the_adapter_makes_itself(session):
    """The advisory names the handles that are checked, so a check that stops working changes its value."""
    is_checked, functions = {}, installed_spec().functions

    def with_each_null(attempt):
        for name in required_handles(functions[attempt.args[0]]):
            if isinstance(attempt.keywords.get(name), Handle):
                result = in_a_fork(session, lambda name=name: attempt(**{name: None}).result)
                is_checked[f"{name} of {attempt.args[0]}"] = result == "INVALID_NULL_HANDLE"
        return attempt()

    for scenario in {scenario.function: scenario for scenario in scenarios()}.values():
        function = functions.get(scenario.function)
        if function and required_handles(function) and not marks_of(function.name):
            try:
                with session.cleanup.scope():
                    outcome(session, scenario, with_each_null)
            except NotApplicable:
                continue

    checked = ", ".join(sorted(name for name in is_checked if is_checked[name]))
    NULL_IS_REFUSED.require(
        all(is_checked.values()), expected="a check of each", observed=f"checks of only: {checked or 'none'}"
    )
