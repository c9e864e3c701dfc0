"""Applies a condition to every scenario of the table of calls, and checks that the scenario still works."""

import re
from collections.abc import Callable, Sequence

import pytest

from ur_bindings import Handle, UrError
from ur_bindings.spec import Function
from ur_conformance.testing import (
    Rule,
    Session,
    Violation,
    installed_spec,
    machine_lacks,
    requires,
    simulator_lacks,
)
from ur_conformance.testing.call_rig import DECLINED, CallRig, Condition
from ur_conformance.testing.scenarios import Scenario, is_right, marks_of, scenarios

WORKS = "the call works"
# The loader answers these itself.
_OF_THE_LOADER = "urLoader"
# A call of these can be made again and again on the same objects, and is quick.
_REPEATABLE = re.compile(
    r"urEnqueue(?!MemBufferMap|MemUnmap|USM\w*(Alloc|Free)Exp|Native|HostTask|CommandBuffer|Graph|Timestamp)"
    r"|ur(Context|Queue|MemBuffer|MemImage|Sampler|Kernel|USMPool|PhysicalMem)Create$|urMemBufferPartition"
    r"|urUSM\w+Alloc$|urQueue(Finish|Flush)|urEventWait|urKernelGetSuggestedLocalWorkSize$|GetNativeHandle$"
)


def each_scenario(
    where: Callable[[Function], object] = bool, *, first_only: bool = False
) -> pytest.MarkDecorator:
    """Run a test for each scenario whose function `where` accepts. It is given the header's `Function`."""
    functions, cases = dict(installed_spec().functions), []
    for scenario in scenarios():
        function = functions.pop(scenario.function, None) if first_only else functions.get(scenario.function)
        if function and not function.name.startswith(_OF_THE_LOADER) and where(function):
            name = f"{scenario.case}-{scenario.label}".rstrip("-")
            # Some scenarios never release an object that they have made from a native handle.
            cases.append(pytest.param(scenario, id=name, marks=[pytest.mark.unbalanced, *marks_of(name)]))
    return pytest.mark.parametrize("scenario", cases)


def is_repeatable(function: Function) -> object:
    return _REPEATABLE.search(function.name)


def outcome(
    session: Session,
    scenario: Scenario,
    condition: Condition | None = None,
    place: Sequence[Handle] = (),
    private: bool = False,
) -> str:
    """Run the scenario on `place`, a context and a device. Return WORKS, or what went wrong."""
    rig = CallRig(session, scenario.function, *place, private=private)
    rig.condition = condition or rig.condition
    try:
        with rig.closing:
            found = WORKS if is_right(scenario.run(rig)) else "a wrong result"
    except UrError as error:
        found = error.brief
    except Violation as violation:
        if violation.rule.id.startswith("conditions."):
            raise
        found = f"{violation.observed}, against {violation.rule.id}"
    finally:
        if session.target.simulated and session.machine.gaps:
            raise simulator_lacks(session.machine.gaps.pop())
    if wrong := session.outputs.first_wrong:
        found, session.outputs.first_wrong = wrong.observed, None
    if session.target.simulated and (misuse := session.machine.first_misuse):
        found = misuse if found == WORKS else found
        session.machine.misuse.clear()
    return found


def check(
    rule: Rule, session: Session, scenario: Scenario, condition: Condition, place: Sequence[Handle] = ()
) -> None:
    """Require that the scenario works under the condition. If it fails without that too, skip the test."""
    __tracebackhide__ = True
    found = outcome(session, scenario, condition, place)
    try:
        rule.expect(found, equals=WORKS, judges=scenario.function)
    except Violation as violation:
        session.attach_evidence(violation)
        require_plain_call(scenario, outcome(session, scenario))
        raise


def require_plain_call(scenario: Scenario, plain: str) -> None:
    """Skip the test if `plain`, the scenario's outcome under no condition, is bad. Other areas judge that."""
    is_declined = plain.endswith((*DECLINED, "UNSUPPORTED_ENUMERATION"))
    requires(not is_declined, machine_lacks(f"support for a call that this test needs: {plain}"))
    what = f"call of {scenario.function}" if scenario.function else "run of this test's commands"
    requires(plain == WORKS, machine_lacks(f"a plain {what} that works: {plain}"))
