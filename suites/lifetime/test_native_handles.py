"""Objects made from the driver's handles, with and without ownership."""

import pytest

from suites.lifetime.features import NATIVE, native_device, native_platform
from suites.lifetime.interop import INTEROPERABLE, adopt, counting, native_of, round_trip
from suites.lifetime.native_rules import (
    ADOPTION,
    BORROWED_SURVIVES,
    OWNED_IS_RELEASED,
    RELEASED_AT_ONCE,
    ROUND_TRIP,
)
from ur_bindings import Context
from ur_conformance.testing import kinds
from ur_conformance.testing.kinds import DATA
from ur_conformance.testing.needs import sub_devices

# An adapter may keep the driver's queues, buffers and events for its next ones.
NEVER_POOLED = (kinds.CONTEXT, kinds.IMAGE, kinds.SAMPLER, kinds.PROGRAM, kinds.KERNEL)

each_kind = pytest.mark.parametrize("kind", [kind.case(NATIVE[kind]) for kind in INTEROPERABLE])


def adoption_and_release(kind):
    return [ADOPTION, counting(kind, "Release")]


@native_platform
def test_platform_round_trip(session, platform):
    ROUND_TRIP.expect(round_trip(session, platform).native(), equals=platform.native())


@native_device
def test_root_devices_come_back_as_themselves(session, devices):
    ROUND_TRIP.expect([round_trip(session, device) for device in devices], equals=devices)


@native_device
def test_sub_device_comes_back_as_one_handle(session):
    part = sub_devices(session)[-1]

    first, second = round_trip(session, part), round_trip(session, part)

    ROUND_TRIP.expect((second, second.native()), equals=(first, part.native()))


@each_kind
def test_round_trip_keeps_the_native_handle(session, rig, kind):
    native, description = native_of(session, kind, kind.make(rig))

    twin = adopt(session, kind, native, description)

    ROUND_TRIP.require(
        native_of(session, kind, twin)[0] == native, expected="that handle", observed="another"
    )


@each_kind
def test_round_trip_gives_a_working_object(session, rig, kind):
    twin = adopt(session, kind, *native_of(session, kind, kind.make(rig)))

    wrong = "no COMPLETE after a wait" if kind is kinds.EVENT else "other bytes than were written"
    ROUND_TRIP.require(
        kind.works(rig, twin), expected="an object that works", observed=f"SUCCESS, and {wrong}"
    )


@NATIVE[kinds.BUFFER]
def test_buffer_from_a_native_handle_shares_its_bytes(session, context, queue):
    buffer = context.buffer(len(DATA))
    queue.write(buffer, DATA)

    twin = adopt(session, kinds.BUFFER, buffer.native(session.device))

    ROUND_TRIP.expect(queue.read(twin, len(DATA)), equals=DATA)


@each_kind
def test_original_outlives_its_twin(session, rig, kind):
    original = kind.make(rig)

    adopt(session, kind, *native_of(session, kind, original)).release()

    with BORROWED_SURVIVES.answering():
        BORROWED_SURVIVES.expect(kind.works(rig, original), equals=True, judges=adoption_and_release(kind))


@each_kind
@pytest.mark.parametrize("owned", [False, None], ids=["unowned", "no-properties"])
def test_borrowed_handle_is_not_released(natives, kind, owned):
    borrower, native = natives.adopted(kind, owned=owned)

    borrower.release()

    BORROWED_SURVIVES.expect(natives.state(kind, native), equals="alive", judges=adoption_and_release(kind))


def states_as_released(natives, kind, owner, native):
    """The native object's state after the release of a second reference, and of the last."""
    owner.retain()
    states = []
    for _ in range(2):
        owner.release()
        states.append(natives.state(kind, native))
    return states


@each_kind
def test_owned_handle_is_released(natives, device, kind):
    # An adapter may keep an event for its next commands, so that has a context which can end.
    context = Context.create([device]) if kind is kinds.EVENT else None
    owner, native = natives.adopted(kind, owned=True, context=context)

    states = states_as_released(natives, kind, owner, native)

    if context and states == ["alive", "alive"]:
        context.release()
        OWNED_IS_RELEASED.expect(
            ["alive", natives.state(kind, native)],
            equals=["alive", "released"],
            judges=adoption_and_release(kind),
        )
        RELEASED_AT_ONCE.fail(expected="released with the event", observed="released with its context")
    OWNED_IS_RELEASED.expect(states, equals=["alive", "released"], judges=adoption_and_release(kind))


@pytest.mark.parametrize("kind", [kind.case(NATIVE[kind]) for kind in NEVER_POOLED])
def test_ordinary_object_releases_its_handle(session, rig, natives, kind):
    owner = kind.make(rig)
    native, _ = native_of(session, kind, owner)
    session.driver.watch(kind.name, native)

    OWNED_IS_RELEASED.expect(
        states_as_released(natives, kind, owner, native),
        equals=["alive", "released"],
        judges=counting(kind, "Retain", "Release"),
    )
