"""The generator of invalid calls, on the installed header and on conditions that it cannot use."""

from dataclasses import replace

import pytest

from suites.validation.calls import Calls, Unsolved
from suites.validation.expressions import Unreadable, read_expression
from ur_bindings import find_install, load_bindings
from ur_bindings.spec import Condition
from ur_conformance.testing import current


@pytest.fixture(autouse=True)
def spec(monkeypatch):
    monkeypatch.setattr(current, "spec", load_bindings(find_install()).spec)
    return current.spec


def test_every_expression_of_the_header_is_made_true(spec):
    for name, function in spec.functions.items():
        calls = Calls(name)
        assert [calls.holding(values) for values in calls.valid() if calls.holding(values)] == []
        for condition in function.conditions:
            if condition.expression:
                assert all(condition in calls.holding(values) for values in calls.invalid(condition))


def test_each_side_of_an_or_gets_a_call_of_its_own():
    calls = Calls("urEnqueueMemBufferCopyRect")
    (condition,) = (each for each in calls.function.conditions if "region.depth == 0" in each.text)

    zeros = [
        [side for side in ("width", "height", "depth") if not values[f"region.{side}"]]
        for values in calls.invalid(condition)
    ]

    assert zeros == [["width"], ["height"], ["depth"]]


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("size & 2 == 2", False),
        ("(size & 2) == 2", True),
        ("(size != 0 ? size : 7) == 2", True),
        ("size % zero != 0", False),
        ("pNull->field == 0", False),
        ("!pNull", True),
    ],
)
def test_expressions_follow_c(text, holds):
    assert read_expression(text).holds({"size": 2, "zero": 0, "pNull": 0, "pNull->field": 0}) is holds


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("size is odd", Unreadable),
        ("strlen(size) > 3", Unreadable),
        ("length == 0", Unreadable),
        ("size != size", Unsolved),
    ],
)
def test_a_condition_that_cannot_be_used_is_reported(spec, monkeypatch, text, error):
    condition = Condition("INVALID_SIZE", f"`{text}`", text)
    function = spec.functions["urMemBufferCreate"]
    monkeypatch.setitem(spec.functions, function.name, replace(function, conditions=(condition,)))

    with pytest.raises(error):
        Calls(function.name).invalid(condition)
