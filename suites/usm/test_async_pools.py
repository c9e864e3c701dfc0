"""The memory pools that asynchronous allocations come from."""

from contextlib import contextmanager

import pytest

from suites.usm.asynchronous import Pool, require_async
from ur_bindings import Chained, Context
from ur_conformance.testing import Rule, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig

SERVES = Rule(
    "usm.pool.serves",
    "An allocation comes from the pool that is named, or else from the device's current pool.",
    judges="urEnqueueUSM*AllocExp",
)
COUNTS = Rule(
    "usm.pool.counts",
    "A pool's counters include all memory in use, and its high-water marks keep their highest value.",
    judges="urUSMPoolGetInfoExp",
)
KEEPS_SETTING = Rule(
    "usm.pool.setting",
    "After a property of a pool is set, the pool reports the new value.",
    judges="urUSMPoolSetInfoExp urUSMPoolSetThresholdExp",
)
GIVES_BACK = Rule(
    "usm.pool.gives-back",
    "Trimming or destroying a pool returns its unused memory to the driver, and no other memory.",
    judges="urUSMPoolTrimToExp",
)

SIZE = 1 << 20
LARGE = 64 << 20
KEEP_ALL = 1 << 40


@pytest.fixture
def pool(rig):
    return Pool.create(rig)


def expect_at_least(pool, name, least, what):
    __tracebackhide__ = True
    seen = pool.info(name)
    COUNTS.require(seen >= least, expected=f"{name} to cover {what}", observed="less", detail=f"{seen} bytes")


def expect_to_serve(pool, named):
    """Allocates from the pool `named`, and checks that the memory is counted in `pool` and in no other."""
    __tracebackhide__ = True
    judges = ["urUSMPool*DevicePoolExp", SERVES.judges]
    unrelated, before = Pool.create(pool.rig), pool.info("USED_CURRENT")

    named.allocate("DEVICE", SIZE)

    grown = pool.info("USED_CURRENT") - before
    SERVES.require(grown >= SIZE, expected=f"{SIZE} more bytes in use", observed=grown, judges=judges)
    SERVES.expect(unrelated.info("USED_CURRENT"), equals=0, detail="in another pool", judges=judges)


def test_a_named_pool_serves(pool):
    expect_to_serve(pool, named=pool)


@pytest.mark.parametrize("named", ["named", "unnamed"])
def test_the_default_pool_serves(rig, named):
    pool = Pool(rig, "GetDefaultDevicePool")

    expect_to_serve(pool, named=pool if named == "named" else Pool(rig))


def test_a_second_device_has_a_default_pool(session):
    _, second = TrackingRig.on_two_devices(session)

    expect_to_serve(Pool(second, "GetDefaultDevicePool"), named=Pool(second))


def test_the_current_pool_is_at_first_the_default(rig):
    expect_to_serve(Pool(rig, "GetDevicePool"), named=Pool(rig, "GetDefaultDevicePool"))


def test_the_pool_that_was_set_serves(rig, pool, request):
    pool.apply("SetDevicePool")

    request.addfinalizer(lambda: Pool(rig, "GetDefaultDevicePool").apply("SetDevicePool"))
    expect_to_serve(pool, named=Pool(rig))
    expect_to_serve(Pool(rig, "GetDevicePool"), named=pool)


def test_a_pool_over_given_memory(rig):
    require_async(rig)
    struct = "ur_usm_pool_buffer_desc_t"
    requires(struct in rig.runtime.spec.structs, release_lacks(struct))
    start = rig.allocate("DEVICE", SIZE)
    given = Chained(struct, pMem=start, size=SIZE, memType="DEVICE", device=rig.device)

    with SERVES.answering():
        pointer, _ = Pool.create(rig, given).enqueue_allocation("DEVICE", 64)

    is_inside, judges = 0 <= pointer.address - start.address < SIZE, ["urUSMPoolCreateExp", SERVES.judges]
    SERVES.require(is_inside, expected="an address in that memory", observed="another address", judges=judges)


@pytest.mark.parametrize("name", ["USED_CURRENT", "USED_HIGH", "RESERVED_CURRENT", "RESERVED_HIGH"])
@pytest.mark.parametrize("second", ["DEVICE", "SHARED"])
def test_a_figure_covers_two_allocations(rig, pool, name, second):
    for kind in ("DEVICE", second):
        pool.enqueue_allocation(kind, LARGE)
    rig.queue.finish()

    expect_at_least(pool, name, 2 * LARGE, "both allocations")


