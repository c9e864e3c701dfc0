"""Finds what a piece of work leaves behind each time, though its context is released."""

import os
from collections import Counter

from ur_bindings import Context
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.conditions import outcome
from ur_conformance.testing.rig import settle_queues

# The first rounds may fill caches that last as long as the process.
ROUNDS = 3


def outcome_in_new_context(session, scenario):
    with session.cleanup.scope():
        found = outcome(session, scenario, None, [Context.create([session.device])], private=True)
        settle_queues(session)
    return found


def leftovers(session, scenario):
    """The kinds of thing, such as a driver's events, of which there are more after each round."""

    def held():
        own = {"block of its heap": len(heap.blocks), "file descriptor": len(os.listdir("/proc/self/fd"))}
        return session.machine.census() + Counter(own)

    def grown():
        before = held()
        with heap.counting():
            outcome_in_new_context(session, scenario)
        return set(held() - before)

    with watching_the_heap(session) as heap:
        kinds = grown()
        for _ in range(ROUNDS - 1):
            kinds = kinds and kinds & grown()
    return kinds
