"""Work of several commands, after which the adapter should hold no more than before their context."""

import re

import pytest

from suites.losses import work
from suites.losses.effects import Effect, listening
from suites.losses.leftovers import leftovers, outcome_in_new_context
from suites.losses.work import MIXED, commands
from ur_conformance.testing import NO_ONE_CALL, Rule
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.conditions import each_scenario, require_plain_call
from ur_conformance.testing.operands import SIZE
from ur_conformance.testing.rig import OUT_OF_ORDER, QUEUES, Rig

LEAVES_NOTHING = Rule(
    "losses.heap",
    "Once its context is released, a piece of work has left no heap block, driver object or open file.",
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.unbalanced, pytest.mark.simulated]

KINDS = ["in-order", "batched", "out-of-order", "out-of-order-batched"]
WORK = {
    **{kind: commands(MIXED, *QUEUES[kind], times=2) for kind in KINDS},
    **{f"{kind}-profiled": commands(MIXED, *QUEUES[kind], "PROFILING_ENABLE") for kind in KINDS[:2]},
    **{f"{kind}-no-events": commands(MIXED, *QUEUES[kind], phEvent=None) for kind in KINDS[:2]},
    "discarded-events": commands(MIXED, "SUBMISSION_BATCHED", "DISCARD_EVENTS", times=2, phEvent=None),
    "barriers": commands("EventsWaitWithBarrier USMFill MemBufferWrite", OUT_OF_ORDER, times=2),
    "recorded": work.recorded,
    "recorded-transfers": work.recorded_transfers,
    "allocated-in-order": work.allocated_in_order,
    "pooled": work.pooled,
    "mapped": work.buffer_of_host_data,
    "local-memory": work.with_local_memory,
    **{f"rows-{kind}": work.copied_in_rows(*QUEUES[kind]) for kind in KINDS[:2]},
    "rows-not-blocking": work.copied_in_rows(*QUEUES["batched"], is_blocking=False),
    "many-events": work.many_events,
    "linked": work.compiled_and_linked,
}


@pytest.mark.parametrize("name", WORK)
def test_work_leaves_nothing(session, name):
    scenario = work.scenario("", WORK[name])
    with listening(session) as calls:
        require_plain_call(scenario, outcome_in_new_context(session, scenario))

    leaks = [f"the work '{name}' leaks a {kind}" for kind in leftovers(session, scenario)]

    LEAVES_NOTHING.expect_no_loss(leaks, {f"for the work '{name}', the adapter": Effect(calls).settings()})


@each_scenario(lambda function: re.search("IPC|External|Export", function.name))
def test_sharing_leaves_nothing(session, scenario):
    require_plain_call(scenario, outcome_in_new_context(session, scenario))

    LEAVES_NOTHING.expect_no_loss(
        f"{scenario.function} leaks a {kind}" for kind in leftovers(session, scenario)
    )


@pytest.mark.parametrize("flags", ["READ", "WRITE"])
def test_mappings_do_not_pile_up(session, flags):
    """A buffer that lasts should not keep anything for each time that it was mapped."""
    rig = Rig.in_new_context(session)
    queue, buffer = rig.new_queue(), rig.context.buffer(SIZE)

    def grows():
        before = len(heap.blocks)
        with heap.counting():
            memory = queue.enqueue("MemBufferMap", buffer, True, flags, 0, SIZE, phEvent=None)
            queue.enqueue("MemUnmap", buffer, memory, phEvent=None)
            queue.finish()
        addresses.append(memory.address)
        return len(heap.blocks) > before or addresses.count(memory.address) == 1

    addresses = []
    with watching_the_heap(session) as heap:
        piles_up = all(grows() for _ in range(12))

    LEAVES_NOTHING.expect_no_loss(["each mapping of a buffer takes more memory"] * piles_up)
