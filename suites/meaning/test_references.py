"""Reference counts, which the header offers for finding leaks."""

import pytest

from suites.features import sub_devices
from suites.meaning.asking import ask
from suites.meaning.objects import Place, case, sub_buffer
from ur_bindings import Context
from ur_conformance.testing import Basis, Rule

FOLLOWS = Rule(
    "meaning.references.follow",
    "A live object's reference count is positive; each retain adds one, and each release takes one away.",
    Basis.HEADER,
)
GIVEN_BACK = Rule(
    "meaning.references.given-back",
    "Creating an object and releasing it leaves its owner's reference count as it was.",
    Basis.HEADER,
)

IN_A_CONTEXT = ["queue", "buffer", "sub_buffer", "image", "sampler", "pool", "physical", "program"]
OTHERS = {
    "loader_config": lambda session: session.adapter.runtime.call("urLoaderConfigCreate"),
    "adapter": lambda session: session.adapter,
    "sub_device": lambda session: sub_devices(session)[0],
    "context": lambda session: Context.create([session.device]),
}


def count(handle):
    return ask(handle, "REFERENCE_COUNT")


@pytest.mark.parametrize("kind", [*OTHERS, *map(case, [*IN_A_CONTEXT, "kernel", "event"])])
def test_count_follows_retain_and_release(session, kind):
    handle = OTHERS[kind](session) if kind in OTHERS else getattr(Place.of(session), kind)()
    first = count(handle)

    changes = []
    for step in (handle.retain, handle.retain, handle.release, handle.retain, handle.release, handle.release):
        step()
        changes.append(count(handle) - first)

    FOLLOWS.require(first > 0, expected="a positive count", observed=first)
    FOLLOWS.expect(changes, equals=[1, 2, 1, 2, 1, 0])


def expect_given_back(session, owner, make):
    count(owner)  # Skips the test where there is no count.
    # A spare reference, so that an adapter which gives back too many does not destroy the owner.
    owner.retain()
    before = count(owner)

    with session.ledger.scope():
        make()

    GIVEN_BACK.expect(count(owner) - before, equals=0, detail="the change in the owner's count")


@pytest.mark.parametrize("kind", [case(kind) for kind in IN_A_CONTEXT])
def test_context_count_is_restored(session, device, kind):
    place = Place(session, Context.create([device]), device)

    expect_given_back(session, place.context, getattr(place, kind))


def test_buffer_count_is_restored(session, context):
    buffer = context.buffer(4096)

    expect_given_back(session, buffer, lambda: sub_buffer(buffer, 0, 1024))


def test_program_count_is_restored(session):
    place = Place.of(session)

    expect_given_back(session, place.built_program(), place.kernel)


def test_sub_device_count_is_restored(session):
    device = sub_devices(session)[0]

    expect_given_back(session, device, lambda: Context.create([device]).queue(device))
