"""The calls with which the host waits for commands, or flushes them to the device."""

import time
from itertools import product

import pytest

from ur_conformance.testing import VALID_CALL_SUCCEEDS, Rule
from ur_conformance.testing.commands import BY_NAME, each_command, without_event
from ur_conformance.testing.operands import HostUsm
from ur_conformance.testing.rig import QUEUES, Rig, batched, word

BLOCKS = Rule(
    "ordering.blocking",
    "When a blocking call returns, a read has its data and a write is done with its source.",
)
FINISH_WAITS = Rule(
    "ordering.queue.finish",
    "urQueueFinish returns when all the queue's commands have finished.",
    judges="urQueueFinish",
)
FLUSH_ISSUES = Rule(
    "ordering.queue.flush",
    "After urQueueFlush, or the queue's release, its commands run without any further call.",
)
EVENT_WAIT_WAITS = Rule(
    "ordering.event.wait",
    "urEventWait returns when every event in its list is complete.",
    judges="urEventWait",
)
WAIT_TAKES_ANY_CONTEXT = Rule(
    "ordering.event.wait-contexts",
    "urEventWait takes events of several contexts. OpenCL forbids that; UR does not say.",
    advisory=True,
    judges="urEventWait",
)
FREE_WAITS = Rule(
    "ordering.usm-free.waits",
    "urUSMFree waits for the enqueued commands that use the memory.",
    judges="urUSMFree",
)


@each_command(lambda command: command.blocks and command.source is not HostUsm)
@pytest.mark.parametrize("kind", [batched("batched"), "out-of-order"])
def test_blocking_command(rig, gate, kind, command):
    prepared, queue = command.on(rig), rig.new_queue(kind)
    writes = prepared.prepare(queue, after=[gate.hold(queue)])

    prepared.enqueue(queue, blocking=True, after=writes, **without_event(command))

    gate.check(BLOCKS, "the call returned", judges=prepared.call)
    prepared.check(BLOCKS)


@each_command(lambda command: command.blocks and command.source is HostUsm)
@pytest.mark.parametrize("kind", [batched("batched"), "out-of-order"])
def test_blocking_write(rig, gate, kind, command):
    """As in OpenCL, a blocking write need not have reached the device, but must have read its source."""
    prepared, queue = command.on(rig).prepare_now(), rig.new_queue(kind)

    prepared.enqueue(queue, blocking=True, after=[gate.hold(queue)], phEvent=None)

    prepared.source.it.write(bytes(command.size))
    queue.finish()
    prepared.check(BLOCKS)


def check_waits_for_all(rule, gate, queues, subject, *, flushed=True):
    """Calls the rule's function on `subject`, and checks that it waits for the work of all the queues.

    Each queue gets a kernel, a copy and a fill, since each of those may run on its own engine.
    """
    names = ("KernelLaunch", "USMMemcpy", "MemBufferFill")
    work = [(queue, BY_NAME[name].on(gate.rig).prepare_now()) for queue in queues for name in names]
    gate.hold(queues[0], phEvent=None)
    for queue, prepared in work:
        prepared.enqueue(queue, phEvent=None)
    for queue in queues if flushed else ():
        queue.flush()

    gate.rig.runtime.call(rule.judges, subject)

    gate.check(rule, f"{rule.judges} returned")
    for _, prepared in work:
        rule.expect(prepared.result(), equals=prepared.expected, detail=prepared.command.name)


@pytest.mark.parametrize("kind", QUEUES)
def test_finish(rig, gate, kind):
    queue = rig.new_queue(kind)

    check_waits_for_all(FINISH_WAITS, gate, [queue], queue, flushed=False)


@each_command(lambda command: command.destination)
@pytest.mark.drivers("level_zero")
def test_finish_submits_a_batch_of_one(rig, command):
    """An adapter may pass over a batch that it takes to be empty."""
    prepared, queue = command.on(rig).prepare_now(), rig.new_queue("batched")
    prepared.enqueue(queue, phEvent=None)

    queue.finish()

    prepared.check(FINISH_WAITS)


@pytest.mark.parametrize("kind", QUEUES)
def test_finish_after_waiting_for_the_last_command(rig, gate, kind):
    """urQueueFinish must wait for earlier commands, even if the queue's last command has finished."""
    prepared, queue = BY_NAME["USMMemcpy"].on(rig).prepare_now(), rig.new_queue(kind)
    gate.hold(queue)
    prepared.enqueue(queue).wait()

    queue.finish()

    gate.check(FINISH_WAITS, "urQueueFinish returned")


@pytest.mark.parametrize(
    ("function", "kind"),
    [*product(["urQueueFlush"], QUEUES), *product(["urQueueRelease"], ["in-order", "batched"])],
)
def test_flush(rig, gate, function, kind):
    queue = rig.new_queue(kind)
    # An adapter may submit the first command at once, and batch only while the device is busy.
    BY_NAME["KernelLaunch"].on(rig).enqueue(queue, phEvent=None)
    gate.hold(queue, phEvent=None)

    rig.runtime.call(function, queue)

    gate.open()
    # Count sleeps, not seconds, to give a busy machine more time. A simulated device needs no time at all.
    for _ in range(0 if rig.session.target.simulated else 5000):
        if not gate.passed:
            time.sleep(0.001)
    FLUSH_ISSUES.require(gate.passed, expected="the command ran", observed="it did not", judges=function)


@pytest.mark.parametrize("position", ["first", "last"])
@pytest.mark.parametrize("others", ["same-queue", "other-queue", "other-context"])
@pytest.mark.parametrize("kind", ["batched", "out-of-order"])
def test_wait_for_several_events(session, rig, gate, kind, others, position):
    other = Rig.in_another_context(session) if others == "other-context" else rig
    prepared, queue = BY_NAME["USMFill"].on(other), rig.new_queue(kind)
    events = [gate.hold(queue), prepared.enqueue(queue if others == "same-queue" else other.new_queue(kind))]

    with (WAIT_TAKES_ANY_CONTEXT if others == "other-context" else VALID_CALL_SUCCEEDS).answering():
        rig.runtime.call("urEventWait", phEventWaitList=events if position == "first" else events[::-1])

    gate.check(EVENT_WAIT_WAITS, "urEventWait returned")
    prepared.check(EVENT_WAIT_WAITS)


@pytest.mark.own_process
def test_free_waits_for_commands(rig, gate):
    """urUSMFree must wait for a pending copy. The memory is small, so an early free causes no crash."""
    queue, copied = rig.new_queue("out-of-order"), rig.host(word(0))
    memory = rig.allocate("DEVICE", 4)
    queue.write(memory, word(7))
    queue.finish()
    queue.enqueue("USMMemcpy", False, copied, memory, 4, after=[gate.hold(queue)])
    queue.flush()

    rig.context.free(memory)

    gate.check(FREE_WAITS, "urUSMFree returned")
    queue.finish()
    FREE_WAITS.expect(copied.read(4), equals=word(7))
