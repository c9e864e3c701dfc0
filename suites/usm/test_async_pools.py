"""The pools from which a queue allocates."""

import pytest

from suites.usm.asynchronous import AsyncRig, figure, rig
from ur_bindings import Chained, Context
from ur_conformance.testing import Rule, release_lacks, requires
from ur_conformance.testing.answers import ask

__all__ = ["rig"]

SERVES = Rule(
    "usm.pool.serves",
    "An allocation comes from the pool that is named, or else the device's own.",
    judges="urEnqueueUSM*AllocExp",
)
COUNTS = Rule(
    "usm.pool.counts",
    "A pool's figures cover what is in use, and its high-water marks the most so far.",
    judges="urUSMPoolGetInfoExp",
)
KEEPS_SETTING = Rule(
    "usm.pool.setting",
    "A pool takes the value that one of its properties is given.",
    judges="urUSMPoolSetInfoExp urUSMPoolSetThresholdExp",
)
GIVES_BACK = Rule(
    "usm.pool.gives-back",
    "Trimming or destroying a pool gives back the memory that is spare, and no other.",
    judges="urUSMPoolTrimToExp",
)

SIZE = 1 << 20
LARGE = 64 << 20
KEEP_ALL = 1 << 40


def expect_at_least(pool, name, least, what):
    __tracebackhide__ = True
    observed = figure(pool, name)
    COUNTS.require(
        observed >= least, expected=f"{name} to cover {what}", observed="less", detail=f"{observed} < {least}"
    )


def expect_to_serve(rig, pool, named):
    """It judges the allocation, and the latest call that got or set a device's pool."""
    __tracebackhide__ = True
    judges = ["urUSMPool*DevicePoolExp", SERVES.judges]
    bystander, before = rig.new_pool(), figure(pool, "USED_CURRENT")

    rig.allocated("DEVICE", SIZE, pool=named)

    grown = figure(pool, "USED_CURRENT") - before
    SERVES.require(grown >= SIZE, expected=f"{SIZE} more bytes in use", observed=grown, judges=judges)
    SERVES.expect(figure(bystander, "USED_CURRENT"), equals=0, detail="in another pool", judges=judges)


def test_a_named_pool_serves(rig):
    pool = rig.new_pool()

    expect_to_serve(rig, pool, named=pool)


@pytest.mark.parametrize("named", ["named", "unnamed"])
def test_the_default_pool_serves(rig, named):
    pool = rig.default_pool()

    expect_to_serve(rig, pool, named=pool if named == "named" else None)


def test_a_second_device_has_a_default_pool(session):
    _, second = AsyncRig.on_two_devices(session)

    expect_to_serve(second, second.default_pool(), named=None)


def test_the_current_pool_is_at_first_the_default(rig):
    expect_to_serve(rig, rig.on_pools("GetDevicePool"), named=rig.default_pool())


def test_the_pool_that_was_set_serves(rig, request):
    pool = rig.new_pool()

    rig.on_pools("SetDevicePool", pool)

    request.addfinalizer(lambda: rig.on_pools("SetDevicePool", rig.default_pool()))
    expect_to_serve(rig, pool, named=None)
    expect_to_serve(rig, rig.on_pools("GetDevicePool"), named=pool)


def test_a_pool_over_given_memory(rig):
    requires(
        "ur_usm_pool_buffer_desc_t" in rig.runtime.spec.structs, release_lacks("ur_usm_pool_buffer_desc_t")
    )
    start = rig.allocate("DEVICE", SIZE)
    given = Chained("ur_usm_pool_buffer_desc_t", pMem=start, size=SIZE, memType="DEVICE", device=rig.device)

    with SERVES.answering():
        pointer, _ = rig.enqueue_allocation("DEVICE", 64, pool=rig.new_pool(given))

    is_inside = 0 <= pointer.address - start.address < SIZE
    SERVES.require(
        is_inside,
        expected="an address in the given memory",
        observed="another address",
        judges="urUSMPoolCreateExp urEnqueueUSM*AllocExp",
    )


@pytest.mark.parametrize("name", ["USED_CURRENT", "USED_HIGH", "RESERVED_CURRENT", "RESERVED_HIGH"])
@pytest.mark.parametrize("second", ["DEVICE", "SHARED"])
def test_a_figure_covers_two_allocations(rig, name, second):
    pool = rig.new_pool()

    for kind in ("DEVICE", second):
        rig.enqueue_allocation(kind, LARGE, pool=pool)
    rig.queue.finish()

    expect_at_least(pool, name, 2 * LARGE, "both allocations")


@pytest.mark.parametrize("name", ["USED_HIGH", "RESERVED_HIGH"])
def test_a_high_water_mark_stays(rig, name):
    pool = rig.new_pool()

    rig.free(rig.allocated("DEVICE", SIZE, pool=pool), pool=pool)
    rig.allocated("DEVICE", 64, pool=pool)

    expect_at_least(pool, name, SIZE, "the freed allocation")


