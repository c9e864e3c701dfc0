"""Events made from native handles that are pending, complete or failed."""

import pytest

from suites.lifetime.features import NATIVE
from suites.lifetime.interop import adopt
from suites.lifetime.native_rules import ADOPTED_WORKS, SHARES_STATE
from ur_conformance.testing import kinds
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.operands import SIZE, pending_write
from ur_conformance.testing.rig import batched

pytestmark = NATIVE[kinds.EVENT].mark
signalled_by_the_host = pytest.mark.drivers("opencl", "level_zero")

WAITERS = ["KernelLaunch", "USMMemcpy", "EventsWait", "EventsWaitWithBarrier"]


def adopted_pending(rig, gate):
    """Returns an event made from the native handle of a gate. It stays pending until the test waits."""
    return adopt(rig.session, kinds.EVENT, gate.hold_on_new_queue("in-order").native())


def adopted_complete(rig):
    return adopt(rig.session, kinds.EVENT, kinds.EVENT.make_idle(rig).native())


def status(event):
    return "COMPLETE" if event.info("COMMAND_EXECUTION_STATUS") == "COMPLETE" else "pending"


def test_host_waits_for_a_pending_event(rig, gate):
    adopted_pending(rig, gate).wait()

    gate.check(SHARES_STATE, "the wait ended")


@pytest.mark.parametrize("name", WAITERS)
@pytest.mark.parametrize("kind", ["in-order", "out-of-order"])
def test_command_waits_for_a_pending_event(rig, gate, kind, name):
    prepared, queue = BY_NAME[name].on(rig), rig.new_queue(kind)

    prepared.enqueue(queue, after=[adopted_pending(rig, gate)]).wait()

    gate.check(SHARES_STATE, "the command finished")


@pytest.mark.parametrize("position", [0, 1, 2], ids=["first", "middle", "last"])
@pytest.mark.parametrize("waiter", ["host", "command"])
def test_pending_event_among_complete_ones(session, rig, gate, queue, waiter, position):
    """Events from native handles have no queue, so an adapter that waits per queue may miss them."""
    events = [adopted_complete(rig) for _ in range(2)]
    events.insert(position, adopted_pending(rig, gate))

    if waiter == "command":
        events = [queue.enqueue("EventsWait", after=events)]
    session.runtime.call("urEventWait", phEventWaitList=events)

    gate.check(SHARES_STATE, "the wait ended")


@signalled_by_the_host
def test_status_follows_the_hosts_signal(session, maker):
    event = adopt(session, kinds.EVENT, native := maker.pending_event())
    before = status(event)

    maker.signal(native)

    SHARES_STATE.expect([before, status(event)], equals=["pending", "COMPLETE"])


@signalled_by_the_host
@pytest.mark.parametrize("name", ["KernelLaunch", "EventsWaitWithBarrier"])
@pytest.mark.parametrize("kind", ["in-order", batched("batched"), "out-of-order"])
def test_command_waits_for_the_hosts_signal(session, rig, maker, kind, name):
    prepared, queue = BY_NAME[name].on(rig).prepare_now(), rig.new_queue(kind)
    command = prepared.enqueue(queue, after=[adopt(session, kinds.EVENT, native := maker.pending_event())])
    if kind == "batched":
        # Other queues are not flushed, since an OpenCL driver's flush may block until the signal.
        queue.flush()
    # The status is polled, since a simulated driver runs ready commands only from the second query on.
    before = [status(command) for _ in range(3)][-1]

    maker.signal(native)

    command.wait()
    SHARES_STATE.expect((before, prepared.result()), equals=("pending", prepared.expected))


@signalled_by_the_host
def test_borrowed_event_stays_signalled(session, maker, queue):
    """An adapter resets its own events to reuse them, but must not reset a native event that it borrows."""
    maker.signal(native := maker.pending_event())
    with adopt(session, kinds.EVENT, native) as event:
        queue.enqueue("EventsWait", after=[event]).release()
        queue.finish()

    SHARES_STATE.expect(status(adopt(session, kinds.EVENT, native)), equals="COMPLETE")


@pytest.mark.drivers("opencl")
def test_failed_event(session, maker):
    event = adopt(session, kinds.EVENT, maker.failed_event())

    SHARES_STATE.expect(event.info("COMMAND_EXECUTION_STATUS"), equals="ERROR")


def test_context_is_the_one_given(rig):
    ADOPTED_WORKS.expect(adopted_complete(rig).info("CONTEXT") == rig.context, equals=True)


@signalled_by_the_host
def test_event_of_no_queue_names_none(session, rig, maker, queue):
    """For an event that no queue made, the adapter may give a null queue or refuse the query."""
    question = adopt(session, kinds.EVENT, maker.pending_event()).question("COMMAND_QUEUE")

    named = question.ask().call.ok and question.value()

    asking = "urEventGetInfo(COMMAND_QUEUE)"
    ADOPTED_WORKS.require(not named, expected="null", observed="a handle", detail=repr(named), judges=asking)
    # The control: an event that a queue made does report that queue.
    ordinary = pending_write(queue, rig.context.buffer(SIZE))
    ADOPTED_WORKS.expect(ordinary.info("COMMAND_QUEUE"), equals=queue, judges=asking)


@pytest.mark.drivers("opencl")
def test_event_names_the_drivers_queue(session, queue):
    """Only OpenCL's events know their queue."""
    event = adopt(session, kinds.EVENT, queue.enqueue("EventsWait").native())

    named = event.info("COMMAND_QUEUE")

    is_same = named and named.native() == queue.native()
    SHARES_STATE.require(is_same, expected="the queue", observed="another", judges="urEventGetInfo")
