"""Retaining and releasing, in every order that the API allows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ur_bindings import Context
from ur_conformance.testing import NO_ONE_CALL, Rule, kinds, machine_lacks, requires
from ur_conformance.testing.kinds import KINDS, references_gained
from ur_conformance.testing.mirror import LAUNCH
from ur_conformance.testing.needs import sub_devices, sub_devices_of
from ur_conformance.testing.operands import DATA, SIZE, pending_write, through
from ur_conformance.testing.rig import OUT_OF_ORDER, Rig
from ur_conformance.testing.target import overwrite_freed_memory

COUNTED = Rule(
    "lifetime.references.counted",
    "Retain adds one reference and release takes one away, except on a root device, where neither does.",
    judges="ur*Retain ur*Release",
)
STILL_WORKS = Rule(
    "lifetime.references.works-while-referenced",
    "An object works for as long as a reference to it is left, whatever else has been released.",
)
STILL_COMPLETES = Rule(
    "lifetime.references.commands-outlive-handles",
    "A command completes even if its queue or its event is released first.",
)
KEEPS_ITS_PARENT = Rule(
    "lifetime.references.keeps-its-parent",
    "An object retains its parent, such as its context, and works after the caller releases the parent.",
    advisory=True,
)


def up_and_down(thing):
    """Retains the object twice and releases it twice. Returns its reference count's rise after each call."""
    return references_gained(thing, thing.retain, thing.retain, thing.release, thing.release)


@pytest.mark.parametrize("kind", [kind.case() for kind in KINDS if kind.use])
def test_object_survives_release_of_extra_references(rig, kind):
    thing = kind.make(rig)

    for step in (thing.retain, thing.retain, thing.release, thing.release):
        step()

    judges = [kind.function("Retain"), kind.function("Release")]
    STILL_WORKS.expect(kind.works(rig, thing), equals=True, judges=judges)


@given(order=st.permutations([kinds.QUEUE, kinds.BUFFER, kinds.SUB_BUFFER, kinds.EVENT, kinds.KERNEL]))
def test_objects_of_a_context_are_released_in_any_order(rig, order):
    things = {kind: kind.make(rig) for kind in sorted(order, key=KINDS.index)}

    for kind in order:
        STILL_WORKS.expect(kind.works(rig, things[kind]), equals=True, detail=kind.name, judges=NO_ONE_CALL)
        things[kind].release()


def test_adapter_counts_references(adapter):
    COUNTED.expect(up_and_down(adapter), equals=[1, 2, 1, 0])


def test_getting_an_adapter_takes_a_reference(ur, adapter):
    found = []

    def release_found():
        for each in found:
            each.release()

    counts = references_gained(adapter, lambda: found.extend(ur.listed("urAdapterGet")), release_found)

    COUNTED.expect(counts, equals=[1, 0], judges="urAdapterGet urAdapterRelease")


def test_root_device_counts_nothing(device):
    COUNTED.expect(up_and_down(device), equals=[0, 0, 0, 0])


def test_sub_device_counts_references(session):
    COUNTED.expect(up_and_down(sub_devices(session)[0]), equals=[1, 2, 1, 0])


@pytest.mark.per_install
def test_loader_config_counts_references(session):
    COUNTED.expect(up_and_down(session.runtime.call("urLoaderConfigCreate")), equals=[1, 2, 1, 0])


def test_device_is_partitioned_again_after_its_parts_are_released(session):
    parent = sub_devices(session)[0].info("PARENT_DEVICE")
    for part in sub_devices_of(parent):
        part.release()

    part = sub_devices_of(parent)[-1]
    context = Context.create([part])

    seen = through(context.queue(part), context.buffer(SIZE))
    STILL_WORKS.expect(seen, equals=DATA, judges="urDeviceRelease urDevicePartition")


@pytest.mark.own_process
def test_released_queue_finishes_its_commands(device, context, queue):
    overwrite_freed_memory()
    buffer, doomed = context.buffer(SIZE), context.queue(device)
    queue.write(buffer, bytes(SIZE))
    # A blocking write need only have taken its data, so another queue could still overtake it.
    queue.finish()
    written = pending_write(doomed, buffer)

    doomed.release()

    STILL_COMPLETES.expect(queue.read(buffer, SIZE, after=[written]), equals=DATA, judges="urQueueRelease")


@pytest.mark.own_process
def test_out_of_order_queues_are_released_while_busy(session, rig, context, queue):
    """Releasing a busy queue is safe, even if a driver's own thread then drops its last reference."""
    requires(rig.offers(OUT_OF_ORDER), machine_lacks("out-of-order queues"))
    scratch, buffer = context.buffer(SIZE), context.buffer(SIZE)

    for _ in range(10 if session.target.simulated else 500):
        with context.queue(rig.device, OUT_OF_ORDER) as doomed, pending_write(doomed, scratch) as first:
            doomed.enqueue("MemBufferWrite", scratch, False, 0, SIZE, DATA, after=[first]).release()

        STILL_COMPLETES.expect(through(queue, buffer), equals=DATA, judges="urQueueRelease")


@pytest.mark.own_process
def test_kernel_is_used_again_after_its_buffers_are_released(session):
    """With two devices, an adapter remembers a kernel's buffers to migrate them, and may use freed ones."""
    rig, _ = Rig.on_two_devices(session)
    queue, kernel = rig.new_queue(), rig.program("basic").kernel("copy")
    overwrite_freed_memory()

    for kind in ["BUFFER", "DEVICE"] * 10:
        with session.cleanup.scope():
            to, source = (rig.allocate(kind, SIZE) for _ in range(2))
            queue.write(source, DATA)
            queue.launch(kernel, [SIZE // 4], [to, source])
            STILL_WORKS.expect(queue.read(to, SIZE), equals=DATA, judges=LAUNCH)


def test_command_of_a_released_event_completes(context, queue):
    buffer = context.buffer(SIZE)
    queue.write(buffer, bytes(SIZE))

    pending_write(queue, buffer).release()

    STILL_COMPLETES.expect(queue.read(buffer, SIZE), equals=DATA, judges="urEventRelease")


def release_first(parent, make_child):
    """Checks that the object from `make_child()` retains `parent`. Releases `parent`, returns the object."""
    with KEEPS_ITS_PARENT.answering():
        before = parent.info("REFERENCE_COUNT")
    child = make_child()
    gained = parent.info("REFERENCE_COUNT") - before
    KEEPS_ITS_PARENT.require(gained > 0, expected="a reference to the parent", observed="none", judges=child)
    parent.release()
    return child


@pytest.mark.parametrize(
    "kind", [kind.case() for kind in (kinds.QUEUE, kinds.BUFFER, kinds.IMAGE, kinds.POOL)]
)
def test_context_is_released_before_its_object(session, device, kind):
    rig = Rig(session, Context.create([device]))

    thing = release_first(rig.context, lambda: kind.make(rig))

    KEEPS_ITS_PARENT.expect(kind.works(rig, thing), equals=True, judges="urContextRelease")


def test_program_is_released_before_its_kernel(rig):
    program = kinds.PROGRAM.make(rig)

    kernel = release_first(program, lambda: program.kernel("affine"))

    KEEPS_ITS_PARENT.expect(kinds.KERNEL.works(rig, kernel), equals=True, judges=kernel)


def test_buffer_is_released_before_its_sub_buffer(rig, context):
    buffer = context.buffer(2 * SIZE)

    part = release_first(buffer, lambda: buffer.sub_buffer(0, SIZE))

    KEEPS_ITS_PARENT.expect(kinds.SUB_BUFFER.works(rig, part), equals=True, judges=part)
