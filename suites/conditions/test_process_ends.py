"""A process ends with objects alive or work pending, tears down late, starts again, or forks."""

import pytest

from ur_conformance.testing import NO_ONE_CALL, Basis, NotApplicable, Rule, kinds
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.exiting import CLEAN, how_it_exits, in_a_fork
from ur_conformance.testing.rig import Rig, batched
from ur_conformance.testing.target import only_adapter

EXITS_CLEANLY = Rule(
    "conditions.exit",
    "A process that exits, whatever it has left alive or pending, does not crash, hang or misuse the driver.",
    Basis.GUIDE,
    judges=NO_ONE_CALL,
)
STARTS_AGAIN = Rule(
    "conditions.second-start",
    "After urLoaderTearDown, the loader and its adapter can be started and used again.",
    judges="urAdapterGet",
)
WORKS_IN_A_FORK = Rule(
    "conditions.fork",
    "A process that was forked after the devices were found can use them. The specification is silent.",
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.own_process, pytest.mark.unbalanced]


def use_every_kind(session):
    """Create and use an object of each kind that the adapter has, and leave them all alive."""
    rig = Rig(session)
    for kind in (kind for kind in kinds.KINDS if kind.use):
        try:
            kind.require(rig)
            kind.use(rig, kind.make(rig))
        except NotApplicable:
            continue
    session.cleanup.finish_queues()


def copies(session):
    rig = Rig(session)
    prepared = BY_NAME["MemBufferCopy"].on(rig).prepare_now()
    prepared.enqueue(rig.new_queue()).wait()
    return prepared.result() == prepared.expected


def test_exit_with_objects_alive(session):
    EXITS_CLEANLY.expect(how_it_exits(session, lambda: use_every_kind(session)), equals=CLEAN)


# On a real driver, what becomes of work that runs while the driver is unloaded is a matter of chance.
@pytest.mark.simulated
@pytest.mark.parametrize("order", ["in-order", "out-of-order", batched("batched")])
def test_exit_with_work_pending(session, order):
    def leave_work():
        rig = Rig(session)
        queue = rig.new_queue(order)
        for name in ("KernelLaunch", "USMMemcpy", "MemBufferFill"):
            BY_NAME[name].on(rig).enqueue(queue)

    EXITS_CLEANLY.expect(how_it_exits(session, leave_work), equals=CLEAN)


# A real driver may have been unloaded by then, which no adapter can help.
@pytest.mark.simulated
def test_teardown_from_a_destructor(session):
    """SYCL's runtime releases its objects in a destructor, which runs after those of the adapter."""
    ending = how_it_exits(session, lambda: use_every_kind(session), in_destructor=session.close)

    EXITS_CLEANLY.expect(ending, equals=CLEAN)


def test_start_again_after_teardown(session):
    with session.cleanup.scope():
        copies(session)
    session.close()

    with STARTS_AGAIN.answering(), only_adapter(session.runtime, session.target):
        adapters = session.runtime.start()
    STARTS_AGAIN.expect(len(adapters), equals=1)
    session.once("adapter", lambda: adapters[0])

    with STARTS_AGAIN.answering():
        STARTS_AGAIN.expect(copies(session), equals=True)


# A real driver's threads and device files do not survive a fork.
@pytest.mark.simulated
def test_fork_after_start_up(session, device):
    WORKS_IN_A_FORK.expect(in_a_fork(session, lambda: copies(session)), equals=True)
