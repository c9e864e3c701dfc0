"""Reference counts after objects have been used. They show leaks on real drivers too."""

import pytest

from suites.leaks.scenarios import (
    each_kind,
    function_of,
    release_of,
    require_releasable_queue,
    run,
    steady_change,
    use,
)
from ur_bindings import Context, Handle
from ur_conformance.testing import Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.rig import Rig

GIVEN_BACK = Rule(
    "leaks.references-given-back",
    "Repeating work, and releasing what it made, does not move the reference counts of what it used.",
)


class SettlingRig(Rig):
    """It steers round a queue that its last event keeps alive, which would hide every other leak."""

    def __init__(self, session):
        super().__init__(session)
        self._queues = []

    def new_queue(self, *arguments):
        self._queues.append(super().new_queue(*arguments))
        return self._queues[-1]

    def once(self, key, make):
        # The queues that are kept are not this rig's to settle.
        queues = self._queues[:]
        made = super().once(key, make)
        self._queues = queues
        return made

    def settle(self):
        while self._queues and self.session.has_defect("releasing a queue whose last command has an event"):
            self._queues.pop().enqueue("EventsWait", phEvent=None)


def expect_given_back(session, scenario, judges, **used):
    def counts():
        return {name: ask(it, "REFERENCE_COUNT") for name, it in used.items() if isinstance(it, Handle)}

    # It may make what the rig keeps for the process, which would hide a loss in the first round.
    with session.ledger.scope():
        scenario()
    change = steady_change(session, scenario, counts)
    GIVEN_BACK.expect(change, equals={}, detail="the change each time", judges=judges)


@pytest.mark.parametrize("first", ["event", "queue"])
def test_queue_and_its_last_event(session, device, first):
    context = Context.create([device])

    def scenario():
        queue = context.queue(device)
        event = queue.enqueue("EventsWait")
        queue.finish()
        (event if first == "event" else queue).release()

    expect_given_back(session, scenario, "urQueueRelease urEventRelease", context=context)


@each_kind
def test_object(session, kind):
    rig = SettlingRig(session)

    def scenario():
        use(rig, kind)
        rig.settle()

    expect_given_back(session, scenario, release_of(kind), context=rig.context)


@each_command(lambda command: command.function != "MemUnmap")
def test_command(session, command):
    """The trial of a map also unmaps."""
    require_releasable_queue(session, command)
    rig = SettlingRig(session)
    trial, other = command.on(rig), Rig(session).new_queue()
    awaited = other.enqueue("EventsWaitWithBarrier")
    other.finish()

    def scenario():
        run(trial, rig.new_queue(), after=[awaited])
        rig.settle()

    source, destination = (end and end.it for end in (trial.source, trial.destination))
    used = {"context": rig.context, "awaited": awaited, "source": source, "destination": destination}
    expect_given_back(session, scenario, function_of(command), **used)
