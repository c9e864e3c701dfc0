"""A query for an object's context, device or other owner gives the handle that the object was made from."""

import pytest

from suites.meaning.common import LATEST_QUERY, case, every_device, in_every_shape, on_each, rig_in
from ur_conformance.testing import Rule, kinds, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import USM_KINDS, require_cores_to_partition, sub_devices_of, usm_pools

LEADS_BACK = Rule(
    "meaning.owner.leads-back",
    "A query for an object's owner gives the handle that it was made from.",
    judges=LATEST_QUERY,
)


def expect_handle(observed, owner):
    wrong, due = "another handle" if observed else "null", "its owner" if owner else "null"
    LEADS_BACK.require(observed == owner, expected=due, observed=wrong, detail=f"{observed}, for {owner}")


@in_every_shape
@pytest.mark.parametrize(
    ("kind", "query"), [case(kind, query) for kind in kinds.KINDS for query in kind.owners]
)
def test_owner(session, kind, query, shape):
    rig = rig_in(session, shape)

    made = kind.make_idle(rig)

    expect_handle(ask(made, query), getattr(rig, query.lower()))


@in_every_shape
def test_program_of_kernel(session, shape):
    rig = rig_in(session, shape)

    expect_handle(ask(kinds.KERNEL.make_idle(rig), "PROGRAM"), rig.program())


def test_queue_of_event(context, device):
    queues = [context.queue(device) for _ in range(3)]

    events = [queue.enqueue("MemBufferWrite", context.buffer(4), True, 0, 4, b"four") for queue in queues]

    for queue, event in zip(queues, events, strict=True):
        expect_handle(ask(event, "COMMAND_QUEUE"), queue)


@in_every_shape
@pytest.mark.parametrize("kind", ["DEVICE", "SHARED"])
def test_device_of_allocation(session, kind, shape):
    rig = rig_in(session, shape)

    pointer = rig.allocate(kind, 256)

    expect_handle(ask(rig.context, "USM_ALLOC_INFO_DEVICE", pointer), rig.device)


@usm_pools
@pytest.mark.parametrize("kind", USM_KINDS)
def test_pool_of_allocation(rig, context, kind):
    pools = [context.pool() for _ in range(3)]

    pointers = [rig.allocate(kind, 256, pool=pool) for pool in pools]

    for pool, pointer in zip(pools, pointers, strict=True):
        expect_handle(ask(context, "USM_ALLOC_INFO_POOL", pointer), pool)


def test_adapter_of_platform(adapter, platform):
    expect_handle(ask(platform, "ADAPTER"), adapter)


def test_platform_of_device(session, platform):
    on_each(every_device(session), lambda device: expect_handle(ask(device, "PLATFORM"), platform))


def test_root_device_has_no_parent(devices):
    on_each(devices, lambda device: expect_handle(ask(device, "PARENT_DEVICE"), None))


def test_parent_of_sub_device(session, devices):
    require_cores_to_partition(session)

    def check(root):
        parts = sub_devices_of(root)
        requires(parts, machine_lacks("a device that can be partitioned"))
        for part in parts:
            expect_handle(ask(part, "PARENT_DEVICE"), root)

    on_each(devices, check)
