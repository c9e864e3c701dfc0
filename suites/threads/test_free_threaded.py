"""The programming guide lets handles pass between threads, and threads work on different handles at once."""

import pytest

from suites.ordering.commands import each_command
from suites.ordering.rig import Rig, word
from suites.threads.crowd import THREADS, on_threads
from ur_conformance.testing import Basis, Rule

ANY_THREAD = Rule(
    "threads.any-thread", "An object works on a thread other than the one that created it.", Basis.GUIDE
)
INDEPENDENT = Rule(
    "threads.independent",
    "Threads that use queues, kernels and memory of their own do not disturb each other.",
    Basis.GUIDE,
)


def on_a_new_thread(work):
    return on_threads(lambda _: work(), 1)[0]


@each_command()
def test_command_on_a_new_thread(session, queue, command):
    """One thread enqueues it and another waits. An adapter must bind its driver's context on both."""
    trial = command.on(Rig(session)).prepare_now()

    with ANY_THREAD.answering():
        event = on_a_new_thread(lambda: trial.enqueue(queue))
        on_a_new_thread(event.wait)

    ANY_THREAD.expect(trial.result(), equals=trial.expected)


@pytest.mark.parametrize("memory", ["BUFFER", "DEVICE"])
@pytest.mark.parametrize("kind", ["in-order", "batched"])
def test_threads_with_objects_of_their_own(session, kind, memory):
    rig, size, launches = Rig(session), 4, 5
    # Creating and releasing share the context's handle, so they stay on this thread.
    queues = [rig.queue(kind) for _ in range(THREADS)]
    kernels = [session.build("affine") for _ in queues]
    context = rig.context
    places = [
        context.buffer(size) if memory == "BUFFER" else context.allocate(memory, size, rig.device)
        for _ in queues
    ]

    def work(index):
        queue, place = queues[index], places[index]
        queue.write(place, word(1))
        for _ in range(launches):
            queue.launch(kernels[index], [1], [place, word(index + 2), word(0)]).release()
        return queue.read(place, size)

    with INDEPENDENT.answering():
        results = on_threads(work)

    INDEPENDENT.expect(b"".join(results), equals=b"".join(word((i + 2) ** launches) for i in range(THREADS)))
