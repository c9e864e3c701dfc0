"""Records the steps of a test that are not UR calls, such as direct driver calls and injected errors."""

from collections.abc import Callable
from typing import Any

LISTENERS: list[Callable[..., None]] = []


def record(kind: str, *facts: Any) -> None:
    """Pass one step to the listeners, which keep it with the test's UR calls so that it can be replayed."""
    for listener in LISTENERS:
        listener(kind, *facts)
