"""How Hypothesis draws examples in a run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any

import pytest

from ur_bindings.cache import directory
from ur_conformance.base.imports import after_import
from ur_conformance.runner import private
from ur_conformance.testing import current_session

EXAMPLES = {"default": 15, "thorough": 300}


def configure(profile: str, seed: int | None) -> None:
    """Apply the run's profile and seed when a suite first imports Hypothesis, which is slow to import."""
    after_import("hypothesis", lambda: _configure(profile, seed))


def _configure(profile: str, seed: int | None) -> None:
    from hypothesis import HealthCheck, Phase, settings
    from hypothesis.configuration import set_hypothesis_home_dir

    set_hypothesis_home_dir(directory() / "hypothesis")
    settings.register_profile(
        "ur-conformance",
        max_examples=EXAMPLES[profile],
        derandomize=seed is None,
        database=None,
        deadline=None,
        phases=(Phase.explicit, Phase.generate, Phase.shrink),
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("ur-conformance")
    private.prepare_hypothesis(seed)


def draws_examples(item: pytest.Item) -> bool:
    return hasattr(getattr(item, "obj", None), "hypothesis")


@contextmanager
def scoped_examples(item: pytest.Function, *, shrink: bool) -> Iterator[None]:
    """Make a Hypothesis test release its objects after each example, and shrink only if `shrink` is set."""
    test: Any = item.function
    inner = test.hypothesis.inner_test

    saved = private.hypothesis_settings(test)
    test.hypothesis.inner_test = _scoped(inner)
    if not shrink:
        private.stop_shrinking(test)
    try:
        yield
    finally:
        test.hypothesis.inner_test = inner
        vars(test).update(saved)


@cache
def _scoped(inner: Callable[..., None]) -> Callable[..., None]:
    @wraps(inner)
    def scoped(*arguments: Any, **named: Any) -> None:
        with current_session().scope():
            inner(*arguments, **named)

    return scoped
