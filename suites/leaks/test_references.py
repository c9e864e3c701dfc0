"""Reference counts must not drift when objects are used repeatedly. This finds leaks on real drivers too."""

import pytest

from suites.leaks.scenarios import each_kind, run, steady_change, use
from ur_bindings import Context, Handle
from ur_conformance.testing import Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.rig import settle_queues

GIVEN_BACK = Rule(
    "leaks.references-given-back",
    "Repeating work, and releasing what it made, does not change the reference counts of what it used.",
)


def expect_given_back(session, scenario, judges, **used):
    def counts():
        return {name: ask(it, "REFERENCE_COUNT") for name, it in used.items() if isinstance(it, Handle)}

    # Run once first: objects that the rig creates and keeps would hide a lost reference in the first round.
    with session.cleanup.scope():
        scenario()
    detail = "each value is how much that reference count changes in one repetition"
    GIVEN_BACK.expect(steady_change(session, scenario, counts), equals={}, detail=detail, judges=judges)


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
def test_object(session, rig, kind):
    def scenario():
        use(rig, kind)
        settle_queues(session)

    expect_given_back(session, scenario, kind.function("Release"), context=rig.context)


@each_command(lambda command: command.function != "MemUnmap")
def test_command(session, rig, command):
    """Repeating a command must not change reference counts. The case of MemBufferMap covers MemUnmap."""
    command.require_releasable_queue(session)
    prepared, other = command.on(rig), rig.new_queue()
    awaited = other.enqueue("EventsWaitWithBarrier")
    other.finish()

    def scenario():
        run(prepared, rig.new_queue(), after=[awaited])
        settle_queues(session)

    source, destination = (end and end.it for end in (prepared.source, prepared.destination))
    used = {"context": rig.context, "awaited": awaited, "source": source, "destination": destination}
    expect_given_back(session, scenario, command.entry_point, **used)
