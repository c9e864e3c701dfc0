"""More rows for the table of commands: those that have a function or a graph do their copying."""

from collections.abc import Callable, Collection
from typing import Any

import pytest

from ur_bindings import Mem, Queue
from ur_conformance.testing import commands
from ur_conformance.testing.commands import SIZE, Command, Trial
from ur_conformance.testing.graphs import GRAPHS, capturing
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.operands import Buffer, DeviceUsm, HostUsm
from ur_conformance.testing.rig import Rig

HOST_TASKS = "ENQUEUE_HOST_TASK_SUPPORT_EXP"
NATIVE_COMMANDS = "ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP"
_QUERIES = {"HostTaskExp": HOST_TASKS, "NativeCommandExp": NATIVE_COMMANDS, "GraphExp": GRAPHS}
_TYPES = {"NativeCommandExp": "ENQUEUE_NATIVE_EXP", "GraphExp": "ENQUEUE_GRAPH_EXP"}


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


class IndirectCommand(Command):
    @property
    def type(self) -> str:
        return _TYPES.get(self.function) or super().type

    def on(self, rig: Rig) -> Trial:
        require_yes(rig.device, _QUERIES[self.function])
        return super().on(rig)


NATIVE_COPY_OF_BUFFERS = IndirectCommand("NativeCommandExp-buffers", Buffer, Buffer, trial=NativeCommand)
INDIRECT_COMMANDS = [
    IndirectCommand("HostTaskExp", HostUsm, HostUsm, trial=HostTask),
    IndirectCommand("NativeCommandExp", DeviceUsm, DeviceUsm, trial=NativeCommand),
    NATIVE_COPY_OF_BUFFERS,
    IndirectCommand("GraphExp", DeviceUsm, DeviceUsm, trial=GraphLaunch),
]


def each_command(
    where: Callable[[Command], object] = lambda command: True, *, own_process: Collection[str] = ()
) -> pytest.MarkDecorator:
    """As in `commands`, with these rows too. The commands named in `own_process` get that mark."""
    rows = filter(where, [*commands.COMMANDS, *INDIRECT_COMMANDS])
    cases = [
        pytest.param(row, id=row.name, marks=[pytest.mark.own_process] if row.name in own_process else [])
        for row in rows
    ]
    return pytest.mark.parametrize("command", cases)
