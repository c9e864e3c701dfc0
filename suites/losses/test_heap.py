"""Work of several commands, after which the adapter's heap should be as it was before their context."""

import pytest

from suites.losses import work
from suites.losses.work import MIXED, commands
from ur_bindings import Context
from ur_conformance.testing import NO_ONE_CALL, Rule
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.conditions import outcome, require_plain_call
from ur_conformance.testing.rig import OUT_OF_ORDER, QUEUES, settle_queues

LEAVES_NOTHING = Rule(
    "losses.heap",
    "Once its context is released, a piece of work has left nothing on the adapter's heap.",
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
    "linked": work.compiled_and_linked,
}
# The first rounds may fill caches that last as long as the process.
ROUNDS = 3


@pytest.mark.parametrize("name", WORK)
def test_work_leaves_nothing(session, name):
    scenario = work.scenario("", WORK[name])

    def blocks_left():
        before = len(heap.blocks)
        with heap.counting(), session.cleanup.scope():
            require_plain_call(
                scenario, outcome(session, scenario, None, [Context.create([session.device])], True)
            )
            settle_queues(session)
        return len(heap.blocks) - before

    with watching_the_heap(session) as heap:
        leaks = all(blocks_left() > 0 for _ in range(ROUNDS))

    LEAVES_NOTHING.expect_no_new([f"the work '{name}' leaks on the adapter's heap"] * leaks)
