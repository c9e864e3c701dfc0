"""What is repeated: making and using each kind of object, and running each command."""

from collections import Counter

import pytest

from ur_conformance.testing import NO_ONE_CALL, Rule, kinds
from ur_conformance.testing.commands import takes_wait_list, without_event

WORKS = Rule(
    "leaks.scenario-works",
    "The work that is watched for leaks gives the right result, since work that is not done leaks nothing.",
    judges=NO_ONE_CALL,
)

MAX_ROUNDS = 12

# The context is the rig's own, so every scenario makes and releases one.
each_kind = pytest.mark.parametrize(
    "kind", [kind.case() for kind in kinds.KINDS if kind.use and kind is not kinds.CONTEXT]
)


def use(rig, kind):
    WORKS.require(
        kind.works(rig, kind.make(rig)), expected="the right result", observed=f"a faulty {kind.name}"
    )


def function_of(command):
    """The launch function differs between releases."""
    return f"urEnqueue{command.function}{'*' * (command.function == 'KernelLaunch')}"


def run(trial, queue, after=()):
    """With an event and a wait list."""
    waits = {"after": [*after, *trial.prepare(queue)]} if takes_wait_list(trial.command) else {}
    trial.enqueue(queue, **waits)
    queue.finish()
    return trial.result()


def run_checked(trial, queue):
    WORKS.expect(run(trial, queue), equals=trial.expected, judges=trial.call)


def run_unobserved(trial, queue):
    """An adapter may then make an event of its own, which nobody else will release."""
    trial.enqueue(queue, **without_event(trial.command))
    queue.finish()
    trial.result()


def require_releasable_queue(session, command):
    if command.function == "TimestampRecordingExp":
        session.require_working("releasing the queue of a timestamp")


def steady_change(session, scenario, measure):
    """The counts that move the same way in every round, each with its last step.

    A cache fills in the first rounds, or in occasional steps. A leak takes something every time.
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
