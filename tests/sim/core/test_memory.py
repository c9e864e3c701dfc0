import pytest

from ur_conformance.sim import Device, libc
from ur_conformance.sim.memory import Memory, Rows
from ur_conformance.sim.outcomes import Misuse, OutOfMemory

PAGE = libc.PAGE


def device(size, parent=None):
    made = Device(name="device", handle=1, architecture="any", memory_size=size, parent=parent)
    if parent:
        parent.sub_devices.append(made)
    return made


@pytest.fixture
def memory():
    return Memory()


def test_free_memory_follows_allocations_on_a_root_and_its_parts(memory):
    root = device(2000)
    parts = [device(1000, root), device(1000, root)]
    on_root = memory.allocate(200, "device", root)
    memory.allocate(50, "device", parts[0])

    assert [memory.free_bytes(each) for each in (root, *parts)] == [1750, 850, 900]
    memory.free(on_root.address)
    assert memory.free_bytes(root) == 1950
    with pytest.raises(OutOfMemory):
        memory.allocate(951, "device", parts[0])


def test_alignment_beyond_a_page(memory):
    assert memory.allocate(1, "host", alignment=1 << 21).address % (1 << 21) == 0


def test_a_region_copy_leaves_other_bytes_alone(memory):
    source, destination = (memory.allocate(size, "host").address for size in (32, 10))
    libc.write(source, bytes(range(32)))
    memory.fill(destination, b"\xff", 10)

    memory.copy_region(Rows(destination, 2, 5), Rows(source, 4, 16).at(1, 1, 0), (2, 2, 2))

    assert list(libc.read(destination, 10)) == [5, 6, 9, 10, 255, 21, 22, 25, 26, 255]


def test_bad_accesses_are_refused(memory):
    address = memory.allocate(8, "host").address

    with pytest.raises(Misuse, match="allocation of 8 bytes"):
        memory.fill(address + 1, b"x", 8)
    with pytest.raises(Misuse, match="null"):
        memory.copy(address, 0, 1)
    memory.free(address)
    with pytest.raises(Misuse, match="freed"):
        memory.fill(address, b"x", 1)
    with pytest.raises(Misuse, match="not the start of a live allocation"):
        memory.free(address)


def test_two_mappings_share_physical_memory(memory):
    physical = memory.create_physical(PAGE, None)
    first = memory.allocate(2 * PAGE, "reserved").address
    for address in (first, first + PAGE):
        memory.map(address, PAGE, physical)

    memory.fill(first, b"ab", 4)
    memory.unmap(first, PAGE)

    assert libc.read(first + PAGE, 4) == b"abab"
    with pytest.raises(Misuse, match="nothing is mapped"):
        memory.check(first + PAGE - 1, 2)
    memory.destroy_physical(physical)


def test_new_memory_holds_the_initial_byte(memory):
    memory.initial_byte = 0xCD

    assert libc.read(memory.allocate(3, "host").address, 3) == b"\xcd" * 3


def test_freeing_a_small_allocation_spares_the_others_in_its_page(memory):
    first, second = (memory.allocate_in_shared_page(8, device(0), slot=512, owner=None) for _ in range(2))
    memory.fill(second.address, b"x", 8)

    memory.free(first.address)

    assert first.address // PAGE == second.address // PAGE
    assert libc.read(second.address, 8) == b"x" * 8
    with pytest.raises(Misuse, match="freed"):
        memory.check(first.address, 8)
