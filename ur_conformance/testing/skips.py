"""Why a test does not run. Each cause is one that something else checks, so no loss hides in a skip."""

from ur_conformance.results.records import SkipCause


class NotApplicable(Exception):
    """Skips the test, with this reason. In the shipped suites, one with no cause is red."""

    cause: SkipCause | None = None
    # The manifest entry that stands in the test's way.
    defect: str | None = None


def requires(condition: object, otherwise: NotApplicable) -> None:
    """Skips the test unless the condition holds. One of the functions below gives the cause."""
    __tracebackhide__ = True
    if not condition:
        raise otherwise


def machine_lacks(what: str) -> NotApplicable:
    """For what the device or its driver does not offer.

    The manifests record these words for each known device. So they name one fact, such as the query that
    was answered with no, and hold no address or figure that changes between runs.
    """
    return _skip("machine", f"this machine lacks {what}")


def simulator_lacks(what: str) -> NotApplicable:
    """For what a simulated driver or the virtual GPU cannot do. It is recorded as `machine_lacks` is."""
    return _skip("simulator", f"the simulation lacks {what}")


def host_lacks(what: str) -> NotApplicable:
    """For what depends on the host's set-up and not on the adapter, such as a permission or a library."""
    return _skip("host", f"this host lacks {what}")


def release_lacks(what: str) -> NotApplicable:
    """For what the installed header does not declare."""
    return _skip("release", f"this release has no {what}")


def ruled_out(reason: str) -> NotApplicable:
    """For what follows from the adapter's description in adapters.yaml."""
    return _skip("claim", reason)


def left_to(where: str) -> NotApplicable:
    """For a test that another target or variant runs. Only the target's name and kind may decide that."""
    return _skip("target", f"it runs only {where}")


def blocked_by(defect: str | None, what: str) -> NotApplicable:
    """For a test that a known defect keeps from its subject. `session.require_working` makes these."""
    skip = _skip("defect", f"it needs {what}, which the known defect {defect} breaks")
    skip.defect = defect
    return skip


def _skip(cause: SkipCause, reason: str) -> NotApplicable:
    skip = NotApplicable(reason)
    skip.cause = cause
    return skip
