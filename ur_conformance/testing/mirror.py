"""Compares a kernel's launch with its reference behaviour, which runs on host copies of its arrays."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from ur_bindings import HostMemory, Kernel, Local
from ur_conformance.kernels import KERNELS, WORK_ITEM_FIELDS, Launch
from ur_conformance.testing.judged import Judges
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.rules import Rule

Extent = Sequence[int]
# For a check's `judges`: the pattern matches whichever launch function the release has.
LAUNCH = "urEnqueueKernelLaunch*"
# Bytes after each array that no kernel should change.
MARGIN = 64
WORK_ITEM_BYTES = 12 * len(WORK_ITEM_FIELDS)


@dataclass(frozen=True)
class Array:
    """A buffer or USM argument of a kernel, with the host copy that the reference behaviour works on."""

    memory: Any
    copy: Any

    def __add__(self, offset: int) -> "Array":
        """Returns a pointer `offset` bytes into the array, which must be USM."""
        return Array(self.memory + offset, self.copy + offset)


class Mirror(Rig):
    """A `Rig` that launches each kernel on the device, and also computes its expected result in Python."""

    def __init__(self, *place: Any) -> None:
        super().__init__(*place)
        self.queue = self.new_queue()
        self._arrays: list[Array] = []

    def array(self, content: bytes | int, kind: str = "BUFFER") -> Array:
        """Creates a buffer or USM that holds `content`, or that many random bytes if it is a number."""
        noise = Random(len(self._arrays)).randbytes
        data = (noise(content) if isinstance(content, int) else content) + noise(MARGIN)
        memory = self.allocate(kind, len(data))
        self.queue.write(memory, data)
        self._arrays.append(Array(memory, HostMemory(data)))
        return self._arrays[-1]

    def launch(
        self, kernel: Kernel, size: Extent, arguments: Any, properties: Any = None, **named: Any
    ) -> None:
        """Launches a kernel and computes its expected result. `properties` are extra UR arguments."""
        shape = {name: named.get(name) for name in ("group", "offset")}
        self.queue.launch(kernel, size, for_runtime(arguments), **shape, **properties or {})
        self.model(kernel, size, arguments, **named)

    def model(self, kernel: Kernel, size: Extent, arguments: Any, **named: Any) -> None:
        """Computes a launch's expected result in Python, without launching. `named` goes to `Launch`."""
        spec = KERNELS[kernel.made_with["pKernelName"]]
        group, offset = named.pop("group", None) or spec.required_group_size, named.pop("offset", None)
        launch = Launch(_triple(size, 1), _triple(group, 1), _triple(offset, 0), **named)
        spec.run(launch, [_for_reference(argument) for argument in arguments])

    def observed(self) -> bytes:
        return b"".join(self.queue.read(array.memory, array.copy.size) for array in self._arrays)

    def expected(self) -> bytes:
        return b"".join(array.copy.data for array in self._arrays)

    def check(self, rule: Rule, judges: Judges = "") -> None:
        """Checks that every array on the device holds the bytes that the reference behaviour computed."""
        __tracebackhide__ = True
        rule.expect(self.observed(), equals=self.expected(), judges=judges)

    @contextmanager
    def checking(self, rule: Rule, judges: Judges = "") -> Iterator[None]:
        """Checks that the calls in the `with` block succeed, and then compares the arrays as `check` does."""
        with rule.answering():
            yield
        self.check(rule, judges)


def for_runtime(arguments: Sequence[Any]) -> list[Any]:
    return [argument.memory if isinstance(argument, Array) else argument for argument in arguments]


def _for_reference(argument: Any) -> Any:
    if isinstance(argument, Array):
        return argument.copy.address
    return argument.size if isinstance(argument, Local) else argument or 0


def _triple(values: Extent | None, fill: int) -> tuple[int, int, int]:
    x, y, z = (*(values or ()), fill, fill, fill)[:3]
    return x, y, z
