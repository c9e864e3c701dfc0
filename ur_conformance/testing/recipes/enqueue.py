"""The urEnqueue* functions in the table of calls. The module `commands` gives each its memory and data."""

from typing import Any

from ur_bindings import Call
from ur_conformance.testing import operands
from ur_conformance.testing.graphs import GRAPHS
from ur_conformance.testing.operands import Buffer, DeviceUsm, Global, HostUsm, Image, Operand, SharedUsm
from ur_conformance.testing.recipes.row import Recipe, output_of

# A command moves this many bytes, unless its row has a `size`.
SIZE = 16
PATTERN = b"\x11\x22\x33\x44"
HOST_TASKS = "ENQUEUE_HOST_TASK_SUPPORT_EXP"
NATIVE_COMMANDS = "ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP"
_PIXELS = (SIZE // 4, 1, 1)
_COPIES, _MOVES_NOTHING = (DeviceUsm, DeviceUsm), (DeviceUsm, None)


def _fill(memory: type[Operand]) -> Recipe:
    """Describe a fill, and one with a 256-byte pattern, which adapters must split into several commands."""
    wide = Recipe(moves=(None, memory), pPattern=PATTERN * 64, patternSize=256, size=512)
    return Recipe(moves=(None, memory), variants={"wide": wide})


def _event_completes(rig: Any, event: Any) -> object:
    event.wait()
    return event.info("COMMAND_EXECUTION_STATUS") == "COMPLETE"


def _queue_for_timestamps(rig: Any) -> Any:
    if rig.session.has_defect("releasing the queue of a timestamp"):
        # Releasing the queue could break any later test, so the process keeps it.
        return rig.once("timed queue", rig.new_queue)
    return rig.queue


def _callback_was_called(rig: Any, call: Call) -> object:
    rig.queue.finish()
    return rig.listener.heard(1, patience=0.5)


ROWS = {
    "urEnqueueKernelLaunch": Recipe(moves=_COPIES, variants={"buffers": Recipe(moves=(Buffer, Buffer))}),
    "urEnqueueEventsWait": Recipe(moves=_MOVES_NOTHING),
    "urEnqueueEventsWaitWithBarrier": Recipe(moves=_MOVES_NOTHING),
    "urEnqueueEventsWaitWithBarrierExt": Recipe(moves=_MOVES_NOTHING, pProperties={"flags": 0}),
    "urEnqueueMemBufferRead": Recipe(moves=(Buffer, HostUsm)),
    # This command also creates the event for tests that need one.
    "urEnqueueMemBufferWrite": Recipe(
        moves=(HostUsm, Buffer),
        make=lambda rig: operands.pending_write(rig.new_queue(), operands.new_buffer(rig)),
        use=_event_completes,
    ),
    "urEnqueueMemBufferReadRect": Recipe(moves=(Buffer, HostUsm)),
    "urEnqueueMemBufferWriteRect": Recipe(moves=(HostUsm, Buffer)),
    "urEnqueueMemBufferCopy": Recipe(moves=(Buffer, Buffer)),
    "urEnqueueMemBufferCopyRect": Recipe(moves=(Buffer, Buffer)),
    "urEnqueueMemBufferFill": _fill(Buffer),
    "urEnqueueMemImageRead": Recipe(moves=(Image, HostUsm), region=_PIXELS),
    "urEnqueueMemImageWrite": Recipe(moves=(HostUsm, Image), region=_PIXELS),
    "urEnqueueMemImageCopy": Recipe(moves=(Image, Image), region=_PIXELS),
    "urEnqueueMemBufferMap": Recipe(moves=(Buffer, None), mapFlags="READ"),
    "urEnqueueMemUnmap": Recipe(moves=(Buffer, None)),
    "urEnqueueUSMFill": _fill(DeviceUsm),
    "urEnqueueUSMMemcpy": Recipe(moves=_COPIES),
    # The releases have different names for the lowest flag, which migrates to the device.
    "urEnqueueUSMPrefetch": Recipe(moves=(SharedUsm, None), flags=1),
    "urEnqueueUSMAdvise": Recipe(moves=(SharedUsm, None)),
    "urEnqueueUSMFill2D": Recipe(moves=(None, DeviceUsm), needs="USM_FILL2D_SUPPORT"),
    "urEnqueueUSMMemcpy2D": Recipe(moves=_COPIES, needs="USM_MEMCPY2D_SUPPORT"),
    "urEnqueueDeviceGlobalVariableWrite": Recipe(moves=(HostUsm, Global), name=Global.name, count=SIZE),
    "urEnqueueDeviceGlobalVariableRead": Recipe(moves=(Global, HostUsm), name=Global.name, count=SIZE),
    "urEnqueueTimestampRecordingExp": Recipe(
        moves=_MOVES_NOTHING,
        needs="TIMESTAMP_RECORDING_SUPPORT_EXP",
        hQueue=_queue_for_timestamps,
        blocking=False,
    ),
}
# These commands run a callback or a graph, which does the copying.
INDIRECT_ROWS = {
    "urEnqueueHostTaskExp": Recipe(moves=(HostUsm, HostUsm), needs=HOST_TASKS, shows=_callback_was_called),
    "urEnqueueNativeCommandExp": Recipe(
        moves=_COPIES,
        needs=NATIVE_COMMANDS,
        shows=_callback_was_called,
        variants={"buffers": Recipe(moves=(Buffer, Buffer), needs=NATIVE_COMMANDS)},
    ),
    "urEnqueueGraphExp": Recipe(moves=_COPIES, needs=GRAPHS, hGraph=output_of("urGraphInstantiateGraphExp")),
}
