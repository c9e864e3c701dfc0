"""The reasons to skip a test. Each kind is checked elsewhere, so a lost feature cannot hide in a skip."""

from ur_conformance.results.records import SkipCause


class NotApplicable(Exception):
    """Skips the test, with this reason. In the shipped suites, a skip with no cause is red."""

    def __init__(self, reason: str = "", cause: SkipCause | None = None, defect: str | None = None) -> None:
        super().__init__(reason)
        # `defect` is the id of the known defect that prevents the test from running.
        self.cause, self.defect = cause, defect


def requires(condition: object, otherwise: NotApplicable) -> None:
    """Skips the test unless the condition holds. One of the functions below gives the cause."""
    __tracebackhide__ = True
    if not condition:
        raise otherwise


def machine_lacks(what: str) -> NotApplicable:
    """Make the skip for something that the device or its driver does not offer.

    The manifests record these words for each known device. So they name one fact, such as the query that
    was answered with no, and hold no address or figure that changes between runs.
    """
    return NotApplicable(f"this machine lacks {what}", "machine")


def simulator_lacks(what: str) -> NotApplicable:
    """Make the skip for something that a simulated driver or the virtual GPU cannot do."""
    return NotApplicable(f"the simulation lacks {what}", "simulator")


def host_lacks(what: str) -> NotApplicable:
    """Make the skip for something that the host's set-up lacks, such as a permission or a library."""
    return NotApplicable(f"this host lacks {what}", "host")


def release_lacks(what: str) -> NotApplicable:
    """Make the skip for something that the installed header does not declare."""
    return NotApplicable(f"this release has no {what}", "release")


def ruled_out(reason: str) -> NotApplicable:
    """Make the skip for a test that does not apply to the adapter, as adapters.yaml describes it."""
    return NotApplicable(reason, "claim")


def left_to(where: str) -> NotApplicable:
    """Make the skip for a test that another target or variant runs in place of this one."""
    return NotApplicable(f"this test runs only {where}", "target")


def blocked_by(defect: str | None, what: str) -> NotApplicable:
    """Make the skip for a test that needs something which a known defect breaks."""
    return NotApplicable(f"this test needs {what}, which the known defect {defect} breaks", "defect", defect)
