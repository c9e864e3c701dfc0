"""Checks the objects that are left in a simulated driver, apart from those that known defects explain."""

from collections import Counter
from contextlib import contextmanager

from suites.leaks.scenarios import steady_change
from ur_bindings import Context
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.known_leaks import unexplained
from ur_conformance.testing.rig import Rig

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


def _held(session, named=None):
    """Count the driver's live objects by kind, without known leaks other than those that this test looks for.

    A test looks for the leaks whose names start with `named`, or else those of the defect that lists it.
    """
    held = session.balance.held()
    listing = None if named else session.known.tests.get(session.balance.test)
    judged = unexplained(held, apart_from=listing)
    if named:
        judged |= Counter({each: count for each, count in held.items() if each.name.startswith(named)})
    return Counter(each.kind for each in judged.elements())


@contextmanager
def rig_that_leaves_nothing(session, judges, devices=None, named=None):
    """Give a rig in a new context. Afterwards, release it and check that the driver keeps nothing of it."""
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
