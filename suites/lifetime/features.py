"""Optional features for callbacks, errors and native handles. Each may answer UNSUPPORTED_FEATURE."""

from suites.lifetime.interop import INTEROPERABLE, adopt, making, native_of, new_queue, round_trip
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
    event = kinds.EVENT.make(Rig(session))
    return adopt(session, kinds.EVENT, event.native()).question("COMMAND_QUEUE").ask().call


def export_memory(session):
    function = "urMemoryExportAllocExportableMemoryExp"
    if function not in session.runtime.spec.functions:
        return None
    return session.runtime.attempt(function, session.context, session.device, 0, 4096, "OPAQUE_FD")


def set_a_deleter(session):
    context = Context.create([session.device])
    return session.runtime.attempt("urContextSetExtendedDeleter", context, lambda _: None)


# No call fails in the same way on every adapter. For each result and backend, this has one that safely does.
REFUSALS = {
    "ADAPTER_SPECIFIC": {
        "opencl": launch_without_arguments,
        "level_zero": read_past_a_device_global,
        "cuda": ask_a_foreign_event_for_its_queue,
        "hip": ask_a_foreign_event_for_its_queue,
    },
    "UNSUPPORTED_FEATURE": {
        "opencl": export_memory,
        "level_zero": set_a_deleter,
        "cuda": export_memory,
        "hip": export_memory,
        "native_cpu": set_a_deleter,
    },
}


def provoke(session, result):
    """Makes a call that should fail with this result, and returns whether it did."""
    make_call = REFUSALS[result].get(session.target.adapter.backend)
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
        if kind.needs and not kind.needs.is_present(session):
            return False
        return adopt(session, kind, *native_of(session, kind, kind.make(Rig(session))))

    probe.__name__ = f"native_{kind.name}"
    return feature(probe)


NATIVE = {kind: _native_feature(kind) for kind in INTEROPERABLE}
