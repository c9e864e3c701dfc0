"""Optional features, which an adapter claims in adapters.yaml, and the functions that detect them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pytest

from ur_bindings import UrError
from ur_conformance.testing.session import Session
from ur_conformance.testing.skips import requires

FEATURES: dict[str, "Feature"] = {}


@dataclass(frozen=True)
class Feature:
    """An optional feature. As a decorator or `mark`, it skips a test on adapters that do not claim it."""

    name: str
    probe: Callable[[Session], object]

    def __post_init__(self) -> None:
        if FEATURES.setdefault(self.name, self) is not self:
            raise ValueError(f"the feature '{self.name}' is declared twice")

    @property
    def mark(self) -> pytest.MarkDecorator:
        return pytest.mark.feature.with_args(self)

    def __call__(self, test: Callable[..., Any]) -> Any:
        return self.mark(test)

    def is_present(self, session: Session) -> bool:
        """Ask the adapter whether it has the feature, whatever adapters.yaml claims."""
        try:
            return bool(self.probe(session))
        except UrError as error:
            if error.result.startswith("UNSUPPORTED_"):
                return False
            raise

    def require(self, session: Session) -> None:
        varies = self.name in session.claims.varies
        is_offered = self.is_present(session) if varies else self.name in session.claims.features
        requires(is_offered, session.lacks(self.name))


def feature(probe: Callable[[Session], object]) -> Feature:
    """Declare a feature named after `probe`, which detects it. An UNSUPPORTED_* error means "absent"."""
    return Feature(probe.__name__.replace("_", "-"), probe)
