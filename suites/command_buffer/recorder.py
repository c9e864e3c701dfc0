"""A command buffer in the place of a queue, so that the table of commands and the byte model can record."""

from ur_conformance.testing import installed_spec, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.rig import OUT_OF_ORDER

ORDERS = {"sync-points": {}, "in-order": {"isInOrder": True}}
# For `judges`: the command that was recorded last, and the submission that ran it.
APPEND_AND_SUBMIT = "urCommandBufferAppend* urEnqueueCommandBufferExp"


def can_be_recorded(command):
    return f"urCommandBufferAppend{command.function}Exp" in installed_spec().functions


def require_recordable(session, name):
    session.require_working(f"recording {name} in a command buffer")


def require_promise(what):
    """Release 2025.3 made these promises together. Only this one of them is in the header."""
    requires(
        "block" in installed_spec().functions["urCommandBufferReleaseExp"].doc,
        release_lacks(f"promise that {what}"),
    )


def require_accepted(session, queue, *, in_order=False):
    """Some drivers take a command buffer only on a queue with the buffer's order and no profiling."""
    other_queues = "submitting a command buffer to a queue with other flags"
    if not session.has_defect(other_queues):
        return
    if ask(queue, "FLAGS") & {OUT_OF_ORDER, "PROFILING_ENABLE"} != (set() if in_order else {OUT_OF_ORDER}):
        session.require_working(other_queues)


def trial_of(rig, name):
    require_recordable(rig.session, name)
    return BY_NAME[name].on(rig)


class Recorder:
    """It takes commands as a queue does. Each is `after` sync points, and gives one."""

    def __init__(self, rig, **description):
        self.commands = rig.new_command_buffer(**description)
        self.launch = self.commands.launch
        self._session, self._in_order = rig.session, description.get("isInOrder", False)
        self._is_final = False

    def enqueue(self, command, *arguments, **named):
        parameters = installed_spec().functions[f"urEnqueue{command}"].parameters[1:]
        pairs = zip(parameters, arguments, strict=False)
        kept = [argument for parameter, argument in pairs if not parameter.name.startswith("blocking")]
        if command == "USMFill":
            # The two functions take the pattern and its size in opposite orders.
            kept[1:3] = kept[2], kept[1]
        return self.commands.append(command, *kept, **named)

    def record(self, trial, **named):
        return trial.enqueue(self, **{"phEvent": None} | named)

    def finalize(self):
        if not self._is_final:
            self.commands.finalize()
        self._is_final = True
        return self

    def submit(self, queue, **named):
        require_accepted(self._session, queue, in_order=self._in_order)
        return queue.enqueue("CommandBufferExp", self.finalize().commands, **named)


def recording_of(trial, **description):
    """A finalized buffer that holds this one command."""
    recorder = Recorder(trial.rig, **description)
    recorder.record(trial)
    return recorder.finalize()


class ReplayingRig(TrackingRig):
    """Runs each command of one function by way of a buffer of its own, and the others on its queue."""

    def __init__(self, session, function, description):
        super().__init__(session)
        self._function, self._description = function, description

    def run(self, command, *arguments):
        if command != self._function:
            return super().run(command, *arguments)
        recorder = Recorder(self, **self._description)
        recorder.enqueue(command, *arguments)
        return recorder.submit(self.queue).wait()
