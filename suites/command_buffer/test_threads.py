"""A command buffer may be passed from one thread to another."""

from suites.command_buffer.recorder import Recorder, prepare
from suites.command_buffer.test_commands import SAME_EFFECT
from ur_conformance.testing.parallel import on_a_new_thread


def test_is_finalized_on_another_thread(rig, queue):
    """The new thread makes no other call, so in CUDA it has no current context."""
    prepared, recorder = prepare(rig).prepare_now(), Recorder(rig)
    recorder.record(prepared)

    on_a_new_thread(recorder.finalize)

    recorder.submit(queue).wait()
    prepared.check(SAME_EFFECT)