@pytest.mark.parametrize("kind", ["in-order", "out-of-order", "batched"])
def test_freed_memory_is_not_in_use(rig, kind):
    pool, queue = rig.new_pool(), rig.new_queue(kind)

    for _ in range(2):
        pointer, allocated = rig.enqueue_allocation("DEVICE", SIZE, queue=queue, pool=pool)
        rig.enqueue_free(pointer, queue=queue, pool=pool, after=[allocated])
    queue.finish()

    COUNTS.expect(figure(pool, "USED_CURRENT"), equals=0, judges="urEnqueueUSMFreeExp urUSMPoolGetInfoExp")


def test_memory_that_the_host_freed_is_not_in_use(rig):
    pool = rig.new_pool()
    memory = rig.allocated("DEVICE", SIZE, pool=pool)
    expect_at_least(pool, "USED_CURRENT", SIZE, "the allocation")

    rig.context.free(memory.handle)

    COUNTS.expect(figure(pool, "USED_CURRENT"), equals=0, judges="urUSMFree urUSMPoolGetInfoExp")


def test_the_release_threshold_is_kept(rig):
    pool = rig.new_pool()

    rig.set(pool, "RELEASE_THRESHOLD_EXP", LARGE)

    KEEPS_SETTING.expect(figure(pool, "RELEASE_THRESHOLD"), equals=LARGE)


@pytest.mark.parametrize("name", ["USED_HIGH", "RESERVED_HIGH"])
def test_a_high_water_mark_is_reset(rig, name):
    pool = rig.new_pool()
    rig.enqueue_free(rig.enqueue_allocation("DEVICE", LARGE, pool=pool)[0], pool=pool)
    rig.queue.finish()
    expect_at_least(pool, name, LARGE, "the freed allocation")
    current = figure(pool, name.replace("HIGH", "CURRENT"))

    rig.set(pool, f"{name}_EXP", 0)

    KEEPS_SETTING.require(
        figure(pool, name) <= current, expected="the present figure", observed="a higher one"
    )


def pool_with_spare_memory(rig, size):
    pool = rig.new_pool(
        Chained("ur_usm_pool_limits_desc_t", maxPoolableSize=4 * size, minDriverAllocSize=SIZE)
    )
    rig.set(pool, "RELEASE_THRESHOLD_EXP", KEEP_ALL)
    rig.enqueue_free(rig.enqueue_allocation("DEVICE", size, pool=pool)[0], pool=pool)
    rig.queue.finish()
    return pool


def test_trimming_to_nothing(rig):
    pool = pool_with_spare_memory(rig, LARGE)

    rig.on_pools("TrimTo", pool, 0)

    left = figure(pool, "RESERVED_CURRENT")
    GIVES_BACK.require(
        left < LARGE, expected="less than was freed", observed="no less", detail=f"{left} bytes"
    )


def test_trimming_keeps_what_is_asked(rig):
    pool = pool_with_spare_memory(rig, 2 * LARGE)
    least = min(figure(pool, "RESERVED_CURRENT"), LARGE)

    rig.on_pools("TrimTo", pool, LARGE)

    left = figure(pool, "RESERVED_CURRENT")
    GIVES_BACK.require(left >= least, expected=f"at least {least} bytes", observed=left)


def test_trimming_leaves_what_is_in_use(rig):
    pool = rig.new_pool()
    memory = rig.allocated("DEVICE", SIZE, pool=pool)

    rig.on_pools("TrimTo", pool, 0)

    rig.expect(GIVES_BACK, memory)


@pytest.mark.simulated
def test_destroying(rig):
    """Nothing else uses a simulated device, so its free memory is exact."""
    before = ask(rig.device, "GLOBAL_MEM_FREE")
    pool = pool_with_spare_memory(rig, SIZE)

    rig.on_pools("Destroy", pool)

    GIVES_BACK.expect(
        before - ask(rig.device, "GLOBAL_MEM_FREE"),
        equals=0,
        detail="bytes still taken",
        judges="urUSMPoolDestroyExp",
    )


@pytest.mark.simulated
def test_the_default_pool_goes_with_its_context(session, rig):
    before = ask(rig.device, "GLOBAL_MEM_FREE")

    with Context.create([rig.device]) as context, (own := AsyncRig(session, context)).queue:
        own.enqueue_free(own.enqueue_allocation("DEVICE", SIZE, phEvent=None), phEvent=None)

    GIVES_BACK.expect(
        before - ask(rig.device, "GLOBAL_MEM_FREE"),
        equals=0,
        detail="bytes still taken",
        judges="urContextRelease",
    )
