"""The reasons to skip a test. Each is checked against a record, so losing a feature makes a run red."""

from ur_conformance.results.records import SkipCause


class NotApplicable(Exception):
    """Raise this to skip a test. In suites/, a skip that has no `cause` makes the run red."""

    def __init__(
        self, reason: str = "", cause: SkipCause | None = None, defect: str | None = None, about: str = ""
    ) -> None:
        super().__init__(reason)
        # `defect` is the id of the known defect that prevents the test from running.
        self.cause, self.defect = cause, defect
        # The name of the function, query, field or feature that is missing, if that is the reason.
        self.about = about


def requires(condition: object, otherwise: NotApplicable) -> None:
    """Skips the test unless the condition holds. `otherwise` is the reason, such as `machine_lacks(...)`."""
    __tracebackhide__ = True
    if not condition:
        raise otherwise


def machine_lacks(what: str, about: str = "") -> NotApplicable:
    """Return the exception that skips a test because the device or its driver does not offer `what`.

    The manifests record these words for each known device. So they name one fact, such as the query that
    was answered with no, and hold no address or figure that changes between runs.
    """
    return NotApplicable(f"this machine lacks {what}", "machine", about=about)


def simulator_lacks(what: str) -> NotApplicable:
    """Return the exception that skips a test because the simulator or the virtual GPU lacks `what`."""
    return NotApplicable(f"the simulation lacks {what}", "simulator")


def host_lacks(what: str) -> NotApplicable:
    """Return the exception that skips a test because the host lacks, say, a permission or a library."""
    return NotApplicable(f"this host lacks {what}", "host")


def release_lacks(what: str, about: str = "") -> NotApplicable:
    """Return the exception that skips a test because the installed header does not declare `what`.

    `about` is the missing name, as HeaderMismatch gives it. It is not needed if `what` is that name.
    """
    return NotApplicable(f"this release has no {what}", "release", about=about or what * what.isidentifier())


def ruled_out(reason: str, about: str = "") -> NotApplicable:
    """Return the exception that skips a test because adapters.yaml shows that it does not apply."""
    return NotApplicable(reason, "claim", about=about)


def left_to(where: str) -> NotApplicable:
    """Return the exception that skips a test because another target or variant runs that test."""
    return NotApplicable(f"this test runs only {where}", "target")


def blocked_by(defect: str | None, what: str) -> NotApplicable:
    """Return the exception that skips a test because it needs something that a known defect breaks."""
    return NotApplicable(f"this test needs {what}, which the known defect {defect} breaks", "defect", defect)
