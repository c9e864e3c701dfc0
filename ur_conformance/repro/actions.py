"""A failing test as a list of actions, and whether a program that repeats them can check the defect."""

import re
from typing import NamedTuple

from ur_conformance.repro.c_values import words
from ur_conformance.results import steps
from ur_conformance.results.records import Call, Result
from ur_conformance.results.steps import Step
from ur_conformance.sim import handles

_CHECKS = (steps.Read, steps.Overrun, steps.Output, steps.Ask)
_DRIVER_QUERY = re.compile("Get(?!Proc)|Query|Suggest")
AT_ONCE = "the test's threads make their calls at the same time, which the program cannot repeat"


class Action(NamedTuple):
    """A UR call, or, with a `step`, something else that the test did after that call."""

    call: Call
    step: Step | None = None
    # Whether the simulated driver has been told to fail some call.
    is_under_error: bool = False

    @property
    def query(self) -> str:
        found = re.search(r"propName='(\w+)'", self.call.text, re.ASCII)
        return found[1] if found else ""

    @property
    def is_check(self) -> bool:
        """Whether the defect shows here."""
        if self.step is None:
            # A call that succeeds though its driver call failed may be hiding the error.
            is_hiding = self.is_under_error and self.call.at_fault and self.call.result == "SUCCESS"
            return self.call.judged or is_hiding
        return self.step.judged if isinstance(self.step, steps.Native) else isinstance(self.step, _CHECKS)

    @property
    def is_premise(self) -> bool:
        """Whether this only checks that the device offers the feature that the test is about."""
        is_support = "SUPPORT" in (self.query or self.call.function).upper()
        return is_support and not self.call.at_fault and isinstance(self.step, steps.Read | steps.Output)

    @property
    def only_asks_the_driver(self) -> bool:
        """Whether this is a direct query of the driver that gives no handle, and that nothing checks."""
        step = self.step
        if not isinstance(step, steps.Native) or step.judged or not _DRIVER_QUERY.search(step.function):
            return False
        blocks = [each for each in step.arguments if isinstance(each, dict) and "after" in each]
        return not any(given_addresses(block) for block in blocks if len(steps.unpacked(block["after"])) == 8)

    @property
    def thread(self) -> steps.Thread | None:
        """How the call was made, if not on the test's own thread."""
        found = (step for step in self.call.then if isinstance(step, steps.Thread))
        return None if self.step else next(found, None)


def actions_of(result: Result) -> list[Action]:
    """What the test did, up to the last thing that shows the defect."""
    actions, is_under_error = list[Action](), False
    for call in result.calls:
        for step in (*call.first, None, *call.then):
            if isinstance(step, steps.Arrange) and "fail" in step.request:
                is_under_error = step.request.get("times") != 0
            if not isinstance(step, steps.Start | steps.Thread):
                actions.append(Action(call, step, is_under_error))
    if did_not_return(result) or why_unchecked(result, actions):
        return actions
    return actions[: 1 + max(index for index, action in enumerate(actions) if action.is_check)]


def did_not_return(result: Result) -> bool:
    return result.calls[-1].result is None


def races(actions: list[Action]) -> bool:
    return any(action.thread and action.thread.at_once for action in actions)


def why_unchecked(result: Result, actions: list[Action]) -> str | None:
    """Say why a C program cannot check for this failure, or return None if it can."""
    is_fatal = result.outcome in ("crash", "timeout")
    # Made one after another, such calls may wait for each other on any runtime.
    if races(actions) and (result.outcome == "timeout" or (is_fatal and not did_not_return(result))):
        return AT_ONCE
    if did_not_return(result):
        return None
    if is_fatal:
        return f"the test ended with {result.observed} after {result.calls[-1].function}, in no recorded call"
    for action in actions:
        if isinstance(action.step, steps.Beyond):
            return action.step.reason
    if any(action.is_check for action in actions):
        return None
    if not result.rule:
        return "the test failed on an assertion of its own, so no rule says which call or value is wrong"
    return f"the results do not say which call or value broke the rule {result.rule}"


def given_addresses(block: dict[str, str]) -> list[tuple[int, int]]:
    """The offset and value of each address that a block holds after a direct driver call has changed it."""
    after = steps.unpacked(block["after"]) if block["before"] != block["after"] else b""
    return [(offset, word) for offset, word in words(after) if is_address(word)]


def is_address(number: int) -> bool:
    """Guess whether a number is an address, from where Linux on x86-64 and Intel's driver put memory."""
    if number >> 56 == handles.TOP_BYTE:
        return True
    return (1 << 44 <= number < 1 << 47 or number >> 56 == 0xFF or 1 << 24 < number < 1 << 31) and (
        number % 8 == 0 and number.bit_count() > 4
    )
