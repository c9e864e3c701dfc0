"""A command waits for the events in its wait list."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.commands import BY_NAME, takes_wait_list
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.rig import Rig, batched
from ur_conformance.testing.target import overwrite_freed_memory

WAITS = Rule("ordering.wait-list", "A command starts only when every event in its wait list is complete.")
WAITS_UNFLUSHED = Rule(
    "ordering.wait-list.unflushed",
    "A command can wait for one on a queue that was not flushed. OpenCL asks for a flush; UR does not say.",
    advisory=True,
)
WAITS_ACROSS_CONTEXTS = Rule(
    "ordering.wait-list.other-context",
    "A wait list may hold another context's event. OpenCL forbids that; UR does not say.",
    advisory=True,
)

HINTED_QUEUES = ["immediate", "batched", "out-of-order-immediate", "out-of-order-batched"]


def check_waits(gate, prepared, earlier, later):
    """Checks that a command on queue `later` waits for the pending writes of its data on queue `earlier`."""
    held = gate.hold(earlier)
    writes = prepared.prepare(earlier, after=[held])
    if earlier != later:
        earlier.flush()

    prepared.enqueue(later, after=writes or [held]).wait()

    gate.check(WAITS, "the command finished", judges=prepared.call)
    earlier.finish()
    later.finish()
    prepared.check(WAITS)


@each_command(takes_wait_list)
@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_waits_for_another_queue(rig, gate, kind, command):
    """The awaited commands are on an out-of-order queue, as an in-order one might run them immediately."""
    check_waits(gate, command.on(rig), rig.new_queue("out-of-order"), rig.new_queue(kind))


@each_command(takes_wait_list)
def test_waits_within_a_queue(rig, gate, command):
    queue = rig.new_queue("out-of-order")

    check_waits(gate, command.on(rig), queue, queue)


@pytest.mark.parametrize("later", HINTED_QUEUES)
@pytest.mark.parametrize("earlier", HINTED_QUEUES)
def test_waits_between_kinds_of_queue(rig, gate, earlier, later):
    check_waits(gate, BY_NAME["USMMemcpy"].on(rig), rig.new_queue(earlier), rig.new_queue(later))


@pytest.mark.parametrize("name", ["KernelLaunch", "USMMemcpy", "EventsWait", "EventsWaitWithBarrier"])
@pytest.mark.parametrize("position", ["first", "middle", "last"])
def test_waits_for_the_one_pending_event_of_many(rig, gate, name, position):
    """The wait list has the gate's event among older and newer events of two queues, one of them twice."""
    prepared, earlier, later = BY_NAME[name].on(rig), rig.new_queue("out-of-order"), rig.new_queue()
    first, second, third = (BY_NAME["USMFill"].on(rig) for _ in range(3))
    events = [first.enqueue(earlier), second.enqueue(later)]
    held = gate.hold(earlier)
    events += [third.enqueue(earlier), events[0]]
    events.insert({"first": 0, "middle": 2, "last": 4}[position], held)
    earlier.flush()

    prepared.enqueue(later, after=events).wait()

    gate.check(WAITS, "the command finished", judges=prepared.call)


def check_waits_for_gate(rule, gate, prepared, kind="in-order"):
    """Checks that a command, whose data is ready, waits for a gate that is pending on another queue."""
    earlier, later = gate.rig.new_queue(kind), prepared.rig.new_queue(kind)
    prepared.prepare_now()
    held = gate.hold(earlier)
    if rule is not WAITS_UNFLUSHED:
        earlier.flush()

    with rule.answering():
        prepared.enqueue(later, after=[held]).wait()

    gate.check(rule, "the command finished", judges=prepared.call)
    # The command must also move its data: an adapter that waits and then does nothing must not pass.
    is_broken = prepared.command.name == "MemImageCopy" and gate.rig.session.has_defect("copying an image")
    if prepared.command.destination and not is_broken:
        later.finish()
        prepared.check(rule)


@each_command(lambda command: takes_wait_list(command) and "Global" not in command.name)
def test_waits_for_another_device(session, new_gate, command):
    rig, other = Rig.on_two_devices(session)

    check_waits_for_gate(WAITS, new_gate(other), command.on(rig))


# This test may pass and yet lose the device. Its process then ends, and other tests' leaks would go unseen.
@pytest.mark.unbalanced
@pytest.mark.simulated
@pytest.mark.parametrize("kind", ["batched", "out-of-order-batched"])
@pytest.mark.parametrize("device", ["same-device", "other-device"])
def test_waits_for_an_unflushed_queue(session, new_gate, kind, device):
    """This runs only on a simulator, since on a real device an adapter that needs the flush would hang."""
    rig, other = Rig.on_two_devices(session) if device == "other-device" else [Rig(session)] * 2
    prepared = BY_NAME["USMFill"].on(rig)

    check_waits_for_gate(WAITS_UNFLUSHED, new_gate(other), prepared, kind)


@pytest.mark.parametrize("name", ["USMFill", "EventsWait"])
def test_waits_for_another_context(session, gate, name):
    check_waits_for_gate(WAITS_ACROSS_CONTEXTS, gate, BY_NAME[name].on(Rig.in_another_context(session)))


@pytest.mark.parametrize("kind", ["in-order", "batched", "out-of-order"])
def test_waits_for_an_event_that_is_then_released(rig, gate, kind):
    """A pending event is released while a command waits for it, so the adapter must not yet reuse it."""
    prepared, fill = BY_NAME["USMMemcpy"].on(rig).prepare_now(), BY_NAME["USMFill"].on(rig)
    held = gate.hold_on_new_queue(kind)
    later, unrelated = rig.new_queue(kind), rig.new_queue(kind)
    event = prepared.enqueue(later, after=[held])

    held.release()

    for _ in range(3):
        fill.enqueue(unrelated).wait()
    event.wait()
    judges = [prepared.call, "urEventRelease"]
    gate.check(WAITS, "the command finished", judges=judges)
    prepared.check(WAITS, judges=judges)


@pytest.mark.drivers("level_zero")
@pytest.mark.own_process
def test_waits_for_an_event_whose_queue_is_released(rig):
    """An event must stay usable in a wait list after its queue is released and that memory is reused."""
    overwrite_freed_memory()
    prepared, later = BY_NAME["USMMemcpy"].on(rig), rig.new_queue("out-of-order")
    with rig.new_queue() as earlier:
        writes = prepared.prepare(earlier)
        earlier.finish()

    prepared.enqueue(later, after=writes).wait()

    prepared.check(WAITS)
