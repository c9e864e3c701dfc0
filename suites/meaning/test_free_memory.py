"""GLOBAL_MEM_FREE falls when memory is allocated, even on a GPU that other programs are using."""

from itertools import permutations

import pytest

from suites.meaning.common import in_every_shape, rig_in
from ur_bindings import Context
from ur_conformance.testing import Rule, host_lacks, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import sub_devices
from ur_conformance.testing.rig import Rig

FOLLOWS = Rule(
    "meaning.free-memory.follows",
    "Allocating a device's memory lowers its free memory by about that size.",
    judges="urDeviceGetInfo(GLOBAL_MEM_FREE)",
)

SIZE = 128 << 20
# Other programs allocate and free too, and a pool may have memory to spare, so one good try is enough.
TRIES = 5


@in_every_shape
def test_free_memory_falls(session, shape):
    rig = rig_in(session, shape)
    device, queue = rig.device, rig.new_queue()
    requires(ask(device, "GLOBAL_MEM_FREE") >= 2 * TRIES * SIZE, host_lacks("device memory to spare"))
    requires(
        ask(device, "MAX_MEM_ALLOC_SIZE") >= SIZE,
        machine_lacks(f"a device whose MAX_MEM_ALLOC_SIZE reaches {SIZE >> 20} MiB"),
    )

    falls, is_about_size = [], False
    while len(falls) < TRIES and not is_about_size:
        before = free_memory(session, device)
        # Some drivers commit memory only when it is first used.
        queue.write(rig.allocate("DEVICE", SIZE), b"used")
        falls.append(before - free_memory(session, device))
        is_about_size = SIZE // 2 <= falls[-1] <= 2 * SIZE

    expected = f"a fall of about {SIZE} bytes"
    FOLLOWS.require(is_about_size, expected=expected, observed="no such fall", detail=f"it fell by {falls}")


def free_memory(session, device):
    """Returns GLOBAL_MEM_FREE. It first uses the main device, in case the adapter answers for that one."""
    session.context.queue(session.device).write(session.context.buffer(4), b"work")
    return ask(device, "GLOBAL_MEM_FREE")


@pytest.mark.simulated
def test_each_tile_has_its_own(session):
    tiles = sub_devices(session)[:2]
    context = Context.create(tiles)

    for pair in permutations(tiles):
        before = {tile: ask(tile, "GLOBAL_MEM_FREE") for tile in pair}
        Rig(session, context, pair[0]).allocate("DEVICE", SIZE)

        has_fallen = [ask(tile, "GLOBAL_MEM_FREE") <= before[tile] - SIZE for tile in pair]
        FOLLOWS.expect(has_fallen, equals=[True, False], detail="the tile that was used, and then the other")
