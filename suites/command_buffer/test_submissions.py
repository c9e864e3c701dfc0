"""A buffer as one command of a queue: what it waits for, what waits for it, and its event."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.command_buffer.launches import RecordingMirror
from suites.command_buffer.recorder import ORDERS, Recorder, recording_of, require_promise, trial_of
from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.rig import QUEUES, word

IS_ORDERED = Rule(
    "command-buffer.submission.ordered",
    "A submission keeps to wait lists, barriers and its queue's order, and ends with its last command.",
    Basis.GUIDE,
    judges="urEnqueueCommandBufferExp",
)
RUNS_AGAIN = Rule(
    "command-buffer.submission.again",
    "Each submission runs the buffer once, after its earlier submissions to any queue.",
    Basis.GUIDE,
    judges="urEnqueueCommandBufferExp",
)
EVENT_DESCRIBES = Rule(
    "command-buffer.submission.event",
    "A submission's event has its type and its queue. Where both profile, it starts and then ends.",
    judges="urEnqueueCommandBufferExp",
)

RESUBMISSION = "a running command buffer may be submitted again"
each_order = pytest.mark.parametrize("order", ORDERS)
# A launch, and a copy that may go to another engine.
each_engine = pytest.mark.parametrize("name", ["KernelLaunch", "MemBufferWrite", "MemBufferCopy"])


def held_elsewhere(rig, gate):
    other = rig.new_queue("out-of-order")
    held = gate.hold(other)
    other.flush()
    return held


def test_queue_need_not_have_the_order_of_the_buffer(rig, queue):
    trial = trial_of(rig, "MemBufferCopy").prepare_now()

    queue.enqueue("CommandBufferExp", recording_of(trial).commands).wait()

    RUNS_AGAIN.expect(
        trial.result(), equals=trial.expected, judges="urCommandBufferFinalizeExp urEnqueueCommandBufferExp"
    )


@pytest.mark.parametrize("kind", QUEUES)
@pytest.mark.parametrize("name", ["KernelLaunch", "MemBufferWrite"])
def test_waits_for_its_wait_list(rig, gate, name, kind):
    trial, earlier = trial_of(rig, name), rig.new_queue("out-of-order")
    recorder = recording_of(trial)
    writes = trial.prepare(earlier, after=[gate.hold(earlier)])
    earlier.flush()

    recorder.submit(rig.new_queue(kind), after=writes).wait()

    gate.check(IS_ORDERED, "the buffer finished")
    IS_ORDERED.expect(trial.result(), equals=trial.expected)


@each_order
def test_an_empty_buffer_waits(rig, queue, gate, order):
    recorder = Recorder(rig, **ORDERS[order]).finalize()

    recorder.submit(queue, after=[held_elsewhere(rig, gate)]).wait()

    gate.check(IS_ORDERED, "the buffer finished")


@pytest.mark.parametrize("kind", ["in-order", "batched"])
@each_engine
def test_between_commands_of_an_in_order_queue(rig, gate, name, kind):
    trial, queue = trial_of(rig, name), rig.new_queue(kind)
    recorder = recording_of(trial)
    gate.hold(queue)
    trial.prepare(queue, phEvent=None)

    recorder.submit(queue, phEvent=None)

    IS_ORDERED.expect(trial.result(queue), equals=trial.expected)


@each_engine
def test_after_a_barrier(rig, gate, name):
    trial, queue = trial_of(rig, name), rig.new_queue("out-of-order")
    recorder = recording_of(trial)
    trial.prepare(queue, after=[gate.hold(queue)])
    queue.enqueue("EventsWaitWithBarrier")

    recorder.submit(queue).wait()

    queue.finish()
    IS_ORDERED.expect(trial.result(), equals=trial.expected)


@each_engine
def test_before_a_barrier(rig, gate, name):
    trial, queue = trial_of(rig, name).prepare_now(), rig.new_queue("out-of-order")
    recording_of(trial).submit(queue, after=[held_elsewhere(rig, gate)], phEvent=None)

    queue.enqueue("EventsWaitWithBarrier")

    IS_ORDERED.expect(trial.result(queue), equals=trial.expected)


@each_order
@each_engine
def test_another_queue_waits_for_its_event(rig, queue, gate, name, order):
    trial = trial_of(rig, name).prepare_now()
    recorder = recording_of(trial, **ORDERS[order])

    event = recorder.submit(queue, after=[held_elsewhere(rig, gate)])
    queue.flush()

    IS_ORDERED.expect(trial.result(rig.new_queue(), after=[event]), equals=trial.expected)


@pytest.mark.parametrize("kind", ["in-order", "batched", "out-of-order"])
def test_finish_waits_for_a_submission_without_an_event(rig, gate, kind):
    trial, queue = trial_of(rig, "KernelLaunch").prepare_now(), rig.new_queue(kind)
    recording_of(trial).submit(queue, after=[held_elsewhere(rig, gate)], phEvent=None)

    queue.finish()

    gate.check(IS_ORDERED, "the queue finished")
    IS_ORDERED.expect(trial.result(), equals=trial.expected)


@pytest.mark.parametrize("second", ["same-queue", "other-queue"])
def test_follows_its_earlier_submission(rig, gate, second):
    require_promise(RESUBMISSION)
    recorder, queue = recording_of(trial_of(rig, "KernelLaunch")), rig.new_queue("out-of-order")
    recorder.submit(queue, after=[gate.hold(queue)], phEvent=None)
    queue.flush()

    recorder.submit(queue if second == "same-queue" else rig.new_queue()).wait()

    gate.check(RUNS_AGAIN, "the second run finished")


@shared_by(3)
@given(kinds=st.lists(st.sampled_from(["in-order", "batched", "out-of-order"]), min_size=2, max_size=5))
@example(kinds=["in-order", "out-of-order", "in-order", "in-order"])
def test_runs_once_for_each_submission(session, kinds):
    require_promise(RESUBMISSION)
    mirror = RecordingMirror(session)
    queues = {kind: mirror.new_queue(kind) for kind in sorted(set(kinds))}
    mirror.record(mirror.kernel("affine"), [8], [mirror.array(32, "DEVICE"), word(3), word(1)])

    for kind in kinds:
        mirror.submit(queues[kind], phEvent=None)
        queues[kind].flush()
    queues[kinds[-1]].finish()

    mirror.check(RUNS_AGAIN)


def test_event_names_its_command_and_queue(rig, queue):
    event = recording_of(trial_of(rig, "KernelLaunch")).submit(queue)

    EVENT_DESCRIBES.expect(ask(event, "COMMAND_TYPE"), equals="ENQUEUE_COMMAND_BUFFER_EXP")
    EVENT_DESCRIBES.require(ask(event, "COMMAND_QUEUE") == queue, expected="its queue", observed="another")


@each_order
def test_event_is_timed(rig, order):
    recorder = recording_of(trial_of(rig, "KernelLaunch"), enableProfiling=True, **ORDERS[order])

    event = recorder.submit(rig.new_queue("in-order", "PROFILING_ENABLE"))
    event.wait()

    start, end = ask(event, "COMMAND_START"), ask(event, "COMMAND_END")
    EVENT_DESCRIBES.require(
        0 < start <= end, expected="a start and then an end", observed="other times", detail=f"{start}, {end}"
    )
