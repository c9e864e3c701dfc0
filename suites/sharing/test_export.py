"""Device memory that is exported to other APIs as a file descriptor."""

import os
from pathlib import Path

import pytest

from ur_bindings import HostMemory
from ur_conformance.testing import Rule, left_to, machine_lacks, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig, noise

IS_DEVICE_MEMORY = Rule(
    "sharing.export.is-device-memory",
    "Until it is freed, exportable memory is USM of its device, with the size and alignment that were asked.",
    judges="urMemoryExportAllocExportableMemoryExp",
)
NAMES_THE_MEMORY = Rule(
    "sharing.export.descriptor",
    "An exported file descriptor is open, and refers to the exported memory.",
    judges="urMemoryExportExportMemoryHandleExp",
)

SIZE = 1 << 16
LARGEST_TYPE = 64
each_type = pytest.mark.parametrize("type", ["OPAQUE_FD", "DMA_BUF"])


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes("MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP")


def exportable(rig, size=SIZE, type="OPAQUE_FD", alignment=0):
    requires(
        type in rig.runtime.spec.enums["ur_exp_external_mem_type_t"],
        release_lacks(type, about=f"ur_exp_external_mem_type_t.{type}"),
    )
    function = "urMemoryExportAllocExportableMemoryExp"
    call = rig.runtime.attempt(function, rig.context, rig.device, alignment, size, type)
    # The guide names only OPAQUE_FD for Linux, and the header lets a device refuse a large alignment.
    if type != "OPAQUE_FD" and call.result == "INVALID_ENUMERATION":
        raise machine_lacks(f"memory that can be exported as {type}")
    if alignment > LARGEST_TYPE and call.result == "INVALID_VALUE":
        raise machine_lacks(f"exportable memory with an alignment of {alignment}")
    return rig.randomized(call.value, size)


def export(rig, memory, type):
    """Exports the memory, and returns the file descriptor."""
    function, room = "urMemoryExportExportMemoryHandleExp", HostMemory(4)
    rig.runtime.call(function, rig.context, rig.device, type, memory.handle, room)
    NAMES_THE_MEMORY.require(room.guards_intact, expected="an int", observed="a write beyond it")
    return int.from_bytes(room.data, "little", signed=True)


@pytest.mark.parametrize(("size", "alignment"), [(256, 0), (1000, 64), (SIZE + 4, 1 << 16), (SIZE, 1 << 21)])
def test_size_and_alignment(rig, size, alignment):
    memories = [exportable(rig, size, alignment=alignment) for _ in range(3)]

    rig.run_kernel(memories[0], 0, 256)

    rig.expect(IS_DEVICE_MEMORY, *memories)
    is_aligned = all(memory.handle.address % max(alignment, 1) == 0 for memory in memories)
    IS_DEVICE_MEMORY.require(is_aligned, expected=f"a multiple of {alignment}", observed="another address")


def test_it_is_on_the_device_that_was_named(session):
    for rig in TrackingRig.on_two_devices(session):
        memory = exportable(rig)

        IS_DEVICE_MEMORY.expect(ask(rig.context, "USM_ALLOC_INFO_DEVICE", memory.handle), equals=rig.device)


@pytest.mark.simulated
def test_freeing(rig):
    """Freed memory must no longer be USM. A real driver may cache it, so this test needs a simulator."""
    memory = exportable(rig)
    IS_DEVICE_MEMORY.expect(ask(rig.context, "USM_ALLOC_INFO_TYPE", memory.handle), equals="DEVICE")

    rig.runtime.call(free := "urMemoryExportFreeExportableMemoryExp", rig.context, rig.device, memory.handle)

    is_gone = ask(rig.context, "USM_ALLOC_INFO_TYPE", memory.handle) == "UNKNOWN"
    IS_DEVICE_MEMORY.require(is_gone, expected="no USM", observed="memory that is still USM", judges=free)


@each_type
def test_each_allocation_has_its_own_file(rig, type):
    links = [Path(f"/proc/self/fd/{export(rig, exportable(rig, type=type), type)}") for _ in range(2)]

    NAMES_THE_MEMORY.require(all(map(Path.is_symlink, links)), expected="an open file", observed="none")
    NAMES_THE_MEMORY.require(links[0] != links[1], expected="two descriptors", observed="one")


@each_type
def test_the_file_holds_the_bytes(rig, session, type):
    """The exported file and the device must see the same bytes. Only an emulated GPU's file is readable."""
    requires(
        session.target.simulated or session.target.virtual,
        left_to("on simulated and virtual targets, whose descriptors are plain files"),
    )
    memory = exportable(rig, type=type)
    file = export(rig, memory, type)

    rig.write(memory, 0, 64)
    memory.model[-64:] = last = noise(64)
    os.pwrite(file, last, SIZE - 64)

    NAMES_THE_MEMORY.expect(os.pread(file, SIZE, 0), equals=bytes(memory.model))
    rig.expect(NAMES_THE_MEMORY, memory)
