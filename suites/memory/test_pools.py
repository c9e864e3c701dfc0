"""USM pools."""

from functools import partial
from mmap import PAGESIZE

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ur_conformance.testing import Basis, Rule, shared_by
from ur_conformance.testing.needs import USM_KINDS, usm_pools
from ur_conformance.testing.strategies import sizes, usm_kinds
from ur_conformance.testing.target import SimulatedMemory

pool_rule = partial(Rule, judges="urUSMPoolCreate urUSM*Alloc")
SERVES = pool_rule("memory.pool.serves", "Allocations from a pool keep their own bytes, whatever its limits.")
ISOLATED = pool_rule("memory.pool.isolated", "Allocations from different pools share no page.", Basis.GUIDE)
OBEYS_LIMITS = pool_rule(
    "memory.pool.driver-size", "A pool asks the driver for at least minDriverAllocSize bytes."
)
ZEROED = pool_rule(
    "memory.pool.zeroed",
    "Under ZERO_INITIALIZE_BLOCK, memory that the pool has newly taken from the driver is zero.",
)

pytestmark = usm_pools.mark


@shared_by(3)
@given(
    requests=st.lists(st.tuples(usm_kinds, sizes), min_size=2, max_size=4),
    poolable=st.sampled_from([1 << 20, 4096, 64, 0]),
    slab=st.sampled_from([1 << 16, 4096, 1 << 21]),
)
def test_a_pool_serves_allocations(rig, requests, poolable, slab):
    pool = rig.context.pool(maxPoolableSize=poolable, minDriverAllocSize=slab)

    rig.expect(SERVES, *[rig.usm(kind, size, pool=pool) for kind, size in requests])


@pytest.mark.parametrize("kind", USM_KINDS)
def test_pools_share_no_page(rig, context, kind):
    pages = {context.pool(): set(), context.pool(): set()}

    # The pools alternate, so that a driver which packs small allocations would put both on one page.
    for pool in [*pages] * 3:
        address = rig.allocate(kind, 64, pool=pool).address
        pages[pool] |= {address // PAGESIZE, (address + 63) // PAGESIZE}

    first, second = pages.values()
    ISOLATED.require(first.isdisjoint(second), expected="separate pages", observed="a shared page")


@pytest.mark.parametrize("kind", USM_KINDS)
def test_the_smallest_request_to_the_driver(context, device, machine, kind):
    least = 6 << 20
    pool = context.pool(maxPoolableSize=8 << 20, minDriverAllocSize=least)
    machine.log.clear()

    context.allocate(kind, 100, device, pool=pool)

    allocations = [call for call in machine.log if "alloc" in call.function.lower()]
    asked = [call.detail["size"] for call in allocations if "size" in call.detail]
    OBEYS_LIMITS.require(asked and min(asked) >= least, expected=f"at least {least}", observed=asked)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_a_zeroing_pool(context, device, queue, machine, monkeypatch, kind):
    """The pool must zero new memory itself. To show that, the simulated driver returns non-zero bytes."""
    monkeypatch.setattr(SimulatedMemory, "initial_byte", 0xCD)

    with ZEROED.answering():
        pool = context.pool("ZERO_INITIALIZE_BLOCK")

    ZEROED.expect(queue.read(context.allocate(kind, 100, device, pool=pool), 100), equals=bytes(100))
