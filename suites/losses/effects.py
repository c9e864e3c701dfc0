"""Runs a piece of work, and shows what the adapter tells the driver for it."""

import re
from collections import Counter
from contextlib import contextmanager
from zlib import crc32

from ur_bindings import Context
from ur_conformance.testing import left_to, requires
from ur_conformance.testing.conditions import WORKS, outcome
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.opencl_calls import watching_opencl
from ur_conformance.testing.rules import as_text
from ur_conformance.testing.target import call_text

# Handles and allocations are numbered in the order of their creation, which is of no interest here.
_NUMBER = re.compile(r"[#@]\d+")
# Adapters learn from these errors that work is pending, or what a pointer or a handle is.
_NO_ERROR = re.compile("(?i)not_?ready|PointerGetAttribute|ArrayGet|ModuleGet")
_BIT_FIELD = re.compile("flags|signal|wait", re.IGNORECASE)
# Larger numbers and longer arrays are where an adapter leaves garbage that the driver does not read.
_LARGEST, _LONGEST = 1 << 28, 8
# Of each function, only the arguments of this many calls are kept.
_FIRST_CALLS = 12


class Effect:
    """The driver calls of one piece of work."""

    def __init__(self, calls, notes=()):
        self.texts = Counter(_NUMBER.sub("", text) for text in (*calls, *notes))
        self.functions = {call.function for call in calls if hasattr(call, "function")}
        # Each plain number among the arguments, by its place.
        self.numbers, counts = {}, Counter()
        for call in calls:
            if numbers := dict(_numbers(getattr(call, "arguments", {}))):
                counts[call.function] += 1
                where = f"{call.function} #{counts[call.function]}"
                if counts[call.function] <= _FIRST_CALLS:
                    self.numbers |= {f"{place[1:]} in {where}": value for place, value in numbers.items()}
        # Every list of merits has this item, so that it is judged only if both builds make the same calls.
        self.counts = f"calls {', '.join(f'{name} {n}' for name, n in sorted(counts.items()))}"

    def settings(self):
        """Each argument or field that is not zero, and each bit of those that are flags."""
        yield self.counts
        for place, value in self.numbers.items():
            if value and _BIT_FIELD.search(place.partition(" ")[0].rpartition(".")[2]):
                yield from (f"sets {1 << n:#x} of {place}" for n in range(32) if value >> n & 1)
            elif value:
                yield f"sets {place}"

    def changes_from(self, other):
        """Each argument or field that has another value than in `other`."""
        yield f"{self.counts}, against {other.counts}"
        differing = self.numbers.items() ^ other.numbers.items()
        yield from (f"changes {place}" for place, _ in differing)


def _numbers(value, place=""):
    if isinstance(value, dict):
        # An extension struct may be anywhere in its chain.
        place = f".struct_{value['stype']:#x}" if place.endswith(".pNext") else place
        for name, field in value.items():
            yield from _numbers(field, f"{place}.{name}")
    elif isinstance(value, list) and len(value) <= _LONGEST:
        for index, item in enumerate(value):
            yield from _numbers(item, f"{place}[{index}]")
    elif isinstance(value, int | float):
        yield place, value if abs(value) < _LARGEST else 0


def note(what, values):
    """Make something that a piece of work has seen a part of its Effect, as if it were a driver call."""
    numbers = {
        name: int(it) if isinstance(it, bool) else 1 + crc32(as_text(it).encode()) % 9973
        for name, it in values.items()
    }
    for listener in call_text.LISTENERS:
        listener(call_text.CallText(what, numbers))


def has_refused(calls):
    """Whether a simulated driver gave an error for one of the calls that `listening` saw."""
    return any(" -> " in text and not _NO_ERROR.search(text) for text in calls)


def require_visible_driver(session):
    is_visible = session.target.simulated or session.target.adapter.driver == "opencl"
    requires(is_visible, left_to("on simulators and OpenCL, where the calls to the driver can be seen"))


def opencl_platforms(session):
    """Start the OpenCL driver, but not the adapter's search for devices, which each fork is to make anew."""
    _ = session.adapter
    is_cpu = in_a_fork(session, lambda: session.device.info("TYPE")) == "CPU"
    requires(is_cpu, left_to("on CPU devices, since no GPU's driver survives a fork"))
    return session.driver.platforms()


@contextmanager
def listening(session):
    """Yield a list, to which the text of each driver call in this block is added."""
    calls = []
    if session.target.adapter.driver == "opencl":
        with watching_opencl(session) as driver:
            driver.listener = calls.append
            yield calls
        return
    call_text.LISTENERS.append(calls.append)
    try:
        yield calls
    finally:
        call_text.LISTENERS.pop()


def place_of(session, module):
    """A context for one module's tests. BASE runs fewer tests, so the shared one's caches would differ."""
    return [session.once(("context", module), lambda: Context.create([session.device]))]


def effect_of(session, scenario, condition=None, place=()):
    """Run the scenario, and return its Effect, or None if it does not work."""
    with listening(session) as calls:
        if outcome(session, scenario, condition, place) != WORKS:
            return None
    log = session.machine.log if session.target.simulated else ()
    return Effect(calls, [str(call) for call in log if call.detail])
