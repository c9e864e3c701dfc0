"""The order that a queue gives its commands without wait lists: by being in order, or through barriers."""

import pytest

from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.commands import BY_NAME, without_event
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.operands import Buffer
from ur_conformance.testing.rig import Rig, batched

IN_ORDER = Rule(
    "ordering.in-order",
    "On an in-order queue each command starts when the one before has finished.",
    Basis.GUIDE,
)
BARRIER_HOLDS = Rule(
    "ordering.barrier.holds", "No command starts before an earlier barrier of its queue is complete."
)
EMPTY_LIST_MEANS_ALL = Rule(
    "ordering.wait.all-earlier",
    "A wait or a barrier with no wait list completes after all earlier commands of its queue.",
)

OUT_OF_ORDER = ["out-of-order", "out-of-order-batched"]
BARRIERS = ["EventsWaitWithBarrier", "EventsWaitWithBarrierExt"]


def check_result(rule, gate, prepared, queue, barriers=()):
    """Reads the command's result on its queue, and checks that the read waited and the data is right."""
    result, judges = prepared.result(queue), [*barriers, prepared.call]

    gate.check(rule, "a later read finished", judges=judges)
    rule.expect(result, equals=prepared.expected, judges=judges)


def check_in_order(gate, prepared, queue):
    """Checks that the queue alone orders a gate, the writes of the data, the command and a read."""
    gate.hold(queue, phEvent=None)
    prepared.prepare(queue, phEvent=None)

    prepared.enqueue(queue, **without_event(prepared.command))

    check_result(IN_ORDER, gate, prepared, queue)


@each_command()
@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_in_order_queue(rig, gate, kind, command):
    """An in-order queue must keep its order even if no command is asked to return an event."""
    check_in_order(gate, command.on(rig), rig.new_queue(kind))


@pytest.mark.parametrize("name", ["KernelLaunch", "USMMemcpy", "USMFill", "EventsWait"])
@pytest.mark.parametrize("kind", ["immediate", "batched"])
def test_in_order_queue_that_discards_events(rig, gate, kind, name):
    check_in_order(gate, BY_NAME[name].on(rig), rig.new_queue(kind, "DISCARD_EVENTS"))


@each_command(lambda command: command.source is Buffer and command.function != "MemUnmap")
def test_in_order_with_a_buffer_from_another_device(session, new_gate, command):
    """The adapter must first migrate the buffer, but the command must still wait its turn in its queue."""
    rig, other = Rig.on_two_devices(session)
    prepared, gate, elsewhere, queue = command.on(rig), new_gate(rig), other.new_queue(), rig.new_queue()
    written = prepared.source.write(elsewhere, rig.host(prepared.expected))
    written.wait()
    gate.hold(queue)

    # The guide asks for this dependency, even on a command that has finished.
    prepared.enqueue(queue, after=[written]).wait()

    gate.check(IN_ORDER, "the command finished", judges=prepared.call)
    if "Copy" not in command.name or not session.has_defect("copying a buffer that another device wrote"):
        prepared.check(IN_ORDER)


@each_command()
def test_between_barriers(rig, gate, command):
    prepared, queue = command.on(rig), rig.new_queue("out-of-order")
    prepared.prepare(queue, after=[gate.hold(queue)])

    queue.enqueue("EventsWaitWithBarrier")
    first = rig.session.last_call
    prepared.enqueue(queue, **without_event(command))
    queue.enqueue("EventsWaitWithBarrier")

    check_result(BARRIER_HOLDS, gate, prepared, queue, barriers=[first, rig.session.last_call])


@pytest.mark.parametrize("barrier", BARRIERS)
@pytest.mark.parametrize("kind", ["in-order", "batched", *OUT_OF_ORDER])
def test_barrier_passes_on_its_wait_list(rig, gate, kind, barrier):
    prepared, other, queue = BY_NAME[barrier].on(rig), rig.new_queue("out-of-order"), rig.new_queue(kind)
    writes = prepared.prepare(other, after=[gate.hold(other)])
    other.flush()

    prepared.enqueue(queue, after=writes)

    check_result(BARRIER_HOLDS, gate, prepared, queue)


@pytest.mark.parametrize("name", ["EventsWait", *BARRIERS])
@pytest.mark.parametrize("kind", ["in-order", "batched", *OUT_OF_ORDER])
def test_empty_wait_list_means_all_earlier_commands(rig, gate, kind, name):
    """The gate is not the queue's last command, which catches an adapter that waits only for the last."""
    prepared, fill, queue = BY_NAME[name].on(rig), BY_NAME["USMFill"].on(rig), rig.new_queue(kind)
    gate.hold(queue)
    prepared.prepare(queue)
    fill.enqueue(queue)

    prepared.enqueue(queue).wait()

    gate.check(EMPTY_LIST_MEANS_ALL, "it completed", judges=prepared.call)
    prepared.check(EMPTY_LIST_MEANS_ALL)


def test_order_survives_a_wait_by_another_device(session, new_gate):
    """Another device waits for an early command. The queue's later commands must still follow each other."""
    rig, other = Rig.on_two_devices(session)
    gate, queue, copy = new_gate(other), rig.new_queue(), BY_NAME["MemBufferWrite"].on(rig).prepare_now()
    launches = [BY_NAME["KernelLaunch"].on(rig).prepare_now() for _ in range(2)]
    early = launches[0].enqueue(queue)
    held = gate.hold(gated := other.new_queue())
    gated.flush()
    copy.enqueue(queue, after=[held])
    queue.flush()
    other.new_queue().enqueue("EventsWait", after=[early])

    launches[1].enqueue(queue).wait()

    gate.check(IN_ORDER, "the launch finished", judges=launches[1].call)
