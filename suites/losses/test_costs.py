"""Commands that make the host wait, and driver objects that are created each time and never reused."""

import re

import pytest

from suites.losses.work import many_events
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule, kinds
from ur_conformance.testing.commands import each_command, takes_wait_list
from ur_conformance.testing.driver_objects import created_objects
from ur_conformance.testing.operands import UNPOOLED
from ur_conformance.testing.repeating import Repeater
from ur_conformance.testing.rig import Rig, batched
from ur_conformance.testing.target import scheduler

DOES_NOT_WAIT = Rule(
    "losses.host-wait",
    "A command that is not asked to block returns while earlier commands are still pending.",
    advisory=True,
)
RUNS_WHEN_POLLED = Rule(
    "losses.polling",
    "A command runs without a flush, if the host only asks for its status.",
    advisory=True,
    judges="urEventGetInfo",
)
REUSES = Rule(
    "losses.reuse",
    "Repeated work comes to reuse the driver's lists, queues, events and allocations.",
    Basis.DRIVER,
    advisory=True,
)

LETS_GO = Rule(
    "losses.reclaiming",
    "Once the host has seen commands end, the adapter gives up its references to their kernels and events.",
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.simulated, pytest.mark.unbalanced]
each_queue = pytest.mark.parametrize("kind", ["in-order", "out-of-order", batched("batched")])

# An adapter may fill a pool before it reuses anything: CUDA's has 128 streams.
ROUNDS = 140


def created_every_time(work, rounds):
    """The kinds of driver object that `work` creates in every round."""
    always = None
    for _ in range(rounds):
        before = created_objects()
        work()
        now = set(created_objects() - before)
        if not (always := now if always is None else always & now):
            break
    return always


@each_queue
@each_command()
def test_command_does_not_wait(session, rig, new_gate, command, kind):
    command.require_releasable_queue(session)
    waits = []
    for what in ["its queue", "its wait list"][: 1 + takes_wait_list(command)]:
        prepared, queue, gate = command.on(rig).prepare_now(), rig.new_queue(kind), new_gate(rig)
        held = gate.hold(queue) if what == "its queue" else gate.hold_on_new_queue("in-order")

        prepared.enqueue(queue, after=[held] * (what != "its queue"))
        queue.flush()

        waits += [f"{command.entry_point} or a flush waits for {what}"] * gate.passed
        queue.finish()
        held.wait()
        prepared.result()
    DOES_NOT_WAIT.expect_no_loss(waits, judges=prepared.call)


@pytest.mark.parametrize("kind", ["in-order", batched("batched"), batched("out-of-order-batched")])
@each_command(lambda command: command.name in ("KernelLaunch", "MemBufferWrite"))
def test_polling_submits_the_command(rig, command, kind):
    prepared, queue = command.on(rig).prepare_now(), rig.new_queue(kind)
    # An adapter may submit the first command of an idle queue at once.
    _, event = (prepared.enqueue(queue) for _ in range(2))
    event.info("COMMAND_EXECUTION_STATUS")

    scheduler.catch_up()

    is_pending = event.info("COMMAND_EXECUTION_STATUS") != "COMPLETE"
    never = f"{command.entry_point} does not run while its status is polled"
    RUNS_WHEN_POLLED.expect_no_loss([never] * is_pending)


def work_goes_on(rig, queue, last):
    for _ in range(8):
        scheduler.catch_up()
        rig.launch_on(queue, "empty", 1, [], phEvent=None)
        queue.flush()


SEEING_THE_END = {
    "urQueueFinish": lambda rig, queue, last: queue.finish(),
    "urEventWait": lambda rig, queue, last: last.wait(),
    "a blocking read": lambda rig, queue, last: queue.read(rig.allocate("DEVICE", 4), 4),
    "more work": work_goes_on,
}


