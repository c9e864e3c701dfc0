"""What a defect does in tests other than those that its entry lists, and is excused there."""

import re
from typing import Literal

from ur_conformance.base.yaml_file import Record


class DriverFailure(Record, frozen=True):
    """What a defect does when a driver call fails. All but `case` are regular expressions for whole names."""

    # The case of the failure trials in which the defect is judged.
    case: str
    # The failing driver functions, and what follows when they fail.
    functions: str
    effects: str
    # The other cases in which the same shows.
    elsewhere: str = ""

    def __post_init__(self) -> None:
        _check_patterns(self.functions, self.effects, self.elsewhere)

    def concerns(self, function: str) -> bool:
        return bool(re.fullmatch(self.functions, function))

    def explains(self, case: str, function: str, effect: str) -> bool:
        is_here = case == self.case or re.fullmatch(self.elsewhere, case)
        return bool(is_here and self.concerns(function) and re.fullmatch(self.effects, effect))


class Leak(Record, frozen=True, kw_only=True):
    """Driver objects that a defect leaves behind. docs/failures-and-leaks.md has examples."""

    # As the census names them: the one that leaks, then those that go with it. There are none for a call that
    # leaks only a reference to its queue.
    kinds: list[str] = []
    # The calls that make such an object, or are the last to use it: regular expressions for the whole name of
    # the function, and for whole arguments by their names.
    functions: str
    arguments: dict[str, str] = {}
    # How many of each kind one call leaves, or all such calls on one queue.
    at_most: int = 1
    for_each: Literal["call", "queue"] = "call"
    # Whether it is an event that keeps those for which its command waited, so that they leak in the same way.
    keeps_wait_list: bool = False
    # The kinds of object that the call's queue then never destroys.
    keeps: list[str] = []
    # Only in the tests whose ids start so, and only once the test has called this function.
    tests: list[str] = []
    after: str = ""
    # Only for a target whose manifest lists this test. It ties the row to a variant or a release.
    while_listed: str = ""
    # The leak keeps alive what other tests made, so `tests` run in the process that is not balanced.
    in_shared_objects: bool = False

    def __post_init__(self) -> None:
        _check_patterns(self.functions, *self.arguments.values())
        if not (self.kinds or self.keeps):
            raise ValueError("a leak needs the 'kinds' of object that are left, or those that it 'keeps'")
        if self.at_most < 1:
            raise ValueError("'at_most' must be 1 or more")
        if self.in_shared_objects and not self.tests:
            raise ValueError("a leak 'in_shared_objects' needs the 'tests' in which it happens")

    def happens_in(self, test: str) -> bool:
        return not self.tests or test.startswith(tuple(self.tests))


def _check_patterns(*patterns: str) -> None:
    for pattern in patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"'{pattern}' is not a regular expression: {error}") from None
