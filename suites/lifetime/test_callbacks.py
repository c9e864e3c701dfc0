"""Context deleters and event callbacks."""

import pytest

from suites.lifetime.features import context_deleters, event_callbacks
from suites.lifetime.interop import adopt
from ur_bindings import Context, Pointer
from ur_conformance.testing import Rule, kinds
from ur_conformance.testing.operands import DATA, pending_write
from ur_conformance.testing.parallel import Listener

DELETER_RUNS_LAST = Rule(
    "lifetime.callbacks.deleter-runs-last",
    "Each deleter is called once with its data, when its context's last reference is released.",
    judges="urContextSetExtendedDeleter urContextRelease",
)
EVENT_CALLS_BACK = Rule(
    "lifetime.callbacks.event-calls-back",
    "Each registered callback is called once with its event, status and data, when the event gets that far.",
    judges="urEventSetCallback",
)


@context_deleters
def test_deleters_run_at_the_last_release(ur, device):
    context, listeners = Context.create([device]), {Pointer(16): Listener(), Pointer(32): Listener()}
    for data, listener in listeners.items():
        ur.call("urContextSetExtendedDeleter", context, listener, data)
    context.retain()

    context.release()
    early = [listener.heard() for listener in listeners.values()]
    context.release()

    late = [listener.heard(awaited=1) for listener in listeners.values()]
    DELETER_RUNS_LAST.expect([early, late], equals=[[[], []], [[(data,)] for data in listeners]])


@event_callbacks
@pytest.mark.parametrize("status", ["SUBMITTED", "RUNNING", "COMPLETE"])
@pytest.mark.parametrize("when", ["at-once", "after-completion"])
def test_callback_is_called(ur, context, queue, status, when):
    event, listener = pending_write(queue, context.buffer(len(DATA))), Listener()
    if when == "after-completion":
        event.wait()

    ur.call("urEventSetCallback", event, status, listener, Pointer(16))
    queue.finish()

    EVENT_CALLS_BACK.expect(listener.heard(awaited=1), equals=[(event, status, Pointer(16))])


@event_callbacks
@pytest.mark.drivers("opencl")
def test_callback_waits_for_its_status(session, ur, maker):
    event, listener = adopt(session, kinds.EVENT, native := maker.pending_event()), Listener()
    ur.call("urEventSetCallback", event, "COMPLETE", listener, None)

    early = listener.heard()
    maker.signal(native)

    EVENT_CALLS_BACK.expect([len(early), len(listener.heard(awaited=1))], equals=[0, 1])


@event_callbacks
@pytest.mark.drivers("opencl")
def test_one_function_is_registered_twice(session, ur, maker):
    event = adopt(session, kinds.EVENT, native := maker.pending_event())
    listener, last = Listener(), Listener()
    # Passing the listener twice would make two C functions.
    function = Pointer(int(ur.ffi.cast("uintptr_t", ur.converter.to_c("ur_event_callback_t", listener, []))))
    for data in (16, 32):
        ur.call("urEventSetCallback", event, "COMPLETE", function, Pointer(data))
    ur.call("urEventSetCallback", event, "COMPLETE", last, None)

    maker.signal(native)
    last.heard(awaited=1)

    calls = listener.heard(awaited=2, patience=0.2)
    EVENT_CALLS_BACK.expect(sorted(data.address for *_, data in calls), equals=[16, 32])
