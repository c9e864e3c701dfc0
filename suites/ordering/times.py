"""Reading the times of events and of the device's clock."""

import time
from itertools import pairwise

from ur_conformance.testing.answers import unanswered

STAGES = ["COMMAND_QUEUED", "COMMAND_SUBMIT", "COMMAND_START", "COMMAND_END", "COMMAND_COMPLETE"]
# Drivers convert between clocks, and CUDA gives times as float32 milliseconds since its start.
SLACK = 1_000_000


def times(event, stages=STAGES):
    """Those that the adapter has: each is an optional query."""
    event.wait()
    known = [stage for stage in stages if event.question(stage).ask(8).result != "UNSUPPORTED_ENUMERATION"]
    if not known:
        unanswered(event.question(stages[0]).query, "UNSUPPORTED_ENUMERATION")
    return {stage: event.info(stage) for stage in known}


def check_ascending(rule, named_times, slack=0):
    for (first, earlier), (second, later) in pairwise(named_times.items()):
        rule.require(
            earlier <= later + slack,
            expected=f"{first} <= {second}",
            observed=f"{first} > {second}",
            detail=str(named_times),
        )


def clocks(device):
    return dict(
        zip(("device", "host"), device.runtime.call("urDeviceGetGlobalTimestamps", device), strict=True)
    )


def let_time_pass(device):
    """Gives the device's time, once more than the slack has passed since."""
    start = clocks(device)["device"]
    # However long this takes, a correct adapter passes.
    time.sleep(2 * SLACK / 1e9)
    return start
