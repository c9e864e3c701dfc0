"""Reading the times of events and of the device's clock."""

import time
from itertools import pairwise

from ur_conformance.testing import current_session
from ur_conformance.testing.answers import unanswered
from ur_conformance.testing.internal.comparisons import AS_GOOD_AS_ZERO

QUERIES = ["COMMAND_QUEUED", "COMMAND_SUBMIT", "COMMAND_START", "COMMAND_END", "COMMAND_COMPLETE"]
START_AND_END = ["COMMAND_START", "COMMAND_END"]
# The error allowed, in nanoseconds. Drivers convert between clocks, and CUDA keeps times as float32.
SLACK = 1_000_000
_READ_CLOCKS = "urDeviceGetGlobalTimestamps"


class Time(int):
    """A time in nanoseconds that remembers the call which returned it, so that a check can name that call."""

    def __init__(self, nanoseconds):
        self.call = current_session().last_call


def of(event, names=QUERIES):
    """Waits for the event, and returns its time for each of these profiling queries that is supported."""
    event.wait()
    known = [name for name in names if event.question(name).ask(8).result != "UNSUPPORTED_ENUMERATION"]
    if not known:
        unanswered(event.question(names[0]).query, "UNSUPPORTED_ENUMERATION")
    return {name: Time(event.info(name)) for name in known}


def end_of(event):
    return of(event, ["COMMAND_END"])["COMMAND_END"]


def check_not_zero(rule, named_times, commands=()):
    """Checks that no time is zero, as zeros would pass `check_ascending`. It also judges `commands`."""
    zeros = [each for each in named_times.values() if each <= AS_GOOD_AS_ZERO]
    queries = [each.call for each in zeros or named_times.values()]
    rule.require(
        not zeros, expected="times", observed="zero", detail=str(named_times), judges=[*commands, *queries]
    )


def check_ascending(rule, named_times, slack=0, commands=()):
    """Checks that the times ascend, within `slack`. The enqueue calls in `commands` are judged as well."""
    for (first, earlier), (second, later) in pairwise(named_times.items()):
        # The device's clock is only the reference, so its call is named last.
        calls = sorted([earlier.call, later.call], key=lambda call: call.function == _READ_CLOCKS)
        rule.require(
            earlier <= later + slack,
            expected=f"{first} <= {second}",
            observed=f"{first} > {second}",
            detail=str(named_times),
            judges=[*commands, *calls],
        )


def now(device, clock="device"):
    """Returns the time that urDeviceGetGlobalTimestamps gives for the "device" or for the "host"."""
    of_device, of_host = device.runtime.call(_READ_CLOCKS, device)
    return Time(of_device if clock == "device" else of_host)


def now_alone(device, clock):
    """Like `now`, but with a null pointer for the other clock."""
    other = "pHostTimestamp" if clock == "device" else "pDeviceTimestamp"
    return Time(device.runtime.call(_READ_CLOCKS, device, **{other: None}))


def check_clock_runs(rule, device):
    """Checks that the device's clock advances. A clock stuck at zero would hide times that are zero."""
    start, end = let_time_pass(device), now(device)
    rule.require(end > start, expected="a clock that runs", observed="a clock that stands", judges=end.call)


def let_time_pass(device):
    """Reads the device's clock, sleeps for longer than SLACK, and returns the time that it read."""
    start = now(device)
    # A correct adapter passes however long this sleep takes.
    time.sleep(2 * SLACK / 1e9)
    return start
