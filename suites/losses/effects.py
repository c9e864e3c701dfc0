"""Shows whether two ways to do the same work lead to different calls to the simulated driver."""

import re
from collections import Counter

from ur_conformance.testing.conditions import WORKS, outcome
from ur_conformance.testing.target import call_text

# Handles and allocations are numbered in the order of their creation, which is of no interest here.
_NUMBER = re.compile(r"[#@]\d+")


def driver_calls(session, scenario, condition=None):
    """Run the scenario, and count each driver call with its arguments. Returns None if it does not work."""
    calls = []
    call_text.LISTENERS[:] = [calls.append]
    if outcome(session, scenario, condition) != WORKS:
        return None
    calls += [str(call) for call in session.machine.log if call.detail]
    return Counter(_NUMBER.sub("", call) for call in calls)


def shortcomings(calls_by_choice):
    """Yield the choices with which the work fails, and those that reach the driver as an earlier one does."""
    seen = []
    for choice, calls in calls_by_choice.items():
        works = isinstance(calls, Counter)
        if not works:
            yield f"{choice} does not work"
        if seen and (not works or calls in seen):
            yield f"{choice} has no effect on the driver"
        seen.append(calls)
