"""How an adapter explains a failed call: through urAdapterGetLastError, and through its logger callback."""

from functools import cache

import pytest

from suites.lifetime.features import adapter_specific_errors, provoke, unsupported_calls
from ur_bindings import Pointer
from ur_conformance.testing import Rule, release_lacks, requires
from ur_conformance.testing.parallel import Listener, on_a_new_thread

LAST_ERROR_IS_STORED = Rule(
    "lifetime.reporting.last-error-is-stored",
    "After ADAPTER_SPECIFIC, urAdapterGetLastError gives that thread, and no other, a message and a code.",
    judges="urAdapterGetLastError",
)
LOG_REACHES_CALLBACK = Rule(
    "lifetime.reporting.log-reaches-callback",
    "When an adapter lacks a function, the logger callback is called, with its user data.",
    advisory=True,
    judges="urAdapterSetLoggerCallback",
)
LOG_OBEYS_LEVEL = Rule(
    "lifetime.reporting.log-obeys-level",
    "The logger callback gets the messages at or above its level, and no others.",
    judges="urAdapterSetLoggerCallbackLevel",
)


@adapter_specific_errors
def test_last_error_describes_the_failure(session, ur, adapter, context):
    def fail_and_ask():
        provoke(session, "ADAPTER_SPECIFIC")
        return ur.call("urAdapterGetLastError", adapter)

    with LAST_ERROR_IS_STORED.answering():
        message, code = on_a_new_thread(fail_and_ask)

    LAST_ERROR_IS_STORED.require(message and code, expected="a message and a code", observed=(message, code))


@adapter_specific_errors
def test_last_error_stays_in_its_thread(session, ur, adapter):
    def last_error():
        return ur.attempt("urAdapterGetLastError", adapter).outputs

    before = on_a_new_thread(last_error)
    provoke(session, "ADAPTER_SPECIFIC")

    LAST_ERROR_IS_STORED.expect(on_a_new_thread(last_error), equals=before)


@pytest.fixture
def log(session, ur, adapter):
    """A function that makes one unsupported call, and returns the level and user data of each log message."""
    requires("urAdapterSetLoggerCallback" in ur.spec.functions, release_lacks("urAdapterSetLoggerCallback"))
    listener = Listener()
    # The callback is set at the first use, since a call made by a fixture would count as set-up.
    register = cache(lambda: ur.call("urAdapterSetLoggerCallback", adapter, listener, Pointer(16), "DEBUG"))

    def messages():
        register()
        listener.heard()  # Drops the earlier messages.
        provoke(session, "UNSUPPORTED_FEATURE")
        return [(level, user_data) for level, _, user_data in listener.heard()]

    yield messages
    ur.call("urAdapterSetLoggerCallbackLevel", adapter, "QUIET")


@unsupported_calls
def test_logger_callback_is_called(log):
    LOG_REACHES_CALLBACK.expect({user_data for _, user_data in log()}, equals={Pointer(16)})


@unsupported_calls
@pytest.mark.parametrize("threshold", ["INFO", "ERROR", "QUIET"])
def test_logger_level_filters(ur, adapter, log, threshold):
    levels = ur.spec.enums["ur_logger_level_t"]
    everything = {level for level, _ in log()}
    LOG_REACHES_CALLBACK.require(everything, expected="a message to filter", observed="none")

    ur.call("urAdapterSetLoggerCallbackLevel", adapter, threshold)

    expected = {level for level in everything if levels[level].value >= levels[threshold].value}
    LOG_OBEYS_LEVEL.expect({level for level, _ in log()}, equals=expected)
