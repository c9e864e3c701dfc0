"""Writes a C program that repeats some of a failing test's actions, and checks for its defect."""

import binascii
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ur_conformance.errors import InputError
from ur_conformance.repro.actions import Action, actions_of, did_not_return, why_unchecked
from ur_conformance.repro.c_checks import Checks
from ur_conformance.repro.c_driver import driver_call
from ur_conformance.repro.c_text import c_name, c_string, comment, preamble, wrapped
from ur_conformance.repro.c_values import NotReproducible, Values, stem_of
from ur_conformance.repro.cutting import Part
from ur_conformance.results import steps
from ur_conformance.results.records import Call, Result
from ur_conformance.results.steps import unpacked

# Requests that only change the simulated device's timing. On a real driver, a program leaves them out.
_TIMING_REQUESTS = ("slows down", "catches up")
_DISCOVERY = ("urAdapterGet", "urPlatformGet", "urDeviceGet")


@dataclass(frozen=True)
class Source:
    """A C program, with the files that it reads. `parts` has one item for each action that it repeats."""

    text: str
    files: dict[str, bytes]
    parts: list[Part]
    # Why the program cannot check for the defect, or None if it can.
    why_unchecked: str | None
    # Whether it compares with what the failing test saw, for want of the value that is right.
    repeats_values: bool


@dataclass(frozen=True)
class Failure:
    """A failure to write programs for. `heading` describes it, and `device` names its device."""

    result: Result
    heading: Sequence[str]
    device: str

    def whole_program(self) -> Source:
        if not self.result.has_calls:
            raise NotReproducible("the test failed before its first UR call, or made them in another process")
        try:
            actions = actions_of(self.result)
            why = why_unchecked(self.result, actions)
            try:
                return self.program([each for each in actions if not each.only_asks_the_driver], why)
            except NotReproducible as error:
                # The direct driver calls may only have fetched the expected value.
                others = [each for each in actions if not isinstance(each.step, steps.Native)]
                is_judged = any(each.is_check and isinstance(each.step, steps.Native) for each in actions)
                try:
                    return self.program(others, why or (str(error) if is_judged else None))
                except NotReproducible:
                    raise error from None
        except (AttributeError, LookupError, TypeError, ValueError, binascii.Error, zlib.error) as error:
            raise InputError(f"the recorded calls are damaged: {error!r}") from None

    def program(self, actions: list[Action], why: str | None = None) -> Source:
        writer = _Writer(self.result, actions)
        functions, main = list[str](), list[str]()
        for is_on_thread, group in groupby(actions, key=lambda action: bool(action.thread)):
            writer.values.structs.clear()
            statements = [statement for action in group for statement in writer.statements(action)]
            if is_on_thread:
                name = writer.values.fresh("thread_calls")
                functions += _function(f"static void *{name}(void *unused)", [*statements, "return NULL;"])
                statements = [f"on_a_new_thread({name});"]
            main += statements
        if writer.values.imports_a_file and any(
            isinstance(each.step, steps.Read) and not each.query for each in actions
        ):
            why = why or "the test shares memory with a file, whose content was not recorded"
        if why:
            main += [f"puts({c_string(f'NOT CHECKED: {why}')});", "return 2;"]
        elif did_not_return(self.result):
            main += ['puts("\\nNOT REPRODUCED: the call returned");', "return 0;"]
        else:
            main += [*writer.device_check(self.device), 'puts("\\nREPRODUCED"), fflush(stdout);', "return 1;"]
        code = ["", *writer.values.declarations, *functions, *_function("int main(void)", main)]
        repeats = writer.checks.repeats_values and not why
        lines = [*comment([*self.heading, _method(self.result, why, repeats)]), *preamble("\n".join(code))]
        lines += (piece for line in code for piece in wrapped(line))
        return Source("\n".join(lines) + "\n", writer.values.files, writer.parts, why, repeats)


def _method(result: Result, why: str | None, repeats_values: bool) -> str:
    if why:
        return f"This program makes the test's calls, but cannot check for the defect: {why}."
    if did_not_return(result):
        return "If the defect shows, the last call does not return. Otherwise the exit status is 0."
    repeats = " It looks for the values that broke the rule in the test." * repeats_values
    return f"This program exits 1 if the defect shows, 0 if it does not, and 2 if it cannot tell.{repeats}"


def _function(head: str, statements: list[str]) -> list[str]:
    return ["", f"{head} {{", *(f"  {statement}" for statement in statements), "}"]


