"""One kernel is launched again, with other kinds of argument, after the earlier ones were released."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.operands import DATA, SIZE
from ur_conformance.testing.rig import Rig

FORGETS_ARGUMENTS = Rule(
    "inputs.kernel-forgets-arguments",
    "A launch depends on its own arguments only, even if the kernel's earlier arguments have been released.",
    judges="urEnqueueKernelLaunch*",
)


def allocate(rig, kind):
    if kind == "SUB_BUFFER":
        return rig.context.buffer(2 * SIZE).sub_buffer(0, SIZE)
    return rig.allocate(kind, SIZE)


def copied(rig, queue, kernel, kind, data):
    """Copies `data` with the kernel through new memory, releases that memory, and returns what arrived."""
    with rig.session.cleanup.scope():
        to, source = allocate(rig, kind), allocate(rig, kind)
        queue.write(to, bytes(SIZE))
        queue.write(source, data)
        queue.launch(kernel, [SIZE // 4], [to, source]).wait()
        return queue.read(to, SIZE)


@pytest.mark.parametrize("later", ["BUFFER", "DEVICE"])
@pytest.mark.parametrize("earlier", ["BUFFER", "SUB_BUFFER", "DEVICE"])
@pytest.mark.parametrize("devices", ["one-device", "two-devices"])
def test_later_arguments_replace_released_ones(session, devices, earlier, later):
    rig = Rig(session) if devices == "one-device" else Rig.on_two_devices(session)[1]
    if devices == "two-devices" and earlier != later == "DEVICE":
        session.require_working("reusing a kernel whose buffers were released")
    queue, kernel = rig.new_queue(), rig.kernel("copy")
    copied(rig, queue, kernel, earlier, DATA[::-1])

    with FORGETS_ARGUMENTS.answering():
        FORGETS_ARGUMENTS.expect(copied(rig, queue, kernel, later, DATA), equals=DATA)


@pytest.mark.parametrize("later", ["BUFFER", "DEVICE"])
def test_earlier_buffer_is_left_alone(session, later):
    """Launching a kernel again must not change a buffer that was an argument of only an earlier launch."""
    first, second = Rig.on_two_devices(session)
    own, other, kernel = first.new_queue(), second.new_queue(), second.kernel("copy")
    kept, source = first.context.buffer(SIZE), first.context.buffer(SIZE)
    other.write(source, DATA[::-1])
    other.launch(kernel, [SIZE // 4], [kept, source]).wait()
    own.write(kept, DATA)
    own.finish()

    copied(second, other, kernel, later, bytes(SIZE))

    FORGETS_ARGUMENTS.expect(own.read(kept, SIZE), equals=DATA)