@pytest.mark.parametrize(
    "kind", ["in-order", "out-of-order", *map(batched, ["batched", "out-of-order-batched"])]
)
def test_ended_commands_are_reclaimed(new_rig, kind):
    rig, held = new_rig, []
    for way, see_the_end in SEEING_THE_END.items():
        queue, kernel = rig.new_queue(kind), rig.kernel("empty")
        last = launched = queue.launch(kernel, [1], [])
        for _ in range(2):
            last = rig.launch_on(queue, "empty", 1, [], after=[last])

        see_the_end(rig, queue, last)

        things = {"the kernel": kernel, "the first event": launched, "the last event": last}
        held += (f"{way} leaves {name} held" for name, it in things.items() if it.info("REFERENCE_COUNT") > 1)
        queue.finish()
    LETS_GO.expect_no_loss(held)


@pytest.fixture
def new_rig(session):
    """A rig in a new context, whose caches have no spare objects that would hide a lack of reuse."""
    return Rig.in_new_context(session)


def expect_reuse(what, work, judges, rounds=ROUNDS):
    created = created_every_time(work, rounds)
    REUSES.expect_no_loss([f"each {what} creates a new {name}" for name in created], judges=judges)


@each_queue
@each_command(lambda command: not re.search("Map|Unmap|Timestamp", command.name))
def test_command_reuses_driver_objects(new_rig, command, kind):
    prepared, queue = command.on(new_rig).prepare_now(), new_rig.new_queue(kind)
    prepared.enqueue(queue).wait()
    repeat = Repeater(new_rig.runtime, prepared.call)

    expect_reuse(command.entry_point, lambda: (repeat(), queue.finish()), prepared.call)


@each_queue
@pytest.mark.parametrize("reclaim", ["flush", "wait", "poll"])
@each_command(lambda command: command.name in ("KernelLaunch", "MemBufferWrite"))
@pytest.mark.drivers("level_zero")
def test_queue_that_is_never_finished_reuses_driver_objects(new_rig, command, kind, reclaim):
    """The device keeps up, and the host only flushes, or waits for the last event, or asks for its status."""
    prepared, queue = command.on(new_rig).prepare_now(), new_rig.new_queue(kind)
    prepared.enqueue(queue).wait()
    repeat = Repeater(new_rig.runtime, prepared.call)

    def work():
        repeat(20)
        with prepared.enqueue(queue) as last:
            steps = {
                "flush": queue.flush,
                "wait": last.wait,
                "poll": lambda: last.info("COMMAND_EXECUTION_STATUS"),
            }
            steps[reclaim]()
        scheduler.catch_up()

    # An adapter may reclaim only after a thousand commands. The variants run fewer rounds, to save time.
    rounds = 80 if "+" in new_rig.session.target.name else 250
    expect_reuse(f"round of {command.entry_point} with a {reclaim}", work, prepared.call, rounds)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("kind", [kind.case() for kind in (kinds.QUEUE, kinds.BUFFER, kinds.EVENT)])
def test_new_object_reuses_driver_objects(session, new_rig, kind):
    def work():
        with session.cleanup.scope():
            kind.use(new_rig, kind.make(new_rig))

    expect_reuse(kind.name, work, kind.function("Release"), rounds=10)


@pytest.mark.drivers("level_zero")
def test_many_events_are_reused(new_rig):
    expect_reuse("round of many events", lambda: many_events(new_rig), "urEventRelease", rounds=4)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("kind", ["in-order", "out-of-order"])
def test_memory_that_a_queue_frees_is_reused(new_rig, kind):
    new_rig.require_yes("ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    queue = new_rig.new_queue(kind)

    def work():
        memory, allocated = queue.enqueue("USMDeviceAllocExp", None, UNPOOLED)
        queue.enqueue("USMFreeExp", None, memory, after=[allocated])

    created = created_every_time(work, rounds=4) & {"device memory"}

    REUSES.expect_no_loss(
        [f"each allocation in order creates a new {name}" for name in created],
        judges="urEnqueueUSMDeviceAllocExp",
    )
