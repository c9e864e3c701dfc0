"""A context and one of its devices, with what tests make there. And the kinds of queue."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, Self, TypeVar, cast

import pytest

from ur_bindings import CommandBuffer, Context, Device, Event, Mem, Pointer, Program, Queue
from ur_conformance import kernels
from ur_conformance.testing.needs import has_usm, require_yes, several_devices, takes_il
from ur_conformance.testing.session import Session
from ur_conformance.testing.skips import machine_lacks, requires

T = TypeVar("T")
OUT_OF_ORDER = "OUT_OF_ORDER_EXEC_MODE_ENABLE"
QUEUES = {
    "in-order": (),
    "immediate": ("SUBMISSION_IMMEDIATE",),
    "batched": ("SUBMISSION_BATCHED",),
    "out-of-order": (OUT_OF_ORDER,),
    "out-of-order-immediate": (OUT_OF_ORDER, "SUBMISSION_IMMEDIATE"),
    "out-of-order-batched": (OUT_OF_ORDER, "SUBMISSION_BATCHED"),
}


def batched(kind: str) -> Any:
    """For large tables: only the Level Zero adapters act on the hint. The small ones try it on all."""
    return pytest.param(kind, marks=pytest.mark.drivers("level_zero"))


def word(number: int) -> bytes:
    return number.to_bytes(4, "little")


def small_program(session: Session) -> str:
    """The test program that is quickest to build."""
    return "constants" if takes_il(session) else "pressure"


class Rig:
    """Its queues and memory last for the test. Its programs, and all from `once`, last for the process.

    A `private` rig shares nothing with other tests: those too are released with the scope that made them.
    """

    def __init__(
        self,
        session: Session,
        context: Context | None = None,
        device: Device | None = None,
        *,
        private: bool = False,
    ) -> None:
        self.session = session
        self.context = context or session.context
        self.device = device or session.device
        self.runtime = session.runtime
        self._is_private = private
        self._private: dict[Hashable, Any] = {}
        self._queues_made = Counter[tuple[str, ...]]()

    @classmethod
    def in_another_context(cls, session: Session, name: str = "another context") -> Self:
        return cls(session, session.once(name, lambda: Context.create([session.device])))

    @classmethod
    def on_two_devices(cls, session: Session) -> list[Self]:
        """One for each device of a context."""
        devices = several_devices(session)[:2]
        context = session.once("context of two", lambda: Context.create(devices))
        return [cls(session, context, device) for device in devices]

    @cached_property
    def page_size(self) -> int:
        return self.context.page_size(self.device)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if not self._is_private:
            return self.session.once((self.context, self.device, key), make)
        if key not in self._private:
            self._private[key] = make()
        return cast(T, self._private[key])

    def offers(self, flag: str) -> bool:
        def accepted() -> bool:
            call = self.runtime.attempt("urQueueCreate", self.context, self.device, {"flags": flag})
            return call.result != "INVALID_QUEUE_PROPERTIES"

        return self.once(flag, accepted)

    def new_queue(self, kind: str = "in-order", *flags: str) -> Queue:
        flags = (*QUEUES[kind], *flags)
        if OUT_OF_ORDER in flags:
            requires(self.offers(OUT_OF_ORDER), machine_lacks("out-of-order queues"))
        if OUT_OF_ORDER not in flags or not self.session.has_defect("releasing a busy out-of-order queue"):
            return self.context.queue(self.device, *flags)
        # It could strike in any test, so these queues stay.
        self._queues_made[flags] += 1
        queue = self.once((flags, self._queues_made[flags]), lambda: self.context.queue(self.device, *flags))
        queue.retain()
        return queue

    def new_command_buffer(self, **description: bool) -> CommandBuffer:
        require_yes(self.device, "COMMAND_BUFFER_SUPPORT_EXP")
        return self.context.command_buffer(self.device, **description)

    def allocate(self, kind: str, size: int, **named: Any) -> Any:
        """A BUFFER, or USM of kind HOST, DEVICE or SHARED."""
        if kind == "BUFFER":
            return self.context.buffer(size)
        self.require_usm(kind)
        return self.context.allocate(kind, size, self.device, **named)

    def require_usm(self, kind: str) -> None:
        requires(
            self.once(("has USM", kind), lambda: has_usm(self.device, kind)),
            machine_lacks(f"a device with {kind.lower()} USM"),
        )

    def host(self, content: bytes) -> Pointer:
        """Host USM. With plain memory a driver may block, or copy during the call."""
        memory: Pointer = self.allocate("HOST", len(content))
        return memory.write(content)

    def unbuilt(self, name: str | None = None) -> Program:
        """A new test program, by default the small one."""
        return self.session.create_program(name or small_program(self.session), self.context, [self.device])

    def program(self, name: str | None = None) -> Program:
        name = name or small_program(self.session)
        if self._is_private:
            return self.once(("program", name), lambda: self.unbuilt(name).build(self.context))
        if self.context == self.session.context:
            return self.session.program(name)
        # One build of IL serves every device. Adapters that take binaries may take only one at a time.
        key = self.context, name, takes_il(self.session) or self.device
        return self.session.once(key, lambda: self.unbuilt(name).build(self.context))

    def launch_on(self, queue: Queue, name: str, size: int, arguments: Sequence[Any], **named: Any) -> Event:
        # A kernel that remembers a released buffer must not be used again.
        remembers = self.session.has_defect("reusing a kernel whose buffers were released")
        is_private = remembers and any(isinstance(argument, Mem) for argument in arguments)
        program = self.program(kernels.program_of(name))
        kernel = (
            program.kernel(name) if is_private else self.once((program, name), lambda: program.kernel(name))
        )
        return queue.launch(kernel, [size], arguments, **named)
