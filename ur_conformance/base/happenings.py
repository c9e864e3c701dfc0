"""Lets drivers, real and simulated, tell a test's trail of what no runtime call shows."""

from collections.abc import Callable
from typing import Any

LISTENERS: list[Callable[..., None]] = []


def tell(kind: str, *facts: Any) -> None:
    for listener in LISTENERS:
        listener(kind, *facts)
