"""Calls a plain test and its fixtures without pytest's protocol, which takes longer than most tests do."""

import inspect
from collections.abc import Callable, Generator
from typing import Any

import pytest

from ur_conformance.runner import private

_PROTOCOL = (
    "runtest_setup",
    "runtest_call",
    "runtest_teardown",
    "runtest_makereport",
    "pyfunc_call",
    "fixture_setup",
)


def allows_direct_calls(config: pytest.Config) -> bool:
    """False where a debugger, another plugin or pytest's in-memory capture must see each step of a test."""
    option = config.option
    watching = option.usepdb or option.trace or option.setupshow or option.capture.endswith("sys")
    return not watching and not private.has_foreign_hooks(config, _PROTOCOL)


def call_directly(item: pytest.Function, on_error: Callable[[BaseException], object]) -> None:
    """Set up the fixtures, call the test, and tear them down. Each exception is passed to `on_error`."""
    fixtures = private.plain_fixtures(item) or {}
    values: dict[str, Any] = {
        name: value for name, value in item.callspec.params.items() if name not in fixtures
    }
    started: list[Generator[Any, None, None]] = []

    def value_of(name: str) -> Any:
        if name not in values:
            function, needs = fixtures[name]
            values[name] = function(**{need: value_of(need) for need in needs})
            if inspect.isgeneratorfunction(function):
                started.append(values[name])
                values[name] = next(started[-1])
        return values[name]

    def test() -> None:
        for name in fixtures:
            value_of(name)
        item.obj(**{name: values[name] for name in private.arguments(item)})

    _guarded(test, on_error)
    while started:
        _guarded(lambda: next(started.pop(), None), on_error)
    _guarded(lambda: private.warn_of_stray_exceptions(item.config), on_error)


def _guarded(step: Callable[[], object], on_error: Callable[[BaseException], object]) -> None:
    try:
        step()
    except (KeyboardInterrupt, pytest.exit.Exception):
        raise
    except BaseException as error:
        on_error(error)
