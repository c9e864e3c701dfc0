"""What several test files of this area share: rules, and the devices and contexts to ask about."""

from collections import Counter

import pytest

from ur_bindings import Context
from ur_conformance.testing import NotApplicable, Rule, current_session, kinds
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import several_devices, sub_devices, sub_devices_of
from ur_conformance.testing.rig import Rig

# For `judges`: the test's most recent info query, which is what most checks in this area judge.
LATEST_QUERY = "ur*Get*Info*"

AS_CREATED = Rule(
    "meaning.created.reported", "An object reports what it was created with.", judges=LATEST_QUERY
)
COUNT_IS_LENGTH = Rule("meaning.count.is-length", "A count equals the length of the list that it counts.")

# Each shape of context, with a function that gives its devices.
SHAPES = {
    "one-device": lambda session: [session.device],
    "several-devices": several_devices,
    "sub-device": lambda session: sub_devices(session)[-1:],
}
in_every_shape = pytest.mark.parametrize("shape", SHAPES)


def rig_in(session, shape):
    """Returns a Rig for a context from SHAPES. It uses the last device, since adapters assume the first."""
    if shape == "one-device":
        return Rig(session)
    devices = SHAPES[shape](session)
    other = next(device for device in reversed(devices) if device != session.device)
    return Rig(session, session.once(("context", shape), lambda: Context.create(devices)), other)


def case(kind, *others):
    """Returns a pytest parameter for this kind of object and `others`, with underscores in its id."""
    name = "physical" if kind is kinds.PHYSICAL_MEMORY else kind.name.replace("-", "_")
    return pytest.param(kind, *others, marks=kind.case().marks, id="-".join((name, *others)))


def ask_with_call(handle, name, *subject):
    """Returns a query's value and the call that gave it, so that a check can name that call later."""
    return ask(handle, name, *subject), current_session().last_call


def every_device(session):
    """Returns the device under test, the other root devices, and the sub-devices of all of them."""

    def find():
        roots = list(dict.fromkeys([session.device, *session.devices]))
        return roots + [part for root in roots for part in sub_devices_of(root)]

    return session.once("every device", find)


def on_each(devices, check):
    """Calls `check(device)` for each device. The test is skipped only if the check skips for every device."""
    reasons = []
    for device in devices:
        try:
            check(device)
        except NotApplicable as reason:
            reasons.append(reason)
    if len(reasons) == len(devices):
        raise reasons[0]


def expect_same_devices(observed, devices):
    """Checks that an object reports the devices that it was created for, in any order."""
    AS_CREATED.require(
        Counter(observed) == Counter(devices),
        expected="the devices that it was created for",
        observed="other devices" if len(observed) == len(devices) else "another number of devices",
        detail=f"{observed}, for {devices}",
    )
