"""The work that the leak tests repeat: creating and using each kind of object, and running each command."""

from collections import Counter

import pytest

from ur_conformance.testing import NO_ONE_CALL, Rule, kinds
from ur_conformance.testing.commands import takes_wait_list, without_event

WORKS = Rule(
    "leaks.scenario-works",
    "The work in a leak test gives the right result, so that doing nothing cannot pass the test.",
    judges=NO_ONE_CALL,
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


def run_checked(prepared, queue):
    WORKS.expect(run(prepared, queue), equals=prepared.expected, judges=prepared.call)


def run_without_event(prepared, queue):
    """Run the command without asking for an event. The adapter may create one, and must then release it."""
    prepared.enqueue(queue, **without_event(prepared.command))
    queue.finish()
    prepared.result()


def require_releasable_queue(session, command):
    if command.function == "TimestampRecordingExp":
        session.require_working("releasing the queue of a timestamp")


def steady_change(session, scenario, measure):
    """Repeat `scenario`, and return the last change of each count that rose, or fell, in every round.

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
