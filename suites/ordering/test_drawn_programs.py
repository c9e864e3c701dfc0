"""The state machine, with every command of the table, two devices, command buffers and asynchronous USM."""

import re
from contextlib import suppress

from hypothesis import Phase, settings, stateful
from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from suites.ordering.test_state_machine import MATCHES_MODEL, WORDS, Commands, Memory, chosen, pick, values
from ur_conformance.testing import NotApplicable, current
from ur_conformance.testing.commands import BY_NAME, COMMANDS, takes_wait_list
from ur_conformance.testing.experimental import Promise, promise_of
from ur_conformance.testing.rig import Rig, word

# A timestamp's defects can break any later command of its process, and a program has only one variable.
DRAWN = [
    each.name for each in COMMANDS if takes_wait_list(each) and not re.search("Timestamp|Global", each.name)
]


class Programs(Commands):
    def __init__(self):
        super().__init__()
        session = self.rig.session
        self.rigs = Rig.on_two_devices(session) if len(session.devices) > 1 else [self.rig]
        self.rig, self.pending = self.rigs[0], []

    def is_listed(self, *parts):
        """Whether a manifest lists a test whose id has all these parts, and so finds a defect on any seed."""
        return any(all(part in test for part in parts) for test in self.rig.session.known.tests)

    def offers(self, function):
        is_declared = function in self.rig.runtime.spec.functions
        return (
            is_declared
            and self.rig.once(function, lambda: promise_of(self.rig.device, function)) is Promise.YES
        )

    def teardown(self):
        try:
            self.check_pending()
        finally:
            super().teardown()

    @rule(name=st.sampled_from(DRAWN), device=pick, writer=pick, queue=pick, earlier=pick)
    def any_command(self, name, device, writer, queue, earlier):
        """Runs a command on memory of its own, after its operands' writes and some earlier command."""
        has_defect = self.rig.session.has_defect
        if self.is_listed("suites/ordering", f"[{name}") or self.is_listed("suites/inputs", name):
            return
        if name == "MemUnmap" and has_defect("writing back at an unmap"):
            return
        rig = chosen(self.rigs, device)
        queues = (
            self.queues if rig is self.rig else rig.once("queues", lambda: [rig.new_queue() for _ in "ab"])
        )
        with suppress(NotApplicable):
            prepared, writer, queue = BY_NAME[name].on(rig), chosen(queues, writer), chosen(queues, queue)
            may_cross = not has_defect("waiting for an event of another device")
            events = [event for each, event in self.pending if may_cross or each.rig is rig]
            after = prepared.prepare(writer) + [chosen(events, earlier) for _ in events[:1]]
            writer.flush()
            self.pending.append((prepared, prepared.enqueue(queue, after=after)))
            queue.flush()

    @rule()
    def check_pending(self):
        while self.pending:
            prepared, event = self.pending.pop()
            event.wait()
            MATCHES_MODEL.expect(prepared.result(), equals=prepared.expected, detail=prepared.command.name)

    @precondition(lambda self: self.queue_of)
    @rule(queue=st.none() | pick)
    def finish_and_release(self, queue):
        if self.is_listed("test_no_leak_of[Fence-urEventWait]"):
            self.check_pending()
        super().finish_and_release(queue)

    @rule(queue=pick, memory=pick, mul=values, add=values, times=st.integers(1, 2))
    def launch_from_a_command_buffer(self, queue, memory, mul, add, times):
        target = chosen(self.memories, memory)
        if self.is_listed("command_buffer/test_submissions") or self.is_listed("runs_nothing[KernelLaunch]"):
            return
        with suppress(NotApplicable):
            commands = self.rig.new_command_buffer(isInOrder=True)
            commands.launch(self.rig.kernel("affine"), [WORDS], [target.it, word(mul), word(add)])
            commands.finalize()
            for _ in range(times):
                self.submit(queue, ("CommandBufferExp", commands), target)
                target.words = [(value * mul + add) % 2**32 for value in target.words]

    @rule(queues=st.tuples(pick, pick, pick), memory=pick)
    def copy_through_asynchronous_memory(self, queues, memory):
        """Allocates, fills, reads back and frees device memory, all through queues and without waiting."""
        if not self.offers("urEnqueueUSMDeviceAllocExp") or self.is_listed(
            "test_function_is_offered", "Device"
        ):
            return
        first, origin = chosen(self.queues, queues[0]), chosen(self.memories, memory)
        address, allocated = first.enqueue("USMDeviceAllocExp", None, 4 * WORDS)
        self.queue_of[allocated], staging = first, Memory(address, [0] * WORDS, [allocated])
        self._copy(queues[1], origin, 0, staging, 0, WORDS)
        self._copy(queues[2], staging, 0, origin, 0, WORDS)
        self.submit(queues[0], ("USMFreeExp", None, address), staging)


def test_programs_match_the_model():
    # Shrinking a program of this size takes longer than a test may.
    drawing = settings(stateful_step_count=100 if current.is_thorough else 25, phases=[Phase.generate])
    stateful.run_state_machine_as_test(Programs, settings=drawing)
