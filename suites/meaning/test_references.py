"""The REFERENCE_COUNT queries, which the header offers for finding leaks, follow retains and releases."""

import re

import pytest

from suites.meaning.common import LATEST_QUERY, case
from ur_bindings import Context
from ur_conformance.testing import Rule, kinds
from ur_conformance.testing.answers import ask
from ur_conformance.testing.kinds import KINDS, references_gained
from ur_conformance.testing.needs import sub_devices
from ur_conformance.testing.rig import Rig

FOLLOWS = Rule(
    "meaning.references.follow",
    "A live object's reference count is positive; each retain adds one, and each release takes one away.",
    judges=LATEST_QUERY,
)
GIVEN_BACK = Rule(
    "meaning.references.given-back",
    "Creating an object and releasing it leaves its owner's reference count as it was.",
)

# Making a kernel or an event leaves other objects in the context: its program, or a pool of events.
IN_A_CONTEXT = [kind for kind in KINDS if kind.owners and kind not in (kinds.KERNEL, kinds.EVENT)]


def count(handle):
    return ask(handle, "REFERENCE_COUNT")


@pytest.mark.parametrize("kind", [case(kind) for kind in KINDS])
def test_count_follows_retain_and_release(rig, kind):
    handle = kind.make_idle(rig)
    first, up, down = count(handle), handle.retain, handle.release
    # If the count were zero, the releases below would free the object and then use it.
    FOLLOWS.require(first > 0, expected="a positive count", observed=first)

    changes = references_gained(handle, up, up, down, up, down, down)

    FOLLOWS.expect(changes, equals=[1, 2, 1, 2, 1, 0], judges=["ur*Retain* ur*Release*", LATEST_QUERY])


def expect_given_back(session, owner, make):
    """Checks that making an object and releasing it leaves the reference count of `owner` unchanged."""
    count(owner)  # Skips the test where there is no count.
    # A spare reference, so that an adapter which gives back too many does not destroy the owner.
    owner.retain()
    before, first_call = count(owner), len(session.history.calls)

    with session.cleanup.scope():
        make()

    since = session.history.calls[first_call:]
    calls = [call for call in since if re.search("Create|Partition|Release", call.function)]
    GIVEN_BACK.expect(count(owner) - before, equals=0, detail="the change in the owner's count", judges=calls)


@pytest.mark.parametrize("kind", [case(kind) for kind in IN_A_CONTEXT])
def test_context_count_is_restored(session, device, kind):
    rig = Rig(session, Context.create([device]))

    expect_given_back(session, rig.context, lambda: kind.make_idle(rig))


def test_buffer_count_is_restored(session, context):
    buffer = context.buffer(4096)

    expect_given_back(session, buffer, lambda: buffer.sub_buffer(0, 1024))


def test_program_count_is_restored(session, rig):
    expect_given_back(session, rig.program(), lambda: kinds.KERNEL.make_idle(rig))


def test_sub_device_count_is_restored(session):
    device = sub_devices(session)[0]

    expect_given_back(session, device, lambda: Context.create([device]).queue(device))
