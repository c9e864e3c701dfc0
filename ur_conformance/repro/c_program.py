"""Writes a C program that repeats a failing test's calls and checks the value that broke its rule."""

import binascii
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import StrictUndefined, Template

from ur_conformance.errors import InputError
from ur_conformance.repro import c_steps
from ur_conformance.repro.c_values import NotReproducible, Values, c_name, c_string
from ur_conformance.results import steps
from ur_conformance.results.records import Call, Result

# The program prints this just before a call that did not return in the test.
LAST_WORDS = "In the test, the next call did not return."


@dataclass(frozen=True)
class Program:
    source: str
    # Why the program cannot check for the defect, if it cannot.
    gap: str | None


def c_program(result: Result) -> Program:
    if not result.has_calls:
        raise NotReproducible("the results have none of the test's calls")
    gap, judges_the_driver = _gap(result), _judges_the_driver(result)
    try:
        try:
            # Most calls to the driver only fetch the right answer, which the program does not need.
            values, statements = _body(result, with_driver=judges_the_driver)
        except NotReproducible as error:
            gap = gap or (str(error) if judges_the_driver else None)
            values, statements = _body(result, with_driver=not judges_the_driver)
    except (AttributeError, LookupError, TypeError, ValueError, binascii.Error, zlib.error) as error:
        raise InputError(f"the recorded calls are damaged: {error!r}") from None
    source = files(__package__).joinpath("program.c.jinja").read_text()
    template: Template = Template(
        source, undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True
    )
    heading = [f"{result.id} on {result.target}", *result.message.splitlines()]
    text = template.render(
        heading=map(c_string, heading), data=values.data, statements=statements, gap=gap and c_string(gap)
    )
    return Program(text, gap)


def _all_steps(result: Result) -> list[steps.Step]:
    return [step for call in result.calls for step in (*call.first, *call.then)]


def _judges_the_driver(result: Result) -> bool:
    return any(isinstance(step, steps.Native) and step.judged for step in _all_steps(result))


def _gap(result: Result) -> str | None:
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
    return "the results do not say what the rule judged"


def _body(result: Result, *, with_driver: bool) -> tuple[Values, list[str]]:
    values = Values({step.place["host"] for step in _all_steps(result) if isinstance(step, steps.Overrun)})
    body: list[str] = []

    def add(lines: Iterator[str]) -> None:
        for line in lines:
            body.extend([*values.take_statements(), line])

    def add_steps(recorded: list[steps.Step], outputs: dict[str, str]) -> None:
        for step in recorded:
            if with_driver or not isinstance(step, steps.Native):
                add(c_steps.statements(step, values, outputs))

    for call in result.calls:
        add_steps(call.first, {})
        texts = _arguments(call, values)
        add(_statements(call, texts, judged=call.judged, is_last=call is result.calls[-1]))
        add_steps(call.then, texts)
    return values, body


def _arguments(call: Call, values: Values) -> dict[str, str]:
    rooms = {name: room for name, room in call.arguments.items() if isinstance(room, dict) and "out" in room}
    # Inputs first: an output may be given the address of an input that the call frees.
    texts = {name: values.expression(value) for name, value in call.arguments.items() if name not in rooms}
    size = call.arguments.get("size")
    for name, room in rooms.items():
        texts[name] = values.output(room, call.outputs.get(name, []), size if isinstance(size, int) else 1)
    return texts


def _statements(call: Call, texts: dict[str, str], *, judged: bool, is_last: bool) -> Iterator[str]:
    if not re.match("ur[A-Z]", c_name(call.function)):
        raise InputError(f"the recorded calls are damaged: {call.function!r} is not a UR function")
    query = re.search(r"propName='(\w+)'", call.text, re.ASCII)
    label = c_string(f"{call.function}({query[1]})" if query else call.function)
    made = f"{call.function}({', '.join(texts[name] for name in call.arguments)})"
    if query and query[1] == "BINARIES" and isinstance(room := call.arguments.get("pPropValue"), dict):
        # This query alone writes through the addresses that its buffer holds.
        yield f"give_room({texts['pPropValue']}, {int(room['size'])});"
    if call.result is None and is_last:
        yield f"FATAL({c_string(LAST_WORDS)}, {label}, {made});"
        return
    result = call.result or "SUCCESS"
    recorded = (
        result
        if result.isdecimal()
        else f"UR_RESULT_{'' if result == 'SUCCESS' else 'ERROR_'}{c_name(result)}"
    )
    yield f"{'JUDGE' if judged else 'CALL'}({label}, {made}, {recorded});"
    for name in ("pPropValue", "pPropSizeRet") if query and call.result == "SUCCESS" else ():
        if isinstance(room := call.arguments.get(name), dict) and "host" in room:
            yield f"show({c_string(name)}, {texts[name]}, {int(room['size'])});"
