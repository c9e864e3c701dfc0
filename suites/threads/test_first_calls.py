"""Adapters initialise much on first use. These tests make each first call from several threads at once."""

import pytest

from ur_bindings import Context
from ur_conformance.testing import NO_ONE_CALL, Rule
from ur_conformance.testing.needs import has_usm
from ur_conformance.testing.operands import DATA, SIZE, through
from ur_conformance.testing.parallel import THREADS, on_threads
from ur_conformance.testing.target import only_adapter

FIRST_CALLS = Rule(
    "threads.first-calls",
    "If several threads make the first call to a thread-safe function at once, each gets the usual result.",
)


def together(what, judges, call):
    """Run `call()` on several threads at once, check that each gets what a later call does, and return it."""
    with FIRST_CALLS.answering():
        first, later = on_threads(lambda _: call()), call()
    FIRST_CALLS.require(
        first == [later] * THREADS,
        expected=f"the same {what}",
        observed=f"other {what}",
        detail=str(first),
        judges=judges,
    )
    return later


def works(context, device, kind):
    """Return whether data survives a round trip through new memory, on a queue that this thread creates."""
    memory = context.allocate(kind, SIZE, device) if has_usm(device, kind) else context.buffer(SIZE)
    return through(context.queue(device), memory) == DATA


@pytest.mark.own_process
def test_threads_start_the_adapter(session):
    ur = session.runtime
    with only_adapter(ur, session.target):
        ur.initialise()
        adapters = together("adapters", "urAdapterGet", lambda: ur.listed("urAdapterGet"))

    platforms = together("platforms", "urPlatformGet", lambda: [p for a in adapters for p in a.platforms()])
    together("devices", "urDeviceGet", lambda: [found for each in platforms for found in each.devices()])
    device, queries = session.device, ("NAME", "MAX_WORK_GROUP_SIZE", "GLOBAL_MEM_SIZE")
    together("answers", "urDeviceGetInfo", lambda: [device.info(name) for name in queries])
    together("effects", NO_ONE_CALL, lambda: works(Context.create([device]), device, "DEVICE"))
    shared = Context.create([device])
    together("effects", NO_ONE_CALL, lambda: works(shared, device, "HOST"))
