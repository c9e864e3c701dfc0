"""Makes the call that a row of `recipes` describes, with real objects, after the calls that it builds on."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from tempfile import TemporaryDirectory
from typing import Any

from ur_bindings import OUT, Call, Handle, Pointer, UrError
from ur_conformance.testing import Session, kinds, machine_lacks, requires, simulator_lacks
from ur_conformance.testing.experimental.promises import Promise, promise_of
from ur_conformance.testing.parallel import Listener
from ur_conformance.testing.recipes import DATA, SIZE, Arguments, Fresh, arguments_of, recipe_of
from ur_conformance.testing.rig import Rig

# The loader gives UNINITIALIZED for a function that an adapter leaves out.
DECLINED = ("UNSUPPORTED_FEATURE", "UNINITIALIZED")
# What these take should come from another process or API, so a driver may well refuse ours.
_IMPORTS = re.compile("IPCOpen|External")
# Outputs for which zero is an answer like any other.
_MAY_BE_ZERO = ("pSyncPoint", "pResult", "pSupportedRet", "pGraphId", "pGroupCountRet")
# These stand for their type, in place of a new idle object of that kind.
_SHARED: dict[str, Callable[[Rig], Handle]] = {
    "Platform": lambda rig: rig.session.platform,
    "Device": lambda rig: rig.device,
    "Context": lambda rig: rig.context,
    "Program": lambda rig: rig.program("basic"),
    # It has no arguments to set.
    "Kernel": lambda rig: rig.program("basic").kernel("empty"),
}


class Scene(Rig):
    """One case's objects. Each is made when a call first needs it."""

    def __init__(self, session: Session, subject: str, *, private: bool = False) -> None:
        """`subject` is the function under test."""
        super().__init__(session, private=private)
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

    def the(self, stem: str) -> Any:
        """The scene's one object of a type, by the word in the names of its functions, such as `Queue`."""
        if stem not in self._made:
            self._made[stem] = (_SHARED.get(stem) or kinds.BY_STEM[stem].make_idle)(self)
        return self._made[stem]

    def prepare(self, name: str, **given: Any) -> Arguments:
        """Does what must come before a call, and gives its arguments. `Fresh` ones are not yet made."""
        function = self.runtime.spec.functions[name]
        if before := recipe_of(function).before:
            before(self)
        arguments = arguments_of(function) | given
        return {key: value(self) if callable(value) else value for key, value in arguments.items()}

    def attempt(self, name: str, **given: Any) -> Call:
        """Makes one call, which may fail."""
        if name != self.subject:
            self.require_working(name)
        return self._call(name, self.prepare(name, **given))

    def repeatable(self) -> Callable[[], object]:
        """Gives a function that calls the subject, on any thread, and has the same answer each time."""
        recipe, arguments = recipe_of(self.runtime.spec.functions[self.subject]), self.prepare(self.subject)

        def answer() -> object:
            if recipe.through:
                return recipe.through(self, arguments)
            call = self._call(self.subject, arguments)
            call.check()
            return recipe.shows(self, call) if recipe.shows else call.value

        return answer

    def did_nothing(self, call: Call) -> bool:
        """Of a call that has succeeded. False too where nothing tells, as after a hint or a release."""
        asked = [name for name in call.outputs if call.arguments[name] is OUT and name not in _MAY_BE_ZERO]
        if not all(call.outputs[name] for name in asked):
            return True
        shows = recipe_of(self.runtime.spec.functions[call.function]).shows
        return shows is not None and not shows(self, call)

    def _call(self, name: str, arguments: Arguments) -> Call:
        fresh = {key: value.make(self) for key, value in arguments.items() if isinstance(value, Fresh)}
        call = self.runtime.attempt(name, **arguments | fresh)
        self.called.add(name)
        if call.ok and (undo := recipe_of(self.runtime.spec.functions[name]).undo):
            self.closing.callback(undo, self, call)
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

    @property
    def queue(self) -> Any:
        return self.the("Queue")

    @cached_property
    def source(self) -> Pointer:
        return self.host(DATA)

    @cached_property
    def destination(self) -> Any:
        memory = self.allocate("DEVICE", SIZE)
        self.queue.write(memory, bytes(SIZE))
        self.queue.finish()
        return memory

    def folder(self) -> str:
        return self.closing.enter_context(TemporaryDirectory())

    def descriptor(self) -> int:
        """Of a file in memory. An import that succeeds owns it; one that fails leaves it to the process."""
        descriptor = os.memfd_create("external")
        os.ftruncate(descriptor, SIZE)
        return descriptor


@contextmanager
def scene_of(session: Session, subject: str) -> Iterator[Scene]:
    with _within_the_simulator(session), session.cleanup.scope():
        scene = Scene(session, subject)
        try:
            with scene.closing:
                yield scene
        except Exception as error:
            session.attach_evidence(error)
            # The first failure is the one to report.
            with suppress(UrError):
                session.cleanup.release_all()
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
