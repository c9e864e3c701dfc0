"""What the runner has set up in this process: the header, the session and the Hypothesis profile."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from ur_bindings import Spec
from ur_conformance.manifests.entries import DriverFailure
from ur_conformance.testing.features import Feature
from ur_conformance.testing.session import Session

spec: Spec | None = None
session: Session | None = None
# The features that the running test is marked with.
features: Sequence[Feature] = ()
test_id = ""
# Whether the run has the profile `thorough`, which adds slow cases and repeats more.
is_thorough = False
# Whether `compare` runs the tests.
is_compared = False
# The injected driver failures that the manifests of all adapters describe, by the id of the defect.
driver_failures: Mapping[str, DriverFailure] = {}


@cache
def random() -> Random:
    """A generator seeded with the running test's id, so that its data does not depend on other tests."""
    return Random(test_id)


def installed_spec() -> Spec:
    """The parsed ur_api.h of the install under test. A test module may use it at import, to list cases."""
    if spec is None:
        raise RuntimeError("no header is loaded: run pytest with the plugin ur_conformance.plugin")
    return spec


def current_session() -> Session:
    """The running test's session, for code that cannot take a fixture, such as a state machine."""
    if session is None:
        raise RuntimeError("current_session() was called while no test is running")
    return session


def shared_by(cases: int) -> Any:
    """Hypothesis settings that divide the usual number of examples among a test's `cases` parameter sets."""
    from hypothesis import settings

    return settings(max_examples=max(settings().max_examples // cases, 3))
