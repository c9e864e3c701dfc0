"""Each call to a real OpenCL driver is made to fail in turn, and the adapter's references are counted."""

import signal
import time
from functools import partial
from itertools import count, takewhile

import pytest

from suites.losses import work
from suites.losses.effects import opencl_platforms
from suites.losses.leftovers import outcome_in_new_context
from ur_bindings import UrError
from ur_conformance.native.opencl.dispatch import intercepted
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule
from ur_conformance.testing.conditions import each_scenario
from ur_conformance.testing.exiting import in_a_fork, require_fork, stop_if_it_spins
from ur_conformance.testing.opencl_calls import OpenClCalls, watching_opencl

HANDLES_ERRORS = Rule(
    "losses.opencl-error",
    "The adapter reports each error of the OpenCL driver, and gives back each reference that it takes.",
    Basis.DRIVER,
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.drivers("opencl"), pytest.mark.unbalanced]

MOST_CALLS = 20
WORK = {
    "rows": work.scenario("urEnqueueUSMMemcpy2D", work.copied_in_rows()),
    "between-devices": work.scenario("urEnqueueUSMMemcpy", work.copied_between_devices()),
    "between-devices-no-event": work.scenario(
        "urEnqueueUSMMemcpy", work.copied_between_devices(phEvent=None)
    ),
}


def with_failure(calls, make_call, failing):
    """Return the merits of the UR call if its driver call number `failing` fails, or None if it has fewer."""
    stop_if_it_spins()
    # The driver may also poll for ever, with too little work to spin and too much to seem asleep.
    signal.alarm(2)
    calls.names, calls.failing = [], failing
    calls.references.clear()
    result = make_call()
    merits = {
        "fails": result != "SUCCESS",
        "gives OUT_OF_HOST_MEMORY": result == "OUT_OF_HOST_MEMORY",
        "keeps no reference": not +calls.references,
        "gives back no reference too many": not -calls.references,
    }
    return ["ends", *(name for name, holds in merits.items() if holds)] if calls.names[failing:] else None


def under_each_failure(session, calls, make_call):
    """List the merits of the UR call if its first driver call fails, if its second does, and so on."""
    outcomes = (in_a_fork(session, partial(with_failure, calls, make_call, at)) for at in range(MOST_CALLS))
    found = []
    for merits in takewhile(bool, outcomes):
        found.append(merits if isinstance(merits, list) else [])
        # A call that waits for a command never ends in a fork, which lacks the driver's threads.
        if found[-2:] == [[], []]:
            break
    calls.names = []
    return found


def by_failure(name, functions, found):
    """Name each driver call of `under_each_failure`. A list is judged only if both builds make the same."""
    return {
        f"if {function}, its driver call #{index + 1}, fails, {name}": [
            *merits,
            f"calls {', '.join(functions)}",
        ]
        for index, (function, merits) in enumerate(zip(functions, found, strict=False))
    }


@each_scenario()
def test_errors_and_references(session, scenario):
    judge(session, scenario)


@pytest.mark.parametrize("name", WORK)
def test_errors_and_references_of_work(session, name):
    judge(session, WORK[name])


def judge(session, scenario):
    require_fork(session)
    merits, tried = {}, count(1)

    def with_each_failure(attempt):
        if (number := next(tried)) > 2:
            return attempt()
        found, call = under_each_failure(session, calls, lambda: attempt().result), attempt()
        merits.update(by_failure(f"{scenario.function} #{number}", calls.names, found))
        return call

    # The process keeps this program, which one scenario uses.
    if not session.lacks_il:
        session.program("basic")
    with watching_opencl(session) as calls:
        outcome_in_new_context(session, scenario, with_each_failure)
        # The driver calls back on its own thread, when a command is complete.
        deadline = time.monotonic() + 0.05
        while +calls.references and time.monotonic() < deadline:
            time.sleep(0.002)

    unbalanced = [
        f"{scenario.function} gives back too {'few' if left > 0 else 'many'} references to a {kind}"
        for kind, left in calls.references.items()
        if left
    ]
    HANDLES_ERRORS.expect_no_loss(unbalanced, merits, scenario.function)


@pytest.mark.own_process
def test_errors_at_start_up(session):
    def discover():
        try:
            return "SUCCESS" if [each.devices() for each in session.adapter.platforms()] else "no platform"
        except UrError as error:
            return error.result

    with intercepted(opencl_platforms(session)[0], calls := OpenClCalls()):
        found = under_each_failure(session, calls, discover)
        discover()

    HANDLES_ERRORS.expect_no_loss(merits=by_failure("discovery", calls.names, found))
