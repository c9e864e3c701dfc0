"""The order of commands within a command buffer, which sync points or the in-order flag set."""

from hypothesis import example, given
from hypothesis import strategies as st

from suites.command_buffer.needs import require_promise, require_recordable
from suites.command_buffer.recorder import Recorder, each_order, each_recordable, prepare
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.byte_model import TrackingRig

FOLLOWS_SYNC_POINTS = Rule(
    "command-buffer.order.sync-points",
    "In every run, a command starts only after the commands in its list of sync points have finished.",
    judges="urEnqueueCommandBufferExp",
)
KEEPS_ORDER = Rule(
    "command-buffer.order.in-order",
    "An in-order buffer runs its commands in order, with no sync points.",
    judges="urEnqueueCommandBufferExp",
)

SIZE, COUNT = 64, 4
IN_ORDER = "an in-order command buffer needs no sync points"


@each_recordable()
def test_sync_point_is_written(session, rig, prepared):
    Recorder(rig).record(prepared)

    FOLLOWS_SYNC_POINTS.expect(session.last_call.unwritten, equals=(), judges=session.last_call)


@each_recordable()
def test_between_sync_points(rig, queue, prepared):
    recorder = Recorder(rig)
    done = recorder.record(prepared, after=prepared.prepare_by_kernel(recorder))
    result = prepared.read_by_kernel(recorder, after=[done])

    recorder.submit(queue).wait()

    judges = [prepared.call, "urEnqueueCommandBufferExp"]
    FOLLOWS_SYNC_POINTS.expect(result.read(len(prepared.expected)), equals=prepared.expected, judges=judges)


@each_recordable()
def test_in_an_in_order_buffer(rig, queue, name):
    require_promise(IN_ORDER)
    prepared, recorder = prepare(rig, name), Recorder(rig, "in-order")
    prepared.prepare_by_kernel(recorder, pSyncPoint=None)
    recorder.record(prepared, pSyncPoint=None)
    result = prepared.read_by_kernel(recorder, pSyncPoint=None)

    recorder.submit(queue).wait()

    judges = [prepared.call, "urEnqueueCommandBufferExp"]
    KEEPS_ORDER.expect(result.read(len(prepared.expected)), equals=prepared.expected, judges=judges)


def record_steps(rig, memories, steps, order="sync-points"):
    """Records a command for each step, after just the sync points that it needs. Returns the recorder."""
    recorder, written, read = Recorder(rig, order), [[] for _ in memories], [[] for _ in memories]
    for verb, to, distance in steps:
        source = (to + distance) % COUNT if verb == "copy" else to
        # The list may have a sync point twice, which is allowed.
        after = [] if order == "in-order" else written[source] + written[to] + read[to]
        if verb == "copy":
            done = recorder.enqueue(*memories[to].copy_command(0, memories[source], 0, SIZE), after=after)
        elif verb == "fill":
            done = recorder.enqueue(*memories[to].fill_command(8, SIZE // 2, 8), after=after)
        else:
            done = rig.launch_on(recorder, *memories[to].kernel_launch(SIZE), after=after)
        read[source].append(done)
        written[to], read[to] = [done], []
    return recorder


# A step is a command, the index of the memory that it writes, and how far from that a copy's source is.
steps = st.tuples(
    st.sampled_from(["copy", "fill", "kernel"]), st.integers(0, COUNT - 1), st.integers(1, COUNT - 1)
)
# Adapters choose the engine for a copy according to the kinds of memory that it uses.
MIXED = ["DEVICE", "DEVICE", "HOST", "SHARED"]
DIAMOND = [("kernel", 0, 1), ("copy", 1, 3), ("copy", 2, 2), ("fill", 0, 1), ("kernel", 2, 1), ("copy", 3, 3)]


@each_order
@shared_by(2)
@given(kinds=st.sampled_from([MIXED, ["BUFFER"] * COUNT]), steps=st.lists(steps, min_size=2, max_size=12))
@example(kinds=MIXED, steps=DIAMOND)
def test_graph_matches_the_model(session, order, kinds, steps):
    """The buffer runs twice, to catch sync points that are still signalled from the first run."""
    rig, rule = TrackingRig(session), KEEPS_ORDER if order == "in-order" else FOLLOWS_SYNC_POINTS
    if rule is KEEPS_ORDER:
        require_promise(IN_ORDER)
    for function in ("USMFill", "USMMemcpy") if kinds == MIXED else ():
        require_recordable(session, function)
    memories = [rig.randomized(rig.allocate(kind, SIZE), SIZE) for kind in kinds]
    initial = [bytes(memory.model) for memory in memories]
    recorder = record_steps(rig, memories, steps, order)

    recorder.submit(rig.queue).wait()
    rig.expect(rule, *memories)

    for memory, content in zip(memories, initial, strict=True):
        rig.queue.write(memory.handle, content)
    recorder.submit(rig.queue).wait()
    rig.expect(rule, *memories)


def test_more_commands_than_a_pool_has_events(session):
    rig, steps = TrackingRig(session), [("copy", 1, 3), ("kernel", 1, 1), ("copy", 0, 1)] * 90
    memories = [rig.buffer(SIZE) for _ in range(COUNT)]

    record_steps(rig, memories, steps).submit(rig.queue).wait()

    rig.expect(FOLLOWS_SYNC_POINTS, *memories)
