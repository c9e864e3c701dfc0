"""Asynchronous USM: allocations and frees that are commands of a queue."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.usm.asynchronous import Pool, allocator, require_async
from ur_conformance.testing import Basis, Rule, installed_spec, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig, noise
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.needs import USM_KINDS
from ur_conformance.testing.rig import batched

IS_OFFERED = Rule(
    "usm.async.offered",
    "A device that has asynchronous allocation has each function of that extension.",
    Basis.GUIDE,
)
KEEPS_BYTES = Rule(
    "usm.async.keeps-bytes",
    "Memory that a queue allocated keeps its own bytes until it is freed.",
    judges="urEnqueueUSM*AllocExp",
)
IS_AS_ASKED = Rule(
    "usm.async.as-asked",
    "A queue allocates the requested size and kind of memory on its own device, or returns an error.",
    judges="urEnqueueUSM*AllocExp",
)
HAS_ITS_TYPE = Rule(
    "usm.async.event-type",
    "The event of an allocation or a free names that command.",
    judges="urEnqueueUSM*AllocExp",
)
IS_ORDERED = Rule(
    "usm.async.ordered",
    "An allocation or a free waits for its wait list, and for the earlier commands of an in-order queue.",
    judges="urEnqueueUSM*Exp",
)
FREES_IN_TURN = Rule(
    "usm.async.frees-in-turn",
    "Memory is neither released nor reused until the commands that its free waits for have finished.",
    Basis.GUIDE,
    judges="urEnqueueUSMFreeExp urEnqueueUSM*AllocExp",
)

SIZE = 256
QUEUE_KINDS = ["in-order", "out-of-order", batched("batched"), batched("out-of-order-batched")]


@pytest.fixture
def pool(rig):
    """A null pool, with which the adapter allocates from the device's current pool."""
    return Pool(rig)


# The functions of the extension, except the two that free memory or destroy a pool.
VERBS = ["Create", "GetDefaultDevicePool", "GetDevicePool", "SetDevicePool"]
VERBS += ["GetInfo", "SetInfo", "SetThreshold", "TrimTo"]
FUNCTIONS = [*map(allocator, USM_KINDS), *(f"urUSMPool{verb}Exp" for verb in VERBS)]


@pytest.mark.parametrize("function", [name for name in FUNCTIONS if name in installed_spec().functions])
def test_function_is_offered(session, function):
    require_async(rig := CallRig(session, function))
    query = {"propName": "USED_CURRENT_EXP"} if function == "urUSMPoolGetInfoExp" else {}

    call = rig.attempt(function, **query)

    lacks_property = call.result == "UNSUPPORTED_ENUMERATION" and "propName" in call.arguments
    IS_OFFERED.require(call.ok or lacks_property, expected="SUCCESS", observed=call.result, judges=call)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_a_kernel_uses_the_memory(rig, pool, kind):
    memory = pool.allocate(kind, SIZE)

    rig.run_kernel(memory, 0, SIZE)

    rig.expect(KEEPS_BYTES, memory)
    if kind != "DEVICE":
        memory.expect_on_host(KEEPS_BYTES)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_the_kind_of_memory(rig, pool, kind):
    memory = pool.allocate(kind, SIZE)

    IS_AS_ASKED.expect(ask(rig.context, "USM_ALLOC_INFO_TYPE", memory.handle), equals=kind)


@pytest.mark.parametrize("pooled", ["default-pool", "own-pool"])
def test_each_queue_allocates_on_its_device(session, pooled):
    for each in TrackingRig.on_two_devices(session):
        pool = Pool.create(each) if pooled == "own-pool" else Pool(each)
        pool.enqueue_free(pool.allocate("DEVICE", SIZE).handle)

        memory = pool.allocate("DEVICE", SIZE)

        IS_AS_ASKED.expect(ask(each.context, "USM_ALLOC_INFO_DEVICE", memory.handle), equals=each.device)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_the_type_of_an_allocation(pool, kind):
    _, event = pool.enqueue_allocation(kind, SIZE)

    HAS_ITS_TYPE.expect(event.info("COMMAND_TYPE"), equals=f"ENQUEUE_USM_{kind}_ALLOC_EXP")


def test_the_type_of_a_free(pool):
    event = pool.enqueue_free(pool.allocate("DEVICE", SIZE).handle)

    HAS_ITS_TYPE.expect(event.info("COMMAND_TYPE"), equals="ENQUEUE_USM_FREE_EXP", judges=event)


sizes = st.integers(1, 300) | st.sampled_from([4096, 4097, 65536, 65537])
# Whether to free; the size to allocate or the allocation to free; and whether to finish the queue then.
steps = st.tuples(st.booleans(), sizes, st.booleans())


