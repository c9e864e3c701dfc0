"""Calls any experimental function with real objects, after the calls that it builds on."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from tempfile import TemporaryDirectory
from typing import Any

from ur_bindings import Call, Kernel, Pointer, Queue, UrError
from ur_conformance.testing import Session, machine_lacks, requires, simulator_lacks
from ur_conformance.testing.experimental.arguments import AFTER, BEFORE, DATA, SIZE, argument_for
from ur_conformance.testing.experimental.promises import Promise, promise_of
from ur_conformance.testing.parallel import Listener
from ur_conformance.testing.rig import Rig

# The loader gives UNINITIALIZED for a function that an adapter leaves out.
DECLINED = ("UNSUPPORTED_FEATURE", "UNINITIALIZED")
# What these take should come from another process or API, so a driver may well refuse ours.
_IMPORTS = re.compile("IPCOpen|External")


class Scene(Rig):
    """One case's objects. Each is made when a call first needs it."""

    def __init__(self, session: Session, subject: str) -> None:
        """`subject` is the function under test."""
        super().__init__(session)
        self.subject = subject
        self._made: dict[str, Any] = {}
        self.called: set[str] = set()
        self.listener = Listener()
        self.closing = ExitStack()

    def promise(self, name: str) -> Promise:
        return promise_of(self.device, name)

    def require_working(self, name: str) -> None:
        is_promised = self.promise(name) is Promise.YES
        self.session.require_working(f"the {'promised' if is_promised else 'unpromised'} function {name}")

    def attempt(self, name: str, **given: Any) -> Call:
        if name != self.subject:
            self.require_working(name)
        function = self.runtime.spec.functions[name]
        for pattern, prepare in BEFORE.items():
            if re.search(pattern, name):
                prepare(self)
        arguments = {
            parameter.name: value
            for parameter in function.parameters
            if parameter.name not in given and (value := argument_for(self, function, parameter)) is not None
        }
        call = self.runtime.attempt(name, **arguments, **given)
        self.called.add(name)
        if call.ok and name in AFTER:
            self.closing.callback(AFTER[name], self, call)
        return call

    def made_by(self, name: str, **given: Any) -> Any:
        """What an earlier function gives. An error there skips the case only where it breaks no promise."""
        if name not in self._made:
            call = self.attempt(name, **given)
            if not call.ok:
                requires(
                    {self.promise(name), self.promise(self.subject)} == {Promise.YES},
                    machine_lacks(f"support for {name}, which must come first and gave {call.result}"),
                )
                requires(
                    call.result in DECLINED or not _IMPORTS.search(name),
                    machine_lacks(f"a driver that imports from its own process: {name} gave {call.result}"),
                )
            self._made[name] = call.value
            if wrong := self.session.outputs.first_wrong:
                raise wrong
        return self._made[name]

    @cached_property
    def queue(self) -> Queue:
        return self.new_queue()

    @cached_property
    def source(self) -> Pointer:
        return self.host(DATA)

    @cached_property
    def destination(self) -> Any:
        memory = self.allocate("DEVICE", SIZE)
        self.queue.write(memory, bytes(SIZE))
        self.queue.finish()
        return memory

    @cached_property
    def kernel(self) -> Kernel:
        return self.program("basic").kernel("empty")

    def folder(self) -> str:
        return self.closing.enter_context(TemporaryDirectory())

    def descriptor(self) -> int:
        """Of a file in memory. An import that succeeds owns it; one that fails leaves it to the process."""
        descriptor = os.memfd_create("external")
        os.ftruncate(descriptor, SIZE)
        return descriptor


@contextmanager
def scene_of(session: Session, subject: str) -> Iterator[Scene]:
    with _within_the_simulator(session), session.ledger.scope():
        scene = Scene(session, subject)
        try:
            with scene.closing:
                yield scene
        except Exception as error:
            session.attach_evidence(error)
            # The first failure is the one to report.
            with suppress(UrError):
                session.ledger.release_all()
            raise


@contextmanager
def _within_the_simulator(session: Session) -> Iterator[None]:
    """Every function is called here, also those for which a simulated driver says that it has no model."""
    try:
        yield
    finally:
        if session.target.simulated:
            first_gap = next(iter(session.machine.gaps), "")
            session.machine.gaps.clear()
            requires(not first_gap, simulator_lacks(first_gap))
