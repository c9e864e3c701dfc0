"""Checks every call's outputs, so that a null handle fails a rule and does not cause a Python error later."""

from collections.abc import Callable

from ur_bindings import OUT, Call, Question, Runtime
from ur_conformance.testing.rules import Rule, Violation

OUTPUTS_ARE_GIVEN = Rule(
    "call.gives-outputs",
    "A call that succeeds writes each output that is asked for, in the declared form, and no null handle.",
)
# Addresses that the header gives a meaning when they are null.
_MAY_BE_NULL = {"urProgramGetFunctionPointer", "urUSMPoolGetDevicePoolExp"}
# urAdapterGetLastError gives these only if there was an error.
_OF_AN_ERROR = ("ppMessage", "pError")
# An in-order command buffer may ignore its sync points. suites/command_buffer judges those of the others.
_MAY_BE_UNWRITTEN = (*_OF_AN_ERROR, "pSyncPoint")


class Outputs:
    """An observer of the runtime. It notes the first wrong output, and lets the test go on to its checks."""

    runtime: Runtime

    def __init__(self, attach_evidence: Callable[[BaseException], None]) -> None:
        self.first_wrong: Violation | None = None
        self._attach_evidence = attach_evidence

    def after(self, call: Call) -> None:
        if not (call.outputs and call.ok) or call.function in _MAY_BE_NULL:
            return
        for name, value in call.outputs.items():
            if value is None and call.arguments[name] is OUT and name not in _OF_AN_ERROR:
                self._note(call, f"{call.function} to give {name}", f"{call.function} gave a null {name}")
            elif name in call.unwritten and call.arguments[name] is OUT and name not in _MAY_BE_UNWRITTEN:
                self._note(call, f"{call.function} to give {name}", f"{call.function} left {name} unwritten")
            elif isinstance(value, list) and None in value and _must_fill_list(call):
                self._note(call, f"{call.function} to fill {name}", f"{call.function} left a null in {name}")

    def misfit(self, question: Question, how: str) -> None:
        asked = f"{question.query.function}({question.query.name})"
        self._note(asked, f"{asked} to give the declared form", f"{asked} gave {how}")

    def _note(self, call: Call | str, expected: str, observed: str) -> None:
        if self.first_wrong is None:
            self.first_wrong = Violation(OUTPUTS_ARE_GIVEN, expected, observed, judges=call)
            self._attach_evidence(self.first_wrong)


def _must_fill_list(call: Call) -> bool:
    """Whether the call had to fill the whole list, since it was not asked to say how much it filled."""
    return len(call.outputs) == 1
