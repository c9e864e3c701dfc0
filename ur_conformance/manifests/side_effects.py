"""Effects that a known defect has in tests which its entry does not list. Those tests ignore them."""

import re
from typing import Literal

from ur_conformance.base.yaml_file import Record


class DriverFailure(Record, frozen=True):
    """How an adapter mishandles a failed driver call. Each field but `case` is a regular expression."""

    # The case of the driver-failure tests (suites/failures) that checks this defect.
    case: str
    # The driver functions whose failure is mishandled, and what then happens, such as `crashes`.
    functions: str
    effects: str
    # The other cases in which the defect shows.
    elsewhere: str = ""

    def __post_init__(self) -> None:
        _check_patterns(self.functions, self.effects, self.elsewhere)

    def concerns(self, function: str) -> bool:
        return bool(re.fullmatch(self.functions, function))

    def explains(self, case: str, function: str, effect: str) -> bool:
        is_here = case == self.case or re.fullmatch(self.elsewhere, case)
        return bool(is_here and self.concerns(function) and re.fullmatch(self.effects, effect))


class Leak(Record, frozen=True, kw_only=True):
    """Driver objects that a defect leaks. docs/failures-and-leaks.md has examples."""

    # The kind of simulated driver object that leaks, such as Event, then the kinds that leak with it. This is
    # empty for a call that leaks only a reference to its queue.
    kinds: list[str] = []
    # The calls that create the leaked object, or use it last. Regular expressions for the whole name
    # of the function and, by parameter name, for whole arguments.
    functions: str
    arguments: dict[str, str] = {}
    # How many objects of each kind leak, either for each call or for each queue.
    at_most: int = 1
    for_each: Literal["call", "queue"] = "call"
    # Whether the leaked object is an event that keeps the events of its wait list alive, so they leak too.
    keeps_wait_list: bool = False
    # The kinds of object that the call's queue then never destroys.
    keeps: list[str] = []
    # If given, the leak is excused only in tests with these id prefixes, and only after a call to `after`.
    tests: list[str] = []
    after: str = ""
    # If given, the leak is excused only on targets for which a manifest lists this test.
    while_listed: str = ""
    # Whether the leak keeps other tests' objects alive. `tests` then run in a process with no leak check.
    in_shared_objects: bool = False

    def __post_init__(self) -> None:
        _check_patterns(self.functions, *self.arguments.values())
        if not (self.kinds or self.keeps):
            raise ValueError("a leak needs 'kinds' or 'keeps', to say which driver objects are not destroyed")
        if self.at_most < 1:
            raise ValueError("'at_most' must be 1 or more")
        if self.in_shared_objects and not self.tests:
            raise ValueError(
                "a leak with 'in_shared_objects' needs 'tests', to say in which tests it happens"
            )

    def happens_in(self, test: str) -> bool:
        return not self.tests or test.startswith(tuple(self.tests))


def _check_patterns(*patterns: str) -> None:
    for pattern in patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"'{pattern}' is not a regular expression: {error}") from None
