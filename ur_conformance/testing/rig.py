"""`Rig`, which creates queues, memory and programs on one device, and the kinds of queue that tests use."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, partial
from typing import Any, Self, TypeVar, cast

import pytest

from ur_bindings import CommandBuffer, Context, Device, Event, Kernel, Mem, Pointer, Program, Queue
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
    """A test parameter for a batched kind of queue. It runs only on Level Zero, as others ignore batching."""
    return pytest.param(kind, marks=pytest.mark.drivers("level_zero"))


def word(number: int) -> bytes:
    """The four bytes of a uint32, for a kernel argument or a fill pattern."""
    return number.to_bytes(4, "little")


def small_program(session: Session) -> str:
    """The name of the test program that this adapter builds fastest."""
    return "constants" if takes_il(session) else "pressure"


def settle_queues(session: Session) -> None:
    """Work around the known defect in which a queue's last event keeps it alive and hides other leaks."""
    if session.has_defect("releasing a queue whose last command has an event"):
        for queue in session.cleanup.owned(Queue):
            queue.enqueue("EventsWait", phEvent=None)


class Rig:
    """A context and one of its devices, with methods that create queues, memory and test programs there.

    Queues and memory are released when the test ends. Programs, and objects made through `once`, are kept for
    later tests, unless the rig is `private`.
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
        self._cache: dict[Hashable, Any] = {}
        self._queues_made = Counter[tuple[str, ...]]()

    @classmethod
    def in_another_context(cls, session: Session, name: str = "another context") -> Self:
        return cls(session, session.once(name, lambda: Context.create([session.device])))

    @classmethod
    def in_new_context(cls, session: Session) -> Self:
        """A rig in a context that no other test has used, so the adapter has cached nothing for it."""
        return cls(session, Context.create([session.device]), private=True)

    @classmethod
    def on_two_devices(cls, session: Session) -> list[Self]:
        """Two rigs, each on its own device, that share one context. Skips the test if there is one device."""
        devices = several_devices(session)[:2]
        context = session.once("context of two", lambda: Context.create(devices))
        return [cls(session, context, device) for device in devices]

    @cached_property
    def page_size(self) -> int:
        return self.context.page_size(self.device)

    def cached(self, key: Hashable, make: Callable[[], T]) -> T:
        """Returns the value of `make()`, which is called only once for this rig and key."""
        if key not in self._cache:
            self._cache[key] = make()
        return cast(T, self._cache[key])

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Returns `make()`, kept for all tests on this context and device. A private rig shares nothing."""
        if self._is_private:
            return self.cached(key, make)
        return self.session.once((self.context, self.device, key), make)

    def offers(self, flag: str) -> bool:
        """Whether the device accepts this flag when a queue is created."""
        create = partial(self.runtime.attempt, "urQueueCreate", self.context, self.device, {"flags": flag})
        return self.once(flag, create).result != "INVALID_QUEUE_PROPERTIES"

    def new_queue(self, kind: str = "in-order", *flags: str) -> Queue:
        flags = (*QUEUES[kind], *flags)
        if OUT_OF_ORDER in flags:
            requires(self.offers(OUT_OF_ORDER), machine_lacks("out-of-order queues"))
        if OUT_OF_ORDER not in flags or not self.session.has_defect("releasing a busy out-of-order queue"):
            return self.context.queue(self.device, *flags)
        # That defect could fail any test, so these queues are reused and never finally released.
        self._queues_made[flags] += 1
        queue = self.once((flags, self._queues_made[flags]), lambda: self.context.queue(self.device, *flags))
        queue.retain()
        return queue

    def new_command_buffer(self, **description: bool) -> CommandBuffer:
        self.require_yes("COMMAND_BUFFER_SUPPORT_EXP")
        return self.context.command_buffer(self.device, **description)

    def allocate(self, kind: str, size: int, **named: Any) -> Any:
        """Creates a buffer if `kind` is BUFFER, and otherwise allocates HOST, DEVICE or SHARED USM."""
        if kind == "BUFFER":
            return self.context.buffer(size)
        self.require_usm(kind)
        return self.context.allocate(kind, size, self.device, **named)

    def require_yes(self, query: str) -> None:
        """Skips the test unless the device answers yes to the query. A yes is remembered for later tests."""
        self.once(("answers yes", query), lambda: require_yes(self.device, query))

    def require_usm(self, kind: str) -> None:
        is_supported = self.once(("has USM", kind), lambda: has_usm(self.device, kind))
        requires(is_supported, machine_lacks(f"a device with {kind.lower()} USM"))

    def host(self, content: bytes) -> Pointer:
        """Allocates host USM that holds `content`. USM is used as commands on ordinary memory may block."""
        memory: Pointer = self.allocate("HOST", len(content))
        return memory.write(content)

    def unbuilt(self, name: str | None = None) -> Program:
        """Creates a test program without building it. The default is the one that builds fastest."""
        return self.session.create_program(name or small_program(self.session), self.context, [self.device])

    def program(self, name: str | None = None) -> Program:
        """Returns a built test program. It is built only once for each context."""
        name = name or small_program(self.session)
        if self._is_private:
            return self.once(("program", name), lambda: self.unbuilt(name).build(self.context))
        if self.context == self.session.context:
            return self.session.program(name)
        # One build of IL serves every device. An adapter that takes binaries may need a build for each.
        key = self.context, name, takes_il(self.session) or self.device
        return self.session.once(key, lambda: self.unbuilt(name).build(self.context))

    def kernel(self, name: str, program: Program | None = None) -> Kernel:
        """Creates the named test kernel, by default from the test program that has it."""
        return (program or self.program(kernels.program_of(name))).kernel(name)

    def launch_on(self, queue: Queue, name: str, size: int, arguments: Sequence[Any], **named: Any) -> Event:
        """Launches the named test kernel over `size` work-items, and returns the event."""
        # With these defects, a kernel that has been given a buffer cannot be shared with later tests.
        remembers = self.session.has_defect("reusing a kernel whose buffers were released")
        remembers |= self.session.has_defect("reusing a kernel whose launch was refused")
        is_private = remembers and any(isinstance(argument, Mem) for argument in arguments)
        kernel = self.kernel(name) if is_private else self.once(("kernel", name), lambda: self.kernel(name))
        return queue.launch(kernel, [size], arguments, **named)
