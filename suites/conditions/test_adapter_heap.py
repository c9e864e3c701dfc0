"""What a function takes from the adapter's own heap is given back once its outputs have been released."""

import re

from ur_bindings import Context
from ur_conformance.testing import Rule
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.conditions import each_scenario, outcome, require_plain_call
from ur_conformance.testing.rig import settle_queues

GIVEN_BACK = Rule(
    "conditions.heap-given-back",
    "A call whose outputs are released does not leave more on the adapter's heap each time.",
)

# A cache grows only in some rounds, but a leak grows in all of them.
ROUNDS = 12
# The table of calls never releases what these functions give.
_KEPT = re.compile("CreateWithNativeHandle|urDevicePartition")


def left_by_each_call(session, scenario, place=()):
    """If the heap grows in every round, return the sizes of the last round's blocks. Otherwise return []."""
    # Events that pile up in a context go with it.
    piles_up = "CommandBuffer" in scenario.function and session.has_defect(
        "reusing the events of a command buffer"
    )

    def counted(attempt):
        with heap.counting():
            return attempt()

    with watching_the_heap(session) as heap:
        for _ in range(ROUNDS):
            before = len(heap.blocks)
            with session.cleanup.scope():
                place = [Context.create([session.device])] if piles_up else place
                require_plain_call(scenario, outcome(session, scenario, counted, place, bool(place)))
                settle_queues(session)
            if not (left := [*heap.blocks.values()][before:]):
                break
    return left


@each_scenario(lambda function: not _KEPT.search(function.name))
def test_heap_is_given_back(session, scenario):
    if scenario.function == "urEnqueueTimestampRecordingExp":
        session.require_working("releasing the queue of a timestamp")

    if left := left_by_each_call(session, scenario):
        # A cache that earlier tests filled seems to grow while it swaps its old blocks for new ones.
        left = left_by_each_call(session, scenario, [Context.create([session.device])])

    observed, sizes = f"{len(left)} left by each call", f"sizes in bytes: {left}"
    GIVEN_BACK.require(
        not left, expected="no block", observed=observed, detail=sizes, judges=scenario.function
    )
