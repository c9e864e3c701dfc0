"""Lists other answers that a simulated driver could give to the adapter's questions, and gives one."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ur_conformance.native.level_zero.api import chained, ffi
from ur_conformance.sim import Machine
from ur_conformance.sim.outcomes import Refusal

# An answer's description, such as "MaxGridDimX is 1", and the function that gives it.
Change = tuple[str, Callable[[], object]]

_ASKS = re.compile(
    "(Device|Func|Driver|Runtime)\\w*Get.*(Attribute|Properties|Version$)|GetDeviceProp|CanAccess|Enum|Reasons"
)
# The fields by which an adapter chooses a path. suites/meaning compares the others with its answers.
_DECIDING = re.compile("(?i)flags|types?$|version|features|^max(Image|SupportedPitch)|deviceId|TotalEUs")
_BIT_FIELD = re.compile("(?i)flags|features")
# By the name of an output, an attribute or a field, the other answers that mean something.
_OTHERS = {
    "count": [0],
    # NVML has a bit for each reason to slow a clock.
    "reasons": [1 << bit for bit in range(2, 9)],
    "COMPUTE_CAPABILITY_MAJOR": [5, 6, 7, 8, 10],
    # CUDA 9.0, 10.2 and 11.8.
    "version": [9000, 10020, 11080],
    # A DG2.
    "deviceId": [0x56A0],
    # A Tiger Lake and a Meteor Lake.
    "ipVersion": [0x03000000, 0x03118000],
}
# Each has the length of the simulated driver's own version.
_OLD_VERSIONS = [b"1.03.27000", b"1.06.33578", b"1.13.36000", b"1.14.36000", b"1.14.36100"]


def _others(name: str, value: int) -> list[int]:
    """Only a flag becomes 0, since an adapter may divide by a limit."""
    return _OTHERS.get(name) or ([0] if _BIT_FIELD.search(name) and value else [int(value != 1)])


def _refuse(address: Any) -> None:
    address[0] = 0
    raise Refusal("ZE_RESULT_ERROR_INVALID_ARGUMENT")


def _of_output(function: str, name: str, out: Any, attribute: object) -> Iterator[Change]:
    item = ffi.typeof(out).item
    if item.kind == "primitive" and item.cname != "uintptr_t":
        for other in _OTHERS.get(str(attribute or name)) or _others("", out[0]):
            yield f"{attribute or name} of {function} is {other}", partial(out.__setitem__, 0, other)
    elif item.kind == "struct":
        for field in filter(_DECIDING.search, set(dir(out)) - {"stype"}):
            for other in _others(field, getattr(out, field)):
                yield f"{field} of {item.cname} is {other}", partial(setattr, out, field, other)
        if getattr(out, "pNext", None):
            yield from _of_output(function, name, chained(out), attribute)


def _changes(machine: Machine, function: str, given: dict[str, Any]) -> Iterator[Change]:
    if function == "zeDriverGetExtensionFunctionAddress":
        yield f"the driver lacks {given['name']}", partial(_refuse, given["address"])
    elif function == "zeIntelGetDriverVersionString" and given["text"]:
        for old in _OLD_VERSIONS:
            yield (
                f"the driver's version is {old.decode()}",
                partial(ffi.memmove, given["text"], old, len(old)),
            )
    elif function == "zeDriverGetExtensionProperties":
        for each in given["extensions"][0 : given["count"][0]] if given["extensions"] else ():
            yield (
                f"the driver lacks {ffi.string(each.name).decode()}",
                partial(setattr, each, "name", b"other"),
            )
    elif _ASKS.search(function):
        attribute = machine.log[-1].detail.get("attribute", given.get("attribute"))
        for name, out in given.items():
            if isinstance(out, ffi.CData) and out:
                yield from _of_output(function, name, out, attribute)


def note_other_answers(machine: Machine) -> set[str]:
    """Return a set, which from now on gets the description of each other answer that could be given."""
    noted: set[str] = set()
    machine.on_answer = lambda *call: noted.update(name for name, _ in _changes(machine, *call))
    return noted


def give_other_answer(machine: Machine, description: str) -> None:
    """From now on the driver gives this answer. Nothing else that it does is changed to match."""

    def answer(function: str, given: dict[str, Any]) -> None:
        for name, give in list(_changes(machine, function, given)):
            if name == description:
                give()

    machine.on_answer = answer
