"""What the suites import."""

from ur_conformance.results.records import NO_ONE_CALL
from ur_conformance.testing.current import current_session, installed_spec
from ur_conformance.testing.examples import shared_by
from ur_conformance.testing.features import FEATURES, Feature, feature
from ur_conformance.testing.rules import RULES, VALID_CALL_SUCCEEDS, Basis, Rule, Violation
from ur_conformance.testing.session import Session
from ur_conformance.testing.skips import (
    NotApplicable,
    host_lacks,
    left_to,
    machine_lacks,
    release_lacks,
    requires,
    ruled_out,
    simulator_lacks,
)

__all__ = [
    "FEATURES",
    "NO_ONE_CALL",
    "RULES",
    "VALID_CALL_SUCCEEDS",
    "Basis",
    "Feature",
    "NotApplicable",
    "Rule",
    "Session",
    "Violation",
    "current_session",
    "feature",
    "host_lacks",
    "installed_spec",
    "left_to",
    "machine_lacks",
    "release_lacks",
    "requires",
    "ruled_out",
    "shared_by",
    "simulator_lacks",
]
