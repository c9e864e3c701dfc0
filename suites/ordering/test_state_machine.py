"""Random sequences of allocations, commands and releases, compared with a model that runs commands in turn.

Every command gets just the dependencies that its data needs; any other order is the adapter's choice.
Commands for which some adapter has a known defect are left to the other files of this area, which find that
defect whatever the seed.
"""

import struct
import sys
from dataclasses import dataclass, field

from hypothesis import settings, stateful
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from ur_bindings import Event, Mem, Pointer, Queue
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule, current_session
from ur_conformance.testing.rig import OUT_OF_ORDER, QUEUES, Rig, word

MATCHES_MODEL = Rule(
    "ordering.model",
    "Commands that wait for what they depend on give the bytes that running them one by one gives.",
    Basis.GUIDE,
    judges=NO_ONE_CALL,
)

WORDS = 8
STEPS = 25
MOST = 4
# An index into the live queues or allocations, modulo their number, so that shrinking can drop steps.
pick = st.integers(0, MOST - 1)
queue_kinds = st.sampled_from(["out-of-order", "in-order", "batched", "out-of-order-batched"])
memory_kinds = st.sampled_from(["DEVICE", "BUFFER", "HOST"])
values = st.integers(1, 255)
spans = st.integers(0, WORDS - 1).flatmap(
    lambda start: st.tuples(st.just(start), st.integers(1, WORDS - start))
)


@dataclass(eq=False)
class Memory:
    """An allocation, the words that it should hold, and the events of its last write and of later reads."""

    it: Mem | Pointer
    words: list[int]
    written: list[Event] = field(default_factory=list)
    read: list[Event] = field(default_factory=list)


def packed(words):
    return struct.pack(f"<{len(words)}I", *words)


def chosen(items, index):
    return items[index % len(items)]


