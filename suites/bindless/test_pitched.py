"""Pitched device memory, from urUSMPitchedAllocExp."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.bindless import images
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.needs import usm_pools

HAS_ROOM = Rule(
    "bindless.pitched.has-room",
    "A pitched allocation is separate device memory, whose pitch holds a row and is aligned for images.",
    judges="urUSMPitchedAllocExp",
)
USES_THE_POOL = Rule(
    "bindless.pitched.pool",
    "A pitched allocation comes from the pool that is given.",
    judges="urUSMPitchedAllocExp",
)


@pytest.fixture(autouse=True)
def _supported(rig):
    images.require_type(rig, "IMAGE2D", images.LINEAR_TYPES["IMAGE2D"])


@shared_by(2)
@given(width=st.integers(1, 300), height=st.integers(1, 9), element=st.sampled_from([1, 2, 4, 8, 16]))
@example(width=129, height=5, element=4)
def test_rows(rig, width, height, element):
    made = [images.allocate_pitched(rig, width, height, element) for _ in range(2)]

    for address, pitch in made:
        HAS_ROOM.require(pitch >= width * element, expected="a pitch of a full row", observed="a smaller one")
        HAS_ROOM.expect(rig.context.info("TYPE", address), equals="DEVICE")
        size = rig.context.info("SIZE", address)
        HAS_ROOM.require(size >= pitch * height, expected="room for every row", observed="less")
    rig.expect(HAS_ROOM, *(rig.randomized(address, pitch * height) for address, pitch in made))


@pytest.mark.parametrize("element", [1, 4, 16])
def test_pitch_is_aligned(rig, element):
    alignment = ask(rig.device, "IMAGE_PITCH_ALIGN_EXP")

    _, pitch = images.allocate_pitched(rig, 33, 2, element)

    HAS_ROOM.expect(pitch % max(alignment, 1), equals=0, detail=f"pitch {pitch}, alignment {alignment}")


def test_on_each_device_of_a_context(session):
    for rig in TrackingRig.on_two_devices(session):
        address, _ = images.allocate_pitched(rig, 10, 3, 4)

        is_there = ask(rig.context, "USM_ALLOC_INFO_DEVICE", address) == rig.device
        HAS_ROOM.require(is_there, expected="the device that was named", observed="another")


@usm_pools
def test_pool(rig):
    pool = rig.context.pool()
    ask(rig.context, "POOL", rig.allocate("DEVICE", 40, pool=pool))

    address, _ = images.allocate_pitched(rig, 10, 3, 4, pool=pool)

    with USES_THE_POOL.answering():
        is_from_pool = rig.context.info("POOL", address) == pool
    USES_THE_POOL.require(is_from_pool, expected="the pool that was given", observed="another")
