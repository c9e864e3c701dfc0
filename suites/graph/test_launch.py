"""Launching graphs. As one command among others, a launch is tested in suites/ordering."""

import pytest

from suites.graph.tally import IS_DEFERRED, REPLAYS, Tally
from ur_conformance.testing import Rule
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.rig import QUEUES, word

KEEPS_ARGUMENTS = Rule(
    "graph.launch.keeps-arguments",
    "A graph has the values that each command was given when it was captured.",
    judges="urEnqueueGraphExp",
)
EMPTY_GRAPH_WAITS = Rule(
    "graph.launch.empty",
    "The launch of an empty graph completes after its wait list.",
    judges="urEnqueueGraphExp",
)


def captured(rig, tally, digits, kind="in-order"):
    with capturing(queue := rig.new_queue(kind)) as capture:
        tally.steps(queue, digits)
    return capture


@pytest.mark.parametrize("launched_on", QUEUES)
@pytest.mark.parametrize("captured_on", ["in-order", "batched", "out-of-order"])
def test_again_on_another_queue(rig, captured_on, launched_on):
    tally, queue = Tally(rig), rig.new_queue(launched_on)
    capture = captured(rig, tally, 12, captured_on)

    capture.launch(queue, after=[capture.launch(queue)]).wait()
    capture.launch(queue).wait()

    tally.check(REPLAYS, 121212)


@pytest.mark.parametrize("kind", ["immediate", "batched"])
def test_between_other_commands(rig, kind):
    tally, queue = Tally(rig), rig.new_queue(kind)
    capture = captured(rig, tally, 89)

    for digit in (1, 2, 3):
        tally.step(queue, digit, phEvent=None)
        capture.launch(queue, phEvent=None)

    tally.check(REPLAYS, 189289389, queue)


def test_instances_are_independent(rig, queue):
    tally = Tally(rig)
    capture = captured(rig, tally, 12)
    first, second = capture.instantiate(), capture.instantiate()
    queue.enqueue("GraphExp", first).wait()

    first.release()

    queue.enqueue("GraphExp", second).wait()
    capture.launch(queue)
    tally.check(REPLAYS, 121212, queue)


def test_instantiating_runs_nothing(rig, queue):
    tally = Tally(rig)
    with capturing(queue) as capture:
        tally.step(queue, 1)

    capture.instantiate()

    tally.check(IS_DEFERRED, 0, queue, judges="urGraphInstantiateGraphExp")


def test_after_the_capturing_queue_is_released(rig):
    tally, first, second = Tally(rig), rig.new_queue(), rig.new_queue()
    with capturing(first) as capture:
        tally.step(first, 1, phEvent=None)
        tally.step(first, 2, phEvent=None)

    first.release()

    capture.launch(second)
    tally.check(REPLAYS, 12, second)


def test_kernel_is_used_again_before_the_launch(rig, queue):
    tally, other = Tally(rig), Tally(rig)
    capture = captured(rig, tally, 12)
    other.step(queue, 7).wait()

    capture.launch(queue).wait()

    tally.check(KEEPS_ARGUMENTS, 12)
    other.check(KEEPS_ARGUMENTS, 7)


@pytest.mark.parametrize("size", [4, 256], ids=["narrow", "wide"])
def test_pattern_is_overwritten_before_the_launch(rig, queue, size):
    pattern, memory = rig.host(word(7) * (size // 4)), rig.allocate("DEVICE", 2 * size)
    with capturing(queue) as capture:
        queue.enqueue("USMFill", memory, size, pattern, 2 * size)

    pattern.write(bytes(size))

    capture.launch(queue)
    KEEPS_ARGUMENTS.expect(queue.read(memory, 2 * size), equals=word(7) * (size // 2))


@pytest.mark.parametrize("kind", ["in-order", "batched", "out-of-order"])
def test_empty_graph(rig, gate, kind):
    queue, other = rig.new_queue(kind), rig.new_queue()
    with capturing(queue) as capture:
        pass

    capture.launch(queue, after=[gate.hold(other)]).wait()

    gate.check(EMPTY_GRAPH_WAITS, "the launch completed")
