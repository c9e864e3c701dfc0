"""Calls a function that fills an array of handles, and notices if it writes past the array."""

from ur_bindings import Handle, HostMemory, Runtime, pointee
from ur_conformance.testing import Rule

LISTS_FIT = Rule(
    "lifetime.discovery.lists-fit",
    "A call that lists handles gives the first ones, as many as there is room for.",
)

_POINTER_SIZE = 8
_SPARE = 64


def handles_written(ur: Runtime, function: str, room: int, *leading, rule=LISTS_FIT, **named) -> list[Handle]:
    """Tells the function that its array holds `room` handles. Returns all that it wrote, even past those."""
    *_, array, total = ur.spec.functions[function].parameters
    memory = HostMemory((room + _SPARE) * _POINTER_SIZE, fill=0)
    with rule.answering():
        ur.call(function, *leading, **named, **{array.count: room, array.name: memory, total.name: None})
    slots = ur.ffi.cast(array.type, memory.address)[0 : room + _SPARE]
    return [ur.converter.to_python(pointee(array.type), slot) for slot in slots if slot]
