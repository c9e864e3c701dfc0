"""Buffers made from each form of native memory, and images made from native images of each shape."""

from functools import partial

import pytest

from suites.lifetime.features import NATIVE
from suites.lifetime.interop import adopt, form
from suites.lifetime.native_rules import ADOPTED_WORKS, CONTENT_RETURNS, OWNED_IS_RELEASED, SHARES_STATE
from ur_bindings import HostMemory
from ur_conformance.testing import kinds
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.operands import DATA, SIZE, through

buffer_form = partial(form, needs=NATIVE[kinds.BUFFER])
FORMS = [
    buffer_form("device"),
    buffer_form("host"),
    buffer_form("shared", "level_zero"),
    buffer_form("shared-by-all", "level_zero"),
    buffer_form("application", "opencl"),
    buffer_form("part", "opencl"),
]
each_form = pytest.mark.parametrize("form", FORMS)
HALF = SIZE // 2


@pytest.fixture
def initial():
    """Test data that differs for each test, so that what an earlier test left in memory cannot match it."""
    return noise(SIZE)


def read_in_a_kernel(rig, queue, buffer):
    rig.launch_on(queue, "copy", SIZE // 4, [copy := rig.context.buffer(SIZE), buffer]).wait()
    return queue.read(copy, SIZE)


def read_in_a_mapping(rig, queue, buffer):
    """Reads the buffer by mapping each half in turn, to check that the adapter applies a map's offset."""
    parts = []
    for offset in 0, HALF:
        _, mapped = queue.enqueue("MemBufferMap", buffer, True, "READ", offset, HALF)
        parts.append(mapped.read(HALF))
        queue.enqueue("MemUnmap", buffer, mapped).wait()
    return b"".join(parts)


def write_in_a_kernel(rig, queue, buffer):
    rig.launch_on(queue, "copy", SIZE // 4, [buffer, rig.host(DATA)]).wait()


def write_in_a_mapping(rig, queue, buffer):
    for offset in 0, HALF:
        _, mapped = queue.enqueue("MemBufferMap", buffer, True, {"READ", "WRITE"}, offset, HALF)
        mapped.write(DATA[offset : offset + HALF])
        queue.enqueue("MemUnmap", buffer, mapped).wait()


READERS = {
    "read": lambda rig, queue, buffer: queue.read(buffer, SIZE),
    "kernel": read_in_a_kernel,
    "map": read_in_a_mapping,
}
WRITERS = {
    "write": lambda rig, queue, buffer: queue.write(buffer, DATA),
    "kernel": write_in_a_kernel,
    "map": write_in_a_mapping,
}


@each_form
@pytest.mark.parametrize("reader", READERS)
def test_buffer_has_the_memorys_content(session, rig, maker, queue, form, reader, initial):
    buffer = adopt(session, kinds.BUFFER, maker.memory(form, initial))

    SHARES_STATE.expect(READERS[reader](rig, queue, buffer), equals=initial)


@each_form
@pytest.mark.parametrize("writer", WRITERS)
def test_memory_has_what_the_buffer_was_given(session, rig, maker, form, writer, initial):
    """The native memory is read after the buffer's release, since an adapter may work on a copy till then."""
    native = maker.memory(form, initial)

    with session.cleanup.scope():
        WRITERS[writer](rig, rig.new_queue(), adopt(session, kinds.BUFFER, native))

    SHARES_STATE.expect(maker.content(native, SIZE), equals=DATA)


@each_form
def test_unused_buffer_leaves_the_memory_as_it_was(session, maker, form, initial):
    adopt(session, kinds.BUFFER, native := maker.memory(form, initial)).release()

    SHARES_STATE.expect(maker.content(native, SIZE), equals=initial)


@each_form
def test_buffer_is_at_least_as_large_as_was_asked(session, maker, form, initial):
    """The buffer's SIZE may exceed the size that was allocated, since a driver may round that up."""
    size = adopt(session, kinds.BUFFER, maker.memory(form, initial)).info("SIZE")

    ADOPTED_WORKS.require(size >= SIZE, expected=f"{SIZE} or more", observed=size)


@pytest.mark.parametrize("form", FORMS[:-1])
def test_sub_buffer_has_the_memorys_content(session, maker, queue, device, form, initial):
    origin = max(device.info("MEM_BASE_ADDR_ALIGN") // 8, SIZE)
    buffer = adopt(session, kinds.BUFFER, maker.memory(form, bytes(origin) + initial))

    SHARES_STATE.expect(queue.read(buffer.sub_buffer(origin, SIZE), SIZE), equals=initial)


@pytest.mark.parametrize("form", FORMS[:3])
def test_memory_is_used_on_two_devices(session, two_rigs, second_maker, form, initial):
    """A buffer made from the second device's native memory can be read and written by the first device."""
    first, second = (rig.new_queue() for rig in two_rigs)
    buffer = adopt(session, kinds.BUFFER, second_maker.memory(form, initial), context=two_rigs[0].context)

    before = first.read(buffer, SIZE)
    first.write(buffer, DATA)
    first.finish()

    SHARES_STATE.expect(before + second.read(buffer, SIZE), equals=initial + DATA)


@pytest.mark.parametrize("form", FORMS[:3])
def test_memory_has_what_another_device_wrote(session, two_rigs, second_maker, form, initial):
    native = second_maker.memory(form, initial)

    with session.cleanup.scope():
        buffer = adopt(session, kinds.BUFFER, native, context=two_rigs[0].context)
        two_rigs[0].new_queue().write(buffer, DATA)

    CONTENT_RETURNS.expect(second_maker.content(native, SIZE), equals=DATA)


@each_form
def test_owned_memory_is_released_after_use(session, rig, driver, native_state, maker, form, initial):
    driver.watch("buffer", native := maker.give_away(maker.memory(form, initial)))

    with session.cleanup.scope():
        through(rig.new_queue(), adopt(session, kinds.BUFFER, native, owned=True))

    judges = "urMemBufferCreateWithNativeHandle urMemRelease"
    OWNED_IS_RELEASED.expect(native_state(kinds.BUFFER, native), equals="released", judges=judges)


@kinds.IMAGE.needs
@NATIVE[kinds.IMAGE]
@pytest.mark.parametrize("shape", [(16,), (8, 2), (4, 2, 2)], ids=["1D", "2D", "3D"])
def test_image_has_the_drivers_pixels(ur, context, device, queue, shape, initial):
    original, region, pixels = context.image(shape), (*shape, 1, 1)[:3], HostMemory(SIZE)
    queue.enqueue("MemImageWrite", original, True, (0, 0, 0), region, 0, 0, initial, phEvent=None)
    described = {name: original.made_with[name] for name in ("pImageFormat", "pImageDesc")}
    image = ur.call("urMemImageCreateWithNativeHandle", original.native(device), context, **described)

    queue.enqueue("MemImageRead", image, True, (0, 0, 0), region, 0, 0, pixels, phEvent=None)

    SHARES_STATE.expect(pixels.data, equals=initial)
