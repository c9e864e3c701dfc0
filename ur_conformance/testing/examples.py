"""How many examples a Hypothesis test draws, relative to the run's profile."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hypothesis import settings


def shared_by(cases: int) -> "settings":
    """Hypothesis settings for a test with this many cases, which divide the usual examples among them."""
    from hypothesis import settings

    return settings(max_examples=max(settings().max_examples // cases, 3))
