"""Which commands a queue records while it captures a graph, and which commands still run as usual."""

import pytest

from suites.graph.digit_log import IS_DEFERRED, KINDS, REPLAYS, DigitLog, can_be_captured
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
STATE_REPORTED = Rule(
    "graph.capture.state",
    "A queue reports that it is capturing exactly between the beginning and the end of a capture.",
    judges="urQueueIsGraphCaptureEnabledExp",
)
GRAPH_REPORTED = Rule(
    "graph.capture.graph",
    "A capturing queue returns the graph that it records into. Any other queue returns INVALID_OPERATION.",
    judges="urQueueGetGraphExp",
)

each_kind = pytest.mark.parametrize("kind", KINDS)
each_start = pytest.mark.parametrize("start", ["new-graph", "given-graph"])


@pytest.fixture
def queue(rig, kind):
    return rig.new_queue(kind)


@pytest.fixture
def given(rig, start):
    """The empty graph to capture into, or None for a capture that creates its own."""
    return rig.runtime.call("urGraphCreateExp", rig.context) if start == "given-graph" else None


@each_command(can_be_captured)
@each_kind
def test_command(rig, kind, command):
    """A captured command must run only when the graph is launched, after the captured writes of its data."""
    prepared, queue = command.on(rig), rig.new_queue(kind)

    with capturing(queue) as capture:
        writes = prepared.prepare(queue)
        prepared.enqueue(queue, after=[] if command.function == "USMAdvise" else writes)

    queue.finish()
    IS_DEFERRED.expect(prepared.result(), equals=bytes(command.size), judges=prepared.call)
    capture.launch(queue).wait()
    prepared.check(REPLAYS, judges=[prepared.call, "urEnqueueGraphExp"])


@each_command(lambda command: can_be_captured(command) and command.destination)
def test_command_without_an_event(rig, command):
    prepared, queue = command.on(rig), rig.new_queue()

    with capturing(queue) as capture:
        prepared.enqueue(queue, **without_event(command))

    prepared.prepare_now()
    capture.launch(queue).wait()
    prepared.check(REPLAYS, judges=[prepared.call, "urEnqueueGraphExp"])


@each_start
@pytest.mark.parametrize("kind", QUEUES)
def test_kind_of_queue(log, queue, given):
    """Each kind of queue must capture nine launches, more than an adapter has command lists for a queue."""
    capture = log.captured(123456789, queue, given)

    log.check_replay(capture, queue, 123456789)


@pytest.mark.parametrize("flag", ["PROFILING_ENABLE", "DISCARD_EVENTS", "PRIORITY_HIGH"])
@pytest.mark.parametrize("kind", ["immediate", "batched"])
def test_in_order_without_events(rig, log, kind, flag):
    with capturing(queue := rig.new_queue(kind, flag)) as capture:
        for digit in (1, 2, 3):
            log.step(queue, digit, phEvent=None)

    log.check_replay(capture, queue, 123, phEvent=None)


@pytest.mark.parametrize("barrier", ["EventsWaitWithBarrier", "EventsWaitWithBarrierExt"])
@pytest.mark.parametrize("kind", ["out-of-order", "out-of-order-batched"])
def test_barriers_give_the_order(log, queue, barrier):
    with capturing(queue) as capture:
        for digit in range(1, 6):
            log.step(queue, digit)
            queue.enqueue(barrier)

    log.check_replay(capture, queue, 12345)


@each_kind
def test_flush_runs_nothing(log, queue):
    with capturing(queue) as capture:
        first = log.steps(queue, 1)
        queue.flush()
        log.steps(queue, 2, first)

    log.check_replay(capture, queue, 12)


@each_start
@each_kind
def test_commands_before_and_after(rig, queue, given):
    """Commands from before and after a capture must stay out of the graph, even if still unsubmitted."""
    before, during, after = DigitLog(rig), DigitLog(rig), DigitLog(rig)
    before.step(queue, 1)

    capture = during.captured(2, queue, given)
    after.step(queue, 3)

    for launches in (0, 1):
        before.check(ONLY_ITS_OWN, 1, queue)
        after.check(ONLY_ITS_OWN, 3)
        during.check(REPLAYS if launches else IS_DEFERRED, 2 * launches)
        capture.launch(queue)


@each_kind
def test_unrelated_queue_runs_as_usual(rig, log, queue, kind):
    other = rig.new_queue(kind)

    with capturing(queue) as capture:
        log.step(queue, 2)
        log.step(other, 1)
        log.check(ONLY_ITS_OWN, 1, other)

    capture.launch(queue)
    log.check(ONLY_ITS_OWN, 12, queue)


@each_kind
def test_two_captures_at_once(rig, log, kind):
    first, second = rig.new_queue(kind), rig.new_queue(kind)

    with capturing(first) as one, capturing(second) as other:
        earlier = log.steps(first, 1)
        log.steps(second, 23)
        log.steps(first, 4, earlier)

    one.launch(first, after=[other.launch(first)])
    log.check(ONLY_ITS_OWN, 2314, first)


@each_kind
def test_second_capture_starts_empty(log, queue):
    first = log.captured(12, queue)

    second = log.captured(34, queue)

    first.launch(queue, after=[second.launch(queue)])
    log.check(ONLY_ITS_OWN, 3412, queue)


@pytest.mark.parametrize("kind", QUEUES)
def test_state(rig, kind):
    queue, other = rig.new_queue(kind), rig.new_queue(kind)

    def states():
        return [rig.runtime.call("urQueueIsGraphCaptureEnabledExp", it) for it in (queue, other)]

    seen = [states()]
    with capturing(queue):
        seen.append(states())
        DigitLog(rig).step(queue, 1)
        seen.append(states())
    seen.append(states())

    STATE_REPORTED.expect(seen, equals=[[False, False], [True, False], [True, False], [False, False]])


@each_kind
def test_given_graph_comes_back(rig, log, queue):
    given = rig.runtime.call("urGraphCreateExp", rig.context)

    capture = log.captured(1, queue, given)

    if capture.graph != given:
        # Both handles refer to one graph of the driver, which must not be destroyed twice.
        rig.session.cleanup.forget(capture.graph)
        judges = "urQueueEndGraphCaptureExp"
        GRAPH_REPORTED.fail(expected="the graph that was given", observed="another handle", judges=judges)


@each_start
@each_kind
def test_graph_of_a_capturing_queue(rig, queue, given):
    require_functions("urQueueGetGraphExp")

    with capturing(queue, given) as capture, GRAPH_REPORTED.answering():
        told = {rig.runtime.call("urQueueGetGraphExp", queue) for _ in range(2)}

    GRAPH_REPORTED.require(told == {capture.graph}, expected="the captured graph", observed="another handle")


@each_kind
def test_graph_of_a_queue_that_has_stopped(rig, kind):
    require_functions("urQueueGetGraphExp")
    with capturing(queue := rig.new_queue(kind)):
        DigitLog(rig).step(queue, 1)
        during = rig.runtime.attempt("urQueueGetGraphExp", queue)

    call = rig.runtime.attempt("urQueueGetGraphExp", queue)

    GRAPH_REPORTED.expect(call.result, equals="INVALID_OPERATION")
    GRAPH_REPORTED.expect(during.result, equals="SUCCESS", detail="during the capture", judges=during)
