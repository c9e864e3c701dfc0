"""Support is a promise both ways: each experimental function of the header has a case for each way."""

import re

import pytest

from ur_conformance.testing import Basis, Rule, installed_spec, machine_lacks, release_lacks, requires
from ur_conformance.testing.experimental.promises import REQUIRED, Promise, declared, promise_of, queries_of
from ur_conformance.testing.scene import DECLINED, scene_of

YES_IS_KEPT = Rule(
    "extensions.yes.not-declined",
    "No function of an extension that the device reports is declined as unsupported.",
    Basis.GUIDE,
)
NEVER_IDLE = Rule(
    "extensions.no.never-idle",
    "A function that the device does not promise never succeeds with nothing done.",
)
NO_IS_KEPT = Rule(
    "extensions.no.declines",
    "A function of an extension that the device denies returns an error. The guide lets it work.",
    Basis.GUIDE,
    advisory=True,
)

MARKS = {
    # Level Zero's adapters have left a device locked for good once they made an image handle.
    "ImageCreateExp|ImageHandleDestroyExp": pytest.mark.spoils_process,
    # Otherwise `recycled-event-is-still-a-timestamp` would strike in a later test.
    "TimestampRecordingExp": pytest.mark.spoils_process,
    # With `command-buffer-starts-without-a-reference`, the second release is of a freed buffer.
    "CommandBufferRetain": pytest.mark.own_process,
    # After an opening, a UMF with assertions aborts at exit if any earlier test has made the adapter leak.
    "IPC(Open|Close)MemHandle": pytest.mark.own_process,
}
FUNCTIONS = [
    pytest.param(name, marks=[mark for pattern, mark in MARKS.items() if re.search(pattern, name)])
    for name, function in installed_spec().functions.items()
    if function.experimental
]


def query_of(name, conjunction="and"):
    return f" {conjunction} ".join(queries_of(installed_spec().functions[name]))


def answers_no(call):
    """A question about support, or about a capture that never began, may decline in this way."""
    answers = [call.outputs[name] for name in ("pSupportedRet", "pResult") if name in call.outputs]
    if call.function == "urUsmP2PPeerAccessGetInfoExp":
        answers.append(any(call.arguments["pPropValue"].data[:4]))
    return answers == [False]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_promised_function(session, device, name):
    own, *_ = queries_of(installed_spec().functions[name])
    if own != REQUIRED:
        requires(declared(installed_spec(), own), release_lacks(f"query that promises {name}"))
        requires(
            promise_of(device, name) is Promise.YES,
            machine_lacks(f"a device that answers yes to {query_of(name)}"),
        )

    with scene_of(session, name) as scene:
        call = scene.attempt(name)

        # The guide lets any adapter decline to give a native handle.
        is_kept = call.result not in DECLINED or "GetNativeHandle" in name
        YES_IS_KEPT.require(
            is_kept, expected="support", observed=call.result, detail=query_of(name), judges=call
        )


@pytest.mark.parametrize("name", FUNCTIONS)
def test_unpromised_function(session, device, name):
    requires(query_of(name) != REQUIRED, release_lacks(f"way for a device to deny {name}"))
    promise = promise_of(device, name)
    requires(promise is not Promise.YES, machine_lacks(f"a device that answers no to {query_of(name, 'or')}"))

    with scene_of(session, name) as scene:
        call = scene.attempt(name)

        is_idle = call.ok and scene.did_nothing(call)
        NEVER_IDLE.require(
            not is_idle, expected="an error, or a sign of its work", observed=call.result, judges=call
        )
        is_kept = promise is Promise.NONE or not call.ok or answers_no(call)
        NO_IS_KEPT.require(
            is_kept, expected="an error", observed=call.result, detail=query_of(name), judges=call
        )
