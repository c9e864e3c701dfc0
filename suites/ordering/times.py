"""Reading the times of events and of the device's clock."""

import time
from itertools import pairwise

from ur_conformance.testing import current_session
from ur_conformance.testing.answers import unanswered
from ur_conformance.testing.looks import AS_GOOD_AS_ZERO

STAGES = ["COMMAND_QUEUED", "COMMAND_SUBMIT", "COMMAND_START", "COMMAND_END", "COMMAND_COMPLETE"]
# Drivers convert between clocks, and CUDA gives times as float32 milliseconds since its start.
SLACK = 1_000_000
_READ_CLOCKS = "urDeviceGetGlobalTimestamps"


class Time(int):
    """Nanoseconds, as the latest call gave them. It keeps that call for the checks that judge it."""

    def __init__(self, nanoseconds):
        self.call = current_session().last_call


def times(event, stages=STAGES):
    """Those that the adapter has: each is an optional query."""
    event.wait()
    known = [stage for stage in stages if event.question(stage).ask(8).result != "UNSUPPORTED_ENUMERATION"]
    if not known:
        unanswered(event.question(stages[0]).query, "UNSUPPORTED_ENUMERATION")
    return {stage: Time(event.info(stage)) for stage in known}


def check_not_zero(rule, named_times, commands=()):
    """Times that are all zero would be in any order. `commands` is as in `check_ascending`."""
    zeros = [each for each in named_times.values() if each <= AS_GOOD_AS_ZERO]
    queries = [each.call for each in zeros or named_times.values()]
    rule.require(
        not zeros, expected="times", observed="zero", detail=str(named_times), judges=[*commands, *queries]
    )


def check_ascending(rule, named_times, slack=0, commands=()):
    """`commands` has the calls that enqueued what was timed, where they are the test's subject."""
    for (first, earlier), (second, later) in pairwise(named_times.items()):
        # The device's clock is only the yardstick, so it is named last.
        calls = sorted([earlier.call, later.call], key=lambda call: call.function == _READ_CLOCKS)
        rule.require(
            earlier <= later + slack,
            expected=f"{first} <= {second}",
            observed=f"{first} > {second}",
            detail=str(named_times),
            judges=[*commands, *calls],
        )


def clocks(device):
    of_device, of_host = device.runtime.call(_READ_CLOCKS, device)
    return {"device": Time(of_device), "host": Time(of_host)}


def check_clock_runs(rule, device):
    """A control: a clock that stands at zero would agree with times that were never taken."""
    start = let_time_pass(device)
    now = clocks(device)["device"]
    rule.require(now > start, expected="a clock that runs", observed="a clock that stands", judges=now.call)


def let_time_pass(device):
    """Gives the device's time, once more than the slack has passed since."""
    start = clocks(device)["device"]
    # However long this takes, a correct adapter passes.
    time.sleep(2 * SLACK / 1e9)
    return start
