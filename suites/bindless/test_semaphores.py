"""External semaphores. The test acts as the other API, by reading and writing the value in a file."""

import pytest

from suites.bindless import images
from ur_conformance.testing import Rule
from ur_conformance.testing.rig import batched, word
from ur_conformance.testing.target import scheduler

SIGNALS = Rule(
    "bindless.semaphore.signal",
    "A signal gives the semaphore its value, after its wait list and the queue's earlier commands.",
    judges="urBindlessImagesSignalExternalSemaphoreExp",
)
WAITS = Rule(
    "bindless.semaphore.wait",
    "Commands after a wait run only once the semaphore has the value and the wait list is complete.",
    judges="urBindlessImagesWaitExternalSemaphoreExp",
)
IS_RELEASED = Rule(
    "bindless.semaphore.released",
    "After an external semaphore is released, the process no longer has it open or mapped.",
    judges="urBindlessImagesReleaseExternalSemaphoreExp",
)

pytestmark = pytest.mark.simulated

# For each type: the value to pass, if any; the highest value that blocks a wait; and the value that ends it.
TYPES = {"OPAQUE_FD": (None, 0, 1), "TIMELINE_FD": (2**40 + 7, 2**40 + 6, 2**40 + 7)}
each_type = pytest.mark.parametrize("type", TYPES)
each_queue = pytest.mark.parametrize("kind", ["in-order", batched("batched")])


class Semaphore:
    def __init__(self, rig, new_file, type):
        images.require(rig, "EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP")
        self.rig, self.file = rig, new_file(bytes(8))
        self._passed, self.too_low, self.enough = TYPES[type]
        self.handle = images.import_semaphore(rig, self.file, type)

    @property
    def value(self):
        return int.from_bytes(self.file.read(), "little")

    def set(self, value):
        self.file.write(value.to_bytes(8, "little"))

    def enqueue(self, verb, queue, after=None):
        """Enqueues a Signal or a Wait. A binary semaphore is given a value too, which it must ignore."""
        values = {f"has{verb}Value": self._passed is not None, f"{verb.lower()}Value": self._passed or 99}
        named = {"hQueue": queue, "hSemaphore": self.handle, "phEventWaitList": after}
        return images.call(self.rig, f"{verb}ExternalSemaphore", **named, **values)


@pytest.fixture
def semaphore(rig, new_file, type):
    return Semaphore(rig, new_file, type)


@each_type
@each_queue
def test_signal(rig, semaphore, kind):
    semaphore.enqueue("Signal", rig.new_queue(kind)).wait()

    judges = ["urBindlessImagesImportExternalSemaphoreExp", SIGNALS.judges]
    SIGNALS.expect(semaphore.value, equals=semaphore.enough, judges=judges)


@each_type
@each_queue
def test_wait(rig, semaphore, kind):
    queue, mark, marks = rig.new_queue(kind), rig.host(word(0)), []
    semaphore.enqueue("Wait", queue)
    queue.enqueue("USMFill", mark, 4, word(1), 4)
    queue.flush()

    for value in (semaphore.too_low, semaphore.enough):
        semaphore.set(value)
        scheduler.catch_up()
        marks.append("ran" if mark.read(4) == word(1) else "held")

    WAITS.expect(marks, equals=["held", "ran"])


def behind_a_gate(rig, gate, held_by):
    """Returns a queue and a wait list with which a command must run after the gate."""
    first = rig.new_queue("out-of-order" if held_by == "an-event-of-its-queue" else "in-order")
    held = gate.hold(first)
    first.flush()
    queue = rig.new_queue() if held_by == "an-event-of-another-queue" else first
    return queue, None if held_by == "its-queue" else [held]


each_hold = pytest.mark.parametrize(
    "held_by", ["its-queue", "an-event-of-its-queue", "an-event-of-another-queue"]
)


@each_type
@each_hold
def test_signal_follows_earlier_work(rig, gate, semaphore, held_by):
    """A semaphore must not be signalled before earlier work ends. A wait on another queue detects it."""
    waiting, (queue, wait_list) = rig.new_queue(), behind_a_gate(rig, gate, held_by)

    semaphore.enqueue("Signal", queue, wait_list)

    queue.flush()
    semaphore.enqueue("Wait", waiting).wait()
    gate.check(SIGNALS, "the signal")


@pytest.mark.parametrize("type", ["TIMELINE_FD"])
@each_hold
def test_wait_follows_earlier_work(rig, gate, semaphore, held_by):
    semaphore.set(semaphore.enough)

    semaphore.enqueue("Wait", *behind_a_gate(rig, gate, held_by)).wait()

    gate.check(WAITS, "the wait's end")


@each_type
def test_release(rig, semaphore):
    images.call(rig, "ReleaseExternalSemaphore", hExternalSemaphore=semaphore.handle)

    IS_RELEASED.expect(semaphore.file.uses(), equals=[])
