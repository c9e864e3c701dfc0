"""The names that most tests import: rules, features, the session and the reasons to skip."""

# ruff: noqa: F401
# mypy: implicit-reexport
from ur_conformance.base.process import ProcessEnded
from ur_conformance.results.records import NO_ONE_CALL, WHOLE_FILE
from ur_conformance.testing.current import current_session, installed_spec, shared_by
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
