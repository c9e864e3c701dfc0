"""A word of memory that shows which steps have run, how often, and in what order."""

from ur_conformance.testing import Rule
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


class Tally:
    """Each step appends its digit. The host reads it with no runtime call, so looking runs nothing."""

    def __init__(self, rig):
        self.rig = rig
        self.memory = rig.host(word(0))

    def step(self, queue, digit, **named):
        return self.rig.launch_on(queue, "affine", 1, [self.memory, word(10), word(digit)], **named)

    def steps(self, queue, digits, after=()):
        """Each waits for the one before, as an out-of-order queue needs. Gives a wait list for the last."""
        for digit in str(digits):
            after = [self.step(queue, int(digit), after=after)]
        return after

    def check(self, rule, digits, *queues, judges=""):
        """These steps have run, once the queues have finished."""
        __tracebackhide__ = True
        for queue in queues:
            queue.finish()
        rule.expect(int.from_bytes(self.memory.read(4), "little"), equals=digits, judges=judges)
