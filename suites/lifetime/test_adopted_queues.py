"""Queues made from each form of native queue, such as a CUDA stream or a Level Zero command list."""

import pytest

from suites.lifetime import native_rules as rules
from suites.lifetime.features import NATIVE, native_command_queue
from suites.lifetime.interop import form, new_queue
from suites.lifetime.native_rules import ADOPTED_WORKS, SHARES_STATE
from ur_conformance.testing import Rule, kinds
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.operands import DATA, SIZE, through

FOLLOWS_DEFAULT_STREAM = Rule(
    "lifetime.native.default-stream",
    "A CUDA queue that uses the default stream, or synchronises with it, runs after that stream's work.",
    judges="urQueueCreate",
)

pytestmark = NATIVE[kinds.QUEUE].mark

IN_ORDER = ["in-order", form("synchronous", "level_zero"), form("blocking", "cuda", "hip")]
DEFAULT_STREAM = form("default", "cuda", "hip")
COMMAND_QUEUE = form("command-queue", "level_zero", needs=native_command_queue)
OWNABLE = [*IN_ORDER, COMMAND_QUEUE, form("out-of-order", "opencl", "level_zero")]
# An adapter may send each of these commands to a different engine or stream.
COMMANDS = ["KernelLaunch", "USMMemcpy", "MemBufferFill", "MemBufferRead"]
ADOPT = "urQueueCreateWithNativeHandle"

each_form = pytest.mark.parametrize("form", [*OWNABLE, DEFAULT_STREAM])


def pending_copy(rig, maker, native):
    """Enqueues a copy of DATA directly on the native queue, and returns the destination buffer."""
    to, source, queue = rig.context.buffer(SIZE), rig.context.buffer(SIZE), rig.new_queue()
    queue.write(to, bytes(SIZE))
    queue.write(source, DATA)
    queue.finish()
    maker.copy(native, to.native(rig.device), source.native(rig.device), SIZE)
    return to


@each_form
@pytest.mark.parametrize("name", COMMANDS)
def test_commands_keep_their_order(rig, maker, form, name):
    prepared, (queue, _) = BY_NAME[name].on(rig), new_queue(maker, form)

    with ADOPTED_WORKS.answering():
        writes = prepared.prepare(queue)
        prepared.enqueue(queue, after=writes if form == "out-of-order" else []).wait()

    ADOPTED_WORKS.expect(prepared.result(), equals=prepared.expected)


@each_form
@pytest.mark.parametrize("name", COMMANDS[:2])
def test_commands_go_to_the_drivers_queue(rig, maker, form, name):
    prepared, (queue, native) = BY_NAME[name].on(rig).prepare_now(), new_queue(maker, form)
    prepared.enqueue(queue)
    queue.flush()

    maker.finish(native)

    SHARES_STATE.expect(prepared.result(), equals=prepared.expected)


@each_form
def test_finish_waits_for_a_command_without_an_event(rig, maker, form):
    prepared, (queue, _) = BY_NAME["USMMemcpy"].on(rig).prepare_now(), new_queue(maker, form)
    prepared.enqueue(queue, phEvent=None)

    queue.finish()

    ADOPTED_WORKS.expect(prepared.result(), equals=prepared.expected, judges=[ADOPT, "urQueueFinish"])


@pytest.mark.parametrize("form", [*IN_ORDER, DEFAULT_STREAM])
def test_command_follows_the_drivers_pending_work(rig, maker, form):
    buffer = pending_copy(rig, maker, native := maker.queue(form))

    queue, _ = new_queue(maker, form, native=native)

    SHARES_STATE.expect(queue.read(buffer, SIZE), equals=DATA)


@pytest.mark.simulated
@each_form
def test_finish_waits_for_the_drivers_pending_work(rig, maker, form):
    """This needs a simulator: a real driver finishes so small a copy whether or not anything waits."""
    queue, native = new_queue(maker, form)
    buffer = pending_copy(rig, maker, native)

    queue.finish()

    finish = rig.session.last_call
    seen = rig.new_queue().read(buffer, SIZE)
    maker.finish(native)
    rules.INFERS_THE_REST.expect(seen, equals=DATA, judges=finish)


@pytest.mark.parametrize("form", ["in-order", COMMAND_QUEUE])
def test_queue_of_a_second_device(two_rigs, second_maker, form):
    rig = two_rigs[1]
    prepared = BY_NAME["KernelLaunch-buffers"].on(rig).prepare_now()
    queue, _ = new_queue(second_maker, form)

    prepared.enqueue(queue).wait()

    ADOPTED_WORKS.expect((queue.info("DEVICE"), prepared.result()), equals=(rig.device, prepared.expected))


def test_device_is_left_out(rig, maker):
    """A native queue can be adopted with a null hDevice, since its context has only one device."""
    queue, _ = new_queue(maker, "in-order", hDevice=None)

    observed = queue.info("DEVICE") == rig.device, through(queue, rig.context.buffer(SIZE))
    ADOPTED_WORKS.expect(observed, equals=(True, DATA))


@each_form
def test_borrowed_queue_is_used_after_its_borrower(rig, maker, form):
    queue, native = new_queue(maker, form)
    through(queue, rig.context.buffer(SIZE))

    queue.release()

    buffer = pending_copy(rig, maker, native)
    maker.finish(native)
    seen = rig.new_queue().read(buffer, SIZE)
    rules.BORROWED_SURVIVES.expect(seen, equals=DATA, judges=[ADOPT, "urQueueRelease"])


@pytest.mark.parametrize("form", OWNABLE)
def test_owned_queue_is_released_after_use(rig, driver, native_state, maker, form):
    queue, native = new_queue(maker, form, owned=True)
    driver.watch("queue", native)
    with rig.context.buffer(SIZE) as buffer:
        through(queue, buffer)
    queue.finish()

    queue.release()

    state = native_state(kinds.QUEUE, native)
    rules.OWNED_IS_RELEASED.expect(state, equals="released", judges=[ADOPT, "urQueueRelease"])


@pytest.mark.drivers("cuda")
@pytest.mark.parametrize("beside", [(), ("PROFILING_ENABLE",)], ids=["alone", "profiled"])
@pytest.mark.parametrize("flag", ["USE_DEFAULT_STREAM", "SYNC_WITH_DEFAULT_STREAM"])
def test_queue_follows_the_default_stream(rig, maker, gate, flag, beside):
    prepared, queue = BY_NAME["USMFill"].on(rig), rig.new_queue("in-order", flag, *beside)
    gate.hold(new_queue(maker, "default")[0])

    prepared.enqueue(queue).wait()

    passed = gate.passed
    maker.finish(0)
    FOLLOWS_DEFAULT_STREAM.require(passed, expected="after the stream's work", observed="before it")
