"""Writes the C that checks for a defect. Where the rule's own demand was recorded, that is what it checks."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ur_conformance.repro.actions import Action, is_address
from ur_conformance.repro.c_text import c_name, c_number, c_string
from ur_conformance.repro.c_values import GARBAGE_BYTE, Values, words
from ur_conformance.results import steps
from ur_conformance.results.records import Result
from ur_conformance.results.steps import AS_GOOD_AS_ZERO, unpacked

_CODES = re.compile(r"[A-Z][A-Z0-9_]+( or [A-Z][A-Z0-9_]+)*")
# A query whose right answer is the driver's: the driver function that the test asked, and the C helper
# that asks it about the same object.
_DRIVER_ANSWERS = {"NUM_REGS": ("zeKernelGetProperties", "hKernel", "registers_by_level_zero")}


def result_constant(result: str) -> str:
    if result.isdecimal():
        return result
    return "UR_RESULT_SUCCESS" if result == "SUCCESS" else f"UR_RESULT_ERROR_{c_name(result)}"


class Checks:
    def __init__(self, result: Result, values: Values) -> None:
        self._result, self._values = result, values
        recorded = [step for call in result.calls for step in (*call.first, *call.then)]
        self._asked = {step.function for step in recorded if isinstance(step, steps.Native)}
        self._writes = [step for step in recorded if isinstance(step, steps.Write)]
        self._is_arranged = any(isinstance(s, steps.Arrange) and "figures" in s.request for s in recorded)
        # Whether a check compares with what the failing test saw, for want of the value that is right.
        self.repeats_values = False
        # Whether a check compares with a number that the test had from its own device's driver.
        self.holds_for_one_device = False

    def code(self, action: Action, made: str) -> Iterator[str]:
        """Check the result of a call. `made` is the C expression that makes the call."""
        wrong, allowed = action.call.result or "SUCCESS", self._allowed_codes(action)
        if not allowed:
            yield f"SYMPTOM(TRY({made}) == {result_constant(wrong)});"
            return
        name = self._values.variable("ur_result_t", "result")
        yield f"{name} = TRY({made});"
        yield f"SYMPTOM({' && '.join(f'{name} != {result_constant(code)}' for code in allowed)});"
        # Another device may rightly lack the feature.
        yield f'NEED({name} == {result_constant(wrong)}, "the last call gave a third result");'

    def _allowed_codes(self, action: Action) -> list[str]:
        expected, is_alone = self._result.expected or "", sum(call.judged for call in self._result.calls) == 1
        is_observed = is_alone and action.call.judged and action.call.result == self._result.code
        allowed = expected.split(" or ") if is_observed and _CODES.fullmatch(expected) else []
        return [] if action.call.result in allowed else allowed

    def read(self, action: Action, step: steps.Read) -> Iterator[str]:
        """Check memory that the test read, such as the answer to a query."""
        values, data = self._values, unpacked(step.data)
        number = int.from_bytes(data, "little")
        if step.allowed:
            yield from self._answer(action, step)
        elif step.holds == "times":
            if number <= AS_GOOD_AS_ZERO:
                yield f"SYMPTOM({values.element(step.place, 'uint64_t')} <= {AS_GOOD_AS_ZERO});"
        elif step.holds == "addresses" and len(data) % 8 == 0:
            for offset, word in words(data):
                yield self._address(step, offset // 8, word)
        elif step.right and len(right := unpacked(step.right)) == len(data):
            wrong = [index for index, byte in enumerate(data) if byte != right[index]]
            both = f"{values.expression(step.place)}, {values.constant(right, 'expected')}"
            yield f"SYMPTOM(differs({both}, {len(data)}, {wrong[0]}, {wrong[-1]}));"
        elif data:
            # That memory still holds what the test wrote shows on any device that a command has not run.
            is_unchanged = any(each.place == step.place and each.data == step.data for each in self._writes)
            self.repeats_values |= not (action.is_premise or is_unchanged)
            if action.query:
                # Of the room that a query left unwritten, the start says all.
                data = data[: len(data.rstrip(bytes([GARBAGE_BYTE]))) + 8]
            yield from self._same(step, data, is_shown=action.call.at_fault)

    def _same(self, step: steps.Read, data: bytes, *, is_shown: bool) -> Iterator[str]:
        values, number, place = self._values, int.from_bytes(data, "little"), step.place
        if len(data) in (1, 2, 4, 8) and place.get("count", 1) == 1 and place.get("type") != "char":
            element = values.element(place, f"uint{8 * len(data)}_t")
            if is_shown:
                yield f"SHOW({element});"
            if address := values.address(number):
                yield f"SYMPTOM((uintptr_t){element} == {address});"
            elif is_address(number) and number >> 44:
                yield f"SYMPTOM({element} >> 44); /* It is an address. */"
            else:
                yield f"SYMPTOM({element} == {c_number(number)});"
        elif place.get("type") == "char" and re.match(rb"[\n -~]*[^\0\n -~\xa5]", data):
            # Bytes that are no text are left over from an earlier use, and so differ between runs.
            yield f"SYMPTOM(!is_text({values.expression(place)}, {len(data)}));"
        else:
            both = f"{values.expression(place)}, {values.constant(data, 'observed')}"
            yield f"SYMPTOM(memcmp({both}, {len(data)}) == 0);"

    def _answer(self, action: Action, step: steps.Read) -> Iterator[str]:
        """Check that a query's answer is none of those that the rule allows."""
        values, allowed = self._values, [list(map(self._right, each)) for each in step.allowed]
        elements = [values.element(step.place, step.place["type"], i) for i in range(len(allowed[0]))]
        is_number = isinstance(step.allowed[0][0], int) and not self._is_arranged
        function, subject, helper = _DRIVER_ANSWERS.get(action.query, ("", "", ""))
        if is_number and function in self._asked:
            name = values.variable(c_name(step.place["type"]), "drivers_answer")
            yield f"{name} = {helper}({values.expression(action.call.arguments[subject])});"
            yield f"SHOW({name});"
            allowed = [[name]]
        elif is_number and self._asked:
            self.holds_for_one_device = True
        yield " ".join(f"SHOW({element});" for element in elements[:4])
        pairs = (zip(elements, each, strict=True) for each in allowed)
        differences = [" || ".join(f"{element} != {right}" for element, right in each) for each in pairs]
        is_nested = len(differences) > 1 and len(elements) > 1
        yield f"SYMPTOM({' && '.join(f'({each})' if is_nested else each for each in differences)});"

    def _right(self, value: Any) -> str:
        if isinstance(value, dict) and "host" in value:
            return self._values.element(value, value["type"])
        text = self._values.expression(value)
        return f"({text})" if " | " in text else text

    def _address(self, step: steps.Read, index: int, number: int) -> str:
        """Check which object an address points to. The number itself differs between runs."""
        values = self._values
        word = f"(uintptr_t){values.element(step.place, 'uintptr_t', index)}"
        if known := values.address(number):
            return f"SYMPTOM({word} == {known});"
        if len(set(number.to_bytes(8, "little"))) == 1:
            return f"SYMPTOM({word} == {c_number(number)});"
        known = ", ".join([*values.addresses(step.place.get("type", "")), "0"])
        return f"SYMPTOM(is_none_of({word}, (uintptr_t[]){{{known}}}));"

    def output(self, action: Action, step: steps.Output, name: str) -> Iterator[str]:
        """Check an output parameter, which is in the variable `name`."""
        self._values.used.add(name)
        self.repeats_values |= not (action.is_premise or step.unwritten)
        if isinstance(step.values, str):
            yield f"SYMPTOM({name} && !UNWRITTEN({name}) && strcmp({name}, {c_string(step.values)}) == 0);"
            return
        for index, number in enumerate(step.values):
            element = f"{name}[{index}]" if len(step.values) > 1 else name
            if step.unwritten and not number:
                yield f"SYMPTOM(UNWRITTEN({element}));"
            else:
                yield f"SYMPTOM({element} == {c_number(number)});"

    def ask(self, step: steps.Ask) -> str:
        """Check what the simulated driver still holds, or that the adapter has misused it."""
        request = step.request
        handle = self._values.expression({"at": request["is_live"]}) if "is_live" in request else None
        plain = {name: True if name == "is_live" else value for name, value in request.items()}
        asked = f"ask_simulator({c_string(json.dumps(plain))}, {f'(uintptr_t){handle}' if handle else 0})"
        return f"SYMPTOM({asked} {'> 0' if step.answer else '== 0'});"
