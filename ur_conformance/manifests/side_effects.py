"""What a defect does in tests other than those that its entry lists, and is excused there."""

import re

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


class Leak(Record, frozen=True):
    """Driver objects that a defect leaves behind."""

    kind: str


def _check_patterns(*patterns: str) -> None:
    for pattern in patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"'{pattern}' is not a regular expression: {error}") from None
