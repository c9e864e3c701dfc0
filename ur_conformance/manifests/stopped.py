"""Recognises the skips which mean that a test could not be judged, and so say nothing about a manifest."""

from ur_conformance.config.header import RETIRED, header_may_differ
from ur_conformance.results.records import Result

# The start of the message of a test that is skipped because it needs a claimed query, which is declined.
NOW_DECLINED = "the adapter now declines "


def was_stopped(test: Result, release: str | None) -> bool:
    """Whether a gap in the simulator, a change to the header or a newly declined query skipped the test.

    Every run skips some tests for what its release or its adapter is known to lack. Those do not count.
    """
    if test.cause == "release":
        return header_may_differ(release) and any(name not in RETIRED for name in test.about)
    return test.cause == "gap" or (test.cause == "claim" and test.message.startswith(NOW_DECLINED))
