"""Writes the C program that makes a failing test's calls again."""

import binascii
import re
import zlib
from collections.abc import Iterator
from importlib.resources import files

from jinja2 import StrictUndefined, Template

from ur_conformance.errors import InputError
from ur_conformance.repro.c_values import NotReproducible, Values, c_name, c_string, unpacked
from ur_conformance.results.records import Call, Result

# Where calls put what they were asked for.
_DESTINATIONS = ("pPropValue", "pDst", "pPropSizeRet")


def c_program(result: Result) -> str:
    if not any(call.arguments for call in result.calls):
        raise NotReproducible("the results hold none of its calls")
    values = Values()
    try:
        statements = [line for call in result.calls for line in _statements(call, values)]
        statements += _comparison(result.calls, values)
    except (AttributeError, KeyError, TypeError, ValueError, binascii.Error, zlib.error) as error:
        raise InputError(f"the recorded calls are damaged: {error!r}") from None
    source = files(__package__).joinpath("program.c.jinja").read_text()
    template: Template = Template(
        source, undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True
    )
    heading = [f"{result.id} on {result.target}", *result.message.splitlines()]
    return template.render(heading=map(c_string, heading), data=values.data, statements=statements)


def _statements(call: Call, values: Values) -> Iterator[str]:
    def is_output(value: object) -> bool:
        return isinstance(value, dict) and "out" in value

    # Inputs first: an output may be given the address of an input that the call frees.
    texts = {name: values.expression(value) for name, value in call.arguments.items() if not is_output(value)}
    for name, value in call.arguments.items():
        if is_output(value):
            texts[name] = values.output(value, call.outputs.get(name, []))
    yield from values.locals
    values.locals.clear()
    result = c_name(call.result or "SUCCESS")
    recorded = (
        result if result.isdecimal() else f"UR_RESULT_{'' if result == 'SUCCESS' else 'ERROR_'}{result}"
    )
    query = re.search(r"propName='(\w+)'", call.text, re.ASCII)
    label = c_string(f"{call.function}({query[1]})" if query else call.function)
    arguments = ", ".join(texts[name] for name in call.arguments)
    yield f"CALL({label}, {c_name(call.function)}({arguments}), {recorded});"
    for name in ("pPropValue", "pPropSizeRet") if query and call.result == "SUCCESS" else ():
        if isinstance(room := call.arguments.get(name), dict) and "host" in room:
            yield f"show({c_string(name)}, {texts[name]}, {int(room['size'])});"


def _comparison(calls: list[Call], values: Values) -> list[str]:
    """The last thing that the test read is what it judged."""
    for call in reversed(calls):
        rooms = (call.arguments.get(name) for name in _DESTINATIONS)
        if room := next((room for room in rooms if isinstance(room, dict) and "host" in room), None):
            memory, after = values.expression({**room, "offset": 0}), unpacked(room["after"])
            return [f"compare({memory}, {values.constant(after)}, {len(after)});"]
    return []
