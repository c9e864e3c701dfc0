"""The work that the leak tests repeat, and the checks of what that work leaves in a simulated driver."""

from collections import Counter
from contextlib import contextmanager
from operator import itemgetter

import pytest

from ur_bindings import Context
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule, kinds
from ur_conformance.testing.commands import takes_wait_list
from ur_conformance.testing.known_leaks import leak_name, unexplained
from ur_conformance.testing.rig import Rig

WORKS = Rule(
    "leaks.scenario-works",
    "The work in a leak test gives the right result, so that doing nothing cannot pass the test.",
    judges=NO_ONE_CALL,
)
DOES_NOT_GROW = Rule(
    "leaks.repeating-does-not-grow",
    "Repeating work, and releasing what it made, does not leave the driver with more objects each time.",
    Basis.DRIVER,
)
GONE_WITH_CONTEXT = Rule(
    "leaks.gone-with-the-context",
    "Once a context and all its objects are released, none of their driver objects is left.",
    Basis.DRIVER,
)

MAX_ROUNDS = 12

# Contexts are left out, since every test on a simulated driver creates and releases one anyway.
each_kind = pytest.mark.parametrize(
    "kind", [kind.case() for kind in kinds.KINDS if kind.use and kind is not kinds.CONTEXT]
)


def use(rig, kind):
    WORKS.require(
        kind.works(rig, kind.make(rig)), expected="the right result", observed=f"a faulty {kind.name}"
    )


def run(prepared, queue, after=()):
    """Run the command with an event and a wait list, and return the data that it moved."""
    waits = {"after": [*after, *prepared.prepare(queue)]} if takes_wait_list(prepared.command) else {}
    prepared.enqueue(queue, **waits)
    queue.finish()
    return prepared.result()


def steady_change(session, scenario, measure):
    """Repeat `scenario`, and return each count that kept rising or kept falling, with its last change.

    `measure()` gives the counts. A cache grows only in some rounds, but a leak grows in all of them.
    """
    before, steady = Counter(measure()), None
    for _ in range(MAX_ROUNDS):
        with session.cleanup.scope():
            scenario()
        after = Counter(measure())
        steps = {name: after[name] - before[name] for name in sorted(after) if after[name] != before[name]}
        steady = {name: step for name, step in steps.items() if not steady or step * steady.get(name, 0) > 0}
        if not steady:
            break
        before = after
    return steady


def _held(session, named=None):
    """Count the driver's live objects by kind. A known leak is left out, unless this test looks for it.

    A test looks for the leaks whose names start with `named`, or else those of the defect that lists it.
    """
    held = session.balance.held()
    listing = None if named else session.known.tests.get(session.balance.test)
    judged = unexplained(held, apart_from=listing)
    if named:
        judged |= Counter({each: count for each, count in held.items() if leak_name(*each).startswith(named)})
    return Counter(map(itemgetter(0), judged.elements()))


@contextmanager
def rig_that_leaves_nothing(session, judges, devices=None, named=None):
    """Yield a `Rig` on a new context. Then release the context, and check that no driver object leaked."""
    devices = devices or [session.device]
    before = _held(session, named)
    with session.cleanup.scope():
        yield Rig(session, Context.create(devices), devices[0], private=True)
    left = _held(session, named) - before
    GONE_WITH_CONTEXT.expect(sorted(left), equals=[], detail=str(dict(left)), judges=judges)


def expect_no_growth(session, scenario, judges):
    # Run once before the counted rounds, so that objects which the rig keeps are not released with a round.
    scenario()
    session.cleanup.finish_queues()
    change = steady_change(session, scenario, lambda: _held(session))
    grown = {kind: step for kind, step in change.items() if step > 0}
    DOES_NOT_GROW.expect(list(grown), equals=[], detail=f"each repetition adds {grown}", judges=judges)
