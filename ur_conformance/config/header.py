"""Whether an install's ur_api.h may differ from the headers that the suite was written for."""

from ur_conformance.config.releases import RELEASES
from ur_conformance.results.records import release_order

# Tests for older releases use these names, which the newest release no longer has.
RETIRED = ("urKernelSetArgValue", "ur_queue_flag_t.LOW_POWER_EVENTS_EXP")


def header_may_differ(release: str | None) -> bool:
    """True for a source build or a later release. On any other, a missing name is a mistake in a test."""
    return release_order(release) > release_order(RELEASES[-1])
