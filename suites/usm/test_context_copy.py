"""urUSMContextMemcpyExp, which copies USM without a queue."""

import pytest

from ur_bindings import Context
from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.needs import USM_KINDS, several_devices
from ur_conformance.testing.parallel import on_a_new_thread

COPIES = Rule(
    "usm.context-copy",
    "A copy within a context has moved exactly its bytes when it returns.",
    judges="urUSMContextMemcpyExp",
)

SIZE = 256


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes("USM_CONTEXT_MEMCPY_SUPPORT_EXP")


def copy(rig, source, destination, source_start=0, start=0, size=SIZE):
    destination.model[start : start + size] = source.model[source_start : source_start + size]
    with COPIES.answering():
        pointers = destination.handle + start, source.handle + source_start
        rig.runtime.call("urUSMContextMemcpyExp", rig.context, *pointers, size)


@pytest.mark.parametrize("to", USM_KINDS)
@pytest.mark.parametrize("origin", USM_KINDS)
def test_ranges_are_copied(rig, origin, to):
    source, destination = rig.usm(origin, 70_000), rig.usm(to, 70_000)

    for source_start, start, size in [(0, 0, 1), (3, 13, 101), (64, 256, 65537)]:
        copy(rig, source, destination, source_start, start, size)
        if to != "DEVICE":
            destination.expect_on_host(COPIES)

    rig.expect(COPIES, destination, source)


def test_the_source_may_change_at_once(rig):
    source, destination = rig.usm("HOST", SIZE), rig.usm("DEVICE", SIZE)

    copy(rig, source, destination)
    source.overwrite()

    rig.expect(COPIES, destination)


@pytest.mark.parametrize("origin", ["HOST", "DEVICE"])
def test_from_a_new_thread(rig, origin):
    source, destination = rig.usm(origin, SIZE), rig.usm("DEVICE", SIZE)

    on_a_new_thread(lambda: copy(rig, source, destination))

    rig.expect(COPIES, destination)


@pytest.mark.parametrize(("origin", "to"), [(0, 1), (1, 0), (1, 1)])
def test_in_a_context_of_two_devices(session, origin, to):
    rigs = TrackingRig.on_two_devices(session)
    source, destination = rigs[origin].usm("DEVICE", SIZE), rigs[to].usm("DEVICE", SIZE)

    copy(rigs[to], source, destination)

    rigs[to].expect(COPIES, destination)


def test_in_a_context_of_a_later_device(session):
    device = several_devices(session)[-1]
    rig = TrackingRig(session, Context.create([device]), device)
    source, destination = rig.usm("DEVICE", SIZE), rig.usm("DEVICE", SIZE)

    copy(rig, source, destination)

    rig.expect(COPIES, destination)
