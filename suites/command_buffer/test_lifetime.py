"""Creating and releasing a command buffer, and releasing the objects that it uses."""

from functools import partial

import pytest

from suites.command_buffer.needs import require_promise, require_updates
from suites.command_buffer.recorder import APPEND_AND_SUBMIT, Recorder, each_order, prepare
from ur_bindings import Context
from ur_conformance.testing import Rule, installed_spec
from ur_conformance.testing.answers import ask
from ur_conformance.testing.rig import Rig, word

IS_DESCRIBED = Rule(
    "command-buffer.lifetime.descriptor",
    "A command buffer's descriptor says whether it was created as updatable.",
    judges="urCommandBufferCreateExp urCommandBufferGetInfoExp",
)
SAYS_ITS_ORDER = Rule(
    "command-buffer.lifetime.descriptor-order",
    "An in-order buffer reports isInOrder. The header allows a difference only for an ignored property.",
    advisory=True,
    judges="urCommandBufferGetInfoExp",
)
OUTLIVES = Rule(
    "command-buffer.lifetime.outlives",
    "A run completes even if its buffer is released, and a buffer still works after its queue is released.",
    judges="urCommandBufferReleaseExp",
)
RELEASE_WAITS = Rule(
    "command-buffer.lifetime.release-waits",
    "The last release of a running command buffer returns only when the run has finished.",
    judges="urCommandBufferReleaseExp",
)
KEEPS_ITS_KERNEL = Rule(
    "command-buffer.lifetime.keeps-its-kernel",
    "A kernel may be released once it is recorded, as after an enqueue. The specification is silent.",
    advisory=True,
    judges=APPEND_AND_SUBMIT,
)
LEAVES_NOTHING = Rule(
    "command-buffer.lifetime.leaves-nothing",
    "A released command buffer, or a failed creation, leaks no context reference and no native object.",
    judges="urCommandBufferReleaseExp",
)

# The prefixes of the driver functions that create and destroy a command buffer's native objects.
NATIVE = ("zeCommandList", "cuGraph", "hipGraph")


@pytest.mark.parametrize("updatable", [False, True], ids=["fixed", "updatable"])
def test_says_whether_it_is_updatable(rig, updatable):
    if updatable:
        require_updates(rig)

    commands = rig.new_command_buffer(isUpdatable=updatable)

    IS_DESCRIBED.expect(ask(commands, "DESCRIPTOR")["isUpdatable"], equals=updatable)


def test_descriptor_has_its_stype(rig):
    answer = rig.new_command_buffer().question("DESCRIPTOR").ask(64)

    stype = installed_spec().enums["ur_structure_type_t"]["EXP_COMMAND_BUFFER_DESC"].value
    IS_DESCRIBED.expect(answer.data[:4], equals=word(stype))


def test_says_that_it_is_in_order(rig):
    commands = rig.new_command_buffer(isInOrder=True)

    SAYS_ITS_ORDER.expect(ask(commands, "DESCRIPTOR")["isInOrder"], equals=True)


def released_while_running(rig, gate, order):
    require_promise("a running command buffer may be released")
    prepared, queue = prepare(rig).prepare_now(), rig.new_queue()
    recorder = Recorder.of(prepared, order)
    recorder.submit(queue, after=[gate.hold(queue)], phEvent=None)
    recorder.commands.release()
    return prepared, queue


@each_order
def test_release_while_running(rig, gate, order):
    """A run must survive its buffer's release, even if a new buffer then reuses the native object."""
    prepared, queue = released_while_running(rig, gate, order)

    Recorder.of(prepare(rig, "MemBufferFill"), order)
    queue.finish()

    prepared.check(OUTLIVES)


def test_release_waits_for_the_run(rig, gate):
    released_while_running(rig, gate, "sync-points")

    gate.check(RELEASE_WAITS, "the release returned")


def test_queue_of_an_earlier_run_is_released(rig):
    prepared, earlier = prepare(rig), rig.new_queue()
    recorder = Recorder.of(prepared)
    recorder.submit(earlier, phEvent=None)
    earlier.finish()

    earlier.release()
    prepared.prepare_now()
    recorder.submit(rig.new_queue()).wait()

    prepared.check(OUTLIVES, judges="urEnqueueCommandBufferExp")


def test_recorded_kernel_is_released(mirror, launches):
    launch = launches.record("affine", [8], [mirror.array(32), word(3), word(1)])

    launch.kernel.release()

    with mirror.checking(KEEPS_ITS_KERNEL):
        launches.submit()


@pytest.mark.parametrize("state", ["recording", "finalized", "run"])
def test_release_gives_the_context_back(session, device, state):
    rig = Rig(session, Context.create([device]))
    queue, before = rig.new_queue(), ask(rig.context, "REFERENCE_COUNT")
    recorder = Recorder(rig)
    if state != "recording":
        recorder.finalize()
    if state == "run":
        recorder.submit(queue, phEvent=None)
        queue.finish()

    recorder.commands.release()

    LEAVES_NOTHING.expect(ask(rig.context, "REFERENCE_COUNT") - before, equals=0, detail="references")


def natives_left(machine):
    """How many more native command lists or graphs the driver has created than it has destroyed."""
    succeeded = [call.function for call in machine.log if "ERROR" not in call.result.upper()]
    made = [function for function in succeeded if function.startswith(NATIVE)]
    return sum("Create" in name for name in made) - sum("Destroy" in name for name in made)


def test_failed_creation(rig, ur, device, machine):
    """Makes each driver call of a command buffer's creation fail in turn, and checks that nothing leaks."""
    rig.require_yes("COMMAND_BUFFER_SUPPORT_EXP")
    with Context.create([device]) as context:
        machine.log.clear()
        context.command_buffer(device).release()
    creates = [call.function for call in machine.log if call.function in [f"{stem}Create" for stem in NATIVE]]
    for granted, function in enumerate(creates):
        machine.log.clear()
        with Context.create([device]) as context:
            before = ask(context, "REFERENCE_COUNT")
            machine.fail(function, after=granted, times=1)

            call = ur.attempt("urCommandBufferCreateExp", context, device, {})

            check = partial(LEAVES_NOTHING.require, judges=call)
            check(not call.ok, expected="an error", observed=call.result)
            gained = ask(context, "REFERENCE_COUNT") - before
            check(not gained, expected="nothing", observed="a reference to the context")
        check(not natives_left(machine), expected="nothing", observed="a native object")
