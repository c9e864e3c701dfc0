"""Imports memory and semaphores from another API."""

import os
from collections.abc import Callable
from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.external import Semaphore, size_of
from ur_conformance.sim.level_zero import driver, memory
from ur_conformance.sim.level_zero.api import error, ze
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.image_structs import IMPORT_FD, SEMAPHORE_FD, ffi, links, typed
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.level_zero.streams import Event
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, Address, HandlePointer, Pointer
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import export

_OPAQUE_FD, _DMA_BUF, _TIMELINE_FD = 1, 2, 1 << 7
Value = Annotated[int, "uintptr_t", lambda address: ffi.cast("semaphore_value_t *", address).value]

driver.offer(extensions=["ZE_extension_external_semaphores"])


def import_memory(context: Context, device: Gpu, link: Pointer) -> int:
    """As in Intel's driver, all of it is mapped whatever size is asked for, and the descriptor is closed."""
    source = typed(link)
    if source.flags not in (_OPAQUE_FD, _DMA_BUF):
        raise error("UNSUPPORTED_ENUMERATION")
    if not (size := size_of(source.fd)):
        raise error("INVALID_ARGUMENT")
    address = ze.memory.allocate(size, "device", device, owner=memory.IMPORTED).address
    libc.commit_file(address, size, source.fd, 0)
    os.close(source.fd)
    return address


memory.IMPORTERS[IMPORT_FD] = import_memory


@export
def zeDeviceImportExternalSemaphoreExt(device: Gpu, address: Address, semaphore: HandlePointer) -> None:
    description = ffi.cast("semaphore_t *", address)
    source = links(description).get(SEMAPHORE_FD)
    if description.flags not in (_OPAQUE_FD, _TIMELINE_FD) or not source or not size_of(source.fd):
        raise error("INVALID_ARGUMENT")
    semaphore[0] = Semaphore(ze.scheduler, source.fd, description.flags == _TIMELINE_FD).handle


@export
def zeDeviceReleaseExternalSemaphoreExt(semaphore: Semaphore) -> None:
    semaphore.destroy()


def _only_semaphore(count: int, handles: Pointer) -> Semaphore:
    if count != 1:
        raise Gap("several semaphores in one command")
    return Semaphore.find(handles[0])


def _private_event(point: Command | None = None) -> Event:
    event = Event(counter_based=True)
    event.destroy()
    event.point = point
    return event


@export
def zeCommandListAppendWaitExternalSemaphoreExt(
    commands: CommandList, count: U32, handles: HandlePointer, value: Value, sync: Sync
) -> None:
    """A regular list is accepted too, as in Intel's driver when semaphores use host functions."""
    signal, waits = sync

    def submit(action: Callable[[], None], arrival: Command) -> None:
        commands.append("a wait for a semaphore", action, (signal, [*waits, _private_event(arrival)]))

    _only_semaphore(count, handles).submit_wait(value, submit)


@export
def zeCommandListAppendSignalExternalSemaphoreExt(
    commands: CommandList, count: U32, handles: HandlePointer, value: Value, sync: Sync
) -> None:
    signal, waits = sync

    def submit(action: Callable[[], None]) -> Command:
        # A regular list has no command until it is executed, so what is given is a gate that it then opens.
        sent = _private_event(ze.scheduler.gate("a signal in a list that was not executed"))
        gate = sent.point
        commands.append("a signal of a semaphore", action, (sent, waits))
        commands.append("the end of a signal", None, (signal, [sent]))
        assert gate
        return gate

    _only_semaphore(count, handles).submit_signal(value, submit)
