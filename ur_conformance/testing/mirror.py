"""Runs a test kernel twice: on a queue, and by its reference behaviour on host copies of its arrays."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from ur_bindings import HostMemory, Kernel, Local, Program
from ur_conformance.kernels import KERNELS, WORK_ITEM_FIELDS, Launch, program_of
from ur_conformance.testing.judged import Judges
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.rules import Rule

Extent = Sequence[int]
# For `judges`: whichever launch function the release has.
LAUNCH = "urEnqueueKernelLaunch*"
# Bytes after each array that no kernel should change.
MARGIN = 64
WORK_ITEM_BYTES = 12 * len(WORK_ITEM_FIELDS)


@dataclass(frozen=True)
class Array:
    """A pointer argument, and its copy for the reference behaviour."""

    memory: Any
    copy: Any

    def __add__(self, offset: int) -> "Array":
        """A pointer into an array in USM."""
        return Array(self.memory + offset, self.copy + offset)


class Mirror(Rig):
    def __init__(self, *place: Any) -> None:
        super().__init__(*place)
        self.queue = self.new_queue()
        self._arrays: list[Array] = []
        self._names: dict[Kernel, str] = {}

    def kernel(self, name: str, program: Program | None = None) -> Kernel:
        return self.adopt((program or self.session.program(program_of(name))).kernel(name), name)

    def adopt(self, kernel: Kernel, name: str) -> Kernel:
        self._names[kernel] = name
        return kernel

    def array(self, content: bytes | int, kind: str = "BUFFER") -> Array:
        """A buffer or USM that holds `content`, or that many bytes of noise."""
        noise = Random(len(self._arrays)).randbytes
        data = (noise(content) if isinstance(content, int) else content) + noise(MARGIN)
        memory = self.allocate(kind, len(data))
        self.queue.write(memory, data)
        self._arrays.append(Array(memory, HostMemory(data)))
        return self._arrays[-1]

    def launch(
        self, kernel: Kernel, size: Extent, arguments: Any, properties: Any = None, **named: Any
    ) -> None:
        """`properties` are further parameters of the launch function, and the rest is as for `model`."""
        shape = {name: named.get(name) for name in ("group", "offset")}
        self.queue.launch(kernel, size, for_runtime(arguments), **shape, **properties or {})
        self.model(kernel, size, arguments, **named)

    def model(self, kernel: Kernel, size: Extent, arguments: Any, **named: Any) -> None:
        """Only the reference half of a launch. It takes `group`, `offset`, `constants` and `globals`."""
        spec = KERNELS[self._names[kernel]]
        group, offset = named.pop("group", None) or spec.required_group_size, named.pop("offset", None)
        launch = Launch(_triple(size, 1), _triple(group, 1), _triple(offset, 0), **named)
        spec.run(launch, [_for_reference(argument) for argument in arguments])

    def observed(self) -> bytes:
        return b"".join(self.queue.read(array.memory, array.copy.size) for array in self._arrays)

    def expected(self) -> bytes:
        return b"".join(array.copy.data for array in self._arrays)

    def check(self, rule: Rule, judges: Judges = "") -> None:
        """Every byte of every array equals the reference's."""
        __tracebackhide__ = True
        rule.expect(self.observed(), equals=self.expected(), judges=judges)

    @contextmanager
    def checking(self, rule: Rule, judges: Judges = "") -> Iterator[None]:
        """The calls inside it succeed, and then `check` holds."""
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
