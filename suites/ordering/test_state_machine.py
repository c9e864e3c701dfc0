"""Drawn sequences of allocations, commands and releases, against a model that runs each command at once.

Every command gets just the dependencies that its data needs; any other order is the adapter's choice.
Commands on which some adapter has a known defect are left to the tables beside this file, which find it under
every seed.
"""

import struct
import sys
from dataclasses import dataclass, field

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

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
class Lane:
    queue: Queue
    in_order: bool


@dataclass(eq=False)
class Use:
    event: Event
    lane: Lane


@dataclass(eq=False)
class Memory:
    it: Mem | Pointer
    words: list[int]
    written: list[Use] = field(default_factory=list)
    read: list[Use] = field(default_factory=list)


def packed(words):
    return struct.pack(f"<{len(words)}I", *words)


def chosen(items, index):
    return items[index % len(items)]


class Commands(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.rig = Rig(current_session())
        self.lanes, self.memories, self.uses = [], [], []
        self._scope = self.rig.session.scope()
        self._scope.__enter__()

    def teardown(self):
        """Checks what is left, unless a step has failed. Either way, releases it."""
        try:
            if sys.exception() is None:
                for index in range(len(self.memories)):
                    self.compare(queue=0, memory=index)
        finally:
            self._scope.__exit__(*sys.exc_info())

    def submit(self, queue, command, *, reads=(), writes=()):
        """`command(queue, after)` enqueues it and gives its event."""
        lane = chosen(self.lanes, queue)
        needed = [use for memory in (*reads, *writes) for use in memory.written]
        needed += [use for memory in writes for use in memory.read]
        needed = [use for use in dict.fromkeys(needed) if not (use.lane is lane and lane.in_order)]
        for other in dict.fromkeys(use.lane for use in needed if use.lane is not lane):
            other.queue.flush()
        use = Use(command(lane.queue, [use.event for use in needed]), lane)
        self.uses.append(use)
        for memory in reads:
            memory.read.append(use)
        for memory in writes:
            memory.written, memory.read = [use], []
        return use.event

    @initialize(queue_kind=queue_kinds, memory_kind=memory_kinds)
    def start(self, queue_kind, memory_kind):
        self.create_queue(queue_kind)
        self.allocate(memory_kind, queue=0)

    # These two stop at the limit themselves. With a precondition, dropping one while shrinking would change
    # which rules the later draws choose.
    @rule(kind=queue_kinds)
    def create_queue(self, kind):
        if len(self.lanes) == MOST:
            return
        if not self.rig.offers(OUT_OF_ORDER):
            kind = "in-order"
        self.lanes.append(Lane(self.rig.new_queue(kind), OUT_OF_ORDER not in QUEUES[kind]))

    @rule(kind=memory_kinds, queue=pick)
    def allocate(self, kind, queue):
        if len(self.memories) == MOST:
            return
        it = self.rig.allocate(kind, 4 * WORDS)
        memory = Memory(it, [0] * WORDS)
        self.memories.append(memory)
        chosen(self.lanes, queue).queue.write(it, packed(memory.words))
        chosen(self.lanes, queue).queue.finish()

    @rule(queue=pick, memory=pick, span=spans, value=values)
    def write(self, queue, memory, span, value):
        words = list(range(value, value + span[1]))
        self._copy(
            queue, Memory(self.rig.host(packed(words)), words), 0, chosen(self.memories, memory), *span
        )

    @rule(queue=pick, memory=pick, span=spans, value=values)
    def fill(self, queue, memory, span, value):
        target, (start, count) = chosen(self.memories, memory), span
        if isinstance(target.it, Mem):
            command = "MemBufferFill", target.it, word(value), 4, 4 * start, 4 * count
        else:
            command = "USMFill", target.it + 4 * start, 4, word(value), 4 * count
        self.submit(queue, lambda queue, after: queue.enqueue(*command, after=after), writes=[target])
        target.words[start : start + count] = [value] * count

    @rule(queue=pick, memory=pick, mul=values, add=values)
    def launch(self, queue, memory, mul, add):
        target = chosen(self.memories, memory)
        arguments = [target.it, word(mul), word(add)]
        self.submit(
            queue,
            lambda queue, after: self.rig.launch_on(queue, "affine", WORDS, arguments, after=after),
            writes=[target],
        )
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
        event = self.submit(
            queue, lambda queue, after: queue.enqueue(*command, after=after), reads=[origin], writes=[target]
        )
        target.words[start : start + count] = origin.words[origin_start : origin_start + count]
        return event

    @rule(queue=pick, memory=pick)
    def compare(self, queue, memory):
        origin = chosen(self.memories, memory)
        seen = Memory(self.rig.host(b"\xee" * 4 * WORDS), [0] * WORDS)

        self._copy(queue, origin, 0, seen, 0, WORDS).wait()

        MATCHES_MODEL.expect(seen.it.read(4 * WORDS), equals=packed(origin.words))

    @precondition(lambda self: len(self.memories) > 1)
    @rule(memory=pick)
    def release_memory(self, memory):
        """A later allocation may reuse it."""
        self.compare(queue=0, memory=memory)
        released = chosen(self.memories, memory)
        self.memories.remove(released)
        self.rig.runtime.call("urEventWait", phEventWaitList=[use.event for use in released.read])
        if isinstance(released.it, Mem):
            released.it.release()
        else:
            self.rig.context.free(released.it)

    @precondition(lambda self: self.uses)
    @rule(queue=st.none() | pick)
    def finish_and_release(self, queue):
        """Every event, which the adapter may then recycle, and perhaps a queue."""
        for lane in self.lanes:
            if self.rig.session.has_defect("finishing a queue whose last event is complete"):
                # With a last command that nobody waited for, it does not show.
                lane.queue.enqueue("USMFill", self.rig.host(word(0)), 4, word(1), 4, phEvent=None)
            lane.queue.finish()
        while self.uses:
            self.uses.pop().event.release()
        for memory in self.memories:
            memory.written, memory.read = [], []
        if queue is not None and len(self.lanes) > 1:
            self.lanes.pop(queue % len(self.lanes)).queue.release()


def test_sequences_match_the_model():
    run_state_machine_as_test(Commands, settings=settings(stateful_step_count=STEPS))
