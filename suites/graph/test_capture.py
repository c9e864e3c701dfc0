"""What a capturing queue records, and what it leaves to run as usual."""

import pytest

from suites.graph.tally import IS_DEFERRED, REPLAYS, Tally
from ur_conformance.testing import Rule
from ur_conformance.testing.commands import without_event
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.needs import require_functions
from ur_conformance.testing.rig import QUEUES

ONLY_ITS_OWN = Rule(
    "graph.capture.only-its-own",
    "Commands from before or after a capture, or of an unrelated queue, run as usual and are not recorded.",
    judges="urQueueBegin*Capture* urQueueEndGraphCaptureExp",
)
STATE_IS_TOLD = Rule(
    "graph.capture.state",
    "A queue says that it is capturing from the start to the end.",
    judges="urQueueIsGraphCaptureEnabledExp",
)
GRAPH_IS_TOLD = Rule(
    "graph.capture.graph",
    "A capturing queue gives the graph that it records into. Any other gives INVALID_OPERATION.",
    judges="urQueueGetGraphExp",
)

# An adapter may have a queue of its own for each of these.
KINDS = ["in-order", "batched", "out-of-order"]
each_kind = pytest.mark.parametrize("kind", KINDS)


def can_be_captured(command):
    """A mapping is the host's state, which no replay renews. A graph in a graph has no query."""
    return command.function not in ("MemBufferMap", "MemUnmap", "GraphExp")


@each_command(can_be_captured)
@each_kind
def test_command(rig, kind, command):
    """The writes before it are captured too, so a command that escapes copies the wrong bytes."""
    trial, queue = command.on(rig), rig.new_queue(kind)

    with capturing(queue) as capture:
        writes = trial.prepare(queue)
        trial.enqueue(queue, after=[] if command.function == "USMAdvise" else writes)

    queue.finish()
    IS_DEFERRED.expect(trial.result(), equals=bytes(command.size), judges=trial.call)
    capture.launch(queue).wait()
    REPLAYS.expect(trial.result(), equals=trial.expected, judges=[trial.call, "urEnqueueGraphExp"])


@each_command(lambda command: can_be_captured(command) and command.destination)
def test_command_without_an_event(rig, command):
    trial, queue = command.on(rig), rig.new_queue()

    with capturing(queue) as capture:
        trial.enqueue(queue, **without_event(command))

    trial.prepare_now()
    capture.launch(queue).wait()
    REPLAYS.expect(trial.result(), equals=trial.expected, judges=[trial.call, "urEnqueueGraphExp"])


@pytest.mark.parametrize("start", ["new-graph", "given-graph"])
@pytest.mark.parametrize("kind", QUEUES)
def test_kind_of_queue(rig, kind, start):
    """With more commands than an adapter has lists to spread them over."""
    tally, queue = Tally(rig), rig.new_queue(kind)
    given = rig.runtime.call("urGraphCreateExp", rig.context) if start == "given-graph" else None

    with capturing(queue, given) as capture:
        tally.steps(queue, 123456789)

    tally.check(IS_DEFERRED, 0, queue)
    capture.launch(queue)
    tally.check(REPLAYS, 123456789, queue)


@pytest.mark.parametrize("flag", ["PROFILING_ENABLE", "DISCARD_EVENTS", "PRIORITY_HIGH"])
@pytest.mark.parametrize("kind", ["immediate", "batched"])
def test_in_order_without_events(rig, kind, flag):
    tally, queue = Tally(rig), rig.new_queue(kind, flag)

    with capturing(queue) as capture:
        for digit in (1, 2, 3):
            tally.step(queue, digit, phEvent=None)

    tally.check(IS_DEFERRED, 0, queue)
    capture.launch(queue, phEvent=None)
    tally.check(REPLAYS, 123, queue)


@pytest.mark.parametrize("barrier", ["EventsWaitWithBarrier", "EventsWaitWithBarrierExt"])
@pytest.mark.parametrize("kind", ["out-of-order", "out-of-order-batched"])
def test_barriers_give_the_order(rig, kind, barrier):
    tally, queue = Tally(rig), rig.new_queue(kind)

    with capturing(queue) as capture:
        for digit in range(1, 6):
            tally.step(queue, digit)
            queue.enqueue(barrier)

    tally.check(IS_DEFERRED, 0, queue)
    capture.launch(queue)
    tally.check(REPLAYS, 12345, queue)


@each_kind
def test_flush_runs_nothing(rig, kind):
    tally, queue = Tally(rig), rig.new_queue(kind)

    with capturing(queue) as capture:
        first = tally.steps(queue, 1)
        queue.flush()
        tally.steps(queue, 2, first)

    tally.check(IS_DEFERRED, 0, queue)
    capture.launch(queue)
    tally.check(REPLAYS, 12, queue)


