"""Objects made from the driver's handles, with and without ownership."""

from types import SimpleNamespace

import pytest

from suites.lifetime.features import NATIVE, native_device, native_platform
from suites.lifetime.interop import INTEROPERABLE, adopt, native_of, round_trip, twin_of
from suites.lifetime.native_rules import ADOPTION, BORROWED_SURVIVES, OWNED_IS_RELEASED, ROUND_TRIP
from ur_bindings import Context, HostMemory
from ur_conformance.testing import Basis, Rule, kinds, requires, ruled_out
from ur_conformance.testing.needs import sub_devices
from ur_conformance.testing.operands import DATA

RELEASED_AT_ONCE = Rule(
    "lifetime.native.released-at-once",
    "An owned event is released with its last reference. The guide does not say when an object is destroyed.",
    Basis.GUIDE,
    advisory=True,
    judges="urEventRelease",
)

# Queues, buffers and events are left out, since an adapter may keep their native objects for reuse.
NEVER_POOLED = (kinds.CONTEXT, kinds.IMAGE, kinds.SAMPLER, kinds.PROGRAM, kinds.KERNEL)

each_kind = pytest.mark.parametrize("kind", [kind.case(NATIVE[kind]) for kind in INTEROPERABLE])


def adoption_and_release(kind):
    return [ADOPTION, kind.function("Release")]


def adopt_new(session, kind, *, owned, context=None):
    """Creates a native object directly in the driver, and makes a UR object from it. Returns both handles.

    The guide forbids passing on the ownership of a handle that came from another runtime object.
    """
    if kind is kinds.PROGRAM:
        session.require_programs()
    place = SimpleNamespace(device=session.device, context=context) if context else session
    native = session.driver.create_object(kind.name, place)
    requires(native is not None, ruled_out(f"the suite cannot create a native {kind.name} with this driver"))
    session.driver.watch(kind.name, native)
    data = kind is kinds.QUEUE and session.driver.queue_description
    description = HostMemory(data) if data else None
    return adopt(session, kind, native, description, owned=owned, context=context), native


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

    again, _ = native_of(session, kind, twin)
    ROUND_TRIP.require(again == native, expected="the same native handle", observed="another")


@each_kind
def test_round_trip_gives_a_working_object(session, rig, kind):
    twin = twin_of(session, kind, kind.make(rig))

    wrong = "no COMPLETE after a wait" if kind is kinds.EVENT else "other bytes than were written"
    ROUND_TRIP.require(kind.works(rig, twin), expected="a working object", observed=f"SUCCESS, and {wrong}")


@NATIVE[kinds.BUFFER]
def test_buffer_from_a_native_handle_shares_its_bytes(session, context, queue):
    buffer = context.buffer(len(DATA))
    queue.write(buffer, DATA)

    twin = adopt(session, kinds.BUFFER, buffer.native(session.device))

    ROUND_TRIP.expect(queue.read(twin, len(DATA)), equals=DATA)


@each_kind
def test_original_outlives_its_twin(session, rig, kind):
    original = kind.make(rig)

    twin_of(session, kind, original).release()

    with BORROWED_SURVIVES.answering():
        BORROWED_SURVIVES.expect(kind.works(rig, original), equals=True, judges=adoption_and_release(kind))


@each_kind
@pytest.mark.parametrize("owned", [False, None], ids=["unowned", "no-properties"])
def test_borrowed_handle_is_not_released(session, native_state, kind, owned):
    borrower, native = adopt_new(session, kind, owned=owned)

    borrower.release()

    BORROWED_SURVIVES.expect(native_state(kind, native), equals="alive", judges=adoption_and_release(kind))


def states_as_released(native_state, kind, owner, native):
    """Retains the owner once and releases it twice. Returns the native object's state after each release."""
    owner.retain()
    states = []
    for _ in range(2):
        owner.release()
        states.append(native_state(kind, native))
    return states


@each_kind
def test_owned_handle_is_released(session, native_state, device, kind):
    # An adapter may keep an event for reuse until its context ends, so an event gets a context of its own.
    context = Context.create([device]) if kind is kinds.EVENT else None
    owner, native = adopt_new(session, kind, owned=True, context=context)

    states = states_as_released(native_state, kind, owner, native)

    if is_kept := context and states == ["alive", "alive"]:
        context.release()
        states[1] = native_state(kind, native)
    OWNED_IS_RELEASED.expect(states, equals=["alive", "released"], judges=adoption_and_release(kind))
    if is_kept:
        RELEASED_AT_ONCE.fail(expected="released with the event", observed="released with its context")


@pytest.mark.parametrize("kind", [kind.case(NATIVE[kind]) for kind in NEVER_POOLED])
def test_ordinary_object_releases_its_handle(session, rig, native_state, kind):
    owner = kind.make(rig)
    native, _ = native_of(session, kind, owner)
    session.driver.watch(kind.name, native)

    states = states_as_released(native_state, kind, owner, native)

    judges = [kind.function("Retain"), kind.function("Release")]
    OWNED_IS_RELEASED.expect(states, equals=["alive", "released"], judges=judges)
