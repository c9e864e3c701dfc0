"""Several threads use one queue or context at once, as SYCL's runtime lets an application's threads do."""

import re
import threading
from dataclasses import replace

import pytest

from ur_bindings import SUCCESS, Call
from ur_conformance.testing import Basis, Rule, current
from ur_conformance.testing.conditions import check, each_scenario, is_repeatable
from ur_conformance.testing.parallel import on_threads, run_until_blocked
from ur_conformance.testing.repeating import Repeater

SHARED = Rule(
    "conditions.shared-handle",
    "Threads may enqueue on one queue, wait for it, and create objects in one context, all at the same time.",
    Basis.GUIDE,
)
ONE_AT_A_TIME = Rule(
    "conditions.driver-object-is-locked",
    "Two threads never change one command list or kernel of the driver at once, which Level Zero forbids.",
    Basis.DRIVER,
)

# Functions that must not run at once for one handle, if they match the same alternative.
_EXCLUSIVE = re.compile("zeCommandList(?=Append|Close|Reset)|zeKernelSet")


def repeaters(session, call):
    """The call, and then what other threads do meanwhile: the same, or enqueue on its queue and finish."""

    def avoids(what):
        return session.has_defect(what) and current.test_id not in session.known.tests

    if avoids("waiting for another queue while threads share this one") and call.arguments.get("hQueue"):
        alone = {"numEventsInWaitList": 0, "phEventWaitList": None}
        call = replace(call, arguments=call.arguments | alone)
    changes = {"phEvent": None} if avoids("asking for events on threads that share a queue") else {}
    # SYCL's runtime holds a lock for each kernel that it launches.
    calls = [call] * (1 if "hKernel" in call.arguments else 2)
    if queue := call.arguments.get("hQueue"):
        calls.append(session.runtime.attempt("urEnqueueEventsWaitWithBarrier", queue, **changes))
        if not avoids("finishing a queue while another thread releases its events"):
            calls.append(Call("urQueueFinish", {"hQueue": queue}))
    return [Repeater(session.runtime, each, **changes) for each in calls]


def expect_success(results, call):
    if queue := call.arguments.get("hQueue"):
        queue.finish()
    SHARED.expect(sorted(set(results)), equals=[SUCCESS], judges=call)


@each_scenario(is_repeatable)
def test_in_tight_loops(session, scenario):
    # A simulated or virtual device is slow, and the next test forces the orders on a simulated one.
    is_slow = session.target.simulated or session.target.virtual
    times = (5 if is_slow else 100) * (50 if current.is_thorough else 1)

    def in_loops(attempt):
        if (call := attempt()).ok:
            loops = repeaters(session, call)
            expect_success(on_threads(lambda index: loops[index](times), len(loops)), call)
        return call

    check(SHARED, session, scenario, in_loops)


class Interruption:
    """Stops this thread in one of its driver calls, and runs a rival until that has ended or is blocked."""

    def __init__(self, skipped, rival):
        self._skipped, self._rival, self._thread = skipped, rival, threading.get_ident()
        self._stopped_in = None
        self.rival_result, self.clashes = None, set()

    def __call__(self, function, arguments):
        subject = (family := _EXCLUSIVE.match(function)) and (family[0], arguments[0])
        if threading.get_ident() != self._thread:
            if subject and self._stopped_in and self._stopped_in[1] == subject:
                self.clashes.add(f"{function} during {self._stopped_in[0]}")
        elif self._skipped == 0:
            self._stopped_in = function, subject
            self.rival_result = run_until_blocked(self._rival)
            self._stopped_in = None
        self._skipped -= threading.get_ident() == self._thread


@pytest.mark.simulated
@each_scenario(is_repeatable)
def test_interrupted_in_each_driver_call(session, machine, scenario):
    def interrupted(attempt):
        if not (call := attempt()).ok:
            return call
        (repeat, *rivals), results, clashes = repeaters(session, call), [SUCCESS], set()
        for rival in rivals:
            for skipped in range(100 if current.is_thorough else 8):
                machine.on_call = interruption = Interruption(skipped, rival)
                results.append(repeat())
                machine.on_call = None
                if not interruption.rival_result:
                    break
                results.append(interruption.rival_result())
                clashes |= interruption.clashes
        expect_success(results, call)
        ONE_AT_A_TIME.expect(sorted(clashes), equals=[], judges=call)
        return call

    check(SHARED, session, scenario, interrupted)
