"""Creating counter-based events, and sharing them with another process."""

import mmap
import os

from ur_conformance.base.cdecl import declare
from ur_conformance.base.files import memory_file
from ur_conformance.sim.ipc import IpcHandle, IpcHandleBesideTwo
from ur_conformance.sim.level_zero.api import error
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.streams import Event
from ur_conformance.sim.outcomes import Misuse
from ur_conformance.sim.parameters import Address, HandlePointer
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import export

ffi = declare("""
    typedef struct { uint32_t stype; void *pNext; uint32_t flags; } description_t;
    typedef struct { uint64_t submitted, finished; } counters_t;
""")

_NON_IMMEDIATE, _IPC = 1 << 1, 1 << 3


class _SignalOfAnotherProcess(Command):
    """A signal in another process. A wait here cannot run it, so that process must wait for it too."""

    def __init__(self, event: "SharedEvent", number: int) -> None:
        super().__init__("a signal that another process submitted")
        self._event, self._number = event, number

    @property
    def held(self) -> bool:
        return bool(self._event.counters.finished < self._number)

    @held.setter
    def held(self, _: bool) -> None:
        pass


class SharedEvent(Event):
    """An event shared between processes. A mapped file counts its signals, and a wait is for the latest."""

    def __init__(self, file: int, *, opened: bool) -> None:
        self.file, self.opened = file, opened
        self._page = ffi.from_buffer(mmap.mmap(file, 0))
        self.counters = ffi.cast("counters_t *", self._page)
        self._number = 0
        self._point: Command | None = None
        super().__init__(counter_based=True)

    @property
    def point(self) -> Command | None:
        if self._number != self.counters.submitted:
            self._number = self.counters.submitted
            self._point = _SignalOfAnotherProcess(self, self._number)
        return self._point

    @point.setter
    def point(self, command: Command | None) -> None:
        self._point = command

    def set_by(self, command: Command | None) -> None:
        assert command
        number = self._number = self.counters.submitted = self.counters.submitted + 1
        work = command.action

        def finish() -> None:
            if work:
                work()
            self.counters.finished = max(self.counters.finished, number)

        self.point, command.action = command, finish

    def destroy(self) -> None:
        os.close(self.file)
        super().destroy()


@export
def zexCounterBasedEventCreate2(
    context: Context, device: Gpu, description: Address, event: HandlePointer
) -> None:
    flags = ffi.cast("description_t *", description).flags if description else 0
    if not flags & _IPC:
        event[0] = Event(counter_based=True, only_immediate=not flags & _NON_IMMEDIATE).handle
        return
    file = memory_file("simulated-event")
    os.ftruncate(file, mmap.PAGESIZE)
    event[0] = SharedEvent(file, opened=False).handle


@export
def zeEventCounterBasedGetIpcHandle(event: Event, ipc_handle: Address) -> None:
    if not isinstance(event, SharedEvent) or event.opened:
        raise error("INVALID_ARGUMENT")
    IpcHandle.of(event.file).write_to(ipc_handle)


@export
def zeEventCounterBasedOpenIpcHandle(
    context: Context, event: HandlePointer, ipc_handle: IpcHandleBesideTwo
) -> None:
    file = ipc_handle.open()
    if file is None:
        raise error("INVALID_ARGUMENT")
    event[0] = SharedEvent(file, opened=True).handle


@export
def zeEventCounterBasedCloseIpcHandle(event: Event) -> None:
    if not (isinstance(event, SharedEvent) and event.opened):
        raise Misuse("the event was not opened from a handle")
    event.destroy()
