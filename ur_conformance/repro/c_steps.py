"""The C statements for what a test did and saw between its runtime calls."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ur_conformance.errors import InputError
from ur_conformance.repro.c_values import NotReproducible, Values, c_string, words
from ur_conformance.results import steps
from ur_conformance.results.steps import AS_GOOD_AS_ZERO, Step, unpacked
from ur_conformance.sim import handles

_DRIVER_FUNCTION = re.compile(r"(cl|ze[a-z]?|cu|hip|nvml)[A-Z]\w*", re.ASCII)
# A real driver keeps its own pace, so a program can go on without these.
_PACES = ("slows down", "catches up")


def statements(step: Step, values: Values, outputs: dict[str, str]) -> Iterator[str]:
    """Yield the C statements for one step. `outputs` has the variables that the previous call wrote."""
    match step:
        case steps.Environment(changes):
            for name, text in changes.items():
                yield (
                    f"unsetenv({c_string(name)});"
                    if text is None
                    else f"setenv({c_string(name)}, {c_string(text)}, 1);"
                )
        case steps.Perturb():
            yield "mallopt(M_PERTURB, 0xA5);"
        case steps.Write(place, data):
            content = unpacked(data)
            yield f"memcpy({values.expression(place)}, {values.constant(content)}, {len(content)});"
        case steps.Arrange(request) if request.get("device") in _PACES:
            yield f"if (simulator) tell({c_string(json.dumps(request))}, 0);"
        case steps.Arrange(request):
            yield f"tell({c_string(json.dumps(request))}, 0);"
        case steps.Ask(request, answer):
            handle = values.expression({"at": request["is_live"]}) if "is_live" in request else "0"
            plain = {name: True if name == "is_live" else value for name, value in request.items()}
            yield f"ask({c_string(json.dumps(plain))}, (uintptr_t){handle}, {int(answer)});"
        case steps.Read():
            yield from _read(step, values)
        case steps.Overrun(place):
            yield f"overrun({values.expression({**place, 'offset': 0})}, {int(place['size'])});"
        case steps.Output(name, str(text)):
            yield f"same_text({c_string(name)}, *{outputs[name]}, {c_string(text)});"
        case steps.Output(name, numbers):
            for index, number in enumerate(numbers):
                element = f"({outputs[name]})[{index}]" if len(numbers) > 1 else outputs[name].lstrip("&")
                recorded = values.expression(number)
                yield f"same_number({c_string(name)}, (long long){element}, (long long){recorded});"
        case steps.Native():
            yield from _native(step, values)


def _read(step: steps.Read, values: Values) -> Iterator[str]:
    place, data = values.expression(step.place), unpacked(step.data)
    if step.holds == "times":
        if int.from_bytes(data, "little") <= AS_GOOD_AS_ZERO:
            yield f'check("the time is as good as zero", word({place}, 0) <= {AS_GOOD_AS_ZERO});'
    elif step.holds == "addresses" and len(data) % 8 == 0:
        for offset, number in words(data):
            yield _address(f"word({place}, {offset})", number, values)
    elif step.right and len(right := unpacked(step.right)) == len(data):
        wrong = [index for index, byte in enumerate(data) if byte != right[index]]
        yield f"wrong_bytes({place}, {values.constant(right)}, {len(data)}, {wrong[0]}, {wrong[-1]});"
    elif data:
        yield f"same_bytes({place}, {values.constant(data)}, {len(data)});"


def _address(word: str, number: int, values: Values) -> str:
    """Check an address by which of the program's objects it points to, since its value varies."""
    if known := values.address(number):
        name = known.removeprefix("(uintptr_t)")
        return f"check({c_string(f'it is {name}')}, {word} == {known});"
    if len(set(number.to_bytes(8, "little"))) == 1:
        return f'same_number("the address", {word}, (long long){values.expression(number)});'
    return f"foreign({word}, (uintptr_t[]){{{', '.join([*values.all_addresses(), '0'])}}});"


def _native(step: steps.Native, values: Values) -> Iterator[str]:
    if not _DRIVER_FUNCTION.fullmatch(step.function):
        raise InputError(f"the recorded calls are damaged: {step.function!r} is not a driver function")
    texts = [_argument(argument, values) for argument in step.arguments]
    name, label = values.fresh("answer"), c_string(step.function)
    casts = ", ".join(text if text.startswith("(uintptr_t)") else f"(uintptr_t){text}" for text in texts)
    yield f"uintptr_t {name} = driver({c_string(step.library)}, {label})({casts or 0});"
    if _is_address(step.returned):
        values.bind(step.returned, name)
        yield f"NEED({name});"
    else:
        yield f"driver_returned((int){name}, {int(step.returned)}, {str(step.judged).lower()});"
    for argument, block in zip(step.arguments, texts, strict=True):
        if isinstance(argument, dict) and argument["before"] != argument["after"]:
            after = unpacked(argument["after"])
            given = [(offset, word) for offset, word in words(after) if _is_address(word)]
            for offset, word in given:
                if not values.address(word) or len(after) == 8:
                    values.bind(word, f"word({block}, {offset})")
            if step.judged and not given:
                yield f"same_bytes({block}, {values.constant(after)}, {len(after)});"


def _argument(argument: Any, values: Values) -> str:
    if isinstance(argument, dict) and "before" in argument:
        content = unpacked(argument["before"])
        # An image or other data is no struct, whatever its numbers look like.
        if len(content) <= 512 and any(_is_address(w) and not values.address(w) for _, w in words(content)):
            raise NotReproducible("the test passes the driver a struct that points to another struct")
        return values.block("block", content)
    if isinstance(argument, int) and _is_address(argument):
        return values.address(argument) or values.expression({"at": argument})
    return values.expression(argument)


def _is_address(number: int) -> bool:
    """Guess whether a number is an address, from where Linux on x86-64 and Intel's driver put memory."""
    if number >> 56 == handles.TOP_BYTE:
        return True
    return (1 << 44 <= number < 1 << 47 or number >> 56 == 0xFF or 1 << 24 < number < 1 << 31) and (
        number % 8 == 0 and number.bit_count() > 4
    )
