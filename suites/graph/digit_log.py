"""A number in host memory whose digits show which kernels have run, how often, and in what order."""

from ur_conformance.testing import Rule
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.rig import word

IS_DEFERRED = Rule(
    "graph.capture.defers",
    "A captured command does not run until its graph is launched.",
    judges="urQueueBegin*Capture*",
)
REPLAYS = Rule(
    "graph.launch.replays",
    "Each launch of a graph runs the captured commands once, in their order.",
    judges="urQueueEndGraphCaptureExp urGraphInstantiateGraphExp urEnqueueGraphExp",
)

# An adapter may implement each of these kinds of queue separately.
KINDS = ["in-order", "batched", "out-of-order"]


def can_be_captured(command):
    """Whether a graph can hold the command. Maps cannot be replayed, and no query promises nested graphs."""
    return command.function not in ("MemBufferMap", "MemUnmap", "GraphExp")


class DigitLog:
    """A number that logs kernel launches: each launch, called a step, appends one decimal digit to it."""

    def __init__(self, rig):
        self.rig = rig
        self.memory = rig.host(word(0))

    def step(self, queue, digit, **named):
        return self.rig.launch_on(queue, "affine", 1, [self.memory, word(10), word(digit)], **named)

    def steps(self, queue, digits, after=()):
        """Enqueues a step for each digit, each after the one before. Returns a wait list for the last."""
        for digit in str(digits):
            after = [self.step(queue, int(digit), after=after)]
        return after

    def captured(self, digits="1", queue=None, into=None):
        """Captures a step for each digit, by default on a new queue, and returns the capture."""
        with capturing(queue := queue or self.rig.new_queue(), into) as capture:
            self.steps(queue, digits)
        return capture

    def check(self, rule, digits, *queues, judges=""):
        """Finishes the queues, and checks that exactly these steps have run, in this order."""
        __tracebackhide__ = True
        for queue in queues:
            queue.finish()
        rule.expect(int.from_bytes(self.memory.read(4), "little"), equals=digits, judges=judges)

    def check_replay(self, capture, queue, digits, **named):
        """Checks that no step has run yet, and that a launch of the captured graph runs these steps."""
        self.check(IS_DEFERRED, 0, queue)
        capture.launch(queue, **named)
        self.check(REPLAYS, digits, queue)
