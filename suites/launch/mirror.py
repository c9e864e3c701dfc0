"""Runs a test kernel twice: on a queue, and by its reference behaviour on host copies of its arrays."""

from dataclasses import dataclass, replace
from random import Random

from ur_bindings import Context, Device, HostMemory, Kernel, Local, Mem, Pointer, Program
from ur_conformance.kernels import KERNELS, WORK_ITEM_FIELDS, Launch, program_of
from ur_conformance.testing import Rule, Session, machine_lacks

# Bytes after each array that no kernel should change.
MARGIN = 64
WORK_ITEM_BYTES = 12 * len(WORK_ITEM_FIELDS)
USM_QUERIES = {
    "HOST": "USM_HOST_SUPPORT",
    "DEVICE": "USM_DEVICE_SUPPORT",
    "SHARED": "USM_SINGLE_SHARED_SUPPORT",
}


def word(number: int) -> bytes:
    return number.to_bytes(4, "little")


@dataclass(frozen=True)
class Array:
    """A pointer argument, and its copy for the reference behaviour."""

    memory: Mem | Pointer
    copy: Pointer

    def __add__(self, offset: int) -> "Array":
        """A pointer into an array in USM."""
        return Array(self.memory + offset, self.copy + offset)


class Mirror:
    def __init__(
        self, session: Session, context: Context | None = None, device: Device | None = None
    ) -> None:
        self.session = session
        self.context = context or session.context
        self.device = device or session.device
        self.queue = self.context.queue(self.device)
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
        if kind == "BUFFER":
            memory = self.context.buffer(len(data))
        elif "ACCESS" in self.device.info(USM_QUERIES[kind]):
            memory = self.context.allocate(kind, len(data), self.device)
        else:
            raise machine_lacks(f"{kind.lower()} USM")
        self.queue.write(memory, data)
        self._arrays.append(Array(memory, HostMemory(data)))
        return self._arrays[-1]

    def launch(self, kernel, size, arguments, *, group=None, offset=None, properties=None, **state) -> None:
        """`properties` are further parameters of the launch function, and `state` goes to `model`."""
        self.queue.launch(
            kernel, size, for_runtime(arguments), group=group, offset=offset, **properties or {}
        )
        self.model(kernel, size, arguments, group=group, offset=offset, **state)

    def model(self, kernel, size, arguments, *, group=None, offset=None, **state) -> None:
        """Only the reference half of a launch. `state` has the program's `constants` and `globals`."""
        spec = KERNELS[self._names[kernel]]
        launch = Launch(_triple(size, 1), _triple(group or spec.required_group_size, 1), _triple(offset, 0))
        spec.run(replace(launch, **state), [_for_reference(argument) for argument in arguments])

    def observed(self) -> bytes:
        return b"".join(self.queue.read(array.memory, array.copy.size) for array in self._arrays)

    def expected(self) -> bytes:
        return b"".join(array.copy.data for array in self._arrays)

    def check(self, rule: Rule) -> None:
        """Every byte of every array equals the reference's."""
        __tracebackhide__ = True
        rule.expect(self.observed(), equals=self.expected())


def for_runtime(arguments) -> list:
    return [argument.memory if isinstance(argument, Array) else argument for argument in arguments]


def _for_reference(argument):
    if isinstance(argument, Array):
        return argument.copy.address
    return argument.size if isinstance(argument, Local) else argument or 0


def _triple(values, fill: int) -> tuple[int, int, int]:
    return (*(values or ()), fill, fill, fill)[:3]