@pytest.mark.parametrize("name", ["USED_HIGH", "RESERVED_HIGH"])
def test_a_high_water_mark_stays(pool, name):
    pool.free(pool.allocate("DEVICE", SIZE).handle)
    pool.allocate("DEVICE", 64)

    expect_at_least(pool, name, SIZE, "the freed allocation")


@pytest.mark.parametrize("kind", ["in-order", "out-of-order", "batched"])
def test_freed_memory_is_not_in_use(rig, pool, kind):
    queue = rig.new_queue(kind)

    for _ in range(2):
        pointer, allocated = pool.enqueue_allocation("DEVICE", SIZE, queue)
        pool.enqueue_free(pointer, queue, after=[allocated])
    queue.finish()

    COUNTS.expect(pool.info("USED_CURRENT"), equals=0, judges="urEnqueueUSMFreeExp urUSMPoolGetInfoExp")


def test_memory_that_the_host_freed_is_not_in_use(rig, pool):
    memory = pool.allocate("DEVICE", SIZE)
    expect_at_least(pool, "USED_CURRENT", SIZE, "the allocation")

    rig.context.free(memory.handle)

    COUNTS.expect(pool.info("USED_CURRENT"), equals=0, judges="urUSMFree urUSMPoolGetInfoExp")


def test_the_release_threshold_is_kept(pool):
    pool.set("RELEASE_THRESHOLD", LARGE)

    KEEPS_SETTING.expect(pool.info("RELEASE_THRESHOLD"), equals=LARGE)


@pytest.mark.parametrize("name", ["USED_HIGH", "RESERVED_HIGH"])
def test_a_high_water_mark_is_reset(pool, name):
    pool.free(pool.enqueue_allocation("DEVICE", LARGE)[0])
    expect_at_least(pool, name, LARGE, "the freed allocation")
    current = pool.info(name.replace("HIGH", "CURRENT"))

    pool.set(name, 0)

    KEEPS_SETTING.require(pool.info(name) <= current, expected="the current value", observed="a higher one")


def pool_with_spare_memory(rig, size):
    """Creates a pool that still holds an allocation of this size, which has been freed."""
    limits = Chained("ur_usm_pool_limits_desc_t", maxPoolableSize=4 * size, minDriverAllocSize=SIZE)
    pool = Pool.create(rig, limits)
    pool.set("RELEASE_THRESHOLD", KEEP_ALL)
    pool.free(pool.enqueue_allocation("DEVICE", size)[0])
    return pool


def test_trimming_to_nothing(rig):
    pool = pool_with_spare_memory(rig, LARGE)

    pool.apply("TrimTo", 0)

    left = pool.info("RESERVED_CURRENT")
    GIVES_BACK.require(left < LARGE, expected=f"under {LARGE} bytes", observed="no less", detail=str(left))


def test_trimming_keeps_what_is_asked(rig):
    pool = pool_with_spare_memory(rig, 2 * LARGE)
    least = min(pool.info("RESERVED_CURRENT"), LARGE)

    pool.apply("TrimTo", LARGE)

    left = pool.info("RESERVED_CURRENT")
    GIVES_BACK.require(left >= least, expected=f"at least {least} bytes", observed=left)


def test_trimming_leaves_what_is_in_use(rig, pool):
    memory = pool.allocate("DEVICE", SIZE)

    pool.apply("TrimTo", 0)

    rig.expect(GIVES_BACK, memory)


@contextmanager
def giving_all_back(rig, judges):
    """Checks that the `with` block leaves the device's free memory as it was. It needs a simulator."""
    require_async(rig)
    before = ask(rig.device, "GLOBAL_MEM_FREE")
    yield
    taken = before - ask(rig.device, "GLOBAL_MEM_FREE")
    GIVES_BACK.expect(taken, equals=0, detail="bytes still taken", judges=judges)


@pytest.mark.simulated
def test_destroying(rig):
    with giving_all_back(rig, judges="urUSMPoolDestroyExp"):
        pool_with_spare_memory(rig, SIZE).apply("Destroy")


@pytest.mark.simulated
def test_the_default_pool_goes_with_its_context(session, rig):
    with giving_all_back(rig, judges="urContextRelease"), Context.create([rig.device]) as context:
        pool = Pool(TrackingRig(session, context))
        with pool.rig.queue:
            pool.enqueue_free(pool.enqueue_allocation("DEVICE", SIZE, phEvent=None), phEvent=None)