class _Writer:
    """Writes the statements of each action in turn, and notes the variables that it makes and uses."""

    def __init__(self, result: Result, actions: list[Action]) -> None:
        guarded = {each.step.place["host"] for each in actions if isinstance(each.step, steps.Overrun)}
        self.values = Values(guarded)
        self.checks = Checks(result, self.values)
        self.parts: list[Part] = []
        self._last_call = result.calls[-1]
        # The variables for the outputs of the latest call, and the variables in each of its arguments.
        self._outputs: dict[str, str] = {}
        self._arguments: dict[str, set[str]] = {}
        # The platforms and devices that the program has, and the arguments that give its first devices.
        self._discovered: set[int] = set()
        self._devices: str | None = None

    def statements(self, action: Action) -> list[str]:
        values = self.values
        values.statements, values.used, self._arguments = [], set(), {}
        # One at a time, since making a statement may add others that must come before it.
        for statement in self._step(action) if action.step else self._call(action):
            values.statements.append(statement)
        uses, makes = (
            values.used.union(*self._arguments.values()),
            () if action.step else self._outputs.values(),
        )
        hosts = uses & values.host_variables
        self.parts.append(Part(action, set(makes), uses, self._arguments, hosts, values.stores_addresses))
        return values.statements

    def device_check(self, name: str) -> Iterator[str]:
        if (self.checks.holds_for_one_device or self.values.imports_a_file) and self._devices:
            why = c_string(f"the right answer is known only for the test's device, {name}")
            yield f"NEED(has_device({self._devices}, {c_string(name)}), {why});"

    def _call(self, action: Action) -> Iterator[str]:
        call, values, texts = action.call, self.values, {}
        if not re.match("ur[A-Z]", c_name(call.function)):
            raise InputError(f"the recorded calls are damaged: {call.function!r} is not a UR function")
        if call.function in ("urAdapterRelease", "urLoaderTearDown"):
            self._discovered.clear()
        outputs = [
            name for name, value in call.arguments.items() if isinstance(value, dict) and "out" in value
        ]
        values.query, self._outputs = action.query.lower().removeprefix("ur_"), {}
        # Inputs first: an output may be given the address of an input that the call frees.
        for name in (name for name in call.arguments if name not in outputs):
            values.used = self._arguments[name] = set()
            texts[name] = values.expression(call.arguments[name], name)
        texts |= {name: self._output(call, name) for name in outputs}
        values.query = ""
        if action.query == "BINARIES" and isinstance(buffer := call.arguments.get("pPropValue"), dict):
            yield f"give_room({values.expression(buffer)}, {int(buffer['size'])});"
        made = f"{call.function}({', '.join(texts[name] for name in call.arguments)})"
        if action.is_check:
            yield from self.checks.code(action, made)
        elif call.result == "SUCCESS":
            yield f"CALL({made});"
        elif call.result and "Get" not in call.function:
            yield f"FAILS({made});"
        else:
            if call is self._last_call and not call.result:
                yield "/* In the test, this call did not return. */"
            yield f"TRY({made});"

    def _output(self, call: Call, parameter: str) -> str:
        """Declare a variable for an output parameter, and return the argument that points to it."""
        values, output, size = self.values, call.arguments[parameter], call.arguments.get("size")
        type, count = c_name(output["out"]), max(int(output["count"]), 1)
        name = self._outputs[parameter] = values.variable(
            type, stem_of(parameter), count if count > 1 else None
        )
        # Another machine may have fewer devices, which a null among them shows.
        is_list = call.function in _DISCOVERY and type.endswith("_handle_t") and not call.at_fault
        for index, address in enumerate(call.outputs.get(parameter, [])):
            element = f"{name}[{index}]" if count > 1 else name
            if address is not None and address not in self._discovered:
                length = size if isinstance(size, int) and "*" in type else 1
                values.bind(address, element, name, length, not type.endswith("native_handle_t"))
            if address and is_list:
                values.need(element, f"{call.function} found {'too few' if index else 'none'}")
                self._discovered.update([address] * (call.function != "urAdapterGet"))
        pointer = name if count > 1 else f"&{name}"
        if is_list and call.function == "urDeviceGet":
            self._devices = self._devices or f"{pointer}, {count}"
        return f"OUT({name})" if output.get("garbage") and not is_list else pointer

    def _step(self, action: Action) -> Iterator[str]:
        values = self.values
        match action.step:
            case steps.Environment(changes):
                for name, text in changes.items():
                    key = c_string(name)
                    yield f"unsetenv({key});" if text is None else f"setenv({key}, {c_string(text)}, 1);"
            case steps.Perturb():
                yield "mallopt(M_PERTURB, 0xA5); /* Freed memory is overwritten. */"
            case steps.Write(place, data) if len(set(content := unpacked(data))) == 1:
                yield f"memset({values.expression(place)}, 0x{content[0]:02X}, {len(content)});"
            case steps.Write(place, data):
                content = unpacked(data)
                yield f"memcpy({values.expression(place)}, {values.constant(content)}, {len(content)});"
            case steps.Arrange(request) if request.get("device") in _TIMING_REQUESTS:
                yield f"if (simulator) simulator({c_string(json.dumps(request))}, 0);"
            case steps.Arrange(request):
                yield f"ask_simulator({c_string(json.dumps(request))}, 0);"
            case steps.Ask() as step:
                yield self.checks.ask(step)
            case steps.Read() as step:
                yield from self.checks.read(action, step)
            case steps.Overrun(place):
                buffer = values.expression({**place, "offset": 0})
                yield f"SYMPTOM(is_overrun({buffer}, {int(place['size'])}));"
            case steps.Output(name) as step:
                yield from self.checks.output(action, step, self._outputs[name])
            case steps.Native() as step:
                yield from driver_call(step, values)
