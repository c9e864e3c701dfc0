"""Queues that are made with hints and properties, which must not change the result of their work."""

import pytest

from ur_bindings import Chained
from ur_conformance.testing import Basis, Rule, installed_spec, machine_lacks, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.mirror import LAUNCH, Mirror, for_runtime
from ur_conformance.testing.rig import batched, word

RUNS_ALIKE = Rule(
    "launch.queue.options",
    "An in-order queue runs its launches in order, whichever hints it was made with.",
    judges=f"urQueueCreate {LAUNCH}",
)
HAS_ITS_PRIORITY = Rule(
    "launch.queue.priority-reaches-driver",
    "A launch runs at the priority of its queue, whichever queues were used before.",
    Basis.DRIVER,
    judges=f"urQueueCreate {LAUNCH}",
)

HINTS = [
    "PRIORITY_LOW",
    "PRIORITY_HIGH",
    "USE_DEFAULT_STREAM",
    "SYNC_WITH_DEFAULT_STREAM",
    "LOW_POWER_EVENTS_EXP",
]
SUBMISSIONS = [
    "SUBMISSION_IMMEDIATE",
    pytest.param("SUBMISSION_BATCHED", marks=pytest.mark.drivers("level_zero")),
]


def expect_order(session, described, **properties):
    """Checks that two launches run in order on a queue with these properties. `described` is for a skip."""
    call = session.runtime.attempt("urQueueCreate", session.context, session.device, properties)
    requires(call.result != "INVALID_QUEUE_PROPERTIES", machine_lacks(f"queues with {described}"))
    mirror = Mirror(session)
    kernel, array = mirror.kernel("affine"), mirror.array(64, "DEVICE")
    with mirror.checking(RUNS_ALIKE):
        queue = call.value
        for number in (3, 5):
            arguments = [array, word(number), word(number + 1)]
            queue.launch(kernel, [16], for_runtime(arguments))
            mirror.model(kernel, [16], arguments)
        queue.finish()


@pytest.mark.parametrize("submission", SUBMISSIONS)
@pytest.mark.parametrize("hint", HINTS)
def test_hint(session, hint, submission):
    requires(
        hint in installed_spec().enums["ur_queue_flag_t"],
        release_lacks(hint, about=f"ur_queue_flag_t.{hint}"),
    )

    expect_order(session, f"{hint} and {submission}", flags=[hint, submission])


@pytest.mark.parametrize("submission", SUBMISSIONS)
def test_last_compute_index(session, device, submission):
    last = ask(device, "MAX_COMPUTE_QUEUE_INDICES") - 1

    index = Chained("ur_queue_index_properties_t", computeIndex=last)
    expect_order(session, f"the last compute index and {submission}", flags=submission, pNext=index)


@pytest.mark.parametrize("kind", ["immediate", "out-of-order", batched("batched")])
def test_priority_reaches_the_driver(session, rig, machine, kind):
    """Each queue is released before the next is made, so the adapter has one of the driver's to reuse."""
    priorities = {"high": ["PRIORITY_HIGH"], "normal": [], "low": ["PRIORITY_LOW"]}
    if session.target.adapter.driver == "cuda":
        # CUDA has no priority below its default.
        del priorities["low"]
    kernel, used = rig.kernel("empty"), []

    for flags in priorities.values():
        machine.log.clear()
        with rig.new_queue(kind, *flags) as queue:
            queue.launch(kernel, [1], phEvent=None)
            queue.finish()
        used.append(
            next((call.detail["runs_at"] for call in machine.log if "runs_at" in call.detail), "normal")
        )

    HAS_ITS_PRIORITY.expect(used, equals=list(priorities))
