"""Shares device memory and counter-based events with another process."""

import mmap
import os
from typing import Annotated

from ur_conformance.base.files import memory_file
from ur_conformance.sim.exports import U32, Address, Out, Pointer, export
from ur_conformance.sim.ipc import IpcHandle, IpcHandleBesideFour, IpcHandleBesideTwo
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.memory import PAGE_SIZE
from ur_conformance.sim.level_zero.streams import Event, lists_of
from ur_conformance.sim.outcomes import Gap, Misuse
from ur_conformance.sim.scheduler import Command

_OPENED = object()
# The places of the two counts in a shared event's file.
_SUBMITTED, _FINISHED = 0, 1
_IPC, _TIMESTAMPS = 1 << 3, 1 << 4 | 1 << 5


def _open(ipc_handle: IpcHandle) -> int:
    file = ipc_handle.open()
    if file is None:
        raise error("INVALID_ARGUMENT")
    return file


@export
def zeMemGetIpcHandle(context: Context, address: Address, ipc_handle: Address) -> None:
    found = ze.memory.find(address)
    if found is None:
        raise error("INVALID_ARGUMENT")
    if found.kind != "device":
        raise Gap(f"IPC of {found.kind} memory")
    IpcHandle.of(ze.memory.share(found)).write_to(ipc_handle)


@export
def zeMemPutIpcHandle(context: Context) -> None:
    """Do nothing, since an IPC handle's file descriptor stays open until its memory is freed."""


@export
def zeMemOpenIpcHandle(
    context: Context, device: Gpu, flags: U32, address: Out[Address], ipc_handle: IpcHandleBesideFour
) -> None:
    file = _open(ipc_handle)
    ze.note(device=device.name)
    address[0] = ze.memory.adopt_file(file, device, PAGE_SIZE, _OPENED).address


@export
def zeMemCloseIpcHandle(context: Context, address: Address) -> None:
    found = ze.memory.find(address)
    if found is None or found.owner is not _OPENED:
        raise Misuse(f"{address:#x} was not opened from an IPC handle")
    ze.memory.free(address)


class SharedEvent(Event):
    """An event shared between processes, through a file that counts its submitted and finished signals."""

    def __init__(self, file: int, *, opened: bool) -> None:
        self.file, self.opened = file, opened
        self._counts = memoryview(mmap.mmap(file, 0)).cast("Q")
        self._number = 0
        self._point: Command | None = None
        super().__init__(counter_based=True)

    @property  # type: ignore[misc]
    def point(self) -> Command | None:
        if self._number != self._counts[_SUBMITTED]:
            # Another process submitted the signal, and only a wait in that process can run it.
            number = self._number = self._counts[_SUBMITTED]
            self._point = Command("a signal that another process submitted")
            self._point.held_while = lambda: self._counts[_FINISHED] < number
        return self._point

    @point.setter
    def point(self, command: Command | None) -> None:
        self._point = command

    def set_by(self, command: Command | None) -> None:
        assert command
        number = self._number = self._counts[_SUBMITTED] = self._counts[_SUBMITTED] + 1
        work = command.action

        def finish() -> None:
            if work:
                work()
            self._counts[_FINISHED] = max(self._counts[_FINISHED], number)

        self.point, command.action = command, finish

    def destroy(self) -> None:
        os.close(self.file)
        super().destroy()


@export
def zexCounterBasedEventCreate2(
    context: Context,
    device: Gpu,
    description: Annotated[Pointer, "counter_based_event_t *"],
    event: Out[Event],
) -> None:
    flags = description.flags if description else 0
    if not flags & _IPC:
        event[0] = Event(counter_based=True, lists=lists_of(flags), timed=bool(flags & _TIMESTAMPS)).handle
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
    context: Context, event: Out[SharedEvent], ipc_handle: IpcHandleBesideTwo
) -> None:
    event[0] = SharedEvent(_open(ipc_handle), opened=True).handle


@export
def zeEventCounterBasedCloseIpcHandle(event: Event) -> None:
    if not (isinstance(event, SharedEvent) and event.opened):
        raise Misuse("the event was not opened from an IPC handle")
    event.destroy()
