"""Writes the C for a call that a test made directly to the driver."""

import re
from collections.abc import Iterator
from typing import Any

from ur_conformance.errors import InputError
from ur_conformance.repro.actions import given_addresses, is_address
from ur_conformance.repro.c_text import c_string
from ur_conformance.repro.c_values import NotReproducible, Values, words
from ur_conformance.results import steps
from ur_conformance.results.steps import unpacked

_DRIVER_FUNCTION = re.compile(r"(cl|ze[a-z]?|cu|hip|nvml)[A-Z]\w*", re.ASCII)


def driver_call(step: steps.Native, values: Values) -> Iterator[str]:
    if not _DRIVER_FUNCTION.fullmatch(step.function):
        raise InputError(f"the recorded calls are damaged: {step.function!r} is not a driver function")
    texts = [_argument(step, argument, values) for argument in step.arguments]
    casts = ", ".join(text if text.startswith("(uintptr_t)") else f"(uintptr_t){text}" for text in texts)
    made = f"driver({c_string(step.library)}, {c_string(step.function)})({casts or 0})"
    if is_address(step.returned):
        name = values.variable("uintptr_t", "native")
        values.bind(step.returned, name, name, is_pointer=False)
        yield f'NEED({name} = {made}, "the driver returned null from {step.function}");'
    elif not step.returned:
        yield f'NEED((int){made} == 0, "{step.function} failed, but it succeeded in the test");'
    else:
        yield f"SYMPTOM((int){made} == (int){int(step.returned)});" if step.judged else f"{made};"
    for argument, block in zip(step.arguments, texts, strict=True):
        if isinstance(argument, dict) and argument["before"] != argument["after"]:
            after, given = unpacked(argument["after"]), given_addresses(argument)
            for offset, word in given:
                if not values.address(word) or len(after) == 8:
                    values.bind(word, expression := f"word({block}, {offset})", block, is_pointer=False)
                    values.need(expression, f"{step.function} gave no handle")
            if step.judged and not given:
                yield f"SYMPTOM(memcmp({block}, {values.constant(after, 'observed')}, {len(after)}) == 0);"


def _argument(step: steps.Native, argument: Any, values: Values) -> str:
    if isinstance(argument, dict) and "before" in argument:
        content = unpacked(argument["before"])
        # A larger block is an image or other data, so numbers in it only look like addresses.
        if len(content) <= 512 and any(is_address(w) and not values.address(w) for _, w in words(content)):
            raise NotReproducible(
                f"the test passes {step.function} a struct that points to unrecorded memory"
            )
        return values.block("block", content)
    if isinstance(argument, int) and is_address(argument):
        if known := values.address(argument):
            return known
        raise NotReproducible(f"the test passes {step.function} an address that no recorded call gave")
    return values.expression(argument)
