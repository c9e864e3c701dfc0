"""Each experimental function must work if the device reports its extension, and must decline if not."""

from contextlib import contextmanager

import pytest

from ur_conformance.testing import Basis, Rule, installed_spec
from ur_conformance.testing.call_rig import DECLINED, CallRig
from ur_conformance.testing.experimental import (
    NO_QUERY,
    REQUIRED,
    Promise,
    declared,
    promise_of,
    queries_of,
    query_id,
)
from ur_conformance.testing.recipes import recipe_of
from ur_conformance.testing.scenarios import marks_of
from ur_conformance.testing.skips import machine_lacks, release_lacks, requires, simulator_lacks

YES_IS_KEPT = Rule(
    "extensions.yes.not-declined",
    "If the device reports support for an extension, none of its functions says that it is unsupported.",
    Basis.GUIDE,
)
NEVER_IDLE = Rule(
    "extensions.no.never-idle",
    "An experimental function whose support the device does not report never succeeds without any effect.",
)
NO_IS_KEPT = Rule(
    "extensions.no.declines",
    "If the device says that it lacks an extension, its functions fail. The guide also allows them to work.",
    Basis.GUIDE,
    advisory=True,
)

FUNCTIONS = [
    pytest.param(name, marks=marks_of(name))
    for name, function in installed_spec().functions.items()
    if function.experimental
]


@contextmanager
def rig_for(session, function):
    """Yield the objects for calling `function`. Skip the test if the call reaches a gap in the simulator."""
    rig = CallRig(session, function)
    try:
        with rig.closing:
            yield rig
    finally:
        if session.target.simulated:
            first_gap = next(iter(session.machine.gaps), "")
            session.machine.gaps.clear()
            requires(not first_gap, simulator_lacks(first_gap))


def queries_for(name):
    """Return the support queries of a function. One that the table of calls does not know stops the test."""
    recipe_of(name)
    return queries_of(installed_spec().functions[name])


def answers_no(call):
    """Return whether the call is a yes-or-no question that answered no, which counts as declining."""
    answers = [call.outputs[name] for name in ("pSupportedRet", "pResult") if name in call.outputs]
    if call.function == "urUsmP2PPeerAccessGetInfoExp":
        answers.append(any(call.arguments["pPropValue"].data[:4]))
    return answers == [False]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_promised_function(session, device, name):
    queries = queries_for(name)
    needed = " and ".join(queries)
    if queries != [REQUIRED]:
        has_query = declared(installed_spec(), queries[0])
        missing = "" if queries == [NO_QUERY] else query_id(queries[0])
        requires(has_query, release_lacks(f"device query that reports support for {name}", about=missing))
        is_reported = promise_of(device, name) is Promise.YES
        requires(is_reported, machine_lacks(f"a device that answers yes to {needed}"))

    with rig_for(session, name) as rig:
        call = rig.attempt(name)

        # The guide lets any adapter decline to give a native handle.
        is_kept = call.result not in DECLINED or "GetNativeHandle" in name
        YES_IS_KEPT.require(is_kept, expected="support", observed=call.result, detail=needed, judges=call)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_unpromised_function(session, device, name):
    queries = queries_for(name)
    requires(queries != [REQUIRED], release_lacks(f"way for a device to report that it lacks {name}"))
    promise, needed = promise_of(device, name), " and ".join(queries)
    requires(promise is not Promise.YES, machine_lacks(f"a device that answers no to {' or '.join(queries)}"))

    with rig_for(session, name) as rig:
        call = rig.attempt(name)

        did_nothing = call.ok and rig.did_nothing(call)
        NEVER_IDLE.require(
            not did_nothing, expected="an error, or a sign of its work", observed=call.result, judges=call
        )
        is_kept = promise is Promise.NONE or not call.ok or answers_no(call)
        NO_IS_KEPT.require(is_kept, expected="an error", observed=call.result, detail=needed, judges=call)
