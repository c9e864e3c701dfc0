"""A plugin that makes the adapter behave in one odd way, named by UR_ODDITY, for a whole run."""

import os
import signal
import threading

import pytest

from tests.faults.arguments import after
from tests.faults.kit import answering, around, changing, on_query, returning, together
from ur_conformance.testing import NotApplicable

NO_USM = together(
    *(
        answering(f"DEVICE_INFO_USM_{kind}_SUPPORT", lambda true: bytes(4))
        for kind in ("HOST", "DEVICE", "SINGLE_SHARED", "CROSS_SHARED", "SYSTEM_SHARED")
    ),
    *(returning(f"urUSM{kind}Alloc", "INVALID_OPERATION") for kind in ("Host", "Device", "Shared")),
)
NO_IL = together(
    answering("DEVICE_INFO_IL_VERSION", lambda true: b"\0"),
    returning("urProgramCreateWithIL", "COMPILER_NOT_AVAILABLE"),
)


def null_event(arguments, ffi):
    if arguments["phEvent"]:
        arguments["phEvent"][0] = ffi.NULL


def later(real, arguments, runtime):
    threading.Timer(0.2, real).start()
    return "SUCCESS"


def skipping(real, arguments, runtime):
    raise NotApplicable("for no reason")


def needing_a_wait_list(real, arguments, runtime):
    """Unless it is the read that ends the test."""
    is_bare = not arguments["numEventsInWaitList"] and not arguments["blockingRead"]
    return "INVALID_OPERATION" if is_bare else real()


def needing_an_event(real, arguments, runtime):
    return real() if arguments["phEvent"] else "INVALID_OPERATION"


_filled = []


def filling_the_event_cache(real, arguments, runtime):
    """Before the first call, put 100 released events in the adapter's cache, as an earlier test might."""
    if not _filled:
        _filled.extend(runtime.ffi.new("ur_event_handle_t *") for _ in range(100))
        given = arguments["phEvent"]
        for arguments["phEvent"] in _filled:
            real()
        runtime.lib.urQueueFinish(arguments["hQueue"])
        for event in _filled:
            runtime.lib.urEventRelease(event[0])
        arguments["phEvent"] = given
    return real()


def without_a_recipe(runtime):
    from ur_conformance.testing.recipes import RECIPES

    del RECIPES["urDeviceGetInfo"]


def read_write(flags):
    return 1


def segfault(real, arguments, runtime):
    os.kill(os.getpid(), signal.SIGSEGV)


ODDITIES = {
    "crash-moves": together(changing("urMemImageCreate", flags=read_write), around("urMemRelease", segfault)),
    "other-register-count": answering("KERNEL_INFO_NUM_REGS", lambda true: true[::-1]),
    "no-bindless-images": answering("DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP", lambda true: b"\0"),
    "no-experimental-answer": answering(
        "DEVICE_INFO_USM_P2P_SUPPORT_EXP", lambda true: "UNSUPPORTED_ENUMERATION"
    ),
    "no-timestamps": returning("urDeviceGetGlobalTimestamps", "UNSUPPORTED_FEATURE"),
    "null-event": after("urEnqueueUSMPrefetch", null_event),
    "one-binary": together(
        answering("PROGRAM_INFO_BINARY_SIZES", lambda true: true[:8]),
        on_query("PROGRAM_INFO_BINARIES", lambda *_: "SUCCESS"),
    ),
    "no-usm": NO_USM,
    "no-il": NO_IL,
    "late-deleter": around("urContextRelease", later),
    "bare-skip": around("urQueueCreate", skipping),
    "no-recipe": without_a_recipe,
    "reads-need-a-wait-list": around("urEnqueueMemBufferRead", needing_a_wait_list),
    "fills-need-an-event": around("urEnqueueUSMFill", needing_an_event),
    "full-event-cache": around("urEnqueueMemBufferWrite", filling_the_event_cache),
    "other-gpu": answering("DEVICE_INFO_VERSION", lambda true: b"gfx1234\0"),
    "none": together(),
}


@pytest.fixture(autouse=True)
def oddity(session):
    plant = ODDITIES[os.environ["UR_ODDITY"]]
    if plant not in session.when_opened:
        session.when_opened.append(plant)
        if "runtime" in vars(session):
            plant(session.runtime)
