"""Host tasks, native commands and graph launches, each set up to copy data so that its order shows."""

from functools import partial
from typing import Any

from ur_bindings import Mem, Queue
from ur_conformance.testing import commands
from ur_conformance.testing.commands import Command, PreparedCommand
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.recipes.enqueue import INDIRECT_ROWS, SIZE
from ur_conformance.testing.rig import Rig


class HostTask(PreparedCommand):
    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        source, destination = self.source.it, self.destination.it

        def copy(data: object) -> None:
            destination.write(source.read(SIZE))

        return queue.enqueue("HostTaskExp", copy, **named)


class NativeCommand(PreparedCommand):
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


class GraphLaunch(PreparedCommand):
    def __init__(self, rig: Rig, command: Command) -> None:
        super().__init__(rig, command)
        with capturing(queue := rig.new_queue()) as capture:
            queue.enqueue("USMMemcpy", False, self.destination.it, self.source.it, SIZE, phEvent=None)
        self._executable = capture.instantiate()

    def _enqueue(self, queue: Queue, blocking: bool, **named: Any) -> Any:
        return queue.enqueue("GraphExp", self._executable, **named)


INDIRECT_COMMANDS = commands.commands_in(
    INDIRECT_ROWS, HostTaskExp=HostTask, NativeCommandExp=NativeCommand, GraphExp=GraphLaunch
)
NATIVE_COPY_OF_BUFFERS = next(each for each in INDIRECT_COMMANDS if each.name == "NativeCommandExp-buffers")
# Like `commands.each_command`, but it also covers the commands of this module.
each_command = partial(commands.each_command, among=[*commands.COMMANDS, *INDIRECT_COMMANDS])