@shared_by(6)
@pytest.mark.parametrize("kind", USM_KINDS)
@given(steps=st.lists(steps, min_size=3, max_size=8))
@example(steps=[*[(False, 64, False)] * 2, (True, 2, False), (False, 300, False), (False, 9, True)])
def test_allocations_come_and_go(rig, pool, kind, steps):
    live = []

    for frees, number, finishes in steps:
        if frees and live:
            pool.enqueue_free(live.pop(number % len(live)).handle)
        else:
            live.append(pool.allocate(kind, number))
        if finishes:
            rig.queue.finish()

    rig.expect(KEEPS_BYTES, *live)


def test_a_request_that_cannot_be_met(rig, pool):
    memory = pool.allocate("DEVICE", SIZE)

    call = rig.runtime.attempt(allocator("DEVICE"), rig.queue, None, 1 << 50, phEvent=None)

    IS_AS_ASKED.require(not call.ok, expected="an error", observed="a pebibyte of memory")
    rig.expect(KEEPS_BYTES, memory, pool.allocate("DEVICE", SIZE))


def test_memory_outlives_the_queue_that_allocated_it(rig, pool):
    with rig.new_queue() as queue:
        memory = pool.allocate("DEVICE", SIZE, queue)
        rig.session.cleanup.forget(memory.handle)

    others = [pool.allocate("DEVICE", SIZE) for _ in range(2)]

    rig.expect(KEEPS_BYTES, memory, *others)
    pool.free(memory.handle)


def prepare(pool, command, queue):
    """Sets up an allocation or a free, and returns a function that enqueues it after a wait list."""
    if command == "reuse":
        pool.enqueue_free(pool.allocate("DEVICE", SIZE).handle, queue)
        command = "DEVICE"
    if command != "free":
        return lambda after: pool.enqueue_allocation(command, SIZE, queue, after=after)[1]
    memory = pool.allocate("DEVICE", SIZE)
    return lambda after: pool.enqueue_free(memory.handle, queue, after=after)


@pytest.mark.parametrize("command", [*USM_KINDS, "reuse", "free"])
@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_waits_for_another_queue(rig, pool, gate, kind, command):
    enqueue = prepare(pool, command, rig.new_queue(kind))

    enqueue([gate.hold_on_new_queue()]).wait()

    gate.check(IS_ORDERED, "the command finished")


@pytest.mark.parametrize("command", ["DEVICE", "free"])
@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_takes_its_turn(rig, pool, gate, kind, command):
    queue = rig.new_queue(kind)
    enqueue = prepare(pool, command, queue)
    gate.hold(queue)

    enqueue([]).wait()

    gate.check(IS_ORDERED, "the command finished")


def check_free_follows_a_reader(rig, pool, gate, queue, next_queue, **named):
    """Frees memory that a pending copy reads, and checks that the next allocation does not overwrite it."""
    reading = rig.new_queue("out-of-order")
    memory, seen, other = pool.allocate("DEVICE", SIZE), rig.host(bytes(SIZE)), rig.host(noise(SIZE))
    read = reading.enqueue("USMMemcpy", False, seen, memory.handle, SIZE, after=[gate.hold(reading)])
    reading.flush()

    freed = pool.enqueue_free(memory.handle, queue, after=[read], **named)
    taking = next_queue()
    pointer, allocated = pool.enqueue_allocation("DEVICE", SIZE, taking)
    taking.enqueue("USMMemcpy", False, pointer, other, SIZE, after=[allocated]).wait()
    for event in filter(None, (freed, read)):
        event.wait()

    FREES_IN_TURN.expect(seen.read(SIZE), equals=bytes(memory.model))


@pytest.mark.parametrize("event", [{}, {"phEvent": None}], ids=["event", "no-event"])
@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_the_same_queue_allocates_next(rig, pool, gate, kind, event):
    queue = rig.new_queue(kind)

    check_free_follows_a_reader(rig, pool, gate, queue, lambda: queue, **event)


@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_another_queue_allocates_next(rig, pool, gate, kind):
    check_free_follows_a_reader(rig, pool, gate, rig.new_queue(kind), lambda: rig.queue)


@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_the_queue_is_released_before_its_free(rig, pool, gate, kind):
    queue = rig.new_queue(kind)

    check_free_follows_a_reader(rig, pool, gate, queue, lambda: queue.release() or rig.queue, phEvent=None)


@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_a_chain_of_commands_without_events(rig, pool, gate, kind):
    """As in SYCL, only the in-order queue orders the allocation, use, free and reuse of the memory."""
    queue = rig.new_queue(kind)
    pairs = [(rig.host(noise(SIZE)), rig.host(bytes(SIZE))) for _ in range(3)]
    gate.hold(queue)

    for source, destination in pairs:
        pointer = pool.enqueue_allocation("DEVICE", SIZE, queue, phEvent=None)
        queue.enqueue("USMMemcpy", False, pointer, source, SIZE, phEvent=None)
        queue.enqueue("USMMemcpy", False, destination, pointer, SIZE, phEvent=None)
        pool.enqueue_free(pointer, queue, phEvent=None)
    queue.finish()

    for source, destination in pairs:
        FREES_IN_TURN.expect(destination.read(SIZE), equals=source.read(SIZE))
