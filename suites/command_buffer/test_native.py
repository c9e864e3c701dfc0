"""Commands that the application records with driver calls, in a command buffer's native handle."""

from suites.command_buffer.recorder import Recorder, each_order
from ur_bindings import Pointer
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.answers import ask

RUNS_IN_ITS_PLACE = Rule(
    "command-buffer.native.runs-in-its-place",
    "The callback is called at once with its data, and the native commands that it records run in order.",
    Basis.GUIDE,
    judges="urCommandBufferAppendNativeCommandExp urCommandBufferGetNativeHandleExp",
)

SIZE = 64
DATA = Pointer(0x1230)


@each_order
def test_native_fill_between_two_commands(session, rig, queue, order):
    recorder = Recorder(rig, order)
    memory, result = rig.allocate("DEVICE", SIZE), rig.host(bytes(SIZE))
    child = rig.new_command_buffer() if ask(rig.device, "COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP") else None
    native, heard = (child or recorder.commands).native(), []

    def fill_half(data):
        heard.append(data)
        session.driver.record_fill(session, native, memory.address, b"n", SIZE // 2)

    first = rig.launch_on(recorder, "copy", SIZE // 4, [memory, rig.host(b"u" * SIZE)])
    second = recorder.commands.append("NativeCommand", fill_half, DATA, child, after=[first])
    RUNS_IN_ITS_PLACE.expect(heard, equals=[DATA])
    rig.launch_on(recorder, "copy", SIZE // 4, [result, memory], after=[second])
    recorder.submit(queue).wait()

    RUNS_IN_ITS_PLACE.expect(result.read(SIZE), equals=b"n" * (SIZE // 2) + b"u" * (SIZE // 2))
