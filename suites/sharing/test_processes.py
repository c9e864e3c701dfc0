"""IPC: memory and events that one process creates and another opens.

Starting two processes is slow, so one test covers the whole life of each kind of object.
"""

from contextlib import contextmanager

import pytest

from suites.sharing.exporter import SMALL, IpcProcess, is_complete, last_bytes
from ur_conformance.testing import Basis, Rule, host_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.second_process import second_process

SAME_MEMORY = Rule(
    "sharing.ipc.same-memory",
    "Two processes see the same bytes in memory that they share.",
    judges="urIPCOpen*MemHandleExp",
)
STAYS_OPEN = Rule(
    "sharing.ipc.stays-open",
    "Releasing an IPC handle, or closing opened memory, does not affect other handles or opened memory.",
    judges="urIPCClose*MemHandleExp",
)
NOT_STALE = Rule(
    "sharing.ipc.not-stale",
    "An IPC handle opens the memory that it was made for, and never earlier memory that has been freed.",
    judges="urIPCOpenMemHandleExp",
)
HANDLE_SIZE = Rule(
    "sharing.ipc.handle-size",
    "The reported size of an IPC handle is the same whether or not the handle is requested too.",
    judges="urIPCGetMemHandleExp",
)
SAME_EVENT = Rule(
    "sharing.ipc.same-event",
    "An event that was opened from an IPC handle has the same state as the original event.",
    Basis.GUIDE,
    judges="urIPCOpenEventHandleExp",
)

pytestmark = pytest.mark.own_process

# An allocation of this size is too large for an adapter's pool to keep after it is freed.
LARGE = (4 << 20) + 4


class Opener(IpcProcess):
    """Opens and checks, in the test's own process, the objects that the second process shares."""

    def __init__(self, session, exporter):
        super().__init__(session)
        self.exporter = exporter

    def open(self, kind, handle, rule):
        place = [self.context] if kind == "Event" else [self.context, self.rig.device]
        call = self.rig.runtime.attempt(f"urIPCOpen{kind}HandleExp", *place, handle, len(handle))
        requires(
            call.ok or self.exporter.lends_descriptors(),
            host_lacks("permission to take a descriptor from another process with pidfd_getfd"),
        )
        with rule.answering():
            return call.value

    def close(self, kind, opened):
        self.rig.runtime.call(f"urIPCClose{kind}HandleExp", self.context, opened)

    def expect_shared(self, rule, handle, pointer, size=SMALL):
        """Checks that each process sees what the other writes to the memory."""
        __tracebackhide__ = True
        memory = last_bytes(pointer, size, self.exporter.write(handle))
        self.rig.expect(rule, memory)
        self.rig.fill(memory, 64, 64)
        rule.expect(self.exporter.read(handle), equals=bytes(memory.model))

    def checked_memory(self, rule, handle, size=SMALL):
        """Opens the memory, checks its size and that it is shared, and returns its address."""
        pointer = self.open("Mem", handle, rule)
        held = ask(self.context, "USM_ALLOC_INFO_SIZE", pointer)
        rule.require(held >= size, expected=f"all {size} bytes", observed="a part", detail=f"{held} bytes")
        self.expect_shared(rule, handle, pointer, size)
        return pointer

    def new_event(self):
        """Opens a new event of the second process. Returns its released IPC handle, and the opened event."""
        handle = self.exporter.share_event()
        event = self.objects[handle] = self.open("Event", handle, SAME_EVENT)
        self.exporter.put("Event", handle)
        return handle, event


@contextmanager
def two_processes(session, query):
    """Yields this process's `Opener`, and the second process, which exports objects and ends last."""
    with second_process(session, IpcProcess) as exporter, session.scope():
        opener = Opener(session, exporter)
        opener.rig.require_yes(query)
        yield opener, exporter


def test_memory(session):
    with two_processes(session, "IPC_MEMORY_SUPPORT_EXP") as (opener, exporter):
        # The adapter probably takes both from one driver allocation.
        first, second = exporter.share_memory(SMALL), exporter.share_memory(SMALL)
        HANDLE_SIZE.expect(exporter.size_of_handle(first), equals=len(first))
        kept = opener.checked_memory(SAME_MEMORY, second)
        opener.close("Mem", opener.checked_memory(SAME_MEMORY, first))

        exporter.put("Mem", second)
        opener.expect_shared(STAYS_OPEN, second, kept)
        opener.close("Mem", opener.checked_memory(STAYS_OPEN, first))

        # The second allocation probably gets the address of the first.
        for rule in (SAME_MEMORY, NOT_STALE):
            large = exporter.share_memory(LARGE)
            opener.close("Mem", opener.checked_memory(rule, large, LARGE))
            exporter.free_memory(large)


def test_physical_memory(session):
    with two_processes(session, "IPC_PHYSICAL_MEMORY_SUPPORT_EXP") as (opener, exporter):
        context, size = opener.rig.context, 2 * opener.rig.page_size
        exporter.make_physical_memory(size)

        for rule in (SAME_MEMORY, STAYS_OPEN):
            handle = exporter.share_physical_memory()
            physical = opener.open("PhysMem", handle, rule)
            exporter.put("PhysMem", handle)
            rule.expect(ask(physical, "SIZE"), equals=size)
            with context.reserve(size) as reserved, context.map(reserved, size, physical) as mapped:
                opener.expect_shared(rule, handle, mapped, size)

            content = exporter.write(handle)
            opener.close("PhysMem", physical)
            STAYS_OPEN.expect(exporter.read(handle), equals=content)


def expect_pending(was_complete, gate_has_passed):
    """Checks that the event was not complete before the gate that its signal waits for had passed."""
    __tracebackhide__ = True
    holds = gate_has_passed or not was_complete
    SAME_EVENT.require(holds, expected="a pending event", observed="one complete before its signal")


def test_event(session):
    """Each event is signalled only once, as Intel's driver never forgets that a shared event completed."""
    with two_processes(session, "IPC_EVENT_SUPPORT_EXP") as (opener, exporter):
        handle, event = opener.new_event()
        exporter.signal_late(handle)
        later = opener.rig.queue.enqueue("EventsWait", after=[event])
        expect_pending(is_complete(event) or is_complete(later), exporter.gate_has_passed())
        exporter.finish()
        later.wait()
        SAME_EVENT.expect(is_complete(event), equals=True, detail="after its source was signalled")

        handle, _ = opener.new_event()
        opener.signal_late(handle)
        expect_pending(exporter.is_complete(handle), opener.gate_has_passed())
        opener.finish()
        SAME_EVENT.expect(exporter.is_complete(handle), equals=True, detail="after its copy was signalled")
