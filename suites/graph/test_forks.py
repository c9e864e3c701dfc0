"""Forks: a second queue that waits for a captured command is captured too, until the capture ends."""

import pytest

from suites.graph.digit_log import IS_DEFERRED, KINDS, REPLAYS, DigitLog, can_be_captured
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

each_fork = pytest.mark.parametrize("fork", KINDS)


@pytest.fixture
def other(rig, fork):
    """The queue that forks from the capture."""
    return rig.new_queue(fork)


def used_queue(rig, kind):
    """Returns a new queue that has run one command, so that it does not use its first command list next."""
    queue = rig.new_queue(kind)
    queue.enqueue("EventsWait").wait()
    return queue


def branch(log, queue, digit, after):
    """Forks the capture: enqueues a step on this queue after captured events. Returns its wait list."""
    with FORK_IS_TAKEN.answering():
        return log.steps(queue, digit, after)


def fork_and_join(log, queue, other):
    """Enqueues a chain of three steps, of which the second is on the other queue."""
    log.steps(queue, 3, branch(log, other, 2, log.steps(queue, 1)))


@each_fork
@pytest.mark.parametrize("primary", KINDS)
def test_fork_and_join(rig, log, other, primary):
    with capturing(queue := rig.new_queue(primary)) as capture:
        forked = branch(log, other, 2, log.steps(queue, 1))
        log.steps(queue, 4, log.steps(other, 3, forked))

    log.check(IS_DEFERRED, 0, queue, other)
    capture.launch(queue, after=[capture.launch(queue)]).wait()
    log.check(REPLAYS, 12341234)


@each_command(lambda it: takes_wait_list(it) and can_be_captured(it))
@pytest.mark.parametrize("fork", ["in-order", "out-of-order"])
def test_command_begins_a_fork(rig, log, fork, command):
    # A kind of queue that accepts a kernel as the start of a fork must accept every other command too.
    with capturing(queue := rig.new_queue()):
        fork_and_join(log, queue, rig.new_queue(fork))
    prepared, queue, other = command.on(rig), rig.new_queue(), used_queue(rig, fork)

    with capturing(queue) as capture:
        forked = prepared.enqueue(other, after=prepared.prepare(queue)[-1:])
        queue.enqueue("EventsWait", after=[forked])

    other.finish()
    IS_DEFERRED.expect(prepared.result(), equals=bytes(command.size), judges=prepared.call)
    capture.launch(queue).wait()
    prepared.check(REPLAYS, judges=[prepared.call, "urEnqueueGraphExp"])


@each_fork
def test_later_commands_of_a_fork_need_no_wait_list(rig, queue, fork):
    first, logs, other = DigitLog(rig), [DigitLog(rig) for _ in range(5)], used_queue(rig, fork)

    with capturing(queue) as capture:
        events = branch(first, other, 2, first.steps(queue, 1))
        events += [log.step(other, 3) for log in logs]
        queue.enqueue("EventsWait", after=events)

    for log in logs:
        log.check(FORK_CAPTURES, 0, other)
    capture.launch(queue).wait()
    for log in logs:
        log.check(REPLAYS, 3)


@each_fork
def test_two_forks(rig, fork):
    left, right, queue = DigitLog(rig), DigitLog(rig), rig.new_queue()

    with capturing(queue) as capture:
        left.step(queue, 1)
        start = right.steps(queue, 5)
        ends = branch(left, rig.new_queue(fork), 2, start) + branch(right, rig.new_queue(fork), 6, start)
        right.steps(queue, 7, left.steps(queue, 3, ends))

    capture.launch(queue).wait()
    left.check(REPLAYS, 123)
    right.check(REPLAYS, 567)


def test_fork_from_two_commands(rig, log, queue):
    with capturing(queue) as capture:
        start = [log.step(queue, digit) for digit in (1, 2)]
        log.steps(queue, 4, branch(log, rig.new_queue(), 3, start))

    capture.launch(queue).wait()
    log.check(REPLAYS, 1234)


@each_fork
def test_fork_of_a_fork(rig, log, queue, fork):
    child, grandchild = rig.new_queue(fork), rig.new_queue(fork)

    with capturing(queue) as capture:
        deepest = branch(log, grandchild, 3, branch(log, child, 2, log.steps(queue, 1)))
        log.steps(queue, 5, log.steps(child, 4, deepest))

    log.check(IS_DEFERRED, 0, queue, child, grandchild)
    capture.launch(queue).wait()
    log.check(REPLAYS, 12345)


@each_fork
def test_fork_runs_as_usual_after_the_capture(log, queue, other):
    with capturing(queue):
        fork_and_join(log, queue, other)

    log.steps(other, 45678)

    log.check(FORK_CAPTURES, 45678, other)


@each_fork
def test_state_of_a_fork(rig, log, queue, fork):
    other = used_queue(rig, fork)

    with capturing(queue):
        fork_and_join(log, queue, other)
        during = rig.runtime.call("urQueueIsGraphCaptureEnabledExp", other)
    after = rig.runtime.call("urQueueIsGraphCaptureEnabledExp", other)

    FORK_CAPTURES.expect([during, after], equals=[True, False], judges="urQueueIsGraphCaptureEnabledExp")


@each_fork
def test_graph_of_a_fork(rig, log, queue, other):
    require_functions(function := "urQueueGetGraphExp")

    with capturing(queue) as capture, FORK_CAPTURES.answering():
        fork_and_join(log, queue, other)
        told = rig.runtime.call(function, other)

    is_same = told == capture.graph
    FORK_CAPTURES.require(is_same, expected="the captured graph", observed="another handle", judges=function)
