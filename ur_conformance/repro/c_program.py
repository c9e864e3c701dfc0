"""Writes a C program that repeats a failing test's calls and checks the value that broke its rule."""

import binascii
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template

from ur_conformance.errors import InputError
from ur_conformance.repro.c_values import NotReproducible, Values, c_name, c_string, words
from ur_conformance.results import steps
from ur_conformance.results.records import Call, Result
from ur_conformance.results.steps import AS_GOOD_AS_ZERO, Step, unpacked
from ur_conformance.sim import handles

# The program prints this just before a call that crashed or hung in the test.
BEFORE_FATAL_CALL = "In the test, the next call did not return."
_DRIVER_FUNCTION = re.compile(r"(cl|ze[a-z]?|cu|hip|nvml)[A-Z]\w*", re.ASCII)
# Requests that only change the simulated device's timing. On a real driver, a program leaves them out.
_TIMING_REQUESTS = ("slows down", "catches up")


def c_program(result: Result) -> tuple[str, str | None]:
    """Return the C source for a failure, and why the program cannot check for the defect, if it cannot."""
    if not result.has_calls:
        raise NotReproducible("the results have none of the test's calls")
    reason, judges_the_driver = _why_unchecked(result), _judges_the_driver(result)
    try:
        try:
            # Most direct calls to the driver only fetch the expected value, so the program omits them.
            values = _body(result, with_driver=judges_the_driver)
        except NotReproducible as error:
            reason = reason or (str(error) if judges_the_driver else None)
            values = _body(result, with_driver=not judges_the_driver)
    except (AttributeError, LookupError, TypeError, ValueError, binascii.Error, zlib.error) as error:
        raise InputError(f"the recorded calls are damaged: {error!r}") from None
    source = Path(__file__).with_name("program.c.jinja").read_text()
    template = Template(source, undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True)
    heading = map(c_string, [f"{result.id} on {result.target}", *result.message.splitlines()])
    why = reason and c_string(reason)
    text = template.render(heading=heading, data=values.data, statements=values.statements, why=why)
    return text, reason


def _all_steps(result: Result) -> list[Step]:
    return [step for call in result.calls for step in (*call.first, *call.then)]


def _judges_the_driver(result: Result) -> bool:
    return any(isinstance(step, steps.Native) and step.judged for step in _all_steps(result))


def _why_unchecked(result: Result) -> str | None:
    """Say why a C program cannot check for this failure, or return None if it can."""
    if result.calls[-1].result is None:
        return None
    if result.outcome in ("crash", "timeout"):
        return "the process ended outside any runtime call"
    recorded = _all_steps(result)
    for step in recorded:
        if isinstance(step, steps.Beyond):
            return step.reason
    checks = any(isinstance(step, steps.Read | steps.Overrun | steps.Output | steps.Ask) for step in recorded)
    if checks or _judges_the_driver(result) or any(call.judged for call in result.calls):
        return None
    return "the results do not say which call or value broke the rule"


def _body(result: Result, *, with_driver: bool) -> Values:
    """Write the declarations and the statements of main(). `with_driver` keeps direct driver calls."""
    values = Values({step.place["host"] for step in _all_steps(result) if isinstance(step, steps.Overrun)})
    texts: dict[str, str] = {}
    for action in (each for call in result.calls for each in (*call.first, call, *call.then)):
        if isinstance(action, Call):
            texts = _arguments(action, values)
            values.statements += _call_statements(action, texts, is_last=action is result.calls[-1])
        elif with_driver or not isinstance(action, steps.Native):
            # One at a time, since making a statement may add declarations that must come before it.
            for statement in _step_statements(action, values, texts):
                values.statements.append(statement)
    return values


def _arguments(call: Call, values: Values) -> dict[str, str]:
    """Return the C expression for each argument of a call, by name. Outputs get new variables."""
    outputs = {name: arg for name, arg in call.arguments.items() if isinstance(arg, dict) and "out" in arg}
    # Inputs first: an output may be given the address of an input that the call frees.
    texts = {name: values.expression(value) for name, value in call.arguments.items() if name not in outputs}
    size = call.arguments.get("size")
    for name, output in outputs.items():
        texts[name] = values.output(output, call.outputs.get(name, []), size if isinstance(size, int) else 1)
    return texts


