"""Free memory follows an allocation, even on a GPU that other programs are using."""

from suites.meaning.contexts import in_every_shape, rig_in
from ur_conformance.testing import Rule, host_lacks, machine_lacks, requires
from ur_conformance.testing.answers import ask

FOLLOWS = Rule(
    "meaning.free-memory.follows",
    "Allocating a device's memory lowers its free memory by as much.",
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

    def fall():
        before = free_memory(session, device)
        # Some drivers commit memory only when it is first used.
        queue.write(rig.allocate("DEVICE", SIZE), b"used")
        return before - free_memory(session, device)

    falls = []
    while len(falls) < TRIES and not any(map(is_about_size, falls)):
        falls.append(fall())

    FOLLOWS.require(
        is_about_size(falls[-1]),
        expected=f"a fall of about {SIZE} bytes",
        observed="no such fall",
        detail=f"it fell by {falls}",
    )


def free_memory(session, device):
    """Asked after work on the chosen device, which a driver with a current device must not answer for."""
    session.context.queue(session.device).write(session.context.buffer(4), b"work")
    return ask(device, "GLOBAL_MEM_FREE")


def is_about_size(fall):
    return SIZE // 2 <= fall <= 2 * SIZE
