"""Makes a command buffer look like a queue, so that helpers written for queues can record commands."""

import pytest

from suites.command_buffer.needs import require_recordable
from ur_conformance.testing import installed_spec
from ur_conformance.testing.answers import ask
from ur_conformance.testing.commands import BY_NAME, COMMANDS
from ur_conformance.testing.rig import OUT_OF_ORDER

ORDERS = ["sync-points", "in-order"]
each_order = pytest.mark.parametrize("order", ORDERS)
# For `judges`: the command that was recorded last, and the submission that ran it.
APPEND_AND_SUBMIT = "urCommandBufferAppend* urEnqueueCommandBufferExp"


def each_recordable():
    """Runs a test for each command that this release can record. The command's name is in `name`."""
    functions = installed_spec().functions
    names = [it.name for it in COMMANDS if f"urCommandBufferAppend{it.function}Exp" in functions]
    return pytest.mark.parametrize("name", names)


def prepare(rig, name="KernelLaunch"):
    """Sets up a command with its own memory. Skips the test if a known defect prevents recording it."""
    require_recordable(rig.session, name)
    return BY_NAME[name].on(rig)


class Recorder:
    """A command buffer with a queue's `enqueue` and `launch`, which use sync points in place of events."""

    def __init__(self, rig, order="sync-points", **description):
        self._session, self._in_order, self._is_final = rig.session, order == "in-order", False
        self.commands = rig.new_command_buffer(isInOrder=self._in_order, **description)
        self.launch = self.commands.launch

    @classmethod
    def of(cls, prepared, order="sync-points", **description):
        """Returns a finalized command buffer that holds only this command."""
        recorder = cls(prepared.rig, order, **description)
        recorder.record(prepared)
        return recorder.finalize()

    def enqueue(self, command, *arguments, **named):
        parameters = installed_spec().functions[f"urEnqueue{command}"].parameters[1:]
        pairs = zip(parameters, arguments, strict=False)
        kept = [argument for parameter, argument in pairs if not parameter.name.startswith("blocking")]
        if command == "USMFill":
            # The enqueue and append functions take the pattern and its size in opposite orders.
            kept[1:3] = kept[2], kept[1]
        return self.commands.append(command, *kept, **named)

    def record(self, prepared, **named):
        return prepared.enqueue(self, **{"phEvent": None} | named)

    def finalize(self):
        if not self._is_final:
            self.commands.finalize()
        self._is_final = True
        return self

    def submit(self, queue, **named):
        """Finalizes the buffer if necessary, enqueues it, and returns the event."""
        other_flags = "submitting a command buffer to a queue with other flags"
        if self._session.has_defect(other_flags):
            flags = ask(queue, "FLAGS")
            if "PROFILING_ENABLE" in flags or (OUT_OF_ORDER in flags) == self._in_order:
                self._session.require_working(other_flags)
        return queue.enqueue("CommandBufferExp", self.finalize().commands, **named)