def _call_statements(call: Call, texts: dict[str, str], *, is_last: bool) -> Iterator[str]:
    if not re.match("ur[A-Z]", c_name(call.function)):
        raise InputError(f"the recorded calls are damaged: {call.function!r} is not a UR function")
    query = re.search(r"propName='(\w+)'", call.text, re.ASCII)
    label = c_string(f"{call.function}({query[1]})" if query else call.function)
    made = f"{call.function}({', '.join(texts[name] for name in call.arguments)})"
    if query and query[1] == "BINARIES" and isinstance(buffer := call.arguments.get("pPropValue"), dict):
        # The BINARIES query writes to the addresses that its buffer holds, so these need memory.
        yield f"give_room({texts['pPropValue']}, {int(buffer['size'])});"
    if call.result is None and is_last:
        yield f"FATAL({c_string(BEFORE_FATAL_CALL)}, {label}, {made});"
        return
    result = call.result or "SUCCESS"
    prefix = "UR_RESULT_" if result == "SUCCESS" else "UR_RESULT_ERROR_"
    recorded = result if result.isdecimal() else prefix + c_name(result)
    yield f"{'JUDGE' if call.judged else 'CALL'}({label}, {made}, {recorded});"
    for name in ("pPropValue", "pPropSizeRet") if query and call.result == "SUCCESS" else ():
        if isinstance(buffer := call.arguments.get(name), dict) and "host" in buffer:
            yield f"show({c_string(name)}, {texts[name]}, {int(buffer['size'])});"


def _step_statements(step: Step, values: Values, outputs: dict[str, str]) -> Iterator[str]:
    """Yield C statements for one action of the test between UR calls, such as writing or checking memory."""
    match step:
        case steps.Environment(changes):
            for name, text in changes.items():
                quoted = c_string(name)
                yield f"unsetenv({quoted});" if text is None else f"setenv({quoted}, {c_string(text)}, 1);"
        case steps.Perturb():
            yield "mallopt(M_PERTURB, 0xA5);"
        case steps.Write(place, data):
            content = unpacked(data)
            yield f"memcpy({values.expression(place)}, {values.constant(content)}, {len(content)});"
        case steps.Arrange(request) if request.get("device") in _TIMING_REQUESTS:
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
    """Yield C statements that check whether memory holds the same wrong data that the test read there."""
    place, data = values.expression(step.place), unpacked(step.data)
    if step.holds == "times":
        if int.from_bytes(data, "little") <= AS_GOOD_AS_ZERO:
            yield f'check("the timestamp is zero, or nearly", word({place}, 0) <= {AS_GOOD_AS_ZERO});'
    elif step.holds == "addresses" and len(data) % 8 == 0:
        for offset, number in words(data):
            yield _address(f"word({place}, {offset})", number, values)
    elif step.right and len(right := unpacked(step.right)) == len(data):
        wrong = [index for index, byte in enumerate(data) if byte != right[index]]
        yield f"wrong_bytes({place}, {values.constant(right)}, {len(data)}, {wrong[0]}, {wrong[-1]});"
    elif data:
        yield f"same_bytes({place}, {values.constant(data)}, {len(data)});"


def _address(word: str, number: int, values: Values) -> str:
    """Return C that checks which object an address points to. The number itself differs between runs."""
    if known := values.address(number):
        name = known.removeprefix("(uintptr_t)")
        return f"check({c_string(f'it is {name}')}, {word} == {known});"
    if len(set(number.to_bytes(8, "little"))) == 1:
        return f'same_number("the address", {word}, (long long){values.expression(number)});'
    return f"foreign({word}, (uintptr_t[]){{{', '.join([*values.all_addresses(), '0'])}}});"


def _native(step: steps.Native, values: Values) -> Iterator[str]:
    """Yield C statements for a call that the test made directly to the driver."""
    if not _DRIVER_FUNCTION.fullmatch(step.function):
        raise InputError(f"the recorded calls are damaged: {step.function!r} is not a driver function")
    texts = [_native_argument(argument, values) for argument in step.arguments]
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


def _native_argument(argument: Any, values: Values) -> str:
    if isinstance(argument, dict) and "before" in argument:
        content = unpacked(argument["before"])
        # A larger block is an image or other data, so numbers in it only look like addresses.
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
