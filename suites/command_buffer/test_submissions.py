"""Submitting a command buffer to a queue: what the submission waits for, what waits for it, and its event."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.command_buffer.launches import Launches
from suites.command_buffer.needs import require_promise
from suites.command_buffer.recorder import Recorder, each_order, prepare
from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.mirror import Mirror
from ur_conformance.testing.rig import QUEUES, Rig, word

IS_ORDERED = Rule(
    "command-buffer.submission.ordered",
    "A submission obeys wait lists, barriers and its queue's order, and completes with its last command.",
    Basis.GUIDE,
    judges="urEnqueueCommandBufferExp",
)
RUNS_AGAIN = Rule(
    "command-buffer.submission.again",
    "Each submission runs the command buffer once, after that buffer's earlier submissions to any queue.",
    Basis.GUIDE,
    judges="urEnqueueCommandBufferExp",
)
EVENT_DESCRIBES = Rule(
    "command-buffer.submission.event",
    "A submission's event reports its command type and queue and, with profiling, a start before its end.",
    judges="urEnqueueCommandBufferExp",
)

RESUBMISSION = "a running command buffer may be submitted again"
# A launch, and two transfers that an adapter may send to a copy engine.
each_engine = pytest.mark.parametrize("name", ["KernelLaunch", "MemBufferWrite", "MemBufferCopy"])


def test_queue_need_not_have_the_order_of_the_buffer(rig, queue):
    prepared = prepare(rig, "MemBufferCopy").prepare_now()

    queue.enqueue("CommandBufferExp", Recorder.of(prepared).commands).wait()

    judges = "urCommandBufferFinalizeExp urEnqueueCommandBufferExp"
    prepared.check(RUNS_AGAIN, judges=judges)


@pytest.mark.parametrize("kind", QUEUES)
@pytest.mark.parametrize("name", ["KernelLaunch", "MemBufferWrite"])
def test_waits_for_its_wait_list(rig, gate, prepared, kind):
    earlier, recorder = rig.new_queue("out-of-order"), Recorder.of(prepared)
    writes = prepared.prepare(earlier, after=[gate.hold(earlier)])
    earlier.flush()

    recorder.submit(rig.new_queue(kind), after=writes).wait()

    gate.check(IS_ORDERED, "the buffer finished")
    prepared.check(IS_ORDERED)


@each_order
def test_an_empty_buffer_waits(rig, queue, gate, order):
    recorder = Recorder(rig, order).finalize()

    recorder.submit(queue, after=[gate.hold_on_new_queue()]).wait()

    gate.check(IS_ORDERED, "the buffer finished")


@pytest.mark.parametrize("kind", ["in-order", "batched"])
@each_engine
def test_between_commands_of_an_in_order_queue(rig, gate, prepared, kind):
    queue, recorder = rig.new_queue(kind), Recorder.of(prepared)
    gate.hold(queue)
    prepared.prepare(queue, phEvent=None)

    recorder.submit(queue, phEvent=None)

    IS_ORDERED.expect(prepared.result(queue), equals=prepared.expected)


@each_engine
def test_after_a_barrier(rig, gate, prepared):
    queue, recorder = rig.new_queue("out-of-order"), Recorder.of(prepared)
    prepared.prepare(queue, after=[gate.hold(queue)])
    queue.enqueue("EventsWaitWithBarrier")

    recorder.submit(queue).wait()

    queue.finish()
    prepared.check(IS_ORDERED)


@each_engine
def test_before_a_barrier(rig, gate, prepared):
    queue = rig.new_queue("out-of-order")
    Recorder.of(prepared.prepare_now()).submit(queue, after=[gate.hold_on_new_queue()], phEvent=None)

    queue.enqueue("EventsWaitWithBarrier")

    IS_ORDERED.expect(prepared.result(queue), equals=prepared.expected)


@each_order
@each_engine
def test_another_queue_waits_for_its_event(rig, queue, gate, prepared, order):
    recorder = Recorder.of(prepared.prepare_now(), order)

    event = recorder.submit(queue, after=[gate.hold_on_new_queue()])
    queue.flush()

    IS_ORDERED.expect(prepared.result(rig.new_queue(), after=[event]), equals=prepared.expected)


@pytest.mark.parametrize("kind", ["in-order", "batched", "out-of-order"])
def test_finish_waits_for_a_submission_without_an_event(rig, gate, kind):
    prepared, queue = prepare(rig).prepare_now(), rig.new_queue(kind)
    Recorder.of(prepared).submit(queue, after=[gate.hold_on_new_queue()], phEvent=None)

    queue.finish()

    gate.check(IS_ORDERED, "the queue finished")
    prepared.check(IS_ORDERED)


@pytest.mark.parametrize("second", ["same-queue", "other-queue"])
def test_follows_its_earlier_submission(rig, gate, second):
    require_promise(RESUBMISSION)
    recorder, queue = Recorder.of(prepare(rig)), rig.new_queue("out-of-order")
    recorder.submit(queue, after=[gate.hold(queue)], phEvent=None)
    queue.flush()

    recorder.submit(queue if second == "same-queue" else rig.new_queue()).wait()

    gate.check(RUNS_AGAIN, "the second run finished")


@shared_by(3)
@given(kinds=st.lists(st.sampled_from(["in-order", "batched", "out-of-order"]), min_size=2, max_size=5))
@example(kinds=["in-order", "out-of-order", "in-order", "in-order"])
def test_runs_once_for_each_submission(session, kinds):
    require_promise(RESUBMISSION)
    launches = Launches(mirror := Mirror(session))
    queues = {kind: mirror.new_queue(kind) for kind in sorted(set(kinds))}
    launches.record("affine", [8], [mirror.array(32, "DEVICE"), word(3), word(1)])

    for kind in kinds:
        launches.submit(queues[kind], phEvent=None)
        queues[kind].flush()
    queues[kinds[-1]].finish()

    mirror.check(RUNS_AGAIN)


def test_event_names_its_command_and_queue(rig, queue):
    event = Recorder.of(prepare(rig)).submit(queue)

    EVENT_DESCRIBES.expect(ask(event, "COMMAND_TYPE"), equals="ENQUEUE_COMMAND_BUFFER_EXP")
    EVENT_DESCRIBES.require(ask(event, "COMMAND_QUEUE") == queue, expected="its queue", observed="another")


@each_order
def test_event_is_timed(session, order):
    expect_times(Rig.in_new_context(session), order)


def test_event_is_timed_after_a_buffer_that_was_not(session):
    """In a new context, the adapter has only the first buffer's events to reuse for the second."""
    rig = Rig.in_new_context(session)
    prepared = prepare(rig, "MemBufferCopy")
    with session.cleanup.scope():
        Recorder.of(prepared).submit(rig.new_queue()).wait()

    expect_times(rig, "sync-points")


def expect_times(rig, order):
    recorder = Recorder.of(prepare(rig), order, enableProfiling=True)

    event = recorder.submit(rig.new_queue("in-order", "PROFILING_ENABLE"))
    event.wait()

    start, end = ask(event, "COMMAND_START"), ask(event, "COMMAND_END")
    detail = f"start {start}, end {end}"
    EVENT_DESCRIBES.require(0 < start <= end, expected="rising times", observed="other times", detail=detail)