@pytest.mark.parametrize("start", ["new-graph", "given-graph"])
@each_kind
def test_commands_before_and_after(rig, kind, start):
    """The earlier one is still pending, perhaps in a batch that has not been submitted."""
    before, captured, after, queue = Tally(rig), Tally(rig), Tally(rig), rig.new_queue(kind)
    given = rig.runtime.call("urGraphCreateExp", rig.context) if start == "given-graph" else None
    before.step(queue, 1)

    with capturing(queue, given) as capture:
        captured.step(queue, 2)
    after.step(queue, 3)

    for launches in (0, 1):
        before.check(ONLY_ITS_OWN, 1, queue)
        after.check(ONLY_ITS_OWN, 3)
        captured.check(REPLAYS if launches else IS_DEFERRED, 2 * launches)
        capture.launch(queue)


@each_kind
def test_unrelated_queue_runs_as_usual(rig, kind):
    tally, queue, other = Tally(rig), rig.new_queue(kind), rig.new_queue(kind)

    with capturing(queue) as capture:
        tally.step(queue, 2)
        tally.step(other, 1)
        tally.check(ONLY_ITS_OWN, 1, other)

    capture.launch(queue)
    tally.check(ONLY_ITS_OWN, 12, queue)


@each_kind
def test_two_captures_at_once(rig, kind):
    tally, first, second = Tally(rig), rig.new_queue(kind), rig.new_queue(kind)

    with capturing(first) as one, capturing(second) as other:
        earlier = tally.steps(first, 1)
        tally.steps(second, 23)
        tally.steps(first, 4, earlier)

    one.launch(first, after=[other.launch(first)])
    tally.check(ONLY_ITS_OWN, 2314, first)


@each_kind
def test_second_capture_starts_empty(rig, kind):
    tally, queue = Tally(rig), rig.new_queue(kind)
    with capturing(queue) as first:
        tally.steps(queue, 12)

    with capturing(queue) as second:
        tally.steps(queue, 34)

    first.launch(queue, after=[second.launch(queue)])
    tally.check(ONLY_ITS_OWN, 3412, queue)


@pytest.mark.parametrize("kind", QUEUES)
def test_state(rig, kind):
    queue, other = rig.new_queue(kind), rig.new_queue(kind)

    def states():
        return [rig.runtime.call("urQueueIsGraphCaptureEnabledExp", it) for it in (queue, other)]

    seen = [states()]
    with capturing(queue):
        seen.append(states())
        Tally(rig).step(queue, 1)
        seen.append(states())
    seen.append(states())

    STATE_IS_TOLD.expect(seen, equals=[[False, False], [True, False], [True, False], [False, False]])


@each_kind
def test_given_graph_comes_back(rig, kind):
    queue, given = rig.new_queue(kind), rig.runtime.call("urGraphCreateExp", rig.context)

    with capturing(queue, given) as capture:
        Tally(rig).step(queue, 1)

    if capture.graph != given:
        # Both stand for one graph of the driver's, which must not be destroyed twice.
        rig.session.cleanup.forget(capture.graph)
        GRAPH_IS_TOLD.fail(
            expected="the graph that was given", observed="another handle", judges="urQueueEndGraphCaptureExp"
        )


@pytest.mark.parametrize("start", ["new-graph", "given-graph"])
@each_kind
def test_graph_of_a_capturing_queue(rig, kind, start):
    require_functions("urQueueGetGraphExp")
    queue = rig.new_queue(kind)
    given = rig.runtime.call("urGraphCreateExp", rig.context) if start == "given-graph" else None

    with capturing(queue, given) as capture, GRAPH_IS_TOLD.answering():
        told = {rig.runtime.call("urQueueGetGraphExp", queue) for _ in range(2)}

    GRAPH_IS_TOLD.require(told == {capture.graph}, expected="the captured graph", observed="another handle")


@each_kind
def test_graph_of_a_queue_that_has_stopped(rig, kind):
    require_functions("urQueueGetGraphExp")
    with capturing(queue := rig.new_queue(kind)):
        Tally(rig).step(queue, 1)
        during = rig.runtime.attempt("urQueueGetGraphExp", queue)

    call = rig.runtime.attempt("urQueueGetGraphExp", queue)

    GRAPH_IS_TOLD.expect(call.result, equals="INVALID_OPERATION")
    GRAPH_IS_TOLD.expect(during.result, equals="SUCCESS", detail="during the capture", judges=during)
