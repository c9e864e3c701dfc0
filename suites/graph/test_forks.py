"""A queue that waits for a captured command joins the capture, until the first queue ends it."""

import pytest

from suites.graph.tally import IS_DEFERRED, REPLAYS, Tally
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.commands import takes_wait_list
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.needs import require_functions

FORK_IS_TAKEN = Rule(
    "graph.fork.accepted",
    "Any queue can wait for a captured command. Level Zero and CUDA allow that; UR does not say.",
    advisory=True,
    judges="urEnqueueKernelLaunch*",
)
FORK_CAPTURES = Rule(
    "graph.fork.captures",
    "A queue that has waited for a captured command is capturing into that graph, until the capture ends.",
    Basis.DRIVER,
    judges="urEnqueueKernelLaunch*",
)

KINDS = ["in-order", "batched", "out-of-order"]
each_fork = pytest.mark.parametrize("fork", KINDS)


def used_queue(rig, kind):
    """An adapter that takes its lists in turn is past the first."""
    queue = rig.new_queue(kind)
    queue.enqueue("EventsWait").wait()
    return queue


def branch(tally, queue, digit, after):
    """The first command of a fork, which an adapter may refuse."""
    with FORK_IS_TAKEN.answering():
        return tally.steps(queue, digit, after)


def require_forks(rig, kind):
    """Once a kind of queue takes one command as a fork, it has no excuse for another."""
    tally, queue, other = Tally(rig), rig.new_queue(), rig.new_queue(kind)
    with capturing(queue):
        tally.steps(queue, 3, branch(tally, other, 2, tally.steps(queue, 1)))


@each_fork
@pytest.mark.parametrize("primary", KINDS)
def test_fork_and_join(rig, primary, fork):
    tally, queue, other = Tally(rig), rig.new_queue(primary), rig.new_queue(fork)

    with capturing(queue) as capture:
        forked = branch(tally, other, 2, tally.steps(queue, 1))
        tally.steps(queue, 4, tally.steps(other, 3, forked))

    tally.check(IS_DEFERRED, 0, queue, other)
    capture.launch(queue, after=[capture.launch(queue)]).wait()
    tally.check(REPLAYS, 12341234)


@each_command(lambda it: takes_wait_list(it) and it.function not in ("MemBufferMap", "MemUnmap", "GraphExp"))
@pytest.mark.parametrize("fork", ["in-order", "out-of-order"])
def test_command_begins_a_fork(rig, fork, command):
    require_forks(rig, fork)
    trial, queue, other = command.on(rig), rig.new_queue(), used_queue(rig, fork)

    with capturing(queue) as capture:
        forked = trial.enqueue(other, after=trial.prepare(queue)[-1:])
        queue.enqueue("EventsWait", after=[forked])

    other.finish()
    IS_DEFERRED.expect(trial.result(), equals=bytes(command.size), judges=trial.call)
    capture.launch(queue).wait()
    REPLAYS.expect(trial.result(), equals=trial.expected, judges=[trial.call, "urEnqueueGraphExp"])


@each_fork
def test_later_commands_of_a_fork_need_no_wait_list(rig, fork):
    first, tallies = Tally(rig), [Tally(rig) for _ in range(5)]
    queue, other = rig.new_queue(), used_queue(rig, fork)

    with capturing(queue) as capture:
        events = branch(first, other, 2, first.steps(queue, 1))
        events += [tally.step(other, 3) for tally in tallies]
        queue.enqueue("EventsWait", after=events)

    for tally in tallies:
        tally.check(FORK_CAPTURES, 0, other)
    capture.launch(queue).wait()
    for tally in tallies:
        tally.check(REPLAYS, 3)


@each_fork
def test_two_forks(rig, fork):
    left, right, queue = Tally(rig), Tally(rig), rig.new_queue()

    with capturing(queue) as capture:
        left.step(queue, 1)
        start = right.steps(queue, 5)
        ends = branch(left, rig.new_queue(fork), 2, start) + branch(right, rig.new_queue(fork), 6, start)
        right.steps(queue, 7, left.steps(queue, 3, ends))

    capture.launch(queue).wait()
    left.check(REPLAYS, 123)
    right.check(REPLAYS, 567)


def test_fork_from_two_commands(rig, queue):
    tally = Tally(rig)

    with capturing(queue) as capture:
        start = [tally.step(queue, digit) for digit in (1, 2)]
        tally.steps(queue, 4, branch(tally, rig.new_queue(), 3, start))

    capture.launch(queue).wait()
    tally.check(REPLAYS, 1234)


@each_fork
def test_fork_of_a_fork(rig, fork):
    tally, queue, child, grandchild = Tally(rig), rig.new_queue(), rig.new_queue(fork), rig.new_queue(fork)

    with capturing(queue) as capture:
        deepest = branch(tally, grandchild, 3, branch(tally, child, 2, tally.steps(queue, 1)))
        tally.steps(queue, 5, tally.steps(child, 4, deepest))

    tally.check(IS_DEFERRED, 0, queue, child, grandchild)
    capture.launch(queue).wait()
    tally.check(REPLAYS, 12345)


@each_fork
def test_fork_runs_as_usual_after_the_capture(rig, fork):
    tally, queue, other = Tally(rig), rig.new_queue(), rig.new_queue(fork)
    with capturing(queue):
        tally.steps(queue, 3, branch(tally, other, 2, tally.steps(queue, 1)))

    tally.steps(other, 45678)

    tally.check(FORK_CAPTURES, 45678, other)


@each_fork
def test_state_of_a_fork(rig, fork):
    tally, queue, other = Tally(rig), rig.new_queue(), used_queue(rig, fork)

    with capturing(queue):
        tally.steps(queue, 3, branch(tally, other, 2, tally.steps(queue, 1)))
        during = rig.runtime.call("urQueueIsGraphCaptureEnabledExp", other)
    after = rig.runtime.call("urQueueIsGraphCaptureEnabledExp", other)

    FORK_CAPTURES.expect([during, after], equals=[True, False], judges="urQueueIsGraphCaptureEnabledExp")


@each_fork
def test_graph_of_a_fork(rig, fork):
    require_functions("urQueueGetGraphExp")
    tally, queue, other = Tally(rig), rig.new_queue(), rig.new_queue(fork)

    with capturing(queue) as capture, FORK_CAPTURES.answering():
        tally.steps(queue, 3, branch(tally, other, 2, tally.steps(queue, 1)))
        told = rig.runtime.call("urQueueGetGraphExp", other)

    FORK_CAPTURES.require(
        told == capture.graph,
        expected="the captured graph",
        observed="another handle",
        judges="urQueueGetGraphExp",
    )
