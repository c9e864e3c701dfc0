"""Finds what a piece of work leaves behind each time, though its context is released."""

from collections import Counter
from pathlib import Path

from ur_bindings import Context, Event
from ur_conformance.testing.adapter_heap import watching_the_heap
from ur_conformance.testing.conditions import outcome
from ur_conformance.testing.rig import settle_queues

# The first rounds may fill caches that last as long as the process.
ROUNDS = 3


def outcome_in_new_context(session, scenario, condition=None):
    with session.cleanup.scope():
        found = outcome(session, scenario, condition, [Context.create([session.device])], private=True)
        settle_queues(session)
    return found


def events_still_held(session, scenario):
    """The types of the events to which the adapter has a reference, once their queues have been released."""
    with session.cleanup.scope():
        context = Context.create([session.device])
        with session.cleanup.scope():
            outcome(session, scenario, None, [context], private=True)
            events = {event: event.info("COMMAND_TYPE") for event in session.cleanup.owned(Event)}
            settle_queues(session)
            for event in events:
                session.cleanup.forget(event)
        held = set()
        # An event may refer to those before it.
        for event, type in reversed(events.items()):
            held |= {type} if event.info("REFERENCE_COUNT") > 1 else set()
            event.release()
    return held


def leftovers(session, scenario):
    """The kinds of thing, such as a driver's events, of which there are more after each round."""

    def held():
        own = {
            "block of its heap": len(heap.blocks),
            "file descriptor": len([*Path("/proc/self/fd").iterdir()]),
            "reference to the adapter": session.adapter.info("REFERENCE_COUNT"),
        }
        log = session.machine.log
        own["import of host memory"] = sum(
            ("imported" in it.detail) - ("released" in it.detail) for it in log
        )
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
    return kinds | {f"reference to the event of {type}" for type in events_still_held(session, scenario)}
