"""Launching graphs. The order between a launch and other commands is tested in suites/ordering."""

import pytest

from suites.graph.digit_log import IS_DEFERRED, KINDS, REPLAYS, DigitLog
from ur_conformance.testing import Rule
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.rig import QUEUES, word

KEEPS_ARGUMENTS = Rule(
    "graph.launch.keeps-arguments",
    "A graph keeps the argument values that each command had when it was captured.",
    judges="urEnqueueGraphExp",
)
EMPTY_GRAPH_WAITS = Rule(
    "graph.launch.empty",
    "The launch of an empty graph completes after its wait list.",
    judges="urEnqueueGraphExp",
)


@pytest.mark.parametrize("launched_on", QUEUES)
@pytest.mark.parametrize("captured_on", KINDS)
def test_again_on_another_queue(rig, log, captured_on, launched_on):
    queue, capture = rig.new_queue(launched_on), log.captured(12, rig.new_queue(captured_on))

    capture.launch(queue, after=[capture.launch(queue)]).wait()
    capture.launch(queue).wait()

    log.check(REPLAYS, 121212)


@pytest.mark.parametrize("kind", ["immediate", "batched"])
def test_between_other_commands(rig, log, kind):
    queue, capture = rig.new_queue(kind), log.captured(89)

    for digit in (1, 2, 3):
        log.step(queue, digit, phEvent=None)
        capture.launch(queue, phEvent=None)

    log.check(REPLAYS, 189289389, queue)


def test_instances_are_independent(log, queue):
    capture = log.captured(12)
    first, second = capture.instantiate(), capture.instantiate()
    queue.enqueue("GraphExp", first).wait()

    first.release()

    queue.enqueue("GraphExp", second).wait()
    capture.launch(queue)
    log.check(REPLAYS, 121212, queue)


def test_instantiating_runs_nothing(log, queue):
    log.captured(1, queue).instantiate()

    log.check(IS_DEFERRED, 0, queue, judges="urGraphInstantiateGraphExp")


def test_after_the_capturing_queue_is_released(rig, log):
    first, second = rig.new_queue(), rig.new_queue()
    with capturing(first) as capture:
        log.step(first, 1, phEvent=None)
        log.step(first, 2, phEvent=None)

    first.release()

    capture.launch(second)
    log.check(REPLAYS, 12, second)


def test_kernel_is_used_again_before_the_launch(rig, log, queue):
    other, capture = DigitLog(rig), log.captured(12)
    other.step(queue, 7).wait()

    capture.launch(queue).wait()

    log.check(KEEPS_ARGUMENTS, 12)
    other.check(KEEPS_ARGUMENTS, 7)


@pytest.mark.parametrize("size", [4, 256], ids=["narrow", "wide"])
def test_pattern_is_overwritten_before_the_launch(rig, queue, size):
    pattern, memory = rig.host(word(7) * (size // 4)), rig.allocate("DEVICE", 2 * size)
    with capturing(queue) as capture:
        queue.enqueue("USMFill", memory, size, pattern, 2 * size)

    pattern.write(bytes(size))

    capture.launch(queue)
    KEEPS_ARGUMENTS.expect(queue.read(memory, 2 * size), equals=word(7) * (size // 2))


@pytest.mark.parametrize("kind", KINDS)
def test_empty_graph(rig, log, gate, kind):
    queue, other = rig.new_queue(kind), rig.new_queue()
    capture = log.captured("", queue)

    capture.launch(queue, after=[gate.hold(other)]).wait()

    gate.check(EMPTY_GRAPH_WAITS, "the launch completed")
