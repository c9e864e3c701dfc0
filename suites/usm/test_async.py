"""Allocating and freeing in the order of a queue."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.usm.asynchronous import NATIVE, AsyncRig, allocator, rig, size_value
from ur_conformance.testing import Basis, Rule, installed_spec, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import expect_on_host, noise
from ur_conformance.testing.needs import USM_KINDS
from ur_conformance.testing.rig import batched

__all__ = ["rig"]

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
    "A queue allocates the size and kind that are asked, on its own device, or fails.",
    judges="urEnqueueUSM*AllocExp",
)
HAS_ITS_TYPE = Rule(
    "usm.async.event-type",
    "The event of an allocation or a free names that command.",
    judges="urEnqueueUSM*AllocExp",
)
IS_ORDERED = Rule(
    "usm.async.ordered",
    "An allocation or a free waits for its wait list, and takes its turn in its queue.",
    judges="urEnqueueUSM*Exp",
)
FREES_IN_TURN = Rule(
    "usm.async.frees-in-turn",
    "Memory is neither taken away nor given out again before the commands that its free follows are done.",
    Basis.GUIDE,
    judges="urEnqueueUSMFreeExp urEnqueueUSM*AllocExp",
)

SIZE = 256
QUEUE_KINDS = ["in-order", "out-of-order", batched("batched"), batched("out-of-order-batched")]


def allocating(kind):
    return lambda rig: rig.require_usm(kind) or (rig.queue, None, SIZE)


# The arguments of each function, but for the two that give back.
ARGUMENTS = {
    **{allocator(kind): allocating(kind) for kind in USM_KINDS},
    "urUSMPoolCreateExp": lambda rig: (rig.context, rig.device, {"flags": NATIVE}),
    "urUSMPoolGetDefaultDevicePoolExp": lambda rig: (rig.context, rig.device),
    "urUSMPoolGetDevicePoolExp": lambda rig: (rig.context, rig.device),
    "urUSMPoolSetDevicePoolExp": lambda rig: (rig.context, rig.device, rig.default_pool()),
    "urUSMPoolGetInfoExp": lambda rig: (rig.new_pool(), "USED_CURRENT_EXP"),
    "urUSMPoolSetInfoExp": lambda rig: (rig.new_pool(), "RELEASE_THRESHOLD_EXP", size_value(0), 8),
    "urUSMPoolSetThresholdExp": lambda rig: (rig.context, rig.device, rig.new_pool(), 0),
    "urUSMPoolTrimToExp": lambda rig: (rig.context, rig.device, rig.new_pool(), 0),
}


@pytest.mark.parametrize("function", [name for name in ARGUMENTS if name in installed_spec().functions])
def test_function_is_offered(rig, function):
    call = rig.runtime.attempt(function, *ARGUMENTS[function](rig))

    lacks_property = call.result == "UNSUPPORTED_ENUMERATION" and "propName" in call.arguments
    IS_OFFERED.require(call.ok or lacks_property, expected="SUCCESS", observed=call.result, judges=call)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_a_kernel_uses_the_memory(rig, kind):
    memory = rig.allocated(kind, SIZE)

    rig.run_kernel(memory, 0, SIZE)

    rig.expect(KEEPS_BYTES, memory)
    if kind != "DEVICE":
        expect_on_host(KEEPS_BYTES, memory)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_the_kind_of_memory(rig, kind):
    memory = rig.allocated(kind, SIZE)

    IS_AS_ASKED.expect(ask(rig.context, "USM_ALLOC_INFO_TYPE", memory.handle), equals=kind)


@pytest.mark.parametrize("pooled", ["default-pool", "own-pool"])
def test_each_queue_allocates_on_its_device(session, pooled):
    for each in AsyncRig.on_two_devices(session):
        pool = each.new_pool() if pooled == "own-pool" else None
        each.enqueue_free(each.allocated("DEVICE", SIZE, pool=pool).handle, pool=pool)

        memory = each.allocated("DEVICE", SIZE, pool=pool)

        IS_AS_ASKED.expect(ask(each.context, "USM_ALLOC_INFO_DEVICE", memory.handle), equals=each.device)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_the_type_of_an_allocation(rig, kind):
    _, event = rig.enqueue_allocation(kind, SIZE)

    HAS_ITS_TYPE.expect(event.info("COMMAND_TYPE"), equals=f"ENQUEUE_USM_{kind}_ALLOC_EXP")


def test_the_type_of_a_free(rig):
    event = rig.enqueue_free(rig.allocated("DEVICE", SIZE).handle)

    HAS_ITS_TYPE.expect(
        event.info("COMMAND_TYPE"), equals="ENQUEUE_USM_FREE_EXP", judges="urEnqueueUSMFreeExp"
    )


# A size to allocate, or which live allocation to free; and whether the host then waits for the queue.
sizes = st.integers(1, 300) | st.sampled_from([4096, 4097, 65536, 65537])
steps = st.tuples(st.booleans(), sizes, st.booleans())


@shared_by(6)
@pytest.mark.parametrize("kind", USM_KINDS)
@given(steps=st.lists(steps, min_size=3, max_size=8))
@example(
    steps=[(False, 64, False), (False, 64, False), (True, 2, False), (False, 300, False), (False, 9, True)]
)
def test_allocations_come_and_go(rig, kind, steps):
    live = []

    for frees, number, finishes in steps:
        if frees and live:
            rig.enqueue_free(live.pop(number % len(live)).handle)
        else:
            live.append(rig.allocated(kind, number))
        if finishes:
            rig.queue.finish()

    rig.expect(KEEPS_BYTES, *live)


def test_a_request_that_cannot_be_met(rig):
    memory = rig.allocated("DEVICE", SIZE)

    call = rig.runtime.attempt(allocator("DEVICE"), rig.queue, None, 1 << 50, phEvent=None)

    IS_AS_ASKED.require(not call.ok, expected="an error", observed="a pebibyte of memory")
    rig.expect(KEEPS_BYTES, memory, rig.allocated("DEVICE", SIZE))


def test_memory_outlives_the_queue_that_allocated_it(rig):
    with rig.new_queue() as queue:
        memory = rig.allocated("DEVICE", SIZE, queue=queue)
        rig.session.cleanup.forget(memory.handle)

    others = [rig.allocated("DEVICE", SIZE) for _ in range(2)]

    rig.expect(KEEPS_BYTES, memory, *others)
    rig.free(memory)


def enqueue_either(rig, command, queue):
    """Prepares the command, and gives what enqueues it."""
    if command == "reuse":
        rig.enqueue_free(rig.allocated("DEVICE", SIZE).handle, queue=queue)
        command = "DEVICE"
    if command != "free":
        return lambda after: rig.enqueue_allocation(command, SIZE, queue=queue, after=after)[1]
    memory = rig.allocated("DEVICE", SIZE)
    return lambda after: rig.enqueue_free(memory.handle, queue=queue, after=after)


@pytest.mark.parametrize("command", [*USM_KINDS, "reuse", "free"])
@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_waits_for_another_queue(rig, gate, kind, command):
    enqueue, earlier = enqueue_either(rig, command, rig.new_queue(kind)), rig.new_queue("out-of-order")
    held = gate.hold(earlier)
    earlier.flush()

    enqueue([held]).wait()

    gate.check(IS_ORDERED, "the command finished")


@pytest.mark.parametrize("command", ["DEVICE", "free"])
@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_takes_its_turn(rig, gate, kind, command):
    queue = rig.new_queue(kind)
    enqueue = enqueue_either(rig, command, queue)
    gate.hold(queue)

    enqueue([]).wait()

    gate.check(IS_ORDERED, "the command finished")


def check_free_follows_a_reader(rig, gate, queue, next_queue, **named):
    """The next allocation fits the freed memory exactly, and is written as early as it may be."""
    reading = rig.new_queue("out-of-order")
    memory, seen, other = rig.allocated("DEVICE", SIZE), rig.host(bytes(SIZE)), rig.host(noise(SIZE))
    read = reading.enqueue("USMMemcpy", False, seen, memory.handle, SIZE, after=[gate.hold(reading)])
    reading.flush()

    freed = rig.enqueue_free(memory.handle, queue=queue, after=[read], **named)
    taking = next_queue()
    pointer, allocated = rig.enqueue_allocation("DEVICE", SIZE, queue=taking)
    taking.enqueue("USMMemcpy", False, pointer, other, SIZE, after=[allocated]).wait()
    for event in filter(None, (freed, read)):
        event.wait()

    FREES_IN_TURN.expect(seen.read(SIZE), equals=bytes(memory.model))


@pytest.mark.parametrize(
    "event", [pytest.param({}, id="event"), pytest.param({"phEvent": None}, id="no-event")]
)
@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_the_same_queue_allocates_next(rig, gate, kind, event):
    queue = rig.new_queue(kind)

    check_free_follows_a_reader(rig, gate, queue, lambda: queue, **event)


@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_another_queue_allocates_next(rig, gate, kind):
    check_free_follows_a_reader(rig, gate, rig.new_queue(kind), lambda: rig.queue)


@pytest.mark.parametrize("kind", QUEUE_KINDS)
def test_the_queue_is_released_before_its_free(rig, gate, kind):
    queue = rig.new_queue(kind)

    check_free_follows_a_reader(rig, gate, queue, lambda: queue.release() or rig.queue, phEvent=None)


@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_a_chain_of_commands_without_events(rig, gate, kind):
    """As SYCL submits them to an in-order queue: only the queue orders allocation, use, free and reuse."""
    queue = rig.new_queue(kind)
    pairs = [(rig.host(noise(SIZE)), rig.host(bytes(SIZE))) for _ in range(3)]
    gate.hold(queue)

    for source, destination in pairs:
        pointer = rig.enqueue_allocation("DEVICE", SIZE, queue=queue, phEvent=None)
        queue.enqueue("USMMemcpy", False, pointer, source, SIZE, phEvent=None)
        queue.enqueue("USMMemcpy", False, destination, pointer, SIZE, phEvent=None)
        rig.enqueue_free(pointer, queue=queue, phEvent=None)
    queue.finish()

    for source, destination in pairs:
        FREES_IN_TURN.expect(destination.read(SIZE), equals=source.read(SIZE))
