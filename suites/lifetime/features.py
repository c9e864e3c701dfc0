"""Optional features for callbacks, errors and native handles. Each may answer UNSUPPORTED_FEATURE."""

from suites.lifetime.interop import INTEROPERABLE, making, new_queue, round_trip, twin_of
from ur_bindings import Context, HostMemory
from ur_conformance.testing import feature, kinds
from ur_conformance.testing.rig import Rig


@feature
def context_deleters(session):
    set_a_deleter(session).check()
    return True


@feature
def event_callbacks(session):
    event = kinds.EVENT.make(Rig(session))
    event.wait()
    session.runtime.call("urEventSetCallback", event, "COMPLETE", lambda event, status, user_data: None)
    return True


def launch_without_arguments(session):
    return session.context.queue(session.device).attempt_launch(session.build("affine"), [1])


def read_past_a_device_global(session):
    program, queue = session.program("globals"), session.context.queue(session.device)
    arguments = (queue, program, "counters", True, 4, 16, HostMemory(4))
    return session.runtime.attempt("urEnqueueDeviceGlobalVariableRead", *arguments, phEvent=None)


def ask_a_foreign_event_for_its_queue(session):
    return twin_of(session, kinds.EVENT, kinds.EVENT.make(Rig(session))).question("COMMAND_QUEUE").ask().call


def export_memory(session):
    ur, function = session.runtime, "urMemoryExportAllocExportableMemoryExp"
    is_declared = function in ur.spec.functions or session.header_may_differ
    return is_declared and ur.attempt(function, session.context, session.device, 0, 4096, "OPAQUE_FD")


def set_a_deleter(session):
    context = Context.create([session.device])
    return session.runtime.attempt("urContextSetExtendedDeleter", context, lambda _: None)


# No call fails in the same way on every adapter. For each backend and error, this has a call that does.
FAILING_CALLS = {
    "opencl": {"ADAPTER_SPECIFIC": launch_without_arguments, "UNSUPPORTED_FEATURE": export_memory},
    "level_zero": {"ADAPTER_SPECIFIC": read_past_a_device_global, "UNSUPPORTED_FEATURE": set_a_deleter},
    "cuda": {"ADAPTER_SPECIFIC": ask_a_foreign_event_for_its_queue, "UNSUPPORTED_FEATURE": export_memory},
    "hip": {"ADAPTER_SPECIFIC": ask_a_foreign_event_for_its_queue, "UNSUPPORTED_FEATURE": export_memory},
    "native_cpu": {"UNSUPPORTED_FEATURE": set_a_deleter},
}


def provoke(session, result):
    """Makes a call that should fail with this error on the target's backend, and returns whether it did."""
    make_call = FAILING_CALLS.get(session.target.adapter.backend, {}).get(result)
    return bool(make_call and (call := make_call(session)) and call.result == result)


@feature
def adapter_specific_errors(session):
    return provoke(session, "ADAPTER_SPECIFIC")


@feature
def unsupported_calls(session):
    return provoke(session, "UNSUPPORTED_FEATURE")


@feature
def native_platform(session):
    return round_trip(session, session.platform)


@feature
def native_device(session):
    return round_trip(session, session.device)


@feature
def native_command_queue(session):
    if session.target.adapter.driver != "level_zero":
        return False
    with making(Rig(session)) as maker:
        return new_queue(maker, "command-queue")


def _native_feature(kind):
    """Declares the feature `native-KIND`: that an object of this kind can be made from a native handle."""

    def probe(session):
        can_make = not kind.needs or kind.needs.is_present(session)
        return can_make and twin_of(session, kind, kind.make(Rig(session)))

    probe.__name__ = f"native_{kind.name}"
    return feature(probe)


NATIVE = {kind: _native_feature(kind) for kind in INTEROPERABLE}
