"""Each call is repeated until every pool, cache and batch of an adapter has been outgrown."""

import re
from collections import Counter
from contextlib import contextmanager

from ur_bindings import SUCCESS, Call
from ur_conformance.testing import Basis, Rule, current, left_to, requires
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.conditions import check, each_scenario, is_repeatable
from ur_conformance.testing.repeating import Repeater
from ur_conformance.testing.target import heap_in_use, scheduler

KEEPS_WORKING = Rule("conditions.long-run", "A call still works after thousands like it.")
STAYS_FLAT = Rule(
    "conditions.long-run-stays-flat",
    "Repeating a call, and releasing what it gives, does not keep adding driver objects or heap memory.",
    Basis.DRIVER,
)

# A Level Zero adapter makes events in pools of 256, and v1 cleans a list when that has 1,024 of them.
CALLS, THOROUGH_CALLS = 260, 1100
CALLS_BETWEEN_FINISHES = 10
# On a busy host, the heap of a real driver has grown for four rounds, until its own thread caught up.
ROUNDS = 10
# This is half of the smallest block that malloc gives.
BYTES_A_CALL = 16
HEAP = "bytes of heap"
QUICK = re.compile(
    "urEnqueue(KernelLaunch|USMFill|MemBufferCopy|EventsWaitWithBarrier)|ur(Queue|Sampler)Create|urUSM\\w+Alloc"
)


@contextmanager
def measuring(session):
    """Yield a function that counts what is held. A simulator's own use of the heap must stay out of it."""
    if not session.target.simulated:
        yield lambda: Counter({HEAP: heap_in_use()})
        return

    def what_is_held():
        # The simulator keeps each call in its log, and each command until that has run.
        scheduler.catch_up()
        session.machine.log.clear()
        return session.machine.census() + Counter({HEAP: sum(heap.blocks.values())})

    with watching_the_heap(session) as heap, heap.counting():
        yield what_is_held


def what_grows(session, what_is_held, call, **changes):
    """Repeat the call in rounds, and return the names of what has grown in every round."""
    calls = THOROUGH_CALLS if current.is_thorough else CALLS
    steps = [(Repeater(session.runtime, call, **changes), CALLS_BETWEEN_FINISHES)]
    if queue := call.arguments.get("hQueue"):
        steps.append((Repeater(session.runtime, Call("urQueueFinish", {"hQueue": queue})), 1))
    growing, before = None, what_is_held()
    for _ in range(ROUNDS):
        results = {repeat(times) for _ in range(calls // CALLS_BETWEEN_FINISHES) for repeat, times in steps}
        KEEPS_WORKING.expect(sorted(results), equals=[SUCCESS], judges=call)
        after = what_is_held()
        grown = set(after - before - Counter({HEAP: BYTES_A_CALL * calls}))
        growing, before = grown if growing is None else growing & grown, after
        if not growing:
            break
    # A driver object that leaks takes some heap with it, but how much depends on the build.
    return sorted(growing - {HEAP} or growing)


def repeating(session, scenario, **changes):
    requires(current.is_thorough or QUICK.fullmatch(scenario.case), left_to("under the profile 'thorough'"))

    def repeated(attempt):
        if (call := attempt()).ok:
            with measuring(session) as what_is_held:
                STAYS_FLAT.expect(what_grows(session, what_is_held, call, **changes), equals=[], judges=call)
        return call

    return repeated


@each_scenario(is_repeatable)
def test_repeated(session, scenario):
    check(KEEPS_WORKING, session, scenario, repeating(session, scenario))


def may_omit_event(function):
    return is_repeatable(function) and any(p.name == "phEvent" and p.optional for p in function.parameters)


@each_scenario(may_omit_event)
def test_repeated_without_events(session, scenario):
    condition = repeating(session, scenario, phEvent=None)
    if not QUICK.fullmatch(scenario.case):
        session.require_working("repeating a command without an event")

    check(KEEPS_WORKING, session, scenario, condition)
