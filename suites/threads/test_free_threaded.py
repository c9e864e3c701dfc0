"""The programming guide lets handles pass between threads, and threads work on different handles at once."""

import pytest

from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.commands import each_command
from ur_conformance.testing.mirror import LAUNCH
from ur_conformance.testing.parallel import THREADS, on_a_new_thread, on_threads
from ur_conformance.testing.rig import word

ANY_THREAD = Rule(
    "threads.any-thread", "An object works on a thread other than the one that created it.", Basis.GUIDE
)
INDEPENDENT = Rule(
    "threads.independent",
    "Threads that use queues, kernels and memory of their own do not disturb each other.",
    Basis.GUIDE,
    judges=LAUNCH,
)


@each_command()
def test_command_on_a_new_thread(rig, queue, command):
    """One thread enqueues the command and another waits. The adapter must set the driver context on both."""
    prepared = command.on(rig).prepare_now()

    with ANY_THREAD.answering():
        event = on_a_new_thread(lambda: prepared.enqueue(queue))
        on_a_new_thread(event.wait)

    ANY_THREAD.expect(prepared.result(), equals=prepared.expected, judges=prepared.call)


@pytest.mark.parametrize("memory", ["BUFFER", "DEVICE"])
@pytest.mark.parametrize("kind", ["in-order", "batched"])
def test_threads_with_objects_of_their_own(session, rig, kind, memory):
    size, launches = 4, 5
    # Creating and releasing objects uses the shared context, so only this thread does that.
    queues = [rig.new_queue(kind) for _ in range(THREADS)]
    kernels = [session.build("affine") for _ in queues]
    places = [rig.allocate(memory, size) for _ in queues]

    def work(index):
        queue, place = queues[index], places[index]
        queue.write(place, word(1))
        for _ in range(launches):
            queue.launch(kernels[index], [1], [place, word(index + 2), word(0)]).release()
        return queue.read(place, size)

    with INDEPENDENT.answering():
        results = on_threads(work)

    INDEPENDENT.expect(b"".join(results), equals=b"".join(word((i + 2) ** launches) for i in range(THREADS)))