class Commands(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.rig = Rig(current_session())
        self.queues, self.memories, self.is_in_order, self.queue_of = [], [], {}, {}
        self._scope = self.rig.session.scope()
        self._scope.__enter__()

    def teardown(self):
        """Checks the remaining allocations, unless a step has failed, and then releases every object."""
        try:
            if sys.exception() is None:
                for index in range(len(self.memories)):
                    self.compare(queue=0, memory=index)
        finally:
            self._scope.__exit__(*sys.exc_info())

    def submit(self, index, command, target, origin=None, enqueue=Queue.enqueue):
        """Enqueues a command that writes `target` and reads `origin`, after just the events that it needs."""
        queue = chosen(self.queues, index)
        needed = [*(origin.written if origin else ()), *target.written, *target.read]
        if self.is_in_order[queue]:
            needed = [event for event in needed if self.queue_of[event] is not queue]
        for other in dict.fromkeys(self.queue_of[event] for event in needed):
            if other is not queue:
                other.flush()
        event = enqueue(queue, *command, after=list(dict.fromkeys(needed)))
        self.queue_of[event] = queue
        if origin:
            origin.read.append(event)
        target.written, target.read = [event], []
        return event

    @initialize(queue_kind=queue_kinds, memory_kind=memory_kinds)
    def start(self, queue_kind, memory_kind):
        self.create_queue(queue_kind)
        self.allocate(memory_kind, queue=0)

    # The next two rules check MOST themselves. With a precondition, dropping one while shrinking would change
    # which rules the later draws choose.
    @rule(kind=queue_kinds)
    def create_queue(self, kind):
        if len(self.queues) == MOST:
            return
        if not self.rig.offers(OUT_OF_ORDER):
            kind = "in-order"
        self.queues.append(queue := self.rig.new_queue(kind))
        self.is_in_order[queue] = OUT_OF_ORDER not in QUEUES[kind]

    @rule(kind=memory_kinds, queue=pick)
    def allocate(self, kind, queue):
        if len(self.memories) == MOST:
            return
        self.memories.append(memory := Memory(self.rig.allocate(kind, 4 * WORDS), [0] * WORDS))
        chosen(self.queues, queue).write(memory.it, packed(memory.words))
        chosen(self.queues, queue).finish()

    @rule(queue=pick, memory=pick, span=spans, value=values)
    def write(self, queue, memory, span, value):
        words = list(range(value, value + span[1]))
        origin = Memory(self.rig.host(packed(words)), words)
        self._copy(queue, origin, 0, chosen(self.memories, memory), *span)

    @rule(queue=pick, memory=pick, span=spans, value=values)
    def fill(self, queue, memory, span, value):
        target, (start, count) = chosen(self.memories, memory), span
        if isinstance(target.it, Mem):
            command = "MemBufferFill", target.it, word(value), 4, 4 * start, 4 * count
        else:
            command = "USMFill", target.it + 4 * start, 4, word(value), 4 * count
        self.submit(queue, command, target)
        target.words[start : start + count] = [value] * count

    @rule(queue=pick, memory=pick, mul=values, add=values)
    def launch(self, queue, memory, mul, add):
        target = chosen(self.memories, memory)
        launch = "affine", WORDS, [target.it, word(mul), word(add)]
        self.submit(queue, launch, target, enqueue=self.rig.launch_on)
        target.words = [(value * mul + add) % 2**32 for value in target.words]

    @precondition(lambda self: len(self.memories) > 1)
    @rule(queue=pick, source=pick, destination=pick, span=spans)
    def copy(self, queue, source, destination, span):
        origin = chosen(self.memories, source)
        target = chosen([memory for memory in self.memories if memory is not origin], destination)
        if isinstance(origin.it, Mem) == isinstance(target.it, Mem):
            self._copy(queue, origin, span[0], target, *span)
        else:
            # No command copies between a buffer and device USM.
            staging = Memory(self.rig.host(bytes(4 * WORDS)), [0] * WORDS)
            self._copy(queue, origin, span[0], staging, *span)
            self._copy(queue + 1, staging, span[0], target, *span)

    def _copy(self, queue, origin, origin_start, target, start, count):
        at, to, size = 4 * origin_start, 4 * start, 4 * count
        match origin.it, target.it:
            case Mem(), Mem():
                command = "MemBufferCopy", origin.it, target.it, at, to, size
            case Mem(), _:
                command = "MemBufferRead", origin.it, False, at, size, target.it + to
            case _, Mem():
                command = "MemBufferWrite", target.it, False, to, size, origin.it + at
            case _:
                command = "USMMemcpy", False, target.it + to, origin.it + at, size
        target.words[start : start + count] = origin.words[origin_start : origin_start + count]
        return self.submit(queue, command, target, origin)

    @rule(queue=pick, memory=pick)
    def compare(self, queue, memory):
        origin = chosen(self.memories, memory)
        seen = Memory(self.rig.host(b"\xee" * 4 * WORDS), [0] * WORDS)

        self._copy(queue, origin, 0, seen, 0, WORDS).wait()

        MATCHES_MODEL.expect(seen.it.read(4 * WORDS), equals=packed(origin.words))

    @precondition(lambda self: len(self.memories) > 1)
    @rule(memory=pick)
    def release_memory(self, memory):
        """Checks an allocation and releases it, so that a later allocation may reuse its memory."""
        self.compare(queue=0, memory=memory)
        released = chosen(self.memories, memory)
        self.memories.remove(released)
        self.rig.runtime.call("urEventWait", phEventWaitList=released.read)
        if isinstance(released.it, Mem):
            released.it.release()
        else:
            self.rig.context.free(released.it)

    @precondition(lambda self: self.queue_of)
    @rule(queue=st.none() | pick)
    def finish_and_release(self, queue):
        """Finishes every queue, releases every event for the adapter to recycle, and may release a queue."""
        for each in self.queues:
            if self.rig.session.has_defect("finishing a queue whose last event is complete"):
                # That defect does not show if nothing has waited for the last command.
                each.enqueue("USMFill", self.rig.host(word(0)), 4, word(1), 4, phEvent=None)
            each.finish()
        while self.queue_of:
            self.queue_of.popitem()[0].release()
        for memory in self.memories:
            memory.written, memory.read = [], []
        if queue is not None and len(self.queues) > 1:
            self.queues.pop(queue % len(self.queues)).release()


def test_sequences_match_the_model():
    stateful.run_state_machine_as_test(Commands, settings=settings(stateful_step_count=STEPS))
