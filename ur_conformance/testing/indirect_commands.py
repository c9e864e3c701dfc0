"""More rows for the table of commands: those that have a function or a graph do their copying."""

from functools import partial
from typing import Any

from ur_bindings import Mem, Queue
from ur_conformance.testing import commands
from ur_conformance.testing.commands import SIZE, Command, Trial
from ur_conformance.testing.graphs import GRAPHS, capturing
from ur_conformance.testing.operands import Buffer, DeviceUsm, HostUsm
from ur_conformance.testing.rig import Rig

HOST_TASKS = "ENQUEUE_HOST_TASK_SUPPORT_EXP"
NATIVE_COMMANDS = "ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP"


class HostTask(Trial):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        source, destination = self.source.it, self.destination.it

        def copy(data: object) -> None:
            destination.write(source.read(SIZE))

        return queue.enqueue("HostTaskExp", copy, **named)


class NativeCommand(Trial):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        ends, driver = [self.destination.it, self.source.it], self.rig.session.driver
        errors: list[Exception] = []

        def copy(given: Queue, data: object) -> None:
            try:
                addresses = [it.native(self.rig.device) if isinstance(it, Mem) else it.address for it in ends]
                driver.enqueue_copy(given.native(), *addresses, SIZE)
            except Exception as error:
                errors.append(error)

        buffers = [it for it in ends if isinstance(it, Mem)]
        event = queue.enqueue("NativeCommandExp", copy, phMemList=buffers, **named)
        if errors:
            raise errors[0]
        return event


class GraphLaunch(Trial):
    def __init__(self, rig: Rig, command: Command) -> None:
        super().__init__(rig, command)
        with capturing(queue := rig.new_queue()) as capture:
            queue.enqueue("USMMemcpy", False, self.destination.it, self.source.it, SIZE, phEvent=None)
        self._executable = capture.instantiate()

    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        return queue.enqueue("GraphExp", self._executable, **named)


_native = partial(Command, needs=("device", NATIVE_COMMANDS), trial=NativeCommand)
NATIVE_COPY_OF_BUFFERS = _native("NativeCommandExp-buffers", Buffer, Buffer)
INDIRECT_COMMANDS = [
    Command("HostTaskExp", HostUsm, HostUsm, needs=("device", HOST_TASKS), trial=HostTask),
    _native("NativeCommandExp", DeviceUsm, DeviceUsm),
    NATIVE_COPY_OF_BUFFERS,
    Command("GraphExp", DeviceUsm, DeviceUsm, needs=("device", GRAPHS), trial=GraphLaunch),
]
# As in `commands`, with these rows too.
each_command = partial(commands.each_command, among=[*commands.COMMANDS, *INDIRECT_COMMANDS])
