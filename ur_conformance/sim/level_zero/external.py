"""Shares memory and semaphores as file descriptors, and imports pointers to the application's memory."""

from collections.abc import Callable
from typing import Annotated

from ur_conformance.sim.exports import Address, Out, Pointer, Size, export
from ur_conformance.sim.external import Semaphore, size_of
from ur_conformance.sim.level_zero.api import Description, error, extension, ze
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import Driver
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.level_zero.streams import Operation, internal_event
from ur_conformance.sim.memory import Allocation, holding
from ur_conformance.sim.scheduler import Command

IMPORTED = object()
"""The `owner` of imported memory."""
_OPAQUE_FD, _DMA_BUF, _TIMELINE_FD = 1, 2, 1 << 7
_Value = Annotated[int, "semaphore_value_t *", lambda parameters: parameters.value]
_OneSemaphore = Annotated[Semaphore, "uint32_t, uintptr_t *", Semaphore.only]
_imported: list[Allocation] = []


def shared_file(struct: Pointer, c_type: str) -> Pointer | None:
    """Return the extension struct that asks to import or export memory, if any. Refuses Windows handles."""
    found = extension(struct, c_type)
    if found and not found.flags & (_OPAQUE_FD | _DMA_BUF):
        raise error("UNSUPPORTED_ENUMERATION")
    return found


def import_memory(device: Gpu, source: Pointer) -> int:
    """Map a whole file as device memory and close it, as Intel's driver does. Returns the address."""
    if source.flags not in (_OPAQUE_FD, _DMA_BUF):
        raise error("UNSUPPORTED_ENUMERATION")
    if not size_of(source.fd):
        raise error("INVALID_ARGUMENT")
    return ze.memory.adopt_file(source.fd, device, owner=IMPORTED).address


@export
def zeDeviceImportExternalSemaphoreExt(
    device: Gpu, description: Description, semaphore: Out[Semaphore]
) -> None:
    source = extension(description, "semaphore_fd_t")
    if description.flags not in (_OPAQUE_FD, _TIMELINE_FD) or not source or not size_of(source.fd):
        raise error("INVALID_ARGUMENT")
    semaphore[0] = Semaphore(ze.scheduler, source.fd, description.flags == _TIMELINE_FD).handle


@export
def zeCommandListAppendWaitExternalSemaphoreExt(
    commands: CommandList, semaphore: _OneSemaphore, value: _Value, sync: Sync
) -> None:
    """Append a wait for a semaphore. Like Intel's driver in a debug mode, this accepts a regular list."""
    signal, waits = sync

    def submit(action: Callable[[], None], arrival: Command) -> None:
        commands.append("a wait for a semaphore", action, (signal, [*waits, internal_event(arrival)]))

    semaphore.submit_wait(value, submit)


@export
def zeCommandListAppendSignalExternalSemaphoreExt(
    commands: CommandList, semaphore: _OneSemaphore, value: _Value, sync: Sync
) -> None:
    signal, waits = sync

    def submit(action: Callable[[], None]) -> Command:
        # A regular list has no command until it is executed, so a placeholder stands for the signal.
        placeholder = ze.scheduler.gate("a signal in a list that was not executed")
        sent = internal_event(placeholder)
        commands.add(Operation("a signal of a semaphore", action, sent, waits))
        commands.append("the end of a signal", None, (signal, [sent]))
        return placeholder

    semaphore.submit_signal(value, submit)


@export
def zexDriverImportExternalPointer(driver: Driver, address: Address, size: Size) -> None:
    if not (address and size):
        raise error("INVALID_ARGUMENT")
    first, last = holding(_imported, address), holding(_imported, address + size - 1)
    if first is not last:
        raise error(
            "OVERLAPPING_REGIONS" if first and last else "HANDLE_OBJECT_IN_USE" if first else "INVALID_SIZE"
        )
    if first is None:
        _imported.append(Allocation(address, size, "host", None))
    ze.note(imported=range(address, address + size))


@export
def zexDriverReleaseImportedPointer(driver: Driver, address: Address) -> None:
    found = holding(_imported, address)
    if found is None:
        raise error("INVALID_ARGUMENT")
    _imported.remove(found)
    ze.note(released=range(found.address, found.address + found.size))
