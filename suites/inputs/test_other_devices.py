"""Commands whose objects belong to, or were last used on, different devices and queues of one context."""

import pytest

from ur_bindings import Context
from ur_conformance.testing import Basis, Rule, kinds, needs
from ur_conformance.testing.byte_model import noise
from ur_conformance.testing.commands import BY_NAME, each_command
from ur_conformance.testing.operands import SIZE, Buffer, Global, Image, through
from ur_conformance.testing.rig import Rig

ANY_DEVICE = Rule(
    "inputs.any-device",
    "A command or an object works on every device of a context, not only on the first.",
)
OF_THE_CONTEXT = Rule(
    "inputs.of-the-context",
    "Buffers, images, samplers, host memory and events work together on every queue of their context.",
    Basis.GUIDE,
    judges="urEnqueue*",
)


def uses(*operands):
    return lambda command: command.source in operands or command.destination in operands


def put(queue, buffer, data):
    """Writes the data and finishes the queue, since a blocking write may return before the data arrives."""
    queue.write(buffer, data)
    queue.finish()


@pytest.fixture
def data():
    """Random bytes. Memory that an adapter fails to fill must not hold the right bytes from before."""
    return noise(SIZE)


@pytest.fixture
def rigs(session):
    return Rig.on_two_devices(session)


def check_command(rule, prepared, queue):
    """Runs a prepared command on the queue, and checks its result."""
    with rule.answering():
        prepared.enqueue(queue).wait()
    rule.expect(prepared.result(), equals=prepared.expected, judges=prepared.call)


@pytest.mark.drivers("level_zero", "cuda", "hip")
@each_command()
def test_command_in_a_context_without_the_first_device(session, rig, command):
    """A command must work in a context of only the last device, right after a call on the first device."""
    last = needs.several_devices(session)[-1]
    other = Rig(session, session.once(("context of", last), lambda: Context.create([last])), last)
    prepared, queue = command.on(other).prepare_now(), other.new_queue()
    through(rig.new_queue(), rig.context.buffer(SIZE))

    check_command(ANY_DEVICE, prepared, queue)


@each_command(uses(Global))
@pytest.mark.drivers("level_zero")
def test_variable_of_a_second_device(rigs, command):
    check_command(ANY_DEVICE, command.on(rigs[1]).prepare_now(), rigs[1].new_queue())


KINDS = [kinds.QUEUE, kinds.SUB_BUFFER, kinds.IMAGE, kinds.SAMPLER]
KINDS += [kinds.POOL, kinds.PHYSICAL_MEMORY, kinds.COMMAND_BUFFER]


@pytest.mark.parametrize("kind", [kind.case() for kind in KINDS])
def test_object_on_a_second_device(rigs, kind):
    with ANY_DEVICE.answering():
        made = kind.make(rigs[1])
        ANY_DEVICE.expect(kind.works(rigs[1], made), equals=True, judges=made)


@each_command(lambda command: uses(Buffer, Image)(command) and command.name != "KernelLaunch-buffers")
def test_operands_are_written_and_read_on_another_device(rigs, command):
    check_command(OF_THE_CONTEXT, command.on(rigs[0]).prepare_now(), rigs[1].new_queue())


@pytest.mark.parametrize("runner", [0, 1], ids=["where-the-source-is", "where-the-destination-is"])
def test_kernel_with_a_buffer_from_each_device(rigs, runner, data):
    queues, (source, to) = [rig.new_queue() for rig in rigs], (rigs[0].context.buffer(SIZE) for _ in rigs)
    put(queues[0], source, data)
    put(queues[1], to, data[::-1])

    rigs[runner].launch_on(queues[runner], "copy", SIZE // 8, [to, source]).wait()

    half_copied = data[: SIZE // 2] + data[::-1][SIZE // 2 :]
    OF_THE_CONTEXT.expect(queues[runner].read(to, SIZE), equals=half_copied, judges="urEnqueueKernelLaunch*")


def test_kernel_with_one_buffer_twice(rigs, data):
    """One buffer may be two arguments. An adapter that locks each argument to migrate it could deadlock."""
    first, second = (rig.new_queue() for rig in rigs)
    put(first, buffer := rigs[0].context.buffer(SIZE), data)

    rigs[1].launch_on(second, "copy", SIZE // 4, [buffer, buffer]).wait()

    OF_THE_CONTEXT.expect(first.read(buffer, SIZE), equals=data, judges="urEnqueueKernelLaunch*")


def test_buffer_moves_only_once_its_pending_write_is_done(rigs, new_gate, data):
    gate, (first, second) = new_gate(rigs[0]), (rig.new_queue() for rig in rigs)
    first.write(buffer := rigs[0].context.buffer(SIZE), bytes(SIZE))
    to, source = rigs[1].host(bytes(SIZE)), rigs[0].host(data)
    gate.hold(first)
    written = first.enqueue("MemBufferWrite", buffer, False, 0, SIZE, source)
    first.flush()

    rigs[1].launch_on(second, "copy", SIZE // 4, [to, buffer], after=[written]).wait()

    OF_THE_CONTEXT.expect(to.read(SIZE), equals=data)


@pytest.mark.parametrize("unmapper", [0, 1], ids=["another-queue", "another-device"])
def test_mapping_is_ended_elsewhere(rigs, unmapper, data):
    queue, buffer = rigs[0].new_queue(), rigs[0].context.buffer(SIZE)
    queue.write(buffer, bytes(SIZE))
    _, mapped = queue.enqueue("MemBufferMap", buffer, True, {"READ", "WRITE"}, 0, SIZE)
    mapped.write(data)

    with OF_THE_CONTEXT.answering():
        rigs[unmapper].new_queue().enqueue("MemUnmap", buffer, mapped).wait()

    OF_THE_CONTEXT.expect(queue.read(buffer, SIZE), equals=data, judges="urEnqueueMemUnmap")


def test_host_memory_is_passed_between_devices(rigs, data):
    source, between, to = (rigs[0].host(content) for content in (data, bytes(SIZE), bytes(SIZE)))
    written = rigs[0].launch_on(first := rigs[0].new_queue(), "copy", SIZE // 4, [between, source])
    first.flush()

    rigs[1].launch_on(rigs[1].new_queue(), "copy", SIZE // 4, [to, between], after=[written]).wait()

    OF_THE_CONTEXT.expect(to.read(SIZE), equals=data)


@pytest.mark.parametrize("name", ["KernelLaunch", "USMMemcpy", "EventsWait", "EventsWaitWithBarrier"])
@pytest.mark.parametrize("pending", [0, 1], ids=["other-device", "own-device"])
def test_wait_list_with_an_event_of_each_device(rigs, new_gate, name, pending):
    prepared, gate = BY_NAME[name].on(rigs[1]), new_gate(rigs[pending])
    queues = [rig.new_queue() for rig in rigs]
    events = [gate.hold(q) if index == pending else q.enqueue("EventsWait") for index, q in enumerate(queues)]
    for queue in queues:
        queue.flush()

    prepared.enqueue(rigs[1].new_queue(), after=events).wait()

    gate.check(OF_THE_CONTEXT, "the command finished")
