"""The answers of one object, and of every device."""

from ur_conformance.testing import NotApplicable, current_session
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import sub_devices_of


def ask_with_call(handle, name, *subject):
    """The value, and the call that gave it, for a check that comes after other queries."""
    return ask(handle, name, *subject), current_session().last_call


class Answers:
    """Queries as attributes, as in `answers.MAX_WORK_GROUP_SIZE`. As text, it shows those that were asked."""

    def __init__(self, handle, *subject):
        self._handle = handle
        self._subject = subject
        self._asked = {}
        self.calls = []

    def __getattr__(self, name):
        if name not in self._asked:
            self._asked[name], call = ask_with_call(self._handle, name, *self._subject)
            self.calls.append(call)
        return self._asked[name]

    def __str__(self):
        shown = {
            name: sorted(value) if isinstance(value, frozenset) else value
            for name, value in self._asked.items()
        }
        return ", ".join(f"{name} {value!r}" for name, value in shown.items())


def every_device(session):
    """The chosen device, the other root devices, and the parts of each that can be split."""

    def find():
        roots = list(dict.fromkeys([session.device, *session.devices]))
        return roots + [part for root in roots for part in sub_devices_of(root)]

    return session.once("every device", find)


def on_each(devices, check):
    """Calls `check(device)` for each. The test is skipped only if it applies to none of them."""
    reasons = []
    for device in devices:
        try:
            check(device)
        except NotApplicable as reason:
            reasons.append(reason)
    if len(reasons) == len(devices):
        raise reasons[0]
