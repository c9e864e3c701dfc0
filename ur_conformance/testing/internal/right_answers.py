"""Finds the queries whose answers a failed check found wrong, and what the rule allows in their place."""

import ast
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ur_bindings import Pointer, Query
from ur_bindings.spec import Spec
from ur_conformance.testing.internal.call_records import is_whole_number
from ur_conformance.testing.rules import as_text

# These values are so common that finding one in an answer does not show that the check used that answer.
COMMON = ("True", "False", "0", "1", "None", "''", "[]", "{}")
_NUMBERS = re.compile(r"True|False|0|[1-9]\d{0,19}|\[((0|[1-9]\d{0,19})(, |(?=\])))+\]", re.ASCII)


class Answer(NamedTuple):
    """An answer that the test read, as its step number `read`."""

    read: int
    query: Query
    pointer: Pointer
    value: object
    # Whether the check judged this call, or else reading this answer was the last thing that the test did.
    is_suspect: bool


def right_answers(
    spec: Spec, answers: Sequence[Answer], expected: str, observed: str, *, is_arranged: bool
) -> dict[int, list[list[Any]]]:
    """For each wrong answer's step, what `steps.Read` has as `allowed`. Empty unless C can name all of it.

    `is_arranged` says that the test has told a simulated driver which figures to give.
    """
    allowed = {}
    for answer, right in _wrong(answers, expected, observed):
        if answer.query.type in spec.enums:
            allowed[answer.read] = _constants(spec, answer.query, right)
        else:
            others = [each for each in answers if "SUPPORT" not in each.query.name and not is_arranged]
            allowed[answer.read] = _numbers(answer, right, others) * is_whole_number(spec, answer.query.type)
    return allowed if all(allowed.values()) else {}


def _wrong(answers: Sequence[Answer], expected: str, observed: str) -> list[tuple[Answer, str]]:
    """The wrong answers, each with the text of what was expected of it."""
    suspects, right = [answer for answer in answers if answer.is_suspect], _literal(expected)
    if same := [answer for answer in suspects if as_text(answer.value) == observed]:
        return [(same[-1], expected)]
    if not isinstance(right, list) or len(right) < 2:
        return []
    last = answers[-len(right) :]
    if len(last) == len(right) and [answer.value for answer in last] == _literal(observed):
        return [(each, str(value)) for each, value in zip(last, right, strict=True) if each.value != value]
    # A wrong order that differs between runs is observed in words.
    value = suspects[-1].value if suspects else None
    is_shuffled = isinstance(value, list) and sorted(map(str, value)) == sorted(map(str, right))
    return [(suspects[-1], expected)] if is_shuffled and value != right else []


def _constants(spec: Spec, query: Query, expected: str) -> list[list[Any]]:
    members, choices = spec.enums[query.type], [re.findall(r"\w+", each) for each in expected.split(" or ")]
    if query.array or not all(names and {*names} <= {*members} for names in choices):
        return []
    return [[{"names": [members[name].constant for name in names]}] for names in choices]


def _numbers(answer: Answer, expected: str, others: list[Answer]) -> list[list[Any]]:
    """The test may have had a number from one of the `others`, or have worked it out from several."""
    right, value = _literal(expected), answer.value
    if isinstance(right, int) and isinstance(value, int):
        sources = [each for each in others if each.value == right and each.read < answer.read]
        if sources and expected not in COMMON and isinstance(sources[-1].value, int):
            return [[sources[-1].pointer]]
    elif not (isinstance(right, list) and isinstance(value, list) and len(right) == len(value)):
        return []
    if any(each.query != answer.query or each.value == right for each in others):
        return []
    return [[int(number) for number in (right if isinstance(right, list) else [right])]]


def _literal(text: str) -> Any:
    """The number, truth value or list of numbers that `text` shows, or else None."""
    return ast.literal_eval(text) if _NUMBERS.fullmatch(text) else None
